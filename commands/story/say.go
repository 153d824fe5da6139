package story

import (
	"unicode/utf8"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/notes"
	"scionbot/engine/input"
	"scionbot/engine/posts"
	"scionbot/engine/suggest"
	"scionbot/engine/voices"
)

// speech is what /say and its form are given.
type speech struct{ Text, As, To string }

func (p player) say() command.Command {
	return command.Slash[speech]{
		Name:    "say",
		Summary: "Post in character, under your character's name and portrait",
		Example: "text:Hold the bridge. I will not be long.",
		Access:  command.Table,
		Options: func(s *speech) []command.Option {
			const (
				textSummary = "What is said; leave it out for a form that takes paragraphs"
				asSummary   = "Another character of yours; the GM may give any name"
				toSummary   = "Whisper it: only these characters' players and the GM can read it"
			)
			return []command.Option{
				command.Text(&s.Text, "text", textSummary, posts.MaxSpeech),
				command.Name(&s.As, "as", asSummary, suggest.OfVoices),
				command.Name(&s.To, "to", toSummary, suggest.OfReaders),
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
	speaker, err := voices.Of(c.Campaign, s.As)
	if err != nil {
		return command.Response{}, err
	}
	form := chat.Form{ID: button.ID(speechForm{}), Title: "Post in character", Inputs: []chat.Input{
		{Name: "text", Label: "What is said and done", Long: true, Required: true},
		{Name: "as", Label: "As", Value: speaker.Name, Required: true},
	}}
	if s.To != "" {
		// The names are checked first, so that a long whisper is not written in vain.
		if err := notes.CheckReaders(c, s.To); err != nil {
			return command.Response{}, err
		}
		form.Title = "Whisper"
		form.Inputs = append(form.Inputs, chat.Input{Name: "to", Label: "To", Value: s.To, Required: true})
	}
	return command.Open(form), nil
}

func speechBoxes(s *speech) []command.Box {
	return []command.Box{command.TextBox(&s.Text, "text"), command.TextBox(&s.As, "as"), command.TextBox(&s.To, "to")}
}

func (p player) sendSpeech() command.Control {
	return command.Form[speechForm, speech]{
		Access: command.Table,
		Boxes:  speechBoxes,
		Run:    func(c *command.Call, _ speechForm, s speech) (command.Response, error) { return p.speak(c, s) },
	}
}

var errNoWords = command.Refuse("An in-character post has from 1 to %d characters.", posts.MaxSpeech)

func (p player) speak(c *command.Call, s speech) (command.Response, error) {
	if s.To != "" {
		return notes.Whisper(c, s.As, s.To, s.Text)
	}
	orders, prose := p.read(c, s.Text, s.As)
	switch {
	case len(orders) > 0 && utf8.RuneCountInString(prose) > posts.MaxPose:
		const tooLong = "A post with brackets is a pose, of at most %d characters. Post the rest of it first."
		return command.Response{}, command.Refuse(tooLong, posts.MaxPose)
	case len(orders) > 0:
		return p.play(c, orders, s.As, prose)
	}
	text, err := input.Prose("post", prose, posts.MaxSpeech)
	if err != nil || md.Prose(text) == "" {
		return command.Response{}, errNoWords
	}
	speaker, err := speakAs(c, s.As)
	if err != nil {
		return command.Response{}, err
	}
	id := c.Campaign.Write(posts.Post{Kind: posts.Speech, Text: text, Speaker: speaker})
	showSpeech(c, id)
	response := command.Private(chat.Message{Body: "Saved, and on its way as " + md.Name(speaker.Name) + "."})
	response.Data, response.MayWhisper = command.Keyed("voice", speaker.Voice()), true
	response.Log.Kind, response.Story = gamelog.Said, new(spoken(speaker, id))
	return response, nil
}

// speakAs gives the speaker of words that everyone will hear.
func speakAs(c *command.Call, as string) (posts.Speaker, error) {
	speaker, err := notes.SpeakerOf(c, as)
	voices.Heard(c.Campaign, speaker)
	return speaker, err
}

// spoken is a speech as the log has it.
func spoken(speaker posts.Speaker, id posts.ID) chat.Message {
	return chat.Message{Title: md.Who(speaker.Name), Body: md.Post(id)}
}
