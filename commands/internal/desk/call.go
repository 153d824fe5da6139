package desk

import (
	"errors"
	"time"

	"scionbot/commands/internal/button"
	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/journal"
	"scionbot/commands/internal/wheel"
	"scionbot/engine"
	"scionbot/storage"
)

// Call is one request, with its campaign open.
type Call struct {
	chat.Request
	Campaign *engine.Campaign
	Now      time.Time

	desk     *Desk
	snapshot storage.Snapshot
	home     home
	dice     countedDice
	// change gathers what the handler asks of the store itself, such as a binding or an undo.
	change  storage.Change
	binding bool
	endTurn func()
}

// Answer is a reply, with all that is to be logged and sent because of it.
type Answer struct {
	chat.Reply
	// Full is the message as the GM may see it, if Reply leaves anything out.
	Full *chat.Message
	// Secrets offers the GM a button for Full. It is set only where everyone knows that something is hidden.
	Secrets bool
	// Wheel is drawn once the lock is released, as the reply's picture or, to Announce, as the first post's.
	Wheel    *wheel.Wheel
	Announce bool

	// Log is the part of the log entry that the handler decides. If its Text is empty, the reply's is used.
	Log journal.Entry
	// Unlogged is for a change that only prepares a question to the caller.
	Unlogged bool
	// Final puts the change beyond undo.
	Final bool

	// Posts go to the request's own channel unless they name another.
	Posts    []chat.Post
	Speeches []chat.Speech
}

// Advice is a refusal that needs more than plain text: Markdown, or buttons.
type Advice struct {
	chat.Message
	// Fault, if set, is for the operator's log.
	Fault error
}

func (a Advice) Error() string { return "refused, with advice" }

func (c *Call) dressAdvice(err error) error {
	if advice, ok := errors.AsType[Advice](err); ok {
		advice.Buttons = c.stamp(advice.Buttons)
		return advice
	}
	return err
}

// Reset drops whatever has been done to the campaign.
func (c *Call) Reset() { c.Campaign = c.openCampaign(c.snapshot.Records) }

// Epoch tells this campaign's buttons from those of any other.
func (c *Call) Epoch() button.Epoch { return c.home.Epoch }

// Audience is the caller, as a reader of the log.
func (c *Call) Audience() journal.Audience {
	return journal.Audience{User: c.User.ID, GM: c.Campaign.IsGM()}
}

// Log runs through all that an audience may read, oldest first.
func (c *Call) Log(audience journal.Audience) journal.Entries { return audience.Sees(c.wholeLog()) }

// LogBack runs back through what the caller may read, from an entry, or with 0 from the newest.
func (c *Call) LogBack(from storage.Entry) journal.Entries {
	return c.Audience().Sees(journal.Decoded(c.desk.store.LogBack(c.change.Scope, from)))
}

// wholeLog stops where the log stood when the campaign was loaded.
func (c *Call) wholeLog() journal.Entries {
	return func(yield func(journal.Entry, error) bool) {
		for e, err := range journal.Decoded(c.desk.store.Log(c.change.Scope, 1)) {
			if e.Number > c.snapshot.Last || !yield(e, err) {
				return
			}
		}
	}
}

// Entry reads one entry as the caller may, and reports whether there is one.
func (c *Call) Entry(number storage.Entry) (journal.Entry, bool, error) {
	for e, err := range c.LogBack(number) {
		return e, e.Number == number, err
	}
	return journal.Entry{}, false, nil
}

// dress ties an answer's buttons to this campaign, and gives a GM who asked their part of it.
func (c *Call) dress(a Answer) Answer {
	if a.Full != nil && c.Campaign.IsGM() {
		a.GM = &chat.Message{Title: "For the GM · " + a.Full.Title, Body: a.Full.Body, Footer: a.Full.Footer}
	}
	a.Buttons = c.stamp(a.Buttons)
	if a.Form != nil {
		a.Form.ID = button.Stamp(a.Form.ID, c.home.Epoch)
	}
	return a
}

func (c *Call) stamp(buttons []chat.Button) []chat.Button {
	var stamped []chat.Button
	for _, b := range buttons {
		b.ID = button.Stamp(b.ID, c.home.Epoch)
		stamped = append(stamped, b)
	}
	return stamped
}

// holdBindings keeps every other campaign from binding a channel until this call is over.
func (c *Call) holdBindings() {
	if !c.binding {
		c.endTurn()
		c.desk.binding.Lock()
		c.binding = true
	}
}

func (c *Call) release() {
	if c.binding {
		c.desk.binding.Unlock()
	}
}
