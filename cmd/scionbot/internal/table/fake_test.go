package table

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"scionbot/commands"
	"scionbot/engine/dice"
)

var noon = time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)

var declarations = []commands.Declaration{
	{Name: "roll", Options: []commands.Option{
		{Name: "pool", Kind: commands.Text, Required: true},
		{Name: "difficulty", Kind: commands.Number},
		{Name: "secret", Kind: commands.Switch},
		{Name: "note", Kind: commands.Text},
	}},
	{Name: "attack", Options: []commands.Option{
		{Name: "target", Kind: commands.Text, Completes: true},
		{Name: "pose", Kind: commands.Text},
		{Name: "burst", Kind: commands.Text, Choices: []string{"short", "long"}},
		{Name: "dv-penalty", Kind: commands.Number},
	}},
	{Name: "campaign gm", Options: []commands.Option{{Name: "add", Kind: commands.Member}}},
	{Name: "campaign link", Options: []commands.Option{{Name: "channel", Kind: commands.Channel}}},
	{Name: "import", Options: []commands.Option{{Name: "file", Kind: commands.Upload, MaxBytes: 4}}},
}

// fake is a service that records its requests, and does what a test tells it to.
type fake struct {
	dice     dice.Source
	now      func() time.Time
	requests []commands.Request
	replies  []commands.Reply
	fault    error
	handle   func()
	tick     func()
	deliver  func(commands.Courier)

	config        Config
	out, warnings strings.Builder
}

func (f *fake) Handle(request commands.Request) (reply commands.Reply, err error) {
	f.requests = append(f.requests, request)
	if f.handle != nil {
		f.handle()
	}
	if len(f.replies) > 0 {
		reply, f.replies = f.replies[0], f.replies[1:]
	}
	return reply, f.fault
}

func (f *fake) Complete(request commands.Request) []string {
	return startingWith(request.Options[request.Focus], []string{"Jotun", "Draugr 1", "Draugr 2"})
}

func (f *fake) Tick() error {
	if f.tick != nil {
		f.tick()
	}
	return nil
}

func (f *fake) Deliver(_ context.Context, courier commands.Courier) error {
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

func (f *fake) last() commands.Request { return f.requests[len(f.requests)-1] }

func offering(id commands.ControlID, labels ...string) commands.Message {
	var m commands.Message
	for _, label := range labels {
		m.Buttons = append(m.Buttons, commands.Button{Label: label, ID: id + ":" + commands.ControlID(label)})
	}
	return m
}
