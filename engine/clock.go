package engine

import (
	"fmt"
	"slices"
	"time"

	"scionbot/engine/combat"
	"scionbot/engine/records"
	"scionbot/engine/refusal"
)

const (
	// nudgeGap is the least time between two nudges in one round.
	nudgeGap = time.Hour
	// MaxIdle is how many rounds in a row resolve themselves with nothing posted, before the bot
	// leaves a quiet game alone.
	MaxIdle = 2
)

// Clock times a wait: a battle's open round, one pass of a call, or a turn to write.
// Undo leaves it alone, so an undone round starts its wait afresh.
type Clock struct {
	Round int       `json:"round"`
	Since time.Time `json:"since"`
	// The deadline runs from From, which is later than Since if the setting changed.
	From    time.Time `json:"from"`
	Minutes int       `json:"minutes,omitempty"`
	// Silence is the minutes after the last post, or else From, at which a round with no deadline
	// brings its one reminder.
	Silence int       `json:"silence,omitempty"`
	Posted  time.Time `json:"posted,omitzero"`
	// Reminded counts the reminders that are behind us: at half time, and at the deadline.
	Reminded int `json:"reminded,omitempty"`
	// Called means that the GM knows that every player has posted.
	Called bool      `json:"called,omitempty"`
	Nudged time.Time `json:"nudged,omitzero"`
	Idle   int       `json:"idle,omitempty"`
	// Excused is the end of the last outage that the deadline allows for.
	Excused time.Time `json:"excused,omitzero"`
	Opened  Opening   `json:"opened,omitzero"`
}

var clockKind = records.Kind[combat.BattleID, Clock]{
	Key: "clock", Title: "a round's deadline", Lasting: true,
	ForgetUser: func(k *Clock, user combat.UserID) records.Fate {
		if k.Opened.By == user {
			k.Opened = Opening{}
		}
		return records.Keep
	},
}

// Opening is the resolving of the round before: by whom, when by the front end's clock, and when by the host's.
type Opening struct {
	By     combat.UserID `json:"by,omitempty"`
	Issued time.Time     `json:"issued,omitzero"`
	At     time.Time     `json:"at"`
}

// correct brings back the times that a clock which ran ahead left in the future.
func (k *Clock) correct(now time.Time) {
	for _, stored := range []*time.Time{&k.Since, &k.From, &k.Excused, &k.Posted} {
		if stored.After(now) {
			*stored = now
		}
	}
	if k.Nudged.After(now) {
		k.Nudged = time.Time{}
	}
}

// Due is the deadline, or zero if there is none.
func (k *Clock) Due() time.Time {
	if k.Minutes == 0 {
		return time.Time{}
	}
	return k.From.Add(time.Duration(k.Minutes) * time.Minute)
}

// Next is when the next reminder falls, or zero if none will.
func (k *Clock) Next() time.Time {
	switch {
	case k.Minutes == 0 && k.Silence > 0 && k.Reminded == 0:
		return latest(k.From, k.Posted).Add(time.Duration(k.Silence) * time.Minute)
	case k.Minutes == 0 || k.Reminded >= 2:
		return time.Time{}
	case k.Reminded == 0:
		return k.From.Add(k.Due().Sub(k.From) / 2)
	}
	return k.Due()
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

// Earlier gives the earlier of two times, taking the zero time for never.
func Earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// Reminder is why those who are awaited get a ping.
type Reminder string

// The kinds of reminder.
const (
	HalfTime Reminder = "half time"
	Overdue  Reminder = "overdue"
	Silent   Reminder = "silent"
	Nudged   Reminder = "nudged"
	Extended Reminder = "extended"
)

// Strike gives the reminder whose time has come, if one has, and puts it behind us.
// After a long silence only the last is given.
func (k *Clock) Strike(now time.Time) (kind Reminder, due bool) {
	if next := k.Next(); next.IsZero() || now.Before(next) {
		return "", false
	}
	k.Reminded = 1
	switch {
	case k.Minutes == 0:
		return Silent, true
	case now.Before(k.Due()):
		return HalfTime, true
	}
	k.Reminded = 2
	return Overdue, true
}

// worthTelling is the shortest outage that players hear of, unless their deadline fell in it.
const worthTelling = 10 * time.Minute

// Excuse moves the deadline on by the time for which nobody could post, and reports whether that is worth telling.
// If from is zero, the wait starts again. Excusing an outage twice changes nothing.
func (k *Clock) Excuse(from, to time.Time) bool {
	lost := to.Sub(latest(from, k.From, k.Excused))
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

// Nudge notes a nudge. It refuses one that comes too soon after the last, unless it is exempt.
func (k *Clock) Nudge(now time.Time, exempt bool) error {
	if wait := k.Nudged.Add(nudgeGap).Sub(now); wait > 0 && !exempt {
		left := "1 minute"
		if minutes := int(wait.Minutes()) + 1; minutes > 1 {
			left = fmt.Sprintf("%d minutes", minutes)
		}
		return refusal.New("There was a nudge less than an hour ago. Try again in %s.", left)
	}
	k.Nudged = now.UTC()
	return nil
}

// Wind brings a clock up to date, and starts it again if the round or the deadline has changed.
func (c *Campaign) Wind(k *Clock, round int) *Clock {
	now := c.Caller.Now.UTC()
	if k.Round != round {
		*k = Clock{Round: round, Since: now, From: now}
	}
	k.correct(now)
	k.Silence = c.Rules().RemindMinutes
	if minutes := c.Rules().DeadlineMinutes; k.Minutes != minutes {
		k.From, k.Minutes, k.Reminded = now, minutes, 0
	}
	return k
}

// ClockOf gives a battle's clock.
func (c *Campaign) ClockOf(b *combat.Battle) *Clock {
	if c.Clocks.Get(b.ID) == nil {
		c.Clocks.Put(b.ID, &Clock{})
	}
	return c.Wind(c.Clocks.Get(b.ID), b.Round)
}
