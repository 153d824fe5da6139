package campaign

import (
	"errors"
	"fmt"

	"scionbot/commands/internal/button"
	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/command"
	"scionbot/commands/internal/desk"
	"scionbot/commands/internal/journal"
	md "scionbot/commands/internal/markup"
	"scionbot/commands/internal/view"
)

var exportAll = command.Command{
	Name: "campaign export", Summary: "Get the whole campaign as one file, secrets and log included", Access: command.GM, Reads: command.Always,
	Run: func(c *command.Call) (command.Answer, error) {
		data, err := c.Export()
		return command.Private(chat.Message{
			Title: "The whole campaign", Files: []chat.File{{Name: view.FileName(c.Campaign.Name(), ".scion.gz"), Data: data}},
			Body: "It holds every secret, so keep it from the players. " + md.Code("/campaign import") + " opens it in any channel with no campaign, on any scionbot.",
		}), err
	},
}

var importAll = command.Command{
	Name: "campaign import", Summary: "Open an exported campaign in this channel, with you as its GM", Example: "file:ragnarok.scion.gz",
	Options: []command.Option{command.Upload("file", "From /campaign export", journal.MaxArchiveBytes).Needed()},
	Run: func(c *command.Call) (command.Answer, error) {
		switch {
		case c.Campaign.Started():
			return command.Answer{}, command.Refuse("This channel already has a campaign. Import into another channel, or have its GM /campaign delete this one first.")
		case c.Campaign.Fighting():
			return command.Answer{}, command.Refuse("A battle is under way in this channel. Close it with /battle end first.")
		}
		entries, err := c.Import(c.Uploads["file"].Data)
		if err != nil {
			return command.Answer{}, err
		}
		return command.Public(chat.Message{
			Title: md.Text(c.Campaign.Name()) + " is here", Tone: chat.Good,
			Body: md.Stack(view.GMs(c.Campaign.GMs()), "It came with "+md.Count(entries, "log entry", "log entries")+". Players keep their characters; "+
				md.Code("/campaign show")+" says where things stand.", md.Small("Buttons on old messages, linked channels and undo steps do not carry over.")),
		}), nil
	},
}

func danger(label string, verb button.Verb) []chat.Button {
	b := button.New(label, verb, 0)
	b.Danger = true
	return []chat.Button{b}
}

var deleteAll = command.Command{
	Name: "campaign delete", Summary: "Delete the campaign for good, after you confirm", Access: command.Steward, Reads: command.Always,
	Run: func(c *command.Call) (command.Answer, error) {
		return command.Private(chat.Message{
			Title: "Delete " + md.Text(c.Campaign.Name()) + "?", Tone: chat.Bad, Buttons: danger("Delete for good", button.Delete),
			Body: "Every sheet, enemy and battle and the whole log will go, and " + md.Code("/undo") + " cannot bring them back. To keep a copy, use " + md.Code("/campaign export") + " first.",
		}), nil
	},
}

const backupsLinger = "The host's backups keep older copies until they are rotated out. Messages already on Discord stay."

func confirmDelete(c *command.Call) (command.Answer, error) {
	a := command.Public(chat.Message{Title: md.Text(c.Campaign.Name()) + " is deleted", Body: backupsLinger})
	c.Erase()
	return a, nil
}

var forgetMe = command.Command{
	Name: "forget-me", Summary: "Remove all that the bot holds about you, after you confirm", Reads: command.Always,
	Run: func(*command.Call) (command.Answer, error) {
		return command.Private(chat.Message{
			Title: "Forget you, in every campaign?", Tone: chat.Bad, Buttons: danger("Forget me for good", button.Forget),
			Body: "Your characters, rolls, poses, questions and macros will go from every campaign on this bot, and you will be GM of none. " +
				"This cannot be undone, and those campaigns lose their undo steps. To keep a character, use " + md.Code("/character export") + " first.",
		}), nil
	},
}

func confirmForget(c *command.Call) (command.Answer, error) {
	places, err := c.Forget()
	if _, saved := errors.AsType[desk.Unscrubbed](err); err != nil && !saved {
		return command.Answer{}, desk.Advice{Fault: err, Message: view.Refusal("Not everything could be removed. Press the button again later; if it still fails, tell whoever hosts the bot.")}
	}
	return command.Private(chat.Message{
		Title: "You are forgotten", Body: fmt.Sprintf("Your data is gone from %s. %s", md.Count(places, "campaign or channel", "campaigns and channels"), backupsLinger),
	}), err
}
