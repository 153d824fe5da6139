package combat

import (
	"scionbot/engine/dice"
	"scionbot/engine/internal/character"
)

// keepFeetDifficulty is what someone thrown must roll to stay upright.
const keepFeetDifficulty = 2

// Strike is one blow of an attack, with its dice and its target's answers.
type Strike struct {
	Target Target `json:"target,omitzero"`
	// Check is which of the action's rolls it uses.
	Check int `json:"check,omitempty"`

	Weapon   string               `json:"weapon,omitempty"`
	Type     character.DamageType `json:"type"`
	Speed    int                  `json:"speed"`
	Strength int                  `json:"strength,omitempty"`
	Close    bool                 `json:"close,omitempty"`
	Piercing bool                 `json:"piercing,omitempty"`
	Damage   Check                `json:"damage,omitzero"`
	// Pick is the levels that the attacker chose; Spare declines to disable.
	Pick  int  `json:"pick,omitempty"`
	Spare bool `json:"spare,omitempty"`

	Answer

	// Moment, Hit and Levels are as they were when the strike was last worked out.
	Moment Moment `json:"moment,omitzero"`
	Hit    bool   `json:"hit,omitempty"`
	Levels int    `json:"levels,omitempty"`
	// Inflicted lists the conditions that it caused, which a late defence can take back.
	Inflicted []Condition `json:"inflicted,omitempty"`
	// Open marks an applied hit that its target may still answer.
	Open bool `json:"open,omitempty"`
}

// Answer is what a target has rolled or spent against a strike.
type Answer struct {
	Reroll   int   `json:"reroll,omitempty"`
	DVDeed   int   `json:"dv_deed,omitempty"`
	SoakDeed int   `json:"soak_deed,omitempty"`
	Stunt    Check `json:"stunt,omitzero"`
	Contest  Check `json:"contest,omitzero"`
	Resist   Check `json:"resist,omitzero"`
	Paid     Tab   `json:"paid,omitempty"`
}

// Outcome is a strike worked out.
type Outcome struct {
	// Attack is nil when a holder lets go. The other rolls are nil when they were not made.
	Attack, Stunt, Contest, Damage, Resist *Reading

	// DV includes the difficulty. In a contest it is the other's total.
	DV        Sum
	Hit       bool
	Threshold int
	Raw       Sum
	// Hardened means that hardness stopped it.
	Hardened bool
	Soak     Sum
	Type     character.DamageType
	// Full is the damage past soak; Levels is how much of it is dealt.
	Full, Levels int
	Inflicts     []Condition
	// CanCripple means that the attacker has the choice of disabling.
	CanCripple bool

	// Was is the strike as it last stood, on applying it and after a late defence.
	Was *Strike
	// The rest are set once it is applied.
	After    *Health
	ByOrders bool
	// Reward is the Legend that the target's stunt gave back.
	Reward int
}

// steps runs the attack steps for every strike, from its Moment. Dice are drawn a step
// at a time: attack rolls, then each damage roll, then any resisting roll.
func (f *Field) steps(action *Action) []Outcome {
	outcomes := make([]Outcome, len(action.Strikes))
	for _, step := range []func(*Action, *Strike, *Outcome){f.rollAttack, f.meetDefence, f.rollDamage, f.otherEffects} {
		for i := range action.Strikes {
			step(action, &action.Strikes[i], &outcomes[i])
		}
	}
	for i, o := range outcomes {
		action.Strikes[i].Hit, action.Strikes[i].Levels = o.Hit, o.Levels
	}
	return outcomes
}

func (f *Field) read(c *Check, edge Pool) *Reading {
	reading := c.read(edge, dice.TensDouble, f.Dice)
	return &reading
}

func (f *Field) rollAttack(action *Action, s *Strike, o *Outcome) {
	if action.HasDice() {
		o.Attack = f.read(&action.Checks[s.Check], s.Moment.Edge)
	}
}

func (f *Field) meetDefence(action *Action, s *Strike, o *Outcome) {
	o.Type = action.Attack.Move().damageType(s.Type)
	o.Soak = floored(s.Moment.Soak).Plus("Deed", s.SoakDeed)
	switch {
	case o.Attack == nil:
		o.Hit = true
		return
	case s.Moment.Contested:
		o.Contest = f.read(&s.Contest, Pool{})
		o.DV = Sum{{Label: "their roll", Value: o.Contest.Successes}}.Plus("difficulty", action.Attack.Difficulty)
	default:
		stunt := 0
		if len(s.Stunt.Extra.Dice) > 0 {
			o.Stunt = f.read(&s.Stunt, Pool{})
			stunt = o.Stunt.Successes
		}
		o.DV = s.dv(action.Attack, stunt)
	}
	o.Hit, o.Threshold = s.lands(o.Attack.Successes - o.DV.Total())
}

// dv is what the attack must beat.
func (s *Strike) dv(attack *Attack, stunt int) Sum {
	dv, move := floored(s.Moment.DV), attack.Move()
	if s.Moment.Helpless == "" {
		dv = dv.Plus("defensive reroll", s.Reroll).Plus("Deed", s.DVDeed).Plus("stunt", stunt)
	}
	return dv.Plus(move.Title, move.Difficulty).Plus("difficulty", attack.Difficulty)
}

// lands turns the attack's margin over the defence into a hit and its threshold.
func (s *Strike) lands(margin int) (hit bool, threshold int) {
	return margin > 0 || margin == 0 && s.Moment.Contested && s.Moment.Holding, max(margin, 0)
}

// floored writes the floor of 0 into a sum, so that what is added next counts in full.
func floored(sum Sum) Sum {
	total := 0
	for _, term := range sum {
		total += term.Value
	}
	return sum.Plus("floor of 0", max(-total, 0))
}

// force is what a hit adds to the weapon's damage pool.
func (s *Strike) force(move Move, threshold int) Pool {
	return Pool{Dice: Sum{}.Plus("threshold", threshold).Plus("hit", 1).Plus(move.Title, move.raw(s.Type)).Join(s.Moment.Force)}
}

func (s *Strike) hardened(raw int) bool { return s.Moment.Hardness > 0 && s.Moment.Hardness >= raw }

func (f *Field) rollDamage(action *Action, s *Strike, o *Outcome) {
	move := action.Attack.Move()
	if !o.Hit || move.Harm == Harmless || s.Moment.Invulnerable {
		return
	}
	force := s.force(move, o.Threshold)
	pool := s.Damage.pool(force)
	o.Raw = pool.Dice
	if o.Hardened = s.hardened(o.Raw.Total()); o.Hardened {
		return
	}
	damage := Reading{Pool: pool, Successes: pool.Dice.Total() + pool.Auto.Total(), Deed: s.Damage.Deed}
	if !s.Moment.Object {
		damage = s.Damage.read(force, f.damageTens(), f.Dice)
	}
	o.Damage = &damage
	o.Full = max(damage.Successes-o.Soak.Total(), 0)
	o.Levels = move.dealt(o.Full, s.Pick)
}

func (f *Field) otherEffects(action *Action, s *Strike, o *Outcome) {
	move := action.Attack.Move()
	if !o.Hit || s.Moment.Invulnerable {
		return
	}
	if move.Grip == Holds {
		o.Inflicts = append(o.Inflicts, Held)
	}
	if o.Hardened {
		return
	}
	if o.CanCripple = move.Cripples && s.Moment.ToDying > 0 && o.Full >= s.Moment.ToDying; o.CanCripple && !s.Spare {
		o.Inflicts = append(o.Inflicts, Disabled)
	}
	needs := keepFeetDifficulty
	if move.Resisted == KeepWeapon {
		needs = o.Full + 1
	}
	if target := f.Actors.Get(s.Target.Actor); move.Resisted != "" && target != nil && !target.Guest() {
		o.Resist = f.read(&s.Resist, s.Moment.Resist)
	}
	if move.Inflicts != "" && (o.Resist == nil || o.Resist.Successes < needs) {
		o.Inflicts = append(o.Inflicts, move.Inflicts)
	}
}

// Recall gives an attack as it last came out. It rolls nothing, since every die that it needs is kept.
func (f *Field) Recall(action *Action) []Outcome { return f.steps(action) }
