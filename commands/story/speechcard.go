package story

import (
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/commands/runner"
	"scionbot/engine/posts"
	"scionbot/storage"
)

// maxMessage is the most characters that Discord takes in one message.
const maxMessage = 2000

// speechPart says which piece of a post one message holds.
type speechPart struct {
	Part int `json:"part,omitempty"`
	// Replaced marks a message whose post has a new speaker. A message keeps the name that it was posted under.
	Replaced bool `json:"replaced,omitempty"`
}

// speechCard is one message of a speech. Its key holds the post, and counts the messages that the post has had.
var speechCard = runner.Card[speechPart]{
	Kind: "speech",
	Draw: func(c *runner.Call, key outbox.Key, kept speechPart) runner.Drawing {
		post := c.Campaign.Posts.Read(posts.ID(key.From))
		parts := partsOf(post)
		if kept.Replaced || kept.Part >= len(parts) {
			return runner.Drawing{Gone: true}
		}
		return runner.Drawing{Post: chat.Post{
			Voice:   &chat.Voice{Name: post.Name, Portrait: post.Portrait},
			Message: chat.Message{Body: parts[kept.Part], Plain: true},
		}}
	},
}

func partsOf(post *posts.Post) []string {
	if post == nil {
		return nil
	}
	return md.Split(md.Prose(post.Text), maxMessage)
}

// showSpeech posts a new speech, here.
func showSpeech(c *command.Call, id posts.ID) { postParts(c, id, c.NextEntry(), c.Place, 0) }

// respeak posts a speech again if its messages cannot hold it as it now is: it has a new speaker, or needs more.
func respeak(c *command.Call, id posts.ID, newSpeaker bool) {
	var standing []*outbox.Card
	next := 0
	for _, key := range c.Outbox.Tagged(outbox.PostTag(id)) {
		if key.Kind != speechCard.Kind {
			continue
		}
		next = max(next, key.To+1)
		if kept, exists := speechCard.Kept(c.Call, key); exists && !kept.Replaced {
			standing = append(standing, c.Outbox.Get(key))
		}
	}
	if len(standing) == 0 {
		return // It was imported, or it is its author's own message.
	}
	stranded := standing[0].Stranded
	if !newSpeaker && !stranded && len(partsOf(c.Campaign.Posts.Read(id))) <= len(standing) {
		return
	}
	for _, card := range standing {
		speechCard.Revise(c.Call, card.Key, speechPart{Replaced: true}, false)
	}
	postParts(c, id, standing[0].Entry, standing[0].Place, next)
}

func postParts(c *command.Call, id posts.ID, entry storage.Entry, place chat.Place, first int) {
	for part := range partsOf(c.Campaign.Posts.Read(id)) {
		card := speechCard.Show(c.Call, speechCard.Key(int(id), first+part), place, speechPart{Part: part})
		card.Entry, card.Asker = entry, &outbox.Asker{Post: id, User: c.User.ID, Request: c.ID}
		c.Outbox.Tag(card.Key, outbox.EntryTag(entry))
		c.Outbox.Tag(card.Key, outbox.PostTag(id))
	}
}
