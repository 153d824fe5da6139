package commands_test

import (
	"context"
	"strconv"
	"sync"

	"scionbot/commands/chat"
)

// mailbag is a Courier that keeps what it is given.
type mailbag struct {
	mu       sync.Mutex
	posts    []chat.Post
	edits    []chat.Message
	speeches []chat.Speech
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

func (m *mailbag) Post(_ context.Context, p chat.Post) (id chat.MessageID, err error) {
	err = m.carry(
		"post",
		p.Place,
		func() { m.posts, id = append(m.posts, p), chat.MessageID(strconv.Itoa(len(m.posts)+1)) },
	)
	return id, err
}

func (m *mailbag) Edit(_ context.Context, place chat.Place, _ chat.MessageID, message chat.Message) error {
	return m.carry("edit", place, func() { m.edits = append(m.edits, message) })
}

func (m *mailbag) Pin(_ context.Context, place chat.Place, id chat.MessageID, pinned bool) error {
	return m.carry("pin", place, func() {
		if m.pinned == nil {
			m.pinned = map[chat.MessageID]bool{}
		}
		m.pinned[id] = pinned
	})
}

func (m *mailbag) Speak(_ context.Context, s chat.Speech) error {
	return m.carry("speak", s.Place, func() { m.speeches = append(m.speeches, s) })
}
