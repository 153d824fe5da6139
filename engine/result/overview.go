package result

import (
	"cmp"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
)

// Overview is where a campaign stands, for the caller alone.
type Overview struct {
	Name     string           `json:"name"`
	GMs      []combat.UserID  `json:"gms"`
	Scene    combat.SceneID   `json:"scene"`
	Settings []engine.Setting `json:"settings"`
	Battles  []Battle         `json:"battles"`
	// Band is every player's character, and Mine is those that the caller runs.
	Band []Seat `json:"band"`
	Mine []Mine `json:"mine"`
	// Calls are the open ones that await the caller.
	Calls []Call `json:"calls,omitempty"`
	// Requests await the GM: all of them if the caller is one, and otherwise the caller's own.
	Requests []engine.Request `json:"requests"`
	// Drafts await approval, and Unapplied counts the attacks pending outside any battle. Both are for the GM.
	Drafts    []string `json:"drafts,omitempty"`
	Unapplied int      `json:"unapplied,omitempty"`
	// ToApply is the ids of those attacks.
	ToApply []combat.RollID `json:"to_apply,omitempty"`
}

// Mine is one of the caller's characters, and what waits on its player.
type Mine struct {
	ID combat.ActorID `json:"-"`
	Seat
	Purse *Purse `json:"purse,omitempty"`
	// Channel is that of its battle, and empty if it sits in none.
	Channel combat.ChannelID `json:"channel,omitempty"`
	// Threats are the strikes on it that may still be answered.
	Threats []Strike `json:"threats,omitempty"`
	// HasOpenHit means that some of those have landed, and would close if it posted.
	HasOpenHit bool `json:"-"`
}

// OverviewOf gives where things stand. It leaves nothing to save.
func OverviewOf(c *engine.Campaign) Overview {
	au := ToCaller(c)
	o := Overview{
		Name:     c.Rules().Name,
		GMs:      c.GMs(),
		Scene:    cmp.Or(c.SceneHere().ID, c.NextSceneID()),
		Settings: c.Settings(),
		Requests: c.Requests(),
		Battles: lists.Map(
			c.KnownBattles(),
			au.Wheel,
		),
		Band:  lists.Map(c.World.Actors.Where((*combat.Actor).InBand), au.Standing),
		Mine:  lists.Map(c.Own(), au.Mine),
		Calls: au.CallsOn(),
	}
	if au.GM {
		o.Drafts = lists.Map(
			c.World.Actors.Where(func(a *combat.Actor) bool { return a.InBand() && !a.Sheet.Approved() }),
			engine.ActorName,
		)
		loose := c.World.Actions.Where(func(a *combat.Action) bool { return a.Battle == 0 })
		o.Unapplied, o.ToApply = len(loose), lists.Map(loose, func(a *combat.Action) combat.RollID { return a.ID })
	}
	return o
}

// Mine describes one of the caller's characters.
func (au *Audience) Mine(a *combat.Actor) Mine {
	m := Mine{ID: a.ID, Seat: au.Standing(a), Purse: au.Purse(a), HasOpenHit: a.Recent != nil}
	if b, _ := au.World.SeatOf(a.ID); b != nil {
		m.Channel, m.Posted, m.Awaited = au.ChannelOf(b), au.World.HasPosted(b, a.ID), au.World.Awaits(b, a.ID)
	}
	for _, t := range au.World.Threats(a) {
		if !au.Hides(au.HiddenRoller(t.Action.Roller)) {
			m.Threats = append(m.Threats, au.strike(t.Action, t.Strike, &au.World.Recall(t.Action)[t.Strike]))
		}
	}
	return m
}

// OwnCharacters describes those that the caller runs, with the strikes on them that may still be answered.
func OwnCharacters(c *engine.Campaign) []Mine {
	return lists.Map(c.Own(), ToCaller(c).Mine)
}
