package combat

import (
	"scionbot/engine/character"
	"scionbot/engine/dice"
	"scionbot/engine/refusal"
)

// Pool is dice and automatic successes, each with its reasons.
type Pool struct {
	Dice Sum `json:"dice,omitempty"`
	Auto Sum `json:"auto,omitempty"`
}

// Numbers is a pool with one reason.
func Numbers(label string, n, auto int) Pool { return Pool{}.plusDice(label, n).plusAuto(label, auto) }

// Join adds two pools.
func (p Pool) Join(q Pool) Pool { return Pool{p.Dice.Join(q.Dice), p.Auto.Join(q.Auto)} }

func (p Pool) plusDice(label string, n int) Pool { return Pool{p.Dice.Plus(label, n), p.Auto} }
func (p Pool) plusAuto(label string, n int) Pool { return Pool{p.Dice, p.Auto.Plus(label, n)} }

// worth is twice the average total, a die being worth half a success.
func (p Pool) worth() int { return p.Dice.Total() + 2*p.Auto.Total() }

// PoolRoll is one roll of dice: its pool as it was posted, and its faces. The parts
// of the pool are kept apart so that the GM can amend one.
type PoolRoll struct {
	Base        Pool `json:"base,omitzero"`
	Bonus       Pool `json:"bonus,omitzero"`
	Specialties Sum  `json:"specialties,omitempty"`
	// Extra is what was bought or granted: Willpower, a Virtue, a Deed, stunt dice.
	Extra Pool `json:"extra,omitzero"`
	// Bare marks a pool typed as numbers, which takes no wound penalty.
	Bare      bool                `json:"bare,omitempty"`
	Abilities []character.Ability `json:"abilities,omitempty"`
	// Purview is set on the roll of a boon.
	Purview character.Purview `json:"purview,omitempty"`
	// Restored counts the lost dice that powers have given back.
	Restored int `json:"restored,omitempty"`

	Roll dice.Roll `json:"roll,omitzero"`
	Deed bool      `json:"deed,omitempty"`
	// Stunt is the stunt dice whose Legend has not been given back yet.
	Stunt int `json:"stunt,omitempty"`
	// Rewarded is those whose Legend has, and Gained how much of it fitted in the pool.
	Rewarded int `json:"rewarded,omitempty"`
	Gained   int `json:"gained,omitempty"`
}

// Reading is a PoolRoll as it falls at one moment.
type Reading struct {
	Pool                    Pool
	Faces, Aside, Discarded dice.Faces
	Successes               int
	Botch, Rerolled, Deed   bool
}

// pool is the whole pool, given the roller's circumstances.
func (p *PoolRoll) pool(modifiers Pool) Pool {
	return p.Base.Join(p.Bonus).Join(Pool{Auto: p.Specialties}).Join(p.Extra).Join(modifiers)
}

// read counts the roll, rolling only the dice that it has never had.
func (p *PoolRoll) read(modifiers Pool, tens dice.Tens, source dice.Source) Reading {
	pool := p.pool(modifiers)
	faces := p.Roll.Take(pool.Dice.Total(), source)
	return Reading{
		Pool: pool, Faces: faces, Aside: p.Roll.Faces[len(faces):], Discarded: p.Roll.Discarded,
		Successes: faces.Successes(tens) + pool.Auto.Total(), Botch: faces.Botch(pool.Auto.Total()),
		Rerolled: p.Roll.Rerolled, Deed: p.Deed,
	}
}

// withinLimits refuses a pool that is too large to roll.
func (p *PoolRoll) withinLimits() error {
	pool := p.pool(Pool{})
	if n := pool.Dice.Total(); n > dice.MaxDice {
		return refusal.New("That comes to %d dice, and the limit is %d.", n, dice.MaxDice)
	}
	if n := pool.Auto.Total(); n > dice.MaxAuto {
		return refusal.New("That comes to %d automatic successes, and the limit is %d.", n, dice.MaxAuto)
	}
	return nil
}
