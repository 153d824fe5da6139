package combat

import (
	"slices"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

// Circumstances is everything outside an attack that bears on one strike of it. A strike
// is worked out from its Circumstances alone, so a late defence can use the one it landed in.
type Circumstances struct {
	// RollModifiers and DamageModifiers are the attacker's circumstances, on the attack and on damage.
	RollModifiers   Pool `json:"edge,omitzero"`
	DamageModifiers Sum  `json:"force,omitempty"`

	// Type is the damage's, once the manoeuvre has had its say.
	Type character.DamageType `json:"type,omitempty"`

	DV Sum `json:"dv,omitempty"`
	// Helpless says why the DV is 0 and nothing can raise it.
	Helpless string `json:"helpless,omitempty"`
	Soak     Sum    `json:"soak,omitempty"`
	Hardness int    `json:"hardness,omitempty"`
	// Powers are the target's, folded, that DV and Soak count already.
	Powers []string `json:"powers,omitempty"`
	// Resist is the target's pool for a roll against the attack.
	Resist Pool `json:"resist,omitzero"`
	// Contested marks a grapple inside a clinch, where Holding wins ties.
	Contested    bool `json:"contested,omitempty"`
	Holding      bool `json:"holding,omitempty"`
	Object       bool `json:"object,omitempty"`
	Invulnerable bool `json:"invulnerable,omitempty"`
	// ToDying is the levels that would leave the target dying, for a crippling attack.
	ToDying int `json:"to_dying,omitempty"`
}

// Counts reports whether one of the target's powers has been counted against the strike.
func (m Circumstances) Counts(power string) bool { return slices.Contains(m.Powers, names.Fold(power)) }

// defensible refuses a defence that could not change this strike's DV.
func (m Circumstances) defensible() error {
	switch {
	case m.Contested:
		return refusal.New("A clinch is a contest of rolls, with no DV. Spend Legend on your own roll with part:resist or on:resist.")
	case m.Helpless != "":
		return refusal.New("That attack meets DV 0 (%s), and nothing raises it. A Deed on soak still helps.", m.Helpless)
	}
	return nil
}

// readCircumstances takes fresh Circumstances for each strike, as of the tick on which the action falls.
func (w *World) readCircumstances(action *Action) {
	tick, aimed := w.turnOf(action)
	attacker := w.onTick(action.Actor, action.Battle, tick)
	for i := range action.Strikes {
		s := &action.Strikes[i]
		m := w.defence(action, s, tick)
		if action.HasDice() {
			m.RollModifiers = action.rollModifiers(attacker, s.RollIndex)
		}
		if aimed && s.RollIndex == 0 {
			m.RollModifiers = m.RollModifiers.plusDice("Aim", aimDice)
		}
		if attacker != nil {
			m.DamageModifiers = attacker.Modifiers(character.StatDamage)
		}
		s.Circumstances = m
	}
}

// turnOf is the tick on which an action will fall, and whether a finished Aim comes just before it.
func (w *World) turnOf(action *Action) (tick int, aimed bool) {
	b := w.Battles.Get(action.Battle)
	if b == nil {
		return 0, false
	}
	seat := b.Seat(action.Actor)
	tick, aimed = seat.Tick, seat.Aimed
	for _, earlier := range w.Queue(b, action.Actor) {
		if earlier.ID == action.ID {
			break
		}
		speed, _ := earlier.Pace()
		tick, aimed = tick+speed, earlier.Kind == Aim
	}
	return tick, aimed
}

// actModifiers is the actor's circumstances on the roll of an action that is no attack, as of its tick.
func (w *World) actModifiers(action *Action) Pool {
	tick, _ := w.turnOf(action)
	return action.rollModifiers(w.onTick(action.Actor, action.Battle, tick), 0)
}

// rollModifiers is the actor's circumstances on one of the action's rolls.
func (a *Action) rollModifiers(actor *Actor, check int) Pool {
	modifiers := RollModifiers(actor, a.Rolls[check].Bare)
	if a.Dashing {
		modifiers = modifiers.plusDice("dashing", dashDice)
	}
	if a.Attack != nil && actor != nil && actor.Is(Prone) {
		modifiers = modifiers.plusDice("prone", proneDice)
	}
	return modifiers
}

// defence is the target's side of the Circumstances.
func (w *World) defence(action *Action, s *Strike, tick int) (m Circumstances) {
	attack, maneuver := action.Attack, action.Attack.Rule()
	kind := maneuver.damageType(s.Type)
	if target := w.onTick(s.Target.Actor, action.Battle, tick); target != nil && !target.Guest() {
		m = w.targetCircumstances(action, s, target, kind)
		m.DV = m.DV.Plus("assault", -w.assaultOn(action.Battle, target.ID, tick))
	}
	m.Type = kind
	if attack.DV != nil {
		m.DV, m.Helpless = Sum{{Label: "typed", Value: *attack.DV}}, ""
	}
	if attack.Soak != nil {
		m.Soak = Sum{{Label: "typed", Value: attack.Soak.Of(kind)}}
	}
	if attack.Hardness != nil {
		m.Hardness = attack.Hardness.Of(kind)
	}
	if maneuver.Unstoppable {
		m.Helpless = "unstoppable"
	}
	if m.Helpless != "" {
		m.DV = Sum{{Label: m.Helpless}}
	}
	return m
}

func (w *World) targetCircumstances(action *Action, s *Strike, target *Actor, kind character.DamageType) Circumstances {
	attacker, maneuver := w.Actors.Get(action.Actor), action.Attack.Rule()
	m := Circumstances{
		DV: w.bestDV(target, s.Close, kind), Helpless: target.helpless(), Powers: target.defensivePowers(),
		Soak: target.Soak(kind, s.Piercing), Hardness: target.Profile().Hardness().Of(kind),
		Object: target.Object(), Invulnerable: target.Block != nil && target.Block.Invulnerable,
		Contested: maneuver.Grapples() && inClinch(attacker, target), Holding: holds(attacker, target),
	}
	if _, seat := w.SeatOf(target.ID); seat != nil {
		m.DV = m.DV.Plus("last action", -seat.Penalty)
	}
	if maneuver.Resisted != "" {
		m.Resist = target.Profile().Resist(maneuver.Resisted).Join(RollModifiers(target, false))
	}
	if m.Contested {
		s.Contest.Base = target.Profile().Resist(Struggle).Join(RollModifiers(target, false))
	}
	if maneuver.Cripples {
		m.ToDying = max(target.levelsTo(kind, character.Dying), 1)
	}
	return m
}

func (a *Actor) helpless() string {
	switch {
	case a.Down():
		return "down"
	case a.Is(Held):
		return string(Held)
	}
	return ""
}

// bestDV is the declared defence, or else the better of those that suit the attack.
func (w *World) bestDV(a *Actor, inReach bool, kind character.DamageType) Sum {
	declared := a.Stance == Parry
	dv := a.Profile().Dodge(w.Rules.EpicDV)
	parry, ok := a.Profile().Parry(w.Rules.EpicDV, declared || kind == character.Bashing, a.Dropped)
	if ok && (declared || a.Stance != Dodge && inReach && parry.Total() > dv.Total()) {
		dv = parry
	}
	return a.asItStands(dv)
}

func (a *Actor) asItStands(dv Sum) Sum {
	return dv.Join(a.Modifiers(character.StatDV)).Plus("wounds", -a.Health().Penalty)
}

// DVs are an actor's Dodge and Parry with wounds and effects, but not its last action.
// Parry is nil for one who has none.
func (w *World) DVs(a *Actor) (dodge, parry Sum) {
	stand := a.asItStands
	if why := a.helpless(); why != "" {
		stand = func(Sum) Sum { return Sum{{Label: why}} }
	}
	if best, ok := a.Profile().Parry(w.Rules.EpicDV, true, a.Dropped); ok {
		parry = stand(best)
	}
	return stand(a.Profile().Dodge(w.Rules.EpicDV)), parry
}

// Soak is what the actor takes off damage of one type.
func (a *Actor) Soak(kind character.DamageType, piercing bool) Sum {
	soak, armor := a.Profile().Soak(kind)
	if piercing {
		soak = soak.Plus("pierced armour", character.Half(armor))
	} else {
		soak = soak.Plus("armour", armor)
	}
	return soak.Join(a.Modifiers(character.StatSoak))
}

// MDV is the actor's mental defence, with the best of the Virtues that oppose.
func (a *Actor) MDV(opposing []character.Virtue) Sum {
	if a.Sheet != nil {
		return a.Sheet.MDV(opposing)
	}
	return Sum{{Label: "MDV", Value: a.Block.MDV}}
}
