package campaigns

import (
	"bytes"
	"errors"

	"scionbot/commands/archive"
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
	"scionbot/commands/view"
)

type exportOptions struct {
	Log *bool
	// Caveat says what could not be checked against its channel first.
	Caveat string
}

var exportAll = command.Slash[exportOptions]{
	Name:    "campaign export",
	Summary: "Get the whole campaign as one file, secrets and log included",
	Access:  command.GM,
	Reads:   true,
	Options: func(o *exportOptions) []command.Option {
		const summary = "false leaves the log out, for a campaign too large for one file"
		return []command.Option{command.MaybeSwitch(&o.Log, "log", summary)}
	},
	Before: func(c *command.Call, o *exportOptions) {
		if c.Campaign.IsGM() {
			o.Caveat = c.RereadAll()
		}
	},
	Run: func(c *command.Call, o exportOptions) (command.Response, error) {
		a, err := export(c, o.Log == nil || *o.Log)
		a.Body = md.Stack(a.Body, o.Caveat)
		return a, err
	},
}

type exportButton struct{}

func (exportButton) Verb() button.Verb { return "export" }

var exportWithoutLog = command.Button[exportButton]{
	Access: command.GM,
	Reads:  true,
	Run:    func(c *command.Call, _ exportButton) (command.Response, error) { return export(c, false) },
}

func export(c *command.Call, withLog bool) (command.Response, error) {
	var file bytes.Buffer
	err := Pack(c.Call, &file, withLog, archive.Upload)
	if limit, ok := errors.AsType[archive.TooLarge](err); ok {
		return command.Response{}, tooLarge(limit, withLog)
	}
	return command.Private(chat.Message{
		Title: md.Either(withLog, "The whole campaign", "The campaign, without its log"),
		Files: []chat.File{{Name: view.FileName(c.Campaign.Name(), ".scion.gz"), Data: file.Bytes()}},
		Body: md.Stack(
			"It holds every secret, so keep it from the players. "+
				"`/campaign import` opens it in any channel with no campaign, on any scionbot.",
			md.If(!withLog, "For the story, use `/log export secrets:true`."),
		),
	}), err
}

func tooLarge(limit archive.TooLarge, withLog bool) error {
	m := chat.Message{
		Tone: chat.Bad,
		Body: md.Stack(
			"This campaign is too large for one file on Discord: "+md.Text(limit.Error())+".",
			md.If(withLog, "Take it with `/campaign export log:false`, and its story with `/log export secrets:true`."),
			"Whoever hosts the bot can give it to you whole, with `scionbot export`.",
		),
	}
	if withLog {
		m.Buttons = []chat.Button{button.Primary(button.New("Export without the log", exportButton{}))}
	}
	return runner.Advice{Message: m}
}

var importAll = command.Slash[*chat.File]{
	Name:    "campaign import",
	Summary: "Open an exported campaign in this channel, with you as its GM",
	Example: "file:ragnarok.scion.gz",
	Options: func(file **chat.File) []command.Option {
		return []command.Option{command.Upload(file, "file", "From /campaign export", archive.MaxUpload).Needed()}
	},
	Run: func(c *command.Call, file *chat.File) (command.Response, error) {
		entries, err := Unpack(c.Call, bytes.NewReader(file.Data), archive.Upload)
		if err != nil {
			return command.Response{}, err
		}
		a := command.Public(chat.Message{
			Title: md.Text(c.Campaign.Name()) + " is here",
			Tone:  chat.Good,
			Body: md.Stack(
				listGMs(c.Campaign.GMs()),
				"It came with "+md.Count(entries, "log entry", "log entries")+
					". Players keep their characters; `/campaign show` says where things stand.",
				md.Small("Buttons on old messages, linked channels and undo steps do not carry over."),
			),
		})
		a.Final = true
		return a, nil
	},
}
