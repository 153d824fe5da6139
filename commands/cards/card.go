// Package cards remembers the public messages that are edited in place: which message each is, and what it says.
// It is no part of the game: undo and export leave it out.
package cards

import (
	"encoding/json"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"scionbot/commands/chat"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/storage"
)

// Kind is what a card shows.
type Kind string

// The kinds of card, with what the two numbers of a Key are.
const (
	Play    Kind = "play"   // the first and last of its rolls or actions
	Opening Kind = "join"   // the battle and round of its Join Battle rolls
	Report  Kind = "report" // the battle and the round that was resolved
	Call    Kind = "call"   // the called roll, twice
	Request Kind = "ask"    // the request, twice
	Sheet   Kind = "sheet"  // the character that is being made, twice
)

// Key names a card by what it shows, so that finding one decodes none.
type Key struct {
	Kind     Kind `json:"kind"`
	From, To int
}

const prefix = "card/"

// Stored is the key of the card's record.
func (k Key) Stored() storage.Key {
	return storage.Key(prefix + string(k.Kind) + "/" + strconv.Itoa(k.From) + "-" + strconv.Itoa(k.To))
}

// KeyOf reads the key of a record, and reports whether that is a card's.
func KeyOf(stored storage.Key) (Key, bool) {
	rest, isCard := strings.CutPrefix(string(stored), prefix)
	if !isCard {
		return Key{}, false
	}
	kind, numbers, _ := strings.Cut(rest, "/")
	first, second, _ := strings.Cut(numbers, "-")
	from, _ := strconv.Atoi(first) // only Stored writes them
	to, _ := strconv.Atoi(second)
	return Key{Kind(kind), from, to}, true
}

// Holds reports a card that shows one of some rolls or actions.
func (k Key) Holds(ids ...combat.RollID) bool {
	return k.Kind == Play &&
		slices.ContainsFunc(ids, func(id combat.RollID) bool { return k.From <= int(id) && int(id) <= k.To })
}

// Card is one message. Its text is Markdown.
type Card struct {
	Place chat.Place `json:"place"`
	// Message is empty until the front end has said which it is.
	Message chat.MessageID `json:"message,omitempty"`
	// Began is the log entry that made it, and Entry the one that last changed it.
	Began storage.Entry `json:"began,omitempty"`
	Entry storage.Entry `json:"entry,omitempty"`

	Title  string    `json:"title,omitempty"`
	Parts  []Part    `json:"parts,omitempty"`
	Footer string    `json:"footer,omitempty"`
	Tone   chat.Tone `json:"tone,omitempty"`
	// Changes say what has been done to it, oldest first.
	Changes []string `json:"changes,omitempty"`
	// Asks is the kind of request that it shows, if it shows one.
	Asks engine.RequestKind `json:"asks,omitempty"`
	// Secrets offers the GM the numbers that it leaves out.
	// Won marks the report of a round that left one side standing.
	Secrets bool `json:"secrets,omitempty"`
	Won     bool `json:"won,omitempty"`

	// Shows is the Checksum of the card as it should be, and Sent of what a reply has put in its message.
	Shows uint32 `json:"shows"`
	Sent  uint32 `json:"sent,omitempty"`
}

// Part is one roll or action on a card.
type Part struct {
	ID  combat.RollID `json:"id,omitempty"`
	Who string        `json:"who,omitempty"`
	// Result is how it came out, in a few words.
	Result string `json:"result,omitempty"`
	// Head comes before the Pose, and Tail after it.
	Head string `json:"head,omitempty"`
	Pose string `json:"pose,omitempty"`
	Tail string `json:"tail,omitempty"`
	// Plain marks a roll that is no action.
	Plain bool `json:"plain,omitempty"`
	// Pending marks an action that has yet to happen, or a request that has yet to be answered.
	Pending bool `json:"pending,omitempty"`
}

// IDs lists the card's rolls and actions.
func (c *Card) IDs() []combat.RollID {
	ids := make([]combat.RollID, len(c.Parts))
	for i, p := range c.Parts {
		ids[i] = p.ID
	}
	return ids
}

// Note says on the card what has been done to it.
func (c *Card) Note(change string) {
	const most = 4
	c.Changes = append(c.Changes, change)
	c.Changes = c.Changes[max(len(c.Changes)-most, 0):]
}

// Checksum tells whether a message would look any different. Its buttons must not be stamped yet.
func Checksum(m chat.Message) uint32 {
	sum := crc32.ChecksumIEEE([]byte(m.Title + m.Body + m.Footer))
	for _, b := range m.Buttons {
		sum = crc32.Update(sum, crc32.IEEETable, []byte(b.Label+string(b.ID)))
	}
	return sum
}

func decode(stored []byte) *Card {
	card := new(Card)
	if json.Unmarshal(stored, card) != nil {
		return nil // it is then posted afresh
	}
	return card
}
