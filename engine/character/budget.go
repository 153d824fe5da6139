package character

import (
	"fmt"
	"slices"

	"scionbot/engine/power"
)

// Unspent is free dots. Power counts the points shared by Epic Attributes and Purviews.
type Unspent struct {
	Attributes  int `json:"attributes"`
	Abilities   int `json:"abilities"`
	Power       int `json:"power"`
	Birthrights int `json:"birthrights"`
}

// What creation gives, and what each of the Demigod and God bonuses adds.
var (
	creationDots = Unspent{Attributes: 18, Abilities: 30, Power: 10, Birthrights: 5}
	ascentDots   = Unspent{Attributes: 9, Power: 10, Birthrights: 5}
)

const (
	creationXP = 45
	ascentXP   = 45
)

// Prices in XP.
const (
	attributeXP  = 6
	abilityXP    = 3
	specialtyXP  = 3
	birthrightXP = 3
	powerXP      = 6
	willpowerXP  = 6
)

func powerDotXP(level int) int { return level*2 + 4 }

func virtueDotXP(level int) int { return level * 2 }

// plus adds so many times the other, and stops at 0.
func (u Unspent) plus(other Unspent, times int) Unspent {
	return Unspent{
		Attributes:  max(u.Attributes+times*other.Attributes, 0),
		Abilities:   max(u.Abilities+times*other.Abilities, 0),
		Power:       max(u.Power+times*other.Power, 0),
		Birthrights: max(u.Birthrights+times*other.Birthrights, 0),
	}
}

// Audit is where a sheet stands against its budgets and limits.
type Audit struct {
	// XP is what is left; it is below 0 when overspent.
	XP      int     `json:"xp"`
	Unspent Unspent `json:"unspent"`
	// Specialties counts the free ones still to take, by Ability.
	Specialties Sum `json:"specialties,omitempty"`
	// Picks counts the free knacks and boons still to take, by Epic Attribute or Purview.
	Picks Sum `json:"picks,omitempty"`
	// Spent is where a draft's XP went.
	Spent Sum `json:"spent,omitempty"`
	// Problems is a sentence for each rule broken. It is never nil.
	Problems []string `json:"problems"`
}

// Audit works out what is left to spend and what is wrong.
func (s *Sheet) Audit(r Rules) Audit {
	audit := s.budget()
	for _, t := range s.pickSources() {
		switch {
		case t.kind == KindAbility:
			audit.Specialties = audit.Specialties.Plus(t.String(), s.picksLeft(t))
		case power.Stock(t.String()) != nil && s.picksHeld(t) > 0:
			// A Purview such as Prophecy is its own only boon, so there is no other to take.
		default:
			audit.Picks = audit.Picks.Plus(t.String(), s.picksLeft(t))
		}
	}
	audit.Problems = s.problems(r, !s.Approved())
	if audit.XP < 0 && !s.Approved() {
		overspent := fmt.Sprintf("The sheet costs %d XP more than it has; lower something.", -audit.XP)
		audit.Problems = append(audit.Problems, overspent)
	}
	return audit
}

// budget prices a draft: free dots cover its dearest ratings, and XP pays for what is left.
func (s *Sheet) budget() Audit {
	if s.Approved() {
		return Audit{XP: s.Account.XP, Unspent: s.Account.Unspent}
	}
	free, placed := creationDots.plus(ascentDots, s.Account.Ascents), s.placed()
	over := placed.plus(free, -1)
	specialties, powers := s.paidPicks()
	spent := Sum(nil).
		Plus("Attributes", over.Attributes*attributeXP).
		Plus("Abilities", over.Abilities*abilityXP).
		Plus("Specialties", specialties*specialtyXP).
		Plus("Birthrights", over.Birthrights*birthrightXP).
		Plus("Epic Attributes and Purviews", total(s.powerDotPrices()[:over.Power])).
		Plus("Knacks and boons", powers*powerXP).
		Plus("Virtues", total(each(s.paidVirtueDots(), virtueDotXP)))
	xp := creationXP + ascentXP*s.Account.Ascents + s.Account.XP
	return Audit{XP: xp - spent.Total(), Unspent: free.plus(placed, -1), Spent: spent}
}

// placed counts the dots on the sheet that draw on each budget.
func (s *Sheet) placed() Unspent {
	return Unspent{
		Attributes:  sumOf(s.Attributes) - len(s.Attributes),
		Abilities:   sumOf(s.Abilities),
		Power:       sumOf(s.Epics) + sumOf(s.Purviews),
		Birthrights: s.birthrightDots(),
	}
}

// powerDotPrices gives the price of every dot of Epic Attributes and Purviews, cheapest first.
func (s *Sheet) powerDotPrices() []int {
	var prices []int
	for _, t := range s.rated(KindEpic, KindPurview) {
		for level := range s.rating(t) {
			prices = append(prices, powerDotXP(level+1))
		}
	}
	slices.Sort(prices)
	return prices
}

// rated lists the sheet's traits of some kinds, in the order in which they are printed.
func (s *Sheet) rated(kinds ...TraitKind) []trait {
	all := slices.Concat(attributeWords, abilityWords[:len(Abilities)], epicWords,
		spell(KindPurview, s.PurviewNames()...), spell(KindVirtue, s.VirtueNames()...))
	return without(each(all, func(word spelling) trait { return word.trait }), func(t trait) bool {
		return !slices.Contains(kinds, t.kind) || s.rating(t) == 0
	})
}
