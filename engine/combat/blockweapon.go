package combat

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/dice"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// MaxBlockWeapons is the most named attacks on a stat block.
const MaxBlockWeapons = 12

// BlockWeapon is one of a stat block's named attacks. Its numbers are final.
type BlockWeapon struct {
	Name   string           `json:"name"`
	Attack Rating           `json:"attack,omitzero"`
	Damage character.Damage `json:"damage"`
	Speed  int              `json:"speed"`
	Tags   []character.Tag  `json:"tags,omitempty"`
}

// InBounds is called by records.Bounded.
func (w BlockWeapon) InBounds() error {
	_, err := names.Clean("weapon", w.Name)
	return need(
		err == nil && within(0, dice.MaxDice, w.Attack.Dice) && within(0, MaxNumber, w.Attack.Auto, w.Speed) &&
			validDamage(w.Damage),
		"an attack has a number out of range",
	)
}

// WeaponNames lists the block's named attacks.
func (b *StatBlock) WeaponNames() []string {
	return lists.Map(b.Weapons, func(w BlockWeapon) string { return w.Name })
}

func (b *StatBlock) namedArm(typed string) (Arm, error) {
	if len(b.Weapons) == 0 {
		return Arm{}, refusal.New(
			"That enemy has one attack. Leave out weapon:, or give it another with /enemy weapon.",
		)
	}
	i, err := names.Pick("weapon", typed, b.WeaponNames())
	if err != nil {
		return Arm{}, err
	}
	w := b.Weapons[i]
	has := func(tag character.Tag) bool { return slices.Contains(w.Tags, tag) }
	return Arm{
		Name:     w.Name,
		Attack:   w.Attack.pool("attack"),
		Damage:   Numbers("damage", w.Damage.Dice, w.Damage.Auto),
		Type:     w.Damage.Type,
		Speed:    w.Speed,
		Close:    !has(character.Ranged) && !has(character.Firearm),
		Piercing: has(character.Piercing),
		Autofire: has(character.Autofire),
		Firearm:  has(character.Firearm),
	}, nil
}

// BlockOf is a sheet as a stat block: its numbers as they stand, with its first weapon.
func BlockOf(s *character.Sheet) StatBlock {
	a, profile := &Actor{Sheet: s}, scion{s}
	rating := func(p Pool) Rating { return Rating{p.Dice.Total(), p.Auto.Total()} }
	soak := func(t character.DamageType) int { return a.Soak(t, false).Total() }
	arm, _ := profile.Arm("")
	b := StatBlock{
		DV: s.Dodge(true).Total(),
		Soaks: character.ByType{
			B: soak(character.Bashing),
			L: soak(character.Lethal),
			A: soak(character.Aggravated),
		},
		Health:    len(s.Track()),
		Penalties: s.Track(),
		MDV:       new(s.MDV(nil).Total()),
		Legend:    s.Legend,
		Attack:    rating(arm.Attack),
		Damage:    character.Damage{Dice: arm.Damage.Dice.Total(), Auto: arm.Damage.Auto.Total(), Type: arm.Type},
		Speed:     arm.Speed,
		Join:      rating(profile.JoinBattle()),
		Strength:  rating(profile.Resist(KeepWeapon)),
	}
	b.EpicWits, b.Dexterity = profile.Reflexes()
	return b
}
