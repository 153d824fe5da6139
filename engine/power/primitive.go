package power

import "slices"

// Primitive is a kind of effect.
type Primitive string

// The primitives. Primitives says what each does.
const (
	Dice      Primitive = "dice"
	Successes Primitive = "successes"
	Damage    Primitive = "damage"
	DV        Primitive = "dv"
	Dodge     Primitive = "dodge"
	Soak      Primitive = "soak"
	Hardness  Primitive = "hardness"
	Attackers Primitive = "attackers"
	Easier    Primitive = "easier"
	Convert   Primitive = "convert"
	Pierce    Primitive = "pierce"
	Shatter   Primitive = "shatter"
	Negate    Primitive = "negate"
	Condition Primitive = "condition"
	Prevent   Primitive = "prevent"
	Dots      Primitive = "dots"
	Boxes     Primitive = "boxes"
	Dash      Primitive = "dash"
	HalfPrice Primitive = "half price"
	Bank      Primitive = "bank"
	First     Primitive = "first"
	Question  Primitive = "question"

	LegendPoints    Primitive = "legend"
	WillpowerPoints Primitive = "willpower"
	Heal            Primitive = "heal"
	Harm            Primitive = "harm"
	Rewound         Primitive = "rewound"
)

// Subject is what an effect's On lists.
type Subject string

// The subjects.
const (
	NoSubject   Subject = ""
	OfRolls     Subject = "rolls"
	OfTypes     Subject = "damage types"
	OfTraits    Subject = "traits"
	OfCondition Subject = "a condition"
)

// Rule is what a primitive takes, and when it can work.
type Rule struct {
	Do      Primitive
	Summary string
	On      Subject
	// NeedsOn, Counts and Becomes say that it must have an On, an Amount and a To.
	NeedsOn, Counts, Becomes bool
	// Instant marks one that happens once and leaves no effect behind.
	Instant  bool
	Triggers []Trigger
}

var (
	used     = []Trigger{OnUse}
	standing = []Trigger{OnUse, Passive}
	rolling  = []Trigger{OnUse, Passive, WithAttack, OnRoll, JoinBattle}
	striking = []Trigger{OnUse, Passive, WithAttack}
	guarding = []Trigger{OnUse, Passive, WhenHit, WhenHarmed}
)

// Primitives is every primitive.
var Primitives = []Rule{
	{Do: Dice, Summary: "Adds dice to rolls", On: OfRolls, Counts: true, Triggers: rolling},
	{Do: Successes, Summary: "Adds automatic successes to rolls", On: OfRolls, Counts: true, Triggers: rolling},
	{Do: Damage, Summary: "Adds to the raw damage of attacks", On: OfRolls, Counts: true, Triggers: striking},
	{Do: Easier, Summary: "Takes off the difficulty of a manoeuvre", On: OfRolls, Counts: true, Triggers: striking},
	{Do: Pierce, Summary: "Makes attacks piercing", On: OfRolls, Triggers: striking},
	{Do: Shatter, Summary: "Halves the Hardness of an object that is attacked", On: OfRolls, Triggers: striking},
	{
		Do:       Convert,
		Summary:  "Changes the damage type of attacks made or, when hit, of the one met",
		On:       OfRolls,
		Becomes:  true,
		Triggers: []Trigger{OnUse, Passive, WithAttack, WhenHit, WhenHarmed},
	},
	{Do: DV, Summary: "Adds to both DVs", Counts: true, Triggers: guarding},
	{Do: Dodge, Summary: "Adds to Dodge DV", Counts: true, Triggers: standing},
	{Do: Soak, Summary: "Adds to soak", On: OfTypes, Counts: true, Triggers: guarding},
	{
		Do:       Hardness,
		Summary:  "Gives Hardness, if that is more than the bearer has",
		On:       OfTypes,
		Counts:   true,
		Triggers: guarding,
	},
	{Do: Attackers, Summary: "Adds dice to attacks on the bearer", Counts: true, Triggers: standing},
	{Do: Negate, Summary: "The hit deals no levels", Triggers: []Trigger{WhenHit, WhenHarmed}},
	{
		Do:       Condition,
		Summary:  "Sets a condition. With an attack, on a target that it wounds",
		On:       OfCondition,
		NeedsOn:  true,
		Triggers: []Trigger{OnUse, WithAttack},
	},
	{
		Do:       Prevent,
		Summary:  "Keeps off a condition, `assault` or `regaining Willpower`",
		On:       OfCondition,
		NeedsOn:  true,
		Triggers: guarding,
	},
	{Do: Dots, Summary: "Adds dots to a trait", On: OfTraits, NeedsOn: true, Counts: true, Triggers: used},
	{Do: Boxes, Summary: "Adds −0 health boxes, which take their wounds with them", Counts: true, Triggers: used},
	{Do: Dash, Summary: "Multiplies Dash", Counts: true, Triggers: standing},
	{
		Do:       HalfPrice,
		Summary:  "Halves the XP for dots of Abilities, up to a rating",
		On:       OfTraits,
		NeedsOn:  true,
		Counts:   true,
		Triggers: standing,
	},
	{Do: Bank, Summary: "Puts dice by, or draws on them", Counts: true, Triggers: []Trigger{OnUse, OnRoll}},
	{
		Do:       First,
		Summary:  "Takes the first seat; between two, the higher amount leads",
		Counts:   true,
		Triggers: []Trigger{JoinBattle},
	},
	{Do: Question, Summary: "Pays for a private question to the GM, by `/karma`", Triggers: used},
	{
		Do:       LegendPoints,
		Summary:  "Gives or takes Legend points. When hit, only if the power turned a miss into a wound",
		Counts:   true,
		Instant:  true,
		Triggers: []Trigger{OnUse, WhenHit},
	},
	{Do: WillpowerPoints, Summary: "Gives or takes Willpower points", Counts: true, Instant: true, Triggers: used},
	{
		Do:       Heal,
		Summary:  "Heals levels, of the types in the order given",
		On:       OfTypes,
		NeedsOn:  true,
		Counts:   true,
		Instant:  true,
		Triggers: used,
	},
	{Do: Harm, Summary: "Deals levels that nothing soaks", Counts: true, Becomes: true, Instant: true, Triggers: used},
	{
		Do:       Rewound,
		Summary:  "Turns levels already taken into another type",
		On:       OfTypes,
		NeedsOn:  true,
		Counts:   true,
		Becomes:  true,
		Instant:  true,
		Triggers: used,
	},
}

// Rule finds a primitive's row, and reports whether it has one.
func (p Primitive) Rule() (Rule, bool) {
	if i := slices.IndexFunc(Primitives, func(r Rule) bool { return r.Do == p }); i >= 0 {
		return Primitives[i], true
	}
	return Rule{}, false
}
