package combat

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"scionbot/engine/character"
)

func TestTheAttackSteps(t *testing.T) {
	type numbers struct {
		DV, Threshold, Raw, Levels int
		Hit                        bool
		Type                       character.DamageType
		Inflicts                   []Condition
	}
	const lethal, bashing = character.Lethal, character.Bashing
	five := []int{10, 10, 7, 2} // five successes
	sevens := func(n int) []int { return slices.Concat(five, slices.Repeat([]int{7}, n)) }
	for name, c := range map[string]struct {
		target   func(*StatBlock)
		maneuver Maneuver
		faces    []int
		want     numbers
	}{
		"equalling DV misses": {func(b *StatBlock) { b.DV = 5 }, "", five, numbers{DV: 5, Type: lethal}},
		"raw is weapon, threshold and 1": {
			func(b *StatBlock) { b.DV, b.Soaks.L = 3, 1 }, "", sevens(5), numbers{3, 2, 5, 4, true, lethal, nil}},
		"a 10 counts twice on damage": {
			func(b *StatBlock) { b.DV = 4 }, "", append(five, 10, 10, 1, 1), numbers{4, 1, 4, 4, true, lethal, nil}},
		"hardness that reaches raw stops it": {
			func(b *StatBlock) { b.DV, b.Hard.L = 4, 4 }, "", five, numbers{4, 1, 4, 0, true, lethal, nil}},
		"lower hardness does nothing": {
			func(b *StatBlock) { b.DV, b.Hard.L = 4, 3 }, "", sevens(4), numbers{4, 1, 4, 4, true, lethal, nil}},
		"an object takes every die unrolled": {
			func(b *StatBlock) { b.Object, b.Soaks.L = true, 6 }, "", five, numbers{0, 5, 8, 2, true, lethal, nil}},
		"the invulnerable take nothing": {
			func(b *StatBlock) { b.Invulnerable = true }, "unstoppable", five, numbers{0, 5, 0, 0, true, lethal, nil}},
		"fierce is harder, and hurts more": {
			func(b *StatBlock) { b.DV = 2 }, "fierce", sevens(6), numbers{4, 1, 6, 6, true, lethal, nil}},
		"flat meets bashing soak": {
			func(b *StatBlock) { b.DV, b.Soaks = 2, character.ByType{B: 1, L: 9} },
			"flat", sevens(3), numbers{3, 2, 3, 2, true, bashing, nil}},
		"a pulled blow deals 1": {
			func(b *StatBlock) { b.DV = 3 }, "pull", sevens(4), numbers{4, 1, 4, 1, true, lethal, nil}},
		"a sweep rolls no damage": {nil, "sweep", five, numbers{0, 5, 0, 0, true, lethal, []Condition{Prone}}},
		"Strength must beat a disarm": {
			func(b *StatBlock) { b.DV, b.Strength.Auto = 2, 4 },
			"disarm", sevens(4), numbers{4, 1, 4, 0, true, lethal, []Condition{Disarmed}}},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFight(t)
			o := f.post(f.block("Jotun", nil), attackOn(f.block("Troll", c.target), c.maneuver), c.faces...).Outcomes[0]
			got := numbers{o.DV.Total(), o.Threshold, o.Raw.Total(), o.Levels, o.Hit, o.Type, o.Inflicts}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestALateDefenceGivesTheDifferenceBack(t *testing.T) {
	f := newFight(t)
	kara := f.scion("Kara", "dex 1, athletics 4") // Dodge 4, lethal soak 1
	action := f.post(f.block("Jotun", nil), attackOn(kara, ""), 10, 10, 7, 2, 7, 7, 7, 7).Action
	f.Apply(action)
	if kara.Wounds.L != 3 {
		t.Fatalf("the hit dealt %v", kara.Wounds)
	}
	result, err := f.React(action, 0, OnDV, Spend{})
	f.must(err)
	if result.Outcomes[0].Hit || kara.Wounds.Total() != 0 || kara.Sheet.Points.Legend != 8 {
		t.Errorf("after the reroll she has %v and %d Legend", kara.Wounds, kara.Sheet.Points.Legend)
	}
}

func TestAWithdrawnAttackKeepsItsFaces(t *testing.T) {
	f := newFight(t)
	jotun, troll := f.block("Jotun", nil), f.block("Troll", func(b *StatBlock) { b.DV = 9 })
	f.Withdraw(f.post(jotun, attackOn(troll, ""), 9, 8, 3, 1).Action)
	if again := f.post(jotun, attackOn(troll, "fierce")).Outcomes[0].Attack; !slices.Equal(
		again.Faces,
		[]int{9, 8, 3, 1},
	) {
		t.Errorf("the repost shows %v", again.Faces)
	}
}
