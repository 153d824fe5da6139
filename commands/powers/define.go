package powers

import (
	"errors"
	"fmt"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/names"
	"scionbot/engine/power"
	"scionbot/engine/powers"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

var show = command.Slash[named]{
	Name:    "power show",
	Summary: "See what a knack or boon costs, and what the bot does with it",
	Example: "name:Aegis",
	Reads:   true,
	Options: func(o *named) []command.Option {
		return []command.Option{command.Name(&o.Name, "name", "Which power", suggest.OfStockPowers).Needed()}
	},
	Run: func(c *command.Call, o named) (command.Response, error) {
		entry, err := powers.Show(c.Campaign, o.Name)
		if err != nil {
			return command.Response{}, err
		}
		return described(entry), nil
	},
}

// definition is the input of /power define.
type definition struct {
	Name, Like string
	File       *chat.File
}

var define = command.Slash[definition]{
	Name:    "power define",
	Summary: "Write the table's own power, or its own version of one",
	Example: "name:Raven's Eye like:Subliminal Warning",
	Access:  command.GM,
	ReadsIf: func(o definition) bool { return o.File == nil },
	Options: func(o *definition) []command.Option {
		return []command.Option{
			command.Short(&o.Name, "name", "Its name").Needed(),
			command.Name(&o.Like, "like", "A power to start the form from", suggest.OfStockPowers),
			command.Upload(&o.File, "file", "Its definition, in TOML; leave it out for a form", 4*power.MaxBytes),
		}
	},
	Run: func(c *command.Call, o definition) (command.Response, error) {
		if o.File == nil {
			text, err := powers.Draft(c.Campaign, o.Name, o.Like)
			return askDefinition(powers.Own(c.Campaign, o.Name), written{Name: o.Name, Text: text}), err
		}
		entry, err := powers.Define(c.Campaign, powers.Written{Name: o.Name, Text: o.File.Data})
		if err != nil {
			return command.Response{}, err
		}
		return described(entry), nil
	},
}

// written is what the form for a definition holds.
type written struct{ Name, Text string }

// definitionID names the definition that the form was opened on, if the table had one.
type definitionID struct{ Was engine.DefinitionID }

func (definitionID) Verb() button.Verb { return "defined" }

func askDefinition(was engine.DefinitionID, w written) command.Response {
	const label = "Definition (see /help topic:own powers)"
	return command.Open(chat.Form{ID: button.ID(definitionID{was}), Title: "Define a power", Inputs: []chat.Input{
		{Name: "definition", Label: label, Value: w.Text, Long: true, Required: true},
		{Name: "name", Label: "Name", Value: w.Name, Required: true, MaxLength: names.MaxLength},
	}})
}

var definitionForm = command.Form[definitionID, written]{
	Access: command.GM,
	Boxes: func(w *written) []command.Box {
		return []command.Box{command.TextBox(&w.Text, "definition"), command.TextBox(&w.Name, "name")}
	},
	Run: func(c *command.Call, form definitionID, w written) (command.Response, error) {
		entry, err := powers.Define(c.Campaign, powers.Written{Name: w.Name, Text: []byte(w.Text), Was: form.Was})
		if why, refused := errors.AsType[refusal.Error](err); refused {
			return keepMistaken(c, form.Was, w, why), nil
		}
		return described(entry), err
	},
}

// mendID opens the form again, with the definition that was refused.
type mendID struct {
	Kept engine.RequestID
	Was  engine.DefinitionID
}

func (mendID) Verb() button.Verb { return "define" }

// keepMistaken keeps a definition with a mistake in it, so that it need not be typed again.
func keepMistaken(c *command.Call, was engine.DefinitionID, w written, why refusal.Error) command.Response {
	c.Reset()
	kept := c.Campaign.KeepForm(map[string]string{"name": w.Name, "definition": w.Text})
	a := command.Private(chat.Message{
		Body:    md.Lines(string(why)),
		Tone:    chat.Warning,
		Buttons: []chat.Button{button.Primary(button.New("Put it right", mendID{kept, was}))},
	})
	a.Refused, a.Unlogged = true, true
	return a
}

var mendButton = command.Button[mendID]{
	Access: command.GM,
	Reads:  true,
	Run: func(c *command.Call, b mendID) (command.Response, error) {
		typed, err := c.Campaign.KeptForm(b.Kept)
		return askDefinition(b.Was, written{Name: typed["name"], Text: typed["definition"]}), err
	},
}

var undefine = command.Slash[named]{
	Name:    "power undefine",
	Summary: "Remove the table's own definition of a power",
	Example: "name:Raven's Eye",
	Access:  command.GM,
	Options: func(o *named) []command.Option {
		return []command.Option{command.Name(&o.Name, "name", "Which power", suggest.OfOwnPowers).Needed()}
	},
	Run: func(c *command.Call, o named) (command.Response, error) {
		gone, err := powers.Undefine(c.Campaign, o.Name)
		if err != nil {
			return command.Response{}, err
		}
		return command.Tell(result.Told[powers.Undefined]{Result: gone, Private: true}, "undefined", drawUndefined), nil
	},
}

func drawUndefined(gone powers.Undefined) chat.Message {
	m := chat.Message{Title: md.Text(gone.Name) + " is no longer the table's own", Body: "Nobody had it."}
	switch {
	case gone.Stock:
		m.Body = "It is as the catalogue has it again, on every sheet."
	case gone.Holders > 0:
		m.Body = fmt.Sprintf("It stays on %s, and the GM applies it. %s takes it off.",
			md.Count(gone.Holders, "sheet", "sheets"), md.Code("/power remove"))
	}
	return m
}

func described(entry result.PowerEntry) command.Response {
	return command.Tell(result.Told[result.PowerEntry]{Result: entry, Private: true}, "power", view.PowerEntry)
}
