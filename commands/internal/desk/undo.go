package desk

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/journal"
	"scionbot/engine"
	"scionbot/storage"
)

// Undo puts back every record that one change touched, and returns that change's entry. With 0
// it is the newest change made in this channel. It refuses if a later change built on that one.
func (c *Call) Undo(number storage.Entry) (journal.Entry, error) {
	steps, err := c.desk.store.Steps(c.change.Scope)
	if err != nil {
		return journal.Entry{}, err
	}
	i, entry, err := c.stepToUndo(steps, number)
	if err != nil {
		return entry, err
	}
	step, later := steps[i], steps[:i]
	if err := c.builtOn(entry, later, slices.Collect(maps.Keys(step.Before))...); err != nil {
		return entry, err
	}

	restored := maps.Clone(c.snapshot.Records)
	for _, key := range slices.Sorted(maps.Keys(step.Before)) {
		value := step.Before[key]
		if restored[key] = value; value == nil {
			delete(restored, key)
		}
		c.change.Writes = append(c.change.Writes, storage.Write{Key: key, Value: value})
	}
	was := c.Campaign
	c.Campaign, c.change.Undoes = c.openCampaign(restored), step.Entry

	// A later change may rely on a record without having written it, as an attack does on its seat.
	err = c.Campaign.Undid(was)
	if fault, ok := errors.AsType[*engine.Fault](err); ok {
		if refusal := c.builtOn(entry, later, storage.Key(fault.Key)); refusal != nil {
			return entry, refusal
		}
		return entry, engine.Refusal(fmt.Sprintf("Entry %d cannot be undone on its own, since later changes rely on it. Undo those first, newest first.", entry.Number))
	}
	return entry, err
}

func (c *Call) stepToUndo(steps []storage.Step, number storage.Entry) (int, journal.Entry, error) {
	for i, step := range steps {
		if number != 0 && step.Entry != number {
			continue
		}
		entry, _, err := c.publicEntry(step.Entry)
		if err != nil || number != 0 || entry.Channel == c.Place.Channel {
			return i, entry, err
		}
	}
	if number == 0 {
		return 0, journal.Entry{}, engine.Refusal("None of the last 50 changes was made in this channel. Find the entry with /log show, and give its number as entry:.")
	}
	entry, exists, err := c.publicEntry(number)
	why := "cannot be undone. Only the last 50 changes to the game can be; speech, nudges, undos, links and the list of GMs cannot"
	switch {
	case err != nil:
		return 0, entry, err
	case !exists:
		why = "is not in the log. /log show gives the numbers"
	case entry.Undone:
		why = "has been undone already"
	}
	return 0, entry, engine.Refusal(fmt.Sprintf("Entry %d %s.", number, why))
}

// publicEntry reads an entry with the text that its first readers saw.
func (c *Call) publicEntry(number storage.Entry) (journal.Entry, bool, error) {
	for e, err := range journal.Decoded(c.desk.store.LogBack(c.change.Scope, number)) {
		return e, e.Number == number, err
	}
	return journal.Entry{}, false, nil
}

// builtOn refuses, naming the newest of the later steps that wrote one of the keys, if any did.
func (c *Call) builtOn(earlier journal.Entry, later []storage.Step, keys ...storage.Key) error {
	for _, step := range later {
		if slices.ContainsFunc(keys, func(key storage.Key) bool { _, wrote := step.Before[key]; return wrote }) {
			blocker, _, err := c.publicEntry(step.Entry)
			if err != nil {
				return err
			}
			return Advice{Message: chat.Message{Tone: chat.Bad, Body: fmt.Sprintf("Entry %d (%s) cannot be undone, since entry %d (%s) built on it. Undo that first: `/undo entry:%[3]d`.",
				earlier.Number, earlier.Title, blocker.Number, blocker.Title)}}
		}
	}
	return nil
}
