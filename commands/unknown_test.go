package commands_test

import (
	"maps"
	"testing"

	"scionbot/commands"
	"scionbot/commands/chat"
	"scionbot/commands/command"
)

func TestAnUnknownTargetIsRefused(t *testing.T) {
	duel(t).try("alice: /attack target:Nobody").refused("Nobody")
}

// Each command is typed as its example, with one option at a time naming something that the campaign lacks.
func TestNoCommandFailsOverAnUnknownName(t *testing.T) {
	for _, f := range commands.Features {
		tb := exampleTable(t)
		tb.do(addKnacks, addNote, seatAll, strikeKara)
		for _, c := range f.Commands {
			for _, option := range c.Info().Declaration().Options {
				if option.Kind == chat.Text && len(option.Choices) == 0 {
					tb.tryNobodyAs("gm", c.Info(), option.Name)
					tb.tryNobodyAs("alice", c.Info(), option.Name)
				}
			}
		}
	}
}

func (tb *table) tryNobodyAs(user string, info command.Info, option string) {
	tb.Helper()
	request := tb.request(user + ": /" + info.Name + " " + info.Example)
	options := map[string]string{}
	maps.Copy(options, request.Options)
	options[option], request.Options = "Nobody", options
	if r := tb.send(request); r.text() == "" && r.Form == nil && r.Card == nil {
		tb.Errorf("/%s %s:Nobody has no answer for %s", info.Name, option, user)
	}
}
