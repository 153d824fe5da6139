package table

import (
	"errors"

	"scionbot/commands"
	"scionbot/commands/chat"
)

// post sends an ordinary chat message.
func (t *Table) post(user chat.User, text string) (*result, error) {
	if text == "" {
		return nil, errors.New(`say what is written, as in "post She jumps. [[dex+athletics]]"`)
	}
	request := t.newRequest(user, t.place)
	request.Kind = chat.MessageRequest
	request.Post = chat.Written{ID: chat.MessageID(request.ID), At: t.now, Text: text, Author: user.ID, Name: user.Name}
	t.server.write(t.place, request.Post)
	return t.handle(request, nil), nil
}

// menu uses a message menu on the newest post in the channel.
func (t *Table) menu(user chat.User, text string) (*result, error) {
	i := matchLabel(commands.Menus(), func(name string) string { return name }, text)
	if i < 0 || text == "" {
		return nil, unknown("menu", text, commands.Menus())
	}
	request := t.newRequest(user, t.place)
	request.Kind, request.Command = chat.MenuRequest, commands.Menus()[i]
	if request.Post = t.server.newestPost(t.place); request.Post.ID == "" {
		return refused("There is no post in this channel to use that on."), nil
	}
	return t.handle(request, nil), nil
}

func (s *server) write(place chat.Place, post chat.Written) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.messages = append(s.messages, &message{id: post.ID, place: place, written: &post})
}

// newestPost is the newest message with someone's words in it : a chat message, a speech or a card with a pose.
func (s *server) newestPost(place chat.Place) (post chat.Written) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, m := range s.messages {
		switch {
		case m.place.Channel != place.Channel || m.reader != everyone:
		case m.written != nil:
			post = *m.written
		case m.posed:
			post = chat.Written{ID: m.id, Ours: true}
		}
	}
	return post
}
