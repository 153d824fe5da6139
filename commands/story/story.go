// Package story holds the commands for the campaign's writing: speech, posts with brackets, the log and the inbox.
package story

import (
	"scionbot/commands/command"
	"scionbot/commands/runner"
)

// With declares the feature. The commands of the given features are those that can be written in brackets.
func With(playable ...command.Feature) command.Feature {
	p := player{}
	for _, f := range playable {
		for _, c := range f.Commands {
			p[c.Info().Name] = c
		}
	}
	return command.Feature{
		Title:     "The story",
		Commands:  []command.Command{p.say(), postEdit, postDelete, inbox, logShow, p.logExport(), logStats},
		Menus:     []command.Command{editMenu, deleteMenu, p.playMenu()},
		OnMessage: p.playSent,
		Hooks:     runner.Hooks{Cards: []runner.CardKind{speechCard}},
		Controls: []command.Control{
			p.sendSpeech(), sendEdit, askToMend, p.sendMended(), openInbox, turnLog, turnFound, confirm,
			showWorking, showSecret,
		},
	}
}
