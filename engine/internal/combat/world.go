// Package combat plays the dice rules: rolls, the seven attack steps, manoeuvres,
// reactions, the wheel and the round. It knows nothing of who may do or see what.
//
// A function that refuses may leave records half changed: the caller discards them.
package combat

import (
	"scionbot/engine/dice"
	"scionbot/engine/internal/character"
	"scionbot/engine/internal/records"
)

// Ids come from one counter, so none is ever used twice in a campaign.
type (
	// ActorID names a sheet or a stat block. The zero id is nobody.
	ActorID int
	// BattleID names a battle. The zero id is outside any.
	BattleID int
	// RollID names a plain roll or a posted action.
	RollID int
	// UserID names a person.
	UserID string
	// ChannelID names a channel or thread.
	ChannelID string
)

// Sum is a number that carries its reasons.
type Sum = character.Sum

// Rules are the settings that change the arithmetic.
type Rules struct {
	StuntLegend bool `json:"stunt_legend"`
	EpicDV      bool `json:"epic_dv"`
	DamageTens  bool `json:"damage_tens"`
}

// Field is everyone and everything in play.
type Field struct {
	Rules *Rules
	Dice  dice.Source

	Actors  *records.Table[ActorID, Actor]
	Battles *records.Table[BattleID, Battle]
	// Actions are posted and not yet applied.
	Actions *records.Table[RollID, Action]
	// Landed are applied attacks with a hit that its target may still answer.
	Landed *records.Table[RollID, Action]
	// Rolls and Joins are the plain and Join Battle rolls that are still open.
	Rolls, Joins *records.Table[RollID, Roll]

	counter *records.Table[int, int]
}

// NewField adds the tables of play to a book. Rules must be set before it is used.
func NewField(book records.Book, source dice.Source) *Field {
	return &Field{
		Dice:    source,
		Actors:  records.Undoable[ActorID, Actor](book, "actor"),
		Battles: records.Undoable[BattleID, Battle](book, "battle"),
		Actions: records.Undoable[RollID, Action](book, "action"),
		Landed:  records.Undoable[RollID, Action](book, "landed"),
		Rolls:   records.Undoable[RollID, Roll](book, "roll"),
		Joins:   records.Undoable[RollID, Roll](book, "join"),
		counter: records.Lasting[int, int](book, "counter"),
	}
}

// NextID gives a number that no record has had.
func (f *Field) NextID() int {
	last := f.counter.Only()
	*last++
	return *last
}

// LastID is the newest number that NextID has given, or 0.
func (f *Field) LastID() int {
	if last := f.counter.Get(0); last != nil {
		return *last
	}
	return 0
}

func (f *Field) damageTens() dice.Tens {
	if f.Rules.DamageTens {
		return dice.TensDouble
	}
	return dice.TensSingle
}
