package engine

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"scionbot/engine/dice"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

// Limits on what users write, in characters.
const (
	MaxNote = 300
	MaxPose = 1500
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

func (c *Campaign) boost(a *combat.Actor, b Boost) (combat.Boost, error) {
	bonus, err := c.bonus(a, b.Bonus)
	return combat.Boost{Bonus: bonus, Specialty: b.Specialty, Virtue: b.Virtue, Willpower: b.Willpower, Deed: b.Deed}, err
}

func (c *Campaign) bonus(a *combat.Actor, typed string) (combat.Pool, error) {
	if typed == "" {
		return combat.Pool{}, nil
	}
	check, err := c.check(a, typed, labelled("bonus"))
	return check.Base, err
}

// reading is how a typed pool is to be taken.
type reading struct {
	// label names its plain numbers in the working.
	label string
	// attack keeps Epic successes even with no dots in the Ability.
	attack bool
}

func labelled(label string) reading { return reading{label: label} }

// parse reads a pool, with the caller's macros written out.
func (c *Campaign) parse(typed string) (dice.Pool, error) {
	pool, err := dice.Parse(typed)
	if err != nil || len(pool.Phrases) == 0 {
		return pool, err
	}
	phrases, macros := pool.Phrases, c.player().Macros
	pool.Phrases = nil
	for _, phrase := range phrases {
		i, ok := names.Find(phrase, c.macroNames())
		if !ok {
			pool.Phrases = append(pool.Phrases, phrase)
			continue
		}
		saved, err := dice.Parse(macros[i].Pool)
		pool.Comment = cmp.Or(pool.Comment, saved.Comment)
		saved.Comment = pool.Comment
		if err != nil || saved.Plain != nil && len(phrases) == 1 && pool.Dice == 0 && pool.Auto == 0 {
			return saved, err
		}
		if saved.Plain != nil {
			return pool, refusal.New("The macro %s is ordinary dice, so it must stand alone.", macros[i].Name)
		}
		pool.Dice, pool.Auto, pool.Phrases = pool.Dice+saved.Dice, pool.Auto+saved.Auto, append(pool.Phrases, saved.Phrases...)
	}
	return pool, nil
}

// check reads a typed pool of Scion dice for an actor, who may be nil.
func (c *Campaign) check(a *combat.Actor, typed string, as reading) (combat.Check, error) {
	pool, err := c.parse(typed)
	if err != nil {
		return combat.Check{}, err
	}
	return c.checkOf(a, pool, as)
}

func (c *Campaign) checkOf(a *combat.Actor, pool dice.Pool, as reading) (combat.Check, error) {
	switch {
	case pool.Plain != nil:
		return combat.Check{}, refusal.New("Ordinary dice such as %s work only with /roll. Here, type a number of d10s, such as 7 or 7+2s.", pool.Plain)
	case len(pool.Phrases) == 0:
		return combat.Check{Base: combat.Numbers(as.label, pool.Dice, pool.Auto), Bare: true}, nil
	case a == nil || a.Sheet == nil:
		return combat.Check{}, refusal.New("%s is not a number or one of your macros, and traits need a sheet. Type the dice, such as 7+2s, or make a sheet with /character create.",
			names.Quote(pool.Phrases[0]))
	}
	traits, err := a.Sheet.Pool(pool.Phrases)
	if as.attack {
		traits.Auto = traits.Epic
	}
	base := combat.Pool{Dice: traits.Dice, Auto: traits.Auto}.Join(combat.Numbers("bonus", pool.Dice, pool.Auto))
	return combat.Check{Base: base, Abilities: traits.Abilities}, err
}

// rating reads one of a stat block's pools.
func (c *Campaign) rating(what, typed string) (combat.Rating, error) {
	pool, err := c.parse(typed)
	if err == nil && (pool.Plain != nil || len(pool.Phrases) > 0 || pool.Dice < 0 || pool.Auto < 0 || pool.Dice > dice.MaxDice || pool.Auto > dice.MaxAuto) {
		err = refusal.New("%s is a number of dice, with any automatic successes: 8, or 8+2s.", what)
	}
	return combat.Rating{Dice: pool.Dice, Auto: pool.Auto}, err
}

// prose checks free text against its limit.
func prose(what, typed string, limit int) (string, error) {
	text := strings.TrimSpace(strings.ReplaceAll(typed, "\r\n", "\n"))
	if n := utf8.RuneCountInString(text); n > limit {
		return "", refusal.New("That %s has %d characters, and the limit is %d.", what, n, limit)
	}
	return text, nil
}
