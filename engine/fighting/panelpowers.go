package fighting

import (
	"cmp"
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/power"
	"scionbot/engine/result"
)

// PowerChoice is a power as a panel has it chosen.
type PowerChoice struct {
	Name, Target, Mode string
	// Scales means that it takes an amount, and TakesTurn that it is the round's action.
	Scales, TakesTurn bool
}

const (
	modeOption optionKind = "o"
	// A power's targets have keys of their own, so that a foe picked for an attack is never healed by mistake.
	helpedOption optionKind = "h"
)

// powerOptions lists the powers that an actor could pay for and start now.
func powerOptions(a *combat.Actor, inBattle bool) (options []Option) {
	for _, p := range a.Powers() {
		d := combat.Playing(p, "")
		running := a.Using(p.Name) && d.Target == power.Self && len(d.Modes) == 0
		if !a.CanUse(p) || running || d.Trigger == power.Passive || d.Trigger == power.WhenHarmed {
			continue
		}
		pace := "no turn"
		if inBattle && takesTurn(d) {
			pace = cmp.Or(result.IfSome(d.Speed, "Speed %d"), "an attack")
		}
		hint := result.Joined(result.CostLine(p), pace) + ". " + result.Describe(p).Text
		option := newOption(powerOption, p.Name, p.Name, hint)
		option.quick = !takesTurn(d)
		options = append(options, option)
	}
	return options
}

// PicksForPower starts a panel on a power. It reports false if the caller's panel would not offer that power now.
func PicksForPower(c *engine.Campaign, actor combat.ActorID, key result.PowerKey) (Picks, bool) {
	if a := c.World.Actors.Get(actor); a != nil && c.Controls(a) {
		for _, option := range powerOptions(a, false) {
			if result.KeyOf(option.typed) == key {
				return Picks{Actor: actor, Action: option.Key}, true
			}
		}
	}
	return Picks{}, false
}

func takesTurn(d *power.Definition) bool {
	return d.Speed > 0 || d.Attack() != nil && d.Target != power.Attacker
}

// offerPower settles the mode and the target of a chosen power.
func (p *Panel) offerPower(a *combat.Actor, name string, picks Picks, foes, fallen []*combat.Actor) {
	held, _ := a.Power(name)
	for _, mode := range input.Modes(a, held) {
		p.Extras = append(p.Extras, newOption(modeOption, mode, mode, ""))
	}
	mode := choose(p.Extras, picks.Extras...)
	if mode.Key != "" {
		p.Picks.Extras = []OptionKey{mode.Key}
	}
	d := combat.Playing(held, mode.typed)
	p.Power = &PowerChoice{Name: name, Mode: mode.typed, Scales: d.Scales(), TakesTurn: p.Seated && takesTurn(d)}
	switch d.Target {
	case power.Self, power.Attacker:
		p.Targets, p.TargetOptions = nil, nil
		return
	case power.Foe:
		if d.MostTargets != "1" {
			p.TargetOptions = slices.Concat(p.TargetOptions, groupOptions(foes), everyFoe(a, foes))
		}
	default:
		foes = slices.Concat(foes, fallen)
		slices.SortStableFunc(foes, func(x, y *combat.Actor) int { return cmp.Compare(sideRank(a, x), sideRank(a, y)) })
		p.Targets = nil
		helped := func(t *combat.Actor) Option { return newOption(helpedOption, t.Name, t.Name, "") }
		p.TargetOptions = lists.Map(foes, helped)
		if !d.Target.NeedsName() {
			p.TargetOptions = slices.Insert(p.TargetOptions, 0, newOption(helpedOption, "", usualTargets[d.Target], ""))
		}
	}
	for i := range p.TargetOptions {
		p.TargetOptions[i].Chosen = false
	}
	target := chooseOnly(p.TargetOptions, picks.Target, p.Picks.Target)
	if !target.Chosen && d.Target != power.Foe {
		target = choose(p.TargetOptions)
	}
	p.Picks.Target, p.Power.Target = target.Key, target.typed
}

// usualTargets name those whom a helpful power is for when nobody is named.
var usualTargets = map[power.Aim]string{
	power.Ally: "Yourself", power.Band: "The band", power.Others: "The rest of the band",
}

func sideRank(a, other *combat.Actor) int {
	if sameSide(a, other) {
		return 0
	}
	return 1
}

// groupOptions offers each group whole.
func groupOptions(targets []*combat.Actor) (options []Option) {
	for _, group := range lists.Distinct(lists.Map(targets, func(t *combat.Actor) string { return t.Group })) {
		if group != "" {
			options = append(options, newOption(groupOption, group, "Every "+group, ""))
		}
	}
	return options
}

// everyFoe offers the whole of the other side, if that is more than one group and can be written as a list.
func everyFoe(a *combat.Actor, targets []*combat.Actor) []Option {
	noFoe := func(t *combat.Actor) bool { return !isFoe(a, t) }
	foes := engine.Outlines(slices.DeleteFunc(slices.Clone(targets), noFoe))
	typed := strings.Join(engine.Names(foes), ", ")
	if len(engine.UnitNames(foes)) < 2 || len(names.List(typed)) != len(foes) {
		return nil
	}
	return []Option{{Key: keyOf(groupOption, ""), Name: "Every foe", kind: groupOption, typed: typed}}
}

// weighPower finds the odds of a chosen power that is an attack, against its first target.
func (p *Panel) weighPower(c *engine.Campaign, a *combat.Actor) {
	held, _ := a.Power(p.Power.Name)
	use, err := input.Use(c, a, held, input.PowerUse{Target: p.Power.Target, Mode: p.Power.Mode})
	if err != nil {
		return
	}
	action := c.World.ActionFor(a, use)
	if action.Attack == nil || engine.Masked(c.World.Actors.Get(use.Targets()[0].Actor)) && !c.IsGM() {
		return
	}
	action.Roller, action.Battle = c.Roller(a), p.Battle
	if forecast, err := c.World.AttackOdds(action, combat.Boost{}, 0, c.IsGM()); err == nil {
		p.Odds = &Odds{Who: a.Name, Target: use.Targets()[0].Name, Title: held.Name, Type: forecast.Type}
		p.Odds.fill(forecast)
		p.Odds.DV, p.Odds.Soak = forecast.DV.Total(), forecast.Soak.Total()
	}
}
