package campaigns

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/commands/runner"
	"scionbot/engine/records"
	"scionbot/engine/refusal"
	"scionbot/storage"
)

// reversal is a change that has been taken back or, if that was an undo, put back.
type reversal struct {
	// Step is the entry whose change was reversed. Subject is the same, or for a redo the entry that holds again.
	Step, Subject gamelog.Entry
	// SheetsLost names the sheets that this deletes.
	SheetsLost []string
	// Passed is a newer post that a bare undo has reached past, or nil.
	Passed *gamelog.Entry
	// Entry is the number that this change will have in the log.
	Entry storage.Entry
}

// Redo reports that an undo was taken back.
func (r reversal) Redo() bool { return r.Step.Kind == gamelog.Undid }

// takeBack puts back every record that one change touched. With 0 it is the newest change made in this
// channel, undos aside. It refuses if a later change built on that one, or wrote the same record.
func takeBack(c *runner.Call, number storage.Entry) (u reversal, err error) {
	steps, err := c.Custody().Steps()
	if err != nil {
		return u, err
	}
	i, err := stepToUndo(c, steps, number)
	if err != nil {
		return u, err
	}
	u = reversal{Step: steps[i].Entry, Subject: steps[i].Entry, Entry: c.NextEntry()}
	if u.Redo() {
		u.Subject, err = c.Log().WholeEntry(u.Step.Subject)
	} else if number == 0 {
		u.Passed, err = newerPost(c, u.Step.Number)
	}
	if err != nil {
		return u, err
	}
	was := c.Campaign
	if err := restore(c, steps[i], steps[:i]); err != nil {
		return u, err
	}
	u.SheetsLost = c.Campaign.SheetsLost(was)
	c.Custody().Change.Undoes, c.Custody().Change.Redoable = u.Step.Number, !u.Redo()
	if u.Redo() {
		c.Custody().Change.Redoes = u.Subject.Number
	}
	return u, nil
}

func stepToUndo(c *runner.Call, steps []runner.Step, number storage.Entry) (int, error) {
	i := slices.IndexFunc(steps, func(s runner.Step) bool {
		return s.Entry.Number == number ||
			number == 0 && s.Entry.MadeIn(c.Place.Channel) && s.Entry.Kind != gamelog.Undid
	})
	switch {
	case i >= 0:
		return i, nil
	case number == 0:
		return 0, refusal.Error("None of the last 50 changes was made in this channel. " +
			"Find the entry with /log show, and give its number as entry:.")
	}
	entry, err := c.Log().WholeEntry(number)
	why := "cannot be undone. Only the last 50 changes to the game can be; " +
		"speech, nudges, links and the list of GMs cannot"
	switch {
	case err != nil:
		return 0, err
	case entry.Number != number:
		why = "is not in the log. /log show gives the numbers"
	case entry.Undone && entry.Kind == gamelog.Undid:
		why = "is an undo that has been taken back already"
	case entry.Undone:
		why = "has been undone already"
	case entry.Kind == gamelog.Redid && entry.Subject > 0 && entry.Subject < number:
		return stepToUndo(c, steps, entry.Subject)
	}
	return 0, refusal.Error(fmt.Sprintf("Entry %d %s.", number, why))
}

// newerPost finds the newest post in this channel since an entry. Having no step, it is what a bare undo passes over.
func newerPost(c *runner.Call, than storage.Entry) (*gamelog.Entry, error) {
	for e, err := range c.Log().Back(0) {
		switch {
		case err != nil || e.Number <= than:
			return nil, err
		case e.Channel == c.Place.Channel && !e.Undone && (e.Kind == gamelog.Said || e.Kind == gamelog.Rolled):
			return &e, nil
		}
	}
	return nil, nil
}

func restore(c *runner.Call, s runner.Step, later []runner.Step) error {
	keys := slices.Sorted(maps.Keys(s.Before))
	if err := builtOn(s.Entry, later, keys...); err != nil {
		return err
	}
	altered, err := c.Custody().Store.Altered(c.Scope(), s.Entry.Number)
	if err != nil {
		return err
	}
	if len(altered) > 0 {
		return refusal.Error(fmt.Sprintf("Entry %d cannot be undone, since it wrote %s, and so did something later.",
			s.Entry.Number, c.Campaign.RecordName(string(altered[0]))))
	}
	was := c.Campaign
	c.Custody().Restore(s.Before)
	// A later change may rely on a record without having written it, as an attack does on its seat.
	err = c.Campaign.CheckUndo(was)
	if fault, ok := errors.AsType[*records.Fault](err); ok {
		if refusal := builtOn(s.Entry, later, storage.Key(fault.Key)); refusal != nil {
			return refusal
		}
		const reliedOn = "Entry %d cannot be undone on its own, since later changes rely on it. " +
			"Undo those first, newest first."
		return refusal.New(reliedOn, s.Entry.Number)
	}
	return err
}

// builtOn refuses, naming the newest of the later steps that wrote one of the keys, if any did.
// An undo builds on nothing, but it does stand in the way of an earlier undo's being taken back.
func builtOn(earlier gamelog.Entry, later []runner.Step, keys ...storage.Key) error {
	for _, s := range later {
		wrote := slices.ContainsFunc(keys, func(key storage.Key) bool { _, wrote := s.Before[key]; return wrote })
		inTheWay := s.Entry.Kind != gamelog.Undid || earlier.Kind == gamelog.Undid && s.Entry.Subject < earlier.Number
		if wrote && inTheWay {
			const why = "Entry %d (%s) cannot be undone, since entry %d (%s) built on it. " +
				"Undo that first: `/undo entry:%[3]d`."
			body := fmt.Sprintf(why, earlier.Number, earlier.Title, s.Entry.Number, s.Entry.Title)
			return runner.Advice{Message: chat.Message{Tone: chat.Bad, Body: body}}
		}
	}
	return nil
}
