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

// AllPosted tells the GM that every player has posted.
const AllPosted engine.Reminder = "all posted"

// Alert is a public ping about a round.
type Alert struct {
	Kind  engine.Reminder `json:"kind"`
	Users []combat.UserID `json:"-"`
	// Waiting names those awaited whom the alert is about. ForGM means that only the GM is.
	result.Waiting
	ForGM bool      `json:"-"`
	Due   time.Time `json:"due,omitzero"`
}

// alert addresses the players whom a battle awaits or, if there are none, its GM.
func alert(c *engine.Campaign, kind engine.Reminder, b *combat.Battle) Alert {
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
	players := playersAmong(c, b, awaited)
	if len(players) == 0 {
		alert.Users, alert.For, alert.ForGM = gms, engine.Names(awaited), true
		return alert
	}
	alert.Users = lists.Distinct(lists.Map(players, func(a combat.Outline) combat.UserID { return a.Owner }))
	alert.For = engine.Names(players)
	return alert
}

// playersAmong leaves out the unseen, and those for whom the battle's referee posts.
func playersAmong(c *engine.Campaign, b *combat.Battle, awaited []combat.Outline) []combat.Outline {
	return slices.DeleteFunc(slices.Clone(awaited), func(a combat.Outline) bool {
		return a.Unseen() || a.Owner == "" || !c.Started() && a.Owner == b.Starter
	})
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
	for _, id := range c.Clocks.IDs() {
		if c.World.Battles.Get(id) == nil {
			c.Clocks.Delete(id)
		}
	}
	fighting.DropStalePlans(c)
	dropStaleRehearsals(c)
	for _, b := range c.World.Battles.All() {
		k := c.ClockOf(b)
		wake = engine.Earlier(wake, k.Next())
		if k.Called || !slices.ContainsFunc(b.Seats, func(seat *combat.Seat) bool { return playerStands(c, seat) }) {
			continue
		}
		if len(playersAmong(c, b, c.World.Unposted(b))) == 0 && c.ChannelOf(b) != "" {
			// A GM who has just done it needs no telling, nor one whom the bot's own report will reach.
			k.Called = true
			if c.Caller.User != "" && !slices.Contains(refereesOf(c, b), c.Caller.User) {
				alerts = append(alerts, alert(c, AllPosted, b))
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
		kind, due := k.Ring(c.Caller.Now)
		if !due || !remindable(c, b) {
			continue
		}
		c.Enter(b.Scene)
		idle := k.Idle + 1
		if anyPosted(c, b) {
			idle = 0
		}
		if kind == engine.Overdue && c.Settings().AutoResolve && idle <= engine.MaxIdle {
			report := resolve(c, b, resolution{dice: rehearsalOf(c, b), unshown: fighting.PostForAbsentGM(c, b)})
			c.ClockOf(b).Idle = idle
			report.Result.Battle.AutoResolve = idle < engine.MaxIdle
			return nil, &report
		}
		return new(alert(c, kind, b)), nil
	}
	return nil, nil
}

// Excuse moves every deadline on by the time for which nobody could post, and returns the alerts that give the new
// time. If from is zero, the wait starts again. Excusing an outage twice changes nothing.
func Excuse(c *engine.Campaign, from, to time.Time) (alerts []Alert) {
	for _, b := range c.World.Battles.All() {
		if c.ClockOf(b).Excuse(from, to) && remindable(c, b) {
			alerts = append(alerts, alert(c, engine.Extended, b))
		}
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
	alert, k := alert(c, engine.Nudged, b), c.ClockOf(b)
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
	return alert, k.Nudge(c.Caller.Now, who != "" && c.IsReferee())
}
