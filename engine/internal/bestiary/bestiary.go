// Package bestiary holds the ready-made enemies.
package bestiary

import (
	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/lists"
)

// Entry is one ready-made enemy.
type Entry struct {
	name  string
	Block combat.StatBlock
}

// All is ready-made enemies of our own invention, pitched against new Heroes, weakest first.
var All = []Entry{
	{"Ash Hound", combat.StatBlock{
		DV: 3, Soaks: character.ByType{B: 2, L: 1}, Health: 4, Speed: 4, Dexterity: 3, MDV: 2,
		Attack: combat.Rating{Dice: 9, Auto: 1}, Damage: character.Damage{Dice: 4, Type: character.Lethal},
		Join: combat.Rating{Dice: 6}, Strength: combat.Rating{Dice: 3},
	}},
	{"Hired Gun", combat.StatBlock{
		DV: 3, Soaks: character.ByType{B: 4, L: 2, A: 2}, Armor: character.ByType{B: 2, L: 2, A: 2}, Health: 7, Speed: 5, Dexterity: 3, MDV: 3, Ranged: true,
		Attack: combat.Rating{Dice: 10}, Damage: character.Damage{Dice: 5, Type: character.Lethal},
		Join: combat.Rating{Dice: 5}, Strength: combat.Rating{Dice: 3},
	}},
	{"Drowned Bailiff", combat.StatBlock{
		DV: 4, ParryDV: new(5), Soaks: character.ByType{B: 5, L: 3, A: 1}, Health: 8, Speed: 5, Dexterity: 3, MDV: 5,
		Attack: combat.Rating{Dice: 11, Auto: 2}, Damage: character.Damage{Dice: 7, Type: character.Lethal},
		Join: combat.Rating{Dice: 5}, Strength: combat.Rating{Dice: 5, Auto: 1},
	}},
	{"Slag Titanspawn", combat.StatBlock{
		DV: 4, Soaks: character.ByType{B: 7, L: 5, A: 3}, Armor: character.ByType{B: 2, L: 2, A: 2}, Hard: character.ByType{B: 4, L: 4}, Health: 16, Speed: 6, Dexterity: 2, MDV: 6,
		Attack: combat.Rating{Dice: 13, Auto: 2}, Damage: character.Damage{Dice: 11, Auto: 2, Type: character.Bashing},
		Join: combat.Rating{Dice: 4}, Strength: combat.Rating{Dice: 8, Auto: 2},
	}},
}

// Names lists them all.
func Names() []string { return lists.Map(All, func(b Entry) string { return b.name }) }
