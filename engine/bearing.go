package engine

import (
	"scionbot/engine/combat"
	"scionbot/engine/records"
)

// Bearing lists what a change touched, so that the messages which show those things can be redrawn.
type Bearing struct {
	// Changed are the rolls and actions that it wrote or closed.
	Changed []combat.RollID
	// Wide means that it also wrote a character, a battle or a request, which may bear on any open roll or action.
	Wide bool
	// Actors are those that it wrote or removed.
	Actors []combat.ActorID
	// Writes are all the records that it wrote, for a feature that follows its own.
	Writes []records.Write
}

// BearingOf works out the Bearing of a change from its writes, as Changes returns them.
func (c *Campaign) BearingOf(writes []records.Write) (b Bearing) {
	w := c.World
	b.Writes = writes
	rollFinders := []func(records.Write) (combat.RollID, bool){
		w.Actions.Wrote, w.Landed.Wrote, w.Rolls.Wrote, w.Joins.Wrote,
	}
	for _, write := range writes {
		for _, wrote := range rollFinders {
			if id, ok := wrote(write); ok {
				b.Changed = append(b.Changed, id)
			}
		}
		id, actor := w.Actors.Wrote(write)
		if actor {
			b.Actors = append(b.Actors, id)
		}
		_, battle := w.Battles.Wrote(write)
		_, request := c.OpenRequests.Wrote(write)
		b.Wide = b.Wide || actor || battle || request
	}
	return b
}

// Entangled lists the open actions that share an attacker or a target with a pending one, itself included.
func (c *Campaign) Entangled(id combat.RollID) []combat.RollID { return c.World.Entangled(id) }
