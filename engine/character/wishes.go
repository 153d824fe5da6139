package character

import (
	"cmp"
	"slices"
)

// wish is a trait that Quick build would raise. Its lead is how far it is kept ahead of others, in half dots.
type wish struct {
	trait trait
	lead  int
}

// wishesFor lists traits with their leads, greatest first.
func wishesFor[T ~string](kind TraitKind, all []T, leads map[T]int) []wish {
	wishes := each(all, func(name T) wish { return wish{trait{kind, string(name)}, leads[name]} })
	slices.SortStableFunc(wishes, func(a, b wish) int { return cmp.Compare(b.lead, a.lead) })
	return wishes
}

// attributeWishes favours the role, the parent, and what keeps anyone alive in a fight.
func (s *Sheet) attributeWishes() []wish {
	leads := map[Attribute]int{Dexterity: 3, Stamina: 1, Wits: 1}
	for _, a := range s.PlayedRole().traits().attributes {
		leads[a] += 4
	}
	for _, a := range s.Associated.Epics {
		leads[a] += 3
	}
	return wishesFor(KindAttribute, Attributes, leads)
}

// abilityWishes favours the role, the parent, the weapon in hand, and the Abilities that defences are made of.
func (s *Sheet) abilityWishes() []wish {
	const first, forWeapon = 8, 5
	role, weapon := s.PlayedRole(), s.Arms()[0].Ability
	leads := map[Ability]int{Athletics: 4, Awareness: 4, Integrity: 3, weapon: forWeapon}
	wanted := slices.Clone(role.traits().abilities)
	if role == fighter || role == shooter {
		wanted[0] = weapon
	}
	for rank, a := range wanted {
		leads[a] = max(leads[a], first-rank)
	}
	for _, a := range sortedSet(s.Associated.Abilities) {
		leads[a] = max(leads[a]+2, 5)
	}
	return wishesFor(KindAbility, Abilities, leads)
}

// corePowers is how many Epic Attributes and Purviews the points of creation raise to their limit.
const corePowers = 5

// powerWishes lists Epic Attributes and Purviews in groups, each two dots behind the one before.
// The first group is the parent's, where the parent has enough.
func (s *Sheet) powerWishes() (wishes []wish) {
	const twoDots = 4
	role, inherited := s.PlayedRole().traits(), s.inheritedPowers()
	core := inherited[:min(len(inherited), corePowers)]
	order := slices.Concat(
		core, epicTraits(role.attributes...), epicTraits(Dexterity, Stamina), inherited,
		purviewTraits(role.purviews), epicTraits(Attributes...), purviewTraits(commonPurviews),
	)
	for _, t := range order {
		if !slices.ContainsFunc(wishes, func(w wish) bool { return w.trait == t }) && s.couldUse(t) {
			wishes = append(wishes, wish{t, -twoDots * (len(wishes) / corePowers)})
		}
	}
	return wishes
}

// inheritedPowers lists the Associated Epic Attributes and Purviews by turns, those that suit the role first.
func (s *Sheet) inheritedPowers() (powers []trait) {
	role := s.PlayedRole().traits()
	first := epicTraits(preferring(s.Associated.Epics, role.attributes)...)
	second := purviewTraits(preferring(s.Associated.Purviews, slices.Concat(role.purviews, commonPurviews)))
	if role.role == mystic {
		first, second = second, first
	}
	for i := range max(len(first), len(second)) {
		if i < len(first) {
			powers = append(powers, first[i])
		}
		if i < len(second) {
			powers = append(powers, second[i])
		}
	}
	return without(powers, func(t trait) bool { return !s.couldUse(t) })
}

// couldUse is false for a Purview that no relic opens on an approved sheet, since a new relic needs the GM's consent.
func (s *Sheet) couldUse(t trait) bool {
	return t.kind != KindPurview || !s.Approved() || s.opens(Purview(t.name))
}

// preferring orders a list as another has it. What that lacks comes last.
func preferring[T comparable](list, order []T) []T {
	return slices.SortedStableFunc(slices.Values(list), func(a, b T) int {
		return cmp.Compare(placeIn(order, a), placeIn(order, b))
	})
}

func placeIn[T comparable](order []T, item T) int {
	if i := slices.Index(order, item); i >= 0 {
		return i
	}
	return len(order)
}

func epicTraits(list ...Attribute) []trait {
	return each(list, func(a Attribute) trait { return trait{KindEpic, string(a)} })
}

func purviewTraits(list []Purview) []trait {
	return each(list, func(p Purview) trait { return trait{KindPurview, string(p)} })
}
