package powers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// AddEffect puts a label or a modifier on someone, a group or the band.
func AddEffect(c *engine.Campaign, who, name string, m input.Modifier) (told result.Told[result.Update], err error) {
	effect := combat.Effect{}
	if effect.Name, err = names.Clean("effect", name); err != nil {
		return told, err
	}
	if effect.Modifier, err = input.ReadModifier(m); err != nil {
		return told, err
	}
	if (m.Modifies == "") != (m.Amount == 0) {
		return told, refusal.New("A modifier needs both modifies: and an amount: other than 0.")
	}
	if err := qualify(&effect, m); err != nil {
		return told, err
	}
	return result.UpdateAll(c, who, func(e *result.Edit) error {
		effect := effect
		if err := mayLift(c, e.Actor.Effect(effect.Name)); err != nil {
			return err
		}
		effect.ByGM = !c.Owns(e.Actor)
		line := result.Joined("in effect", result.EffectLine(e.Actor, effect), effect.Note)
		if m.From != nil {
			if err := c.World.StartFrom(e.Actor, &effect, *m.From); err != nil {
				return err
			}
			line += fmt.Sprintf(" from tick %d", *m.From)
		}
		e.Change(effect.Name, "", line)
		return e.Actor.Affect(effect)
	})
}

// RemoveEffect ends an effect on someone, or on whoever in a group or the band has it.
func RemoveEffect(c *engine.Campaign, who, name string) (result.Told[result.Update], error) {
	actors, err := c.NeedActors(who)
	if err != nil {
		return result.Told[result.Update]{}, err
	}
	actors = lists.Narrow(actors, func(a *combat.Actor) bool {
		_, err := names.Pick("effect", name, a.EffectNames(false))
		return err == nil
	})
	return result.UpdateEach(c, actors, func(e *result.Edit) error { return lift(c, e, name) })
}

func lift(c *engine.Campaign, e *result.Edit, name string) error {
	a := e.Actor
	active := a.EffectNames(false)
	i, err := names.Pick("effect", name, active)
	if err != nil {
		return err
	}
	// Of an effect and a power with one name, this means the effect.
	ended := *cmp.Or(a.Effect(active[i]), &a.Effects[slices.IndexFunc(a.Effects, func(e combat.Effect) bool { return e.Name == active[i] })])
	if err := mayLift(c, &ended); err != nil {
		return err
	}
	user := c.World.Actors.Get(ended.By)
	switch {
	case ended.BuyOff > 0 && a.Sheet != nil && c.Owns(a):
		before := a.Sheet.Points
		if err := a.Sheet.Pay(character.Cost{Willpower: ended.BuyOff}); err != nil {
			return err
		}
		e.Points(before)
	case user != nil && !c.Controls(user):
		return refusal.New("%s is someone else's power, so only its user or the GM can end it.", ended.Name)
	}
	a.Lift(ended)
	e.Change(active[i], "active", "ended")
	return nil
}

func mayLift(c *engine.Campaign, effect *combat.Effect) error {
	if effect != nil && effect.ByGM && !c.IsReferee() {
		return refusal.New("The GM put %s in place, so only the GM can change or end it.", effect.Name)
	}
	return nil
}

// qualify gives an effect its span, its note, and the trait that it is limited to.
func qualify(effect *combat.Effect, m input.Modifier) (err error) {
	if effect.Note, err = input.Prose("note", m.Note, input.MaxNote); err != nil {
		return err
	}
	switch stat := effect.Modifier.Stat; {
	case m.Lasts != "" && !slices.Contains(input.Spans(), m.Lasts):
		return names.Unknown("span", m.Lasts, input.Spans())
	case m.Lasts != "" && m.Ticks > 0:
		return refusal.New("An effect has ticks: or lasts:, not both.")
	case m.On != "" && (stat == "" || stat == character.StatDV || stat == character.StatSoak):
		return refusal.New("on: limits a modifier to some rolls, so it needs modifies: dice, successes or damage.")
	}
	if power.Span(m.Lasts) != power.Scene {
		effect.Lasts = power.Span(m.Lasts)
	}
	traits := names.List(m.On)
	for i, typed := range traits {
		if traits[i], err = character.ParseTrait(typed); err != nil {
			return err
		}
	}
	effect.On = power.Filter(strings.Join(traits, ", "))
	return nil
}
