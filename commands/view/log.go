package view

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/storage"
)

// WorkingButton shows a whole log entry.
type WorkingButton struct{ Entry storage.Entry }

// Verb names the button in its id.
func (WorkingButton) Verb() button.Verb { return "working" }

// SecretButton shows the GM's version of a log entry.
type SecretButton struct{ Entry storage.Entry }

// Verb names the button in its id.
func (SecretButton) Verb() button.Verb { return "secret" }

// InboxPage shows the inbox, back from an entry. With none it shows the newest page.
type InboxPage struct{ From storage.Entry }

// Verb names the button in its id.
func (InboxPage) Verb() button.Verb { return "inbox" }

// InboxButton opens the inbox of whoever presses it.
func InboxButton() chat.Button { return button.New("Open inbox", InboxPage{}) }
