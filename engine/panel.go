package engine

import (
	"scionbot/engine/internal/result"
	"scionbot/engine/internal/state"
	"scionbot/engine/internal/verb/fighting"
)

// What a panel is made of.
type (
	// Panel is a character's turn, with all that may be chosen for it. It is for the caller alone.
	Panel = fighting.Panel
	// Picks are what has been chosen on a character's panel. An empty one starts on its default.
	Picks = fighting.Picks
	// TurnState tells one state of a character's turn from the next, so that a panel acts once.
	TurnState = fighting.TurnState
	// Option is one thing that a panel lets its user choose.
	Option = fighting.Option
	// OptionKey names an Option in a few letters and digits.
	OptionKey = state.OptionKey
	// GMPanel is a round as its GM sees it, with what each of the GM's combatants will do.
	GMPanel = fighting.GMPanel
	// Planned is what one of the GM's combatants will do.
	Planned = fighting.Planned
	// PlanOrder changes the target or the action of one of a GMPanel's Units.
	PlanOrder = fighting.PlanOrder
)

// PicksFor starts a panel on whatever an attack that lacks a target has said.
func (c *Campaign) PicksFor(o AttackOrder) (Picks, error) { return fighting.PicksFor(c.state, o) }

// Panel draws up a character's panel. It changes nothing.
func (c *Campaign) Panel(picks Picks) (Panel, error) { return fighting.PanelOf(c.state, picks) }

// PostPanel posts the attack or action that a panel has chosen, as Attack or Act would.
func (c *Campaign) PostPanel(p Panel, pose string, stunt bool, amount int) (Told[Outcome], error) {
	return fighting.PostPanel(c.state, p, pose, stunt, amount)
}

// KeepPose remembers what the caller wrote for an action that could not be posted, until they post one.
func (c *Campaign) KeepPose(pose string) { c.state.KeepPose(pose) }

// KeptPose is what KeepPose remembers, or empty.
func (c *Campaign) KeptPose() string { return c.state.KeptPose() }

// GMPanel draws up the GM's panel for a battle, or with 0 for the one that the caller means. It changes nothing. For the GM.
func (c *Campaign) GMPanel(id BattleID, unit OptionKey) (GMPanel, error) {
	return fighting.GMPanelOf(c.state, id, unit)
}

// SetPlan records the GM's choice for the open round, if that is still the round that was meant. For the GM.
func (c *Campaign) SetPlan(o PlanOrder) error { return fighting.SetPlan(c.state, o) }

// PostForAll posts what its panel shows for each of the GM's combatants that a round awaits. For the GM.
func (c *Campaign) PostForAll(id BattleID, round int) (Told[Outcome], error) {
	return fighting.PostForAll(c.state, id, round)
}

// OwnCharacters describes those that the caller runs, with the strikes on them that may still be answered.
func (c *Campaign) OwnCharacters() []Mine { return result.OwnCharacters(c.state) }

// KeepForm remembers what the caller typed, so that it can be put right and not typed again.
func (c *Campaign) KeepForm(typed map[string]string) RequestID {
	return c.state.KeepQuestion(&state.Question{Typed: typed})
}

// KeptForm gives what KeepForm remembers.
func (c *Campaign) KeptForm(id RequestID) (map[string]string, error) { return c.state.KeptForm(id) }

// DropForm forgets what KeepForm remembers.
func (c *Campaign) DropForm(id RequestID) { c.state.TakeQuestion(id) }
