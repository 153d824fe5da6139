// Package campaigns is what can be done to a campaign as a whole: starting it, naming its GMs and
// changing its settings.
package campaigns

import (
	"cmp"
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/calls"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

const maxGMs = 10

// Start makes this channel a campaign, with the caller as its GM.
func Start(c *engine.Campaign, name string) (Overview, error) {
	if c.Started() {
		return Overview{}, refusal.New(
			"This channel already belongs to the campaign %s. See it with /campaign show.",
			c.Settings().Name,
		)
	}
	name, err := names.Clean("campaign", cmp.Or(name, "Scion"))
	if err != nil {
		return Overview{}, err
	}
	c.Founding.Put(0, &engine.Founding{GMs: []combat.UserID{c.Caller.User}})
	const aDay = 24 * 60
	settings := c.EditSettings()
	settings.Name, settings.RemindMinutes = name, aDay
	return OverviewOf(c), nil
}

// Appoint adds one GM and removes another; either may be empty. For the GM, or a server's manager.
func Appoint(c *engine.Campaign, add, remove combat.UserID) ([]combat.UserID, error) {
	f := c.Founding.Only()
	if remove != "" && !slices.Contains(f.GMs, remove) {
		return nil, refusal.New("That member is not a GM of this campaign.")
	}
	f.GMs = slices.DeleteFunc(f.GMs, func(u combat.UserID) bool { return u == remove || u == add })
	if add != "" {
		f.GMs = append(f.GMs, add)
	}
	switch {
	case add == "" && remove == "":
		return nil, refusal.New("Name a member with add: or remove:.")
	case len(f.GMs) == 0:
		return nil, refusal.New("A campaign needs a GM. Name the next one with add: in the same command.")
	case len(f.GMs) > maxGMs:
		return nil, refusal.New("A campaign has at most %d GMs.", maxGMs)
	}
	return c.GMs(), nil
}

// Adopt makes an imported campaign the caller's. Every deadline starts again.
func Adopt(c *engine.Campaign) error {
	if !c.Started() {
		return refusal.New("That file holds no campaign.")
	}
	f := c.Founding.Only()
	f.GMs, f.OnCall, f.OnCallIn = []combat.UserID{c.Caller.User}, "", nil
	c.Resettle()
	calls.RestartClocks(c)
	for _, id := range c.Clocks.IDs() {
		c.Clocks.Delete(id)
	}
	return nil
}

// Set changes a setting. For the GM.
func Set(c *engine.Campaign, setting, value string) (engine.Setting, error) {
	spelt := strings.NewReplacer(" ", "_", "-", "_").Replace(names.Fold(setting))
	known := lists.Map(engine.SettingDefs, func(d engine.SettingDef) string { return d.Name })
	i, err := names.Pick("setting", spelt, known)
	if err != nil {
		return engine.Setting{}, err
	}
	if err := engine.SettingDefs[i].Set(c.EditSettings(), value); err != nil {
		return engine.Setting{}, err
	}
	changed := c.ListSettings()[i]
	if s := c.Settings(); s.AutoResolve && s.DeadlineMinutes == 0 {
		changed.Caveat = "auto_resolve does nothing until there is a deadline: /campaign set setting:deadline value:48h"
	}
	return changed, nil
}

// Refresh begins a new game: Deeds, waivers and Virtue channels come back, and the pools if asked. For the GM.
func Refresh(c *engine.Campaign, pools bool) {
	c.World.EndGame(pools)
	for _, p := range c.Players.All() {
		p.Deleted = nil
	}
}
