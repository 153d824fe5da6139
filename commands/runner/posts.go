package runner

import (
	"cmp"

	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/commands/outbox"
	"scionbot/storage"
)

// lookBack bounds how much of the log is searched for a post.
const lookBack = 2000

// Tagged gives the newest entries with a tag, whoever may read them.
func (c *Call) Tagged(tag storage.Tag, most int) (entries []gamelog.Entry, err error) {
	if c.snapshot.Last == 0 {
		return nil, nil
	}
	found, _, err := c.runner.store.Find(c.Scope(), 0, most, tag)
	for _, stored := range found {
		e, undecoded := gamelog.Decode(stored)
		entries, err = append(entries, e), cmp.Or(err, undecoded)
	}
	return entries, err
}

// WholeEntry is an entry as it is stored, whoever may read it.
func (c *Call) WholeEntry(number storage.Entry) (gamelog.Entry, error) {
	for e, err := range c.wholeLogBack(number) {
		return e, err
	}
	return gamelog.Entry{}, nil
}

// NewestPost is the caller's newest entry with words of theirs in it. Its Number is 0 if there is none.
func (c *Call) NewestPost() (gamelog.Entry, error) {
	for e, err := range c.wholeLogBack(0) {
		if err != nil || e.Number+lookBack < c.snapshot.Last {
			return gamelog.Entry{}, err
		}
		ofStory := e.Kind != "" && e.Kind != gamelog.Report && e.Kind != gamelog.Undid && e.Kind != gamelog.Redid
		if e.User == c.User.ID && ofStory && !e.Undone && e.Written(e.User) != "" {
			return e, nil
		}
	}
	return gamelog.Entry{}, nil
}

// PostOf is the entry that a message began. Its Number is 0 if there is none.
func (c *Call) PostOf(id chat.MessageID) (gamelog.Entry, error) {
	if found, err := c.Tagged(gamelog.MessageTag(id), 1); err != nil || len(found) > 0 {
		return append(found, gamelog.Entry{})[0], err
	}
	for _, card := range c.Outbox.Find(outbox.MessageTag(id)) {
		if card.Entry != 0 {
			return c.WholeEntry(card.Entry)
		}
	}
	return gamelog.Entry{}, nil
}

// Refile saves a change to an older entry.
func (c *Call) Refile(e gamelog.Entry) error {
	_, err := gamelog.File(&c.change, e)
	return err
}

// RewordSince changes a pose in the entries that have told it again, from one on, up to where its
// author wrote it afresh.
func (c *Call) RewordSince(first gamelog.Entry, was, now string) error {
	for e, err := range gamelog.Decoded(c.runner.store.Log(c.Scope(), first.Number)) {
		if err != nil || e.Number > first.Number+lookBack {
			return err
		}
		if e.Kind != gamelog.Said && e.Reword(first.User, was, now) {
			if err := c.Refile(e); err != nil || e.Kind == gamelog.Report {
				return err // a report is the last to tell a pose
			}
		}
	}
	return nil
}
