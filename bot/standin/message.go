package standin

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Message is a message as it stood when it was read.
type Message struct {
	ID      string
	Channel *Channel
	Sent    time.Time
	// Author and Avatar are set on a webhook's post.
	Author, Avatar string
	// Cause is the small line above a reply: "alice used /attack".
	Cause string
	// OnlyFor is the one reader of a private message.
	OnlyFor *User
	// Loading marks a deferral that has yet to be filled in.
	Loading bool
	Pinned  bool
	Edits   int

	Content string
	Embeds  []Embed
	Rows    []Component
	Files   []File

	// kind is 0 for an ordinary message.
	kind int
	// repliesTo is the pressed message for an answer to a press, and the first answer for a follow-up.
	repliesTo *Message
	// serial orders it among messages and interactions.
	serial uint64
	nonce  string
	// answers is the interaction to which it is a reply.
	answers string
	// writer typed it, or else webhook posted it, if either did.
	writer  *User
	webhook string
	// posted marks a message that the bot sent unasked, to which its permissions apply.
	posted bool
}

// pinLine is the kind of message that Discord adds when another is pinned.
const pinLine = 6

// Embed is a box of text.
type Embed struct {
	Title, Description string
	Color              int
	Author             struct{ Name string }
	Fields             []struct{ Name, Value string }
	Footer             struct{ Text string }
	Thumbnail, Image   struct{ URL string }
}

// Component is a row, a button, a select, a label or a text input.
type Component struct {
	Type, Style        int
	CustomID           string `json:"custom_id"`
	Label, Placeholder string
	Value              string
	Required           *bool
	Options            []Option
	MinValues          *int `json:"min_values"`
	MaxValues          *int `json:"max_values"`
	MaxLength          *int `json:"max_length"`
	Components         []Component
	Component          *Component
}

// Option is one choice of a select.
type Option struct {
	Label, Value, Description string
	Default                   bool
}

func (c Component) limits() (least, most int) {
	return *cmp.Or(c.MinValues, new(1)), *cmp.Or(c.MaxValues, new(1))
}

// File is an attachment or an upload.
type File struct {
	Name string
	Data []byte
	// Description is its alt text.
	Description string
	// URL, if set on an upload, is the address given to the bot in place of the true one.
	URL string

	id string
}

// Private reports whether only one user can read the message.
func (m Message) Private() bool { return m.OnlyFor != nil }

// Text returns all the message's words, buttons aside, a line for each part.
func (m Message) Text() string {
	lines := []string{m.Content}
	for _, e := range m.Embeds {
		lines = append(lines, e.texts()...)
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

// Everything returns all that a reader could find in the message: its author, words, controls and files.
func (m Message) Everything() string {
	parts := []string{m.Author, m.Text()}
	for _, c := range slices.Concat(m.buttons(), m.Selects()) {
		parts = append(parts, c.CustomID, c.Label, c.Placeholder)
		for _, option := range c.Options {
			parts = append(parts, option.Label, option.Value, option.Description)
		}
	}
	for _, file := range m.Files {
		parts = append(parts, file.Name, file.Description, string(file.Data))
	}
	return strings.Join(parts, "\n")
}

// Answers returns the id of the interaction to which the message is an answer, if it is one.
func (m Message) Answers() string { return m.answers }

// Ours reports whether the bot or one of its webhooks posted the message.
func (m Message) Ours() bool { return m.writer == nil && m.webhook != proxyWebhook }

func (e Embed) texts() []string {
	texts := []string{e.Author.Name, e.Title, e.Description}
	for _, field := range e.Fields {
		texts = append(texts, field.Name, field.Value)
	}
	return append(texts, e.Footer.Text)
}

// Buttons returns the labels of the message's buttons.
func (m Message) Buttons() []string {
	var labels []string
	for _, button := range m.buttons() {
		labels = append(labels, button.Label)
	}
	return labels
}

func (m Message) buttons() []Component { return m.controls(buttonComponent) }

// Selects returns the message's selects.
func (m Message) Selects() []Component { return m.controls(selectComponent) }

func (m Message) controls(kind int) (controls []Component) {
	for _, row := range m.Rows {
		for _, c := range row.Components {
			if c.Type == kind {
				controls = append(controls, c)
			}
		}
	}
	return controls
}

func (m Message) json() object {
	flags := 0
	if m.Private() {
		flags = ephemeral
	}
	return object{
		"id":         m.ID,
		"channel_id": m.Channel.ID,
		"content":    m.Content,
		"flags":      flags,
		"timestamp":  m.Sent.Format(time.RFC3339Nano),
	}
}

// Messages is a list of messages, oldest first.
type Messages []Message

// Text returns the words of them all.
func (ms Messages) Text() string {
	var texts []string
	for _, m := range ms {
		texts = append(texts, m.Text())
	}
	return strings.Join(texts, "\n")
}

// Containing returns those that hold some text.
func (ms Messages) Containing(text string) Messages {
	return slices.DeleteFunc(slices.Clone(ms), func(m Message) bool { return !strings.Contains(m.Text(), text) })
}

func (d *Discord) waitForText(text string, read func() Messages) Message {
	d.t.Helper()
	var found Messages
	if !eventually(func() bool { found = read().Containing(text); return len(found) > 0 }) {
		d.t.Fatalf("no message came to hold %q; there is only:\n%s", text, read().Text())
	}
	return found[len(found)-1]
}

// Ping is one notification.
type Ping struct {
	// Who is a user's name, or the mention itself if it was of a role, everyone or a stranger.
	Who     string
	At      time.Time
	Message Message
}

// Pings returns every ping so far, oldest first.
func (d *Discord) Pings() []Ping {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.pings)
}

var mention = regexp.MustCompile(`<@[!&]?(\d+)>|@everyone|@here`)

// publish adds a new message to its channel. Only this pings, and only from a public message's content.
func (d *Discord) publish(m *Message, allowed *allowedMentions) {
	m.ID, m.Sent = d.snowflake(), d.now()
	m.serial = d.serial
	m.Channel.messages = append(m.Channel.messages, m)
	if m.Private() {
		return
	}
	m.Channel.archived = m.Channel.locked
	m.admitMentioned(allowed)
	d.announce("MESSAGE_CREATE", *m)
	var pinged []string
	for _, match := range mention.FindAllStringSubmatch(m.Content, -1) {
		who, id := match[0], match[1]
		if !allowed.permit(who, id) {
			continue
		}
		if at := slices.IndexFunc(d.users, func(u *User) bool { return u.ID == id }); at >= 0 {
			who = d.users[at].Name
		}
		if !slices.Contains(pinged, who) {
			pinged = append(pinged, who)
			d.pings = append(d.pings, Ping{Who: who, At: m.Sent, Message: *m})
		}
	}
}

// become applies an edit.
func (m *Message) become(edited Message, by draft) {
	*m = edited
	m.Edits++
	if !m.Private() {
		m.admitMentioned(by.AllowedMentions)
		m.Channel.d.announce("MESSAGE_UPDATE", *m)
	}
}

type allowedMentions struct{ Parse, Users, Roles []string }

func (a *allowedMentions) permit(mention, id string) bool {
	switch {
	case a == nil:
		return true
	case id == "":
		return slices.Contains(a.Parse, "everyone")
	case strings.HasPrefix(mention, "<@&"):
		return slices.Contains(a.Parse, "roles") || slices.Contains(a.Roles, id)
	}
	return slices.Contains(a.Parse, "users") || slices.Contains(a.Users, id)
}
