package table

import (
	"context"
	"errors"

	"scionbot/commands"
)

// post sends an ordinary chat message.
func (t *Table) post(user commands.User, text string) (*result, error) {
	if text == "" {
		return nil, errors.New(`say what is written, as in "post She jumps. [[dex+athletics]]"`)
	}
	request := t.newRequest(user, t.place)
	request.Kind = commands.MessageRequest
	request.Post = commands.Written{ID: commands.MessageID(request.ID), At: t.now, Text: text, Author: user.ID, Name: user.Name}
	t.chat.write(t.place, request.Post)
	return t.handle(request, nil), nil
}

// menu uses a message menu on the newest post in the channel.
func (t *Table) menu(user commands.User, text string) (*result, error) {
	i := matchLabel(commands.Menus(), func(name string) string { return name }, text)
	if i < 0 || text == "" {
		return nil, unknown("menu", text, commands.Menus())
	}
	request := t.newRequest(user, t.place)
	request.Kind, request.Command = commands.MenuRequest, commands.Menus()[i]
	if request.Post = t.chat.newestPost(t.place); request.Post.ID == "" {
		return refused("There is no post in this channel to use that on."), nil
	}
	return t.handle(request, nil), nil
}

func (c *chat) write(place commands.Place, post commands.Written) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.messages = append(c.messages, &message{id: post.ID, place: place, written: &post})
}

// newestPost is the newest message with someone's words in it : a chat message, a speech or a card with a pose.
func (c *chat) newestPost(place commands.Place) (post commands.Written) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, m := range c.messages {
		switch {
		case m.place.Channel != place.Channel || m.reader != everyone:
		case m.written != nil:
			post = *m.written
		case m.posed:
			post = commands.Written{ID: m.id, Ours: true}
		}
	}
	return post
}

func (c *chat) SpeakRevisably(ctx context.Context, speech commands.Speech) (commands.Spoken, error) {
	spoken := commands.Spoken{Place: speech.Place, ID: commands.MessageID(c.newID()), Webhook: "table"}
	c.write(speech.Place, commands.Written{ID: spoken.ID, Text: speech.Text, Name: speech.Name, Ours: true})
	return spoken, c.Speak(ctx, speech)
}

func (c *chat) Revise(ctx context.Context, m commands.Spoken, text string) error {
	if text == "" {
		return c.Delete(ctx, m.Place, m.ID)
	}
	return c.Edit(ctx, m.Place, m.ID, commands.Message{Body: text})
}
