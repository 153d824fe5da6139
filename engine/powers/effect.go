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
	"scionbot/engine/posts"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
)

// AddEffect puts a label or a modifier on someone, a group or the band.
// If they have an effect of that name, it keeps whatever is not typed again.
func AddEffect(c *engine.Campaign, who, name string, m input.Modifier) (told result.Told[result.Update], err error) {
	if name, err = names.Clean("effect", name); err != nil {
		return told, err
	}
	return result.UpdateAll(c, who, func(e *result.Edit) error {
		var effect combat.Effect
		if old := e.Actor.Effect(name); old != nil {
			effect = *old
			c.EnterPrivateSceneOf(effect)
			effect.Origin = combat.Origin{}
		}
		if err := mayLift(c, &effect); err != nil {
			return err
		}
		if err := retype(&effect, m); err != nil {
			return err
		}
		effect.Name, effect.ByGM = name, !c.Owns(e.Actor)
		line := result.Joined("in effect", result.EffectLine(e.Actor, effect), effect.Note)
		if m.From != nil {
			if err := c.World.StartFrom(e.Actor, &effect, *m.From); err != nil {
				return err
			}
			line += fmt.Sprintf(" from tick %d", *m.From)
		}
		e.Change(effect.Name, "", line)
		return sheets.WatchForGifts(c, e, func() error { return e.Actor.Affect(effect) })
	})
}

// retype changes those parts of an effect that were typed.
func retype(effect *combat.Effect, m input.Modifier) error {
	typed, err := input.ReadModifier(m)
	if err != nil {
		return err
	}
	kept := &effect.Modifier
	kept.Stat, kept.Amount = cmp.Or(typed.Stat, kept.Stat), cmp.Or(typed.Amount, kept.Amount)
	if (kept.Stat == "") != (kept.Amount == 0) {
		return refusal.New("A modifier needs both modifies: and an amount: other than 0.")
	}
	if m.Ticks > 0 || m.Lasts != "" {
		kept.Ticks, effect.Lasts = m.Ticks, ""
	}
	if !limitable(kept.Stat) {
		effect.On = ""
	}
	return qualify(effect, m)
}

// limitable reports a number that a modifier can change for some rolls and not for others.
func limitable(stat character.Stat) bool {
	return stat != "" && stat != character.StatDV && stat != character.StatSoak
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
	named := slices.IndexFunc(a.Effects, func(e combat.Effect) bool { return e.Name == active[i] })
	ended := *cmp.Or(a.Effect(active[i]), &a.Effects[named])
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
	c.EnterPrivateSceneOf(ended)
	a.Lift(ended)
	if ended.Mine() {
		// The whole power ends, or its user could end what it costs them and leave what it gives to others.
		c.World.EndPower(a, ended.Name)
	}
	if ended.BuyOff > 0 {
		a.BreakFree(ended.Name)
	}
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
	note, err := input.Prose("note", m.Note, posts.MaxNote)
	if err != nil {
		return err
	}
	effect.Note = cmp.Or(note, effect.Note)
	switch {
	case m.Lasts != "" && !slices.Contains(input.Spans(), m.Lasts):
		return names.Unknown("span", m.Lasts, input.Spans())
	case m.Lasts != "" && m.Ticks > 0:
		return refusal.New("An effect has ticks: or lasts:, not both.")
	case m.On != "" && !limitable(effect.Stat):
		return refusal.New("on: limits a modifier to some rolls, so it needs modifies: dice, successes or damage.")
	}
	if m.Lasts != "" && power.Span(m.Lasts) != power.Scene {
		effect.Lasts = power.Span(m.Lasts)
	}
	traits := names.List(m.On)
	for i, typed := range traits {
		if traits[i], err = character.ParseTrait(typed); err != nil {
			return err
		}
	}
	effect.On = cmp.Or(power.Filter(strings.Join(traits, ", ")), effect.On)
	return nil
}
