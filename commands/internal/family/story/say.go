// Package story holds the commands for the campaign's writing: speech, the log and the inbox.
package story

import (
	"scionbot/commands/internal/button"
	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/command"
	"scionbot/commands/internal/gamelog"
	md "scionbot/commands/internal/markup"
	"scionbot/engine"
)

// Family declares the commands.
var Family = command.Family{
	Title:    "The story",
	Commands: []command.Command{say, inbox, logShow, logExport, logStats},
	Controls: []command.Control{
		{Verb: button.Said, Access: command.Table, Run: speak},
		{Verb: button.Inbox, Reads: true, Anywhere: true, Run: showInbox},
		{Verb: button.Log, Reads: true, Run: turnLog},
		{Verb: button.Working, Reads: true, Run: showWorking},
		{Verb: button.Secret, Access: command.GM, Reads: true, Run: showSecret},
	},
}

const (
	maxSpeech = 4000
	// maxPost is the most that Discord takes in one message.
	maxPost = 2000
)

var say = command.Command{
	Name: "say", Summary: "Post in character, under your character's name and portrait", Example: "text:Hold the bridge. I will not be long.",
	Access: command.Table, Reads: command.Without("text"),
	Options: []command.Option{
		command.Text("text", "What is said; leave it out for a form that takes paragraphs", maxSpeech),
		command.Name("as", "Another character of yours; the GM may give any name", engine.OfControlled),
	},
	Run: func(c *command.Call) (command.Response, error) {
		if c.Has("text") {
			return speak(c)
		}
		voice, err := c.Campaign.Voice(c.Text("as"))
		return command.Open(chat.Form{ID: button.ID(button.Said, 0), Title: "Post in character", Inputs: []chat.Input{
			{Name: "text", Label: "What is said and done", Long: true, Required: true},
			{Name: "as", Label: "As", Value: voice.Name, Required: true},
		}}), err
	},
}

func speak(c *command.Call) (command.Response, error) {
	voice, err := c.Campaign.Voice(c.Text("as"))
	if err != nil {
		return command.Response{}, err
	}
	text := md.Lines(c.Text("text"))
	parts := md.Split(text, maxPost)
	if len(parts) == 0 || len([]rune(c.Text("text"))) > maxSpeech {
		return command.Response{}, command.Refuse("An in-character post has from 1 to %d characters.", maxSpeech)
	}
	a := command.Private(chat.Message{Body: "Saved, and on its way as " + md.Name(voice.Name) + "."})
	a.Data, a.MayWhisper = command.Keyed("voice", voice), true
	a.Log.Kind, a.Story = gamelog.Said, &chat.Message{Title: md.Who(voice.Name), Body: md.By(c.User.ID, text)}
	for _, part := range parts {
		a.Speeches = append(a.Speeches, chat.Speech{Place: c.Place, Name: voice.Name, Portrait: voice.Portrait, Text: part})
	}
	return a, nil
}
