package power

import (
	"slices"
	"strings"
)

// Effect is one thing that a power does.
type Effect struct {
	Do     Primitive `toml:"do" json:"do"`
	Amount Formula   `toml:"amount" json:"amount,omitempty"`
	// On is what it bears on: rolls, damage types, a trait or a condition, as the primitive has it.
	On Filter `toml:"on" json:"on,omitempty"`
	// To is a damage type that something becomes.
	To string `toml:"to" json:"to,omitempty"`
	// What picks one of the primitive's variants.
	What string `toml:"what" json:"what,omitempty"`
	// Stats are the numbers of a lent weapon, or of something summoned.
	Stats Stats `toml:"stats" json:"stats,omitzero"`

	// Mode lists the modes that have it. When empty, all do.
	Mode string  `toml:"mode" json:"mode,omitempty"`
	When Verdict `toml:"when" json:"when,omitempty"`
	// By is the attacks that set a rider off.
	By Filter `toml:"by" json:"by,omitempty"`
	// User puts it on the user, whoever the targets are.
	User bool `toml:"user" json:"user,omitempty"`
	// Only leaves out a target in any other state, and If one for whom it does not come to more than 0.
	Only Filter  `toml:"only" json:"only,omitempty"`
	If   Formula `toml:"if" json:"if,omitempty"`
	// Passive keeps it always in force, although the rest of the power has to be used.
	Passive bool `toml:"passive" json:"passive,omitempty"`
	// While is the state that its bearer must be in for it to count.
	While Filter `toml:"while" json:"while,omitempty"`
	// Versus limits it to attacks between the user and the target.
	Versus bool `toml:"versus" json:"versus,omitempty"`

	// PastFull lets points pass their maximum.
	PastFull bool `toml:"past_full" json:"past_full,omitempty"`
	// Soaked sets soak against harm, and Rolled makes its amount dice.
	Soaked bool `toml:"soaked" json:"soaked,omitempty"`
	Rolled bool `toml:"rolled" json:"rolled,omitempty"`
	// Sure makes an attack's damage levels, with no roll.
	Sure bool `toml:"sure" json:"sure,omitempty"`
	// Live reads the amount again whenever it is used.
	Live bool `toml:"live" json:"live,omitempty"`
	// Stacks keeps it beside that of a later use. Overlaps counts it only as far as it beats other powers' bonuses.
	Stacks   bool `toml:"stacks" json:"stacks,omitempty"`
	Overlaps bool `toml:"overlaps" json:"overlaps,omitempty"`

	Lasts Span `toml:"lasts" json:"lasts,omitempty"`
	// Actions and Attacks end it after so many of its bearer's, and Ticks after so many of the wheel's.
	Actions Formula `toml:"actions" json:"actions,omitempty"`
	Attacks Formula `toml:"attacks" json:"attacks,omitempty"`
	Ticks   Formula `toml:"ticks" json:"ticks,omitempty"`
	// Until lists the damage types of which one level ends it.
	Until Filter `toml:"until" json:"until,omitempty"`
}

// Stats are the numbers of a lent weapon (Accuracy, Defense and Speed), or of a summoned stat block (all but the
// first two).
type Stats struct {
	Accuracy Formula `toml:"accuracy" json:"accuracy,omitempty"`
	Defense  Formula `toml:"defense" json:"defense,omitempty"`
	Speed    Formula `toml:"speed" json:"speed,omitempty"`
	DV       Formula `toml:"dv" json:"dv,omitempty"`
	Soak     Formula `toml:"soak" json:"soak,omitempty"`
	Hardness Formula `toml:"hardness" json:"hardness,omitempty"`
	Health   Formula `toml:"health" json:"health,omitempty"`
	Attack   Formula `toml:"attack" json:"attack,omitempty"`
	Damage   Formula `toml:"damage" json:"damage,omitempty"`
}

func (s Stats) formulas() []Formula {
	return []Formula{s.Accuracy, s.Defense, s.Speed, s.DV, s.Soak, s.Hardness, s.Health, s.Attack, s.Damage}
}

func (e Effect) formulas() []Formula {
	return append(e.Stats.formulas(), e.Amount, e.If, e.Actions, e.Attacks, e.Ticks)
}

// Verdict is when an effect lands: after the use has come out one way for a target, or after a later hit.
// The zero Verdict is that the use worked.
type Verdict string

// The verdicts.
const (
	Worked   Verdict = ""
	Resisted Verdict = "resisted"
	Tied     Verdict = "tied"
	Botched  Verdict = "botched"

	// Hitting, Wounding and Struck make an effect a rider.
	// The bearer's attack hits, the bearer's attack deals a level, or an attack hits the bearer.
	Hitting  Verdict = "hitting"
	Wounding Verdict = "wounding"
	Struck   Verdict = "struck"
)

// Rides reports a verdict that waits for a hit.
func (v Verdict) Rides() bool { return v == Hitting || v == Wounding || v == Struck }

// Kind is what the effect is while its bearer holds it. A rider is only that, until it lands.
func (e *Effect) Kind() Primitive {
	if e.When.Rides() {
		return Rider
	}
	return e.Do
}

// In reports whether a named mode has the effect.
func (e Effect) In(mode string) bool {
	return e.Mode == "" || e.Mode == mode || slices.Contains(split(e.Mode, ","), mode)
}

// ruled are the conditions that change a number, or what someone may do.
var ruled = []string{"stunned", "prone", "inactive", Held, Surprised, "unconscious", "dying", "dead"}

// isLabel reports an effect that only sets conditions which mean nothing to the rules.
func (e Effect) isLabel() bool {
	isRuled := func(condition string) bool { return slices.Contains(ruled, strings.ToLower(condition)) }
	return e.Do == Condition && !slices.ContainsFunc(e.On.Items(), isRuled)
}
