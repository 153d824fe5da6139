package fighting

import (
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// AmendOrder corrects an open roll or a posted action, named by its Roll or by Who made it.
type AmendOrder struct {
	Who                                string
	Roll                               combat.RollID
	Target, Bonus, Specialty, Maneuver string
	Difficulty                         *int
}

// Amend corrects a roll or an action and keeps its faces. Each part given replaces the old one. For the GM.
func Amend(c *engine.Campaign, o AmendOrder) (told result.Told[result.Outcome], err error) {
	if o.Target+o.Bonus+o.Specialty+o.Maneuver == "" && o.Difficulty == nil {
		return told, refusal.New("Say what to correct: target:, bonus:, specialty:, maneuver: or difficulty:.")
	}
	roll, action, err := toAmend(c, o)
	if err != nil {
		return told, err
	}
	if roll != nil {
		return amendRoll(c, roll, o)
	}
	a := c.World.Actors.Get(action.Actor)
	m, err := amendment(c, a, o)
	if err != nil {
		return told, err
	}
	if m.Target != nil {
		if b, err := arena(c, a, *m.Target); err != nil || b != action.Battle {
			const elsewhere = "%s is not in the same battle as %s, and so cannot be the target."
			return told, refusal.New(elsewhere, m.Target.Name, action.Name)
		}
	}
	worked, err := c.World.AmendAction(action, m)
	if err != nil {
		return told, err
	}
	return result.TellOutcome(c, result.Played{Results: []*combat.ActionResult{worked}, Spender: a}), nil
}

func toAmend(c *engine.Campaign, o AmendOrder) (*combat.Roll, *combat.Action, error) {
	if o.Roll != 0 {
		roll, action := c.World.OpenRoll(o.Roll), c.World.Actions.Get(o.Roll)
		if roll == nil && action == nil {
			return nil, nil, engine.Closed(o.Roll)
		}
		return roll, action, nil
	}
	if o.Who == "" {
		return nil, nil, refusal.New("Say whose roll to correct with who:, or give its number as roll:.")
	}
	a, err := c.Find(o.Who)
	if err != nil {
		return nil, nil, err
	}
	return c.NewestRoll(func(r combat.Roller) bool { return r.Actor == a.ID })
}

func amendment(c *engine.Campaign, a *combat.Actor, o AmendOrder) (m combat.Amendment, err error) {
	m = combat.Amendment{Specialty: o.Specialty, Difficulty: o.Difficulty}
	if m.Maneuver, err = input.Maneuver(c, o.Maneuver); err != nil {
		return m, err
	}
	readTarget := func(typed string) (combat.Target, error) { return input.Target(c, typed, false) }
	if err := input.Optional(&m.Target, o.Target, readTarget); err != nil {
		return m, err
	}
	readBonus := func(typed string) (combat.Pool, error) { return input.ReadBonus(c, a, typed) }
	return m, input.Optional(&m.Bonus, o.Bonus, readBonus)
}

func amendRoll(c *engine.Campaign, roll *combat.Roll, o AmendOrder) (told result.Told[result.Outcome], err error) {
	if err := c.NeedRoller(roll.Roller, roll.ID, roll.Secret); err != nil {
		return told, err
	}
	a := c.World.Actors.Get(roll.Actor)
	m, err := amendment(c, a, o)
	if err != nil {
		return told, err
	}
	if o.Target != "" {
		if roll.Against, err = input.Against(c, c.World.Actors.Get(roll.Actor), o.Target, ""); err != nil {
			return told, err
		}
		c.Seal(roll)
	}
	rolled, err := c.World.AmendRoll(roll, m)
	if err != nil {
		return told, err
	}
	return result.TellOutcome(c, result.Played{Rolled: []combat.Rolled{rolled}, Spender: a}), nil
}
