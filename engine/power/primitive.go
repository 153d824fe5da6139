package power

import "slices"

// Primitive is a kind of effect.
type Primitive string

// The primitives that bear on their bearer's rolls and attacks.
const (
	// Dice and Successes add to rolls. Restore gives back dice that a roll has lost.
	Dice      Primitive = "dice"
	Successes Primitive = "successes"
	Restore   Primitive = "restore"
	// Damage adds raw damage, and DamageSuccesses automatic successes to the damage roll.
	Damage          Primitive = "damage"
	DamageSuccesses Primitive = "damage successes"
	// Easier takes difficulty off an attack.
	Easier Primitive = "easier"
	// Convert changes the damage type of an attack made or, when hit, of the one met.
	Convert Primitive = "convert"
	Pierce  Primitive = "pierce"
	// Shatter halves the Hardness of an object that is attacked.
	Shatter Primitive = "shatter"
	// Ignore leaves out one of the things that hold a roll or a blow back.
	Ignore Primitive = "ignore"
	// Knockback makes a hit hurl its target a yard for each point of threshold, in place of wounding it.
	Knockback Primitive = "knockback"
	// Speed adds to the Speed of actions.
	Speed Primitive = "speed"
	// Join lets another Attribute stand for Wits in Join Battle.
	Join Primitive = "join"
	// First takes the first seat. Between two users, the higher amount leads.
	First Primitive = "first"
)

// The primitives that defend their bearer.
const (
	DV    Primitive = "dv"
	Dodge Primitive = "dodge"
	// Parry lets Parry meet attacks that are not close.
	Parry Primitive = "parry"
	MDV   Primitive = "mdv"
	Soak  Primitive = "soak"
	// Hardness counts if it is more than the bearer has. Brittle halves it.
	Hardness Primitive = "hardness"
	Brittle  Primitive = "brittle"
	// Blunt takes damage dice from a hit that has passed Hardness.
	Blunt Primitive = "blunt"
	// Attackers adds dice to attacks on the bearer.
	Attackers Primitive = "attackers"
	// Daunt makes each attacker resist once. What it falls short by adds to DV against it.
	Daunt Primitive = "daunt"
	// Negate lets no level through.
	Negate Primitive = "negate"
	// Prevent keeps off a condition, an Assault, RegainingWillpower or a power.
	Prevent Primitive = "prevent"
	// Redirect moves the levels of a hit to the power's user.
	Redirect Primitive = "redirect"
	// Share, Pool and Unite link all who bear them. The levels dealt to one are dealt to the rest too, or go to
	// whoever has the most empty boxes; or all have the best DVs among them.
	Share Primitive = "share"
	Pool  Primitive = "pool"
	Unite Primitive = "unite"
)

// The primitives that change what their bearer is or has.
const (
	Condition Primitive = "condition"
	Dots      Primitive = "dots"
	// Boxes adds health boxes, which take their wounds with them when they go.
	Boxes Primitive = "boxes"
	// Dash multiplies the Dash rate.
	Dash Primitive = "dash"
	// HalfPrice halves the XP for dots of Abilities, up to a rating.
	HalfPrice Primitive = "half price"
	// Bank puts a number by, or draws on it.
	Bank Primitive = "bank"
	// Weapon lends a weapon, and Lend a power of the catalogue.
	Weapon Primitive = "weapon"
	Lend   Primitive = "lend"
	// Summon adds stat blocks on the user's side.
	Summon Primitive = "summon"
	// Question pays for a private question to the GM.
	Question Primitive = "question"
	// Rider holds another effect until a hit sets it off. A definition never names it.
	Rider Primitive = "rider"
)

// The primitives that happen once, and leave nothing behind.
const (
	// Attack makes the power an attack.
	Attack          Primitive = "attack"
	LegendPoints    Primitive = "legend"
	WillpowerPoints Primitive = "willpower"
	// Heal takes levels away, of the types in the order given. Rewound turns them into another type.
	Heal    Primitive = "heal"
	Rewound Primitive = "rewound"
	Harm    Primitive = "harm"
	// Seat moves a seat by so many ticks, but never before the wheel's present one.
	Seat Primitive = "seat"
	// End ends a power or a condition.
	End Primitive = "end"
)

// The variants of Ignore.
const (
	NoWounds     = "wounds"
	NoArmor      = "armor"
	NoSoak       = "soak"
	HalfSoak     = "half soak"
	NoHardness   = "hardness"
	HalfHardness = "half hardness"
)

// The variants of Easier. Without one it takes off only a manoeuvre's own difficulty.
const (
	TypedDifficulty = "typed"
	AnyDifficulty   = "any"
)

// The variants of Summon. Without one it makes a creature from its stats.
const (
	AnObject       = "object"
	ACopy          = "copy"
	APlainCopy     = "copy without epics"
	TheirFollowers = "followers"
)

// Subject is what an effect's On lists.
type Subject string

// The subjects.
const (
	NoSubject Subject = ""
	OfRolls   Subject = "rolls"
	OfBlows   Subject = "kinds of blow"
	OfTypes   Subject = "damage types"
	OfTraits  Subject = "traits"
	OfName    Subject = "a name"
)

// Need says whether a primitive takes a key.
type Need int

// The needs.
const (
	Never Need = iota
	Optional
	Needed
)

// Rule is what a primitive takes, and when it can work.
type Rule struct {
	Do Primitive
	// On is optional unless NeedsOn says otherwise.
	On                         Subject
	NeedsOn, Amount, To, Stats Need
	Variants                   []string
	// Instant marks one that happens once and leaves no effect behind.
	Instant bool
	// Lands marks one that can be a rider.
	Lands    bool
	Triggers []Trigger
}

var (
	used      = []Trigger{OnUse}
	standing  = []Trigger{OnUse, Passive}
	rolling   = []Trigger{OnUse, Passive, WithAttack, OnRoll, JoinBattle}
	striking  = []Trigger{OnUse, Passive, WithAttack}
	guarding  = []Trigger{OnUse, Passive, WhenHit, WhenHarmed}
	answering = []Trigger{WhenHit, WhenHarmed}

	ignorable    = []string{NoWounds, NoArmor, NoSoak, HalfSoak, NoHardness, HalfHardness}
	difficulties = []string{TypedDifficulty, AnyDifficulty}
	summonable   = []string{AnObject, ACopy, APlainCopy, TheirFollowers}
)

// Primitives is every primitive that a definition may name.
var Primitives = []Rule{
	{Do: Dice, On: OfRolls, Amount: Needed, Lands: true, Triggers: rolling},
	{Do: Successes, On: OfRolls, Amount: Needed, Lands: true, Triggers: rolling},
	{Do: Restore, On: OfRolls, Amount: Needed, Triggers: []Trigger{OnRoll}},
	{Do: Damage, On: OfRolls, Amount: Needed, Lands: true, Triggers: striking},
	{Do: DamageSuccesses, On: OfRolls, Amount: Needed, Lands: true, Triggers: striking},
	{Do: Easier, On: OfRolls, Amount: Needed, Variants: difficulties, Triggers: striking},
	{Do: Convert, On: OfRolls, To: Needed, Triggers: slices.Concat(striking, answering)},
	{Do: Pierce, On: OfRolls, Triggers: striking},
	{Do: Shatter, On: OfRolls, Triggers: striking},
	{Do: Ignore, On: OfRolls, Variants: ignorable, Triggers: striking},
	{Do: Knockback, On: OfRolls, Triggers: striking},
	{Do: Speed, Amount: Needed, Lands: true, Triggers: standing},
	{Do: Join, On: OfTraits, NeedsOn: Needed, Triggers: standing},
	{Do: First, Amount: Needed, Triggers: []Trigger{JoinBattle}},

	{Do: DV, On: OfBlows, Amount: Needed, Lands: true, Triggers: guarding},
	{Do: Dodge, Amount: Needed, Lands: true, Triggers: standing},
	{Do: Parry, On: OfBlows, Triggers: standing},
	{Do: MDV, Amount: Needed, Lands: true, Triggers: []Trigger{OnUse, Passive, OnRoll}},
	{Do: Soak, On: OfBlows, Amount: Needed, Lands: true, Triggers: guarding},
	{Do: Hardness, On: OfTypes, Amount: Needed, Lands: true, Triggers: guarding},
	{Do: Brittle, Lands: true, Triggers: used},
	{Do: Blunt, On: OfBlows, Amount: Needed, Triggers: guarding},
	{Do: Attackers, Amount: Needed, Lands: true, Triggers: standing},
	{Do: Daunt, Amount: Needed, Triggers: standing},
	{Do: Negate, On: OfBlows, Triggers: guarding},
	{Do: Prevent, On: OfName, NeedsOn: Needed, Lands: true, Triggers: guarding},
	{Do: Redirect, On: OfBlows, Triggers: slices.Concat(used, answering)},
	{Do: Share, On: OfBlows, Triggers: used},
	{Do: Pool, On: OfBlows, Triggers: used},
	{Do: Unite, Triggers: used},

	{Do: Condition, On: OfName, NeedsOn: Needed, Lands: true, Triggers: []Trigger{OnUse, WithAttack}},
	{Do: Dots, On: OfTraits, NeedsOn: Needed, Amount: Needed, Lands: true, Triggers: used},
	{Do: Boxes, Amount: Needed, Lands: true, Triggers: used},
	{Do: Dash, Amount: Needed, Lands: true, Triggers: standing},
	{Do: HalfPrice, On: OfTraits, NeedsOn: Needed, Amount: Needed, Triggers: standing},
	{Do: Bank, Amount: Needed, Triggers: []Trigger{OnUse, OnRoll}},
	{Do: Weapon, On: OfTraits, NeedsOn: Needed, Amount: Needed, To: Needed, Stats: Optional, Triggers: used},
	{Do: Lend, On: OfName, NeedsOn: Needed, Triggers: used},
	{Do: Summon, On: OfTypes, Amount: Optional, To: Optional, Stats: Optional, Variants: summonable, Triggers: used},
	{Do: Question, Triggers: used},

	{Do: Attack, On: OfName, Amount: Optional, To: Optional, Instant: true, Triggers: used},
	{Do: LegendPoints, Amount: Needed, Instant: true, Lands: true, Triggers: []Trigger{OnUse, WhenHit}},
	{Do: WillpowerPoints, Amount: Needed, Instant: true, Lands: true, Triggers: used},
	{Do: Heal, On: OfTypes, Amount: Needed, Instant: true, Lands: true, Triggers: used},
	{Do: Rewound, On: OfTypes, NeedsOn: Needed, Amount: Needed, To: Needed, Instant: true, Triggers: used},
	{Do: Harm, Amount: Needed, To: Needed, Instant: true, Lands: true, Triggers: used},
	{Do: Seat, Amount: Needed, Instant: true, Lands: true, Triggers: used},
	{Do: End, On: OfName, NeedsOn: Needed, Instant: true, Triggers: used},
}

// Rule finds a primitive's row, and reports whether it has one.
func (p Primitive) Rule() (Rule, bool) {
	if i := slices.IndexFunc(Primitives, func(r Rule) bool { return r.Do == p }); i >= 0 {
		return Primitives[i], true
	}
	return Rule{}, false
}

// Counts reports a primitive whose whole effect is its amount, so that with 0 it does nothing.
func (p Primitive) Counts() bool {
	rule, _ := p.Rule()
	return rule.Amount == Needed && p != Weapon && p != First
}

// Strikes reports a primitive that can go with one attack, and changes that attack.
func (p Primitive) Strikes() bool {
	rule, _ := p.Rule()
	return slices.Contains(rule.Triggers, WithAttack)
}
