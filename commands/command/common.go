package command

import (
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

// The options in this file read the same in every feature that has them.

// MaxID bounds the number of a roll or a log entry.
const MaxID = 1 << 30

// As names the character who acts.
func As(field *string) Option {
	return Name(field, "as", "Another character of yours; the GM may name anyone", suggest.OfControlled)
}

// RollID names a roll by its number.
func RollID(field *combat.RollID) Option {
	return Number(field, "roll", "The roll's number, as in #41", 1, MaxID)
}

// Specialty names the specialties that apply to a roll.
func Specialty(field *string) Option {
	return Name(field, "specialty", "Specialties that apply: one success each", suggest.OfSpecialties)
}

// Willpower spends a point on a roll.
func Willpower(field *bool) Option {
	return Switch(field, "willpower", "Spend 1 Willpower for one success")
}

// Virtue channels a Virtue into a roll.
func Virtue(field *string) Option {
	return Name(field, "virtue", "Spend 1 Willpower to add a Virtue's dice", suggest.OfVirtues)
}

// Deed spends a Legendary Deed on a roll.
func Deed(field *bool) Option { return Switch(field, "deed", "Spend your Legendary Deed on this roll") }

// Stunt asks for a stunt on a roll.
func Stunt(field *bool) Option {
	return Switch(field, stuntOption, "Ask the GM to grade your description, for up to 3 dice on this roll")
}

// Maneuver picks a special attack.
func Maneuver(field *string) Option {
	return Choice(field, "maneuver", "A special attack; /help explains each", RuleNames(result.Maneuvers())...)
}

// Modifies picks the number that an effect changes.
func Modifies(field *string) Option {
	return Choice(field, "modifies", "The number that it changes", input.Modifiable()...)
}

// Amount is how much an effect changes its number by.
func Amount(field *int) Option {
	return Number(field, "amount", "By how much, + or -", -combat.MaxAmount, combat.MaxAmount)
}

// Mode picks one of a power's uses.
func Mode(field *string) Option {
	return Name(field, "mode", "Which of the power's uses", suggest.OfModes)
}

// Scale is how much of a power is used.
func Scale(field *int) Option {
	const summary = "Levels, points or dice, where the power scales; the cost follows"
	return Number(field, "amount", summary, 1, combat.MaxAmount)
}

// Ticks is how long an effect lasts.
func Ticks(field *int) Option {
	return Number(field, "ticks", "How many ticks of battle it lasts; by default, the scene", 1, combat.MaxNumber)
}

// RuleNames lists the names of actions or manoeuvres.
func RuleNames(rules []result.Rule) []string {
	return lists.Map(rules, func(r result.Rule) string { return r.Name })
}
