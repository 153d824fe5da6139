package combat

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/dice"
	"scionbot/engine/power"
)

// Visibility is how much players may know of an enemy.
type Visibility string

// The visibilities.
const (
	Open   Visibility = "open"
	Masked Visibility = "masked"
	Unseen Visibility = "unseen"
)

// Stance is the defence that someone has declared. The zero Stance is the best one.
type Stance string

// The stances.
const (
	Best  Stance = "best"
	Dodge Stance = "dodge"
	Parry Stance = "parry"
)

// Actor is anyone who can act or be struck. It has a Sheet, a Block, or, as a
// guest whose player keeps the numbers, neither.
type Actor struct {
	ID   ActorID `json:"id"`
	Name string  `json:"name"`
	// Owner is empty for those the GM runs.
	Owner UserID `json:"owner,omitempty"`
	Group string `json:"group,omitempty"`
	// Master has it as a Birthright of its name, or of its group's.
	Master ActorID `json:"master,omitempty"`
	// Like names the stat block that a follower was made from.
	Like string `json:"like,omitempty"`
	// Retired is true for one who is kept, but is in no list and no game.
	Retired bool `json:"retired,omitempty"`
	// Summoned is set on a stat block that a power has added.
	Summoned   *Summoned  `json:"summoned,omitempty"`
	Visibility Visibility `json:"visibility"`
	Portrait   string     `json:"portrait,omitempty"`
	// Prepared marks a stat block that was made out of the players' sight, and has not yet appeared in public.
	Prepared bool `json:"prepared,omitempty"`
	// SeenIn lists the private threads in which someone who is otherwise offstage has appeared.
	SeenIn []ChannelID `json:"seen_in,omitempty"`

	Sheet *character.Sheet `json:"sheet,omitempty"`
	Block *StatBlock       `json:"block,omitempty"`
	// LegendSpent is the points that a stat block lacks. A sheet keeps its own.
	LegendSpent int `json:"legend_spent,omitempty"`

	Wounds     character.ByType `json:"wounds,omitzero"`
	Recent     *Recent          `json:"recent,omitempty"`
	Conditions []Condition      `json:"conditions,omitempty"`
	Holder     ActorID          `json:"holder,omitempty"`
	// Dropped names the weapons lost to a disarm.
	Dropped []string `json:"dropped,omitempty"`
	Effects []Effect `json:"effects,omitempty"`
	// Spent holds, by folded name, the once-only powers that the actor has used or had used on it.
	Spent  map[string]power.Span `json:"spent,omitempty"`
	Stunts []Stunt               `json:"stunts,omitempty"`
	Stance Stance                `json:"stance,omitempty"`
	Orders Orders                `json:"orders,omitzero"`
	// Carried holds the faces of withdrawn actions until their reposts.
	Carried *Carried `json:"carried,omitempty"`
	// Settled is the newest of its actions with dice to have been applied.
	Settled RollID `json:"settled,omitempty"`
}

// Carried is the dice of withdrawn actions, in the order in which reposts will take them.
type Carried struct {
	Rolls  []dice.Roll `json:"checks,omitempty"`
	Damage []dice.Roll `json:"damage,omitempty"`
	// Rerolls is the Legend paid for rerolls among them, which comes back if no repost uses them.
	Rerolls Payments `json:"rerolls,omitempty"`
}

// Guest reports that the bot has no numbers for the actor.
func (a *Actor) Guest() bool { return a.Sheet == nil && a.Block == nil }

// InBand reports a player's character with a sheet, who has not retired.
func (a *Actor) InBand() bool { return a.Sheet != nil && a.Owner != "" && !a.Retired }

// Object reports a thing, which takes damage unrolled and no turns.
func (a *Actor) Object() bool { return a.Block != nil && a.Block.Object }

// Profile gives the actor's ratings, whichever way they are kept.
func (a *Actor) Profile() Profile {
	switch {
	case a.Sheet != nil:
		return scion{a.Rated()}
	case a.Block != nil:
		return a.RatedBlock()
	}
	return NewStatBlock()
}

// AddActor gives a new actor its id and records it.
func (w *World) AddActor(a *Actor) {
	a.ID = ActorID(w.NextID())
	w.Actors.Put(a.ID, a)
}

// RemoveActor takes an actor out of play, with all that refers to it.
func (w *World) RemoveActor(a *Actor) {
	w.book.RemoveActor(a.ID)
	w.closeHits(a)
	w.endClinches(a)
	w.Actors.Delete(a.ID)
	w.Upkeep()
}

// Retire takes an actor out of play as RemoveActor does, but keeps it.
// A record that should outlast that can tell by Retired, which is set first.
func (w *World) Retire(a *Actor) {
	a.Retired = true
	w.book.RemoveActor(a.ID)
	w.closeHits(a)
	w.endClinches(a)
	a.end(func(e Effect) bool { return e.Lasts != power.Always || e.Stat == power.Summon })
	w.Upkeep()
}

// actualTarget is who an attack meant for the actor falls on: itself while it stands, then
// the first standing member of its group in the same battle, or else nobody.
func (w *World) actualTarget(target Target, battle BattleID) *Actor {
	present := func(a *Actor) bool {
		b := w.Battles.Get(battle)
		return a != nil && !a.Down() && !a.Retired && (b == nil || a.Object() || b.Seat(a.ID) != nil)
	}
	if a := w.Actors.Get(target.Actor); present(a) {
		return a
	}
	group := w.Actors.Where(func(a *Actor) bool {
		return target.Group != "" && a.Group == target.Group && a.Visibility != Unseen
	})
	if i := slices.IndexFunc(group, present); i >= 0 {
		return group[i]
	}
	return nil
}

// asOf is the actor with its effects as they will be so many ticks from now. It is only to be read.
func (a *Actor) asOf(ticks int) *Actor {
	if a == nil || ticks <= 0 || len(a.Effects) == 0 {
		return a
	}
	later := *a
	later.Effects = slices.Clone(a.Effects)
	later.age(ticks)
	return &later
}

// onTick is an actor as it will be on a tick of a battle. Time passes only for those who sit in it.
func (w *World) onTick(id ActorID, battle BattleID, tick int) *Actor {
	a, b := w.Actors.Get(id), w.Battles.Get(battle)
	if b == nil || b.Seat(id) == nil {
		return a
	}
	return a.asOf(tick - b.Tick)
}
