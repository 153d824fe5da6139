package combat

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/names"
)

// scion is the Profile of a full sheet.
type scion struct{ *character.Sheet }

func (s scion) Parry(epicDV, bareHands bool, dropped []string) (Sum, bool) {
	w, ok := s.Parrying(bareHands, dropped)
	if !ok {
		return nil, false
	}
	return s.Sheet.Parry(w, epicDV), true
}

func (s scion) JoinBattle() Pool { return s.traits(character.Wits, character.Awareness) }

func (s scion) Reflexes() (epicWits, dexterity int) {
	return s.Epics[character.Wits], s.Attribute(character.Dexterity)
}

func (s scion) Arm(weapon string) (Arm, error) {
	arms := s.Arms()
	if weapon == "" {
		return s.wield(arms[0], character.Dexterity), nil
	}
	known := make([]string, len(arms))
	for i, w := range arms {
		known[i] = w.Name
	}
	i, err := names.Pick("weapon", weapon, known)
	if err != nil {
		return Arm{}, err
	}
	return s.wield(arms[i], character.Dexterity), nil
}

func (s scion) Grips() []Arm {
	clinch := character.Weapon{
		Name: grappleName, Ability: character.Brawl, Speed: grappleSpeed,
		Damage: character.Damage{Type: character.Bashing},
	}
	grips := []Arm{s.wield(clinch, character.Strength), s.wield(clinch, character.Dexterity)}
	if grips[1].Attack.worth() > grips[0].Attack.worth() {
		slices.Reverse(grips)
	}
	return grips
}

func (s scion) Resist(against Resistance) Pool {
	switch against {
	case KeepFeet:
		return s.traits(character.Dexterity, character.Athletics)
	case Struggle:
		return s.Grips()[0].Attack
	default:
		return s.attribute(character.Strength)
	}
}

func (s scion) wield(w character.Weapon, with character.Attribute) Arm {
	arm := Arm{
		Name: w.Name, Ability: w.Ability, Type: w.Damage.Type, Speed: w.Speed,
		Strength: s.Attribute(character.Strength),
		Close:    w.Close(), Piercing: w.Has(character.Piercing), Autofire: w.Has(character.Autofire),
		Firearm: w.Has(character.Firearm),
		// An attack keeps its Epic successes even with no dots in the Ability.
		Attack: s.attribute(with).plusDice(string(w.Ability), s.Abilities[w.Ability]).plusDice(w.Name, w.Accuracy),
		Damage: Numbers(w.Name, w.Damage.Dice, w.Damage.Auto),
	}
	switch {
	case !w.Has(character.Firearm):
		arm.Damage = arm.Damage.Join(s.attribute(character.Strength))
	case w.Has(character.LegendDamage):
		arm.Damage = arm.Damage.plusDice("Legend", s.Legend)
	}
	return arm
}

func (s scion) attribute(a character.Attribute) Pool {
	return Pool{}.plusDice(string(a), s.Attribute(a)).plusAuto("Epic "+string(a), character.EpicSuccesses(s.Epics[a]))
}

func (s scion) traits(a character.Attribute, skill character.Ability) Pool {
	pool := s.attribute(a).plusDice(string(skill), s.Abilities[skill])
	if s.Abilities[skill] == 0 {
		pool.Auto = nil
	}
	return pool
}
