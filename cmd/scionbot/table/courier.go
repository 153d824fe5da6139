package table

import (
	"context"
	"errors"
	"slices"
	"strings"

	"scionbot/commands/chat"
)

type noticeKind string

const (
	posted   noticeKind = "post"
	edited   noticeKind = "edit"
	pinned   noticeKind = "pin"
	unpinned noticeKind = "unpin"
	spoken   noticeKind = "speech"
	deleted  noticeKind = "delete"
)

// notice is something that the bot did unasked.
type notice struct {
	Kind    noticeKind     `json:"kind"`
	Channel chat.ChannelID `json:"channel"`
	Pings   []chat.UserID  `json:"pings"`
	content
}

func (s *server) notify(kind noticeKind, place chat.Place, shown content, pings ...chat.UserID) {
	s.notices = append(s.notices, notice{kind, place.Channel, append([]chat.UserID{}, pings...), shown})
}

func (s *server) takeNotices() []notice {
	s.mu.Lock()
	defer s.mu.Unlock()
	notices := append([]notice{}, s.notices...)
	s.notices = nil
	return notices
}

func (s *server) Post(_ context.Context, post chat.Post) (chat.Sent, error) {
	sent := chat.Sent{Place: post.Place, ID: chat.MessageID(s.newID())}
	s.mu.Lock()
	defer s.mu.Unlock()
	shown, err := s.readPost(post)
	if err != nil {
		return chat.Sent{}, err
	}
	m, kind := &message{id: sent.ID, place: post.Place}, posted
	m.offer(post.Message)
	if post.Voice != nil {
		kind, m.written = spoken, &chat.Written{ID: sent.ID, Text: post.Message.Body, Name: post.Voice.Name, Ours: true}
		shown.Text = post.Voice.Name + ": " + shown.Text
	}
	s.messages = append(s.messages, m)
	s.notify(kind, post.Place, shown, post.Pings...)
	return sent, nil
}

// readPost turns a post into plain text, with its pings and lead first.
func (s *server) readPost(post chat.Post) (content, error) {
	shown, err := s.read(post.Message)
	var lead strings.Builder
	for _, user := range post.Pings {
		lead.WriteString("@" + string(user) + " ")
	}
	shown.Text = joinLines(strings.TrimSpace(lead.String()+plain(post.Lead, s.now())), shown.Text)
	return shown, err
}

// Find finds nothing, since no post at the table is ever in doubt.
func (s *server) Find(context.Context, chat.Sought) (chat.Sent, error) { return chat.Sent{}, nil }

// Whisper is never needed, since every post at the table goes out.
func (s *server) Whisper(context.Context, chat.Place, chat.InteractionID, chat.Message) error {
	return errors.New("the local table cannot add to a reply")
}

func (s *server) Edit(_ context.Context, sent chat.Sent, post chat.Post) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.find(sent.Place, sent.ID).offer(post.Message)
	shown, err := s.readPost(post)
	if err == nil {
		s.notify(edited, sent.Place, shown)
	}
	return err
}

func (s *server) Pin(_ context.Context, sent chat.Sent, pin bool) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if pin {
		s.notify(pinned, sent.Place, textContent("Pinned"))
	} else {
		s.notify(unpinned, sent.Place, textContent("Unpinned"))
	}
	return nil
}

// find gives the message with an id. One from an earlier sitting is older than all the rest.
func (s *server) find(place chat.Place, id chat.MessageID) *message {
	for _, m := range slices.Backward(s.messages) {
		if m.id == id {
			return m
		}
	}
	s.messages = slices.Insert(s.messages, 0, &message{id: id, place: place})
	return s.messages[0]
}

func (s *server) SetButtons(_ context.Context, sent chat.Sent, from chat.Message) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.find(sent.Place, sent.ID).offer(from)
	return nil
}

func (s *server) Delete(_ context.Context, sent chat.Sent) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.messages = slices.DeleteFunc(s.messages, func(m *message) bool { return m.id == sent.ID })
	s.notify(deleted, sent.Place, textContent("Deleted"))
	return nil
}
