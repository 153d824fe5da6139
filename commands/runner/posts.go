package runner

import (
	"cmp"

	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/engine/posts"
)

// EntryOfMessage is the entry that a message began, as it is stored. Its Number is 0 if there is none.
func (c *Call) EntryOfMessage(id chat.MessageID) (gamelog.Entry, error) {
	if found, err := c.Log().Tagged(gamelog.MessageTag(id), 1); err != nil || len(found) > 0 {
		return append(found, gamelog.Entry{})[0], err
	}
	for _, card := range c.Outbox.Find(outbox.MessageTag(id)) {
		if card.Entry != 0 {
			return c.Log().WholeEntry(card.Entry)
		}
	}
	return gamelog.Entry{}, nil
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
