package campaigns

import (
	"cmp"

	"scionbot/engine"
	"scionbot/engine/calls"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/notes"
	"scionbot/engine/result"
	"scionbot/engine/scenes"
	"scionbot/engine/sheets"
)

// Overview is where a campaign stands, for the caller alone.
type Overview struct {
	Name     string           `json:"name"`
	GMs      []combat.UserID  `json:"gms"`
	Scene    combat.SceneID   `json:"scene"`
	Settings []engine.Setting `json:"settings"`
	Battles  []result.Battle  `json:"battles"`
	// Band is the band's characters, and Mine is those that the caller runs.
	Band []result.Seat `json:"band"`
	Mine []result.Mine `json:"mine"`
	// Budgets holds what each of the caller's approved sheets has left to spend.
	Budgets map[combat.ActorID]result.Budget `json:"-"`
	// Scenes are the open ones that the caller may see. Silences is for the GM.
	Scenes   []scenes.Scene   `json:"scenes"`
	Silences []scenes.Silence `json:"silences,omitempty"`
	// Calls are the open ones that await the caller.
	Calls []calls.Standing `json:"calls,omitempty"`
	// Requests await the GM: all of them if the caller is one, and otherwise the caller's own.
	Requests []engine.Request `json:"requests"`
	// Gifts counts what players have given themselves, and the GM has yet to look at.
	Gifts int `json:"gifts,omitempty"`
	// Drafts await approval, and Unapplied counts the attacks pending outside any battle. Both are for the GM.
	Drafts    []string `json:"drafts,omitempty"`
	Unapplied int      `json:"unapplied,omitempty"`
	// SecretRolls means that the caller is a GM, and that some are waiting to be read.
	SecretRolls bool `json:"secret_rolls,omitempty"`
	// ToApply is the ids of those attacks.
	ToApply []combat.RollID `json:"to_apply,omitempty"`
}

// OverviewOf gives where things stand. It leaves nothing to save.
func OverviewOf(c *engine.Campaign) Overview {
	au := result.ToCaller(c)
	o := Overview{
		Name:     c.Settings().Name,
		GMs:      c.GMs(),
		Scene:    cmp.Or(c.SceneHere().ID, c.NextSceneID()),
		Settings: c.ListSettings(),
		Requests: c.Requests(),
		Battles:  lists.Map(c.KnownBattles(), au.Wheel),
		Band:     lists.Map(c.TheBand(), au.Standing),
		Mine:     lists.Map(c.Own(), au.Mine),
		Calls:    calls.OnCaller(c),
		Budgets:  map[combat.ActorID]result.Budget{},
	}
	for _, a := range c.Own() {
		if a.Sheet != nil && a.Sheet.Approved() {
			o.Budgets[a.ID] = result.BudgetOf(c, a)
		}
	}
	o.Scenes = lists.Map(scenes.Visible(c), func(s engine.Scene) scenes.Scene { return scenes.Describe(c, s) })
	if au.GM {
		o.Gifts = len(sheets.Gifts(c))
		o.SecretRolls = notes.Unread(c) > 0
		o.Silences = scenes.Silences(c)
		o.Drafts = lists.Map(
			c.World.Actors.Where(func(a *combat.Actor) bool { return a.InBand() && !a.Sheet.Approved() }),
			engine.ActorName,
		)
		loose := c.World.Actions.Where(func(a *combat.Action) bool { return a.Battle == 0 })
		o.Unapplied, o.ToApply = len(loose), lists.Map(loose, func(a *combat.Action) combat.RollID { return a.ID })
	}
	return o
}
