package combat

import (
	"slices"
	"time"

	"scionbot/engine/records"
)

// Absent is what a character does on a turn for which nothing was posted. The zero value waits.
type Absent string

// The standing orders.
const (
	AbsentGuard  Absent = "guard"
	AbsentRepeat Absent = "repeat"
)

// Orders play a character while its player is silent.
type Orders struct {
	Absent Absent `json:"absent,omitempty"`
	// DefendAbove allows a defensive reroll while more than this many Legend points are in hand.
	DefendAbove *int `json:"defend_above,omitempty"`
	// Away means that the round does not wait.
	Away bool `json:"away,omitempty"`
	// Until, if set, is when Away ends by itself.
	Until time.Time `json:"until,omitzero"`
}

// standingOrder posts an absent player's action: the last attack again if that is
// ordered and still possible, and otherwise a Guard. It spends nothing.
func (w *World) standingOrder(b *Battle, seat *Seat) *Action {
	actor := w.Actors.Get(seat.Actor)
	action := &Action{
		ID: RollID(w.NextID()), Roller: Roller{User: actor.Owner, Actor: actor.ID, Name: actor.Name},
		Kind: Guard, Battle: b.ID, Round: b.Round,
	}
	if again := *action; actor.Orders.Absent == AbsentRepeat && w.repeat(&again, seat.Repeat) {
		action = &again
		action.Typed = seat.RepeatPace
		action.takeCarried(actor)
	}
	w.Actions.Put(action.ID, action)
	return action
}

func (w *World) repeat(action *Action, last *Attack) bool {
	if last == nil {
		return false
	}
	attack := *last
	attack.Blows = slices.Clone(last.Blows)
	for i, blow := range attack.Blows {
		target := w.actualTarget(blow.Target, action.Battle)
		if blow.Target.Actor != 0 && (target == nil || target.Visibility == Unseen) {
			return false
		}
		if target != nil {
			attack.Blows[i].Target = TargetOf(target)
		}
	}
	action.Kind, action.Attack = Strikes, &attack
	return w.declare(action) == nil
}

// defendByOrders buys each defensive reroll that its target's orders allow and that turns a
// hit into a miss. It returns the strikes so answered.
func (w *World) defendByOrders(action *Action) (answered []int) {
	for i := range action.Strikes {
		s := &action.Strikes[i]
		target := w.Actors.Get(s.Target.Actor)
		if target == nil || target.Sheet == nil || target.Orders.DefendAbove == nil ||
			target.Sheet.Points.Legend <= *target.Orders.DefendAbove || s.Circumstances.defensible() != nil {
			continue
		}
		var o Outcome
		w.rollAttack(action, s, &o)
		w.meetDefence(action, s, &o)
		if o.Hit && o.Attack != nil && o.Threshold <= target.RerollWorth() && s.defensiveReroll(target) == nil {
			answered = append(answered, i)
		}
	}
	return answered
}

// Repeat makes an action the last attack of its seat again, at a target. It reports whether that is still allowed.
func (w *World) Repeat(action *Action, seat *Seat, target *Actor) bool {
	if seat.Repeat == nil {
		return false
	}
	last := *seat.Repeat
	last.Blows = slices.Clone(last.Blows)
	for i, blow := range last.Blows {
		if i == 0 || blow.Target == seat.Repeat.Blows[0].Target {
			last.Blows[i].Target = TargetOf(target)
		}
	}
	action.Typed = seat.RepeatPace
	return w.repeat(action, &last)
}

// Allows returns the refusal, if any, that an attack would meet. It changes nothing.
func (w *World) Allows(action *Action) error { return w.declare(records.Copy(action)) }
