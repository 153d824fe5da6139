package table

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"scionbot/commands/chat"
	"scionbot/engine/dice"
)

var noon = time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)

var declarations = []chat.Declaration{
	{Name: "roll", Options: []chat.Option{
		{Name: "pool", Kind: chat.Text, Required: true},
		{Name: "difficulty", Kind: chat.Number},
		{Name: "secret", Kind: chat.Switch},
		{Name: "note", Kind: chat.Text},
	}},
	{Name: "attack", Options: []chat.Option{
		{Name: "target", Kind: chat.Text, Completes: true},
		{Name: "pose", Kind: chat.Text},
		{Name: "burst", Kind: chat.Text, Choices: []string{"short", "long"}},
		{Name: "dv-penalty", Kind: chat.Number},
	}},
	{Name: "campaign gm", Options: []chat.Option{{Name: "add", Kind: chat.Member}}},
	{Name: "campaign link", Options: []chat.Option{{Name: "channel", Kind: chat.Channel}}},
	{Name: "import", Options: []chat.Option{{Name: "file", Kind: chat.Upload, MaxBytes: 4}}},
}

// fake is a service that records its requests, and does what a test tells it to.
type fake struct {
	dice     dice.Source
	now      func() time.Time
	requests []chat.Request
	replies  []chat.Reply
	fault    error
	handle   func()
	tick     func()
	deliver  func(chat.Courier)

	config        Config
	out, warnings strings.Builder
}

func (f *fake) Handle(request chat.Request) (reply chat.Reply, err error) {
	f.requests = append(f.requests, request)
	if f.handle != nil {
		f.handle()
	}
	if len(f.replies) > 0 {
		reply, f.replies = f.replies[0], f.replies[1:]
	}
	return reply, f.fault
}

func (f *fake) Complete(request chat.Request) []string {
	return startingWith(request.Options[request.Focus], []string{"Jotun", "Draugr 1", "Draugr 2"})
}

func (f *fake) Tick() error {
	if f.tick != nil {
		f.tick()
	}
	return nil
}

func (f *fake) Deliver(_ context.Context, courier chat.Courier) error {
	if f.deliver != nil {
		f.deliver(courier)
	}
	return nil
}

func (f *fake) table() *Table {
	config := f.config
	config.Start = func(source dice.Source, now func() time.Time) Service {
		f.dice, f.now = source, now
		return f
	}
	config.Declarations, config.Dice, config.Time = declarations, dice.Seeded(1), noon
	config.Out, config.Warnings = &f.out, &f.warnings
	return New(config)
}

// play runs a script that must be valid, and decodes what it printed.
func (f *fake) play(t *testing.T, script string) []result {
	t.Helper()
	f.config.JSON = true
	if err := f.table().Play(t.Context(), strings.NewReader(script)); err != nil {
		t.Fatalf("%s: %v", script, err)
	}
	var results []result
	for line := range strings.Lines(f.out.String()) {
		var r result
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatal(err)
		}
		results = append(results, r)
	}
	return results
}

func (f *fake) last() chat.Request { return f.requests[len(f.requests)-1] }

func offering(id chat.ControlID, labels ...string) chat.Message {
	var m chat.Message
	for _, label := range labels {
		m.Buttons = append(m.Buttons, chat.Button{Label: label, ID: id + ":" + chat.ControlID(label)})
	}
	return m
}
