package combat

import (
	"slices"

	"scionbot/engine/internal/character"
)

// Apply makes an action happen: its posted faces are judged afresh, since wounds and DVs
// may have moved. One that is no longer possible is refunded.
func (f *Field) Apply(action *Action) *Worked {
	was := slices.Clone(action.Strikes)
	lapse := f.hindrance(action)
	if lapse == "" && action.Attack != nil {
		was, lapse = f.retarget(action, was)
	}
	if lapse != "" {
		f.cancel(action)
		return &Worked{Action: action, Lapse: lapse}
	}
	f.confront(action) // it may have found its target only now
	byOrders := f.defendByOrders(action)
	w := f.Work(action)
	f.Actions.Delete(action.ID)
	action.Applied = true

	actor := f.Actors.Get(action.Actor)
	if actor != nil && action.HasDice() {
		actor.Settled = max(actor.Settled, action.ID)
	}
	if w.Reading != nil && w.Reading.Successes >= action.Needs() {
		w.Reward = f.reward(&action.Checks[0], actor)
	}
	for i := range w.Outcomes {
		s, o := &action.Strikes[i], &w.Outcomes[i]
		o.Was, o.ByOrders = &was[i], slices.Contains(byOrders, i)
		if o.Hit && action.HasDice() {
			w.Reward += f.reward(&action.Checks[s.Check], actor)
		}
		f.land(action, i, o)
	}
	return w
}

// retarget turns each strike whose target has fallen on the next of its group, and drops those with none.
func (f *Field) retarget(action *Action, was []Strike) ([]Strike, Lapse) {
	if !action.HasDice() && !holds(f.Actors.Get(action.Actor), f.Actors.Get(was[0].Target.Actor)) {
		return nil, NoClinch
	}
	var kept, keptWas []Strike
	for i, s := range action.Strikes {
		target := f.standIn(s.Target, action.Battle)
		if s.Target.Actor != 0 && (target == nil || target.ID != s.Target.Actor) {
			f.refund(&action.Strikes[i].Paid)
			if target == nil || target.ID == action.Actor {
				continue
			}
			s.Target, s.Answer = TargetOf(target), Answer{}
		}
		kept, keptWas = append(kept, s), append(keptWas, was[i])
	}
	if len(kept) == 0 {
		return nil, NoTarget
	}
	// Two attacks cost their Speed and DV even if only one finds a target.
	speed, penalty := action.Pace()
	action.Strikes = kept
	if len(kept) < len(was) {
		action.Typed = Pace{&speed, &penalty}
	}
	return keptWas, ""
}

// land gives a strike its effect on the target.
func (f *Field) land(action *Action, i int, o *Outcome) {
	s := &action.Strikes[i]
	attacker, target := f.Actors.Get(action.Actor), f.Actors.Get(s.Target.Actor)
	if target == nil {
		return
	}
	switch {
	case !o.Hit && s.Moment.Contested && s.Moment.Holding:
		f.hold(target, attacker)
	case !o.Hit:
		o.Reward = f.reward(&s.Stunt, target)
	case !s.Moment.Invulnerable:
		if action.Attack.Move().Grip == LetsGo {
			part(attacker, target)
		}
		for _, c := range o.Inflicts {
			if c == Held && f.hold(attacker, target) || c != Held && f.Inflict(target, c) {
				s.Inflicted = append(s.Inflicted, c)
			}
		}
		f.hurt(action, i, target, o.Type, o.Levels)
	}
	o.After = after(target)
}

// hurt deals a strike's damage. On a player's character the hit stays open to a late defence.
func (f *Field) hurt(action *Action, i int, target *Actor, kind character.DamageType, levels int) {
	s, wound := &action.Strikes[i], Wound{Type: kind, Levels: levels}
	if target.InBand() && (levels > 0 || len(s.Inflicted) > 0) {
		wound.Action, wound.Strike = action.ID, i
	}
	f.Wound(target, wound)
	if s.Open = wound.Action != 0; s.Open {
		f.Landed.Put(action.ID, action)
	}
}

func after(target *Actor) *Health {
	if target.Guest() {
		return nil
	}
	health := target.Health()
	return &health
}
