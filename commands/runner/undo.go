package runner

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/engine/records"
	"scionbot/engine/refusal"
	"scionbot/storage"
)

// Undone is a change that has been taken back or, if that was an undo, put back.
type Undone struct {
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
func (u Undone) Redo() bool { return u.Step.Kind == gamelog.Undid }

// Undo puts back every record that one change touched. With 0 it is the newest change made in this
// channel, undos aside. It refuses if a later change built on that one, or wrote the same record.
func (c *Call) Undo(number storage.Entry) (u Undone, err error) {
	steps, err := c.steps()
	if err != nil {
		return u, err
	}
	i, err := c.stepToUndo(steps, number)
	if err != nil {
		return u, err
	}
	u = Undone{Step: steps[i].entry, Subject: steps[i].entry, Entry: c.snapshot.Last + 1}
	if u.Redo() {
		u.Subject, _, err = c.storedEntry(u.Step.Subject)
	} else if number == 0 {
		u.Passed, err = c.newerPost(u.Step.Number)
	}
	if err != nil {
		return u, err
	}
	was := c.Campaign
	if err := c.restore(steps[i], steps[:i]); err != nil {
		return u, err
	}
	u.SheetsLost = c.Campaign.SheetsLost(was)
	c.change.Undoes, c.change.Redoable = u.Step.Number, !u.Redo()
	if u.Redo() {
		c.change.Redoes = u.Subject.Number
	}
	return u, nil
}

// step is an undo step, with its entry as its first readers saw it.
type step struct {
	before storage.Records
	entry  gamelog.Entry
}

// steps lists the campaign's undo steps, newest first.
func (c *Call) steps() ([]step, error) {
	stored, err := c.runner.store.Steps(c.Scope())
	steps := make([]step, len(stored))
	for i := 0; i < len(stored) && err == nil; i++ {
		steps[i].before = stored[i].Before
		steps[i].entry, _, err = c.storedEntry(stored[i].Entry)
	}
	return steps, err
}

func (c *Call) storedEntry(number storage.Entry) (gamelog.Entry, bool, error) {
	for e, err := range c.wholeLogBack(number) {
		return e, e.Number == number, err
	}
	return gamelog.Entry{}, false, nil
}

func (c *Call) stepToUndo(steps []step, number storage.Entry) (int, error) {
	i := slices.IndexFunc(steps, func(s step) bool {
		return s.entry.Number == number ||
			number == 0 && s.entry.MadeIn(c.Place.Channel) && s.entry.Kind != gamelog.Undid
	})
	switch {
	case i >= 0:
		return i, nil
	case number == 0:
		return 0, refusal.Error(
			"None of the last 50 changes was made in this channel. Find the entry with /log show, and give its number as entry:.",
		)
	}
	entry, exists, err := c.storedEntry(number)
	why := "cannot be undone. Only the last 50 changes to the game can be; speech, nudges, links and the list of GMs cannot"
	switch {
	case err != nil:
		return 0, err
	case !exists:
		why = "is not in the log. /log show gives the numbers"
	case entry.Undone && entry.Kind == gamelog.Undid:
		why = "is an undo that has been taken back already"
	case entry.Undone:
		why = "has been undone already"
	case entry.Kind == gamelog.Redid && entry.Subject > 0 && entry.Subject < number:
		return c.stepToUndo(steps, entry.Subject)
	}
	return 0, refusal.Error(fmt.Sprintf("Entry %d %s.", number, why))
}

// newerPost finds the newest post in this channel since an entry. Having no step, it is what a bare undo passes over.
func (c *Call) newerPost(than storage.Entry) (*gamelog.Entry, error) {
	for e, err := range c.wholeLogBack(0) {
		switch {
		case err != nil || e.Number <= than:
			return nil, err
		case e.Channel == c.Place.Channel && !e.Undone && (e.Kind == gamelog.Said || e.Kind == gamelog.Rolled):
			return &e, nil
		}
	}
	return nil, nil
}

func (c *Call) restore(s step, later []step) error {
	keys := slices.Sorted(maps.Keys(s.before))
	if err := builtOn(s.entry, later, keys...); err != nil {
		return err
	}
	altered, err := c.runner.store.Altered(c.Scope(), s.entry.Number)
	if err != nil {
		return err
	}
	if len(altered) > 0 {
		return refusal.Error(fmt.Sprintf("Entry %d cannot be undone, since it wrote %s, and so did something later.",
			s.entry.Number, c.Campaign.RecordName(string(altered[0]))))
	}
	restored := maps.Clone(c.snapshot.Records)
	for _, key := range keys {
		restored[key] = s.before[key]
		if s.before[key] == nil {
			delete(restored, key)
		}
		c.change.Writes = append(c.change.Writes, storage.Write{Key: key, Value: s.before[key]})
		c.restored = append(c.restored, records.Write{Key: string(key)})
	}
	was := c.Campaign
	c.Campaign = c.openCampaign(restored)
	// A later change may rely on a record without having written it, as an attack does on its seat.
	err = c.Campaign.Undid(was)
	if fault, ok := errors.AsType[*records.Fault](err); ok {
		if refusal := builtOn(s.entry, later, storage.Key(fault.Key)); refusal != nil {
			return refusal
		}
		return refusal.Error(
			fmt.Sprintf(
				"Entry %d cannot be undone on its own, since later changes rely on it. Undo those first, newest first.",
				s.entry.Number,
			),
		)
	}
	return err
}

// builtOn refuses, naming the newest of the later steps that wrote one of the keys, if any did.
// An undo builds on nothing, but it does stand in the way of an earlier undo's being taken back.
func builtOn(earlier gamelog.Entry, later []step, keys ...storage.Key) error {
	for _, s := range later {
		wrote := slices.ContainsFunc(keys, func(key storage.Key) bool { _, wrote := s.before[key]; return wrote })
		if wrote &&
			(s.entry.Kind != gamelog.Undid || earlier.Kind == gamelog.Undid && s.entry.Subject < earlier.Number) {
			return Advice{Message: chat.Message{Tone: chat.Bad, Body: fmt.Sprintf(
				"Entry %d (%s) cannot be undone, since entry %d (%s) built on it. Undo that first: `/undo entry:%[3]d`.",
				earlier.Number,
				earlier.Title,
				s.entry.Number,
				s.entry.Title,
			)}}
		}
	}
	return nil
}
