// Package power holds knacks and boons as data: their format, its checks and the catalogue. It plays none of them.
package power

import "slices"

// Definition is one knack or boon.
type Definition struct {
	Name string `toml:"-" json:"name"`
	// Source is an Epic Attribute or a Purview. Only a boon has a Level.
	Source string `toml:"source" json:"source"`
	Level  int    `toml:"level" json:"level,omitempty"`
	Text   string `toml:"text" json:"text,omitempty"`
	// Tier is for a knack, and BuildsOn names the knack that a sheet must have before this one.
	Tier     Tier   `toml:"tier" json:"tier,omitempty"`
	BuildsOn string `toml:"builds_on" json:"builds_on,omitempty"`
	// Doubt says how far its sources can be trusted, where that is less than fully.
	Doubt string `toml:"doubt" json:"doubt,omitempty"`

	Legend    int `toml:"legend" json:"legend,omitempty"`
	Willpower int `toml:"willpower" json:"willpower,omitempty"`
	// Each multiplies Legend by the amount. Extra is further Legend, for each target.
	Each  bool    `toml:"each" json:"each,omitempty"`
	Extra Formula `toml:"extra" json:"extra,omitempty"`
	// Health is lethal levels that the user takes when it works.
	Health Formula `toml:"health" json:"health,omitempty"`
	// CostNote is any part of the price that the bot does not charge.
	CostNote string `toml:"cost_note" json:"cost_note,omitempty"`

	Trigger Trigger `toml:"trigger" json:"trigger,omitempty"`
	// Speed is 0 for a power that takes no action.
	Speed int `toml:"speed" json:"speed,omitempty"`
	// Duration is in words. What the bot counts is with each effect.
	Duration string `toml:"duration" json:"duration,omitempty"`
	// Once is how often it is meant to be used, on each target if OnceEach.
	Once     Span `toml:"once" json:"once,omitempty"`
	OnceEach bool `toml:"once_each" json:"once_each,omitempty"`
	// PerAbility is the rating needed in the Ability for which it is taken. Of several such, the highest counts.
	PerAbility int `toml:"per_ability" json:"per_ability,omitempty"`

	Target Aim `toml:"target" json:"target,omitempty"`
	// MostTargets and MostAmount have no limit when empty.
	MostTargets Formula `toml:"most_targets" json:"most_targets,omitempty"`
	MostAmount  Formula `toml:"most_amount" json:"most_amount,omitempty"`
	Modes       []Mode  `toml:"modes" json:"modes,omitempty"`
	// Choose makes the mode a trait or a weapon, which effects call Chosen.
	Choose Choice `toml:"choose" json:"choose,omitempty"`

	Roll       Traits  `toml:"roll" json:"roll,omitempty"`
	NoEpics    bool    `toml:"no_epics" json:"no_epics,omitempty"`
	Difficulty Formula `toml:"difficulty" json:"difficulty,omitempty"`

	// Resist is each target's roll. It must match the user's successes, or else reach ResistNeeds.
	Resist      Traits  `toml:"resist" json:"resist,omitempty"`
	ResistNeeds Formula `toml:"resist_needs" json:"resist_needs,omitempty"`
	// Resisters may roll or buy it off; by default anyone may. The Immune are not touched.
	Resisters Rank `toml:"resisters" json:"resisters,omitempty"`
	Immune    Rank `toml:"immune" json:"immune,omitempty"`
	// BuyOff is the Willpower for which a target may end it.
	BuyOff Formula `toml:"buy_off" json:"buy_off,omitempty"`

	Effects []Effect `toml:"effects" json:"effects,omitempty"`
}

// Mode is one of several uses. What it leaves empty is the power's own.
type Mode struct {
	Name      string `toml:"name" json:"name"`
	Legend    *int   `toml:"legend" json:"legend,omitempty"`
	Willpower *int   `toml:"willpower" json:"willpower,omitempty"`
	Target    Aim    `toml:"target" json:"target,omitempty"`
	// Trigger, if set, also does away with the power's roll and its action.
	Trigger    Trigger `toml:"trigger" json:"trigger,omitempty"`
	MostAmount Formula `toml:"most_amount" json:"most_amount,omitempty"`
}

// Effect is one thing that a power does.
type Effect struct {
	Do     Primitive `toml:"do" json:"do"`
	Amount Formula   `toml:"amount" json:"amount,omitempty"`
	// On is what it bears on: rolls, damage types, a trait or a condition, as the primitive has it.
	On Filter `toml:"on" json:"on,omitempty"`
	// To is a damage type that something becomes.
	To string `toml:"to" json:"to,omitempty"`

	Mode string  `toml:"mode" json:"mode,omitempty"`
	When Verdict `toml:"when" json:"when,omitempty"`
	// User puts it on the user, whoever the targets are.
	User bool `toml:"user" json:"user,omitempty"`
	// PastFull lets points pass their maximum.
	PastFull bool `toml:"past_full" json:"past_full,omitempty"`

	Lasts Span `toml:"lasts" json:"lasts,omitempty"`
	// Actions and Attacks end it after so many of its bearer's.
	Actions Formula `toml:"actions" json:"actions,omitempty"`
	Attacks Formula `toml:"attacks" json:"attacks,omitempty"`
}

// Trigger is when a power works. The zero Trigger is on use.
type Trigger string

// The triggers.
const (
	OnUse   Trigger = ""
	Passive Trigger = "passive"
	// WhenHit waits for the next hit if none is open. WhenHarmed is for one kind of harm, and does not.
	WhenHit    Trigger = "when hit"
	WhenHarmed Trigger = "when harmed"
	WithAttack Trigger = "with attack"
	JoinBattle Trigger = "join battle"
	OnRoll     Trigger = "on roll"
)

// Defends reports a trigger that answers a strike.
func (t Trigger) Defends() bool { return t == WhenHit || t == WhenHarmed }

// Aim is whom a power is for. The zero Aim is its user alone.
type Aim string

// The aims.
const (
	Self   Aim = ""
	Ally   Aim = "ally"
	Band   Aim = "band"
	Others Aim = "others"
	Foe    Aim = "foe"
	Friend Aim = "friend"
)

// NeedsName reports an aim that means nobody until a target is named.
func (a Aim) NeedsName() bool { return a == Foe || a == Friend }

// Span is how long something lasts. The zero Span is the scene.
type Span string

// The spans.
const (
	Scene    Span = "scene"
	Game     Span = "game"
	Always   Span = "always"
	NextTurn Span = "next turn"
)

// Rank compares a target's Legend with the user's.
type Rank string

// The ranks.
const (
	Equal  Rank = "equal"
	Higher Rank = "higher"
)

// Reached reports whether a target is of this rank or above. Nobody reaches the zero Rank.
func (r Rank) Reached(theirs, users int) bool {
	return r == Equal && theirs >= users || r == Higher && theirs > users
}

// Verdict is how a use came out for one target. The zero Verdict is that it worked.
type Verdict string

// The verdicts.
const (
	Worked   Verdict = ""
	Resisted Verdict = "resisted"
	Tied     Verdict = "tied"
	Botched  Verdict = "botched"
)

// Choice is the kind of thing that a power's mode names.
type Choice string

// The choices.
const (
	AnAttribute Choice = "attribute"
	AnAbility   Choice = "ability"
	AnEpic      Choice = "epic"
	AVirtue     Choice = "virtue"
	AWeapon     Choice = "weapon"
)

// Automated reports that the bot plays the power. The GM applies any other.
func (d *Definition) Automated() bool { return len(d.Effects) > 0 }

// Does reports whether the power has an effect of this kind.
func (d *Definition) Does(p Primitive) bool {
	return slices.ContainsFunc(d.Effects, func(e Effect) bool { return e.Do == p })
}

// Scales reports a power that takes an amount.
func (d *Definition) Scales() bool {
	formulas := []Formula{d.Extra, d.Health, d.Difficulty, d.BuyOff}
	for _, e := range d.Effects {
		formulas = append(formulas, e.Amount, e.Actions, e.Attacks)
	}
	return d.Each || slices.ContainsFunc(formulas, func(f Formula) bool { return f.Uses(Amount) })
}

// ModeNames lists the named modes, the default first.
func (d *Definition) ModeNames() (modes []string) {
	for _, m := range d.Modes {
		modes = append(modes, m.Name)
	}
	return modes
}

// In is the power as one of its named modes has it. Any other mode leaves it as it is.
func (d *Definition) In(mode string) *Definition {
	i := slices.Index(d.ModeNames(), mode)
	if i < 0 {
		return d
	}
	in, m := *d, d.Modes[i]
	in.Effects = slices.DeleteFunc(
		slices.Clone(d.Effects),
		func(e Effect) bool { return e.Mode != "" && e.Mode != mode },
	)
	if m.Legend != nil {
		in.Legend = *m.Legend
	}
	if m.Willpower != nil {
		in.Willpower = *m.Willpower
	}
	if m.Target != Self {
		in.Target = m.Target
	}
	if m.MostAmount != "" {
		in.MostAmount = m.MostAmount
	}
	if m.Trigger != OnUse {
		in.Trigger, in.Roll, in.Speed = m.Trigger, "", 0
	}
	return &in
}
