package engine

import (
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

// ActOrder asks for an action that is no attack.
type ActOrder struct {
	Turn
	Kind, Target, Pool string
	Difficulty         int
}

// Act posts an action that is no attack, one for each member if the GM acts as a group.
func (c *Campaign) Act(o ActOrder) (Told[Outcome], error) {
	kind := combat.Kind(o.Kind)
	if _, known := kind.Deal(); !known || kind == combat.Strikes {
		return Told[Outcome]{}, names.Unknown("action", o.Kind, each(Actions(), func(r Rule) string { return r.Name }))
	}
	return c.post(o.Turn, nil, func(a *combat.Actor, _, _ int) (action *combat.Action, err error) {
		action = &combat.Action{Kind: kind, Difficulty: o.Difficulty}
		if action.Target, err = c.target(o.Target, kind == combat.Misc); err != nil {
			return nil, err
		}
		if action.Battle, err = c.arena(a, action.Target); err != nil {
			return nil, err
		}
		if action.Battle == 0 {
			return nil, refusal.New("Actions take turns in a battle, and there is none here. Begin one with /joinbattle, or just /roll.")
		}
		if o.Pool != "" {
			check, err := c.check(a, o.Pool, labelled("typed"))
			action.Checks = []combat.Check{check}
			return action, err
		}
		return action, nil
	})
}

// Withdrawn is an action that was taken back.
type Withdrawn struct {
	Who   string `json:"who"`
	Title string `json:"title"`
	// Carried means that its faces wait for the repost.
	Carried bool `json:"carried"`
	// Rerolled means that a reroll among them stays paid for.
	Rerolled bool   `json:"rerolled,omitempty"`
	Purse    *Purse `json:"purse,omitempty"`
}

// Withdraw takes back the last action that someone, or each member of a group, has posted.
func (c *Campaign) Withdraw(who string) (told Told[[]Withdrawn], err error) {
	actors, err := c.everyone(who)
	if err != nil {
		return told, err
	}
	var taken []*combat.Action
	seen := false
	for _, a := range narrow(actors, func(a *combat.Actor) bool { return len(c.field.Posted(a.ID)) > 0 }) {
		posted := c.field.Posted(a.ID)
		if len(posted) == 0 {
			return told, refusal.New("%s has no action posted.", a.Name)
		}
		last := posted[len(posted)-1]
		if last.HasDice() && !c.referee() {
			return told, refusal.New("That action has rolled its dice, so only the GM can withdraw it or /amend it. Its faces are kept either way.")
		}
		c.field.Withdraw(last)
		c.unbindStunts(last)
		taken, seen = append(taken, last), seen || !unseen(a)
	}
	return tell(c, !seen, func(l *lens) (list []Withdrawn) {
		for _, action := range taken {
			if a := c.field.Actors.Get(action.Actor); !l.hides(unseen(a)) {
				deal, _ := action.Kind.Deal()
				list = append(list, Withdrawn{a.Name, deal.Title, action.HasDice(), action.Rerolled(), l.purse(a)})
			}
		}
		return list
	}), nil
}

// AmendOrder corrects an open roll or a posted action, named by its Roll or by Who made it.
type AmendOrder struct {
	Who                                string
	Roll                               RollID
	Target, Bonus, Specialty, Maneuver string
	Difficulty                         *int
}

// Amend corrects a roll or an action and keeps its faces. Each part given replaces the old one. For the GM.
func (c *Campaign) Amend(o AmendOrder) (told Told[Outcome], err error) {
	if o.Target+o.Bonus+o.Specialty+o.Maneuver == "" && o.Difficulty == nil {
		return told, refusal.New("Say what to correct: target:, bonus:, specialty:, maneuver: or difficulty:.")
	}
	roll, action, err := c.toAmend(o)
	if err != nil {
		return told, err
	}
	if roll != nil {
		return c.amendRoll(roll, o)
	}
	a := c.field.Actors.Get(action.Actor)
	m, err := c.amendment(a, o)
	if err != nil {
		return told, err
	}
	if m.Target != nil {
		if b, err := c.arena(a, *m.Target); err != nil || b != action.Battle {
			return told, refusal.New("%s is not in the same battle as %s, and so cannot be the target.", m.Target.Name, action.Name)
		}
	}
	worked, err := c.field.AmendAction(action, m)
	if err != nil {
		return told, err
	}
	return c.report(play{worked: []*combat.Worked{worked}, spender: a}), nil
}

func (c *Campaign) toAmend(o AmendOrder) (*combat.Roll, *combat.Action, error) {
	if o.Roll != 0 {
		roll, action := c.field.OpenRoll(o.Roll), c.field.Actions.Get(o.Roll)
		if roll == nil && action == nil {
			return nil, nil, closed(o.Roll)
		}
		return roll, action, nil
	}
	if o.Who == "" {
		return nil, nil, refusal.New("Say whose roll to correct with who:, or give its number as roll:.")
	}
	a, err := c.find(o.Who)
	if err != nil {
		return nil, nil, err
	}
	return c.newest(func(r combat.Roller) bool { return r.Actor == a.ID })
}

func (c *Campaign) amendment(a *combat.Actor, o AmendOrder) (m combat.Amendment, err error) {
	m = combat.Amendment{Specialty: o.Specialty, Difficulty: o.Difficulty}
	if m.Maneuver, err = c.maneuver(o.Maneuver); err != nil {
		return m, err
	}
	if err := optional(&m.Target, o.Target, func(typed string) (combat.Target, error) { return c.target(typed, false) }); err != nil {
		return m, err
	}
	return m, optional(&m.Bonus, o.Bonus, func(typed string) (combat.Pool, error) { return c.bonus(a, typed) })
}

func (c *Campaign) amendRoll(roll *combat.Roll, o AmendOrder) (told Told[Outcome], err error) {
	if err := c.needRoller(roll.Roller, roll.ID, roll.Secret); err != nil {
		return told, err
	}
	a := c.field.Actors.Get(roll.Actor)
	m, err := c.amendment(a, o)
	if err != nil {
		return told, err
	}
	if o.Target != "" {
		if roll.Against, err = c.against(o.Target, ""); err != nil {
			return told, err
		}
		c.seal(roll)
	}
	rolled, err := c.field.AmendRoll(roll, m)
	if err != nil {
		return told, err
	}
	return c.report(play{rolled: []combat.Rolled{rolled}, spender: a}), nil
}
