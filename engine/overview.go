package engine

import (
	"slices"

	"scionbot/engine/internal/combat"
)

// Overview is where a campaign stands, for the caller alone.
type Overview struct {
	Name     string    `json:"name"`
	GMs      []UserID  `json:"gms"`
	Scene    int       `json:"scene"`
	Settings []Setting `json:"settings"`
	Battles  []Battle  `json:"battles"`
	// Band is every player's character, and Mine is those that the caller runs.
	Band []Seat `json:"band"`
	Mine []Mine `json:"mine"`
	// Requests await the GM: all of them if the caller is one, and otherwise the caller's own.
	Requests []Request `json:"requests"`
	// Drafts await approval, and Unapplied counts the attacks pending outside any battle. Both are for the GM.
	Drafts    []string `json:"drafts,omitempty"`
	Unapplied int      `json:"unapplied,omitempty"`
	// ToApply is the ids of those attacks.
	ToApply []RollID `json:"to_apply,omitempty"`
}

// Mine is one of the caller's characters, and what waits on its player.
type Mine struct {
	ID ActorID `json:"-"`
	Seat
	Purse *Purse `json:"purse,omitempty"`
	// Channel is that of its battle, and empty if it sits in none.
	Channel ChannelID `json:"channel,omitempty"`
	// Threats are the strikes on it that may still be answered.
	Threats []Strike `json:"threats,omitempty"`
}

// Overview gives where things stand. It leaves nothing to save.
func (c *Campaign) Overview() Overview {
	l := &lens{Campaign: c, gm: c.IsGM()}
	o := Overview{
		Name: c.rules().Name, GMs: c.GMs(), Scene: c.Scene(), Settings: c.Settings(), Requests: c.Requests(),
		Battles: each(c.knownBattles(), l.wheel), Band: each(c.field.Actors.Where((*combat.Actor).InBand), l.standing),
		Mine: each(c.knownWhere(c.owns), l.mine),
	}
	if l.gm {
		o.Drafts = each(c.field.Actors.Where(func(a *combat.Actor) bool { return a.InBand() && !a.Sheet.Approved() }), actorName)
		loose := c.field.Actions.Where(func(a *combat.Action) bool { return a.Battle == 0 })
		o.Unapplied, o.ToApply = len(loose), each(loose, func(a *combat.Action) RollID { return a.ID })
	}
	return o
}

func (l *lens) mine(a *combat.Actor) Mine {
	m := Mine{ID: a.ID, Seat: l.standing(a), Purse: l.purse(a)}
	if b, _ := l.field.SeatOf(a.ID); b != nil {
		m.Channel, m.Posted, m.Awaited = b.Channel, len(l.field.Queue(b, a.ID)) > 0, slices.Contains(l.field.Awaited(b), a)
	}
	for _, t := range l.field.Threats(a) {
		if !l.hides(l.hiddenRoller(t.Action.Roller)) {
			m.Threats = append(m.Threats, l.strike(t.Action, t.Strike, &l.field.Recall(t.Action)[t.Strike]))
		}
	}
	return m
}
