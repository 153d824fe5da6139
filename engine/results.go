package engine

import (
	"scionbot/engine/internal/result"
)

// Told is a result cut for those who will read it.
type Told[T any] = result.Told[T]

// Thrown is the dice of a roll, and the reasons for its pool.
type Thrown = result.Thrown

// Tally is what a roll came to. Thrown is nil for a masked roller.
type Tally = result.Tally

// Health is how hurt someone is. Boxes and Penalty are 0 where the track is secret.
type Health = result.Health

// Purse is what a character has left to spend.
type Purse = result.Purse

// Orders are a character's standing orders.
type Orders = result.Orders

// Outcome is the result of anything that rolls dice, posts an action or changes either.
type Outcome = result.Outcome

// Waiting is who a battle's open round still needs.
type Waiting = result.Waiting

// Roll is a roll that is no attack.
type Roll = result.Roll

// Means is what a roller could spend now. With no sheet, a Deed needs its rating typed.
type Means = result.Means

// Against is the mental defence that a roll had to beat. MDV is nil where it is secret.
type Against = result.Against

// Action is a posted action, provisional or applied.
type Action = result.Action

// Overview is where a campaign stands, for the caller alone.
type Overview = result.Overview

// Mine is one of the caller's characters, and what waits on its player.
type Mine = result.Mine

// Overview gives where things stand. It leaves nothing to save.
func (c *Campaign) Overview() Overview { return result.OverviewOf(c.state) }

// PowerKey names a power in few enough characters for a button.
type PowerKey = result.PowerKey

// Rule is one row of the table of actions or of manoeuvres, for help.
type Rule = result.Rule

// Maneuvers lists every manoeuvre, the plain attack first.
func Maneuvers() []Rule { return result.Maneuvers() }

// Unready is a refusal to go on while some have not posted, or a stunt awaits a ruling.
type Unready = result.Unready

// Sheet is a character or an enemy as its audience may see it. The parts that they may not are nil.
type Sheet = result.Sheet

// Guard is what attacks roll against, with wounds, powers and effects counted.
type Guard = result.Guard

// Track is a health track, and the derived values that are no part of a Guard.
type Track = result.Track

// Stats is the rest of a stat block.
type Stats = result.Stats

// Scion is the rest of a full sheet.
type Scion = result.Scion

// Derived is one derived value.
type Derived = result.Derived

// Rating is one trait.
type Rating = result.Rating

// Item is a piece of gear or a power, with its numbers in one line of plain text.
type Item = result.Item

// Strike is one blow worked out. What a masked enemy hides is nil or empty.
type Strike = result.Strike

// Effects is all that a strike does besides damage, and what the attacker may still choose.
type Effects = result.Effects

// Was is a strike as it last stood, and the reasons why it no longer does.
type Was = result.Was

// Defender is a player who may answer a strike, and what they can answer with.
type Defender = result.Defender

// PowerRef names a power on a button.
type PowerRef = result.PowerRef

// Update is what a command changed on one character or enemy, or on several.
type Update = result.Update

// Edited is the changes to one character or enemy.
type Edited = result.Edited

// Change is one thing that changed, in plain text. From is empty for something new, and To for something gone.
type Change = result.Change

// Budget is what a sheet has left to spend, and what is wrong with it.
type Budget = result.Budget

// Battle is a wheel as it stands.
type Battle = result.Battle

// Seat is one combatant as it stands.
type Seat = result.Seat

// Effect is an active power, or a modifier. Stat is empty if it changes no number.
type Effect = result.Effect

// Clinch is one grip.
type Clinch = result.Clinch

// Assault is a coordinated assault: on Tick, the target's DV is lower by Drop.
type Assault = result.Assault

// Recall gives those of some rolls and actions that are still open, as everyone may see them. It changes nothing.
func (c *Campaign) Recall(ids []RollID) Outcome { return result.Recall(c.state, ids) }
