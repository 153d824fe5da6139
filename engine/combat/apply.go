package combat

import (
	"slices"

	"scionbot/engine/power"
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
	w.dropUnsupported(action)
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
	cast := w.casting(actor, action.Power)
	if cast != nil {
		cast.onTick = true
		cast.takes, _ = action.Pace()
	}
	if cast != nil && action.Attack == nil {
		cast.play(result.Reading, action.Needs())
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
	if cast != nil && action.Attack != nil {
		cast.attacked(action)
	}
	w.applyAnswers(result)
	return result
}

// applyAnswers applies the attacks that waited for an action, and then sees to what they have all ended.
// In a battle that waits for the end of the round.
func (w *World) applyAnswers(result *ActionResult) {
	action := result.Action
	for _, answer := range w.answersTo(action) {
		result.Answers = append(result.Answers, w.Apply(answer))
	}
	if action.Battle == 0 && action.Answers == 0 {
		w.Upkeep()
	}
}

// WithAnswers lists an applied action, and then each attack that answered it.
func (r *ActionResult) WithAnswers() []*ActionResult {
	all := []*ActionResult{r}
	for _, answer := range r.Answers {
		all = append(all, answer.WithAnswers()...)
	}
	return all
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
		kept = append(kept, s)
		keptWas = append(keptWas, was[i])
	}
	if len(kept) == 0 {
		return nil, NoTarget
	}
	// Two attacks cost their Speed and DV even if only one finds a target.
	speed, penalty := action.ownPace()
	action.Strikes = kept
	if len(kept) < len(was) && action.Power == nil {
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
	} else {
		s.Landings = w.landings(action, i)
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
		w.hurt(action, i, target, o)
		if legend := s.invited(o); legend != 0 {
			o.Earned = target.gainFrom(Effect{Modifier: Modifier{Stat: power.LegendPoints, Amount: legend}})
		}
	}
	w.landRiders(s, o)
	o.After = after(target)
}

// hurt deals a strike's damage. On a player's character the hit stays open to a late defence.
func (w *World) hurt(action *Action, i int, target *Actor, o *Outcome) {
	s, wound := &action.Strikes[i], Wound{Type: o.Type, Levels: o.Levels}
	if target.InBand() && o.Levels+o.Moved+len(s.Inflicted)+len(s.Landings) > 0 {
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
