package engine

import (
	"scionbot/engine/internal/power"
	"scionbot/engine/internal/result"
	"scionbot/engine/internal/verb/powers"
)

// Question is a Karma question. It is for the player and the GM alone.
type Question = powers.Question

// AskKarma pays for the Karma boon, and puts a question to the GM.
func (c *Campaign) AskKarma(as, question string) (Question, error) {
	return powers.AskKarma(c.state, as, question)
}

// AnswerKarma answers a question. An empty answer declines it, and gives back what it cost. For the GM.
func (c *Campaign) AnswerKarma(id RequestID, answer string) (Question, error) {
	return powers.AnswerKarma(c.state, id, answer)
}

// PowerUse asks to activate a power, named in full or by the Key on a button.
type PowerUse = powers.PowerUse

// UsePower charges for a power, records it as active, and applies any modifier that it carries.
func (c *Campaign) UsePower(u PowerUse) (Told[Update], error) { return powers.UsePower(c.state, u) }

// EndPower ends an active power.
func (c *Campaign) EndPower(as, name string) (Told[Update], error) {
	return powers.EndPower(c.state, as, name)
}

// AddEffect puts a label or a modifier on someone, a group or the band.
func (c *Campaign) AddEffect(who, name string, m Modifier) (Told[Update], error) {
	return powers.AddEffect(c.state, who, name, m)
}

// RemoveEffect ends an effect on someone, or on whoever in a group or the band has it.
func (c *Campaign) RemoveEffect(who, name string) (Told[Update], error) {
	return powers.RemoveEffect(c.state, who, name)
}

// PowerPlayed is one use of a power.
type PowerPlayed = result.PowerPlayed

// PowerEntry describes a power.
type PowerEntry = result.PowerEntry

// MaxDefinitionBytes is the longest definition of a power.
const MaxDefinitionBytes = power.MaxBytes

// ShowPower describes a power: as the caller's character has it, or else as the table or the catalogue does.
func (c *Campaign) ShowPower(name string) (PowerEntry, error) { return powers.Show(c.state, name) }

// PowerDraft is the text from which to start a definition.
func (c *Campaign) PowerDraft(name, like string) (string, error) {
	return powers.Draft(c.state, name, like)
}

// DefinePower makes a power the table's own. For the GM.
func (c *Campaign) DefinePower(name string, text []byte) (PowerEntry, error) {
	return powers.Define(c.state, name, text)
}
