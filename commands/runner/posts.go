package runner

import (
	"cmp"
	md "scionbot/commands/markup"

	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/commands/outbox"
	"scionbot/engine/posts"
	"scionbot/storage"
)

// Tagged gives the newest entries with a tag as they are stored, whoever may read them.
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

// EntryOfMessage is the entry that a message began, as it is stored. Its Number is 0 if there is none.
func (c *Call) EntryOfMessage(id chat.MessageID) (gamelog.Entry, error) {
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

// Tellings gives the entries that show a post as they are stored, newest first. The last is the one that it was
// written in; any others are its rerolls, rulings and report.
func (c *Call) Tellings(id posts.ID) ([]gamelog.Entry, error) {
	const most = 200
	return c.Tagged(gamelog.PostTag(id), most)
}

// Refile saves a change to an older entry.
func (c *Call) Refile(e gamelog.Entry) error {
	_, err := gamelog.File(&c.change, e)
	return err
}

// Reword gives a post new words or, with none, deletes it. Every message of the bot's that shows it follows,
// and the caller is told if one cannot.
func (c *Call) Reword(id posts.ID, text string) {
	c.Campaign.Posts.Get(id).Reword(text)
	for _, card := range c.Outbox.Find(outbox.PostTag(id)) {
		if c.User.ID != "" {
			card.Asker = &outbox.Asker{Post: id, User: c.User.ID, Request: c.ID}
		}
		card.Revision++
		c.Outbox.Put(card)
		c.Outbox.Touch(card.Key)
	}
}

// LinkTo links to an entry's message or, where that is not known, to the moment in its channel.
func (c *Call) LinkTo(e gamelog.Entry) string {
	id := string(e.Request)
	if len(e.Messages) > 0 {
		id = cmp.Or(string(e.Messages[0].ID), id)
	}
	for _, card := range c.Outbox.Find(outbox.EntryTag(e.Number)) {
		if card.Out() {
			id = string(card.Sent.ID)
			break
		}
	}
	return md.Jump("jump", c.Place.Guild, e.Channel, id)
}
