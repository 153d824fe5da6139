package combat

import (
	"scionbot/engine/character"
	"scionbot/engine/dice"
	"scionbot/engine/refusal"
)

// Part is the piece of an attack on which Legend is spent.
type Part string

// The parts. The first two are the attacker's, and the rest the target's.
const (
	OnAttack Part = "attack"
	OnDamage Part = "damage"
	OnDV     Part = "dv"
	OnSoak   Part = "soak"
	OnResist Part = "resist"
)

// Defends reports a part that belongs to the target.
func (p Part) Defends() bool { return p == OnDV || p == OnSoak || p == OnResist }

// Likeliest picks the strike on which the attacker would spend: a miss for the attack roll, a hit for damage.
func (a *Action) Likeliest(part Part) int {
	return max(0, a.bestStrike(
		func(s *Strike) bool { return part == OnAttack || s.Hit },
		func(s *Strike) bool {
			return part == OnDamage && !s.Damage.Roll.Rerolled ||
				part == OnAttack && !a.Rolls[s.RollIndex].Roll.Rerolled
		},
		func(s *Strike) bool { return !s.Hit }))
}

// React spends Legend on one part of an action, and works it out again.
func (w *World) React(action *Action, strike int, part Part, spend Spend) (*ActionResult, error) {
	if action.Applied &&
		(!action.Strikes[strike].Open || part != OnDV && part != OnSoak && (part != OnResist || action.Hazard == nil)) {
		return nil, refusal.New("That attack has been applied, so its rolls are closed.")
	}
	// The action is judged as it was last shown. If a refusal depended on fresh dice, a player could retry for luck.
	shown, actor := w.Recall(action), w.Actors.Get(action.Actor)
	var err error
	switch {
	case action.Attack == nil && action.HasDice() && part == OnAttack:
		check := &action.Rolls[0]
		size := check.pool(w.actModifiers(action)).Dice.Total()
		err = w.spendOn(check, size, dice.TensDouble, actor, &action.Paid, spend)
	case action.Attack == nil || !action.HasDice():
		err = refusal.New("That action has no such roll.")
	case part == OnAttack:
		check := &action.Rolls[action.Strikes[strike].RollIndex]
		err = w.spendOn(check, len(shown[strike].Attack.Faces), dice.TensDouble, actor, &action.Paid, spend)
	case part == OnDamage && shown[strike].Damage == nil:
		err = refusal.New("That attack rolled no damage. Spend the Legend on the attack roll.")
	case part == OnDamage:
		size := len(shown[strike].Damage.Faces)
		err = w.spendOn(&action.Strikes[strike].Damage, size, w.damageTens(), actor, &action.Paid, spend)
	default:
		if !action.Applied {
			w.readCircumstances(action)
		}
		err = w.addReaction(&action.Strikes[strike], shown[strike], part, spend)
	}
	if err != nil {
		return nil, err
	}
	return w.WorkOut(action), nil
}

func (w *World) addReaction(s *Strike, now Outcome, part Part, spend Spend) (err error) {
	target := w.Actors.Get(s.Target.Actor)
	contestFirst := now.Hit && !s.Contest.Roll.Rerolled || now.Resist == nil || spend.Deed
	switch {
	case part == OnResist && now.Contest != nil && contestFirst:
		return w.spendOn(&s.Contest, len(now.Contest.Faces), dice.TensDouble, target, &s.Paid, spend)
	case part == OnResist && now.Resist != nil:
		return w.spendOn(&s.Resist, len(now.Resist.Faces), dice.TensDouble, target, &s.Paid, spend)
	case part == OnResist:
		return refusal.New("That attack calls for no roll to resist it. " +
			"Only a disarm or a throw that hits, or a clinch, does.")
	case part == OnSoak && s.SoakDeed > 0, part == OnDV && spend.Deed && s.DVDeed > 0:
		return refusal.New("A Legendary Deed already stands against that attack.")
	case part == OnSoak:
		s.SoakDeed, err = s.Paid.Deed(target, spend.Legend)
		return err
	}
	if err := s.Circumstances.defensible(); err != nil {
		return err
	}
	if spend.Deed {
		s.DVDeed, err = s.Paid.Deed(target, spend.Legend)
		return err
	}
	return s.defensiveReroll(target)
}

// RerollWorth is what a defensive reroll adds to the actor's DV.
func (a *Actor) RerollWorth() int {
	if a.Sheet == nil {
		return 0
	}
	return character.Half(a.Rated().Abilities[character.Athletics])
}

func (s *Strike) defensiveReroll(target *Actor) error {
	switch {
	case s.Reroll > 0:
		return refusal.New("That attack has had its one defensive reroll.")
	case target.RerollWorth() == 0:
		return refusal.New(
			"A defensive reroll adds half of Athletics, and %s has none on a sheet. Nothing was spent.",
			target.Name,
		)
	}
	s.Reroll = target.RerollWorth()
	return s.Paid.pay(target, character.Cost{Legend: 1})
}

// Choice is a decision that the rules leave to the attacker until the attack is applied.
type Choice struct {
	Strike int
	// Levels picks the damage of a pulled or crippling blow.
	Levels int
	// Spare switches between disabling the target and not; Grip between Strength and Dexterity.
	Spare, Grip bool
}

// Choose records an attacker's choice, and works the attack out again.
func (w *World) Choose(action *Action, c Choice) (*ActionResult, error) {
	s, maneuver := &action.Strikes[c.Strike], action.Attack.Rule()
	switch {
	case c.Levels > 0 && maneuver.Picks():
		s.Pick = c.Levels
	case c.Spare && maneuver.Cripples:
		s.Spare = !s.Spare
	case c.Grip && action.OtherGrip != nil && action.HasDice():
		action.Rolls[0].Base, *action.OtherGrip = *action.OtherGrip, action.Rolls[0].Base
	default:
		return nil, refusal.New("That attack no longer offers that choice.")
	}
	action.Revision++
	return w.WorkOut(action), nil
}
