package result

import (
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
)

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

// Mine describes one of the caller's characters.
func (au *Audience) Mine(a *combat.Actor) Mine {
	m := Mine{ID: a.ID, Seat: au.Standing(a), Purse: au.Purse(a), HasOpenHit: a.Recent != nil}
	if b, _ := au.World.SeatOf(a.ID); b != nil {
		m.Channel = au.ChannelOf(b)
		m.Posted = au.World.HasPosted(b, a.ID)
		m.Awaited = au.World.Awaits(b, a.ID)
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
