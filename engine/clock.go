package engine

import (
	"slices"
	"time"

	"scionbot/engine/combat"
	"scionbot/engine/records"
)

const (
	// NudgeGap is the least time between two nudges in one round.
	NudgeGap = time.Hour
	// MaxIdle is how many rounds in a row resolve themselves with nothing posted, before the bot
	// leaves a quiet game alone.
	MaxIdle = 2
)

// Clock times a battle's open round. Undo leaves it alone, so an undone round starts its wait afresh.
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
		return slices.MaxFunc(
			[]time.Time{k.From, k.Posted},
			time.Time.Compare,
		).Add(
			time.Duration(k.Silence) * time.Minute,
		)
	case k.Minutes == 0 || k.Reminded >= 2:
		return time.Time{}
	case k.Reminded == 0:
		return k.From.Add(k.Due().Sub(k.From) / 2)
	}
	return k.Due()
}

// ClockOf gives a battle's clock, started again if the round or the deadline has changed.
func (c *Campaign) ClockOf(b *combat.Battle) *Clock {
	k, now := c.Clocks.Get(b.ID), c.Caller.Now.UTC()
	if k == nil || k.Round != b.Round {
		k = &Clock{Round: b.Round, Since: now, From: now}
		c.Clocks.Put(b.ID, k)
	}
	k.correct(now)
	k.Silence = c.Rules().RemindMinutes
	if minutes := c.Rules().DeadlineMinutes; k.Minutes != minutes {
		k.From, k.Minutes, k.Reminded = now, minutes, 0
	}
	return k
}
