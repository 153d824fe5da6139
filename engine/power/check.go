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
	MaxBytes   = 4000
	MaxEffects = 12
	maxModes   = 8
	maxText    = 300
	maxPhrase  = 150
	maxCost    = 144
	maxLevel   = 11
	maxSpeed   = 20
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
		plain(
			"doubt",
			c.Doubt,
			maxPhrase,
		),
		plain("cost_note", c.CostNote, maxPhrase),
		plain("duration", c.Duration, maxPhrase),
		between(
			"level",
			c.Level,
			maxLevel,
		),
		between("legend", c.Legend, maxCost),
		between("willpower", c.Willpower, 10),
		between("speed", c.Speed, maxSpeed),
		between("per_ability", c.PerAbility, maxLevel),
		atMost("effects", len(c.Effects), MaxEffects),
		atMost("modes", len(c.Modes), maxModes),
	)
}

func (c checker) choices() *Mistake {
	found := cmp.Or(
		oneOf("trigger", c.Trigger, Passive, WhenHit, WhenHarmed, WithAttack, JoinBattle, OnRoll),
		oneOf("target", c.Target, Ally, Band, Others, Foe, Friend), oneOf("once", c.Once, Scene, Game),
		oneOf("choose", c.Choose, AnAttribute, AnAbility, AnEpic, AVirtue, AWeapon),
		oneOf("resisters", c.Resisters, Equal, Higher), oneOf("immune", c.Immune, Equal, Higher))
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
		c.formula("most_amount", c.MostAmount, Amount, Rolled, Raw),
		c.formula("extra", c.Extra, Rolled, Raw),
		c.formula("difficulty", c.Difficulty, Rolled, Raw),
		c.formula("health", c.Health, Raw),
		c.formula(
			"most_targets",
			c.MostTargets,
			Raw,
		),
		c.formula("resist_needs", c.ResistNeeds),
		c.formula("buy_off", c.BuyOff, Raw),
	)
}

func (c checker) formula(key string, f Formula, tooLate ...Word) *Mistake {
	if found := plain(key, f, maxPhrase); found != nil {
		return found
	}
	for _, w := range f.words() {
		switch {
		case slices.ContainsFunc(tooLate, w.Is):
			return wrong(
				key,
				f,
				"%s cannot depend on %s, which is not known until later: that is a loop",
				key,
				string(w),
			)
		case w != "" && unicode.IsDigit(rune(w[0])):
			return wrong(key, f, "%s is not a whole number from 0 to %s", names.Quote(string(w)), fmt.Sprint(MaxValue))
		case !slices.ContainsFunc(Words, w.Is) && !c.isTrait(string(w)):
			return wrong(key, f, "%s is not a trait, nor one of %s", names.Quote(string(w)), list(Words))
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
	cost := func(key string, n *int, most int) *Mistake {
		if n == nil {
			return nil
		}
		return between(key, *n, most)
	}
	return cmp.Or(
		needs("name", m.Name != ""),
		plain("name", m.Name, names.MaxLength),
		cost("legend", m.Legend, maxCost),
		cost("willpower", m.Willpower, 10),
		oneOf("target", m.Target, Ally, Band, Others, Foe, Friend),
		oneOf("trigger", m.Trigger, WhenHit, WhenHarmed, WithAttack, JoinBattle, OnRoll),
		c.formula("most_amount", m.MostAmount, Amount, Rolled, Raw),
	)
}

func (c checker) effect(e Effect) *Mistake {
	rule, known := e.Do.Rule()
	switch trigger := c.In(e.Mode).Trigger; {
	case !known:
		all := make([]Primitive, len(Primitives))
		for i, r := range Primitives {
			all[i] = r.Do
		}
		return wrong("do", e.Do, "%s is not a primitive; they are %s", names.Quote(string(e.Do)), list(all))
	case !c.suits(e, rule):
		return wrong("do", e.Do, "%s does not work with the trigger %s", string(e.Do), string(cmp.Or(trigger, "use")))
	case rule.Counts != (e.Amount != ""):
		return wrong("do", e.Do, "%s %s amount", string(e.Do), takes(rule.Counts))
	case rule.Becomes != (e.To != ""):
		return wrong("do", e.Do, "%s %s to", string(e.Do), takes(rule.Becomes))
	case rule.NeedsOn && len(e.On.Items()) == 0, rule.On == NoSubject && e.On != "":
		return wrong("do", e.Do, "%s %s on", string(e.Do), takes(rule.NeedsOn))
	}
	return cmp.Or(
		oneOf("mode", e.Mode, c.ModeNames()...),
		oneOf("to", e.To, DamageTypes...),
		oneOf(
			"when",
			e.When,
			Resisted,
			Tied,
			Botched,
		),
		oneOf("lasts", e.Lasts, Scene, Game, Always, NextTurn),
		c.filter(e.On, rule.On),
		c.formula("amount", e.Amount, Raw),
		c.formula("actions", e.Actions, Raw),
		c.formula("attacks", e.Attacks, Raw),
	)
}

// suits reports whether an effect can work under the trigger of every mode that has it.
func (c checker) suits(e Effect, rule Rule) bool {
	if e.Mode != "" || len(c.Modes) == 0 {
		return slices.Contains(rule.Triggers, c.In(e.Mode).Trigger)
	}
	return !slices.ContainsFunc(
		c.Modes,
		func(m Mode) bool { return !slices.Contains(rule.Triggers, c.In(m.Name).Trigger) },
	)
}

func takes(needed bool) string {
	if needed {
		return "needs the key"
	}
	return "takes no"
}

func (c checker) filter(f Filter, of Subject) *Mistake {
	for _, item := range f.Items() {
		for _, word := range split(item, "+") {
			isType := slices.Contains(DamageTypes, word)
			isTrait := c.isTrait(word) || word == Chosen && (c.Choose != "" || c.PerAbility > 0)
			ofAttack := slices.Contains([]string{Attacks, Aimed, Unarmed, Close}, word) || c.IsManeuver(word)
			if of == OfTypes && !isType || of == OfTraits && !isTrait ||
				of == OfRolls && !isType && !isTrait && !ofAttack {
				return wrong("on", f, "on lists %s here, and %s is none", string(of), names.Quote(word))
			}
		}
	}
	if of == OfCondition {
		return plain("on", f, names.MaxLength)
	}
	return plain("on", f, maxText)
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
