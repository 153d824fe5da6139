package character

import (
	"fmt"
	"testing"
)

func TestDefences(t *testing.T) {
	s := draft(t, 3, kara)
	axe := Weapon{Name: "Axe", Ability: Melee, Defense: 1}
	same(t, s.Dodge(true), Sum{{"Dodge", 5}, {"Epic Dexterity", 2}})
	same(t, s.Dodge(false), Sum{{"Dodge", 5}})
	same(t, s.Parry(axe, true), Sum{{"Parry with Axe", 5}, {"Epic Dexterity", 2}})
	same(t, []int{s.Move(0).Total(), s.Move(2).Total(), NewSheet(3).Move(4).Total()}, []int{6, 4, 1})
	same(t, []int{s.Dash(0, true).Total(), s.Dash(2, false).Total()}, []int{14, 8})
}

func TestSoak(t *testing.T) {
	soak := func(s *Sheet) (all []int) {
		for _, kind := range damageTypes {
			natural, armor := s.Soak(kind)
			all = append(all, natural.Total(), armor)
		}
		return all
	}
	same(t, soak(draft(t, 1, "sta 3")), []int{3, 0, 0, 0, 0, 0})
	s := draft(t, 4, "sta 3, epic sta 3")
	same(t, soak(s), []int{7, 0, 6, 0, 3, 0})
	must(t, s.Rewrite(SectionArmor, "Mail: 1B/3L, hardness 2L\nCoat: 2B/1L, hardness 1", rules))
	same(t, soak(s), []int{7, 2, 6, 3, 3, 3})
	same(t, s.Hardness(), ByType{1, 2, 1})
}

func TestMDVAtEachTier(t *testing.T) {
	for legend, want := range map[int]int{3: 6 + 2, 5: 7 + 4, 9: 9 + 7} {
		s := draft(t, legend, "integrity 3, Courage 4, Loyalty 3")
		same(t, s.MDV([]Virtue{"Loyalty", "Courage"}).Total(), want)
	}
}

func TestTracks(t *testing.T) {
	for epic, want := range []Track{
		{0, 1, 1, 2, 2, 4, 4}, {0, 0, 0, 2, 2, 4, 4}, {0, 0, 0, 0, 0, 4, 4}, make(Track, 7), make(Track, 14),
	} {
		same(t, draft(t, 3, fmt.Sprint("epic sta ", epic)).Track(), want)
	}
	same(t, BlockTrack(3), Track{2, 4, 4})
	same(t, BlockTrack(9), Track{0, 0, 0, 1, 1, 2, 2, 4, 4})
}

func TestHurt(t *testing.T) {
	for _, c := range []struct {
		before  ByType
		kind    DamageType
		levels  int
		after   ByType
		penalty int
		state   State
	}{
		{ByType{}, Lethal, 0, ByType{}, 0, Standing},
		{ByType{B: 3}, Lethal, 1, ByType{3, 1, 0}, 2, Standing},
		{ByType{3, 1, 0}, Bashing, 5, ByType{4, 3, 0}, 4, Unconscious},
		{ByType{1, 6, 0}, Lethal, 1, ByType{L: 7}, 4, Dying},
		{ByType{}, Bashing, 999, ByType{L: 7}, 4, Dying},
		{ByType{L: 7}, Aggravated, 2, ByType{0, 5, 2}, 4, Dying},
		{ByType{B: 9}, Lethal, 0, ByType{5, 2, 0}, 4, Unconscious},
	} {
		track := BlockTrack(7)
		after := track.Hurt(c.before, c.kind, c.levels)
		same(t, []any{after, track.Penalty(after), track.State(after)}, []any{c.after, c.penalty, c.state})
	}
	same(t, ByType{1, 2, 3}.Heal(Lethal, 5), ByType{1, 0, 3})
}

func TestParseDamage(t *testing.T) {
	for typed, want := range map[string]string{
		"6L": "6L", "3b": "3B", "6 Lethal": "6L", "6l + 2s": "6L+2s", "+5L": "5L", "4 agg": "4A",
	} {
		got, err := ParseDamage(typed)
		must(t, err)
		same(t, got.String(), want)
	}
	for typed, want := range map[string]string{
		"6": "needs a type", "6x": "needs a type", "-1L": "Cannot read", "201L": "200",
		"1L+1000s": "999", "99999999999999999999L": "200",
	} {
		refused(t, second(ParseDamage(typed)), want)
	}
}

func TestParseByType(t *testing.T) {
	for typed, want := range map[string]ByType{
		"3": {3, 3, 3}, "1a/5B/3L": {5, 3, 1}, "2 lethal, 4 bashing": {4, 2, 0}, "0L": {},
	} {
		got, err := ParseByType("soak", typed)
		must(t, err)
		same(t, got, want)
	}
	for typed, want := range map[string]string{
		"": "Cannot read", "5/3/1": "5B/3L/1A", "1L/2L": "twice", "1000": "999", "2x": "Cannot read",
	} {
		refused(t, second(ParseByType("soak", typed)), want)
	}
}

func TestPool(t *testing.T) {
	s := draft(t, 3, kara, "animal ken 2, academics 1, integrity 3, Courage 4, Sky 1, Chaos 2")
	for phrase, want := range map[string][2]int{
		"dex melee": {8, 2}, "Dexterity": {4, 2}, "dex stealth": {4, 0}, "cha Animal Ken": {3, 0},
		"wil integ legend": {11, 0},
		"int science":      {2, 0}, "courage sky": {5, 0}, "str dex": {8, 4}, "dex dex": {8, 2},
	} {
		pool, err := s.Pool([]string{phrase})
		must(t, err)
		same(t, [2]int{pool.Dice.Total(), pool.Auto.Total()}, want)
	}
	for phrase, want := range map[string]string{
		"dex meele": "No trait 'meele'; did you mean Melee?", "inte": "Intelligence or Integrity",
		"epic dex": "added for you",
	} {
		refused(t, second(s.Pool([]string{phrase})), want)
	}
}

func TestSpecialty(t *testing.T) {
	s := draft(t, 3, kara)
	sum, err := s.Specialty("axe, GIANTS", []Ability{Melee})
	must(t, err)
	same(t, sum, Sum{{"Axes", 1}, {"Giants", 1}})
	refused(t, second(s.Specialty("Axes, axes", []Ability{Melee})), "once")
	refused(t, second(s.Specialty("Axes", []Ability{Brawl})), "specialty of Melee")
}

func TestPoints(t *testing.T) {
	s := draft(t, 3, "Duty 1")
	refused(t, s.Pay(Cost{2, 6}), "6 Willpower, with 5 in hand")
	must(t, s.Pay(Cost{2, 3}))
	s.Gain(Cost{5, 1})
	same(t, s.Points, Points{Legend: 9, Willpower: 3})

	duty, err := s.Virtue("du")
	must(t, err)
	must(t, s.Channel(duty, s.Virtues[duty]))
	refused(t, s.Channel(duty, s.Virtues[duty]), "no channels left")
	s.Refresh(false)
	same(t, s.Points, Points{Legend: 9, Willpower: 3})
}
