// Package combat plays the dice rules: rolls, the seven attack steps, manoeuvres,
// reactions, the wheel and the round. It knows nothing of who may do or see what.
//
// A function that refuses may leave records half changed: the caller discards them.
package combat

import (
	"scionbot/engine/character"
	"scionbot/engine/dice"
	"scionbot/engine/records"
)

// Ids come from one counter, so none is ever used twice in a campaign.
type (
	// ActorID names a sheet or a stat block. The zero id is nobody.
	ActorID = records.ActorID
	// BattleID names a battle. The zero id is outside any.
	BattleID int
	// RollID names a plain roll or a posted action.
	RollID int
	// SceneID is a scene's number. Scenes are counted apart from all else.
	SceneID = records.SceneID
	// UserID names a person.
	UserID = records.UserID
	// ChannelID names a channel or thread.
	ChannelID = records.ChannelID
)

// Sum is a number that carries its reasons.
type Sum = character.Sum

// Rules are the settings that change the arithmetic.
type Rules struct {
	StuntLegend bool `json:"stunt_legend"`
	EpicDV      bool `json:"epic_dv"`
	DamageTens  bool `json:"damage_tens"`
}

// World is everyone and everything in play.
type World struct {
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

	// Outlines are those of the Actors, and posts of the Actions.
	Outlines *records.Outlines[ActorID, Actor, Outline]
	posts    *records.Outlines[RollID, Action, postOutline]

	book    *records.Book
	counter *records.Table[int, int]
}

// NewWorld adds the tables of play to a book. Rules must be set before it is used.
func NewWorld(book *records.Book, source dice.Source) *World {
	w := &World{Dice: source, book: book}
	w.counter = records.Add(book, records.Kind[int, int]{Key: "counter", Title: "the count of ids", Lasting: true})
	w.Actors = records.Add(book, w.actorKind())
	w.Battles = records.Add(book, w.battleKind())
	w.Actions = records.Add(book, w.postedKind())
	w.Landed = records.Add(book, w.landedKind())
	w.Rolls = records.Add(book, w.rollKind())
	w.Joins = records.Add(book, w.joinKind())
	w.Outlines = records.Outline(w.Actors, (*Actor).Outline)
	w.posts = records.Outline(w.Actions, (*Action).outline)
	return w
}

// NextID gives a number that no record has had.
func (w *World) NextID() int {
	last := w.counter.Only()
	*last++
	return *last
}

// LastID is the newest number that NextID has given, or 0.
func (w *World) LastID() int {
	if last := w.counter.Get(0); last != nil {
		return *last
	}
	return 0
}

func (w *World) damageTens() dice.Tens {
	if w.Rules.DamageTens {
		return dice.TensDouble
	}
	return dice.TensSingle
}
