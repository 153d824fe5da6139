package combat

import (
	"scionbot/engine/dice"
	"scionbot/engine/posts"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
)

// MaxOpen is how many plain rolls stay open, and how many attacks stay pending outside a battle.
const MaxOpen = 100

// Roller is who made a roll, and where: a user, through an actor if they have one.
type Roller struct {
	User  UserID  `json:"user,omitempty"`
	Actor ActorID `json:"actor,omitempty"`
	// Name stands in where there is no actor, or no longer one.
	Name string `json:"name"`
	// Scene is 0 until the roll is saved.
	Scene SceneID `json:"scene,omitempty"`
}

// Roll is a plain roll or a Join Battle roll.
type Roll struct {
	ID RollID `json:"id"`
	Roller
	PoolRoll PoolRoll `json:"check"`
	// Modifiers is the roller's wounds and effects when the roll was made.
	Modifiers Pool `json:"edge,omitzero"`
	// Difficulty is 0 when none was given.
	Difficulty int `json:"difficulty,omitempty"`
	// Against is someone whose MDV the roll must beat.
	Against *Against `json:"against,omitempty"`
	// Note is what was written with the roll: a few plain words, or a pose.
	Note   posts.ID `json:"post,omitempty"`
	Secret bool     `json:"secret,omitempty"`
	// Sealed marks a roll against a secret MDV or difficulty. Only the GM may learn whether it passed.
	Sealed bool `json:"sealed,omitempty"`
	// Ordinary marks dice of another kind, which are recorded only so that no reroll mistakes an
	// older roll for the newest.
	Ordinary bool `json:"ordinary,omitempty"`
	// Battle is set on a Join Battle roll.
	Battle BattleID `json:"battle,omitempty"`
	// First, above 0, takes the first seat whatever is rolled. Between two, the higher leads.
	First int `json:"first,omitempty"`
	// Call is the called roll that it answers.
	Call CallID `json:"call,omitempty"`
	// Power is the one that the roll is for.
	Power *Use `json:"power,omitempty"`
	// Paid comes back only if the roll is made a turn, and that is withdrawn.
	Paid Payments `json:"paid,omitempty"`
}

// Against is the mental defence that a roll meets.
type Against struct {
	Target Target `json:"target"`
	MDV    Sum    `json:"mdv"`
}

// Rolled is a Roll as it now reads.
type Rolled struct {
	Roll    *Roll
	Reading Reading
	Passed  bool
	// Reward is the Legend that a stunt has just given back or, below 0, lost again.
	Reward int
	// Changed is what the roll's power has just altered.
	Changed Aftermath
}

// Needs is the total that passes.
func (r *Roll) Needs() int {
	if r.Against != nil {
		return r.Against.MDV.Total() + r.Difficulty + 1
	}
	return max(r.Difficulty, 1)
}

// Roll pays for a plain roll, makes it and leaves it open.
func (w *World) Roll(r *Roll, b Boost) (Rolled, error) {
	if err := w.prepare(r, b); err != nil {
		return Rolled{}, err
	}
	w.Record(r)
	return w.Reread(r), nil
}

// Record keeps a plain roll open, and closes the oldest if there are too many.
func (w *World) Record(r *Roll) {
	if open := w.Rolls.IDs(); len(open) >= MaxOpen {
		w.Rolls.Delete(open[0])
	}
	w.Rolls.Put(r.ID, r)
}

func (w *World) prepare(r *Roll, b Boost) error {
	a := w.Actors.Get(r.Actor)
	r.ID, r.Modifiers = RollID(w.NextID()), a.modifiers(rolling{roll: &r.PoolRoll})
	r.PoolRoll.Bonus = b.Bonus
	r.takePowers(a, power.OnRoll)
	return r.Paid.boost(&r.PoolRoll, a, b, NextRoll)
}

// OpenRoll finds a plain or Join Battle roll, or returns nil.
func (w *World) OpenRoll(id RollID) *Roll {
	if r := w.Rolls.Get(id); r != nil {
		return r
	}
	return w.Joins.Get(id)
}

// SpendOnRoll rerolls a roll, or adds a Deed to it.
func (w *World) SpendOnRoll(r *Roll, s Spend) (Rolled, error) {
	if r.Ordinary {
		return Rolled{}, refusal.New("Roll #%d was of ordinary dice, and Legend works only on Scion dice.", r.ID)
	}
	n := r.PoolRoll.pool(r.Modifiers).Dice.Total()
	if err := w.spendOn(&r.PoolRoll, n, dice.TensDouble, w.Actors.Get(r.Actor), &r.Paid, s); err != nil {
		return Rolled{}, err
	}
	return w.Reread(r), nil
}

// Reread counts a roll and draws what follows: a stunt's reward, the seat of a Join Battle roll, and a power's effects.
func (w *World) Reread(r *Roll) Rolled {
	rolled := Rolled{Roll: r, Reading: r.PoolRoll.read(r.Modifiers, dice.TensDouble, w.Dice)}
	rolled.Passed = rolled.Reading.Successes >= r.Needs()
	switch roller := w.Actors.Get(r.Actor); {
	case r.Sealed: // a reward would give the verdict away
	case rolled.Passed:
		rolled.Reward = w.reward(&r.PoolRoll, roller)
	default:
		rolled.Reward = -revoke(&r.PoolRoll, roller)
	}
	if b := w.Battles.Get(r.Battle); b != nil {
		seat := b.Seat(r.Actor)
		seat.Join, seat.Botch, seat.First = rolled.Reading.Successes, rolled.Reading.Botch, r.First
		w.Reseat(b)
	}
	if r.Power != nil {
		rolled.Changed = w.Play(w.Actors.Get(r.Actor), r.Power, &rolled.Reading, r.Needs())
	}
	return rolled
}

// CallID names a called roll.
type CallID int

// Unrecorded makes a roll that leaves no trace: it takes no number and no waiting dice. The actor may be nil.
func (w *World) Unrecorded(a *Actor, roll PoolRoll) Reading {
	return *w.read(&roll, a.modifiers(rolling{roll: &roll}))
}
