package engine

import (
	"time"

	"scionbot/engine/internal/verb/battles"
)

// BringBattle moves a battle to this channel, from wherever it was. For the GM.
func (c *Campaign) BringBattle(id BattleID) (Told[Battle], error) {
	return battles.BringBattle(c.state, id)
}

// StartBattle opens an empty wheel in this channel, or gives it a battle that an import
// left with none. For the GM, or anyone where there is no campaign.
func (c *Campaign) StartBattle() (Told[Battle], error) { return battles.StartBattle(c.state) }

// ShowBattle gives the wheel of a battle, or with 0 of the one that the caller means.
func (c *Campaign) ShowBattle(id BattleID) (Told[Battle], error) {
	return battles.ShowBattle(c.state, id)
}

// Boards gives every battle that has a channel, as everyone may see it.
func (c *Campaign) Boards() []Battle { return battles.Boards(c.state) }

// Fighting reports whether any battle is under way.
func (c *Campaign) Fighting() bool { return battles.Fighting(c.state) }

// Reseating is a change that the GM made to the wheel.
type Reseating = battles.Reseating

// MoveSeat puts someone, or a group, on a tick. For the GM.
func (c *Campaign) MoveSeat(who string, tick int) (Told[Reseating], error) {
	return battles.MoveSeat(c.state, who, tick)
}

// RemoveSeat takes someone, or a group, off the wheel. For the GM.
func (c *Campaign) RemoveSeat(who string) (Told[Reseating], error) {
	return battles.RemoveSeat(c.state, who)
}

// SceneEnd is a scene that has closed.
type SceneEnd = battles.SceneEnd

// EndScene closes the scene and any battle that the command means; a button may name the battle. A battle away
// from the campaign's first channel closes it only for those who sat there. With needBattle it refuses if
// there is none. For the GM.
func (c *Campaign) EndScene(id BattleID, needBattle bool) (Told[SceneEnd], error) {
	return battles.EndScene(c.state, id, needBattle)
}

// AlertKind is why someone is pinged.
type AlertKind = battles.AlertKind

// The kinds of alert.
const (
	AllPosted = battles.AllPosted
	HalfTime  = battles.HalfTime
	Overdue   = battles.Overdue
	Nudged    = battles.Nudged
	Extended  = battles.Extended
)

// Alert is a public ping about a round.
type Alert = battles.Alert

// Conclude brings the clocks up to date after any change. It returns the alerts that
// the change calls for, and when FallDue next has work, which is zero for never.
func (c *Campaign) Conclude() ([]Alert, time.Time) { return battles.Conclude(c.state) }

// FallDue does one thing whose time has come: it gives a reminder, or resolves a round at its
// deadline. After a long silence only the last reminder is given. Both results may be nil.
func (c *Campaign) FallDue() (*Alert, *Told[Report]) { return battles.FallDue(c.state) }

// Excuse moves every deadline on by the time for which nobody could post, and returns the alerts that give the new
// time. If from is zero, the wait starts again. Excusing an outage twice changes nothing.
func (c *Campaign) Excuse(from, to time.Time) []Alert { return battles.Excuse(c.state, from, to) }

// Nudge pings the players whom the round awaits, or only one of them.
func (c *Campaign) Nudge(who string) (Alert, error) { return battles.Nudge(c.state, who) }

// Fork is a question for someone who would join a battle from a channel that has none.
type Fork = battles.Fork

// Join rolls Join Battle and seats the roller, starting a battle here if there is none anywhere.
// If there is one elsewhere, nothing is rolled: the Fork must be answered through ChooseBattle.
func (c *Campaign) Join(o JoinOrder) (Told[Outcome], *Fork, error) { return battles.Join(c.state, o) }

// ChooseBattle answers a Fork: it joins that battle, or with 0 starts another here.
func (c *Campaign) ChooseBattle(fork RequestID, id BattleID) (Told[Outcome], error) {
	return battles.ChooseBattle(c.state, fork, id)
}

// ResolveOrder asks for the open round to be resolved.
type ResolveOrder = battles.ResolveOrder

// Report is a resolved round, and the wheel that it leaves.
type Report = battles.Report

// Happened is one turn of a round, or some effects running out.
type Happened = battles.Happened

// Resolve plays the open round in wheel order. Unless forced, it returns Unready while anyone is awaited or a stunt unruled. For the GM.
func (c *Campaign) Resolve(o ResolveOrder) (Told[Report], error) { return battles.Resolve(c.state, o) }

// BattleOrder opens a battle with its combatants seated.
type BattleOrder = battles.BattleOrder

// Opening is a battle, with the Join Battle rolls that are still open in it.
type Opening = battles.Opening

// OpenBattle is StartBattle that also seats those named. For the GM.
func (c *Campaign) OpenBattle(o BattleOrder) (Told[Opening], error) {
	return battles.OpenBattle(c.state, o)
}

// Opening gives a battle's open Join Battle rolls as everyone may see them, and false if the battle is over.
func (c *Campaign) Opening(id BattleID) (Opening, bool) { return battles.OpeningOf(c.state, id) }

// JoinBattle is Join for a battle that a button names.
func (c *Campaign) JoinBattle(id BattleID, o JoinOrder) (Told[Outcome], error) {
	return battles.JoinBattle(c.state, id, o)
}

// OwnJoin is the caller's open Join Battle roll in a battle.
func (c *Campaign) OwnJoin(id BattleID) (RollID, error) { return battles.OwnJoin(c.state, id) }

// Progress is how far a battle's open round has got, as everyone may know it.
type Progress = battles.Progress

// Progress says whom a battle is waiting for.
func (c *Campaign) Progress(id BattleID) Progress { return battles.ProgressOf(c.state, id) }
