// Package power holds knacks and boons as data: their format, its checks and the catalogue. It plays none of them.
package power

import (
	"cmp"
	"slices"
)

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
	// Each multiplies Legend by the amount, and Times by any other number.
	Each  bool    `toml:"each" json:"each,omitempty"`
	Times Formula `toml:"times" json:"times,omitempty"`
	// Extra and ExtraWillpower are further points, for each target.
	Extra          Formula `toml:"extra" json:"extra,omitempty"`
	ExtraWillpower Formula `toml:"extra_willpower" json:"extra_willpower,omitempty"`
	// Health is lethal levels that the user takes when it works.
	Health Formula `toml:"health" json:"health,omitempty"`
	// CostNote is any part of the price that the bot does not charge.
	CostNote string `toml:"cost_note" json:"cost_note,omitempty"`

	Trigger Trigger `toml:"trigger" json:"trigger,omitempty"`
	// Speed is 0 for a power that takes no action.
	Speed int `toml:"speed" json:"speed,omitempty"`
	// Duration is in words. What the bot counts is with each effect.
	Duration string `toml:"duration" json:"duration,omitempty"`
	// Once is how often it may be used, on each target if OnceEach.
	Once     Span `toml:"once" json:"once,omitempty"`
	OnceEach bool `toml:"once_each" json:"once_each,omitempty"`
	// While is the state that its user must be in.
	While Filter `toml:"while" json:"while,omitempty"`
	// Kept is true when it ends as soon as its user is down or uses it again.
	Kept bool `toml:"kept" json:"kept,omitempty"`
	// Family names powers that replace each other on one bearer.
	Family string `toml:"family" json:"family,omitempty"`
	// PerAbility is the rating needed in the Ability for which it is taken. Of several such, the highest counts.
	PerAbility int `toml:"per_ability" json:"per_ability,omitempty"`

	Target Aim `toml:"target" json:"target,omitempty"`
	// Only is the state that each target must be in.
	Only Filter `toml:"only" json:"only,omitempty"`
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
	Roll       *Traits `toml:"roll" json:"roll,omitempty"`
	Only       *Filter `toml:"only" json:"only,omitempty"`
	// Value is what the word "mode" comes to in a formula.
	Value int `toml:"value" json:"value,omitempty"`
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
	// AfterDamage works at once, as OnUse does, but also for someone who is down.
	AfterDamage Trigger = "after damage"
)

// Defends reports a trigger that answers a strike.
func (t Trigger) Defends() bool { return t == WhenHit || t == WhenHarmed }

// AtOnce reports a trigger that waits for nothing.
func (t Trigger) AtOnce() bool { return t == OnUse || t == AfterDamage }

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
	// Attacker is whoever made the newest attack on the user.
	Attacker Aim = "attacker"
)

// NeedsName reports an aim that means nobody until a target is named.
func (a Aim) NeedsName() bool { return a == Foe || a == Friend }

// Span is how long something lasts. The zero Span is the scene.
type Span string

// The spans.
const (
	Scene Span = "scene"
	// Battle is only for a limit. Outside a battle it is the scene.
	Battle   Span = "battle"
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

// Choice lists what a power's mode may name: any of the kinds below, and single traits.
type Choice string

// The choices.
const (
	AnAttribute Choice = "attribute"
	AnAbility   Choice = "ability"
	AnEpic      Choice = "epic"
	AVirtue     Choice = "virtue"
	AWeapon     Choice = "weapon"
	APurview    Choice = "purview"
	Followers   Choice = "followers"
)

// Choices lists the kinds of choice.
var Choices = []Choice{AnAttribute, AnAbility, AnEpic, AVirtue, AWeapon, APurview, Followers}

// Items lists the kinds and traits.
func (c Choice) Items() []string { return split(string(c), ",") }

// Automated reports that the bot plays the power. The GM applies one that has no effects, or only sets labels.
func (d *Definition) Automated() bool {
	return slices.ContainsFunc(d.Effects, func(e Effect) bool { return !e.isLabel() })
}

// Attack is the effect that makes the power an attack, or nil.
func (d *Definition) Attack() *Effect {
	if i := slices.IndexFunc(d.Effects, func(e Effect) bool { return e.Do == Attack }); i >= 0 {
		return &d.Effects[i]
	}
	return nil
}

// Innate reports an effect that is always in force for whoever holds the power.
func (d *Definition) Innate(e *Effect) bool { return d.Trigger == Passive || e.Passive }

// HasInnate reports whether any of the power's effects is Innate.
func (d *Definition) HasInnate() bool {
	for i := range d.Effects {
		if d.Innate(&d.Effects[i]) {
			return true
		}
	}
	return false
}

// Does reports whether the power has an effect of this kind.
func (d *Definition) Does(p Primitive) bool {
	for i := range d.Effects {
		if d.Effects[i].Do == p {
			return true
		}
	}
	return false
}

// Scales reports a power that takes an amount.
func (d *Definition) Scales() bool {
	formulas := []Formula{d.Times, d.Extra, d.ExtraWillpower, d.Health, d.Difficulty, d.BuyOff}
	for _, e := range d.Effects {
		formulas = append(formulas, e.formulas()...)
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

// ValueOf is the number that a named mode gives to formulas.
func (d *Definition) ValueOf(mode string) int {
	if i := slices.Index(d.ModeNames(), mode); i >= 0 {
		return d.Modes[i].Value
	}
	return 0
}

// In is the power as one of its named modes has it. Any other mode leaves it as it is.
func (d *Definition) In(mode string) *Definition {
	i := slices.Index(d.ModeNames(), mode)
	if i < 0 {
		return d
	}
	in, m := *d, d.Modes[i]
	in.Effects = slices.DeleteFunc(slices.Clone(d.Effects), func(e Effect) bool { return !e.In(mode) })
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
	in.Roll, in.Only = *cmp.Or(m.Roll, &d.Roll), *cmp.Or(m.Only, &d.Only)
	if m.Trigger != OnUse {
		in.Trigger, in.Roll, in.Speed = m.Trigger, "", 0
	}
	return &in
}
