package story

import (
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/commands/runner"
	"scionbot/engine/sheets"
	"scionbot/storage"
)

// speechCard is one message of a speech. Its key holds the speech's log entry, and which part of it this is.
var speechCard = runner.Card[chat.Post]{
	Kind: "speech",
	Draw: func(_ *runner.Call, _ outbox.Key, post chat.Post) runner.Drawing {
		return runner.Drawing{Post: post, Gone: post.Message.Body == ""}
	},
}

// mostParts is more messages than any speech takes.
const mostParts = 8

// showSpeech makes a speech's messages read as it now does. With no text, they go.
func showSpeech(c *command.Call, entry storage.Entry, place chat.Place, voice sheets.Voice, text string) error {
	parts := md.Split(md.Prose(text), maxPost)
	if text != "" && (len(parts) == 0 || len([]rune(text)) > maxSpeech) {
		return command.Refuse("An in-character post has from 1 to %d characters.", maxSpeech)
	}
	// A message keeps the name that it was posted under, so a new speaker takes a new run of parts.
	first := 0
	for _, key := range c.Outbox.Tagged(outbox.EntryTag(entry)) {
		was, exists := speechCard.Kept(c.Call, key)
		if !exists || key.Kind != speechCard.Kind || was.Voice == nil {
			continue
		}
		place = c.Outbox.Get(key).Place
		if first = key.To - key.To%mostParts; was.Voice.Name != voice.Name {
			first += mostParts
		}
		showPart(c, key, place, chat.Post{})
	}
	for i, part := range parts {
		key := speechCard.Key(int(entry), first+i)
		showPart(c, key, place, chat.Post{
			Voice:   &chat.Voice{Name: voice.Name, Portrait: voice.Portrait},
			Message: chat.Message{Body: part, Plain: true},
		})
		card := c.Outbox.Get(key)
		card.Entry, card.Author = entry, c.User.ID
		c.Outbox.Tag(key, outbox.EntryTag(entry))
	}
	return nil
}

func showPart(c *command.Call, key outbox.Key, place chat.Place, post chat.Post) {
	speechCard.Show(c.Call, key, place, post).Asker = &outbox.Asker{User: c.User.ID, Request: c.ID}
}
