package combat

import (
	"slices"

	"scionbot/engine/dice"
)

// Withdraw takes back a posted action.
// Any faces that it rolled wait for the repost, and a reroll among them stays paid for.
func (w *World) Withdraw(action *Action) {
	if actor := w.Actors.Get(action.Actor); actor != nil && action.HasDice() {
		actor.carry(action)
	}
	if b := w.Battles.Get(action.Battle); b != nil && action.Interrupted != nil {
		seat := b.Seat(action.Actor)
		seat.Tick, seat.Aimed = max(action.Interrupted.Tick, b.Tick), action.Interrupted.Aimed
	}
	w.cancel(action)
}

// cancel drops an action that will never happen, and gives back all that anyone spent on it.
func (w *World) cancel(action *Action) {
	w.refund(&action.Paid)
	for i := range action.Strikes {
		w.release(&action.Strikes[i])
	}
	w.Actors.Get(action.Actor).waitAgain(&action.Powers)
	w.Actions.Delete(action.ID)
	for _, answer := range w.answersTo(action) {
		w.cancel(answer)
	}
}

// Rerolled reports that Legend has been spent to reroll the action's own dice.
func (a *Action) Rerolled() bool {
	return slices.ContainsFunc(a.Rolls, func(c PoolRoll) bool { return c.Roll.Rerolled }) ||
		slices.ContainsFunc(a.Strikes, func(s Strike) bool { return s.Damage.Roll.Rerolled })
}

// carry puts an action's faces ahead of those already waiting, since the last posted is withdrawn first.
func (a *Actor) carry(action *Action) {
	if a.Carried == nil {
		a.Carried = &Carried{}
	}
	carried := a.Carried
	for _, c := range slices.Backward(action.Rolls) {
		carried.Rolls = slices.Insert(carried.Rolls, 0, c.Roll)
	}
	for _, s := range slices.Backward(action.Strikes) {
		if action.Attack.Rule().Harm != Harmless || len(s.Damage.Roll.Faces) > 0 {
			carried.Damage = slices.Insert(carried.Damage, 0, s.Damage.Roll)
		}
	}
	// Legend that did not pay for a power paid for a reroll, which stays with the faces.
	var refundable Payments
	for _, p := range action.Paid {
		if p.Cost.Legend > 0 && !p.Power {
			carried.Rerolls = append(carried.Rerolls, p)
		} else {
			refundable = append(refundable, p)
		}
	}
	action.Paid = refundable
}

// takeCarried gives each of a repost's rolls the next faces that are waiting.
func (a *Action) takeCarried(actor *Actor) {
	carried := actor.Carried
	if carried == nil || !a.HasDice() {
		return
	}
	take := func(waiting *[]dice.Roll, into *dice.Roll) {
		if len(*waiting) == 0 {
			return
		}
		*into, *waiting = (*waiting)[0], (*waiting)[1:]
		if into.Rerolled && len(carried.Rerolls) > 0 {
			a.Paid = append(a.Paid, carried.Rerolls[0])
			carried.Rerolls = carried.Rerolls[1:]
		}
	}
	for i := range a.Rolls {
		take(&carried.Rolls, &a.Rolls[i].Roll)
	}
	for i := range a.Strikes {
		if a.Attack.Rule().Harm != Harmless {
			take(&carried.Damage, &a.Strikes[i].Damage.Roll)
		}
	}
	hasFaces := func(r dice.Roll) bool { return len(r.Faces) > 0 }
	if len(carried.Rolls) == 0 && !slices.ContainsFunc(carried.Damage, hasFaces) {
		actor.Carried = nil
	}
}

// release gives a target back what it set against a strike that will not reach it.
func (w *World) release(s *Strike) {
	w.refund(&s.Paid)
	w.Actors.Get(s.Target.Actor).waitAgain(&s.Wards)
}
