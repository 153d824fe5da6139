// Package notes holds the commands for the notebook, for whispers, and for the clues of a called roll.
package notes

import (
	"scionbot/commands/command"
	"scionbot/commands/runner"
)

// Feature declares the commands.
var Feature = command.Feature{
	Title:    "Notes",
	Commands: []command.Command{add, show, edit, remove, reveal},
	Menus:    []command.Command{saveMenu},
	Controls: []command.Control{
		sendNote, reopenForm, openNote, pickNote, turnList, askToEdit, askToReveal, sendReveal,
		readWhisper, askToReply, sendReply,
	},
	Hooks: runner.Hooks{
		Cards:  []runner.CardKind{sharedCard, secretRollPing},
		Follow: followNotes,
	},
}
