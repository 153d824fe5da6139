package powers

import (
	"errors"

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

var show = command.OldCommand{
	Name:    "power show",
	Summary: "See what a knack or boon costs, and what the bot does with it",
	Example: "name:Aegis",
	Reads:   command.Always,
	Options: []command.OldOption{command.OldName("name", "Which power", suggest.OfStockPowers).Needed()},
	Run: func(c *command.Call) (command.Response, error) {
		entry, err := powers.Show(c.Campaign, c.Text("name"))
		return command.Telling(
			"power",
			view.PowerEntry,
		)(
			result.Told[result.PowerEntry]{Result: entry, Private: true},
			err,
		)
	},
}

var define = command.OldCommand{
	Name:    "power define",
	Summary: "Write the table's own power, or its own version of one",
	Example: "name:Raven's Eye like:Subliminal Warning",
	Access:  command.GM,
	Reads:   command.Without("file"),
	Options: []command.OldOption{
		command.OldShort(
			"name",
			"Its name",
		).Needed(),
		command.OldName("like", "A power to start the form from", suggest.OfStockPowers),
		command.OldUpload("file", "Its definition, in TOML; leave it out for a form", 4*power.MaxBytes),
	},
	Run: func(c *command.Call) (command.Response, error) {
		if c.Has("file") {
			return save(c, c.Uploads["file"].Data)
		}
		text, err := powers.Draft(c.Campaign, c.Text("name"), c.Text("like"))
		return definitionForm(c.Text("name"), text), err
	},
}

func definitionForm(name, text string) command.Response {
	return command.Open(chat.Form{ID: button.OldID(button.Defined, 0), Title: "Define a power", Inputs: []chat.Input{
		{Name: "definition", Label: "Definition (see /help topic:own powers)", Value: text, Long: true, Required: true},
		{Name: "name", Label: "Name", Value: name, Required: true, MaxLength: names.MaxLength},
	}})
}

func save(c *command.Call, text []byte) (command.Response, error) {
	entry, err := powers.Define(c.Campaign, c.Text("name"), text)
	return command.Telling("power", view.PowerEntry)(result.Told[result.PowerEntry]{Result: entry, Private: true}, err)
}

// defined keeps a definition with a mistake in it, so that it need not be typed again.
func defined(c *command.Call) (command.Response, error) {
	a, err := save(c, []byte(c.Options["definition"]))
	why, refused := errors.AsType[refusal.Error](err)
	if !refused {
		return a, err
	}
	c.Reset()
	id := c.Campaign.KeepForm(map[string]string{"name": c.Text("name"), "definition": c.Options["definition"]})
	a = command.Private(
		chat.Message{
			Body:    md.Lines(string(why)),
			Tone:    chat.Warning,
			Buttons: []chat.Button{button.Primary(button.OldNew("Put it right", button.Define, id))},
		},
	)
	a.Refused, a.Unlogged = true, true
	return a, nil
}

func mendDefinition(c *command.Call) (command.Response, error) {
	typed, err := c.Campaign.KeptForm(engine.RequestID(c.Press.ID))
	return definitionForm(typed["name"], typed["definition"]), err
}
