package enemies

import (
	"cmp"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// WeaponOrder gives an enemy a further attack. What is empty or nil stays, or is that of its usual attack.
type WeaponOrder struct {
	Enemy, Name, Attack, Damage, Tags string
	Speed                             *int
}

// PutWeapon adds a named attack to an enemy or a group, or changes the one of that name. For the GM.
func PutWeapon(c *engine.Campaign, o WeaponOrder) (told result.Told[[]result.Sheet], err error) {
	group, err := findEnemies(c, o.Enemy)
	if err != nil {
		return told, err
	}
	name, err := names.Clean("weapon", o.Name)
	if err != nil {
		return told, err
	}
	for _, a := range group {
		if a.Block == nil {
			return told, refusal.New("%s has a full sheet. Arm it with /gear weapon as:%[1]s.", a.Name)
		}
		if err := putWeapon(c, a.Block, name, o); err != nil {
			return told, err
		}
	}
	return tellEnemies(c, group), nil
}

func putWeapon(c *engine.Campaign, b *combat.StatBlock, name string, o WeaponOrder) error {
	i, held := names.Find(name, b.WeaponNames())
	if !held && len(b.Weapons) >= combat.MaxBlockWeapons {
		return refusal.New("A stat block has at most %d named attacks.", combat.MaxBlockWeapons)
	}
	if !held {
		i = len(b.Weapons)
		usual := combat.BlockWeapon{Name: name, Attack: b.Attack, Damage: b.Damage, Speed: b.Speed}
		b.Weapons = append(b.Weapons, usual)
	}
	w := &b.Weapons[i]
	override(&w.Speed, o.Speed)
	return cmp.Or(
		input.Given(&w.Attack, o.Attack, rating(c, "attack:")),
		input.Given(&w.Damage, o.Damage, character.ParseDamage),
		input.Given(&w.Tags, o.Tags, character.ParseTags),
	)
}
