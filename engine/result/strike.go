package result

import (
	"hash/crc32"
	"slices"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
)

// PowerKey names a power in few enough characters for a button.
type PowerKey int

// KeyOf gives the key of a power's name.
func KeyOf(name string) PowerKey {
	return PowerKey(crc32.ChecksumIEEE([]byte(names.Fold(name))) >> 1)
}

// Strike is one blow worked out. What a masked enemy hides is nil or empty.
type Strike struct {
	Action   combat.RollID `json:"id"`
	Index    int           `json:"-"`
	Attacker string        `json:"attacker"`
	Target   string        `json:"target"`
	Weapon   string        `json:"weapon,omitempty"`
	// Tally is the attack roll. Rolled is false when a holder lets go.
	Tally
	Rolled bool `json:"-"`

	// DV includes the difficulty. In a clinch it is the other's total.
	DV        *int          `json:"dv,omitempty"`
	DVFrom    character.Sum `json:"dv_from,omitempty"`
	Hit       bool          `json:"hit"`
	Threshold *int          `json:"threshold,omitempty"`
	Raw       *int          `json:"raw,omitempty"`
	// Hardness is set when it stopped the blow.
	Hardness int                  `json:"hardness,omitempty"`
	Damage   *Tally               `json:"damage,omitempty"`
	Soak     *int                 `json:"soak,omitempty"`
	SoakFrom character.Sum        `json:"soak_from,omitempty"`
	Levels   int                  `json:"levels"`
	Type     character.DamageType `json:"type"`

	// Stunt, Contest and Resist are the target's rolls.
	Stunt   *Tally `json:"stunt,omitempty"`
	Contest *Tally `json:"contest,omitempty"`
	Resist  *Tally `json:"resist,omitempty"`
	// Withstand is its roll against a power that came with the attack.
	Withstand *Tally `json:"withstand,omitempty"`
	// Powers names those that bore on it without showing in the working.
	Powers []string `json:"powers,omitempty"`
	Effects
	// Moved is the levels that a power gives to someone else, and MovedTo who that is.
	Moved   int    `json:"moved,omitempty"`
	MovedTo string `json:"moved_to,omitempty"`
	// Riders are what it has set off, once it is applied.
	Riders []Touched `json:"riders,omitempty"`
	// After is the target's health, once the strike is applied.
	After *Health `json:"after,omitempty"`
	// Was is set when the strike has changed since it was last shown.
	Was *Was `json:"was,omitempty"`
	// Defender is set while a player may answer the strike.
	Defender *Defender `json:"-"`
}

// Effects is all that a strike does besides damage, and what the attacker may still choose.
type Effects struct {
	// Hazard marks harm that nobody dealt, and Needs is then what the roll against it had to reach.
	Hazard   bool     `json:"hazard,omitempty"`
	Needs    int      `json:"needs,omitempty"`
	NoEffect bool     `json:"no_effect,omitempty"`
	Harmless bool     `json:"-"`
	Inflicts []string `json:"inflicts,omitempty"`
	// Resisted is the condition that the target's roll kept off.
	Resisted string `json:"resisted,omitempty"`
	// Feet is how far a weapon flies, and Aimed that the attacker says where.
	Feet  int  `json:"feet,omitempty"`
	Aimed bool `json:"aimed,omitempty"`
	// Yards is how far the target is thrown.
	Yards int `json:"yards,omitempty"`
	// LetsGo marks a grapple that leaves no clinch; Reversed a holder who is now the one held.
	LetsGo   bool `json:"lets_go,omitempty"`
	Reversed bool `json:"reversed,omitempty"`
	Clinch   bool `json:"clinch,omitempty"`
	// Full is the damage before the attacker held any back. For a disarm, it is the damage that the blow would have
	// dealt.
	Full       int  `json:"full,omitempty"`
	CanPick    bool `json:"-"`
	CanCripple bool `json:"-"`
	// Victory names those whose Deed failed, and to whom Fate owes a minor victory.
	Victory  []string `json:"victory,omitempty"`
	ByOrders bool     `json:"by_orders,omitempty"`
	// Reward is the Legend that the target's stunt gave back.
	Reward int `json:"reward,omitempty"`
	// Earned is the Legend that the target's power gave back.
	Earned int `json:"earned,omitempty"`
}

// Was holds a strike's previous result, and the reasons why it has changed.
type Was struct {
	// Target is set if the strike has turned to another.
	Target string        `json:"target,omitempty"`
	Hit    bool          `json:"hit"`
	Levels int           `json:"levels"`
	Dice   character.Sum `json:"dice,omitempty"`
	Auto   character.Sum `json:"auto,omitempty"`
	Damage character.Sum `json:"damage,omitempty"`
	DV     character.Sum `json:"dv,omitempty"`
	Soak   character.Sum `json:"soak,omitempty"`
}

// Defender is a player who may answer a strike, and what they can answer with.
type Defender struct {
	User  combat.UserID
	Actor combat.ActorID
	// Away means that their standing orders defend for them.
	Away bool
	// Reroll is what a defensive reroll would add, and 0 if none can be made.
	Reroll                         int
	DVDeed, SoakDeed, ResistReroll bool
	// RerollTurns and DeedTurns say which would make a hit a miss.
	RerollTurns, DeedTurns bool
	Powers                 []PowerRef
}

// PowerRef names a power on a button.
type PowerRef struct {
	Name string
	Key  PowerKey
	// Price is its cost in words.
	// Turns means that it would make the hit a miss, and Stops that no level would be dealt.
	Price        string
	Turns, Stops bool
}

func (au *Audience) strike(action *combat.Action, i int, o *combat.Outcome) Strike {
	s := &action.Strikes[i]
	attacker, target := au.World.Actors.Get(action.Actor), au.World.Actors.Get(s.Target.Actor)
	strike := Strike{
		Action:   action.ID,
		Index:    i,
		Attacker: au.rollerName(action.Roller),
		Target:   au.Name(s.Target),
		Rolled:   o.Attack != nil,
		Hit:      o.Hit,
		Levels:   o.Levels,
		Type:     o.Type,
		Effects: au.effects(
			action,
			s,
			o,
		),
		Was:      au.was(attacker, target, s, o),
		Defender: au.defender(target, action, s, o),
	}
	if o.Attack != nil {
		strike.Tally = *au.tally(attacker, o.Attack)
	}
	if attacker == nil ||
		(attacker.Block == nil || slices.Contains(attacker.RatedBlock().WeaponNames(), s.Weapon)) &&
			!action.Attack.Rule().Grapples() {
		strike.Weapon = s.Weapon
	}
	strike.Riders = au.riders(s)
	if o.Moved > 0 {
		strike.Moved, strike.MovedTo = o.Moved, au.Name(combat.Target{Actor: s.Circumstances.Redirect.To})
	}
	if o.After != nil {
		strike.After = au.health(target, *o.After)
	}
	// Threshold, the size of the damage pool and its dice would each give a masked target's DV away.
	if au.Hides(engine.Masked(target)) {
		return strike
	}
	strike.DV, strike.DVFrom = new(o.DV.Total()), au.working(target, o.DV)
	strike.Stunt = au.tally(target, o.Stunt)
	strike.Contest = au.tally(target, o.Contest)
	strike.Resist = au.tally(target, o.Resist)
	strike.Withstand, strike.Powers = au.tally(target, o.Withstand), o.Powers
	if strike.NoEffect {
		return strike
	}
	strike.Threshold, strike.Damage = new(o.Threshold), au.tally(attacker, o.Damage)
	strike.Soak, strike.SoakFrom = new(o.Soak.Total()), au.working(target, o.Soak)
	if !au.Hides(engine.Masked(attacker)) {
		strike.Raw = new(o.Raw.Total())
	}
	if o.Hardened {
		strike.Hardness = s.Circumstances.Hardness
	}
	return strike
}

func (au *Audience) effects(action *combat.Action, s *combat.Strike, o *combat.Outcome) Effects {
	maneuver := action.Attack.Rule()
	target := au.World.Actors.Get(s.Target.Actor)
	e := Effects{
		NoEffect: o.Hit &&
			s.Circumstances.Invulnerable,
		Harmless: maneuver.Harm == combat.Harmless || maneuver.Harm == combat.Notional,
		Clinch:   s.Circumstances.Contested,
		Reversed: !o.Hit && s.Circumstances.Contested && s.Circumstances.Holding,
		Victory:  au.victories(action, s, o),
		ByOrders: o.ByOrders,
	}
	if au.Purse(target) != nil {
		e.Reward, e.Earned = o.Reward, o.Earned
	}
	if action.Hazard != nil {
		e.Hazard, e.Needs = true, action.Hazard.Difficulty
	}
	if !o.Hit || e.NoEffect {
		return e
	}
	e.Inflicts, e.LetsGo = lists.Strings(o.Inflicts), maneuver.Grip == combat.LetsGo
	e.CanPick, e.CanCripple = maneuver.Picks() && o.Full > 1 && !action.Applied, o.CanCripple && !action.Applied
	if maneuver.Inflicts != "" && !slices.Contains(o.Inflicts, maneuver.Inflicts) {
		e.Resisted = string(maneuver.Inflicts)
	}
	if maneuver.Picks() || maneuver.Harm == combat.Notional && !au.Hides(engine.Masked(target)) {
		e.Full = o.Full
	}
	e.Yards = au.thrown(action, s, o)
	if slices.Contains(o.Inflicts, combat.Disarmed) && !au.Hides(engine.Masked(target)) {
		e.Feet, e.Aimed = o.Threshold, o.AimsDisarm()
	}
	return e
}

// thrown is how many yards a hit sends its target, unless that would give a secret number away.
func (au *Audience) thrown(action *combat.Action, s *combat.Strike, o *combat.Outcome) int {
	attacker, target := au.World.Actors.Get(action.Actor), au.World.Actors.Get(s.Target.Actor)
	switch {
	case s.Circumstances.Knockback && !o.Hardened && !au.Hides(engine.Masked(target)):
		return o.Threshold
	case action.Attack.Rule().Resisted == combat.KeepFeet && !au.Hides(engine.RatingsHidden(attacker)):
		return s.Strength
	}
	return 0
}

// victories names whoever spent a Deed on this strike and still failed.
func (au *Audience) victories(action *combat.Action, s *combat.Strike, o *combat.Outcome) (owed []string) {
	attacker, target := s.Victories(o)
	if attacker {
		owed = append(owed, au.rollerName(action.Roller))
	}
	if target {
		owed = append(owed, au.Name(s.Target))
	}
	return owed
}

func (au *Audience) was(attacker, target *combat.Actor, s *combat.Strike, o *combat.Outcome) *Was {
	old := o.Was
	if old == nil {
		return nil
	}
	was := &Was{Hit: old.Hit, Levels: old.Levels}
	if !au.Hides(engine.Masked(attacker)) {
		was.Dice = shift(old.Circumstances.RollModifiers.Dice, s.Circumstances.RollModifiers.Dice)
		was.Auto = shift(old.Circumstances.RollModifiers.Auto, s.Circumstances.RollModifiers.Auto)
		was.Damage = shift(old.Circumstances.DamageModifiers, s.Circumstances.DamageModifiers)
	}
	if old.Target.Actor != s.Target.Actor {
		was.Target = au.Name(old.Target)
	} else if !au.Hides(engine.RatingsHidden(target)) {
		was.DV = shift(old.Circumstances.DV, s.Circumstances.DV)
		was.Soak = shift(old.Circumstances.Soak, s.Circumstances.Soak)
	}
	if was.Target == "" && was.Hit == o.Hit && was.Levels == o.Levels &&
		len(slices.Concat(was.Dice, was.Auto, was.Damage, was.DV, was.Soak)) == 0 {
		return nil
	}
	return was
}

// shift gives the change in each reason between two sums.
func shift(before, after character.Sum) (changes character.Sum) {
	worth := func(sum character.Sum, label string) (total int) {
		for _, term := range sum {
			if term.Label == label {
				total += term.Value
			}
		}
		return total
	}
	labels := lists.Map(after.Join(before), func(t character.Term) string { return t.Label })
	for _, label := range lists.Distinct(labels) {
		changes = changes.Plus(label, worth(after, label)-worth(before, label))
	}
	return changes
}

func (au *Audience) defender(
	target *combat.Actor,
	action *combat.Action,
	s *combat.Strike,
	o *combat.Outcome,
) *Defender {
	if target == nil || target.Owner == "" || !action.Answerable(s) {
		return nil
	}
	can := au.World.Defences(target, action, s, o)
	d := &Defender{
		User: target.Owner, Actor: target.ID, Away: target.Orders.Away,
		Reroll: can.Reroll, DVDeed: can.DVDeed, SoakDeed: can.SoakDeed, ResistReroll: can.ResistReroll,
		RerollTurns: can.RerollTurns, DeedTurns: can.DeedTurns,
	}
	for _, offer := range can.Powers {
		p := offer.Power
		d.Powers = append(
			d.Powers,
			PowerRef{Name: p.Name, Key: KeyOf(p.Name), Price: CostLine(p), Turns: offer.Turns, Stops: offer.Stops},
		)
	}
	return d
}
