package campaigns

import (
	"errors"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
	"scionbot/commands/view"
)

var forgetMe = command.Slash[command.None]{
	Name:    "forget-me",
	Summary: "Remove all that the bot holds about you, after you confirm",
	Reads:   true,
	Run: func(*command.Call, command.None) (command.Response, error) {
		return command.Private(chat.Message{
			Title:   "Forget you, in every campaign?",
			Tone:    chat.Bad,
			Buttons: []chat.Button{button.Danger(button.New("Forget me for good", forgetButton{}))},
			Body: "Your characters, rolls, notes and macros will go from every campaign on this bot, and so will " +
				"all that you wrote, the messages that scenes have kept included. You will be GM of none. " +
				"This cannot be undone. To keep a character, use `/character export` first.",
		}), nil
	},
}

type forgetButton struct{}

func (forgetButton) Verb() button.Verb { return "forget" }

var confirmForget = command.Button[forgetButton]{
	// It takes each campaign's lock in turn, and so must hold none.
	Reads:    true,
	Anywhere: true,
	Run: func(c *command.Call, _ forgetButton) (command.Response, error) {
		places, err := c.Custody().Forget()
		if _, saved := errors.AsType[runner.Unscrubbed](err); err != nil && !saved {
			const why = "Not everything could be removed. " +
				"Press the button again later; if it still fails, tell whoever hosts the bot."
			return command.Response{}, runner.Advice{Fault: err, Message: view.Refusal(why)}
		}
		where := md.Count(places, "campaign or channel", "campaigns and channels")
		return command.Private(chat.Message{
			Title: "You are forgotten",
			Body:  "Your data is gone from " + where + ". " + backupsLinger,
		}), err
	},
}
