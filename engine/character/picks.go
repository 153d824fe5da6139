package character

// A pick is a specialty that comes free with an Associated Ability,
// or a knack or boon that comes free with a dot.

func (s *Sheet) pickSources() []trait { return s.rated(KindAbility, KindEpic, KindPurview) }

func (s *Sheet) picksDue(t trait) int {
	if t.kind == KindAbility && s.rating(t) > 0 {
		return s.Associated.count(Ability(t.name))
	}
	return s.rating(t)
}

// picksHeld counts the specialties or powers under a trait, free or not.
func (s *Sheet) picksHeld(t trait) int {
	if t.kind == KindAbility {
		return len(s.Specialties[Ability(t.name)])
	}
	held := 0
	for _, p := range s.Powers {
		if p.Relic == "" && p.source() == t {
			held++
		}
	}
	return held
}

func (s *Sheet) picksLeft(t trait) int {
	taken := s.Account.Picked[t.String()]
	if !s.Approved() {
		taken = s.picksHeld(t)
	}
	return max(s.picksDue(t)-taken, 0)
}

// paidPicks counts a draft's specialties and powers beyond the free ones.
func (s *Sheet) paidPicks() (specialties, powers int) {
	for _, held := range s.Specialties {
		specialties += len(held)
	}
	powers = len(without(s.Powers, func(p Power) bool { return p.Relic != "" }))
	for _, t := range s.pickSources() {
		if free := min(s.picksHeld(t), s.picksDue(t)); t.kind == KindAbility {
			specialties -= free
		} else {
			powers -= free
		}
	}
	return specialties, powers
}

// buyPick takes a free pick from the trait, or else pays the price.
func (s *Sheet) buyPick(t trait, what string, price int) (Purchase, error) {
	if s.picksLeft(t) > 0 {
		put(&s.Account.Picked, t.String(), s.Account.Picked[t.String()]+1)
		price = 0
	}
	return s.charge(Purchase{Trait: what, To: 1, XP: price}, what)
}
