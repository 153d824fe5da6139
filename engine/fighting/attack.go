// Package fighting is what a combatant can do: attack, act, and leave orders.
package fighting

import (
	"cmp"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// AttackOrder asks for an attack. Its text fields are as the user typed them.
type AttackOrder struct {
	Turn
	// Target is one name, or for a group a list that is dealt in turn.
	Target, Weapon             string
	SecondTarget, SecondWeapon string
	Maneuver                   string
	Burst                      combat.Burst
	Difficulty, Levels         int

	// The rest replace the attacker's or the target's own numbers.
	Pool, Damage, Soak, Hardness string
	DV                           *int
}

// LacksOnlyTarget reports an attack that names no target, and says nothing else that a panel cannot.
func (o AttackOrder) LacksOnlyTarget() bool {
	onPanel := AttackOrder{Turn: Turn{As: o.As, Pose: o.Pose, Stunt: o.Stunt, Boost: o.Boost}}
	onPanel.Weapon, onPanel.Maneuver, onPanel.Bonus = o.Weapon, o.Maneuver, ""
	rule, _ := combat.Maneuver(o.Maneuver).Rule()
	return o == onPanel && !rule.Unstoppable
}

// Attack posts an attack, one for each member if the GM attacks as a group. Its result is provisional.
func Attack(c *engine.Campaign, o AttackOrder) (result.Told[result.Outcome], error) {
	unfit := []combat.Condition{combat.Held, combat.Disarmed}
	return post(c, o.Turn, unfit, func(a *combat.Actor, n, of int) (*combat.Action, error) {
		targets := targetNames(c, o.Target)
		alone := of == 1 && a != nil && a.Group == "" && len(names.List(o.As)) < 2
		if len(targets) > 1 && alone {
			return nil, refusal.New("A list of targets is for a group. To attack two, put the other in second-target:.")
		}
		attack, err := declare(c, a, o, targets[n%len(targets)])
		if err != nil {
			return nil, err
		}
		b, err := arena(c, a, lists.Map(attack.Blows, func(b combat.Blow) combat.Target { return b.Target })...)
		return &combat.Action{Kind: combat.Strikes, Attack: attack, Battle: b}, err
	})
}

// targetNames splits a list of targets, unless the whole of it is one name.
func targetNames(c *engine.Campaign, typed string) []string {
	if _, whole := names.Find(typed, engine.Names(c.Known())); whole || len(names.List(typed)) < 2 {
		return []string{typed}
	}
	return names.List(typed)
}

// declare reads an attack's options.
func declare(c *engine.Campaign, a *combat.Actor, o AttackOrder, target string) (attack *combat.Attack, err error) {
	attack = &combat.Attack{Burst: o.Burst, Difficulty: o.Difficulty, Levels: o.Levels, DV: o.DV}
	attack.ByPlayer = !c.IsGM() && (o.DV != nil || o.Difficulty != 0 || o.Damage+o.Soak+o.Hardness != "")
	if attack.Maneuver, err = input.Maneuver(c, o.Maneuver); err != nil {
		return nil, err
	}
	first, err := input.Target(c, target, o.DV != nil)
	if err != nil {
		return nil, err
	}
	attack.Blows = []combat.Blow{{Target: first, Weapon: o.Weapon}}
	if o.SecondTarget != "" || o.SecondWeapon != "" {
		second, err := input.Target(c, cmp.Or(o.SecondTarget, target), o.DV != nil)
		if err != nil {
			return nil, err
		}
		attack.Blows = append(attack.Blows, combat.Blow{Target: second, Weapon: cmp.Or(o.SecondWeapon, o.Weapon)})
	}
	for i, blow := range attack.Blows {
		if blow.Weapon != "" && (a == nil || a.Guest()) {
			if attack.Blows[i].Weapon, err = names.Clean("weapon", blow.Weapon); err != nil {
				return nil, err
			}
		}
	}
	return attack, cmp.Or(
		input.Optional(&attack.Pool, o.Pool, func(typed string) (combat.PoolRoll, error) {
			return input.ReadRoll(c, a, typed, input.AttackPool)
		}),
		input.Optional(&attack.Damage, o.Damage, character.ParseDamage),
		input.Optional(&attack.Soak, o.Soak, input.ByType("soak")),
		input.Optional(&attack.Hardness, o.Hardness, input.ByType("hardness")),
	)
}
