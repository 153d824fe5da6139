package character

import "slices"

// woundsLabel names the wound penalty in a Sum.
const woundsLabel = "wounds"

// epic is an Attribute's automatic successes, if it has any.
func (s *Sheet) epic(a Attribute) Sum {
	return Sum(nil).Plus(a.Epic(), EpicSuccesses(s.Epics[a]))
}

// Dodge is the Dodge DV before wounds, effects and the last action.
func (s *Sheet) Dodge(epicDV bool) Sum {
	return s.defence("Dodge", s.DodgeTraits(), epicDV)
}

// DodgeTraits is what Dodge DV is half of.
func (s *Sheet) DodgeTraits() Sum {
	return Sum{
		{string(Dexterity), s.Attribute(Dexterity)},
		{string(Athletics), s.Abilities[Athletics]},
		{"Legend", s.Legend},
	}
}

// ParryTraits is what Parry DV is half of.
func (s *Sheet) ParryTraits(w Weapon) Sum {
	return Sum{
		{string(Dexterity), s.Attribute(Dexterity)},
		{string(w.Ability), s.Abilities[w.Ability]},
		{w.Name, w.Defense},
	}
}

// Parrying is the weapon at hand that gives the best Parry DV, and false if there is none.
func (s *Sheet) Parrying(bareHands bool, dropped []string) (best Weapon, ok bool) {
	worth := func(w Weapon) int { return s.Abilities[w.Ability] + w.Defense }
	for _, w := range s.Arms() {
		if w.Parries() && !slices.Contains(dropped, w.Name) && (bareHands || !w.Unarmed()) &&
			(!ok || worth(w) > worth(best)) {
			best, ok = w, true
		}
	}
	return best, ok
}

// MDVTraits is what MDV is half of.
func (s *Sheet) MDVTraits() Sum {
	return Sum{{"Willpower", s.Willpower()}, {string(Integrity), s.Abilities[Integrity]}, {"Legend", s.Legend}}
}

// Parry is the Parry DV with one weapon, before wounds, effects and the last action.
func (s *Sheet) Parry(w Weapon, epicDV bool) Sum {
	return s.defence("Parry with "+w.Name, s.ParryTraits(w), epicDV)
}

func (s *Sheet) defence(label string, traits Sum, epicDV bool) Sum {
	dv := Sum{{label, Half(traits.Total())}}
	if epicDV {
		return dv.Join(s.epic(Dexterity))
	}
	return dv
}

// Soak gives the body's share and the armour's apart, since piercing halves only the second.
// Armours do not stack: the best against the type counts.
func (s *Sheet) Soak(t DamageType) (natural Sum, armor int) {
	for _, worn := range s.Armor {
		armor = max(armor, worn.Soaks().Of(t))
	}
	stamina := s.Attribute(Stamina)
	switch {
	case t == Aggravated:
		return natural.Plus(Stamina.Epic(), s.Epics[Stamina]), armor
	case t == Bashing:
		natural = natural.Plus(string(Stamina), stamina)
	case s.Tier() != Mortal:
		natural = natural.Plus("half Stamina", Half(stamina))
	}
	return natural.Join(s.epic(Stamina)), armor
}

// Hardness is, for each type, that of the best armour: armours do not stack.
func (s *Sheet) Hardness() ByType {
	var best ByType
	for _, worn := range s.Armor {
		best = ByType{max(best.B, worn.Hardness.B), max(best.L, worn.Hardness.L), max(best.A, worn.Hardness.A)}
	}
	return best
}

// Move is yards a tick, and at least 1.
func (s *Sheet) Move(woundPenalty int) Sum {
	unhurt := Sum{{string(Dexterity), s.Attribute(Dexterity)}}.Join(s.epic(Dexterity))
	return unhurt.Plus(woundsLabel, -min(woundPenalty, unhurt.Total()-1))
}

// Dash is yards a tick at a run.
func (s *Sheet) Dash(woundPenalty int, epicDV bool) Sum {
	dash := Sum{{string(Dexterity), s.Attribute(Dexterity)}, {"running", 6}}
	if epicDV {
		dash = dash.Plus(Dexterity.Epic()+" (doubled)", 2*EpicSuccesses(s.Epics[Dexterity]))
	}
	return dash.Plus(woundsLabel, -woundPenalty)
}

// MDV is the mental defence, with the highest of the Virtues that oppose the compulsion.
func (s *Sheet) MDV(opposing []Virtue) Sum {
	var highest Virtue
	for _, v := range opposing {
		if s.Virtues[v] > s.Virtues[highest] {
			highest = v
		}
	}
	bonus := s.Virtues[highest]
	switch s.Tier() {
	case God:
		bonus = EpicSuccesses(bonus)
	case Mortal, Hero:
		bonus = Half(bonus)
	}
	return Sum{{"MDV", Half(s.MDVTraits().Total())}}.Plus(string(highest), bonus)
}
