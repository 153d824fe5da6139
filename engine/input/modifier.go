package input

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
)

// Modifier is what an effect or a power does to a number, as typed. With no Ticks it lasts the scene.
type Modifier struct {
	Modifies      string
	Amount, Ticks int
	// From, if set, is the tick on which an effect starts. A power starts when it is used.
	From *int
	// Lasts is one of Spans, On a trait that a roll must name, and Note what it is about. They are for an effect alone.
	Lasts, On, Note string
}

// Modifiable lists the numbers that a Modifier can change.
func Modifiable() []string {
	return lists.Strings(
		[]character.Stat{
			character.StatDice,
			character.StatSuccesses,
			character.StatDV,
			character.StatSoak,
			character.StatDamage,
		},
	)
}

// ReadModifier checks a modifier as it was typed.
func ReadModifier(m Modifier) (character.Modifier, error) {
	switch {
	case m.Modifies != "" && !slices.Contains(Modifiable(), m.Modifies):
		return character.Modifier{}, names.Unknown("number to modify", m.Modifies, Modifiable())
	case max(m.Amount, -m.Amount) > combat.MaxAmount || m.Ticks < 0:
		return character.Modifier{}, refusal.New(
			"An amount is from -%d to %[1]d, and ticks are above 0.",
			combat.MaxAmount,
		)
	}
	return character.Modifier{Stat: character.Stat(m.Modifies), Amount: m.Amount, Ticks: m.Ticks}, nil
}

// Spans lists how long an effect can last, besides some ticks.
func Spans() []string {
	return lists.Strings([]power.Span{power.Scene, power.NextTurn, power.Game, power.Always})
}
