package commands_test

import (
	"context"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"scionbot/commands"
	"scionbot/commands/chat"
	"scionbot/commands/migrate"
	"scionbot/engine/dice"
	"scionbot/storage"
)

// table is a Service on a file of its own, with a clock and dice that a test controls.
type table struct {
	testing.TB
	path    string
	options storage.Options
	store   *storage.Store
	service *commands.Service
	dice    *loadedDice
	courier *mailbag
	now     time.Time
	place   chat.Place
	sent    int
	seated  int
	// onReply, if set, is the front end.
	onReply func(chat.Reply)
}

func newTable(t testing.TB) *table {
	t.Helper()
	return tableOn(t, filepath.Join(t.TempDir(), "test.db"), storage.Options{})
}

func tableOn(t testing.TB, path string, options storage.Options) *table {
	t.Helper()
	tb := &table{
		TB: t, path: path, options: options, dice: &loadedDice{rest: dice.Seeded(1)}, courier: &mailbag{},
		now: time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC), place: chat.Place{Guild: "guild", Channel: "main"},
	}
	tb.open()
	t.Cleanup(func() { _ = tb.store.Close() })
	return tb
}

func (tb *table) open() {
	tb.Helper()
	var err error
	if tb.store, err = migrate.Open(tb.path, tb.options); err != nil {
		tb.Fatal(err)
	}
	tb.service = commands.New(commands.Config{Store: tb.store, Dice: tb.dice, Now: func() time.Time { return tb.now }})
}

// restart keeps nothing but the file.
func (tb *table) restart() {
	tb.Helper()
	if err := tb.store.Close(); err != nil {
		tb.Fatal(err)
	}
	tb.open()
}

// loadedDice gives the faces queued, and then seeded ones.
type loadedDice struct {
	queue []int
	rest  dice.Source
	drawn int
}

func (d *loadedDice) Face(sides int) int {
	if d.drawn++; len(d.queue) == 0 {
		return d.rest.Face(sides)
	}
	face := d.queue[0]
	d.queue = d.queue[1:]
	return face
}

// load replaces the queue of faces: "10 7x3 1".
func (tb *table) load(faces string) {
	tb.dice.queue = nil
	for word := range strings.FieldsSeq(faces) {
		text, times, _ := strings.Cut(word+"x1", "x")
		face, _ := strconv.Atoi(text)
		n, _ := strconv.Atoi(strings.TrimSuffix(times, "x1"))
		tb.dice.queue = append(tb.dice.queue, slices.Repeat([]int{face}, n)...)
	}
}

var (
	declared   = commands.Declarations()
	optionName = regexp.MustCompile(`(?:^| )([a-z-]+):`)
)

// request reads a line such as "alice: /roll pool:dex + melee". The user admin has Manage Server.
func (tb *table) request(line string) chat.Request {
	tb.Helper()
	user, text, _ := strings.Cut(line, ": /")
	request := tb.from(user)
	i := slices.IndexFunc(declared, func(d chat.Declaration) bool { return strings.HasPrefix(text+" ", d.Name+" ") })
	if i < 0 {
		tb.Fatalf("no such command: %s", line)
	}
	request.Kind = chat.CommandRequest
	request.Command, text = declared[i].Name, text[len(declared[i].Name):]
	name, from := "", 0
	for _, at := range optionName.FindAllStringSubmatchIndex(text, -1) {
		if next := text[at[2]:at[3]]; slices.ContainsFunc(
			declared[i].Options,
			func(o chat.Option) bool { return o.Name == next },
		) {
			request.Options[name], name, from = text[from:at[0]], next, at[1]
		}
	}
	request.Options[name], request.Focus = text[from:], name
	if stray := strings.TrimSpace(request.Options[""]); stray != "" {
		tb.Fatalf("no such option: %s in %s", stray, line)
	}
	delete(request.Options, "")
	return request
}

func (tb *table) from(user string) chat.Request {
	tb.sent++
	return chat.Request{
		ID: chat.InteractionID(strconv.Itoa(tb.sent)), Issued: tb.now, Place: tb.place, Options: map[string]string{},
		User: chat.User{ID: chat.UserID(user), Name: user, ManagesServer: user == "admin"},
	}
}

// send fails the test on a fault, but not on a refusal.
func (tb *table) send(request chat.Request) reply {
	tb.Helper()
	r, err := tb.service.Handle(request)
	if err != nil {
		tb.Fatalf("/%s%s %v: %v", request.Command, request.Control, request.Options, err)
	}
	if r.Refused && !r.Private && request.Kind != chat.MessageRequest {
		tb.Fatalf("/%s %v: a public refusal", request.Command, request.Options)
	}
	if tb.onReply != nil {
		tb.onReply(r)
	} else {
		showUnseen(request, r)
	}
	return reply{r, tb}
}

func (tb *table) try(line string) reply {
	tb.Helper()
	return tb.send(tb.request(line))
}

// do types lines that must succeed, and returns the last reply.
func (tb *table) do(lines ...string) (last reply) {
	tb.Helper()
	for _, line := range lines {
		if last = tb.try(line); last.Refused {
			tb.Fatalf("%s\nrefused: %s", line, last.text())
		}
	}
	return last
}

// refuses types a line that must be refused, with a reason that holds each of the words.
func (tb *table) refuses(line string, words ...string) {
	tb.Helper()
	before, drawn := tb.records(), tb.dice.drawn
	r := tb.try(line)
	if !r.Refused {
		tb.Fatalf("%s\nwas not refused: %s", line, r.text())
	}
	if tb.dice.drawn != drawn || !reflect.DeepEqual(before, tb.records()) {
		tb.Errorf("%s\nwas refused, but rolled dice or changed the campaign", line)
	}
	r.says(words...)
}

// press presses a button, or submits a form with its inputs.
func (tb *table) press(user string, id chat.ControlID, inputs map[string]string) reply {
	tb.Helper()
	request := tb.from(user)
	request.Kind, request.Control, request.Options = chat.ButtonRequest, id, inputs
	if inputs != nil {
		request.Kind = chat.FormRequest
	}
	return tb.send(request)
}

// click presses the first of a message's buttons whose label holds the text.
func (tb *table) click(user string, m chat.Message, label string) reply {
	tb.Helper()
	i := slices.IndexFunc(m.Buttons, func(b chat.Button) bool { return strings.Contains(b.Label, label) })
	if i < 0 {
		tb.Fatalf("no button %q among %v", label, m.Buttons)
	}
	return tb.press(user, m.Buttons[i].ID, nil)
}

// deliver runs what is due, and returns the posts that then go out, boards included.
func (tb *table) deliver() []chat.Post {
	tb.Helper()
	before := len(tb.courier.posts)
	if err := tb.service.Tick(); err != nil {
		tb.Fatal(err)
	}
	if err := tb.service.Deliver(context.Background(), tb.courier); err != nil {
		tb.Fatal(err)
	}
	return tb.courier.posts[before:]
}

// working presses Working on a reply.
func (tb *table) working(r reply) reply {
	tb.Helper()
	return tb.click("gm", r.Message, "Working")
}

// showUnseen is a front end that posts each public reply where no test looks, and leaves every edit to the outbox.
func showUnseen(request chat.Request, r chat.Reply) {
	switch {
	case r.Shown == nil:
	case r.Card == nil:
		r.Shown(unseenReply + chat.MessageID(request.ID))
	default:
		r.Shown("")
	}
}

const unseenReply = "reply-"
