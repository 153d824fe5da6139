package combat

import (
	"slices"

	"scionbot/engine/character"
)

// Apply makes an action happen: its posted faces are judged afresh, since wounds and DVs
// may have moved. One that is no longer possible is refunded.
func (w *World) Apply(action *Action) *ActionResult {
	was := slices.Clone(action.Strikes)
	lapse := w.hindrance(action)
	if lapse == "" && action.Attack != nil && action.Hazard == nil {
		was, lapse = w.retarget(action, was)
	}
	if lapse != "" {
		w.cancel(action)
		return &ActionResult{Action: action, Lapse: lapse}
	}
	w.meetTargets(action) // it may have found its target only now
	byOrders := w.defendByOrders(action)
	result := w.WorkOut(action)
	w.Actions.Delete(action.ID)
	action.Applied, action.AsPosted = true, nil

	actor := w.Actors.Get(action.Actor)
	if actor != nil && action.HasDice() {
		actor.Settled = max(actor.Settled, action.ID)
	}
	if result.Reading != nil && result.Reading.Successes >= action.Needs() {
		result.Reward = w.reward(&action.Rolls[0], actor)
	}
	if c := w.casting(actor, action.Power); c != nil {
		c.onTick = true
		c.play(result.Reading, action.Needs())
	}
	if actor != nil && action.Attack != nil {
		actor.countDown(actor.Effects, attacksLeft)
	}
	for i := range result.Outcomes {
		s, o := &action.Strikes[i], &result.Outcomes[i]
		o.Was, o.ByOrders = &was[i], slices.Contains(byOrders, i)
		if o.Hit && action.HasDice() {
			result.Reward += w.reward(&action.Rolls[s.RollIndex], actor)
		}
		w.land(action, i, o)
	}
	return result
}

// retarget turns each strike whose target has fallen on the next of its group, and drops those with none.
func (w *World) retarget(action *Action, was []Strike) ([]Strike, Lapse) {
	if !action.HasDice() && !holds(w.Actors.Get(action.Actor), w.Actors.Get(was[0].Target.Actor)) {
		return nil, NoClinch
	}
	var kept, keptWas []Strike
	for i, s := range action.Strikes {
		target := w.actualTarget(s.Target, action.Battle)
		if s.Target.Actor != 0 && (target == nil || target.ID != s.Target.Actor) {
			w.release(&action.Strikes[i])
			if target == nil || target.ID == action.Actor {
				continue
			}
			s.Target, s.Reactions = TargetOf(target), Reactions{}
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
func (w *World) land(action *Action, i int, o *Outcome) {
	s := &action.Strikes[i]
	attacker, target := w.Actors.Get(action.Actor), w.Actors.Get(s.Target.Actor)
	if target == nil {
		return
	}
	if !o.Hit {
		target.waitAgain(&s.Wards)
	}
	switch {
	case !o.Hit && s.Circumstances.Contested && s.Circumstances.Holding:
		w.hold(target, attacker)
	case !o.Hit:
		o.Reward = w.reward(&s.Stunt, target)
	case !s.Circumstances.Invulnerable:
		if action.Attack.Rule().Grip == LetsGo {
			part(attacker, target)
		}
		for _, c := range o.Inflicts {
			if c == Held && w.hold(attacker, target) || c != Held && w.inflictFrom(action, target, c) {
				s.Inflicted = append(s.Inflicted, c)
			}
		}
		w.hurt(action, i, target, o.Type, o.Levels)
		if legend := s.invited(o); legend != 0 {
			o.Earned = target.gain(character.Cost{Legend: legend}, false)
		}
	}
	o.After = after(target)
}

// hurt deals a strike's damage. On a player's character the hit stays open to a late defence.
func (w *World) hurt(action *Action, i int, target *Actor, kind character.DamageType, levels int) {
	s, wound := &action.Strikes[i], Wound{Type: kind, Levels: levels}
	if target.InBand() && (levels > 0 || len(s.Inflicted) > 0) {
		wound.Action, wound.Strike = action.ID, i
	}
	w.Wound(target, wound)
	s.Open = wound.Action != 0
	if s.Open {
		w.Landed.Put(action.ID, action)
	}
}

func after(target *Actor) *Health {
	if target.Guest() {
		return nil
	}
	health := target.Health()
	return &health
}
