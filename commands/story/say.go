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

const (
	maxSpeech = 4000
	// maxPost is the most that Discord takes in one message.
	maxPost = 2000
)

// speech is what /say and its form are given.
type speech struct{ Text, As string }

func (p player) say() command.Command {
	return command.Slash[speech]{
		Name:    "say",
		Summary: "Post in character, under your character's name and portrait",
		Example: "text:Hold the bridge. I will not be long.",
		Access:  command.Table,
		Options: func(s *speech) []command.Option {
			const asSummary = "Another character of yours; the GM may give any name"
			return []command.Option{
				command.Text(&s.Text, "text", "What is said; leave it out for a form that takes paragraphs", maxSpeech),
				command.Name(&s.As, "as", asSummary, suggest.OfControlled),
			}
		},
		ReadsIf: func(s speech) bool { return s.Text == "" },
		Run: func(c *command.Call, s speech) (command.Response, error) {
			if s.Text == "" {
				return askForSpeech(c, s)
			}
			return p.speak(c, s)
		},
	}
}

type speechForm struct{}

func (speechForm) Verb() button.Verb { return "said" }

func askForSpeech(c *command.Call, s speech) (command.Response, error) {
	voice, err := sheets.VoiceOf(c.Campaign, s.As)
	if err != nil {
		return command.Response{}, err
	}
	return command.Open(chat.Form{ID: button.ID(speechForm{}), Title: "Post in character", Inputs: []chat.Input{
		{Name: "text", Label: "What is said and done", Long: true, Required: true},
		{Name: "as", Label: "As", Value: voice.Name, Required: true},
	}}), nil
}

func speechBoxes(s *speech) []command.Box {
	return []command.Box{command.TextBox(&s.Text, "text"), command.TextBox(&s.As, "as")}
}

func (p player) sendSpeech() command.Control {
	return command.Form[speechForm, speech]{
		Access: command.Table,
		Boxes:  speechBoxes,
		Run:    func(c *command.Call, _ speechForm, s speech) (command.Response, error) { return p.speak(c, s) },
	}
}

func (p player) speak(c *command.Call, s speech) (command.Response, error) {
	orders, prose := p.read(c, s.Text, s.As)
	if len(orders) > 0 && len([]rune(prose)) <= input.MaxPose {
		return p.play(c, orders, s.As, prose)
	}
	if len(orders) > 0 {
		return command.Response{}, command.Refuse(
			"A post with brackets is a pose, of at most %d characters. Post the rest of it first.",
			input.MaxPose,
		)
	}
	voice, err := sheets.VoiceOf(c.Campaign, s.As)
	if err != nil {
		return command.Response{}, err
	}
	a := command.Private(chat.Message{Body: "Saved, and on its way as " + md.Name(voice.Name) + "."})
	a.Data, a.MayWhisper = command.Keyed("voice", voice), true
	a.Log.Kind, a.Story = gamelog.Said, &chat.Message{
		Title: md.Who(voice.Name),
		Body:  md.By(c.User.ID, md.Prose(prose)),
	}
	if md.Prose(prose) == "" {
		return a, command.Refuse("An in-character post has from 1 to %d characters.", maxSpeech)
	}
	return a, showSpeech(c, c.NextEntry(), c.Place, voice, prose)
}
