// Package engine is the game. A Campaign is opened from stored records for one caller, who
// calls a command's method on it and then collects the records that changed.
//
// It keeps nothing, reads no clock and draws no text. A method that returns an error may
// have changed the Campaign, which must then be dropped unsaved. Results are cut for their
// audience before they leave, so nothing above this package holds a secret to leak.
//
// A method whose comment begins "For the GM" trusts that NeedGM or NeedReferee was asked first.
package engine

import (
	"scionbot/engine/dice"
	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/records"
	"scionbot/engine/internal/refusal"
	"scionbot/engine/internal/state"
)

// The kinds of id.
type (
	// UserID names a person.
	UserID = combat.UserID
	// ChannelID names a channel or thread.
	ChannelID = combat.ChannelID
	// ActorID names a character or an enemy.
	ActorID = combat.ActorID
	// BattleID names a battle.
	BattleID = combat.BattleID
	// RollID names a roll or a posted action.
	RollID = combat.RollID
)

// The values that results are made of.
type (
	// Refusal is an error for the user to read: plain text that names the cause and the fix.
	Refusal = refusal.Error
	// Sum is a number that carries its reasons.
	Sum = character.Sum
	// ByType has a number for each of bashing, lethal and aggravated.
	ByType = character.ByType
	// Cost is Legend and Willpower points.
	Cost = character.Cost
	// Write is a record that changed.
	Write = records.Write
	// Fault is an error that names a record which cannot stand.
	Fault = records.Fault
)

// Campaign is a campaign, or a bare channel in which none has been started.
type Campaign struct{ state *state.Campaign }

// Open reads a campaign from its records. It passes over keys that are not its own.
func Open[Key ~string](stored map[Key][]byte, caller Caller, source dice.Source) *Campaign {
	return &Campaign{state.Open(stored, caller, source)}
}
