package commands_test

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"scionbot/commands"
	"scionbot/engine/dice"
	"scionbot/storage"
)

// Properties are seeded. -rapid.seed=0 tries other cases.
func init() { _ = flag.Set("rapid.seed", "1") }

// table is a Service on a file of its own, with a clock and dice that a test controls.
type table struct {
	testing.TB
	store   *storage.Store
	service *commands.Service
	dice    *loadedDice
	courier *mailbag
	now     time.Time
	place   commands.Place
	sent    int
}

func newTable(t testing.TB) *table {
	t.Helper()
	return tableOn(t, filepath.Join(t.TempDir(), "test.db"), storage.Options{})
}

func tableOn(t testing.TB, path string, options storage.Options) *table {
	t.Helper()
	store, err := storage.Open(path, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	tb := &table{
		TB: t, store: store, dice: &loadedDice{rest: dice.Seeded(1)}, courier: &mailbag{},
		now: time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC), place: commands.Place{Guild: "guild", Channel: "main"},
	}
	tb.service = commands.New(commands.Config{Store: store, Dice: tb.dice, Now: func() time.Time { return tb.now }})
	return tb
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
func (tb *table) request(line string) commands.Request {
	tb.Helper()
	user, text, _ := strings.Cut(line, ": /")
	request := tb.from(user)
	i := slices.IndexFunc(declared, func(d commands.Declaration) bool { return strings.HasPrefix(text+" ", d.Name+" ") })
	if i < 0 {
		tb.Fatalf("no such command: %s", line)
	}
	request.Command, text = declared[i].Name, text[len(declared[i].Name):]
	name, from := "", 0
	for _, at := range optionName.FindAllStringSubmatchIndex(text, -1) {
		if next := text[at[2]:at[3]]; slices.ContainsFunc(declared[i].Options, func(o commands.Option) bool { return o.Name == next }) {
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

func (tb *table) from(user string) commands.Request {
	tb.sent++
	return commands.Request{
		ID: commands.InteractionID(strconv.Itoa(tb.sent)), Issued: tb.now, Place: tb.place, Options: map[string]string{},
		User: commands.User{ID: commands.UserID(user), Name: user, ManagesServer: user == "admin"},
	}
}

// reply is a Reply with ways to look into it.
type reply struct {
	commands.Reply
	t testing.TB
}

// send fails the test on a fault, but not on a refusal.
func (tb *table) send(request commands.Request) reply {
	tb.Helper()
	r, err := tb.service.Handle(request)
	if err != nil {
		tb.Fatalf("/%s%s %v: %v", request.Command, request.Control, request.Options, err)
	}
	if r.Refused && !r.Private {
		tb.Fatalf("/%s %v: a public refusal", request.Command, request.Options)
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
	r := tb.try(line)
	if !r.Refused {
		tb.Fatalf("%s\nwas not refused: %s", line, r.text())
	}
	r.says(words...)
}

// press presses a button, or submits a form with its inputs.
func (tb *table) press(user string, id commands.ControlID, inputs map[string]string) reply {
	tb.Helper()
	request := tb.from(user)
	request.Control, request.Options = id, inputs
	return tb.send(request)
}

// click presses the first of a message's buttons whose label holds the text.
func (tb *table) click(user string, m commands.Message, label string) reply {
	tb.Helper()
	i := slices.IndexFunc(m.Buttons, func(b commands.Button) bool { return strings.Contains(b.Label, label) })
	if i < 0 {
		tb.Fatalf("no button %q among %v", label, m.Buttons)
	}
	return tb.press(user, m.Buttons[i].ID, nil)
}

// deliver runs what is due, and returns the posts that then go out, boards included.
func (tb *table) deliver() []commands.Post {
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

var escaped = regexp.MustCompile(`\\(.)|\*\*`)

// plain is a message's words without escapes or bold.
func plain(m commands.Message) string {
	return escaped.ReplaceAllString(m.Title+"\n"+m.Body, "$1") + "\n" + m.Footer
}

func (r reply) text() string { return plain(r.Message) }

func (r reply) says(words ...string) reply {
	r.t.Helper()
	for _, word := range words {
		if !strings.Contains(r.text(), word) {
			r.t.Errorf("want %q in:\n%s", word, r.text())
		}
	}
	return r
}

// at follows a path such as "strikes.0.levels" into the data. "len" counts a list; what is missing is nil.
func (r reply) at(path string) (value any) {
	r.t.Helper()
	if r.Data == nil {
		return nil
	}
	raw, err := r.Data()
	if err == nil {
		err = json.Unmarshal(raw, &value)
	}
	if err != nil {
		r.t.Fatal(err)
	}
	for step := range strings.SplitSeq(path, ".") {
		list, _ := value.([]any)
		object, _ := value.(map[string]any)
		value = object[step]
		if i, err := strconv.Atoi(step); err == nil && i < len(list) {
			value = list[i]
		} else if step == "len" {
			value = len(list)
		}
	}
	return value
}

// has checks the data against pairs such as "strikes.0.levels=3". Something left out is <nil>.
func (r reply) has(pairs ...string) reply {
	r.t.Helper()
	for _, pair := range pairs {
		path, want, _ := strings.Cut(pair, "=")
		if got := fmt.Sprint(r.at(path)); got != want {
			r.t.Errorf("want %s, got %s, in:\n%s", pair, got, r.text())
		}
	}
	return r
}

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

// withKara starts a campaign with one Scion: Dodge and Parry 7, soak 4B/3L/1A, 9 dice + 2 with a 5L axe.
func (tb *table) withKara() *table {
	tb.Helper()
	tb.do("gm: /campaign start name:Ragnarok",
		"alice: /character create name:Kara parent:Thor",
		"alice: /character set traits:str 4, dex 4, sta 3, wits 3, melee 4 (Axes, Giants), athletics 3, awareness 2, brawl 2, marksmanship 3, epic str 2, epic dex 2, epic sta 1",
		"alice: /gear weapon name:Axe ability:melee accuracy:1 damage:5L defense:1 speed:5")
	return tb
}
