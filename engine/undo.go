package engine

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// CheckUndo validates a campaign after an undo, given its state before. Besides the checks of Validate, it returns a
// *Fault for an action aimed at someone whom the undo removed, and a refusal if there is no room for what it restored.
func (c *Campaign) CheckUndo(was *Campaign) error {
	if err := c.Validate(); err != nil {
		return err
	}
	if err := c.roomForRestored(was); err != nil {
		return err
	}
	return c.World.Actions.Validate(func(_ combat.RollID, a *combat.Action) error {
		for _, t := range a.Targets() {
			if c.World.Actors.Get(t.Actor) == nil && was.World.Actors.Get(t.Actor) != nil {
				return errors.New("its target is missing")
			}
		}
		return nil
	})
}

func (c *Campaign) roomForRestored(was *Campaign) error {
	if c.Name() == "" && was.Name() != "" {
		return refusal.New("That was before /campaign start, which wrote the campaign's settings too, " +
			"so it cannot be undone.")
	}
	if len(c.World.Actors.IDs()) > maxActors {
		return refusal.New(
			"That would bring back more than the %d sheets and enemies that a campaign holds. Make room first.",
			maxActors,
		)
	}
	for _, a := range c.World.Actors.All() {
		if old := was.World.Actors.Get(a.ID); old != nil && old.Name == a.Name {
			continue
		}
		clashes := func(b *combat.Actor) bool { return b != a && namesClash(a, b) }
		if rival := c.World.Actors.Newest(clashes); rival != nil {
			return refusal.New(
				"That would bring back %s, and another now has the name %s. Rename or remove that one first.",
				a.Name,
				rival.Outline().Unit(),
			)
		}
	}
	return c.roomForScenes()
}

// namesClash reports whether one typed name would mean both. Members of one group share its name by right.
func namesClash(a, b *combat.Actor) bool {
	nameA, nameB := names.Fold(a.Name), names.Fold(b.Name)
	return nameA == nameB || nameA == names.Fold(b.Group) || nameB == names.Fold(a.Group)
}

// SheetsLost names the sheets that another state of the campaign has, and this one lacks.
func (c *Campaign) SheetsLost(was *Campaign) []string {
	return lists.Map(was.World.Actors.Where(func(a *combat.Actor) bool {
		return a.Sheet != nil && !slices.Contains(c.World.Actors.IDs(), a.ID)
	}), ActorName)
}

// RecordName says in a few plain words what a record is.
func (c *Campaign) RecordName(key string) string {
	_, number, _ := strings.Cut(key, "/")
	id, _ := strconv.Atoi(number)
	if a := c.World.Actors.Get(combat.ActorID(id)); a != nil {
		return a.Name
	}
	return c.book.Title(key)
}
