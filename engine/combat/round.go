package combat

import (
	"slices"

	"scionbot/engine/dice"
)

// Round is all that happened in one resolution.
type Round struct {
	Number int
	Turns  []Turn
	// Assaults are those that formed as the round ended.
	Assaults []Party
}

// Turn is one combatant's moment on the wheel, or an effect running out.
type Turn struct {
	Tick  int
	Actor *Actor
	// Result is nil for a turn spent waiting.
	Result   *ActionResult
	ByOrders bool
	// Ended names effects that ran out; nothing else happened in such a Turn.
	Ended []string
	// Suffered is harm that came as a turn began. Nothing else happened in such a Turn either.
	Suffered []Effect
}

// resolution is a round being resolved.
type resolution struct {
	*World
	battle *Battle
	last   int
	round  Round
	// acted and finished hold those who have had a turn, and those who get no more.
	acted, finished map[ActorID]bool
	// orders are the Coordinate Assaults, and followers the assaults, in wheel order.
	orders, followers []*ActionResult
}

// Resolve plays the open round in wheel order, and opens the next.
func (w *World) Resolve(b *Battle) Round {
	own := w.Dice
	return w.ResolveWith(b, func(ActorID) dice.Source { return own })
}

// ResolveWith is Resolve with other dice for each combatant's turns, and nobody's for the round's end.
func (w *World) ResolveWith(b *Battle, diceOf func(ActorID) dice.Source) Round {
	defer func(own dice.Source) { w.Dice = own }(w.Dice)
	r := &resolution{
		World: w, battle: b, last: w.LastTick(b), round: Round{Number: b.Round},
		acted: map[ActorID]bool{}, finished: map[ActorID]bool{},
	}
	for _, seat := range b.Seats {
		w.closeJoin(seat)
		w.closeHits(w.Actors.Get(seat.Actor))
	}
	// Every turn moves a seat on or finishes it, so this ends.
	for seat := r.next(); seat != nil; seat = r.next() {
		w.Dice = diceOf(seat.Actor)
		r.take(seat)
	}
	w.Dice = diceOf(0)
	r.advance(r.last)
	for _, seat := range b.Seats {
		r.dropFallen(w.Actors.Get(seat.Actor))
	}
	r.formAssaults()
	b.Round++
	w.Upkeep()
	b.OpenedAfter = w.LastID()
	return r.round
}

// ClosesWithRound reports whether a roll or an action is one that resolving the battle's round would close.
func (w *World) ClosesWithRound(id RollID, b *Battle) bool {
	if join := w.Joins.Get(id); join != nil {
		return join.Battle == b.ID
	}
	action := w.Actions.Get(id)
	return action != nil && action.Battle == b.ID
}

// next is who is up: everyone once, and again whoever comes round before the last tick.
func (r *resolution) next() (up *Seat) {
	for _, seat := range r.battle.Seats {
		due := seat.Tick < r.last || seat.Tick == r.last && !r.acted[seat.Actor]
		if due && !r.finished[seat.Actor] && (up == nil || r.wheelOrder(seat, up) < 0) {
			up = seat
		}
	}
	return up
}

func (r *resolution) take(seat *Seat) {
	actor := r.Actors.Get(seat.Actor)
	r.advance(seat.Tick)
	r.beginTurn(actor)
	if !r.acted[actor.ID] || r.HasPosted(r.battle, actor.ID) {
		r.suffer(actor)
	}
	if actor.Down() {
		r.dropFallen(actor)
		r.finished[actor.ID] = true
		return
	}
	turn, first := Turn{Tick: seat.Tick, Actor: actor}, !r.acted[actor.ID]
	r.acted[actor.ID], seat.Penalty, seat.First = true, 0, 0
	bore := slices.Clone(actor.Effects)

	var action *Action
	if queue := r.Queue(r.battle, actor.ID); len(queue) > 0 {
		action = queue[0]
	} else if first && actor.Orders.Absent != "" {
		action, turn.ByOrders = r.standingOrder(r.battle, seat), true
	}
	var typed Pace
	if action != nil {
		typed = action.Typed // applying may overwrite it
		turn.Result = r.Apply(action)
	}
	if turn.ByOrders {
		turn.Result.NeverShown()
	}
	if turn.Result != nil || first && !actor.Object() {
		r.round.Turns = append(r.round.Turns, turn)
	}
	if turn.Result != nil || first {
		actor.countDown(bore, turnsLeft)
	}
	r.tellAnswers(turn)
	if turn.Result == nil || turn.Result.Lapse != "" {
		seat.Tick = r.last
		return
	}
	if action.Attack != nil && action.Power == nil {
		seat.Repeat, seat.RepeatPace = action.Attack, typed
	}
	r.act(seat, actor, turn.Result)
}

// tellAnswers adds the attacks that answered a turn's own, on its tick.
func (r *resolution) tellAnswers(turn Turn) {
	if turn.Result == nil {
		return
	}
	for _, answer := range turn.Result.WithAnswers()[1:] {
		actor := r.Actors.Get(answer.Action.Actor)
		r.round.Turns = append(r.round.Turns, Turn{Tick: turn.Tick, Actor: actor, Result: answer})
	}
}

// act moves the seat on, and does what the action does besides any attack.
func (r *resolution) act(seat *Seat, actor *Actor, w *ActionResult) {
	action := w.Action
	speed, penalty := action.Pace()
	seat.Tick += speed
	seat.Penalty, seat.Last, seat.Aimed = penalty, action.Kind, action.Kind == Aim

	rule, _ := action.Kind.Rule()
	for _, c := range rule.Clears {
		actor.clear(c)
	}
	switch action.Kind {
	case Coordinate:
		r.orders = append(r.orders, w)
	case Assault:
		r.followers = append(r.followers, w)
		r.finished[actor.ID] = true
	}
}

// dropFallen cancels whatever someone who is down had posted.
func (r *resolution) dropFallen(actor *Actor) {
	if !actor.Down() {
		return
	}
	for _, action := range r.Queue(r.battle, actor.ID) {
		r.round.Turns = append(r.round.Turns, Turn{Tick: r.battle.Tick, Actor: actor, Result: r.Apply(action)})
	}
}

// advance turns the wheel to a tick, and lets effects run out on the way.
func (r *resolution) advance(tick int) {
	if tick <= r.battle.Tick {
		return
	}
	var endings []Turn
	for _, seat := range r.battle.Seats {
		actor := r.Actors.Get(seat.Actor)
		for _, e := range actor.age(tick - r.battle.Tick) {
			at := r.battle.Tick + e.after
			i := slices.IndexFunc(endings, func(t Turn) bool { return t.Actor == actor && t.Tick == at })
			if i < 0 {
				i = len(endings)
				endings = append(endings, Turn{Tick: at, Actor: actor})
			}
			endings[i].Ended = append(endings[i].Ended, e.name)
		}
	}
	slices.SortStableFunc(endings, func(a, b Turn) int { return a.Tick - b.Tick })
	r.round.Turns = append(r.round.Turns, endings...)
	r.battle.Tick = tick
}
