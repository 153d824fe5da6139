package engine

import (
	"slices"
	"time"

	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/refusal"
)

const (
	// nudgeGap is the least time between two nudges in one round.
	nudgeGap = time.Hour
	// maxIdle is how many rounds in a row resolve themselves with nothing posted, before the bot leaves a quiet game alone.
	maxIdle = 2
)

// clock times a battle's open round. Undo leaves it alone, so an undone round starts its wait afresh.
type clock struct {
	Round int       `json:"round"`
	Since time.Time `json:"since"`
	// The deadline runs from From, which is later than Since if the setting changed.
	From    time.Time `json:"from"`
	Minutes int       `json:"minutes,omitempty"`
	// Reminded counts the reminders that are behind us: at half time, and at the deadline.
	Reminded int `json:"reminded,omitempty"`
	// Called means that the GM knows that every player has posted.
	Called bool      `json:"called,omitempty"`
	Nudged time.Time `json:"nudged,omitzero"`
	Idle   int       `json:"idle,omitempty"`
	// Excused is the end of the last outage that the deadline allows for.
	Excused time.Time `json:"excused,omitzero"`
	Opened  opening   `json:"opened,omitzero"`
}

// opening is the resolving of the round before: by whom, when by the front end's clock, and when by the host's.
type opening struct {
	By     UserID    `json:"by,omitempty"`
	Issued time.Time `json:"issued,omitzero"`
	At     time.Time `json:"at"`
}

// correct brings back the times that a clock which ran ahead left in the future.
func (k *clock) correct(now time.Time) {
	for _, stored := range []*time.Time{&k.Since, &k.From, &k.Excused} {
		if stored.After(now) {
			*stored = now
		}
	}
	if k.Nudged.After(now) {
		k.Nudged = time.Time{}
	}
}

func (k *clock) due() time.Time {
	if k.Minutes == 0 {
		return time.Time{}
	}
	return k.From.Add(time.Duration(k.Minutes) * time.Minute)
}

// next is when the next reminder falls, or zero if none will.
func (k *clock) next() time.Time {
	switch {
	case k.Minutes == 0 || k.Reminded >= 2:
		return time.Time{}
	case k.Reminded == 0:
		return k.From.Add(k.due().Sub(k.From) / 2)
	}
	return k.due()
}

// clockOf gives a battle's clock, started again if the round or the deadline has changed.
func (c *Campaign) clockOf(b *combat.Battle) *clock {
	k, now := c.clocks.Get(b.ID), c.caller.Now.UTC()
	if k == nil || k.Round != b.Round {
		k = &clock{Round: b.Round, Since: now, From: now}
		c.clocks.Put(b.ID, k)
	}
	k.correct(now)
	if minutes := c.rules().DeadlineMinutes; k.Minutes != minutes {
		k.From, k.Minutes, k.Reminded = now, minutes, 0
	}
	return k
}

// AlertKind is why someone is pinged.
type AlertKind string

// The kinds of alert.
const (
	AllPosted AlertKind = "all posted"
	HalfTime  AlertKind = "half time"
	Overdue   AlertKind = "overdue"
	Nudged    AlertKind = "nudged"
	Extended  AlertKind = "extended"
)

// Alert is a public ping about a round.
type Alert struct {
	Kind  AlertKind `json:"kind"`
	Users []UserID  `json:"-"`
	// Waiting names those awaited whom the alert is about. ForGM means that only the GM is.
	Waiting
	ForGM bool      `json:"-"`
	Due   time.Time `json:"due,omitzero"`
}

// alert addresses the players whom a battle awaits or, if there are none, its GM.
func (c *Campaign) alert(kind AlertKind, b *combat.Battle) Alert {
	awaited := slices.DeleteFunc(c.field.Awaited(b), unseen)
	alert := Alert{Kind: kind, Waiting: Waiting{Battle: b.ID, Channel: b.Channel, Round: b.Round}, Due: c.clockOf(b).due()}
	gms := c.refereesOf(b)
	if kind == AllPosted && c.Started() {
		gms = c.GMsOnCall()
	}
	players := slices.DeleteFunc(slices.Clone(awaited), func(a *combat.Actor) bool { return a.Owner == "" || !c.Started() && a.Owner == b.Starter })
	if len(players) == 0 {
		alert.Users, alert.For, alert.ForGM = gms, each(awaited, actorName), true
		return alert
	}
	alert.Users, alert.For = distinct(each(players, func(a *combat.Actor) UserID { return a.Owner })), each(players, actorName)
	return alert
}

func (c *Campaign) refereesOf(b *combat.Battle) []UserID {
	if c.Started() {
		return c.GMs()
	}
	return []UserID{b.Starter}
}

// Conclude brings the clocks up to date after any change. It returns the alerts that
// the change calls for, and when FallDue next has work, which is zero for never.
func (c *Campaign) Conclude() (alerts []Alert, wake time.Time) {
	c.bindStunts()
	for _, id := range c.clocks.IDs() {
		if c.field.Battles.Get(id) == nil {
			c.clocks.Delete(id)
		}
	}
	for _, b := range c.field.Battles.All() {
		k := c.clockOf(b)
		if next := k.next(); !next.IsZero() && (wake.IsZero() || next.Before(wake)) {
			wake = next
		}
		if k.Called || !slices.ContainsFunc(b.Seats, c.playerStands) {
			continue
		}
		if alert := c.alert(AllPosted, b); alert.ForGM && b.Channel != "" {
			// A GM who has just done it needs no telling, nor one whom the bot's own report will reach.
			if k.Called = true; c.caller.User != "" && !slices.Contains(c.refereesOf(b), c.caller.User) {
				alerts = append(alerts, alert)
			}
		}
	}
	return alerts, wake
}

func (c *Campaign) playerStands(seat *combat.Seat) bool {
	a := c.field.Actors.Get(seat.Actor)
	b, _ := c.field.SeatOf(a.ID)
	return a.Owner != "" && !a.Down() && !a.Orders.Away && (c.Started() || a.Owner != b.Starter)
}

// FallDue does one thing whose time has come: it gives a reminder, or resolves a round at its
// deadline. After a long silence only the last reminder is given. Both results may be nil.
func (c *Campaign) FallDue() (*Alert, *Told[Report]) {
	for _, b := range c.field.Battles.All() {
		k := c.clockOf(b)
		if next := k.next(); next.IsZero() || c.caller.Now.Before(next) {
			continue
		}
		kind := HalfTime
		if k.Reminded = 1; !c.caller.Now.Before(k.due()) {
			kind, k.Reminded = Overdue, 2
		}
		if !c.remindable(b) {
			continue
		}
		idle := k.Idle + 1
		if c.anyPosted(b) {
			idle = 0
		}
		if kind == Overdue && c.rules().AutoResolve && idle <= maxIdle {
			report := c.resolve(b, time.Time{})
			c.clockOf(b).Idle = idle
			report.Result.Battle.AutoResolve = idle < maxIdle
			return nil, &report
		}
		return new(c.alert(kind, b)), nil
	}
	return nil, nil
}

// worthTelling is the shortest outage that players hear of, unless their deadline fell in it.
const worthTelling = 10 * time.Minute

// Excuse moves every deadline on by the time for which nobody could post, and returns the alerts that give the new
// time. If from is zero, the wait starts again. Excusing an outage twice changes nothing.
func (c *Campaign) Excuse(from, to time.Time) (alerts []Alert) {
	for _, b := range c.field.Battles.All() {
		k := c.clockOf(b)
		lost := to.Sub(slices.MaxFunc([]time.Time{from, k.From, k.Excused}, time.Time.Compare))
		if k.next().IsZero() || lost <= 0 {
			continue
		}
		missed := !k.due().After(to)
		k.From, k.Excused = k.From.Add(lost), to.UTC()
		if from.IsZero() {
			k.Reminded = 0
		}
		if (missed || lost >= worthTelling) && k.due().After(to) && c.remindable(b) {
			alerts = append(alerts, c.alert(Extended, b))
		}
	}
	return alerts
}

func (c *Campaign) remindable(b *combat.Battle) bool {
	return b.Channel != "" && !c.ambush(b) && len(b.Seats) > 0
}

// Nudge pings the players whom the round awaits, or only one of them.
func (c *Campaign) Nudge(who string) (Alert, error) {
	b, err := c.battle()
	var only *combat.Actor
	if who != "" {
		var actors []*combat.Actor
		if actors, b, err = c.seated(who); err == nil {
			only = actors[0]
		}
	}
	if err != nil {
		return Alert{}, err
	}
	alert, k := c.alert(Nudged, b), c.clockOf(b)
	switch {
	case only != nil && (!slices.Contains(c.field.Awaited(b), only) || unseen(only)):
		return Alert{}, refusal.New("The round is not waiting for %s.", only.Name)
	case only != nil && only.Owner != "":
		alert.Users, alert.For, alert.ForGM = []UserID{only.Owner}, []string{only.Name}, false
	case only != nil:
		alert.Users, alert.For, alert.ForGM = c.refereesOf(b), []string{only.Name}, true
	}
	if alert.ForGM && c.referee() {
		return Alert{}, refusal.New("No player is awaited. The round is yours to finish: /round resolve.")
	}
	if wait := k.Nudged.Add(nudgeGap).Sub(c.caller.Now); wait > 0 && (who == "" || !c.referee()) {
		return Alert{}, refusal.New("This round had a nudge less than an hour ago. Try again in %d minutes.", int(wait.Minutes())+1)
	}
	k.Nudged = c.caller.Now.UTC()
	return alert, nil
}
