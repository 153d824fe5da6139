package commands_test

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"sync"

	"scionbot/commands/chat"
)

// channel is a table with a front end that follows its messages, as the bot does.
type channel struct {
	*table
	mu     sync.Mutex
	shown  []*onScreen
	serial int
	pings  []string
}

// onScreen is a public message.
type onScreen struct {
	chat.Message
	id     chat.MessageID
	lead   string
	link   chat.MessageID
	author string
}

func (s *onScreen) text() string { return s.author + s.lead + plain(s.Message) }

func (s *onScreen) labels() (labels []string) {
	for _, b := range s.Buttons {
		labels = append(labels, b.Label)
	}
	return labels
}

func (tb *table) followed() *channel {
	tb.deliver()
	ch := &channel{table: tb, serial: 1000}
	tb.onReply = ch.show
	return ch
}

func (ch *channel) add(s *onScreen) chat.MessageID {
	ch.mu.Lock()
	defer ch.mu.Unlock()
	ch.serial++
	s.id = chat.MessageID(strconv.Itoa(ch.serial))
	ch.shown = append(ch.shown, s)
	return s.id
}

func (ch *channel) show(r chat.Reply) {
	var id chat.MessageID
	if !r.Private && r.Card == nil && r.Title+r.Body != "" {
		id = ch.add(&onScreen{Message: r.Message})
	}
	if r.Shown != nil {
		r.Shown(id)
	}
	ch.sync()
}

// sync runs what is due, and delivers it.
func (ch *channel) sync() {
	ch.Helper()
	if err := ch.service.Tick(); err != nil {
		ch.Fatal(err)
	}
	if err := ch.service.Deliver(context.Background(), ch); err != nil {
		ch.Fatal(err)
	}
}

func (ch *channel) change(id chat.MessageID, change func(i int)) error {
	ch.mu.Lock()
	defer ch.mu.Unlock()
	i := slices.IndexFunc(ch.shown, func(s *onScreen) bool { return s.id == id })
	if i < 0 {
		return chat.ErrGone
	}
	change(i)
	return nil
}

func (ch *channel) Post(_ context.Context, p chat.Post) (chat.Sent, error) {
	for _, user := range p.Pings {
		ch.pings = append(ch.pings, string(user))
	}
	shown := &onScreen{Message: p.Message, lead: p.Lead, link: p.Link}
	if p.Voice != nil {
		shown.author = p.Voice.Name + ": "
	}
	return chat.Sent{Place: p.Place, ID: ch.add(shown)}, nil
}

func (ch *channel) Edit(_ context.Context, sent chat.Sent, p chat.Post) error {
	return ch.change(sent.ID, func(i int) { ch.shown[i].Message, ch.shown[i].lead = p.Message, p.Lead })
}

func (ch *channel) SetButtons(_ context.Context, sent chat.Sent, m chat.Message) error {
	return ch.change(sent.ID, func(i int) { ch.shown[i].Buttons = m.Buttons })
}

func (ch *channel) Delete(_ context.Context, sent chat.Sent) error {
	return ch.change(sent.ID, func(i int) { ch.shown = slices.Delete(ch.shown, i, i+1) })
}

func (*channel) Pin(context.Context, chat.Sent, bool) error { return nil }

func (*channel) Find(context.Context, chat.Sought) (chat.Sent, error) { return chat.Sent{}, nil }

func (*channel) Whisper(context.Context, chat.Place, chat.InteractionID, chat.Message) error {
	return nil
}

func (ch *channel) holding(text string) []*onScreen {
	return slices.DeleteFunc(slices.Clone(ch.shown), func(s *onScreen) bool {
		return !strings.Contains(s.text(), text) || strings.HasPrefix(s.Title, "Battle board")
	})
}

// only is the one message, boards aside, that holds some text. It must hold the rest too.
func (ch *channel) only(text string, more ...string) *onScreen {
	ch.Helper()
	found := ch.holding(text)
	if len(found) != 1 {
		ch.Fatalf("%d messages hold %q, in:\n%s", len(found), text, ch.all())
	}
	for _, text := range more {
		if !strings.Contains(found[0].text(), text) {
			ch.Errorf("want %q in:\n%s", text, found[0].text())
		}
	}
	return found[0]
}

func (ch *channel) none(text string) {
	ch.Helper()
	if len(ch.holding(text)) > 0 {
		ch.Errorf("%q is still in:\n%s", text, ch.all())
	}
}

func (ch *channel) all() (text string) {
	for _, s := range ch.shown {
		text += s.text() + " " + strings.Join(s.labels(), "|") + "\n---\n"
	}
	return text
}

func (ch *channel) offers(s *onScreen, labels ...string) {
	ch.Helper()
	if !slices.Equal(s.labels(), labels) {
		ch.Errorf("the buttons are %q, not %q, on:\n%s", s.labels(), labels, s.text())
	}
}

// pinged checks who has been pinged since it was last called.
func (ch *channel) pinged(users ...string) {
	ch.Helper()
	if !slices.Equal(ch.pings, users) {
		ch.Errorf("%q were pinged, not %q", ch.pings, users)
	}
	ch.pings = nil
}

// choose picks options by label, in the first select of a panel that has the first of them.
func (tb *table) choose(user string, panel reply, labels ...string) reply {
	tb.Helper()
	for _, s := range panel.Selects {
		request := tb.from(user)
		request.Kind, request.Control = chat.SelectRequest, s.ID
		for _, c := range s.Choices {
			if slices.Contains(labels, c.Label) {
				request.Values = append(request.Values, c.Value)
			}
		}
		if len(request.Values) == len(labels) {
			return tb.send(request)
		}
	}
	tb.Fatalf("no select offers %q: %v", labels, panel.Selects)
	return reply{}
}

// submit has Alice press Post on a panel, and send the form.
func (tb *table) submit(panel reply, inputs map[string]string) reply {
	tb.Helper()
	const user = "alice"
	opened := tb.click(user, panel.Message, "Post")
	if opened.Form == nil {
		tb.Fatalf("no form opened:\n%s", opened.text())
	}
	return tb.press(user, opened.Form.ID, inputs)
}
