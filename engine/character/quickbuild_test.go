package character

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"
)

func quickBuilt(t failer, legend int, parent string, role Role) *Sheet {
	s := NewSheet(legend)
	must(t, s.Descend(parent, "", ""))
	s.Role = role
	s.QuickBuild(rules)
	return s
}

// fightingNumbers is a sheet's DVs, soaks and Join Battle.
func fightingNumbers(s *Sheet) string {
	weapon, _ := s.Parrying(true, nil)
	bashing, _ := s.Soak(Bashing)
	lethal, _ := s.Soak(Lethal)
	join := s.Attribute(Wits) + s.Abilities[Awareness]
	return fmt.Sprint(s.Dodge(true).Total(), s.Parry(weapon, true).Total(), bashing.Total(), lethal.Total(), join)
}

func checkComplete(t *testing.T, s *Sheet) {
	t.Helper()
	must(t, s.Validate())
	audit := s.Audit(rules)
	if s.Approved() {
		audit.Unspent.Birthrights = 0 // These need the GM's consent.
	}
	if len(audit.Problems) > 0 || audit.Unspent != (Unspent{}) || len(audit.Specialties) > 0 {
		t.Errorf("the %s child of %s, Legend %d, has %+v", s.PlayedRole(), s.Parent, s.Legend, audit)
	}
	for _, p := range s.Powers {
		must(t, cmp.Or(s.Usable(p), s.foundationFault(p)))
	}
}

func TestQuickBuildTakesAfterEveryParent(t *testing.T) {
	alike := map[string]int{}
	for _, god := range GodNames() {
		s := quickBuilt(t, 3, god, "")
		checkComplete(t, s)
		alike[fightingNumbers(s)]++
		inherited := s.inheritedPowers()
		held := without(inherited, func(power trait) bool { return s.rating(power) < creationEpicLimit })
		if len(held) < min(len(inherited), corePowers) {
			t.Errorf("the child of %s has only %v of %v", god, held, inherited)
		}
	}
	commonest := slices.Max(slices.Collect(maps.Values(alike)))
	t.Logf("%d sets of numbers; the commonest covers %d of %d parents", len(alike), commonest, len(GodNames()))
	if commonest > len(GodNames())/4 {
		t.Error("that is more than a quarter")
	}
}

func TestTheRolesFightDifferently(t *testing.T) {
	for _, god := range sampleOfGods() {
		sets := map[string]bool{}
		for _, role := range Roles() {
			s := quickBuilt(t, 3, god, role)
			checkComplete(t, s)
			sets[fightingNumbers(s)] = true
		}
		if len(sets) < 5 {
			t.Errorf("the six roles give the child of %s only %v", god, sets)
		}
	}
}

// sampleOfGods is a few parents, one of them unknown. With SCIONBOT_LONG set it is all of them.
func sampleOfGods() []string {
	if os.Getenv("SCIONBOT_LONG") != "" {
		return append(GodNames(), "Perun", "")
	}
	return []string{"Thor", "Aphrodite", "Geb", "Perun"}
}

func TestQuickBuildIsLegalAtEveryTier(t *testing.T) {
	for i, god := range sampleOfGods() {
		role := Roles()[i%len(Roles())]
		for _, legend := range []int{1, 2, 5, 9} {
			checkComplete(t, quickBuilt(t, legend, god, role))
		}
		s := quickBuilt(t, 3, god, role)
		must(t, s.Approve(rules, false, nil))
		for _, legend := range []int{6, 10} {
			must(t, second(s.SetLegend(legend)))
			must(t, s.AwardXP(200, "A long road"))
			s.QuickBuild(rules)
			checkComplete(t, s)
		}
	}
}

func TestAPlayerWouldKnowTheirParentsChild(t *testing.T) {
	for _, c := range []struct {
		parent        string
		role, played  Role
		weapon, knack string
		epic          Attribute
	}{
		{"Thor", "", "fighter", "Hammer", "Holy Rampage", Strength},
		{"Artemis", "", "shooter", "Bow", "Trick Shooter", Perception},
		{"Aphrodite", "", "talker", "Pistol", "Come Hither", Appearance},
		{"Thoth", "", "thinker", "Revolver", "Know-It-All", Intelligence},
		{"Loki", "", "sneak", "Dagger", "Gods' Honest", Manipulation},
		{"Odin", "", "mystic", "Spear", "Subliminal Warning", Perception},
		{"Thor", "shooter", "shooter", "Javelin", "Hurl to the Horizon", Dexterity},
		{"Vidar", "fighter", "fighter", "Brass knuckles", "Self-Healing", Stamina},
	} {
		s := quickBuilt(t, 3, c.parent, c.role)
		same(t, fmt.Sprint(s.PlayedRole(), s.Weapons[0].Name, s.Epics[c.epic]), fmt.Sprint(c.played, c.weapon, 2))
		must(t, second(s.Power(c.knack)))
	}
}

func TestQuickBuildBuysARelicWhenTheFreeDotsAreGone(t *testing.T) {
	s := NewSheet(3)
	must(t, s.Descend("Thor", "", ""))
	must(t, s.PutBirthright(Birthright{Name: "Goats", Kind: Creature, Dots: 5}, rules))
	s.QuickBuild(rules)
	checkComplete(t, s)
	same(t, s.Text(SectionBirthrights), "Goats 5 (creature)\nGift of Thor 2 (relic: Guardian, Sky)")
}

func TestWhatAnApprovedSheetMayBuyAndKeep(t *testing.T) {
	s := draft(t, 3, "epic str 2, Arete 1")
	must(t, s.Descend("Thor", "", ""))
	must(t, s.Rewrite(SectionPowers, "Hurl to the Moon", rules))
	must(t, s.Rewrite(SectionBirthrights, "Ring 1 (relic: Sky, Sun, War)", rules))
	same(t, len(s.Audit(rules).Problems), 3)
	must(t, s.Approve(rules, true, nil))
	same(t, s.Audit(rules).Problems, []string{})

	refused(t, second(s.Buy("Arete", false, rules)), "Dodekatheon")
	must(t, second(s.Buy("Jotunblut", false, rules)))
	must(t, second(s.Buy("Ring", true, rules)))
	wider := Birthright{Name: "Ring", Dots: 3, Purviews: []Purview{"Fire", "Sky", "Sun", "War"}}
	refused(t, second(s.BuyBirthright(wider, true, rules)), "one Purview for each")
	_, _, err := s.AddPower(PowerSpec{Name: "Divine Wrath"}, rules)
	refused(t, err, "builds on Crushing Grip")

	orphan := NewSheet(3)
	must(t, second(orphan.Set("Arete 1")))
	must(t, orphan.Approve(rules, false, nil))
	refused(t, second(orphan.Buy("Jotunblut", false, rules)), "Aesir")
}

func TestEverySpellingNamesItsOwnGod(t *testing.T) {
	for _, g := range gods {
		for _, spelling := range append([]string{g.name}, g.spellings...) {
			same(t, godNamed(spelling).name, g.name)
		}
		if _, stocked := StockWeapon(g.weapon); g.weapon != "" && !stocked {
			t.Errorf("%s has no stock weapon", g.name)
		}
	}
	native := map[string]string{"Óðinn": "Odin", "Þórr": "Thor", "Susanoo": "Susano-o", "ΖΕΥΣ": "Zeus"}
	for typed, want := range native {
		same(t, godNamed(typed).name, want)
	}
}
