// Package input turns what users type into values: pools, boosts, targets and prose.
package input

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/dice"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// Boost is what a player adds to a roll as they make it.
type Boost struct {
	// Bonus is a pool, such as 2, -1 or 1s.
	Bonus     string
	Specialty string
	Virtue    string
	Willpower bool
	Deed      bool
}

// ReadBoost reads what a player adds to a roll.
func ReadBoost(c *engine.Campaign, a *combat.Actor, b Boost) (combat.Boost, error) {
	bonus, err := ReadBonus(c, a, b.Bonus)
	return combat.Boost{
		Bonus:     bonus,
		Specialty: b.Specialty,
		Virtue:    b.Virtue,
		Willpower: b.Willpower,
		Deed:      b.Deed,
	}, err
}

// ReadBonus reads extra dice and successes.
func ReadBonus(c *engine.Campaign, a *combat.Actor, typed string) (combat.Pool, error) {
	if typed == "" {
		return combat.Pool{}, nil
	}
	check, err := ReadRoll(c, a, typed, Labelled(combat.BonusLabel))
	return check.Base, err
}

// PoolUse is how a typed pool is to be taken.
type PoolUse struct {
	// label names its plain numbers in the working.
	label string
	// attack keeps Epic successes even with no dots in the Ability.
	attack bool
}

// Labelled takes a pool as typed, with this word beside its plain numbers.
func Labelled(label string) PoolUse { return PoolUse{label: label} }

// AttackPool is the use of a pool typed in place of a weapon's.
var AttackPool = PoolUse{label: "typed", attack: true}

// Pool is a typed pool.
type Pool struct {
	dice.Pool
	// Comment is what followed a #, or a ! after a space.
	Comment string
}

// CutComment splits a pool from its comment.
// It leaves a ! that touches its dice, which is another game's rule, for the refusal to name.
func CutComment(typed string) (pool, comment string) {
	var last rune
	for i, r := range typed {
		hash := r == '#' || r == '＃'
		bang := r == '!' || r == '！'
		if hash || bang && unicode.IsSpace(last) {
			return typed[:i], strings.TrimSpace(typed[i+utf8.RuneLen(r):])
		}
		last = r
	}
	return typed, ""
}

// ParseCommented reads a pool and its comment.
func ParseCommented(typed string) (pool Pool, err error) {
	typed, pool.Comment = CutComment(typed)
	pool.Pool, err = dice.Parse(typed)
	return pool, err
}

// ParsePool reads a pool, with the caller's macros written out.
func ParsePool(c *engine.Campaign, typed string) (Pool, error) {
	pool, err := ParseCommented(typed)
	if err != nil || len(pool.Phrases) == 0 {
		return pool, err
	}
	phrases, macros := pool.Phrases, c.Player().Macros
	pool.Phrases = nil
	for _, phrase := range phrases {
		i, ok := names.Find(phrase, c.MacroNames())
		if !ok {
			pool.Phrases = append(pool.Phrases, phrase)
			continue
		}
		saved, err := ParseCommented(macros[i].Pool)
		pool.Comment = cmp.Or(pool.Comment, saved.Comment)
		saved.Comment = pool.Comment
		alone := len(phrases) == 1 && pool.Dice == 0 && pool.Auto == 0
		if err != nil || saved.Plain != nil && alone {
			return saved, err
		}
		if saved.Plain != nil {
			return pool, refusal.New("The macro %s is ordinary dice, so it must stand alone.", macros[i].Name)
		}
		pool.Dice += saved.Dice
		pool.Auto += saved.Auto
		pool.Phrases = append(pool.Phrases, saved.Phrases...)
	}
	return pool, nil
}

// ReadRoll reads a typed pool of Scion dice for an actor, who may be nil.
func ReadRoll(c *engine.Campaign, a *combat.Actor, typed string, as PoolUse) (combat.PoolRoll, error) {
	pool, err := ParsePool(c, typed)
	if err != nil {
		return combat.PoolRoll{}, err
	}
	return RollOf(a, pool.Pool, as)
}

// RollOf is ReadRoll for a pool that has been parsed.
func RollOf(a *combat.Actor, pool dice.Pool, as PoolUse) (combat.PoolRoll, error) {
	switch {
	case pool.Plain != nil:
		return combat.PoolRoll{}, refusal.New(
			"Ordinary dice such as %s work only with /roll. Here, type a number of d10s, such as 7 or 7+2s.",
			pool.Plain,
		)
	case len(pool.Phrases) == 0:
		return combat.PoolRoll{Base: combat.Numbers(as.label, pool.Dice, pool.Auto), Bare: true}, nil
	case a == nil || a.Sheet == nil:
		return combat.PoolRoll{}, refusal.New(
			"%s is not a number or one of your macros, and traits need a sheet. "+
				"Type the dice, such as 7+2s, or make a sheet with /character create.",
			names.Quote(pool.Phrases[0]),
		)
	}
	traits, err := a.Rated().Pool(pool.Phrases)
	if as.attack {
		traits.Auto = traits.Epic
	}
	bonus := combat.Numbers(combat.BonusLabel, pool.Dice, pool.Auto)
	base := combat.Pool{Dice: traits.Dice, Auto: traits.Auto}.Join(bonus)
	return combat.PoolRoll{Base: base, Abilities: traits.Abilities}, err
}

// ReadRating reads one of a stat block's pools.
func ReadRating(c *engine.Campaign, what, typed string) (combat.Rating, error) {
	pool, err := ParsePool(c, typed)
	rating := combat.Rating{Dice: pool.Dice, Auto: pool.Auto}
	if err != nil {
		return rating, err
	}
	onlyNumbers := pool.Plain == nil && len(pool.Phrases) == 0
	inRange := pool.Dice >= 0 && pool.Dice <= dice.MaxDice && pool.Auto >= 0 && pool.Auto <= dice.MaxAuto
	if !onlyNumbers || !inRange {
		return rating, refusal.New("%s is a number of dice, with any automatic successes: 8, or 8+2s.", what)
	}
	return rating, nil
}
