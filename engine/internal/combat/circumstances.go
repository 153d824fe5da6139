package combat

import (
	"slices"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

// Moment is everything outside an attack that bears on one strike of it. A strike
// is worked out from its Moment alone, so a late defence can use the one it landed in.
type Moment struct {
	// Edge and Force are the attacker's circumstances, on the attack and on damage.
	Edge  Pool `json:"edge,omitzero"`
	Force Sum  `json:"force,omitempty"`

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
func (m Moment) Counts(power string) bool { return slices.Contains(m.Powers, names.Fold(power)) }

// defensible refuses a defence that could not change this strike's DV.
func (m Moment) defensible() error {
	switch {
	case m.Contested:
		return refusal.New("A clinch is a contest of rolls, with no DV. Spend Legend on your own roll with part:resist or on:resist.")
	case m.Helpless != "":
		return refusal.New("That attack meets DV 0 (%s), and nothing raises it. A Deed on soak still helps.", m.Helpless)
	}
	return nil
}

// survey takes a fresh Moment for each strike, as of the tick on which the action falls.
func (f *Field) survey(action *Action) {
	tick, aimed := f.turnOf(action)
	attacker := f.onTick(action.Actor, action.Battle, tick)
	for i := range action.Strikes {
		s := &action.Strikes[i]
		m := f.defence(action, s, tick)
		if action.HasDice() {
			m.Edge = action.edge(attacker, s.Check)
		}
		if aimed && s.Check == 0 {
			m.Edge = m.Edge.plusDice("Aim", aimDice)
		}
		if attacker != nil {
			m.Force = attacker.Modifiers(character.StatDamage)
		}
		s.Moment = m
	}
}

// turnOf is the tick on which an action will fall, and whether a finished Aim comes just before it.
func (f *Field) turnOf(action *Action) (tick int, aimed bool) {
	b := f.Battles.Get(action.Battle)
	if b == nil {
		return 0, false
	}
	seat := b.Seat(action.Actor)
	tick, aimed = seat.Tick, seat.Aimed
	for _, earlier := range f.Queue(b, action.Actor) {
		if earlier.ID == action.ID {
			break
		}
		speed, _ := earlier.Pace()
		tick, aimed = tick+speed, earlier.Kind == Aim
	}
	return tick, aimed
}

// actEdge is the actor's circumstances on the roll of an action that is no attack, as of its tick.
func (f *Field) actEdge(action *Action) Pool {
	tick, _ := f.turnOf(action)
	return action.edge(f.onTick(action.Actor, action.Battle, tick), 0)
}

// edge is the actor's circumstances on one of the action's rolls.
func (a *Action) edge(actor *Actor, check int) Pool {
	edge := Edge(actor, a.Checks[check].Bare)
	if a.Dashing {
		edge = edge.plusDice("dashing", dashDice)
	}
	if a.Attack != nil && actor != nil && actor.Is(Prone) {
		edge = edge.plusDice("prone", proneDice)
	}
	return edge
}

// defence is the target's side of a Moment.
func (f *Field) defence(action *Action, s *Strike, tick int) (m Moment) {
	attack, move := action.Attack, action.Attack.Move()
	kind := move.damageType(s.Type)
	if target := f.onTick(s.Target.Actor, action.Battle, tick); target != nil && !target.Guest() {
		m = f.targetMoment(action, s, target)
		m.DV = m.DV.Plus("assault", -f.assaultOn(action.Battle, target.ID, tick))
	}
	if attack.DV != nil {
		m.DV, m.Helpless = Sum{{Label: "typed", Value: *attack.DV}}, ""
	}
	if attack.Soak != nil {
		m.Soak = Sum{{Label: "typed", Value: attack.Soak.Of(kind)}}
	}
	if attack.Hardness != nil {
		m.Hardness = attack.Hardness.Of(kind)
	}
	if move.Unstoppable {
		m.Helpless = "unstoppable"
	}
	if m.Helpless != "" {
		m.DV = Sum{{Label: m.Helpless}}
	}
	return m
}

func (f *Field) targetMoment(action *Action, s *Strike, target *Actor) Moment {
	attacker, move := f.Actors.Get(action.Actor), action.Attack.Move()
	kind := move.damageType(s.Type)
	m := Moment{
		DV: f.bestDV(target, s.Close, kind), Helpless: target.helpless(), Powers: target.defensivePowers(),
		Soak: target.Soak(kind, s.Piercing), Hardness: target.Profile().Hardness().Of(kind),
		Object: target.Object(), Invulnerable: target.Block != nil && target.Block.Invulnerable,
		Contested: move.Grapples() && inClinch(attacker, target), Holding: holds(attacker, target),
	}
	if _, seat := f.SeatOf(target.ID); seat != nil {
		m.DV = m.DV.Plus("last action", -seat.Penalty)
	}
	if move.Resisted != "" {
		m.Resist = target.Profile().Resist(move.Resisted).Join(Edge(target, false))
	}
	if m.Contested {
		s.Contest.Base = target.Profile().Resist(Struggle).Join(Edge(target, false))
	}
	if move.Cripples {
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
func (f *Field) bestDV(a *Actor, inReach bool, kind character.DamageType) Sum {
	declared := a.Stance == Parry
	dv := a.Profile().Dodge(f.Rules.EpicDV)
	parry, ok := a.Profile().Parry(f.Rules.EpicDV, declared || kind == character.Bashing, a.Dropped)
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
func (f *Field) DVs(a *Actor) (dodge, parry Sum) {
	stand := a.asItStands
	if why := a.helpless(); why != "" {
		stand = func(Sum) Sum { return Sum{{Label: why}} }
	}
	if best, ok := a.Profile().Parry(f.Rules.EpicDV, true, a.Dropped); ok {
		parry = stand(best)
	}
	return stand(a.Profile().Dodge(f.Rules.EpicDV)), parry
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
