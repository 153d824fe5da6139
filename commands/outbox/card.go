// Package outbox remembers each of the bot's public messages: what it is drawn from, and what Discord last accepted.
// Package delivery sends the difference. None of this is part of the game, so undo and export leave it out.
package outbox

import (
	"encoding/json"
	"hash/crc32"
	"strconv"
	"strings"
	"time"

	"scionbot/commands/chat"
	"scionbot/commands/wheel"
	"scionbot/engine/posts"
	"scionbot/storage"
)

// Kind is what a card shows. Each feature names its own, and a released name never changes.
type Kind string

// Key names a card. Its kind says what the two numbers mean.
type Key struct {
	Kind Kind `json:"kind"`
	From int  `json:"from,omitempty"`
	To   int  `json:"to,omitempty"`
	// Take counts the earlier cards for the same thing, which was undone and done again. Each take is a new message.
	Take int `json:"take,omitempty"`
}

// IsZero reports a key that names no card.
func (k Key) IsZero() bool { return k == Key{} }

// String writes a key as it is stored.
func (k Key) String() string {
	text := string(k.Kind) + "/" + strconv.Itoa(k.From) + "-" + strconv.Itoa(k.To)
	if k.Take > 0 {
		text += "-" + strconv.Itoa(k.Take)
	}
	return text
}

// ReadKey reads what String wrote.
func ReadKey(text string) Key {
	kind, numbers, _ := strings.Cut(text, "/")
	first, rest, _ := strings.Cut(numbers, "-")
	second, third, _ := strings.Cut(rest, "-")
	from, _ := strconv.Atoi(first)
	to, _ := strconv.Atoi(second)
	take, _ := strconv.Atoi(third)
	return Key{Kind(kind), from, to, take}
}

const (
	// ShelfPrefix starts each of the outbox's keys on a campaign's shelf.
	ShelfPrefix = "card/"
	cardPrefix  = ShelfPrefix + "is/"
	tagPrefix   = ShelfPrefix + "tag/"
)

// Stored is where a card is on its campaign's shelf.
func (k Key) Stored() storage.Key { return storage.Key(cardPrefix + k.String()) }

// Card is one public message of the bot's, for its whole life: a roll, a board, a ping or a speech.
type Card struct {
	Key   Key        `json:"-"`
	Place chat.Place `json:"place"`
	// Kept is whatever the card's kind needs, besides the campaign's records, in order to draw it.
	Kept json.RawMessage `json:"kept,omitempty"`
	// Revision counts the changes to Kept, so that a delivery can tell whether it has been overtaken.
	Revision int `json:"revision,omitempty"`
	// Names are the players' names in Kept, so that a player can be forgotten.
	Names []Name `json:"names,omitempty"`
	// Author is set on a card that holds nothing but their words. It is forgotten with them.
	Author chat.UserID `json:"author,omitempty"`
	// Entry is the log entry that began it.
	Entry storage.Entry `json:"entry,omitempty"`
	// About is a card that this one links to.
	About Key `json:"about,omitzero"`

	// Opening and Wheel are what the card first says and shows, where that differs from its drawing.
	// They are dropped once it is out.
	Opening *Opening     `json:"opening,omitempty"`
	Wheel   *wheel.Wheel `json:"wheel,omitempty"`
	// Superseded means that a later take has taken its place, so that its message is to be deleted.
	Superseded bool `json:"superseded,omitempty"`
	// Spoiler means that it is drawn behind spoiler bars.
	Spoiler bool `json:"spoiler,omitempty"`
	// News means that it tells of a change which is told nowhere else. If it cannot be edited, it is posted again.
	News bool `json:"news,omitempty"`
	// Asker is told if the card cannot be made right.
	Asker *Asker `json:"asker,omitempty"`

	// Sent is the card's message, once it has one, and Shows is the drawing that Discord last accepted.
	Sent  chat.Sent `json:"sent,omitzero"`
	Shows Checksum  `json:"shows,omitempty"`
	// Doubt is set from before an attempt to show the card until it is known how that ended.
	Doubt *Doubt `json:"doubt,omitempty"`
	// Replaced means that it has had a message which could not be edited. Its pose is there, and is not shown again.
	Replaced bool `json:"replaced,omitempty"`
	// Stranded means that it could not be posted, and that someone has been told why.
	Stranded bool `json:"stranded,omitempty"`
	// CappedSince is when Discord began to put off its edits, if it has.
	CappedSince time.Time `json:"capped_since,omitzero"`
	Pinned      bool      `json:"pinned,omitempty"`
	// PinFailed is when Discord last refused to pin it.
	PinFailed time.Time `json:"pin_failed,omitzero"`
}

// Out reports whether the card is known to be in its channel.
func (c *Card) Out() bool { return c.Sent.ID != "" }

// NoteSent records the message that a card has become.
func (c *Card) NoteSent(sent chat.Sent, shows Checksum) {
	c.Sent, c.Shows = sent, shows
	c.Opening = nil
	c.Wheel = nil
	c.Doubt = nil
	c.Stranded = false
}

// LoseMessage makes a card one that has yet to be posted.
func (c *Card) LoseMessage() {
	c.Sent, c.Shows, c.Doubt = chat.Sent{}, 0, nil
	c.Pinned, c.PinFailed, c.CappedSince = false, time.Time{}, time.Time{}
}

// Name is a name on a card, with the user whom it stands for.
type Name struct {
	Name string      `json:"name"`
	User chat.UserID `json:"user"`
}

// Opening is the reply that began a card, and the drawing that it stands for.
type Opening struct {
	Message chat.Message `json:"message"`
	Shows   Checksum     `json:"shows"`
}

// Asker is someone whose own words a card carries, and the request in which they wrote or changed them.
type Asker struct {
	Post    posts.ID           `json:"post,omitempty"`
	User    chat.UserID        `json:"user"`
	Request chat.InteractionID `json:"request,omitempty"`
}

// Doubt is an attempt to show a card that may or may not have worked.
type Doubt struct {
	Since time.Time `json:"since"`
	// Answering is the request whose reply was to show the card. Otherwise the bot tried to send Post, with Nonce.
	Answering chat.InteractionID `json:"answering,omitempty"`
	Post      *chat.Post         `json:"post,omitempty"`
	Nonce     string             `json:"nonce,omitempty"`
	// Shows is the drawing that was tried.
	Shows Checksum `json:"shows,omitempty"`
}

// Checksum tells whether two posts would look any different. The zero Checksum matches no post.
type Checksum uint32

// ChecksumOf sums a post whose controls have not been stamped yet.
func ChecksumOf(post chat.Post) Checksum {
	sum := crc32.NewIEEE()
	_ = json.NewEncoder(sum).Encode(post) // A post always encodes, and a hash takes any bytes.
	return Checksum(max(sum.Sum32(), 1))
}
