package power

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"scionbot/engine/names"
)

// Limits of a definition.
const (
	MaxBytes     = 4000
	MaxEffects   = 12
	maxModes     = 8
	maxText      = 300
	maxPhrase    = 150
	maxCost      = 144
	maxWillpower = 10
	maxLevel     = 11
	maxSpeed     = 20
)

// Vocabulary is the words that the rest of the game knows.
type Vocabulary struct {
	IsTrait, IsManeuver func(word string) bool
}

// Mistake is what is wrong with a definition, and the key and value at fault.
type Mistake struct{ Key, Value, Why string }

func (m *Mistake) Error() string { return m.Why }

func wrong[T ~string](key string, value T, format string, args ...string) *Mistake {
	why := format
	for _, arg := range args {
		why = strings.Replace(why, "%s", arg, 1)
	}
	return &Mistake{key, string(value), why}
}

// DamageTypes are the words for the kinds of damage.
var DamageTypes = []string{"bashing", "lethal", "aggravated"}

// checker holds a definition to the format.
type checker struct {
	*Definition
	Vocabulary
}

// Check returns the first thing that is wrong with a definition, or nil.
func (d *Definition) Check(v Vocabulary) *Mistake {
	c := checker{d, v}
	found := cmp.Or(c.sizes(), c.choices(), c.formulas(), c.pool("roll", d.Roll), c.pool("resist", d.Resist))
	for _, m := range d.Modes {
		found = cmp.Or(found, c.mode(m))
	}
	for _, e := range d.Effects {
		found = cmp.Or(found, c.effect(e))
	}
	return found
}

func (c checker) sizes() *Mistake {
	return cmp.Or(
		needs("source", c.Source != ""),
		plain("source", c.Source, names.MaxLength),
		plain("text", c.Text, maxText),
		plain("doubt", c.Doubt, maxPhrase),
		plain("cost_note", c.CostNote, maxPhrase),
		plain("duration", c.Duration, maxPhrase),
		plain("family", c.Family, names.MaxLength),
		plain("only", c.Only, maxPhrase),
		plain("while", c.While, maxPhrase),
		plain("choose", c.Choose, maxPhrase),
		between("level", c.Level, maxLevel),
		between("legend", c.Legend, maxCost),
		between("willpower", c.Willpower, maxWillpower),
		between("speed", c.Speed, maxSpeed),
		between("per_ability", c.PerAbility, maxLevel),
		atMost("effects", len(c.Effects), MaxEffects),
		atMost("modes", len(c.Modes), maxModes),
	)
}

func (c checker) choices() *Mistake {
	found := cmp.Or(
		oneOf("trigger", c.Trigger, Passive, WhenHit, WhenHarmed, WithAttack, JoinBattle, OnRoll, AfterDamage),
		oneOf("target", c.Target, Ally, Band, Others, Foe, Friend, Attacker),
		oneOf("once", c.Once, Battle, Scene, Game),
		oneOf("resisters", c.Resisters, Equal, Higher),
		oneOf("immune", c.Immune, Equal, Higher),
	)
	for _, item := range c.Choose.Items() {
		if !c.IsTrait(item) {
			found = cmp.Or(found, oneOf("choose", Choice(item), Choices...))
		}
	}
	switch {
	case found != nil:
		return found
	case c.Choose != "" && len(c.Modes) > 0:
		return wrong("choose", c.Choose, "a power has choose or modes, not both")
	case c.Trigger == WithAttack && c.Resist != "" && c.ResistNeeds == "":
		return wrong("resist", c.Resist, "with an attack, resist needs resist_needs")
	}
	return nil
}

// formulas refuses, besides unknown words, any that is only known once the formula itself has been worked out.
func (c checker) formulas() *Mistake {
	return cmp.Or(
		c.formula("most_amount", c.MostAmount, Amount, Rolled, Raw, Levels),
		c.formula("times", c.Times, Rolled, Raw, Levels),
		c.formula("extra", c.Extra, Rolled, Raw, Levels),
		c.formula("extra_willpower", c.ExtraWillpower, Rolled, Raw, Levels),
		c.formula("difficulty", c.Difficulty, Rolled, Raw, Levels),
		c.formula("health", c.Health, Raw, Levels),
		c.formula("most_targets", c.MostTargets, Raw, Levels),
		c.formula("resist_needs", c.ResistNeeds, Levels),
		c.formula("buy_off", c.BuyOff, Raw, Levels),
	)
}

func (c checker) formula(key string, f Formula, tooLate ...Word) *Mistake {
	if found := plain(key, f, maxPhrase); found != nil {
		return found
	}
	for _, w := range f.words() {
		person, _ := w.Theirs()
		trait, _ := person.EpicSuccesses()
		switch {
		case slices.ContainsFunc(tooLate, w.Is):
			const why = "%s cannot depend on %s, which is not known until later: that is a loop"
			return wrong(key, f, why, key, string(w))
		case w != "" && unicode.IsDigit(rune(w[0])):
			return wrong(key, f, "%s is not a whole number from 0 to %s", names.Quote(string(w)), fmt.Sprint(MaxValue))
		case slices.ContainsFunc(useWords, w.Is), slices.ContainsFunc(personWords, person.Is):
		case !c.isTrait(string(trait)):
			known := list(slices.Concat(useWords, personWords))
			return wrong(key, f, "%s is not a trait, nor one of %s", names.Quote(string(w)), known)
		}
	}
	return nil
}

func (c checker) isTrait(word string) bool {
	return c.IsTrait(word) || strings.EqualFold(word, c.Source)
}

func (c checker) pool(key string, t Traits) *Mistake {
	for _, name := range t.Names() {
		if !c.isTrait(name) {
			return wrong(key, t, "%s is not a trait", names.Quote(name))
		}
	}
	return plain(key, t, maxPhrase)
}

func (c checker) mode(m Mode) *Mistake {
	return cmp.Or(
		needs("name", m.Name != ""),
		plain("name", m.Name, names.MaxLength),
		between("legend", *cmp.Or(m.Legend, new(0)), maxCost),
		between("willpower", *cmp.Or(m.Willpower, new(0)), maxWillpower),
		between("value", m.Value, MaxValue),
		oneOf("target", m.Target, Ally, Band, Others, Foe, Friend, Attacker),
		oneOf("trigger", m.Trigger, WhenHit, WhenHarmed, WithAttack, JoinBattle, OnRoll),
		c.formula("most_amount", m.MostAmount, Amount, Rolled, Raw, Levels),
		c.pool("roll", *cmp.Or(m.Roll, new(Traits))),
		plain("only", *cmp.Or(m.Only, new(Filter)), maxPhrase),
	)
}

func needs(key string, given bool) *Mistake {
	if given {
		return nil
	}
	return wrong(key, "", "%s is missing", key)
}

func plain[T ~string](key string, text T, most int) *Mistake {
	switch {
	case utf8.RuneCountInString(string(text)) > most:
		return wrong(key, text, "%s is longer than %s characters", key, fmt.Sprint(most))
	case strings.ContainsFunc(string(text), unicode.IsControl):
		return wrong(key, "", "%s must be one line", key)
	}
	return nil
}

func between(key string, n, most int) *Mistake {
	if n >= 0 && n <= most {
		return nil
	}
	return wrong(key, fmt.Sprint(n), "%s runs from 0 to %s", key, fmt.Sprint(most))
}

func atMost(key string, n, most int) *Mistake {
	if n <= most {
		return nil
	}
	return wrong(key, "", "a power has at most %s %s", fmt.Sprint(most), key)
}

// oneOf also lets the empty value through.
func oneOf[T ~string](key string, value T, allowed ...T) *Mistake {
	switch {
	case value == "" || slices.Contains(allowed, value):
		return nil
	case len(allowed) == 0:
		return wrong(key, value, "this power has no %ss", key)
	}
	return wrong(key, value, "%s is %s, not %s", key, list(allowed), names.Quote(string(value)))
}

func list[T ~string](values []T) string {
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = string(v)
	}
	return strings.Join(words, ", ")
}
