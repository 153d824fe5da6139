package table

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/cases"

	"scionbot/commands/chat"
)

// everyone is the reader of a public message.
const everyone chat.UserID = ""

// server stands in for Discord's channels: it remembers buttons, and carries notices.
type server struct {
	// sitting starts every id, so that none repeats on a database that is played on again.
	sitting string
	now     func() time.Time

	mu       sync.Mutex
	ids      int
	messages []*message
	notices  []notice
	saved    folder
}

// message is something on the screen that has controls, or may be given some.
type message struct {
	id      chat.MessageID
	place   chat.Place
	reader  chat.UserID
	buttons []chat.Button
	selects []chat.Select
	// written is set for a chat message or a speech, and posed for a card with someone's words on it.
	written *chat.Written
	posed   bool
}

// offer gives a message the controls of another.
func (m *message) offer(from chat.Message) {
	m.buttons, m.selects = from.Buttons, from.Selects
	m.posed = strings.Contains("\n"+from.Body, "\n> ")
}

func (s *server) newID() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ids++
	return s.sitting + "-" + strconv.Itoa(s.ids)
}

// reply puts a message on the screen, and returns its id.
func (s *server) reply(place chat.Place, reader chat.UserID, m chat.Message) (content, chat.MessageID, error) {
	shown := &message{id: chat.MessageID(s.newID()), place: place, reader: reader}
	shown.offer(m)
	s.mu.Lock()
	defer s.mu.Unlock()
	if reader == everyone || len(shown.buttons)+len(shown.selects) > 0 {
		s.messages = append(s.messages, shown)
	}
	read, err := s.read(m)
	return read, shown.id, err
}

// raise updates a card, and makes it the first that a click looks at.
func (s *server) raise(card chat.Card) {
	s.mu.Lock()
	defer s.mu.Unlock()
	shown := &message{id: card.ID, place: card.Place}
	shown.offer(card.Message)
	s.messages = append(slices.DeleteFunc(s.messages, func(m *message) bool { return m.id == card.ID }), shown)
}

// findSelects looks for the newest message with selects that the user can see.
func (s *server) findSelects(user chat.UserID) *message {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, m := range slices.Backward(s.messages) {
		if len(m.selects) > 0 && (m.reader == everyone || m.reader == user) {
			return m
		}
	}
	return nil
}

// read turns a message into plain text, and saves its files.
func (s *server) read(m chat.Message) (content, error) {
	shown := textContent(joinLines(plain(m.Title, s.now()), plain(m.Body, s.now()), m.Footer))
	shown.Buttons = labels(m.Buttons)
	for _, s := range m.Selects {
		shown.Selects = append(shown.Selects, listed(s))
	}
	files := m.Files
	if m.Picture != nil {
		files = append([]chat.File{*m.Picture}, files...)
	}
	for _, file := range files {
		path, err := s.saved.save(file)
		if err != nil {
			return shown, err
		}
		shown.Files = append(shown.Files, path)
	}
	return shown, nil
}

func (s *server) remove(m *message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.messages = slices.DeleteFunc(s.messages, func(other *message) bool { return other == m })
}

// findButton looks for the newest match that the user can see: here, or failing that anywhere.
func (s *server) findButton(user chat.UserID, here chat.Place, text string) (*message, chat.ControlID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, anywhere := range []bool{false, true} {
		for _, m := range slices.Backward(s.messages) {
			if m.reader != everyone && m.reader != user || !anywhere && m.place.Channel != here.Channel {
				continue
			}
			if i := matchLabel(m.buttons, func(b chat.Button) string { return b.Label }, text); i >= 0 {
				return m, m.buttons[i].ID
			}
		}
	}
	return nil, ""
}

func foldLabel(label string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(cases.Fold().String(label), "’", "'")), " ")
}

// matchLabel finds the item whose label is some text, or else the first whose label holds it.
// It is -1 if there is none.
func matchLabel[T any](items []T, label func(T) string, text string) int {
	text = foldLabel(text)
	if i := slices.IndexFunc(items, func(item T) bool { return foldLabel(label(item)) == text }); i >= 0 {
		return i
	}
	return slices.IndexFunc(items, func(item T) bool { return strings.Contains(foldLabel(label(item)), text) })
}
