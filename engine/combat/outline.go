package combat

import (
	"cmp"
	"slices"

	"scionbot/engine/lists"
	"scionbot/engine/records"
)

// Outline is an actor without its ratings: enough to find it by name, and to tell whether a round waits for it.
// Its JSON names are the Actor's.
type Outline struct {
	ID         ActorID     `json:"id"`
	Name       string      `json:"name"`
	Owner      UserID      `json:"owner"`
	Group      string      `json:"group"`
	Visibility Visibility  `json:"visibility"`
	Prepared   bool        `json:"prepared"`
	SeenIn     []ChannelID `json:"seen_in"`
	Settled    RollID      `json:"settled"`
	Orders     Orders      `json:"orders"`
	Retired    bool        `json:"retired"`

	Block         *blockOutline   `json:"block"`
	HasSheet      records.Present `json:"sheet"`
	HasWounds     records.Present `json:"wounds"`
	HasConditions records.Present `json:"conditions"`
	HasEffects    records.Present `json:"effects"`
	IsSummoned    records.Present `json:"summoned"`
}

type blockOutline struct {
	Object    bool `json:"object"`
	Dexterity int  `json:"dexterity"`
	EpicWits  int  `json:"epic_wits"`
}

// Outline gives the actor's.
func (a *Actor) Outline() Outline {
	o := Outline{
		ID:            a.ID,
		Name:          a.Name,
		Owner:         a.Owner,
		Group:         a.Group,
		Visibility:    a.Visibility,
		Prepared:      a.Prepared,
		SeenIn:        a.SeenIn,
		Settled:       a.Settled,
		Orders:        a.Orders,
		Retired:       a.Retired,
		HasSheet:      a.Sheet != nil,
		HasWounds:     a.Wounds.Total() > 0,
		HasConditions: len(a.Conditions) > 0,
		HasEffects:    len(a.Effects) > 0,
		IsSummoned:    a.Summoned != nil,
	}
	if a.Block != nil {
		o.Block = &blockOutline{a.Block.Object, a.Block.Dexterity, a.Block.EpicWits}
	}
	return o
}

// Unseen reports an actor of whom players know nothing.
func (o Outline) Unseen() bool { return o.Visibility == Unseen }

// NPC reports a sheet that the GM plays.
func (o Outline) NPC() bool { return bool(o.HasSheet) && o.Owner == "" }

// Enemy reports a stat block or an NPC.
func (o Outline) Enemy() bool { return o.Block != nil || o.NPC() }

// Unit is the actor's group, or its own name if it has none.
func (o Outline) Unit() string { return cmp.Or(o.Group, o.Name) }

// IsDown is Actor.Down, which reads the ratings only if it must.
func (w *World) IsDown(o Outline) bool {
	return bool(o.HasWounds || o.HasConditions || o.HasEffects) && w.Actors.Get(o.ID).Down()
}

func (w *World) reflexes(id ActorID) (epicWits, dexterity int) {
	if block := w.Outlines.Get(id).Block; block != nil {
		return block.EpicWits, block.Dexterity
	}
	return w.Actors.Get(id).Profile().Reflexes()
}

// Awaited lists those standing who have posted nothing and are not away, in wheel order.
func (w *World) Awaited(b *Battle) []Outline {
	seats := w.awaitedSeats(b)
	slices.SortStableFunc(seats, w.wheelOrder)
	return w.holders(seats)
}

// Unposted is Awaited in the order of joining. It reads no sheet, as settling a tie on the wheel must.
func (w *World) Unposted(b *Battle) []Outline { return w.holders(w.awaitedSeats(b)) }

func (w *World) awaitedSeats(b *Battle) []*Seat {
	posted := w.posts.Where(func(p postOutline) bool { return p.Battle == b.ID })
	return slices.DeleteFunc(slices.Clone(b.Seats), func(seat *Seat) bool {
		hasPosted := slices.ContainsFunc(posted, func(p postOutline) bool { return p.Actor == seat.Actor })
		return hasPosted || !w.takesTurns(w.Outlines.Get(seat.Actor))
	})
}

func (w *World) holders(seats []*Seat) []Outline {
	return lists.Map(seats, func(seat *Seat) Outline { return w.Outlines.Get(seat.Actor) })
}

// Awaits reports whether Awaited holds an actor.
func (w *World) Awaits(b *Battle, actor ActorID) bool {
	return b.Seat(actor) != nil && !w.HasPosted(b, actor) && w.takesTurns(w.Outlines.Get(actor))
}

func (w *World) takesTurns(o Outline) bool {
	switch {
	case o.Orders.Away, o.Block != nil && o.Block.Object, w.IsDown(o):
		return false
	}
	return !bool(o.HasEffects) || !w.Actors.Get(o.ID).losesTurn()
}
