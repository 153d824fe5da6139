package table

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/cases"

	"scionbot/commands"
)

// everyone is the reader of a public message.
const everyone commands.UserID = ""

// chat stands in for Discord's channels: it remembers buttons, and carries notices.
type chat struct {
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
	id      commands.MessageID
	place   commands.Place
	reader  commands.UserID
	buttons []commands.Button
	selects []commands.Select
	// written is set for a chat message or a speech, and posed for a card with someone's words on it.
	written *commands.Written
	posed   bool
}

// offer gives a message the controls of another. A script can press those that are unlisted too.
func (m *message) offer(from commands.Message) {
	m.buttons, m.selects = slices.Concat(from.Buttons, from.Unlisted), from.Selects
	m.posed = strings.Contains("\n"+from.Body, "\n> ")
}

func (c *chat) newID() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.ids++
	return c.sitting + "-" + strconv.Itoa(c.ids)
}

// reply puts a message on the screen, and returns its id.
func (c *chat) reply(place commands.Place, reader commands.UserID, m commands.Message) (content, commands.MessageID, error) {
	shown := &message{id: commands.MessageID(c.newID()), place: place, reader: reader}
	shown.offer(m)
	c.mu.Lock()
	defer c.mu.Unlock()
	if reader == everyone || len(shown.buttons)+len(shown.selects) > 0 {
		c.messages = append(c.messages, shown)
	}
	read, err := c.read(m)
	return read, shown.id, err
}

// raise updates a card, and makes it the first that a click looks at.
func (c *chat) raise(card commands.Card) {
	c.mu.Lock()
	defer c.mu.Unlock()
	shown := &message{id: card.ID, place: card.Place}
	shown.offer(card.Message)
	c.messages = append(slices.DeleteFunc(c.messages, func(m *message) bool { return m.id == card.ID }), shown)
}

// findSelects looks for the newest message with selects that the user can see.
func (c *chat) findSelects(user commands.UserID) *message {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, m := range slices.Backward(c.messages) {
		if len(m.selects) > 0 && (m.reader == everyone || m.reader == user) {
			return m
		}
	}
	return nil
}

// read turns a message into plain text, and saves its files.
func (c *chat) read(m commands.Message) (content, error) {
	shown := textContent(joinLines(plain(m.Title, c.now()), plain(m.Body, c.now()), m.Footer))
	shown.Buttons = labels(m.Buttons)
	for _, s := range m.Selects {
		shown.Selects = append(shown.Selects, listed(s))
	}
	files := m.Files
	if m.Picture != nil {
		files = append([]commands.File{*m.Picture}, files...)
	}
	for _, file := range files {
		path, err := c.saved.save(file)
		if err != nil {
			return shown, err
		}
		shown.Files = append(shown.Files, path)
	}
	return shown, nil
}

func (c *chat) remove(m *message) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.messages = slices.DeleteFunc(c.messages, func(other *message) bool { return other == m })
}

// findButton looks for the newest match that the user can see: here, or failing that anywhere.
func (c *chat) findButton(user commands.UserID, here commands.Place, text string) (*message, commands.ControlID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, anywhere := range []bool{false, true} {
		for _, m := range slices.Backward(c.messages) {
			if m.reader != everyone && m.reader != user || !anywhere && m.place.Channel != here.Channel {
				continue
			}
			if i := matchLabel(m.buttons, func(b commands.Button) string { return b.Label }, text); i >= 0 {
				return m, m.buttons[i].ID
			}
		}
	}
	return nil, ""
}

func foldLabel(label string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(cases.Fold().String(label), "’", "'")), " ")
}

// matchLabel finds the item whose label is some text, or else the first whose label holds it. It is -1 if there is none.
func matchLabel[T any](items []T, label func(T) string, text string) int {
	text = foldLabel(text)
	if i := slices.IndexFunc(items, func(item T) bool { return foldLabel(label(item)) == text }); i >= 0 {
		return i
	}
	return slices.IndexFunc(items, func(item T) bool { return strings.Contains(foldLabel(label(item)), text) })
}
