// Package gamelog is the campaign's log: what an entry holds, who may read it, and how it is retold.
package gamelog

import (
	"bytes"
	"encoding/json"
	"fmt"
	"iter"
	"time"

	"scionbot/commands/chat"
	"scionbot/engine/combat"
	"scionbot/storage"
)

// Kind is the part that an entry plays in the story.
type Kind string

// The kinds. The zero Kind is book-keeping.
const (
	Rolled Kind = "roll"
	// Posted is an action in a battle, which its round's report will tell again.
	Posted Kind = "action"
	Report Kind = "report"
	Said   Kind = "speech"
	// Whispered is a post for its Readers alone.
	Whispered Kind = "whisper"
	Staged    Kind = "scene"
	Undid     Kind = "undo"
	Redid     Kind = "redo"
)

// IsStory reports a kind that someone who is catching up should hear of.
func (k Kind) IsStory() bool { return k != "" && k != Undid && k != Redid }

// OpensScene reports a kind that can only happen in a scene. An award, say, may fall between two.
func (k Kind) OpensScene() bool { return k.IsStory() && k != Staged }

// Faces counts the d10s rolled, by face from 1.
type Faces [10]int

// Entry is one thing that happened.
type Entry struct {
	Number storage.Entry `json:"-"`
	Undone bool          `json:"-"`
	// Edited is set by Filled, if one of its posts has changed since it was written.
	Edited bool `json:"-"`

	At time.Time `json:"at"`
	// User is empty for the bot's own doing. Name is plain text.
	User    chat.UserID     `json:"user,omitempty"`
	Name    string          `json:"name,omitempty"`
	Channel chat.ChannelID  `json:"channel,omitempty"`
	Scene   combat.SceneID  `json:"scene,omitempty"`
	Kind    Kind            `json:"kind,omitempty"`
	Battle  combat.BattleID `json:"battle,omitempty"`
	Text
	// GM is the same in full, where Text leaves something out.
	GM *Text `json:"gm,omitempty"`

	// Private keeps the entry to its User, its Readers and the GMs.
	Private bool          `json:"private,omitempty"`
	Readers []chat.UserID `json:"readers,omitempty"`
	// PrivateThread marks an entry of a private scene. Outside that thread, only the GMs, the players of its cast
	// and those who took part may read it.
	PrivateThread bool `json:"private_thread,omitempty"`
	// TypedIn is where the command was typed, if that was not the Channel of its scene.
	TypedIn chat.ChannelID `json:"typed_in,omitempty"`
	// Subject is the entry that an undo took back, or a redo put back.
	Subject storage.Entry `json:"subject,omitempty"`
	// Inbox lists the entry in its readers' inboxes.
	Inbox bool  `json:"inbox,omitempty"`
	Faces Faces `json:"faces,omitzero"`
	// Request is the one that made it. A link to its id lands beside its message.
	Request chat.InteractionID `json:"request,omitempty"`
	// Messages are those that hold a speech, or the user's own that was played.
	Messages []chat.Sent `json:"messages,omitempty"`
	// Kept means that it holds an ordinary message, and nothing else.
	Kept bool `json:"kept,omitempty"`
	// Played means that its prose came from a message with brackets, which is not to be played again.
	Played bool `json:"played,omitempty"`
	// Erased marks the place of an entry whose author asked to be forgotten.
	Erased bool `json:"erased,omitempty"`
}

// MadeIn reports an entry that belongs to a channel, or was typed there.
func (e Entry) MadeIn(channel chat.ChannelID) bool {
	return e.Channel == channel || e.TypedIn == channel
}

// rewritten is the entry with Rewrite applied to its text, and to the GM's version if it has one.
func (e Entry) rewritten(rewrite func(s Span, text string) (string, bool)) Entry {
	e.Text = e.Rewrite(rewrite)
	if e.GM != nil {
		e.GM = new(e.GM.Rewrite(rewrite))
	}
	return e
}

// Decode reads a stored entry.
func Decode(stored storage.LogEntry) (Entry, error) {
	e := Entry{Number: stored.Number, Undone: stored.Undone}
	if err := json.Unmarshal(stored.Value, &e); err != nil {
		return e, fmt.Errorf("log entry %d: %w", stored.Number, err)
	}
	return e, nil
}

// Encode gives an entry as it is stored.
func (e Entry) Encode() (storage.LogEntry, error) {
	var value bytes.Buffer
	encoder := json.NewEncoder(&value)
	encoder.SetEscapeHTML(false) // else one byte of text could take six
	err := encoder.Encode(e.withoutWords())
	return storage.LogEntry{Number: e.Number, Value: bytes.TrimSpace(value.Bytes()), Undone: e.Undone}, err
}

// Entries is a run of the log. An error is the last thing that it yields.
type Entries = iter.Seq2[Entry, error]

// Decoded reads a run of stored entries.
func Decoded(stored iter.Seq2[storage.LogEntry, error]) Entries {
	return func(yield func(Entry, error) bool) {
		for raw, err := range stored {
			var e Entry
			if err == nil {
				e, err = Decode(raw)
			}
			if !yield(e, err) || err != nil {
				return
			}
		}
	}
}
