package scenes

import (
	"slices"
	"time"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// Reminder is a ping for those whom a scene is waiting for.
type Reminder struct {
	Kind engine.Reminder `json:"kind"`
	Scene
}

// Conclude brings each titled scene up to date after any change, and returns when FallDue next has work.
func Conclude(c *engine.Campaign) (wake time.Time) {
	running := Running(c)
	for _, s := range running {
		if t := turnIn(c, s); t.forWriting() {
			wake = engine.Earlier(wake, t.Clock.Next())
		}
		noteWriters(c, s)
	}
	for _, id := range turns.In(c).IDs() {
		if !slices.ContainsFunc(running, func(s engine.Scene) bool { return s.ID == id }) {
			turns.In(c).Delete(id)
		}
	}
	for _, a := range c.World.Outlines.Where(func(a combat.Outline) bool { return a.Orders.Away }) {
		wake = engine.Earlier(wake, a.Orders.Until)
	}
	return wake
}

// Return ends each absence whose days are up, and reports whether there was any.
func Return(c *engine.Campaign) bool {
	back := c.World.Outlines.Records(func(a combat.Outline) bool {
		return a.Orders.Away && !a.Orders.Until.IsZero() && !c.Caller.Now.Before(a.Orders.Until)
	})
	for _, a := range back {
		a.Orders.Away, a.Orders.Until = false, time.Time{}
	}
	return len(back) > 0
}

// FallDue gives one reminder whose time has come, or nil. It first moves each deadline on by any outage,
// during which nobody's post could be heard. Nothing ever resolves a scene but the GM.
func FallDue(c *engine.Campaign, outageFrom, outageTo time.Time) *Reminder {
	for _, s := range Running(c) {
		t := turnIn(c, s)
		if !t.forWriting() {
			continue
		}
		kind, due := engine.Extended, t.Clock.Excuse(outageFrom, outageTo)
		if !due {
			kind, due = t.Clock.Ring(c.Caller.Now)
		}
		if due {
			c.Enter(s.ID)
			return &Reminder{kind, Describe(c, s)}
		}
	}
	return nil
}

// Nudgeable is the titled scene that a nudge means, if it means a scene and not a battle: the one here or,
// with no battle anywhere, the only one that the caller may see.
func Nudgeable(c *engine.Campaign) (engine.Scene, bool) {
	if s := c.SceneHere(); s.Titled() {
		return s, c.BattleHere() == nil
	}
	if titled := titledOf(Visible(c)); len(titled) == 1 && len(c.KnownBattles()) == 0 {
		return titled[0], titled[0].Channel != ""
	}
	return engine.Scene{}, false
}

// Nudge pings those whom a scene is waiting for, or only one of them.
func Nudge(c *engine.Campaign, s engine.Scene, who string) (Reminder, error) {
	r := Reminder{engine.Nudged, Describe(c, s)}
	if who != "" {
		a, err := c.Find(who)
		if err != nil {
			return r, err
		}
		if _, awaited := names.Find(a.Name, r.For); !awaited || a.Owner == "" {
			return r, refusal.New("The scene is not waiting for %s.", a.Name)
		}
		r.For, r.Users = []string{a.Name}, []combat.UserID{a.Owner}
	}
	if r.Side == ForGM && c.IsGM() {
		return r, refusal.New("No player is awaited. It is your turn to write.")
	}
	c.Enter(s.ID)
	return r, turnIn(c, s).Clock.Nudge(c.Caller.Now, who != "" && c.IsGM())
}
