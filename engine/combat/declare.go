package combat

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
)

// declare turns a declared attack into strikes and rolls not yet made. It takes the
// attacker's ratings as they are now, so that no later edit can reach the result.
func (w *World) declare(action *Action) error {
	attacker, attack := w.Actors.Get(action.Actor), action.Attack
	arms := make([]Arm, len(attack.Blows))
	action.Strikes, action.Rolls, action.OtherGrip = nil, nil, nil
	for i := range attack.Blows {
		arm, err := action.arm(attacker, attack.Blows[i].Weapon)
		if err != nil {
			return err
		}
		arms[i] = arm
		action.Strikes = append(action.Strikes, Strike{
			Target: attack.Blows[i].Target, Weapon: arm.Name, Type: arm.Type, Speed: arm.Speed, Strength: arm.Strength,
			Close: arm.Close, Piercing: arm.Piercing, Damage: PoolRoll{Base: arm.Damage}, Pick: attack.Levels,
			Firearm: arm.Firearm, Area: attack.Cast != nil && attack.Cast.Reach == power.Area,
			OfBlock: attack.Cast == nil && attacker != nil && attacker.Block != nil,
		})
		if !attack.Rule().Grapples() {
			attack.Blows[i].Weapon = arm.Name
		}
	}
	if err := w.legal(action); err != nil {
		return err
	}
	if attack.Burst != "" && !slices.ContainsFunc(arms, func(a Arm) bool { return a.Autofire }) {
		return refusal.New("A burst needs an autofire weapon, and this is not one. " +
			"Leave out burst:, or pick another weapon.")
	}
	if target := w.Actors.Get(attack.Blows[0].Target.Actor); attack.Maneuver == Release && holds(attacker, target) {
		return nil // a holder lets go with no roll
	}
	if action.Power != nil {
		arms = arms[:1] // All the targets of a power share one roll, at no penalty.
	}
	action.Rolls = attack.rolls(arms)
	if len(action.Rolls) == 2 {
		action.Strikes[1].RollIndex = 1
	}
	for i := range action.Strikes {
		s := &action.Strikes[i]
		brawls := slices.Contains(action.Rolls[s.RollIndex].Abilities, character.Brawl)
		s.Unarmed = s.Close && attack.Cast == nil && (brawls || s.OfBlock)
	}
	return nil
}

func holds(holder, held *Actor) bool { return holder != nil && held != nil && held.Holder == holder.ID }

// arm is the weapon or grip, with any typed damage in place of its own.
func (a *Action) arm(attacker *Actor, weapon string) (arm Arm, err error) {
	attack, untracked := a.Attack, attacker == nil || attacker.Guest()
	switch {
	case untracked && (attack.Pool == nil || attack.Damage == nil && attack.Rule().Harm != Harmless):
		return arm, refusal.New(
			"With no sheet, type the numbers: /attack pool:9 damage:6L dv:4 soak:3. " +
				"Or make a sheet with /character create.",
		)
	case untracked:
		arm = Arm{Name: weapon, Type: character.Bashing, Speed: defaultSpeed, Close: true, Autofire: true}
		if attack.Rule().Grapples() {
			arm.Speed = grappleSpeed
		}
	case attack.Cast != nil:
		arm = attack.Cast.arm(attacker)
	case attack.Rule().Grapples():
		grips := attacker.Profile().Grips()
		arm = grips[0]
		if len(grips) > 1 && attack.Pool == nil {
			a.OtherGrip = &grips[1].Attack
		}
	default:
		if arm, err = attacker.Profile().Arm(weapon); err != nil {
			return arm, err
		}
	}
	if attack.Damage != nil {
		label := "typed"
		if attack.Cast != nil && a.Power != nil {
			label = a.Power.Name
		}
		arm.Damage, arm.Type = Numbers(label, attack.Damage.Dice, attack.Damage.Auto), attack.Damage.Type
	}
	if weapon == "" && attack.Damage != nil && attack.Pool != nil && !attack.Rule().Grapples() {
		arm.Name = "" // nothing of the usual weapon is left
	}
	return arm, nil
}

// rolls builds the attack rolls: one, or two for two blows at one target.
func (a *Attack) rolls(arms []Arm) []PoolRoll {
	rolls := make([]PoolRoll, len(arms))
	for i, arm := range arms {
		rolls[i] = PoolRoll{Base: arm.Attack}
		if a.Pool != nil {
			rolls[i] = *a.Pool
		}
		if len(rolls[i].Abilities) == 0 && arm.Ability != "" {
			rolls[i].Abilities = []character.Ability{arm.Ability}
		}
		if arm.Autofire {
			rolls[i].Base = rolls[i].Base.plusDice(string(a.Burst)+" burst", burstDice[a.Burst])
		}
	}
	if len(rolls) == 1 {
		return rolls
	}
	smaller := 1
	if rolls[0].Base.Dice.Total() < rolls[1].Base.Dice.Total() {
		smaller = 0
	}
	rolls[smaller].Base = rolls[smaller].Base.plusDice("two attacks", twoAttacksDice)
	if a.Blows[0].Target != a.Blows[1].Target {
		return rolls[smaller : smaller+1]
	}
	return rolls
}

// legal refuses an attack that a rule forbids, and names the rule.
func (w *World) legal(action *Action) error {
	attack, maneuver, two := action.Attack, action.Attack.Rule(), len(action.Strikes) > 1
	switch {
	case two && attack.Burst == ShortBurst:
		return refusal.New("A short burst cannot be part of two attacks. Use burst:long, or make one attack.")
	case two && maneuver.Grapples():
		return refusal.New("A grapple takes the whole action, so it cannot be part of two attacks.")
	case attack.Levels > 0 && !maneuver.Picks():
		return refusal.New("You pick the levels only with maneuver:pull or maneuver:crippling.")
	}
	for _, s := range action.Strikes {
		if err := w.legalTarget(action, s.Target); err != nil {
			return err
		}
	}
	switch w.hindrance(action) {
	case IsHeld:
		return refusal.New(
			"%s is held, and the only attack of someone held is a grapple on the holder: "+
				"maneuver:hold, crush, throw, trip or release.",
			action.Name,
		)
	case IsDisarmed:
		return refusal.New(
			"%s is disarmed, and cannot attack with a lost weapon. "+
				"Use another weapon, a grapple or typed numbers, or pick it up with /act kind:recover.",
			action.Name,
		)
	}
	return nil
}

func (w *World) legalTarget(action *Action, aim Target) error {
	target := w.Actors.Get(aim.Actor)
	switch {
	case (target == nil || target.Guest()) && action.Attack.DV == nil && !action.Attack.Rule().Unstoppable:
		return refusal.New("The bot has no DV for that target. Name an enemy with target:, or type dv: and soak:.")
	case target == nil:
	case target.ID == action.Actor:
		return refusal.New(
			"%s cannot be their own target. For harm done to yourself, use /adjust damage:.",
			target.Name,
		)
	case target.Down():
		return refusal.New("%s is already down. Pick another target; a finishing blow is the GM's call.", target.Name)
	case action.Attack.Rule().Inflicts == Disarmed && target.Visibility == Open:
		if _, armed := w.weaponInHand(target); !armed {
			return refusal.New("%s has no weapon in hand to lose.", target.Name)
		}
	}
	return nil
}

// Lapse is why an action never happens.
type Lapse string

// The reasons.
const (
	IsDown     Lapse = "down"
	IsHeld     Lapse = "held"
	IsDisarmed Lapse = "disarmed"
	IsInactive Lapse = "inactive"
	NoPower    Lapse = "no power"
	NoTarget   Lapse = "no target"
	NoClinch   Lapse = "no clinch"
)

// hindrance is what keeps the actor from the action now, if anything.
func (w *World) hindrance(action *Action) Lapse {
	a := w.Actors.Get(action.Actor)
	switch {
	case a == nil:
		return ""
	case a.Down():
		return IsDown
	case a.Is(Inactive):
		return IsInactive
	case action.Power != nil && (w.casting(a, action.Power) == nil || a.lacksRelicFor(action.Power.Name)):
		return NoPower
	case a.Is(Held) && (action.Dashing || action.Kind == Dash):
		return IsHeld
	}
	for _, s := range action.Strikes {
		onHolder := action.Attack.Rule().Grapples() && (a.Holder == 0 || a.Holder == s.Target.Actor)
		if a.Is(Held) && !onHolder {
			return IsHeld
		}
		// A stat block has one weapon, so typed damage must come from something else.
		if slices.Contains(a.Dropped, s.Weapon) && (a.Sheet != nil || action.Attack.Damage == nil) {
			return IsDisarmed
		}
	}
	return ""
}
