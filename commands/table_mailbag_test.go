package commands_test

import (
	"context"
	"strconv"
	"sync"

	"scionbot/commands"
)

// mailbag is a Courier that keeps what it is given.
type mailbag struct {
	mu       sync.Mutex
	posts    []commands.Post
	edits    []commands.Message
	speeches []commands.Speech
	pinned   map[commands.MessageID]bool
	// fail, if set, decides what becomes of each "post", "edit", "pin" or "speak".
	fail func(what string, place commands.Place) error
}

func (m *mailbag) carry(what string, place commands.Place, keep func()) error {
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

func (m *mailbag) Post(_ context.Context, p commands.Post) (id commands.MessageID, err error) {
	err = m.carry("post", p.Place, func() { m.posts, id = append(m.posts, p), commands.MessageID(strconv.Itoa(len(m.posts)+1)) })
	return id, err
}

func (m *mailbag) Edit(_ context.Context, place commands.Place, _ commands.MessageID, message commands.Message) error {
	return m.carry("edit", place, func() { m.edits = append(m.edits, message) })
}

func (m *mailbag) Pin(_ context.Context, place commands.Place, id commands.MessageID, pinned bool) error {
	return m.carry("pin", place, func() {
		if m.pinned == nil {
			m.pinned = map[commands.MessageID]bool{}
		}
		m.pinned[id] = pinned
	})
}

func (m *mailbag) Speak(_ context.Context, s commands.Speech) error {
	return m.carry("speak", s.Place, func() { m.speeches = append(m.speeches, s) })
}
