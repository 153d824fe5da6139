package character

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// Properties are seeded. -rapid.seed=0 tries other cases.
func init() { _ = flag.Set("rapid.seed", "1") }

func TestNewDraft(t *testing.T) {
	s := NewSheet(3)
	same(t, s.Audit(rules), Audit{XP: 45, Unspent: Unspent{18, 30, 10, 5}, Problems: []string{}})
	same(t, s.Points, Points{Legend: 9, Willpower: 5})
}

func TestWhatOneMoreCostsInADraft(t *testing.T) {
	same(t, draft(t, 3, fullBudgets).Audit(rules).Unspent, Unspent{Birthrights: 5})
	for more, xp := range map[string]int{
		"str 4": 0, "str 5": 6, "occult 1": 3, "melee 5": 3,
		"melee (Axes)": 0, "melee (Axes, Giants)": 3, "art (Cars)": 3, "control (Cars)": 3,
		// The free points go to the dear second dots, so the dot paid for is a first.
		"epic wits 1": 6, "guardian 2": 6, "epic wits 2": 12,
		"Vengeance 2": 4, "Endurance 3": 6, "Loyalty 4": 8, "Courage 5": 10, "Courage 1, Vengeance 4": 0,
	} {
		audit := draft(t, 3, fullBudgets, more).Audit(rules)
		if audit.XP != 45-xp || audit.Spent.Total() != xp || len(audit.Problems) > 0 {
			t.Errorf("%s: %+v, want it to cost %d", more, audit, xp)
		}
	}
	for _, c := range []struct {
		sec  Section
		text string
		xp   int
	}{
		{SectionBirthrights, "Ring 5", 0}, {SectionBirthrights, "Ring 5, Goat 1", 3},
		{SectionPowers, "Charmer", 0}, {SectionPowers, "Charmer, Never Say Die", 6},
		{SectionPowers, "Vigil Brand", 0}, {SectionPowers, "Vigil Brand, Watch (Guardian 1)", 6},
	} {
		s := draft(t, 3, fullBudgets)
		must(t, s.Rewrite(c.sec, c.text, rules))
		same(t, s.Audit(rules).XP, 45-c.xp)
	}
}

func TestOverspending(t *testing.T) {
	s := draft(t, 3, fullBudgets, "occult 5, stealth 5, survival 5")
	same(t, s.Audit(rules).Problems, []string{})
	must(t, second(s.Set("empathy 1")))
	refused(t, s.Approve(rules, false, nil), "3 XP more")
	must(t, s.Approve(rules, true, nil))
	same(t, s.Audit(rules).XP, -3)
}

func TestAMergeDoublesTheFreeSpecialty(t *testing.T) {
	s := NewSheet(3)
	must(t, s.Descend("Ptah", "", ""))
	must(t, second(s.Set("art 1 (Clay)")))
	same(t, s.Audit(rules).Specialties, Sum{{"Art", 1}})
	must(t, second(s.Set("art (Stone, Gold)")))
	same(t, s.Audit(rules).Spent, Sum{{"Specialties", 3}})
}

func TestLimitsAtEachTier(t *testing.T) {
	for _, c := range []struct {
		trait                  string
		legend, draft, forSale int
	}{
		{"Strength", 4, 5, 5}, {"Strength", 5, 8, 8}, {"Strength", 8, 8, 8}, {"Strength", 9, 11, 11},
		{"Melee", 4, 5, 5}, {"Melee", 5, 8, 8}, {"Melee", 8, 8, 8}, {"Melee", 9, 11, 11},
		{"Epic Wits", 2, 2, 1}, {"Epic Wits", 4, 2, 3}, {"Epic Wits", 12, 2, 11},
		{"Sky", 2, 2, 1}, {"Sky", 5, 2, 4}, {"Sky", 12, 2, 11},
		{"Courage", 3, 5, 5}, {"Courage", 12, 5, 5},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			at := func(n int) string { return fmt.Sprint(c.trait, " ", n) }
			refused(t, draft(t, c.legend, at(c.draft+1)).Approve(rules, false, nil), c.trait)
			s := draft(t, c.legend, at(c.draft))
			must(t, s.Approve(rules, false, nil))
			same(t, s.Audit(rules).Problems, []string{})

			must(t, second(s.Set(at(c.forSale-1))))
			must(t, second(s.Buy(c.trait, false, rules)))
			refused(t, second(s.Buy(c.trait, false, rules)), fmt.Sprint("the limit is ", c.forSale))
		})
	}
}

func TestBirthrightLimits(t *testing.T) {
	for legend, limits := range map[int][2]int{4: {5, 20}, 5: {8, 40}, 9: {11, 60}} {
		one, all := limits[0], limits[1]
		s := approved(t, legend)
		must(t, s.AwardXP(500, "test"))
		buy := func(name string, dots int) error {
			return second(s.BuyBirthright(Birthright{Name: name, Dots: dots}, true, rules))
		}
		refused(t, buy("Ring", one+1), fmt.Sprint("limit of ", one))
		must(t, s.PutBirthright(Birthright{Name: "Loan", Dots: one, Transient: true}, rules))
		for held := 0; held < all; held += one {
			must(t, buy(fmt.Sprint("Ring ", held), min(one, all-held)))
		}
		same(t, s.Audit(rules).Problems, []string{})
		refused(t, buy("Goat", 1), fmt.Sprint("limit of ", all))
		must(t, s.PutBirthright(Birthright{Name: "Goat", Dots: one + 1}, rules))
		same(t, len(s.Audit(rules).Problems), 2)
	}
}

func TestVirtueChoice(t *testing.T) {
	for virtues, want := range map[string]string{
		"Courage 4, Duty 3, Piety 2":                              "outside the Aesir",
		"Courage 4, Loyalty 3, Endurance 2, Expression 1, Duty 1": "four Virtues",
	} {
		refused(t, draft(t, 3, virtues).Approve(rules, false, nil), want)
	}
	s := approved(t, 3, "Courage 4, Loyalty 3, Duty 2")
	refused(t, second(stored(t, s).Buy("Piety", false, rules)), "outside the Aesir")
	bought, err := s.Buy("Endurance", false, rules)
	must(t, err)
	same(t, []any{bought.Free, s.Willpower()}, []any{true, 5})
	refused(t, second(s.Buy("Expression", false, rules)), "four Virtues")
}

func TestWillpower(t *testing.T) {
	same(t, draft(t, 3, "Courage 5, Loyalty 5, Endurance 3, Duty 1").Willpower(), 9)
	same(t, draft(t, 3, "Courage 5, Loyalty 5, Endurance 5, Duty 1").Willpower(), 10)

	s := approved(t, 3, fullBudgets)
	refused(t, second(s.Buy("Willpower", false, rules)), "none is lost")
	must(t, s.AdjustWillpower(-1))
	same(t, s.Points.Willpower, 4)
	bought, err := s.Buy("will", false, rules)
	must(t, err)
	same(t, bought, Purchase{"Willpower", 5, 6, false})
	refused(t, second(s.Buy("Willpower", false, rules)), "none is lost")
	refused(t, s.AdjustWillpower(6), "0 to 10")
}

func TestPrices(t *testing.T) {
	for typed, want := range map[string]Purchase{
		"str": {"Strength", 5, 6, false}, "Melee 5": {"Melee", 5, 3, false}, "science": {"Academics", 1, 3, false},
		"melee (Axes)": {"Melee (Axes)", 1, 0, true}, "art (Cars)": {"Art (Cars)", 1, 3, false},
		"epic wits": {"Epic Wits", 1, 6, false}, "epic cha": {"Epic Charisma", 2, 8, false},
		"sky":            {"Sky", 3, 10, false},
		"purview dreams": {"Dreams", 1, 6, false}, "Endurance": {"Endurance", 3, 6, false},
		"colt": {"Colt 45", 2, 3, false},
	} {
		s := draft(t, 4, fullBudgets)
		must(t, s.Rewrite(SectionBirthrights, "Colt 45 1, Goat 4", rules))
		refused(t, second(s.Buy(typed, true, rules)), "draft")
		must(t, s.Approve(rules, false, nil))
		got, err := s.Buy(typed, true, rules)
		must(t, err)
		same(t, got, want)
		same(t, []int{s.Audit(rules).XP, s.Ledger()[1].XP}, []int{45 - want.XP, -want.XP})
	}
}

func TestPurchasesRefused(t *testing.T) {
	for typed, want := range map[string]string{
		"Legend": "cannot be bought", "occult 3": "one dot", "str, dex": "one thing", "Charmer": "/power add",
		"melee (axes)": "already has", "melee (a, b)": "one specialty", "meele": "did you mean Melee?",
		"str": "costs 6 XP, with 5 left",
	} {
		s := approved(t, 3, fullBudgets, "melee (Axes)")
		must(t, s.AwardXP(-40, "test"))
		refused(t, second(s.Buy(typed, true, rules)), want)
	}
}

func TestBirthrightsNeedConsent(t *testing.T) {
	s := approved(t, 3)
	ring := Birthright{Name: "Ring", Kind: Relic, Dots: 5}
	before := stored(t, s)
	refused(t, second(s.BuyBirthright(ring, false, rules)), ErrNeedsConsent.Error())
	same(t, s, before)
	bought, err := s.BuyBirthright(ring, true, rules)
	must(t, err)
	same(t, bought, Purchase{"Ring", 5, 0, true})
	refused(t, second(s.Buy("Ring", false, rules)), "limit")
	ring.Purviews = []Purview{"Sky"}
	refused(t, second(s.BuyBirthright(ring, false, rules)), ErrNeedsConsent.Error())
}

func TestTierBonusesComeOnce(t *testing.T) {
	for _, s := range []*Sheet{draft(t, 3, fullBudgets), approved(t, 3, fullBudgets)} {
		must(t, s.Pay(Cost{Legend: 8}))
		steps := [][4]int{
			{2, 0, 45, 0}, {4, 0, 45, 12}, {5, 1, 90, 21}, {4, 0, 90, 12}, {8, 0, 90, 60}, {9, 1, 135, 77},
			{12, 0, 135, 140},
		}
		for _, step := range steps {
			bonuses, err := s.SetLegend(step[0])
			must(t, err)
			same(t, [4]int{s.Legend, len(bonuses), s.Audit(rules).XP, s.Points.Legend}, step)
		}
		same(t, s.Audit(rules).Unspent, Unspent{18, 0, 20, 15})
	}
}

func TestVeteran(t *testing.T) {
	s := draft(t, 6, fullBudgets, "epic str 5, epic dex 5, epic sta 5, str 8, dex 8, sta 8")
	must(t, s.Approve(rules, false, new(12)))
	must(t, second(s.SetLegend(7)))
	audit := s.Audit(rules)
	same(t, []any{audit.XP, audit.Unspent, audit.Problems}, []any{12, Unspent{Birthrights: 5}, []string{}})
}

func TestLedgerIsBounded(t *testing.T) {
	s := approved(t, 3)
	for i := range 40 {
		must(t, s.AwardXP(i+1, strings.Repeat("x", 500)))
	}
	same(t, []int{len(s.Ledger()), s.Ledger()[maxLedger-1].XP}, []int{maxLedger, 40})
	must(t, s.Validate())
	refused(t, s.AwardXP(-9999, "test"), "only 865 XP")
}

var anyTrait = rapid.SampledFrom(
	each(slices.Concat(attributeWords, abilityWords[:len(Abilities)], epicWords, purviewWords[:5], virtueWords),
		func(word spelling) string { return word.printed }),
)

func TestCostIgnoresTheOrderOfTyping(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var entries []string
		for _, name := range rapid.SliceOfNDistinct(anyTrait, 1, 40, rapid.ID).Draw(t, "traits") {
			entry := fmt.Sprint(name, " ", rapid.IntRange(0, 6).Draw(t, name))
			if slices.Contains(Abilities, Ability(name)) {
				entry += rapid.SampledFrom([]string{"", " (a)", " (a, b)"}).Draw(t, "specialties")
			}
			entries = append(entries, entry)
		}
		atOnce := draft(t, 3, strings.Join(entries, ", "))
		oneByOne := draft(t, 3, rapid.Permutation(entries).Draw(t, "order")...)
		same(t, oneByOne.Audit(rules), atOnce.Audit(rules))
		same(t, oneByOne.Willpower(), atOnce.Willpower())
	})
}

func TestPurchasesMakeNoXPAndPassNoLimit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		legend := rapid.IntRange(2, 12).Draw(t, "legend")
		s := approved(t, legend, rapid.SampledFrom([]string{kara, fullBudgets}).Draw(t, "start"))
		for range 60 {
			xp, next := s.Audit(rules).XP, stored(t, s)
			spent, err := shop(t, next)
			if err != nil {
				continue
			}
			s = next
			audit := s.Audit(rules)
			same(t, audit.Problems, []string{})
			must(t, s.Validate())
			// A draft spends its free dots in the best way, so no sheet can have more left than its draft would.
			asDraft := *s
			asDraft.Account = Account{Ascents: s.Account.Ascents}
			if spent < 0 || audit.XP != xp-spent || audit.XP < 0 || audit.XP > asDraft.Audit(rules).XP {
				t.Fatalf("%d XP less %d left %d; a draft would have %d", xp, spent, audit.XP, asDraft.Audit(rules).XP)
			}
		}
	})
}

func shop(t *rapid.T, s *Sheet) (xp int, err error) {
	var bought Purchase
	power := rapid.SampledFrom(PowerNames()[:15])
	switch rapid.IntRange(0, 8).Draw(t, "move") {
	case 0:
		_, bought.XP, err = s.AddPower(PowerSpec{Name: power.Draw(t, "power")}, rules)
	case 1:
		_, err = s.RemovePower(power.Draw(t, "power"))
	case 2:
		name, dots := rapid.StringMatching("[a-f]").Draw(t, "name"), rapid.IntRange(1, 12).Draw(t, "dots")
		bought, err = s.BuyBirthright(Birthright{Name: name, Dots: dots}, true, rules)
	case 3:
		_, _, err = s.RemoveGear("a")
	case 4:
		bought, err = s.Buy(rapid.StringMatching(`(melee|art) \([a-c]\)`).Draw(t, "specialty"), false, rules)
	default:
		bought, err = s.Buy(anyTrait.Draw(t, "trait"), false, rules)
	}
	return bought.XP, err
}
