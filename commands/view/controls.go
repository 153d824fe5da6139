package view

import (
	"scionbot/commands/button"
	"scionbot/engine/combat"
)

// The buttons in this file go on the cards of rolls, actions and battles, which several features draw.

// RerollButton spends Legend on one part of a roll or an attack.
type RerollButton struct {
	Roll   combat.RollID
	Part   combat.Part
	Strike int
}

// Verb names the button in its id.
func (RerollButton) Verb() button.Verb { return "reroll" }

// DeedButton spends a Legendary Deed on one part of a roll or an attack.
type DeedButton struct {
	Roll   combat.RollID
	Part   combat.Part
	Strike int
	// Confirmed means that its user has been told that it will change nothing.
	Confirmed bool
}

// Verb names the button in its id.
func (DeedButton) Verb() button.Verb { return "deed" }

// JoinSpendButton rerolls the presser's Join Battle roll, or spends a Deed on it.
type JoinSpendButton struct {
	Battle combat.BattleID
	Deed   bool
}

// Verb names the button in its id.
func (JoinSpendButton) Verb() button.Verb { return "joinspend" }

// ApplyButton applies a run of attacks that were made outside a battle.
type ApplyButton struct {
	First combat.RollID
	Count int
	// CloseStunts goes on although a stunt has had no ruling.
	CloseStunts bool
}

// Verb names the button in its id.
func (ApplyButton) Verb() button.Verb { return "apply" }

// Blow names one strike of an attack, as the attack stood when its buttons were drawn.
type Blow struct {
	Attack   combat.RollID
	Revision int
	Strike   int
}

// LevelsButton picks how many levels a pulled blow deals.
type LevelsButton struct {
	Blow
	Levels int
}

// Verb names the button in its id.
func (LevelsButton) Verb() button.Verb { return "levels" }

// SpareButton switches whether a crippling blow disables.
type SpareButton struct{ Blow }

// Verb names the button in its id.
func (SpareButton) Verb() button.Verb { return "spare" }

// GripButton switches a grapple between Strength and Dexterity.
type GripButton struct {
	Attack   combat.RollID
	Revision int
}

// Verb names the button in its id.
func (GripButton) Verb() button.Verb { return "grip" }

// DiceButton shows the working of a run of actions.
type DiceButton struct{ First, Last combat.RollID }

// Verb names the button in its id.
func (DiceButton) Verb() button.Verb { return "dice" }

// DefendButton shows the presser the hits that they can answer.
type DefendButton struct{}

// Verb names the button in its id.
func (DefendButton) Verb() button.Verb { return "defend" }

// TurnButton opens the presser's panel. With no battle, it means the one here.
type TurnButton struct{ Battle combat.BattleID }

// Verb names the button in its id.
func (TurnButton) Verb() button.Verb { return "turn" }

// WheelButton shows a battle's wheel.
type WheelButton struct{ Battle combat.BattleID }

// Verb names the button in its id.
func (WheelButton) Verb() button.Verb { return "wheel" }

// SeatButton rolls Join Battle. With no character, it means the presser's.
type SeatButton struct {
	Battle    combat.BattleID
	Character combat.ActorID
}

// Verb names the button in its id.
func (SeatButton) Verb() button.Verb { return "seat" }

// WithdrawButton takes back a posted action.
type WithdrawButton struct{ Action combat.RollID }

// Verb names the button in its id.
func (WithdrawButton) Verb() button.Verb { return "withdraw" }

// EndButton ends a battle.
type EndButton struct{ Battle combat.BattleID }

// Verb names the button in its id.
func (EndButton) Verb() button.Verb { return "end" }

// Round names one round of a battle, so that a button cannot act on a later one.
type Round struct {
	Battle combat.BattleID `json:"battle"`
	Number int             `json:"round"`
}

// PostAllButton posts what the GM's combatants, or a character's followers, are planned to do.
type PostAllButton struct {
	Round
	// Leader is the character whose followers are meant, or 0.
	Leader combat.ActorID
}

// Verb names the button in its id.
func (PostAllButton) Verb() button.Verb { return "postall" }

// ResolveButton resolves a round.
type ResolveButton struct{ Round }

// Verb names the button in its id.
func (ResolveButton) Verb() button.Verb { return "resolve" }

// NewScionButton opens the form that starts a character.
type NewScionButton struct{}

// Verb names the button in its id.
func (NewScionButton) Verb() button.Verb { return "newscion" }

// TradesButton shows the presser what their stunt points can buy.
type TradesButton struct{}

// Verb names the button in its id.
func (TradesButton) Verb() button.Verb { return "trades" }

// AwardButton gives the band the usual stunt points.
type AwardButton struct{}

// Verb names the button in its id.
func (AwardButton) Verb() button.Verb { return "award" }

// CallSpendButton spends a reroll or a Deed on the presser's own answer to a call.
type CallSpendButton struct {
	Call combat.CallID
	Deed bool
}

// Verb names the button in its id.
func (CallSpendButton) Verb() button.Verb { return "callspend" }

// NarrateButton shows the GM how a round would come out.
type NarrateButton struct{ Round }

// Verb names the button in its id.
func (NarrateButton) Verb() button.Verb { return "narrate" }

// BackButton ends a character's time away.
type BackButton struct{ Actor combat.ActorID }

// Verb implements button.Fields.
func (BackButton) Verb() button.Verb { return "back" }

// MakeTurnButton posts a plain roll as its roller's action.
type MakeTurnButton struct{ Roll combat.RollID }

// Verb names the button in its id.
func (MakeTurnButton) Verb() button.Verb { return "myturn" }
