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
	// Reminded counts the reminders that have passed. One falls at half time, and one at the deadline.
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

// Opening records who resolved the previous round, and when, by both the front end's clock and the host's.
type Opening struct {
	By     combat.UserID `json:"by,omitempty"`
	Issued time.Time     `json:"issued,omitzero"`
	At     time.Time     `json:"at"`
}

// correct moves back any times that lie in the future, as they do after the host's clock has run ahead.
func (c *Clock) correct(now time.Time) {
	for _, stored := range []*time.Time{&c.Since, &c.From, &c.Excused, &c.Posted} {
		if stored.After(now) {
			*stored = now
		}
	}
	if c.Nudged.After(now) {
		c.Nudged = time.Time{}
	}
}

// Due is the deadline, or zero if there is none.
func (c *Clock) Due() time.Time {
	if c.Minutes == 0 {
		return time.Time{}
	}
	return c.From.Add(time.Duration(c.Minutes) * time.Minute)
}

// Next is when the next reminder falls, or zero if none will.
func (c *Clock) Next() time.Time {
	switch {
	case c.Minutes == 0 && c.Silence > 0 && c.Reminded == 0:
		return latest(c.From, c.Posted).Add(time.Duration(c.Silence) * time.Minute)
	case c.Minutes == 0 || c.Reminded >= 2:
		return time.Time{}
	case c.Reminded == 0:
		return c.From.Add(c.Due().Sub(c.From) / 2)
	}
	return c.Due()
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

// Ring returns the reminder that is due, if any, and marks it as given.
// After a long silence only the last is given.
func (c *Clock) Ring(now time.Time) (kind Reminder, due bool) {
	if next := c.Next(); next.IsZero() || now.Before(next) {
		return "", false
	}
	c.Reminded = 1
	switch {
	case c.Minutes == 0:
		return Silent, true
	case now.Before(c.Due()):
		return HalfTime, true
	}
	c.Reminded = 2
	return Overdue, true
}

// worthTelling is the shortest outage that players hear of, unless their deadline fell in it.
const worthTelling = 10 * time.Minute

// Excuse moves the deadline on by the time for which nobody could post, and reports whether that is worth telling.
// If from is zero, the wait starts again. Excusing an outage twice changes nothing.
func (c *Clock) Excuse(from, to time.Time) bool {
	lost := to.Sub(latest(from, c.From, c.Excused))
	if c.Minutes == 0 || c.Next().IsZero() || lost <= 0 {
		return false
	}
	missed := !c.Due().After(to)
	c.From, c.Excused = c.From.Add(lost), to.UTC()
	if from.IsZero() {
		c.Reminded = 0
	}
	return (missed || lost >= worthTelling) && c.Due().After(to)
}

// Nudge notes a nudge. It refuses one that comes too soon after the last, unless it is exempt.
func (c *Clock) Nudge(now time.Time, exempt bool) error {
	if wait := c.Nudged.Add(nudgeGap).Sub(now); wait > 0 && !exempt {
		left := "1 minute"
		if minutes := int(wait.Minutes()) + 1; minutes > 1 {
			left = fmt.Sprintf("%d minutes", minutes)
		}
		return refusal.New("There was a nudge less than an hour ago. Try again in %s.", left)
	}
	c.Nudged = now.UTC()
	return nil
}

// Wind brings a clock up to date, and starts it again if the round or the deadline has changed.
func (c *Campaign) Wind(k *Clock, round int) *Clock {
	now := c.Caller.Now.UTC()
	if k.Round != round {
		*k = Clock{Round: round, Since: now, From: now}
	}
	k.correct(now)
	k.Silence = c.Settings().RemindMinutes
	if minutes := c.Settings().DeadlineMinutes; k.Minutes != minutes {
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
