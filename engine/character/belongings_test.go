package character

import (
	"cmp"
	"fmt"
	"testing"
)

var sections = []Section{
	SectionAttributes,
	SectionAbilities,
	SectionEpics,
	SectionVirtues,
	SectionBirthrights,
	SectionPowers,
	SectionWeapons,
	SectionArmor,
}

func equipped(t failer) *Sheet {
	s := draft(t, 3, kara, "Sky 1, purview Dreams 1, virtue Honor 4")
	const relics = "Storm Ring ●● (relic: Sky, purview Dreams), " +
		"Lotus Beads (Relic 2; mimics Samsara 1)\nRaven (guide) 1"
	must(t, s.Rewrite(SectionBirthrights, relics, rules))
	must(t, s.Rewrite(SectionPowers, "sky’s grace, untouchable, Solipsistic Well-Being (0W), Holy Fortitude\n"+
		"Karma (Samsara 1, 1L, relic Lotus), Lull (Dreams, 1 legend 1 willpower)", rules))
	const arms = "knife, Pistol\nAxe: melee, +1, 5l, Defense +1, Speed: 5\nStorm Ring: Thrown, acc -1, 2A+1s, ranged"
	must(t, s.Rewrite(SectionWeapons, arms, rules))
	must(t, s.Rewrite(SectionArmor, "Mail: soak 2B/3L, hardness 1", rules))
	return s
}

func TestSectionText(t *testing.T) {
	s := equipped(t)
	for sec, want := range map[Section]string{
		SectionEpics: "Epic Strength 2, Epic Dexterity 2, Epic Stamina 1, purview Dreams 1, Sky 1",
		SectionBirthrights: "Storm Ring 2 (relic: purview Dreams, Sky)\n" +
			"Lotus Beads 2 (relic: mimics Samsara 1)\nRaven 1 (guide)",
		SectionPowers: "Sky's Grace\nUntouchable Opponent\n" +
			"Solipsistic Well-Being (Epic Stamina, 1L, 0W)\nHoly Fortitude\n" +
			"Karma (Samsara 1, 1L, relic Lotus Beads)\nLull (purview Dreams 1, 1L, 1W)",
		SectionWeapons: "Knife\nPistol\nAxe: Melee, +1, 5L, Defense +1, Speed 5\n" +
			"Storm Ring: Thrown, -1, 2A+1s, Defense +0, Speed 5, ranged",
		SectionArmor: "Mail: 2B/3L/3A, hardness 1B/1L/1A",
	} {
		same(t, s.Text(sec), want)
	}
}

func TestTextRebuildsTheSheet(t *testing.T) {
	s, rebuilt := equipped(t), draft(t, 3)
	for _, sec := range sections {
		must(t, rebuilt.Rewrite(sec, s.Text(sec), rules))
	}
	same(t, rebuilt, s)
	for _, sec := range sections {
		must(t, rebuilt.Rewrite(sec, "", rules))
	}
	same(t, rebuilt, draft(t, 3))
}

func TestRewriteKeepsWhatTheTextLeavesOut(t *testing.T) {
	s := equipped(t)
	must(t, s.PutBirthright(Birthright{Name: "Lent, for now", Dots: 3, Transient: true}, rules))
	_, _, err := s.AddPower(PowerSpec{Name: "Holy Fortitude", Modifier: Modifier{Stat: StatSoak, Amount: 1}}, rules)
	must(t, err)
	must(t, s.Approve(rules, false, nil))
	before := stored(t, s)
	for _, sec := range sections {
		must(t, s.Rewrite(sec, s.Text(sec)+"\r\n,", rules))
	}
	same(t, s, before)
}

func TestRewriteRefuses(t *testing.T) {
	for _, c := range []struct {
		sec        Section
		text, want string
	}{
		{SectionAttributes, "melee 3", "does not belong"},
		{SectionBirthrights, "Ring (relic)", "Storm Ring 2"},
		{SectionBirthrights, "Ring 1 (relic: Skyy)", "did you mean Sky?"},
		{SectionBirthrights, "Raven 1 (guide: Sky)", "Only a relic"},
		{SectionBirthrights, "Ring 1 (mimics Sky 1)", "another pantheon's own"},
		{SectionBirthrights, "Ring 1 (mimics Jotunblut 1)", "another pantheon's own"},
		{SectionBirthrights, "Ring 1 (mimics Arete 3)", "mimic_limit of 2"},
		{SectionBirthrights, "Ring 1 (mimics Arete)", "Give the dots"},
		{SectionPowers, "Charmre", "did you mean Charmer?"},
		{SectionPowers, "Laser Eyes", "give its source"},
		{SectionPowers, "Charmer (relic Raven)", "innate"},
		{SectionWeapons, "Flail", "stock weapon"},
		{SectionWeapons, "Flail: 3L, heavy", "'heavy'"},
		{SectionWeapons, "Flail: 3L, speed 0", "Speed runs"},
		{SectionWeapons, "light: 3L", "unarmed"},
		{SectionArmor, "Mail", "2B/3L"},
	} {
		refused(t, equipped(t).Rewrite(c.sec, c.text, rules), c.want)
	}
}

func FuzzRewrite(f *testing.F) {
	start := equipped(f)
	for i, sec := range sections {
		f.Add(uint8(i), start.Text(sec))
	}
	f.Fuzz(func(t *testing.T, i uint8, text string) {
		s, sec := stored(t, start), sections[int(i)%len(sections)]
		if s.Rewrite(sec, text, rules) != nil {
			return
		}
		must(t, s.Validate())
		before := stored(t, s)
		must(t, s.Rewrite(sec, s.Text(sec)+"\n,", rules))
		same(t, s, before)
	})
}

func TestArms(t *testing.T) {
	s := equipped(t)
	must(t, s.PutWeapon(Weapon{Name: "KNIFE", Ability: Brawl, Damage: Damage{1, 0, Lethal}, Speed: 3}))
	arms := each(s.Arms(), func(w Weapon) string { return fmt.Sprint(w.Name, " ", w.Parries(), w.Unarmed()) })
	same(t, arms, []string{
		"KNIFE true false", "Pistol false false", "Axe true false", "Storm Ring false false",
		"Light true true", "Heavy true true",
	})
	tags, err := ParseTags("Legend damage, auto firearm")
	must(t, err)
	same(t, tags, []Tag{Firearm, Autofire, LegendDamage})
}

func TestGearIsLimited(t *testing.T) {
	s := NewSheet(3)
	for i := range maxGear {
		must(t, s.PutArmor(Armor{Name: fmt.Sprint("Coat ", i)}))
	}
	must(t, s.PutArmor(Armor{Name: "Coat 1"}))
	refused(t, s.PutWeapon(NewWeapon("Axe", false)), "at most 30")
}

func TestRelicsAndWaivers(t *testing.T) {
	s := equipped(t)
	power := func(typed string) Power {
		p, err := s.Power(typed)
		must(t, err)
		return p
	}
	must(t, cmp.Or(s.Usable(power("sky")), s.Usable(power("karma"))))
	must(t, cmp.Or(s.Waivable(power("sky")), s.Waivable(power("solip"))))
	refused(t, s.Waivable(power("untouchable")), "not Associated")
	refused(t, s.Waivable(power("karma")), "belongs to Lotus Beads")
	refused(t, s.Waivable(power("holy")), "save nothing")
	same(t, power("untouchable").Modifier, Modifier{})

	_, _, err := s.RemoveGear("Storm Ring")
	refused(t, err, "Storm Ring (weapon) or Storm Ring (Birthright)")
	_, _, err = s.RemoveGear("Storm Ring (b")
	must(t, err)
	refused(t, s.Usable(power("sky")), "relic that opens Sky")

	name, lost, err := s.RemoveGear("lotus")
	must(t, err)
	same(t, []string{name, lost[0].Name}, []string{"Lotus Beads", "Karma"})
	refused(t, second(s.Power("Karma")), "No power")
}

func TestPowersOnAnApprovedSheet(t *testing.T) {
	s := approved(t, 3, "epic cha 1, Sky 1")
	must(t, s.Add(SectionBirthrights, "Beads 1 (mimics Heku 1)", rules))
	add := func(spec PowerSpec, wantXP int) {
		t.Helper()
		_, xp, err := s.AddPower(spec, rules)
		must(t, err)
		same(t, xp, wantXP)
	}
	same(t, s.Audit(rules).Picks, Sum{{"Epic Charisma", 1}, {"Sky", 1}})
	add(PowerSpec{Name: "Charmer"}, 0)
	add(PowerSpec{Name: "Charmer", Legend: new(2)}, 0)
	add(PowerSpec{Name: "Never Say Die"}, 6)
	must(t, second(s.RemovePower("Charmer")))
	add(PowerSpec{Name: "Inspirational Figure"}, 6)
	add(PowerSpec{Name: "Ren Harvest", Relic: "Beads"}, 0)
	must(t, second(s.Buy("epic cha", false, rules)))
	add(PowerSpec{Name: "Charmer"}, 0)
	same(t, s.Audit(rules).XP, 33)

	for item, want := range map[string]string{
		"Wind's Freedom": "needs Sky 2", "Math Genius": "needs Epic Intelligence 1",
		"Sekem Blaze":               "name Beads as its relic",
		"Sekem Blaze (relic Beads)": "mimic Heku 2", "Whisper (Heku 1, relic Beads)": "one Heku boon for each dot",
	} {
		refused(t, stored(t, s).Add(SectionPowers, item, rules), want)
		asDraft := stored(t, s)
		asDraft.Account = Account{}
		must(t, asDraft.Add(SectionPowers, item, rules))
		refused(t, asDraft.Approve(rules, false, nil), want)
	}
}
