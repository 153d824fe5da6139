package campaigns

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/storage"
)

const backupsLinger = "The host's backups keep older copies until they are rotated out. " +
	"Messages already on Discord stay."

var deleteAll = command.Slash[command.None]{
	Name:    "campaign delete",
	Summary: "Delete the campaign for good, after you confirm",
	Access:  command.Steward,
	Reads:   true,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		return askToDelete(c, button.New("Delete for good", deleteButton{})), nil
	},
}

func askToDelete(c *command.Call, confirm chat.Button) command.Response {
	return command.Private(chat.Message{
		Title:   "Delete " + md.Text(c.Campaign.Name()) + "?",
		Tone:    chat.Bad,
		Buttons: []chat.Button{button.Danger(confirm)},
		Body: "Every sheet, enemy and battle and the whole log will go, and `/undo` cannot bring them back. " +
			"To keep a copy, use `/campaign export` first.",
	})
}

func deleted(c *command.Call) chat.Message {
	return chat.Message{Title: md.Text(c.Campaign.Name()) + " is deleted", Body: backupsLinger}
}

// deleteButton deletes this channel's campaign.
type deleteButton struct{}

func (deleteButton) Verb() button.Verb { return "delete" }

var confirmDelete = command.Button[deleteButton]{
	Access: command.Steward,
	Run: func(c *command.Call, _ deleteButton) (command.Response, error) {
		a := command.Public(deleted(c))
		c.Custody().Erase()
		return a, nil
	},
}

// discardButton asks whether to delete a campaign from the server's list.
type discardButton struct{ Campaign storage.Scope }

func (discardButton) Verb() button.Verb { return "discard" }

var askToDiscard = command.Button[discardButton]{
	Access:    command.Steward,
	Reads:     true,
	Elsewhere: func(b discardButton) storage.Scope { return b.Campaign },
	Run: func(c *command.Call, b discardButton) (command.Response, error) {
		return askToDelete(c, buttonFor(c.Call, "Delete for good", discardedButton(b))), nil
	},
}

// discardedButton deletes it. The reply is private, since this channel may never have heard of it.
type discardedButton discardButton

func (discardedButton) Verb() button.Verb { return "discarded" }

var confirmDiscard = command.Button[discardedButton]{
	Access:    command.Steward,
	Elsewhere: func(b discardedButton) storage.Scope { return b.Campaign },
	Run: func(c *command.Call, _ discardedButton) (command.Response, error) {
		a := command.Private(deleted(c))
		c.Custody().Erase()
		return a, nil
	},
}
