package rolling

import (
	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/result"
)

// Resistance is a mental defence, worked out for one use.
type Resistance struct {
	Who  string        `json:"who"`
	MDV  int           `json:"mdv"`
	From character.Sum `json:"from"`
	Deed bool          `json:"deed"`
	// Against is the open roll that it now stands against, if there is one.
	Against result.Outcome `json:"against,omitzero"`
	Purse   *result.Purse  `json:"purse,omitempty"`
}

// ResistOrder asks for a character's mental defence.
type ResistOrder struct {
	// Virtues are those of theirs that oppose the compulsion.
	As, Virtues string
	Deed        bool
}

// Resist gives MDV with the best of the opposing Virtues, and a Deed if asked. If that
// is higher than the MDV which the newest open roll against the character met, it takes its place.
func Resist(c *engine.Campaign, o ResistOrder) (told result.Told[Resistance], err error) {
	a, err := c.NeedActor(o.As)
	if err != nil {
		return told, err
	}
	mdv, err := input.MentalDefence(a, nil, o.Virtues)
	if err != nil {
		return told, err
	}
	if o.Deed {
		successes, err := new(combat.Payments).Deed(a, 0)
		if err != nil {
			return told, err
		}
		mdv = mdv.Plus("Deed", successes)
	}
	p := raiseMDV(c, a, mdv)
	return result.Tell(c, engine.RatingsHidden(a) || c.Offstage(a.Outline()), func(au *result.Audience) Resistance {
		return Resistance{
			Who: a.Name, MDV: mdv.Total(), From: mdv, Deed: o.Deed,
			Against: au.Outcome(p), Purse: au.Purse(a),
		}
	}), nil
}

// raiseMDV sets a mental defence against the newest open roll on an actor, if it is higher than the one that it met.
func raiseMDV(c *engine.Campaign, a *combat.Actor, mdv character.Sum) (p result.Played) {
	roll := c.World.Rolls.Newest(func(r *combat.Roll) bool {
		return r.Against != nil && r.Against.Target.Actor == a.ID && !r.Secret && !c.HiddenRoller(r.Roller)
	})
	action := c.World.Actions.Newest(func(posted *combat.Action) bool {
		return posted.MeetsMDV() && posted.Target.Actor == a.ID && !c.HiddenRoller(posted.Roller)
	})
	switch {
	case action != nil && (roll == nil || action.ID > roll.ID):
		if mdv.Total() > action.MDV.Total() {
			action.MDV = mdv
			p.Results = []*combat.ActionResult{c.World.WorkOut(action)}
		}
	case roll != nil && mdv.Total() > roll.Against.MDV.Total():
		roll.Against.MDV = mdv
		p.Rolled = []combat.Rolled{c.World.Reread(roll)}
	}
	return p
}
