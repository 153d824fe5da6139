package power

import (
	"cmp"
	"slices"
	"strings"

	"scionbot/engine/lists"
	"scionbot/engine/names"
)

func (c checker) effect(e Effect) *Mistake {
	rule, known := e.Do.Rule()
	if !known {
		all := lists.Map(Primitives, func(r Rule) Primitive { return r.Do })
		return wrong("do", e.Do, "%s is not a primitive; they are %s", names.Quote(string(e.Do)), list(all))
	}
	return cmp.Or(
		oneOf("when", e.When, Resisted, Tied, Botched, Hitting, Wounding, Struck),
		c.modesOf(e),
		c.timing(e, rule),
		rule.keys(e),
		rule.switches(e),
		c.variant(e, rule),
		oneOf("to", e.To, DamageTypes...),
		oneOf("lasts", e.Lasts, Scene, Game, Always, NextTurn),
		c.filter("on", e.On, rule.On),
		c.filter("by", e.By, OfRolls),
		c.filter("until", e.Until, OfTypes),
		plain("only", e.Only, maxPhrase),
		plain("while", e.While, maxPhrase),
		c.numbers(e),
	)
}

func (c checker) modesOf(e Effect) (found *Mistake) {
	if slices.Contains(c.ModeNames(), e.Mode) {
		return nil
	}
	for _, mode := range split(e.Mode, ",") {
		found = cmp.Or(found, oneOf("mode", mode, c.ModeNames()...))
	}
	return found
}

// timing refuses an effect that cannot work under the trigger of some mode that has it.
func (c checker) timing(e Effect, rule Rule) *Mistake {
	allowed := rule.Triggers
	switch {
	case e.When.Rides() && !rule.Lands:
		return wrong("when", e.When, "%s cannot wait for a hit", string(e.Do))
	case e.When == Struck:
		allowed = guarding
	case e.When.Rides():
		allowed = striking
	case e.By != "":
		return wrong("by", e.By, "by is for an effect with when = hitting, wounding or struck")
	}
	modes := slices.DeleteFunc(c.ModeNames(), func(mode string) bool { return !e.In(mode) })
	if len(modes) == 0 {
		modes = []string{""}
	}
	for _, mode := range modes {
		d := c.In(mode)
		trigger := d.Trigger
		switch {
		case e.Passive:
			trigger = Passive
		case trigger.AtOnce():
			trigger = OnUse
		}
		if !slices.Contains(allowed, trigger) {
			const why = "%s does not work with the trigger %s"
			return wrong("do", e.Do, why, string(e.Do), string(cmp.Or(trigger, "use")))
		}
		if found := d.checkAttack(e); found != nil {
			return found
		}
	}
	return nil
}

// checkAttack holds an effect to what a power that is an attack allows.
func (d *Definition) checkAttack(e Effect) *Mistake {
	switch attack := d.Attack(); {
	case attack == nil:
	case e.Do == Attack && e != *attack:
		return wrong("do", e.Do, "a power makes one attack; to strike several foes, name them as its targets")
	case e.Do == Attack && (e.Amount == "") != (e.To == ""):
		return wrong("do", e.Do, "attack needs both amount and to, or neither for the user's own weapon")
	case e.Do == Attack && e.To != "" && d.Roll == "":
		return wrong("do", e.Do, "attack needs the power's roll, which is its pool")
	case d.Resist != "" && d.ResistNeeds == "":
		return wrong("resist", d.Resist, "with an attack, resist needs resist_needs")
	case e.When != Worked && !e.When.Rides():
		return wrong("when", e.When, "in an attack, when is hitting, wounding or struck")
	case slices.ContainsFunc(e.formulas(), func(f Formula) bool { return f.Uses(Rolled) }):
		return wrong("do", e.Do, "an attack cannot depend on successes: its threshold adds to the damage already")
	}
	return nil
}

// keys refuses an effect that lacks a key which its primitive needs, or has one that it does not take.
func (r Rule) keys(e Effect) *Mistake {
	check := func(key string, need Need, given bool) *Mistake {
		switch {
		case need == Needed && !given:
			return wrong("do", e.Do, "%s needs the key %s", string(e.Do), key)
		case need == Never && given:
			return wrong("do", e.Do, "%s takes no %s", string(e.Do), key)
		}
		return nil
	}
	on := Never
	if r.On != NoSubject {
		on = cmp.Or(r.NeedsOn, Optional)
	}
	return cmp.Or(
		check("amount", r.Amount, e.Amount != ""),
		check("to", r.To, e.To != ""),
		check("on", on, len(e.On.Items()) > 0),
		check("stats", r.Stats, e.Stats != Stats{}),
	)
}

// switches refuses a switch that would do nothing for the primitive.
func (r Rule) switches(e Effect) *Mistake {
	only := func(key string, set, suits bool) *Mistake {
		if set && !suits {
			return wrong(key, "", "%s takes no %s", string(e.Do), key)
		}
		return nil
	}
	readOnce := r.Instant || slices.Contains([]Primitive{Dots, Boxes, Bank, Attack, Summon, Weapon}, e.Do)
	return cmp.Or(
		only("soaked", e.Soaked, e.Do == Harm || e.Do == Redirect),
		only("rolled", e.Rolled, e.Do == Harm),
		only("sure", e.Sure, e.Do == Attack),
		only("live", e.Live, r.Amount != Never && !readOnce),
	)
}

// variant checks what, and the on of the primitives that give it a meaning of their own.
func (c checker) variant(e Effect, rule Rule) *Mistake {
	switch {
	case e.Do == Attack && e.What != "" && !c.IsManeuver(e.What):
		return wrong("what", e.What, "%s is not a manoeuvre", names.Quote(e.What))
	case e.Do == Attack:
		return oneOf("on", e.On, Close, Ranged, Area)
	case e.Do == Ignore && e.What == "":
		return wrong("do", e.Do, "ignore needs the key what, which is %s", list(rule.Variants))
	case e.What != "" && len(rule.Variants) == 0:
		return wrong("what", e.What, "%s takes no what", string(e.Do))
	case e.What == TheirFollowers && c.Choose != Followers:
		return wrong("what", e.What, "to summon followers, the power needs choose = followers")
	case e.Do == Daunt && c.Resist == "":
		return wrong("do", e.Do, "daunt needs the power's resist")
	case e.Do == Lend && Stock(string(e.On)) == nil:
		return wrong("on", e.On, "%s is not in the catalogue", names.Quote(string(e.On)))
	}
	return oneOf("what", e.What, rule.Variants...)
}

func (c checker) numbers(e Effect) *Mistake {
	if !e.When.Rides() && e.Amount.Uses(Levels) {
		return wrong("amount", e.Amount, "levels is known only to an effect with when = hitting, wounding or struck")
	}
	found := cmp.Or(
		c.formula("amount", e.Amount, Raw),
		c.formula("actions", e.Actions, Raw, Levels),
		c.formula("attacks", e.Attacks, Raw, Levels),
		c.formula("ticks", e.Ticks, Raw, Levels),
		c.formula("if", e.If, Raw, Levels),
	)
	for _, f := range e.Stats.formulas() {
		found = cmp.Or(found, c.formula("stats", f, Raw, Levels))
	}
	return found
}

func (c checker) filter(key string, f Filter, of Subject) *Mistake {
	for _, item := range f.Items() {
		for _, word := range split(item, "+") {
			if !c.knows(of, word) {
				return wrong(key, f, "%s lists %s here, and %s is none", key, string(of), names.Quote(word))
			}
		}
	}
	if of == OfName {
		return plain(key, f, names.MaxLength)
	}
	return plain(key, f, maxText)
}

// knows reports whether a word can stand in a list of some subject.
func (c checker) knows(of Subject, word string) bool {
	if of == OfRolls || of == OfBlows {
		word = strings.TrimPrefix(word, negation)
	}
	isType := slices.Contains(DamageTypes, word)
	isTrait := c.isTrait(word) || word == Chosen && (c.Choose != "" || c.PerAbility > 0)
	switch of {
	case OfTypes:
		return isType
	case OfTraits:
		return isTrait
	case OfBlows:
		return isType || slices.Contains(blowWords, word)
	case OfRolls:
		return isType || isTrait || slices.Contains(rollWords, word) || c.IsManeuver(word)
	}
	return true
}
