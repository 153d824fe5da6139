package combat

import "scionbot/engine/character"

// Maneuver is a way of attacking. The zero Maneuver is a plain attack.
type Maneuver string

// The manoeuvres that other rules name.
const (
	Plain   Maneuver = "none"
	Release Maneuver = "release"
)

// Harm is what a manoeuvre does about damage.
type Harm int

// The kinds of harm.
const (
	// Dealt is damage in full.
	Dealt Harm = iota
	// Harmless skips the damage steps.
	Harmless
	// Notional damage is worked out for the target to roll against, but not dealt.
	Notional
	// Pulled damage is as many levels as the attacker picks, or else 1.
	Pulled
	// Measured damage is as many levels as the attacker picks, or else all.
	Measured
)

// Grip is what a grapple does to the clinch.
type Grip int

// The kinds of grip.
const (
	NoGrapple Grip = iota
	Holds
	LetsGo
)

// ManeuverRule is one row of the manoeuvre table.
type ManeuverRule struct {
	Name    Maneuver
	Title   string
	Summary string

	Difficulty int
	// RawBashing and RawOther change the raw damage, by the weapon's type.
	RawBashing, RawOther int
	// Penalty worsens the attacker's DV penalty.
	Penalty int
	// Blunts turns lethal into bashing.
	Blunts bool
	Harm   Harm
	Grip   Grip
	// Inflicts is left on a target that is hit, unless it passes Resisted.
	Inflicts Condition
	Resisted Resistance
	// Cripples disables a target that the full damage would leave dying.
	Cripples bool
	// Unstoppable meets DV 0, and is for the GM alone.
	Unstoppable bool
}

// ManeuverRules is every manoeuvre. A new one is a new row.
var ManeuverRules = []ManeuverRule{
	{Name: Plain, Title: "Attack", Summary: "An ordinary attack."},
	{Name: "fierce", Title: "Fierce Blow", Difficulty: 2, RawBashing: 3, RawOther: 2, Penalty: 1,
		Summary: "Raw damage +3 if bashing, else +2. Your DV penalty is 1 worse."},
	{Name: "flat", Title: "Flat of the Blade", Difficulty: 1, RawBashing: -2, RawOther: -2, Blunts: true,
		Summary: "Raw damage -2, and lethal becomes bashing."},
	{Name: "pull", Title: "Pulling a Blow", Difficulty: 1, Harm: Pulled,
		Summary: "You pick how many levels to deal, before or after the roll. Unpicked, it is 1."},
	{
		Name:       "crippling",
		Title:      "Crippling Attack",
		Difficulty: 2,
		Harm:       Measured,
		Cripples:   true,
		Summary: "You pick how many levels to deal; unpicked, all. " +
			"Damage enough to leave the target dying also disables it, unless you decline.",
	},
	{
		Name:       "disarm",
		Title:      "Disarm",
		Difficulty: 2,
		Harm:       Notional,
		Inflicts:   Disarmed,
		Resisted:   KeepWeapon,
		Summary: "No damage is dealt. " +
			"The target keeps its weapon only if its Strength roll beats the levels it would have taken.",
	},
	{Name: "sweep", Title: "Sweep", Harm: Harmless, Inflicts: Prone,
		Summary: "Knocks the target prone without harm. It attacks at -1 die until it uses Recover."},
	{Name: "zorro", Title: "Zorro", Difficulty: 2, Harm: Harmless,
		Summary: "No damage. What your pose describes happens. The GM may add difficulty."},
	{Name: "hold", Title: "Hold", Harm: Harmless, Grip: Holds,
		Summary: "A grapple. The target drops to DV 0, and can do nothing to attack but grapple back."},
	{Name: "crush", Title: "Crush", Grip: Holds,
		Summary: "A grapple that holds the target and hurts it as a 0B weapon."},
	{
		Name:     "throw",
		Title:    "Throw",
		Harm:     Harmless,
		Grip:     LetsGo,
		Inflicts: Prone,
		Resisted: KeepFeet,
		Summary: "A grapple that tosses the target your Strength in yards. " +
			"It lands prone, or on its feet with 2 successes on Dexterity + Athletics.",
	},
	{Name: "trip", Title: "Trip", Harm: Harmless, Grip: LetsGo, Inflicts: Prone,
		Summary: "A grapple that lets the target go, prone."},
	{Name: Release, Title: "Release", Harm: Harmless, Grip: LetsGo,
		Summary: "A grapple that ends the clinch. The holder needs no roll."},
	{Name: "unstoppable", Title: "Unstoppable", Unstoppable: true,
		Summary: "For the GM: the attack meets DV 0. An invulnerable target is still unharmed."},
}

// Rule finds a manoeuvre's row, and reports whether it has one.
func (m Maneuver) Rule() (ManeuverRule, bool) {
	for _, maneuver := range ManeuverRules {
		if maneuver.Name == m {
			return maneuver, true
		}
	}
	return ManeuverRules[0], m == ""
}

// Grapples reports a manoeuvre made with a grip in place of a weapon.
func (m ManeuverRule) Grapples() bool { return m.Grip != NoGrapple }

// Picks reports that the attacker chooses the levels.
func (m ManeuverRule) Picks() bool { return m.Harm == Pulled || m.Harm == Measured }

func (m ManeuverRule) raw(weapon character.DamageType) int {
	if weapon == character.Bashing {
		return m.RawBashing
	}
	return m.RawOther
}

func (m ManeuverRule) damageType(weapon character.DamageType) character.DamageType {
	if m.Blunts && weapon == character.Lethal {
		return character.Bashing
	}
	return weapon
}

// dealt is how many of the full levels land, given the attacker's pick, which is 0 if unmade.
func (m ManeuverRule) dealt(full, pick int) int {
	switch {
	case m.Harm == Notional:
		return 0
	case m.Picks() && pick > 0:
		return min(full, pick)
	case m.Harm == Pulled:
		return min(full, 1)
	}
	return full
}

// Burst is a spell of automatic fire.
type Burst string

// The bursts.
const (
	ShortBurst Burst = "short"
	LongBurst  Burst = "long"
)

var burstDice = map[Burst]int{ShortBurst: 1, LongBurst: 2}
