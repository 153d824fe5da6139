package combat

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/dice"
)

// keepFeetDifficulty is what someone thrown must roll to stay upright.
const keepFeetDifficulty = 2

// Strike is one blow of an attack, with its dice and its target's answers.
type Strike struct {
	Target Target `json:"target,omitzero"`
	// RollIndex is which of the action's rolls it uses.
	RollIndex int `json:"check,omitempty"`

	Weapon   string               `json:"weapon,omitempty"`
	Type     character.DamageType `json:"type"`
	Speed    int                  `json:"speed"`
	Strength int                  `json:"strength,omitempty"`
	Close    bool                 `json:"close,omitempty"`
	Piercing bool                 `json:"piercing,omitempty"`
	Unarmed  bool                 `json:"unarmed,omitempty"`
	Firearm  bool                 `json:"firearm,omitempty"`
	// Area is true when only Dodge can meet it, and OfBlock when it is a stat block's own attack.
	Area    bool     `json:"area,omitempty"`
	OfBlock bool     `json:"of_block,omitempty"`
	Damage  PoolRoll `json:"damage,omitzero"`
	// Pick is the levels that the attacker chose; Spare declines to disable.
	Pick  int  `json:"pick,omitempty"`
	Spare bool `json:"spare,omitempty"`

	Reactions

	// Circumstances, Hit and Levels are as they were when the strike was last worked out.
	Circumstances Circumstances `json:"moment,omitzero"`
	Hit           bool          `json:"hit,omitempty"`
	Levels        int           `json:"levels,omitempty"`
	// Inflicted lists the conditions that it caused, which a late defence can take back.
	Inflicted []Condition `json:"inflicted,omitempty"`
	// Landings are what it set off when it was applied.
	Landings []Landing `json:"landings,omitempty"`
	// Open marks an applied hit that its target may still answer.
	Open bool `json:"open,omitempty"`
}

// Reactions is what a target has rolled or spent against a strike.
type Reactions struct {
	Reroll   int      `json:"reroll,omitempty"`
	DVDeed   int      `json:"dv_deed,omitempty"`
	SoakDeed int      `json:"soak_deed,omitempty"`
	Stunt    PoolRoll `json:"stunt,omitzero"`
	Contest  PoolRoll `json:"contest,omitzero"`
	Resist   PoolRoll `json:"resist,omitzero"`
	// Withstand is the roll against a power that came with the attack. Wards are the powers that answer it.
	Withstand PoolRoll `json:"withstand,omitzero"`
	Wards     []Effect `json:"wards,omitempty"`
	Paid      Payments `json:"paid,omitempty"`
}

// Outcome is a strike worked out.
type Outcome struct {
	// Attack is nil when a holder lets go. The other rolls are nil when they were not made.
	Attack, Stunt, Contest, Damage, Resist, Withstand *Reading

	// DV includes the difficulty. In a contest it is the other's total.
	DV        Sum
	Hit       bool
	Threshold int
	Raw       Sum
	// Hardened means that hardness stopped it.
	Hardened bool
	Soak     Sum
	Type     character.DamageType
	// Full is the damage past soak; Levels is how much of it is dealt, and Moved how much goes to someone else.
	Full, Levels, Moved int
	Inflicts            []Condition
	// Powers names those that bore on it without showing in any sum.
	Powers []string
	// CanCripple means that the attacker has the choice of disabling.
	CanCripple bool

	// Was is the strike as it last stood, on applying it and after a late defence.
	Was *Strike
	// The rest are set once it is applied.
	After    *Health
	ByOrders bool
	// Reward is the Legend that the target's stunt gave back, and Earned what its power did.
	Reward, Earned int
}

// steps runs the attack steps for every strike, from its Circumstances. Dice are drawn a step
// at a time: attack rolls, then each damage roll, then any resisting roll.
func (w *World) steps(action *Action) []Outcome {
	outcomes := make([]Outcome, len(action.Strikes))
	for _, step := range []func(*Action, *Strike, *Outcome){w.rollAttack, w.meetDefence, w.rollDamage, w.otherEffects} {
		for i := range action.Strikes {
			step(action, &action.Strikes[i], &outcomes[i])
		}
	}
	for i, o := range outcomes {
		action.Strikes[i].Hit, action.Strikes[i].Levels = o.Hit, o.Levels
	}
	return outcomes
}

func (w *World) read(c *PoolRoll, modifiers Pool) *Reading {
	reading := c.read(modifiers, dice.TensDouble, w.Dice)
	return &reading
}

func (w *World) rollAttack(action *Action, s *Strike, o *Outcome) {
	if action.HasDice() && action.Hazard == nil {
		o.Attack = w.read(&action.Rolls[s.RollIndex], s.Circumstances.RollModifiers)
	}
}

func (w *World) meetDefence(action *Action, s *Strike, o *Outcome) {
	o.Type = s.Circumstances.Type
	o.Soak = floored(s.Circumstances.Soak).Plus("Deed", s.SoakDeed)
	switch {
	case action.Hazard != nil:
		w.meetHazard(action.Hazard, s, o)
		return
	case o.Attack == nil:
		o.Hit = true
		return
	case s.Circumstances.Contested:
		o.Contest = w.read(&s.Contest, Pool{})
		o.DV = Sum{{Label: "their roll", Value: o.Contest.Successes}}.Plus("difficulty", action.Attack.Difficulty)
	default:
		stunt := 0
		if len(s.Stunt.Extra.Dice) > 0 {
			o.Stunt = w.read(&s.Stunt, Pool{})
			stunt = o.Stunt.Successes
		}
		o.DV = s.dv(action.Attack, stunt)
	}
	o.Hit, o.Threshold = s.lands(o.Attack.Successes - o.DV.Total())
}

// dv is what the attack must beat.
func (s *Strike) dv(attack *Attack, stunt int) Sum {
	dv, maneuver := floored(s.Circumstances.DV), attack.Rule()
	if s.Circumstances.Helpless == "" {
		dv = dv.Plus("defensive reroll", s.Reroll).Plus("Deed", s.DVDeed).Plus("stunt", stunt)
	}
	dv = dv.Plus(maneuver.Title, maneuver.Difficulty).Join(s.Circumstances.Eased)
	return dv.Plus("difficulty", attack.Difficulty)
}

// lands turns the attack's margin over the defence into a hit and its threshold.
func (s *Strike) lands(margin int) (hit bool, threshold int) {
	return margin > 0 || margin == 0 && s.Circumstances.Contested && s.Circumstances.Holding, max(margin, 0)
}

// floored writes the floor of 0 into a sum, so that what is added next counts in full.
func floored(sum Sum) Sum {
	total := 0
	for _, term := range sum {
		total += term.Value
	}
	return sum.Plus("floor of 0", max(-total, 0))
}

// addedDamage is what a hit adds to the weapon's damage pool.
func (s *Strike) addedDamage(attack *Attack, threshold int) Pool {
	added, maneuver := Sum{}.Plus("threshold", threshold), attack.Rule()
	if !attack.sure() {
		added = added.Plus("hit", 1)
	}
	added = added.Plus(maneuver.Title, maneuver.raw(s.Type))
	return Pool{added.Join(s.Circumstances.DamageModifiers), s.Circumstances.DamageSuccesses}
}

// unrolled reports a strike whose every damage die counts as a success.
func (s *Strike) unrolled(attack *Attack) bool { return s.Circumstances.Object || attack.sure() }

func (a *Attack) sure() bool { return a.Cast != nil && a.Cast.Sure }

func (s *Strike) hardened(raw int) bool {
	return s.Circumstances.Hardness > 0 && s.Circumstances.Hardness >= raw
}

func (w *World) rollDamage(action *Action, s *Strike, o *Outcome) {
	maneuver := action.Attack.Rule()
	if !o.Hit || maneuver.Harm == Harmless || s.Circumstances.Invulnerable {
		return
	}
	added := s.addedDamage(action.Attack, o.Threshold)
	if action.Hazard != nil {
		added = Pool{}
	}
	pool := s.Damage.pool(added)
	o.Raw = pool.Dice
	o.Hardened = s.hardened(o.Raw.Total())
	if o.Hardened {
		return
	}
	added.Dice = added.Dice.Join(s.Circumstances.Blunted)
	pool = s.Damage.pool(added)
	damage := Reading{Pool: pool, Successes: pool.Dice.Total() + pool.Auto.Total(), Deed: s.Damage.Deed}
	if !s.unrolled(action.Attack) {
		damage = s.Damage.read(added, w.damageTens(), w.Dice)
	}
	o.Damage = &damage
	o.Full = max(damage.Successes-o.Soak.Total(), 0)
	if s.Circumstances.Negated {
		o.Full = 0
	}
	o.Levels = maneuver.dealt(o.Full, s.Pick)
	if s.Circumstances.Redirect != nil {
		o.Moved = o.Levels
		o.Levels = 0
	}
}

func (w *World) otherEffects(action *Action, s *Strike, o *Outcome) {
	maneuver := action.Attack.Rule()
	if !o.Hit || s.Circumstances.Invulnerable {
		return
	}
	o.Powers = slices.Clone(s.Circumstances.Named)
	defer o.dropPrevented(&s.Circumstances)
	if maneuver.Grip == Holds {
		o.Inflicts = append(o.Inflicts, Held)
	}
	if o.Hardened {
		return
	}
	toDying := s.Circumstances.ToDying
	o.CanCripple = maneuver.Cripples && toDying > 0 && o.Full >= toDying
	if o.CanCripple && !s.Spare {
		o.Inflicts = append(o.Inflicts, Disabled)
	}
	w.inflictByPowers(action, s, o)
	needs := keepFeetDifficulty
	if maneuver.Resisted == KeepWeapon {
		needs = o.Full + 1
	}
	if maneuver.Resisted != "" && w.hasRatings(s.Target.Actor) && s.Circumstances.prevents(maneuver.Inflicts) == "" {
		o.Resist = w.read(&s.Resist, s.Circumstances.Resist)
	}
	if maneuver.Inflicts != "" && (o.Resist == nil || o.Resist.Successes < needs) {
		o.Inflicts = append(o.Inflicts, maneuver.Inflicts)
	}
}

func (w *World) hasRatings(id ActorID) bool {
	a := w.Actors.Get(id)
	return a != nil && !a.Guest()
}

// Recall gives an attack as it last came out. It rolls nothing, since every die that it needs is kept.
func (w *World) Recall(action *Action) []Outcome { return w.steps(action) }

// disarmAim is the threshold from which the attacker picks where a weapon flies.
const disarmAim = 5

// AimsDisarm reports that the attacker says where a weapon that was knocked away lands.
func (o *Outcome) AimsDisarm() bool { return o.Threshold >= disarmAim }

// Victories reports who spent a Deed on a strike and still failed. Fate owes them a minor victory.
func (s *Strike) Victories(o *Outcome) (attacker, target bool) {
	landed := o.Hit && !s.Circumstances.Invulnerable
	attackFailed := o.Attack != nil && o.Attack.Deed && !landed
	damageFailed := s.Damage.Deed && o.Full == 0
	defenceFailed := s.DVDeed > 0 || s.Contest.Deed
	soakFailed := s.SoakDeed > 0 && o.Levels > 0
	resistFailed := s.Resist.Deed && len(o.Inflicts) > 0
	return attackFailed || damageFailed, landed && (defenceFailed || soakFailed || resistFailed)
}

func (o *Outcome) dropPrevented(m *Circumstances) {
	o.Inflicts = slices.DeleteFunc(o.Inflicts, func(c Condition) bool {
		by := m.prevents(c)
		if by != "" {
			o.Powers = append(o.Powers, by)
		}
		return by != ""
	})
}
