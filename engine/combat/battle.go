package combat

import (
	"cmp"
	"slices"

	"scionbot/engine/power"
	"scionbot/engine/refusal"
)

// Limits of a battle.
const (
	MaxSeats = 50
	// MaxTerrain is the most characters that describe a battlefield.
	MaxTerrain = 300
	// MostTurns is how many actions one combatant may post for one round.
	MostTurns = 12
	// lateSeat is the furthest behind that a Join Battle roll can leave anyone.
	lateSeat = 6
)

// Battle is one wheel.
type Battle struct {
	ID    BattleID `json:"id"`
	Scene SceneID  `json:"scene"`
	// Starter is the battle's GM where there is no campaign.
	Starter UserID `json:"starter,omitempty"`
	// Round is the one now open, from 1. Tick is the wheel's present tick.
	Round int `json:"round"`
	Tick  int `json:"tick"`
	// Best is the Join Battle total that took tick 0.
	Best int `json:"best,omitempty"`
	// Resumed marks a battle that began elsewhere. Nobody rolled for its first seats, so Best stays 0.
	Resumed bool `json:"resumed,omitempty"`
	// OpenedAfter is the newest id that had been given out when the round opened.
	OpenedAfter int `json:"opened_after,omitempty"`
	// Terrain is a line about the battlefield, and Map the address of a picture of it.
	Terrain string `json:"terrain,omitempty"`
	Map     string `json:"map,omitempty"`
	// Seats are in the order in which they joined.
	Seats    []*Seat  `json:"seats,omitempty"`
	Assaults []Charge `json:"assaults,omitempty"`
}

// Seat is one combatant's place on the wheel.
type Seat struct {
	Actor ActorID `json:"actor"`
	Tick  int     `json:"tick"`
	Join  int     `json:"join,omitempty"`
	Botch bool    `json:"botch,omitempty"`
	// First is the roll's, until the seat's first turn.
	First int `json:"first,omitempty"`
	// Roll is the Join Battle roll, while the seat still follows it.
	Roll RollID `json:"roll,omitempty"`
	// Penalty comes off DV until the next turn.
	Penalty int  `json:"penalty,omitempty"`
	Last    Kind `json:"last,omitempty"`
	Aimed   bool `json:"aimed,omitempty"`
	// Place is where the combatant is, in the table's own words. It limits nothing.
	Place string `json:"place,omitempty"`
	// Repeat is the last attack made, for standing orders, and RepeatPace what was typed for it.
	Repeat     *Attack `json:"repeat,omitempty"`
	RepeatPace Pace    `json:"repeat_pace,omitzero"`
}

// Start opens a battle in a scene.
func (w *World) Start(scene SceneID, starter UserID) *Battle {
	b := &Battle{ID: BattleID(w.NextID()), Scene: scene, Starter: starter, Round: 1}
	w.Battles.Put(b.ID, b)
	return b
}

// Seat returns an actor's seat, or nil.
func (b *Battle) Seat(actor ActorID) *Seat {
	if i := slices.IndexFunc(b.Seats, func(s *Seat) bool { return s.Actor == actor }); i >= 0 {
		return b.Seats[i]
	}
	return nil
}

// SeatOf finds the one battle in which an actor sits. Both results are nil if there is none.
func (w *World) SeatOf(actor ActorID) (*Battle, *Seat) {
	for _, id := range w.Battles.IDs() {
		b := w.Battles.Get(id)
		if seat := b.Seat(actor); seat != nil {
			return b, seat
		}
	}
	return nil, nil
}

// Join rolls Join Battle and seats the roller. Unless a pool was typed, it uses the actor's own.
func (w *World) Join(b *Battle, r *Roll, typed bool) (Rolled, error) {
	a := w.Actors.Get(r.Actor)
	if err := w.roomFor(b, a); err != nil {
		return Rolled{}, err
	}
	if !typed {
		r.PoolRoll = a.joinRoll()
	}
	if err := w.prepare(r, Boost{}); err != nil {
		return Rolled{}, err
	}
	r.takePowers(a, power.JoinBattle)
	r.Battle = b.ID
	w.Joins.Put(r.ID, r)
	w.closeHits(a)
	b.Seats = append(b.Seats, &Seat{Actor: a.ID, Roll: r.ID})
	return w.Reread(r), nil
}

// SeatAt seats an actor on a tick, with no roll.
func (w *World) SeatAt(b *Battle, a *Actor, tick int) error {
	if err := w.roomFor(b, a); err != nil {
		return err
	}
	w.closeHits(a)
	seat := &Seat{Actor: a.ID}
	b.Seats = append(b.Seats, seat)
	return w.MoveSeat(b, seat, tick)
}

func (w *World) roomFor(b *Battle, a *Actor) error {
	if seated, _ := w.SeatOf(a.ID); seated != nil {
		return refusal.New("%s already has a seat in a battle. To better the roll, use /legend-reroll; "+
			"the GM can /battle move or remove a seat.", a.Name)
	}
	if len(b.Seats) >= MaxSeats {
		const full = "A battle holds at most %d combatants. The GM can free a seat with /battle remove."
		return refusal.New(full, MaxSeats)
	}
	return nil
}

// Reseat moves every seat that still follows its Join Battle roll.
func (w *World) Reseat(b *Battle) {
	if b.Round == 1 && !b.Resumed {
		b.Best = 0
		for _, seat := range b.Seats {
			if !w.Outlines.Get(seat.Actor).Unseen() {
				b.Best = max(b.Best, seat.Join)
			}
		}
	}
	for _, seat := range b.Seats {
		shortfall := min(max(b.Best-seat.Join, 0), lateSeat)
		if seat.Botch {
			shortfall = lateSeat
		}
		if seat.First > 0 {
			shortfall = 0
		}
		if seat.Roll != 0 {
			seat.Tick = b.Tick + shortfall
		}
	}
}

// MoveSeat puts a seat on a tick of the GM's choosing.
func (w *World) MoveSeat(b *Battle, seat *Seat, tick int) error {
	if tick < b.Tick {
		return refusal.New("The wheel is at tick %d and never turns back. Pick that tick or a later one.", b.Tick)
	}
	w.closeJoin(seat)
	seat.Tick = tick
	return nil
}

func (w *World) closeJoin(seat *Seat) {
	w.Joins.Delete(seat.Roll)
	seat.Roll = 0
}

// Unseat takes an actor off the wheel. What it had posted never happens.
func (w *World) Unseat(b *Battle, a *Actor) {
	for _, action := range w.Queue(b, a.ID) {
		w.cancel(action)
	}
	w.closeJoin(b.Seat(a.ID))
	w.endClinches(a)
	b.Seats = slices.DeleteFunc(b.Seats, func(s *Seat) bool { return s.Actor == a.ID })
	w.Reseat(b)
}

// Wheel lists the seats in the order in which they act.
func (w *World) Wheel(b *Battle) []*Seat {
	seats := slices.Clone(b.Seats)
	slices.SortStableFunc(seats, w.wheelOrder)
	return seats
}

// wheelOrder leaves a full tie to the order of joining.
func (w *World) wheelOrder(a, b *Seat) int {
	order := cmp.Or(cmp.Compare(a.Tick, b.Tick), cmp.Compare(b.First, a.First), cmp.Compare(b.Join, a.Join))
	if order != 0 {
		return order
	}
	aWits, aDex := w.reflexes(a.Actor)
	bWits, bDex := w.reflexes(b.Actor)
	return cmp.Or(cmp.Compare(bWits, aWits), cmp.Compare(bDex, aDex))
}

// LastTick is the latest seat among those standing. The unseen count only when nobody else stands.
func (w *World) LastTick(b *Battle) int {
	seen, unseen := -1, b.Tick
	for _, seat := range b.Seats {
		switch o := w.Outlines.Get(seat.Actor); {
		case w.IsDown(o):
		case o.Unseen():
			unseen = max(unseen, seat.Tick)
		default:
			seen = max(seen, seat.Tick)
		}
	}
	if seen < 0 {
		return unseen
	}
	return seen
}

// losesTurn reports an actor who is sure to be inactive when its turn comes.
func (a *Actor) losesTurn() bool {
	return slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.sets(Inactive) && e.Lasts != power.NextTurn })
}
