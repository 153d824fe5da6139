package commands_test

import (
	"context"
	"strconv"
	"strings"
	"sync"

	"scionbot/commands/chat"
)

// mailbag is a Courier that keeps what it is given.
type mailbag struct {
	mu       sync.Mutex
	posts    []chat.Post
	edits    []chat.Message
	speeches []chat.Post
	pinned   map[chat.MessageID]bool
	// fail, if set, decides what becomes of each "post", "edit", "pin" or "speak".
	fail func(what string, place chat.Place) error
}

func (m *mailbag) carry(what string, place chat.Place, keep func()) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.fail != nil {
		if err := m.fail(what, place); err != nil {
			return err
		}
	}
	keep()
	return nil
}

func (m *mailbag) Post(_ context.Context, p chat.Post) (sent chat.Sent, err error) {
	what, kept := "post", &m.posts
	if p.Voice != nil {
		what, kept = "speak", &m.speeches
	}
	err = m.carry(what, p.Place, func() {
		*kept = append(*kept, p)
		sent = chat.Sent{Place: p.Place, ID: chat.MessageID(strconv.Itoa(len(m.posts) + len(m.speeches)))}
	})
	return sent, err
}

func (m *mailbag) Edit(_ context.Context, sent chat.Sent, p chat.Post) error {
	if strings.HasPrefix(string(sent.ID), unseenReply) {
		return nil
	}
	return m.carry("edit", sent.Place, func() { m.edits = append(m.edits, p.Message) })
}

func (m *mailbag) Pin(_ context.Context, sent chat.Sent, pinned bool) error {
	return m.carry("pin", sent.Place, func() {
		if m.pinned == nil {
			m.pinned = map[chat.MessageID]bool{}
		}
		m.pinned[sent.ID] = pinned
	})
}

func (*mailbag) SetButtons(context.Context, chat.Sent, chat.Message) error { return nil }

func (*mailbag) Delete(context.Context, chat.Sent) error { return nil }

func (*mailbag) Find(context.Context, chat.Sought) (chat.Sent, error) { return chat.Sent{}, nil }

func (*mailbag) Whisper(context.Context, chat.Place, chat.InteractionID, chat.Message) error {
	return nil
}
