package character

import (
	"cmp"
	"slices"

	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// RelicNamed finds the relic that a weapon or an armour is to belong to. For "none" it gives no name.
func (s *Sheet) RelicNamed(typed string) (string, error) {
	relics := s.RelicNames()
	if names.Fold(typed) == "none" {
		return "", nil
	}
	if len(relics) == 0 {
		return "", refusal.New("This sheet has no relic yet; add %s with /gear birthright kind:relic.",
			names.Quote(typed))
	}
	i, err := names.Pick("relic", typed, relics)
	if err != nil {
		return "", err
	}
	return relics[i], nil
}

// RelicNames lists the Birthrights that are relics.
func (s *Sheet) RelicNames() []string {
	return each(without(s.Birthrights, func(b Birthright) bool { return b.Kind != Relic }), Birthright.name)
}

// settleRelics takes away each boon, weapon and armour whose relic is gone.
// It ties the rest to their relics as those are now spelled.
func (s *Sheet) settleRelics() (lost []Power) {
	s.Weapons, _ = settle(s, s.Weapons, func(w *Weapon) *string { return &w.Relic })
	s.Armor, _ = settle(s, s.Armor, func(a *Armor) *string { return &a.Relic })
	s.Powers, lost = settle(s, s.Powers, func(p *Power) *string { return &p.Relic })
	return lost
}

func settle[T any](s *Sheet, belongings []T, relicOf func(*T) *string) (kept, lost []T) {
	for _, piece := range belongings {
		if relic := relicOf(&piece); *relic != "" {
			i, held := indexOf(s.Birthrights, *relic)
			if !held || s.Birthrights[i].Kind != Relic {
				lost = append(lost, piece)
				continue
			}
			*relic = s.Birthrights[i].Name
		}
		kept = append(kept, piece)
	}
	return kept, lost
}

// keepRelics ties rewritten gear to the relics that it had, which a line of a form does not state.
func (s *Sheet) keepRelics(weapons []Weapon, armor []Armor) {
	for _, former := range weapons {
		if i, held := indexOf(s.Weapons, former.Name); held {
			s.Weapons[i].Relic = cmp.Or(s.Weapons[i].Relic, former.Relic)
		}
	}
	for _, former := range armor {
		if i, held := indexOf(s.Armor, former.Name); held {
			s.Armor[i].Relic = cmp.Or(s.Armor[i].Relic, former.Relic)
		}
	}
}

// checkRelics checks that whatever names a relic names one of the sheet's Birthrights.
func (s *Sheet) checkRelics() error {
	named := slices.Concat(
		each(s.RelicGear(), func(piece RelicPiece) string { return piece.Relic }),
		each(s.Powers, func(p Power) string { return p.Relic }),
	)
	named = without(named, func(relic string) bool { return relic == "" })
	return checkKnown("relic", named, each(s.Birthrights, Birthright.name))
}

// RelicPiece is a weapon or an armour that belongs to a relic.
type RelicPiece struct{ Name, Relic string }

// RelicGear lists the weapons and armours that belong to relics.
func (s *Sheet) RelicGear() []RelicPiece {
	all := slices.Concat(
		each(s.Weapons, func(w Weapon) RelicPiece { return RelicPiece{w.Name, w.Relic} }),
		each(s.Armor, func(a Armor) RelicPiece { return RelicPiece{a.Name, a.Relic} }),
	)
	return without(all, func(piece RelicPiece) bool { return piece.Relic == "" })
}

// HasRelic reports whether the sheet has one of that name.
func (s *Sheet) HasRelic(name string) bool {
	_, held := names.Find(name, s.RelicNames())
	return held
}
