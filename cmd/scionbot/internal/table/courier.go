package table

import (
	"context"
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

func (s *server) Post(_ context.Context, post chat.Post) (chat.MessageID, error) {
	id := chat.MessageID(s.newID())
	s.mu.Lock()
	defer s.mu.Unlock()
	shown, err := s.read(post.Message)
	if err != nil {
		return "", err
	}
	var lead strings.Builder
	for _, user := range post.Pings {
		lead.WriteString("@" + string(user) + " ")
	}
	shown.Text = joinLines(strings.TrimSpace(lead.String()+plain(post.Lead, s.now())), shown.Text)
	s.messages = append(s.messages, &message{id: id, place: post.Place})
	s.find(post.Place, id).offer(post.Message)
	s.notify(posted, post.Place, shown, post.Pings...)
	return id, nil
}

func (s *server) Edit(_ context.Context, place chat.Place, id chat.MessageID, m chat.Message) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.find(place, id).offer(m)
	shown, err := s.read(m)
	if err == nil {
		s.notify(edited, place, shown)
	}
	return err
}

func (s *server) Pin(_ context.Context, place chat.Place, _ chat.MessageID, pin bool) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if pin {
		s.notify(pinned, place, textContent("Pinned"))
	} else {
		s.notify(unpinned, place, textContent("Unpinned"))
	}
	return nil
}

func (s *server) Speak(_ context.Context, speech chat.Speech) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.notify(spoken, speech.Place, textContent(speech.Name+": "+plain(speech.Text, s.now())))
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

// AwaitReplies has nothing to wait for: a step's reply is shown before its notices.
func (s *server) AwaitReplies(context.Context, chat.Place) {}

func (s *server) SetButtons(_ context.Context, place chat.Place, id chat.MessageID, from chat.Message) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.find(place, id).offer(from)
	return nil
}

func (s *server) Delete(_ context.Context, place chat.Place, id chat.MessageID) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.messages = slices.DeleteFunc(s.messages, func(m *message) bool { return m.id == id })
	s.notify(deleted, place, textContent("Deleted"))
	return nil
}
