package runner

import (
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
)

// plainCard is a public message that follows nothing in the game, such as most replies.
// It is a card so that it is sent once, whatever fails on the way.
var plainCard = Card[chat.Post]{
	Kind: "plain",
	Draw: func(_ *Call, _ outbox.Key, post chat.Post) Drawing {
		empty := post.Lead+post.Message.Title+post.Message.Body == ""
		return Drawing{Post: post, Gone: empty, Settled: len(md.PostsIn(post.Message.Body)) == 0}
	},
	Mentions: func(post *chat.Post) *[]chat.UserID { return &post.Pings },
	Texts: func(post *chat.Post) []*string {
		return []*string{&post.Lead, &post.Message.Title, &post.Message.Body}
	},
}

// Send posts messages once the change is saved. Each goes to the current scene unless it names another.
func (c *Call) Send(posts ...chat.Post) {
	for _, post := range posts {
		plainCard.Show(c, plainCard.NewKey(0), post.Place, post)
	}
}
