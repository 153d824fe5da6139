package runner

import (
	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/commands/outbox"
	"scionbot/commands/wheel"
	"scionbot/engine/result"
)

// Response is a reply, with what the log and the cards are to make of it.
type Response struct {
	chat.Reply
	// Full is the message as the GM may see it, if Reply leaves anything out.
	Full *chat.Message
	// Wheel is drawn once the lock is released, as the reply's picture.
	Wheel *wheel.Wheel

	// Log is the part of the log entry that the handler decides. If it has no title, the words are those of
	// Story and FullStory, which everyone may read unless Log is private; or else those of the reply.
	Log              gamelog.Entry
	Story, FullStory *chat.Message
	// Unlogged is for a change that is no part of the game, such as a question to the caller.
	Unlogged bool
	// Spoiler hides a new roll or action behind spoiler bars, on its card and in the log.
	Spoiler bool
	// Final puts the change beyond undo.
	Final bool

	Showing
}

// Showing is how a public response bears on the cards in the channel.
type Showing struct {
	// Subject is the card that the reply begins or changes.
	Subject outbox.Key
	// Style says how the reply stands to that card.
	Style Style
	// Outcome holds the rolls and actions that it made or altered, as everyone may see them.
	Outcome result.Outcome
	// Change says in a few words of Markdown what was done, for each card that it alters.
	Change string
	// Closes says what became of the rolls and actions that are no longer open.
	Closes Closing
}

// Style is how a reply stands to its card.
type Style int

// The styles.
const (
	// Beside is a reply with words of its own.
	Beside Style = iota
	// AsCard is a reply that reads as its card does.
	AsCard
	// Quiet is a reply that need not be posted, if any card says what it did.
	Quiet
)

// Closing is what has become of rolls and actions that a change closed.
type Closing int

// The ways to close.
const (
	// Lapsed is the usual way: a roll stands, and an action that was pending never happened.
	Lapsed Closing = iota
	// Erased means that the rolls never happened either.
	Erased
	// Happened means that the actions have happened.
	Happened
)
