package campaigns

import (
	"bytes"
	"errors"
	"fmt"

	"scionbot/commands/archive"
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
	"scionbot/commands/view"
)

var exportAll = command.OldCommand{
	Name:    "campaign export",
	Summary: "Get the whole campaign as one file, secrets and log included",
	Access:  command.GM,
	Reads:   command.Always,
	Options: []command.OldOption{command.OldSwitch("log", "false leaves the log out, for a campaign too large for one file")},
	Run:     func(c *command.Call) (command.Response, error) { return export(c, !c.Has("log") || c.Switch("log")) },
}

func exportWithoutLog(c *command.Call) (command.Response, error) { return export(c, false) }

func export(c *command.Call, withLog bool) (command.Response, error) {
	var file bytes.Buffer
	err := c.Export(&file, withLog)
	if limit, ok := errors.AsType[archive.TooLarge](err); ok {
		return command.Response{}, tooLarge(limit, withLog)
	}
	return command.Private(chat.Message{
		Title: md.Either(withLog, "The whole campaign", "The campaign, without its log"),
		Files: []chat.File{{Name: view.FileName(c.Campaign.Name(), ".scion.gz"), Data: file.Bytes()}},
		Body: md.Stack(
			"It holds every secret, so keep it from the players. "+md.Code(
				"/campaign import",
			)+" opens it in any channel with no campaign, on any scionbot.",
			md.If(!withLog, "For the story, use "+md.Code("/log export secrets:true")+"."),
		),
	}), err
}

func tooLarge(limit archive.TooLarge, withLog bool) error {
	m := chat.Message{
		Tone: chat.Bad,
		Body: md.Stack(
			"This campaign is too large for one file on Discord: "+md.Text(limit.Error())+".",
			md.If(
				withLog,
				"Take it with "+md.Code(
					"/campaign export log:false",
				)+", and its story with "+md.Code(
					"/log export secrets:true",
				)+".",
			),
			"Whoever hosts the bot can give it to you whole, with "+md.Code("scionbot export")+".",
		),
	}
	if withLog {
		m.Buttons = []chat.Button{button.Primary(button.OldNew("Export without the log", button.Export, 0))}
	}
	return runner.Advice{Message: m}
}

var importAll = command.OldCommand{
	Name:    "campaign import",
	Summary: "Open an exported campaign in this channel, with you as its GM",
	Example: "file:ragnarok.scion.gz",
	Options: []command.OldOption{command.OldUpload("file", "From /campaign export", archive.MaxUpload).Needed()},
	Run: func(c *command.Call) (command.Response, error) {
		entries, err := c.Import(bytes.NewReader(c.Uploads["file"].Data), archive.Upload)
		if err != nil {
			return command.Response{}, err
		}
		a := command.Public(chat.Message{
			Title: md.Text(c.Campaign.Name()) + " is here",
			Tone:  chat.Good,
			Body: md.Stack(
				view.GMs(c.Campaign.GMs()),
				"It came with "+md.Count(entries, "log entry", "log entries")+". Players keep their characters; "+
					md.Code(
						"/campaign show",
					)+" says where things stand.",
				md.Small("Buttons on old messages, linked channels and undo steps do not carry over."),
			),
		})
		a.Final = true
		return a, nil
	},
}

var deleteAll = command.OldCommand{
	Name:    "campaign delete",
	Summary: "Delete the campaign for good, after you confirm",
	Access:  command.Steward,
	Reads:   command.Always,
	Run: func(c *command.Call) (command.Response, error) {
		return askToDelete(c, button.OldNew("Delete for good", button.Delete, 0)), nil
	},
}

func askToDiscard(c *command.Call) (command.Response, error) {
	return askToDelete(c, buttonFor(c.Call, "Delete for good", button.Discarded)), nil
}

func askToDelete(c *command.Call, confirm chat.Button) command.Response {
	return command.Private(chat.Message{
		Title:   "Delete " + md.Text(c.Campaign.Name()) + "?",
		Tone:    chat.Bad,
		Buttons: []chat.Button{button.Danger(confirm)},
		Body: "Every sheet, enemy and battle and the whole log will go, and " + md.Code(
			"/undo",
		) + " cannot bring them back. To keep a copy, use " + md.Code(
			"/campaign export",
		) + " first.",
	})
}

const backupsLinger = "The host's backups keep older copies until they are rotated out. Messages already on Discord stay."

func confirmDelete(c *command.Call) (command.Response, error) {
	a := command.Public(chat.Message{Title: md.Text(c.Campaign.Name()) + " is deleted", Body: backupsLinger})
	a.Private = c.Press.Verb == button.Discarded // this channel may never have heard of it
	return a, c.Erase()
}

var forgetMe = command.OldCommand{
	Name: "forget-me", Summary: "Remove all that the bot holds about you, after you confirm", Reads: command.Always,
	Run: func(*command.Call) (command.Response, error) {
		return command.Private(chat.Message{
			Title:   "Forget you, in every campaign?",
			Tone:    chat.Bad,
			Buttons: []chat.Button{button.Danger(button.OldNew("Forget me for good", button.Forget, 0))},
			Body: "Your characters, rolls, poses, questions and macros will go from every campaign on this bot, and you will be GM of none. " +
				"This cannot be undone, and those campaigns lose their undo steps. To keep a character, use " + md.Code(
				"/character export",
			) + " first.",
		}), nil
	},
}

func confirmForget(c *command.Call) (command.Response, error) {
	places, err := c.Forget()
	if _, saved := errors.AsType[runner.Unscrubbed](err); err != nil && !saved {
		return command.Response{}, runner.Advice{
			Fault: err,
			Message: view.Refusal(
				"Not everything could be removed. Press the button again later; if it still fails, tell whoever hosts the bot.",
			),
		}
	}
	return command.Private(chat.Message{
		Title: "You are forgotten",
		Body: fmt.Sprintf(
			"Your data is gone from %s. %s",
			md.Count(places, "campaign or channel", "campaigns and channels"),
			backupsLinger,
		),
	}), err
}
