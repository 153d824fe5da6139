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

// message is something on the screen that has buttons, or may be given some.
type message struct {
	id      commands.MessageID
	place   commands.Place
	reader  commands.UserID
	buttons []commands.Button
}

func (c *chat) newID() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.ids++
	return c.sitting + "-" + strconv.Itoa(c.ids)
}

func (c *chat) reply(place commands.Place, reader commands.UserID, m commands.Message) (content, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(m.Buttons) > 0 {
		c.messages = append(c.messages, &message{place: place, reader: reader, buttons: m.Buttons})
	}
	return c.read(m)
}

// read turns a message into plain text, and saves its files.
func (c *chat) read(m commands.Message) (content, error) {
	shown := textContent(joinLines(plain(m.Title, c.now()), plain(m.Body, c.now()), m.Footer))
	for _, button := range m.Buttons {
		shown.Buttons = append(shown.Buttons, button.Label)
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
	text = foldLabel(text)
	for _, anywhere := range []bool{false, true} {
		for _, m := range slices.Backward(c.messages) {
			if m.reader != everyone && m.reader != user || !anywhere && m.place.Channel != here.Channel {
				continue
			}
			for _, button := range m.buttons {
				if strings.Contains(foldLabel(button.Label), text) {
					return m, button.ID
				}
			}
		}
	}
	return nil, ""
}

func foldLabel(label string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(cases.Fold().String(label), "’", "'")), " ")
}
