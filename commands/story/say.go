// Package story holds the commands for the campaign's writing: speech, the log and the inbox.
package story

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/engine/input"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
)

// With declares the commands. The families hold those that can be written in brackets.
func With(playable ...command.Feature) command.Feature {
	p := player{}
	for _, f := range playable {
		for _, c := range f.Commands {
			p[c.Info().Name] = c
		}
	}
	return command.Feature{
		Title:     "The story",
		Commands:  []command.Command{p.say(), postEdit, postDelete, inbox, logShow, logExport, logStats},
		Menus:     []command.Command{editMenu, deleteMenu, command.OldCommand{Name: playMenu, Access: command.Table, Run: p.playChosen}},
		OnMessage: p.playSent,
		Controls: []command.Control{
			command.OldControl{Verb: button.Said, Access: command.Table, Run: p.speak},
			command.OldControl{Verb: button.Reworded, Access: command.Table, Run: reworded},
			command.OldControl{Verb: button.Mend, Access: command.Table, Reads: true, Run: askToMend},
			command.OldControl{Verb: button.Mended, Access: command.Table, Run: p.playMended},
			command.OldControl{Verb: button.Inbox, Reads: true, Anywhere: true, Run: showInbox},
			command.OldControl{Verb: button.Log, Reads: true, Run: turnLog},
			command.OldControl{Verb: button.Working, Reads: true, Run: showWorking},
			command.OldControl{Verb: button.Secret, Access: command.GM, Reads: true, Run: showSecret},
		},
	}
}

const (
	maxSpeech = 4000
	// maxPost is the most that Discord takes in one message.
	maxPost = 2000
)

func (p player) say() command.OldCommand {
	return command.OldCommand{
		Name:    "say",
		Summary: "Post in character, under your character's name and portrait",
		Example: "text:Hold the bridge. I will not be long.",
		Access:  command.Table,
		Reads:   command.Without("text"),
		Options: []command.OldOption{
			command.OldText("text", "What is said; leave it out for a form that takes paragraphs", maxSpeech),
			command.OldName("as", "Another character of yours; the GM may give any name", suggest.OfControlled),
		},
		Run: func(c *command.Call) (command.Response, error) {
			if c.Has("text") {
				return p.speak(c)
			}
			voice, err := sheets.VoiceOf(c.Campaign, c.Text("as"))
			return command.Open(
				chat.Form{ID: button.OldID(button.Said, 0), Title: "Post in character", Inputs: []chat.Input{
					{Name: "text", Label: "What is said and done", Long: true, Required: true},
					{Name: "as", Label: "As", Value: voice.Name, Required: true},
				}},
			), err
		},
	}
}

func (p player) speak(c *command.Call) (command.Response, error) {
	orders, prose := p.read(c.Text("text"))
	if len(orders) > 0 && len([]rune(prose)) <= input.MaxPose {
		return p.play(c, orders, c.Text("as"), prose)
	}
	if len(orders) > 0 {
		return command.Response{}, command.Refuse(
			"A post with brackets is a pose, of at most %d characters. Post the rest of it first.",
			input.MaxPose,
		)
	}
	voice, err := sheets.VoiceOf(c.Campaign, c.Text("as"))
	if err != nil {
		return command.Response{}, err
	}
	a := command.Private(chat.Message{Body: "Saved, and on its way as " + md.Name(voice.Name) + "."})
	a.Data, a.MayWhisper = command.Keyed("voice", voice), true
	a.Log.Kind, a.Story = gamelog.Said, &chat.Message{
		Title: md.Who(voice.Name),
		Body:  md.By(c.User.ID, md.Prose(prose)),
	}
	a.Speeches, err = speeches(c.Place, voice, prose)
	return a, err
}

func speeches(place chat.Place, voice sheets.Voice, written string) (all []chat.Speech, err error) {
	for _, part := range md.Split(md.Prose(written), maxPost) {
		all = append(all, chat.Speech{Place: place, Name: voice.Name, Portrait: voice.Portrait, Text: part})
	}
	if len(all) == 0 || len([]rune(written)) > maxSpeech {
		return nil, command.Refuse("An in-character post has from 1 to %d characters.", maxSpeech)
	}
	return all, nil
}
