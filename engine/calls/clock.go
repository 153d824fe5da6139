package calls

import (
	"slices"
	"time"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/records"
	"scionbot/engine/result"
)

// clocks time each open call's present pass, as a round is timed.
var clocks = engine.Declare(func(*engine.Campaign) records.Kind[combat.CallID, engine.Clock] {
	return records.Kind[combat.CallID, engine.Clock]{Key: "callclock", Title: "a call's deadline", Lasting: true}
})

// ClockOf gives a call's clock.
func ClockOf(c *engine.Campaign, call *Call) *engine.Clock {
	if clocks.In(c).Get(call.ID) == nil {
		clocks.In(c).Put(call.ID, &engine.Clock{})
	}
	return c.Wind(clocks.In(c).Get(call.ID), call.Pass())
}

// RestartClocks makes every call's wait begin again.
func RestartClocks(c *engine.Campaign) {
	clocks.In(c).DeleteWhere(func(*engine.Clock) bool { return true })
}

// timed lists the calls that await someone, in a channel where they can be reminded.
func timed(c *engine.Campaign) []*Call {
	return kept.In(c).Where(func(call *Call) bool {
		call.follow(c)
		return len(call.Awaited(c)) > 0 && c.Scene(call.Scene).Channel != ""
	})
}

// Conclude brings the calls up to date after any change, and returns when FallDue next has work.
func Conclude(c *engine.Campaign) (wake time.Time) {
	open := timed(c)
	for _, id := range clocks.In(c).IDs() {
		if !slices.ContainsFunc(open, func(call *Call) bool { return call.ID == id }) {
			clocks.In(c).Delete(id)
		}
	}
	for _, call := range open {
		call.keepUp(c) // A pass also ends when the last who was awaited leaves the campaign.
		wake = engine.Earlier(wake, ClockOf(c, call).Next())
	}
	return wake
}

// FallDue allows for an outage, and then does one thing for a call whose time has come: it gives the call to remind
// people of, or rolls for the silent at the deadline.
func FallDue(c *engine.Campaign, from, to time.Time) (remind *Standing, rolled *result.Told[result.Outcome]) {
	for _, call := range timed(c) {
		ClockOf(c, call).Excuse(from, to)
	}
	for _, call := range timed(c) {
		k := ClockOf(c, call)
		kind, due := k.Ring(c.Caller.Now)
		if !due {
			continue
		}
		c.Enter(call.Scene)
		if idle := k.Idle + 1; kind == engine.Overdue && c.Settings().AutoResolve && idle <= engine.MaxIdle {
			if told, err := answer(c, call, call.Awaited(c), AnswerOrder{}); err == nil {
				ClockOf(c, call).Idle = idle
				return nil, &told
			}
		}
		return Of(c, call.ID), nil
	}
	return nil, nil
}
