package engine

import (
	"cmp"

	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/refusal"
)

// Part is the piece of a roll or an attack on which Legend is spent.
type Part = combat.Part

// The parts. OnAttack also means a plain roll; the last three belong to the target.
const (
	OnAttack = combat.OnAttack
	OnDamage = combat.OnDamage
	OnDV     = combat.OnDV
	OnSoak   = combat.OnSoak
	OnResist = combat.OnResist
)

// Spending asks for a Legend reroll or a Legendary Deed.
type Spending struct {
	Deed bool
	// Part is OnAttack if empty.
	Part Part
	// Roll is the caller's newest if 0, or for a defence the newest attack on them.
	Roll RollID
	// Strike picks one of two blows. If nil, it is the one that the spending would most likely help.
	Strike *int
	As     string
	// Legend is the rating of a user with no sheet.
	Legend int
}

func closed(id RollID) error {
	return refusal.New("Roll #%d is not open: it has been applied or withdrawn, or its round or scene is over.", id)
}

// Spend rerolls a roll or adds a Deed to it, or defends against an attack with either.
func (c *Campaign) Spend(s Spending) (told Told[Outcome], err error) {
	s.Part = cmp.Or(s.Part, OnAttack)
	spend := combat.Spend{Deed: s.Deed, Legend: s.Legend}
	if s.Part.Defends() {
		return c.defend(s, spend)
	}
	roll, action, err := c.ownRoll(s)
	if err != nil {
		return told, err
	}
	if action != nil {
		return c.react(action, *cmp.Or(s.Strike, new(action.Likeliest(s.Part))), c.field.Actors.Get(action.Actor), s.Part, spend)
	}
	if s.Part == OnDamage {
		return told, refusal.New("Roll #%d is not an attack, so it has no damage. Name the attack with roll:.", roll.ID)
	}
	rolled, err := c.field.SpendOnRoll(roll, spend)
	if err != nil {
		return told, err
	}
	return c.report(play{rolled: []combat.Rolled{rolled}, spender: c.field.Actors.Get(roll.Actor), spent: true}), nil
}

func (c *Campaign) react(action *combat.Action, strike int, spender *combat.Actor, part Part, spend combat.Spend) (Told[Outcome], error) {
	if strike < 0 || strike >= max(len(action.Strikes), 1) {
		return Told[Outcome]{}, closed(action.ID)
	}
	worked, err := c.field.React(action, strike, part, spend)
	if err != nil {
		return Told[Outcome]{}, err
	}
	return c.report(play{worked: []*combat.Worked{worked}, spender: spender, spent: true}), nil
}

// ownRoll finds the roll or action that the caller means to spend on.
func (c *Campaign) ownRoll(s Spending) (*combat.Roll, *combat.Action, error) {
	if roll := c.field.OpenRoll(s.Roll); roll != nil {
		return roll, nil, c.needRoller(roll.Roller, roll.ID, roll.Secret)
	}
	if action := c.field.Actions.Get(s.Roll); action != nil {
		return nil, action, c.needRoller(action.Roller, action.ID, false)
	}
	if s.Roll != 0 {
		return nil, nil, closed(s.Roll)
	}
	if s.As != "" {
		a, err := c.someone(s.As)
		if err != nil {
			return nil, nil, err
		}
		return c.newest(func(r combat.Roller) bool { return r.Actor == a.ID })
	}
	return c.newest(func(r combat.Roller) bool {
		if a := c.field.Actors.Get(r.Actor); a != nil {
			return c.owns(a) || r.User == c.caller.User && c.controls(a)
		}
		return r.User == c.caller.User
	})
}

// newest finds the last roll or action with dice that such a roller made. If that has been
// applied it refuses, so that no point is spent on an older roll by mistake.
func (c *Campaign) newest(made func(combat.Roller) bool) (*combat.Roll, *combat.Action, error) {
	var last RollID
	consider := func(r *combat.Roll) bool { return made(r.Roller) && c.needRoller(r.Roller, r.ID, r.Secret) == nil }
	for _, roll := range []*combat.Roll{c.field.Rolls.Newest(consider), c.field.Joins.Newest(consider)} {
		if roll != nil {
			last = max(last, roll.ID)
		}
	}
	if action := c.field.Actions.Newest(func(a *combat.Action) bool { return a.HasDice() && made(a.Roller) }); action != nil {
		last = max(last, action.ID)
	}
	for _, a := range c.field.Actors.All() {
		if a.Settled > last && made(combat.Roller{Actor: a.ID}) && c.field.Actions.Get(last) == nil {
			return nil, nil, refusal.New("The last roll of %s has been applied, so it is closed. To answer an attack, say part:defense or on:dv; for an older roll, give its number as roll:.", a.Name)
		}
	}
	if last == 0 {
		return nil, nil, refusal.New("There is no open roll for that. Roll first; to answer an attack, say part:defense or on:dv.")
	}
	return c.field.OpenRoll(last), c.field.Actions.Get(last), nil
}

// needRoller refuses a roll that is not the caller's to change, without confirming a secret one.
func (c *Campaign) needRoller(r combat.Roller, id RollID, secret bool) error {
	a := c.field.Actors.Get(r.Actor)
	switch {
	case c.IsGM(), a == nil && r.User == c.caller.User, a != nil && c.owns(a) && (!secret || r.User == c.caller.User):
		return nil
	case secret || unseen(a):
		return closed(id)
	case c.referee():
		return nil
	}
	return refusal.New("That is the roll of %s. Only whoever made it, or the GM, can change it.", r.Name)
}

func (c *Campaign) defend(s Spending, spend combat.Spend) (told Told[Outcome], err error) {
	action := cmp.Or(c.field.Actions.Get(s.Roll), c.field.Landed.Get(s.Roll))
	if s.Roll != 0 && (action == nil || c.hiddenRoller(action.Roller) && !c.IsGM()) {
		return told, refusal.New("Attack #%d can no longer be answered. A hit stays open until you next post, or the next round is resolved.", s.Roll)
	}
	a, err := c.defenderOf(action, s)
	if err != nil {
		return told, err
	}
	if action == nil {
		action, _ = c.field.Incoming(a)
	}
	strike := -1
	if action != nil {
		strike = action.StrikeOn(a.ID, func(st *combat.Strike) bool { return s.Deed || s.Part != OnDV || st.Reroll == 0 })
	}
	if strike < 0 {
		return told, refusal.New("%s has no attack to answer. A hit stays open until you next post, or the next round is resolved.", a.Name)
	}
	return c.react(action, *cmp.Or(s.Strike, &strike), a, s.Part, spend)
}

// defenderOf is who answers: the target of the strike that a button names, or else whoever the caller plays.
func (c *Campaign) defenderOf(action *combat.Action, s Spending) (*combat.Actor, error) {
	if action == nil || s.As != "" {
		return c.someone(s.As)
	}
	for i, strike := range action.Strikes {
		a := c.field.Actors.Get(strike.Target.Actor)
		if a != nil && (s.Strike == nil || *s.Strike == i) && c.controls(a) {
			return a, nil
		}
	}
	return nil, refusal.New("That attack is not on your character. Only its target's player, or the GM, can answer it.")
}

// Deed is a Legendary Deed spent on a derived value that the GM applies.
type Deed struct {
	Who       string `json:"who"`
	Successes int    `json:"successes"`
	Purse     *Purse `json:"purse,omitempty"`
}

// DeedOnOther spends a Deed on any derived value, and records it for the GM.
func (c *Campaign) DeedOnOther(as string, legend int) (told Told[Deed], err error) {
	a, err := c.acting(as)
	if err != nil {
		return told, err
	}
	successes, err := new(combat.Tab).Deed(a, legend)
	if err != nil {
		return told, err
	}
	return tell(c, veiled(a), func(l *lens) Deed { return Deed{c.roller(a).Name, successes, l.purse(a)} }), nil
}
