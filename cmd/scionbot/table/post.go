package table

import (
	"errors"
	"slices"
	"strings"

	"scionbot/commands"
	"scionbot/commands/chat"
)

// post sends an ordinary chat message.
func (t *Table) post(user chat.User, text string) (*result, error) {
	if text == "" {
		return nil, errors.New(`say what is written, as in "post She jumps. [[dex+athletics]]"`)
	}
	return t.send(user, chat.Written{Text: text, Name: user.Name}), nil
}

// send puts a user's message in the channel, and tells the bot of it.
func (t *Table) send(user chat.User, post chat.Written) *result {
	request := t.newRequest(user, t.place)
	post.ID, post.At, post.Author = chat.MessageID(request.ID), t.now, user.ID
	request.Kind, request.Post = chat.MessageRequest, post
	t.server.write(t.place, post)
	return t.handle(request, nil)
}

// edit changes the user's newest ordinary message in the channel.
func (t *Table) edit(user chat.User, text string) (*result, error) {
	if text == "" {
		return nil, errors.New(`say what it should read, as in "edit She leaps."`)
	}
	m := t.server.newestBy(user.ID, t.place)
	if m == nil {
		return refused("%s has no ordinary message in this channel to edit.", user.Name), nil
	}
	m.written.Text = text
	return t.handle(chat.Request{Kind: chat.EditRequest, User: user, Place: t.place, Post: *m.written}, nil), nil
}

// delete deletes the user's newest ordinary message in the channel.
func (t *Table) delete(user chat.User, text string) (*result, error) {
	if text != "" {
		return nil, errors.New(`"delete" takes nothing after it: it deletes the user's newest message here`)
	}
	m := t.server.newestBy(user.ID, t.place)
	if m == nil {
		return refused("%s has no ordinary message in this channel to delete.", user.Name), nil
	}
	return t.takeDown(m), nil
}

func (t *Table) takeDown(m *message) *result {
	t.server.remove(m)
	return t.handle(chat.Request{Kind: chat.DeleteRequest, Place: t.place, Deleted: []chat.MessageID{m.id}}, nil)
}

// proxy posts a message, which a proxy bot then deletes and posts again under a name.
// The step's result is the answer to the user's own message, since only that is played.
func (t *Table) proxy(user chat.User, text string) (*result, error) {
	name, words, _ := strings.Cut(text, ":")
	if name, words = strings.TrimSpace(name), strings.TrimSpace(words); name == "" || words == "" {
		return nil, errors.New(`give a name, a colon and the words, as in "proxy Old Nan: Mind the step."`)
	}
	answer := t.send(user, chat.Written{Text: words, Name: user.Name})
	original := t.server.newestBy(user.ID, t.place)
	t.takeDown(original)
	t.send(user, chat.Written{Text: words, Name: name, Repost: true, Replaces: original.id})
	return answer, nil
}

// newestBy is a user's newest ordinary message in a channel, or nil. A proxy bot lets them change a repost too.
func (s *server) newestBy(user chat.UserID, place chat.Place) *message {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, m := range slices.Backward(s.messages) {
		if m.place.Channel == place.Channel && m.written != nil && m.written.Author == user {
			return m
		}
	}
	return nil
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
	if request.Post.Repost { // On Discord, nothing in a repost names its writer.
		request.Post.Author, request.Post.Replaces = "", ""
	}
	return t.handle(request, nil), nil
}

func (s *server) write(place chat.Place, post chat.Written) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.messages = append(s.messages, &message{id: post.ID, place: place, written: &post})
}

// newestPost is the newest message with someone's words in it: a chat message, a speech or a card with a pose.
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
