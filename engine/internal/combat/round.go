package combat

import "slices"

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
	// Worked is nil for a turn spent waiting.
	Worked   *Worked
	ByOrders bool
	// Ended names effects that ran out; nothing else happened in such a Turn.
	Ended []string
}

// resolution is a round being resolved.
type resolution struct {
	*Field
	battle *Battle
	last   int
	round  Round
	// acted and finished hold those who have had a turn, and those who get no more.
	acted, finished map[ActorID]bool
	// orders are the Coordinate Assaults, and followers the assaults, in wheel order.
	orders, followers []*Worked
}

// Resolve plays the open round in wheel order, and opens the next.
func (f *Field) Resolve(b *Battle) Round {
	r := &resolution{
		Field: f, battle: b, last: f.LastTick(b), round: Round{Number: b.Round},
		acted: map[ActorID]bool{}, finished: map[ActorID]bool{},
	}
	for _, seat := range b.Seats {
		f.closeJoin(seat)
		f.closeHits(f.Actors.Get(seat.Actor))
	}
	// Every turn moves a seat on or finishes it, so this ends.
	for seat := r.next(); seat != nil; seat = r.next() {
		r.take(seat)
	}
	r.advance(r.last)
	for _, seat := range b.Seats {
		r.dropFallen(f.Actors.Get(seat.Actor))
	}
	r.formAssaults()
	b.Round++
	return r.round
}

// ClosesWithRound reports whether a roll or an action is one that resolving the battle's round would close.
func (f *Field) ClosesWithRound(id RollID, b *Battle) bool {
	if join := f.Joins.Get(id); join != nil {
		return join.Battle == b.ID
	}
	action := f.Actions.Get(id)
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
	if actor.Down() {
		r.dropFallen(actor)
		r.finished[actor.ID] = true
		return
	}
	turn, first := Turn{Tick: seat.Tick, Actor: actor}, !r.acted[actor.ID]
	r.acted[actor.ID], seat.Penalty = true, 0

	var action *Action
	if queue := r.Queue(r.battle, actor.ID); len(queue) > 0 {
		action = queue[0]
	} else if first && actor.Orders.Absent != "" {
		action, turn.ByOrders = r.standingOrder(r.battle, seat), true
	}
	var typed Pace
	if action != nil {
		typed = action.Typed // applying may overwrite it
		turn.Worked = r.Apply(action)
	}
	if turn.ByOrders {
		turn.Worked.neverShown()
	}
	if turn.Worked != nil || first && !actor.Object() {
		r.round.Turns = append(r.round.Turns, turn)
	}
	if turn.Worked == nil || turn.Worked.Lapse != "" {
		seat.Tick = r.last
		return
	}
	if action.Attack != nil {
		seat.Repeat, seat.RepeatPace = action.Attack, typed
	}
	r.act(seat, actor, turn.Worked)
}

// act moves the seat on, and does what the action does besides any attack.
func (r *resolution) act(seat *Seat, actor *Actor, w *Worked) {
	action := w.Action
	speed, penalty := action.Pace()
	seat.Tick += speed
	seat.Penalty, seat.Last, seat.Aimed = penalty, action.Kind, action.Kind == Aim

	deal, _ := action.Kind.Deal()
	for _, c := range deal.Clears {
		actor.shed(c)
	}
	switch action.Kind {

	case Coordinate:
		r.orders = append(r.orders, w)
	case Assault:
		r.followers, r.finished[actor.ID] = append(r.followers, w), true
	}
}

// dropFallen cancels whatever someone who is down had posted.
func (r *resolution) dropFallen(actor *Actor) {
	if !actor.Down() {
		return
	}
	for _, action := range r.Queue(r.battle, actor.ID) {
		r.round.Turns = append(r.round.Turns, Turn{Tick: r.battle.Tick, Actor: actor, Worked: r.Apply(action)})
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
				i, endings = len(endings), append(endings, Turn{Tick: at, Actor: actor})
			}
			endings[i].Ended = append(endings[i].Ended, e.name)
		}
	}
	slices.SortStableFunc(endings, func(a, b Turn) int { return a.Tick - b.Tick })
	r.round.Turns = append(r.round.Turns, endings...)
	r.battle.Tick = tick
}
