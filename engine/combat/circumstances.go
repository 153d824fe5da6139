package combat

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/names"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
)

// Circumstances is everything outside an attack that bears on one strike of it. A strike
// is worked out from its Circumstances alone, so a late defence can use the one it landed in.
type Circumstances struct {
	// RollModifiers and DamageModifiers are the attacker's circumstances, on the attack and on damage.
	RollModifiers   Pool `json:"edge,omitzero"`
	DamageModifiers Sum  `json:"force,omitempty"`
	// DamageSuccesses adds to the damage roll. Blunted comes off its dice, once they have passed Hardness.
	DamageSuccesses Sum `json:"damage_successes,omitempty"`
	Blunted         Sum `json:"blunted,omitempty"`

	// Type and Piercing are the damage's, after the manoeuvre and any powers have changed it.
	Type     character.DamageType `json:"type,omitempty"`
	Piercing bool                 `json:"piercing,omitempty"`
	// Eased comes off the difficulty.
	Eased Sum `json:"eased,omitempty"`
	// Named are the powers that change the strike without showing in a sum.
	Named []string `json:"named,omitempty"`
	// Negated is true when a power lets no level through.
	Negated   bool         `json:"negated,omitempty"`
	Prevented []Prevention `json:"prevented,omitempty"`
	// Ignored lists the defences that the attacker's powers leave out.
	Ignored   []string  `json:"ignored,omitempty"`
	Knockback bool      `json:"knockback,omitempty"`
	Redirect  *Redirect `json:"redirect,omitempty"`
	// Surprised is true when the target was, and a power has given it a DV all the same.
	Surprised bool `json:"surprised,omitempty"`
	// Withstand and Legend are the target's, for a roll against a power that comes with the attack.
	Withstand Pool `json:"withstand,omitzero"`
	Legend    int  `json:"legend,omitempty"`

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
func (m Circumstances) Counts(name string) bool { return slices.Contains(m.Powers, names.Fold(name)) }

// defensible refuses a defence that could not change this strike's DV.
func (m Circumstances) defensible() error {
	switch {
	case m.Contested:
		return refusal.New("A clinch is a contest of rolls, with no DV. " +
			"Spend Legend on your own roll with part:resist or on:resist.")
	case m.Helpless != "":
		return refusal.New(
			"That attack meets DV 0 (%s), and nothing raises it. A Deed on soak still helps.",
			m.Helpless,
		)
	}
	return nil
}

// readCircumstances takes fresh Circumstances for each strike, as of the tick on which the action falls.
func (w *World) readCircumstances(action *Action) {
	tick, aimed := w.turnOf(action)
	attacker := w.facing(action, action.Actor, tick)
	for i := range action.Strikes {
		s, r := &action.Strikes[i], action.rolling(i, aimed)
		target := w.facing(action, s.Target.Actor, tick)
		r.atObject = target != nil && target.Object()
		m := action.attackerSide(attacker, r)
		if target != nil && !target.Guest() {
			w.targetSide(&m, action, s, target, tick)
			m.meetPowers(action, attacker, target, r)
		}
		w.settle(&m, action, s, target)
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
	return action.rollModifiers(w.facing(action, action.Actor, tick), action.rolling(0, false))
}

// rollModifiers is the actor's circumstances on one of the action's rolls.
func (a *Action) rollModifiers(actor *Actor, r rolling) Pool {
	modifiers := actor.modifiers(r)
	if a.Dashing {
		modifiers = modifiers.plusDice("dashing", dashDice)
	}
	if a.Attack != nil && actor != nil && actor.Is(Prone) {
		modifiers = modifiers.plusDice("prone", proneDice)
	}
	if r.aimed {
		modifiers = modifiers.plusDice("Aim", aimDice)
	}
	for _, e := range a.powersFor(r) {
		switch {
		case !e.bearsOn(r):
		case e.Stat == power.Dice:
			modifiers = modifiers.plusDice(e.label(), e.Amount)
		case e.Stat == power.Successes:
			modifiers = modifiers.plusAuto(e.label(), e.Amount)
		}
	}
	return modifiers
}

// settle puts typed numbers in place of the target's, and then the powers that answer the strike.
func (w *World) settle(m *Circumstances, action *Action, s *Strike, target *Actor) {
	if dv := action.Attack.DV; dv != nil {
		m.DV, m.Helpless = Sum{{Label: "typed", Value: *dv}}, ""
	}
	m.takeTyped(action.Attack)
	m.strip()
	if action.Attack.Rule().Unstoppable {
		m.Helpless = "unstoppable"
	}
	if action.Hazard != nil {
		m.Helpless = "hazard"
	}
	if m.Helpless != "" {
		m.DV = Sum{{Label: m.Helpless}}
	}
	for i, e := range s.Wards {
		if target != nil {
			w.ward(m, action, s, target, e, s.Wards[:i])
		}
	}
}

func (m *Circumstances) takeTyped(attack *Attack) {
	if attack.Soak != nil {
		m.Soak = Sum{{Label: "typed", Value: attack.Soak.Of(m.Type)}}
	}
	if attack.Hardness != nil {
		m.Hardness = attack.Hardness.Of(m.Type)
	}
}

// targetSide adds the Circumstances that the target brings.
func (w *World) targetSide(m *Circumstances, action *Action, s *Strike, target *Actor, tick int) {
	attacker, maneuver := w.Actors.Get(action.Actor), action.Attack.Rule()
	blow := action.incoming(s, m)
	m.DV = w.bestDV(target, blow)
	m.Helpless, m.Powers = target.helpless(), target.defensivePowers()
	m.Soak, m.Hardness = target.soakAgainst(blow, m.Piercing), target.Hardness().Of(m.Type)
	if m.Redirect = w.redirect(target, blow); m.Redirect != nil {
		m.Named = append(m.Named, m.Redirect.Power)
	}
	m.Object = target.Object()
	// A hazard is how the GM springs the trap that is meant for an invulnerable foe.
	m.Invulnerable = target.invulnerable() && action.Hazard == nil
	m.Contested, m.Holding = maneuver.Grapples() && inClinch(attacker, target), holds(attacker, target)
	if _, seat := w.SeatOf(target.ID); seat != nil {
		m.DV = m.DV.Plus("last action", -seat.Penalty)
	}
	if drop := w.assaultOn(action.Battle, target.ID, tick); drop > 0 {
		m.DV = m.DV.Plus("assault", -drop)
		if by := target.Prevents(power.Assault); by != "" {
			m.DV = m.DV.Plus(by, drop)
		}
	}
	if maneuver.Resisted != "" {
		m.Resist = target.resisting(target.Profile().Resist(maneuver.Resisted))
	}
	if m.Contested {
		s.Contest.Base = target.struggling()
	}
	if maneuver.Cripples && !m.Object {
		m.ToDying = max(target.levelsTo(m.Type, character.Dying), 1)
	}
}

func (a *Actor) helpless() string {
	if a.Down() {
		return "down"
	}
	for _, c := range []Condition{Held, Inactive, Surprised} {
		if a.Is(c) {
			return string(c)
		}
	}
	return ""
}
