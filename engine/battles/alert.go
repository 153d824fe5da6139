package battles

import (
	"slices"
	"time"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/lists"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// AlertKind is why someone is pinged.
type AlertKind string

// The kinds of alert.
const (
	AllPosted AlertKind = "all posted"
	HalfTime  AlertKind = "half time"
	Overdue   AlertKind = "overdue"
	Nudged    AlertKind = "nudged"
	Extended  AlertKind = "extended"
	Silent    AlertKind = "silent"
)

// Alert is a public ping about a round.
type Alert struct {
	Kind  AlertKind       `json:"kind"`
	Users []combat.UserID `json:"-"`
	// Waiting names those awaited whom the alert is about. ForGM means that only the GM is.
	result.Waiting
	ForGM bool      `json:"-"`
	Due   time.Time `json:"due,omitzero"`
}

// alert addresses the players whom a battle awaits or, if there are none, its GM.
func alert(c *engine.Campaign, kind AlertKind, b *combat.Battle) Alert {
	awaited := slices.DeleteFunc(c.World.Awaited(b), combat.Outline.Unseen)
	alert := Alert{
		Kind:    kind,
		Waiting: result.Waiting{Battle: b.ID, Channel: c.ChannelOf(b), Round: b.Round},
		Due:     c.ClockOf(b).Due(),
	}
	gms := refereesOf(c, b)
	if kind == AllPosted && c.Started() {
		gms = c.GMsOnCallIn(c.ChannelOf(b))
	}
	players := slices.DeleteFunc(
		slices.Clone(awaited),
		func(a combat.Outline) bool { return a.Owner == "" || !c.Started() && a.Owner == b.Starter },
	)
	if len(players) == 0 {
		alert.Users, alert.For, alert.ForGM = gms, engine.Names(awaited), true
		return alert
	}
	alert.Users = lists.Distinct(lists.Map(players, func(a combat.Outline) combat.UserID { return a.Owner }))
	alert.For = engine.Names(players)
	return alert
}

func refereesOf(c *engine.Campaign, b *combat.Battle) []combat.UserID {
	if c.Started() {
		return c.GMs()
	}
	return []combat.UserID{b.Starter}
}

// Conclude brings the clocks up to date after any change. It returns the alerts that
// the change calls for, and when FallDue next has work, which is zero for never.
func Conclude(c *engine.Campaign) (alerts []Alert, wake time.Time) {
	c.BindStunts()
	wake = concludeCalls(c)
	for _, id := range c.Clocks.IDs() {
		if call := c.Calls.Get(
			combat.CallID(id),
		); c.World.Battles.Get(id) == nil &&
			(call == nil || len(c.Awaited(call)) == 0) {
			c.Clocks.Delete(id)
		}
	}
	fighting.DropStalePlans(c)
	for _, b := range c.World.Battles.All() {
		k := c.ClockOf(b)
		if next := k.Next(); !next.IsZero() && (wake.IsZero() || next.Before(wake)) {
			wake = next
		}
		if k.Called || !slices.ContainsFunc(b.Seats, func(seat *combat.Seat) bool { return playerStands(c, seat) }) {
			continue
		}
		if alert := alert(c, AllPosted, b); alert.ForGM && c.ChannelOf(b) != "" {
			// A GM who has just done it needs no telling, nor one whom the bot's own report will reach.
			k.Called = true
			if c.Caller.User != "" && !slices.Contains(refereesOf(c, b), c.Caller.User) {
				alerts = append(alerts, alert)
			}
		}
	}
	return alerts, wake
}

func playerStands(c *engine.Campaign, seat *combat.Seat) bool {
	a := c.World.Outlines.Get(seat.Actor)
	b, _ := c.World.SeatOf(a.ID)
	return a.Owner != "" && !c.World.IsDown(a) && !a.Orders.Away && (c.Started() || a.Owner != b.Starter)
}

// FallDue does one thing whose time has come: it gives a reminder, or resolves a round at its
// deadline. After a long silence only the last reminder is given. Both results may be nil.
func FallDue(c *engine.Campaign) (*Alert, *result.Told[Report]) {
	for _, b := range c.World.Battles.All() {
		k := c.ClockOf(b)
		if next := k.Next(); next.IsZero() || c.Caller.Now.Before(next) {
			continue
		}
		kind := HalfTime
		k.Reminded = 1
		if k.Minutes == 0 {
			kind = Silent
		} else if !c.Caller.Now.Before(k.Due()) {
			kind, k.Reminded = Overdue, 2
		}
		if !remindable(c, b) {
			continue
		}
		c.Enter(b.Scene)
		idle := k.Idle + 1
		if anyPosted(c, b) {
			idle = 0
		}
		if kind == Overdue && c.Rules().AutoResolve && idle <= engine.MaxIdle {
			report := resolve(c, b, time.Time{}, fighting.PostForAbsentGM(c, b))
			c.ClockOf(b).Idle = idle
			report.Result.Battle.AutoResolve = idle < engine.MaxIdle
			return nil, &report
		}
		return new(alert(c, kind, b)), nil
	}
	return nil, nil
}

// worthTelling is the shortest outage that players hear of, unless their deadline fell in it.
const worthTelling = 10 * time.Minute

// Excuse moves every deadline on by the time for which nobody could post, and returns the alerts that give the new
// time. If from is zero, the wait starts again. Excusing an outage twice changes nothing.
func Excuse(c *engine.Campaign, from, to time.Time) (alerts []Alert) {
	for _, b := range c.World.Battles.All() {
		if excuse(c.ClockOf(b), from, to) && remindable(c, b) {
			alerts = append(alerts, alert(c, Extended, b))
		}
	}
	for _, call := range c.Calls.Where(func(call *engine.Call) bool { return len(c.Awaited(call)) > 0 }) {
		excuse(c.ClockOfCall(call), from, to)
	}
	return alerts
}

func remindable(c *engine.Campaign, b *combat.Battle) bool {
	return c.ChannelOf(b) != "" && !c.Ambush(b) && len(b.Seats) > 0
}

// Nudge pings the players whom the round awaits, or only one of them.
func Nudge(c *engine.Campaign, who string) (Alert, error) {
	b, err := c.Battle()
	var only *combat.Actor
	if who != "" {
		var actors []*combat.Actor
		if actors, b, err = seated(c, who); err == nil {
			only = actors[0]
		}
	}
	if err != nil {
		return Alert{}, err
	}
	c.Enter(b.Scene)
	alert, k := alert(c, Nudged, b), c.ClockOf(b)
	switch {
	case only != nil && (!c.World.Awaits(b, only.ID) || engine.Unseen(only)):
		return Alert{}, refusal.New("The round is not waiting for %s.", only.Name)
	case only != nil && only.Owner != "":
		alert.Users, alert.For, alert.ForGM = []combat.UserID{only.Owner}, []string{only.Name}, false
	case only != nil:
		alert.Users, alert.For, alert.ForGM = refereesOf(c, b), []string{only.Name}, true
	}
	if alert.ForGM && c.IsReferee() {
		return Alert{}, refusal.New("No player is awaited. The round is yours to finish: /round resolve.")
	}
	if wait := k.Nudged.Add(engine.NudgeGap).Sub(c.Caller.Now); wait > 0 && (who == "" || !c.IsReferee()) {
		minutes := result.Counted(int(wait.Minutes())+1, "minute", "minutes")
		return Alert{}, refusal.New("This round had a nudge less than an hour ago. Try again in %s.", minutes)
	}
	k.Nudged = c.Caller.Now.UTC()
	return alert, nil
}

// excuse moves one deadline on, and reports whether that is worth telling.
func excuse(k *engine.Clock, from, to time.Time) bool {
	lost := to.Sub(slices.MaxFunc([]time.Time{from, k.From, k.Excused}, time.Time.Compare))
	if k.Minutes == 0 || k.Next().IsZero() || lost <= 0 {
		return false
	}
	missed := !k.Due().After(to)
	k.From, k.Excused = k.From.Add(lost), to.UTC()
	if from.IsZero() {
		k.Reminded = 0
	}
	return (missed || lost >= worthTelling) && k.Due().After(to)
}

// concludeCalls brings the calls up to date, and returns when the first of them next has a reminder.
func concludeCalls(c *engine.Campaign) (wake time.Time) {
	for _, call := range c.Calls.All() {
		if c.Follow(call); len(c.Awaited(call)) == 0 || c.Scene(call.Scene).Channel == "" {
			continue
		}
		if next := c.ClockOfCall(call).Next(); !next.IsZero() && (wake.IsZero() || next.Before(wake)) {
			wake = next
		}
	}
	return wake
}
