package outbox

import (
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"scionbot/commands/chat"
	"scionbot/engine/posts"
	"scionbot/engine/records"
	"scionbot/storage"
)

// Box is one campaign's cards, as one change sees and alters them. It reads only those that it is asked for.
type Box struct {
	store *storage.Store
	scope storage.Scope
	// Watched are the cards that any change to the game may put out of date.
	Watched *Watched

	// read holds the cards that have been read or put, and nil for one that is absent or dropped.
	read    map[Key]*Card
	changed []Key
	tagged  []storage.Key
	// opened are the cards to be posted, in order, and touched those to be drawn again.
	opened, touched []Key
	sweeps          bool
	spared          Kind
	// err is the first failure to read. It fails the change.
	err error
}

// Open gives a campaign's cards, with what replies are known to have done to them.
func Open(store *storage.Store, scope storage.Scope, watched *Watched, sightings Sightings) *Box {
	b := &Box{store: store, scope: scope, Watched: watched, read: map[Key]*Card{}}
	for key, seen := range sightings {
		if card := b.Get(key); card != nil {
			seen.apply(card)
			b.Put(card)
			if card.Out() {
				b.Tag(key, MessageTag(card.Sent.ID))
			}
		}
	}
	return b
}

// Get returns a card, or nil. To save a change to it, Put it back.
func (b *Box) Get(key Key) *Card {
	card, known := b.read[key]
	if known || key.IsZero() {
		return card
	}
	stored, err := b.store.Fetch(b.scope, key.Stored())
	if stored != nil {
		card = &Card{Key: key}
		err = records.Unmarshal(stored, card)
	}
	if err != nil {
		b.err = cmp.Or(b.err, fmt.Errorf("card %s: %w", key, err))
		return nil
	}
	b.read[key] = card
	return card
}

// All runs through the stored cards, without holding them all at once.
func (b *Box) All() iter.Seq[*Card] {
	return func(yield func(*Card) bool) {
		for key := range b.keysUnder(cardPrefix) {
			_, held := b.read[key]
			if card := b.Get(key); card != nil && !yield(card) {
				return
			}
			if !held && !slices.Contains(b.changed, key) {
				delete(b.read, key)
			}
		}
	}
}

func (b *Box) keysUnder(prefix string) iter.Seq[Key] {
	return func(yield func(Key) bool) {
		for shelved, err := range b.store.Browse(b.scope, storage.Key(prefix)) {
			b.err = cmp.Or(b.err, err)
			if err != nil || !yield(ReadKey(strings.TrimPrefix(string(shelved.Key), prefix))) {
				return
			}
		}
	}
}

// Put saves a card.
func (b *Box) Put(card *Card) {
	b.read[card.Key] = card
	b.changed = withKey(b.changed, card.Key)
}

// Drop forgets a card, and leaves its message as it is.
func (b *Box) Drop(key Key) {
	b.read[key] = nil
	b.changed = withKey(b.changed, key)
	b.Watched.Set(key, false)
}

// Post has a card posted, after those that are already waiting.
func (b *Box) Post(key Key) { b.opened = withKey(b.opened, key) }

// PostFirst puts a card ahead of the others that this change posts.
func (b *Box) PostFirst(key Key) {
	b.opened = slices.Insert(slices.DeleteFunc(b.opened, func(other Key) bool { return other == key }), 0, key)
}

// Posts lists the cards that this change posts.
func (b *Box) Posts() []Key { return b.opened }

// Touch has a card drawn again, however old it is.
func (b *Box) Touch(key Key) { b.touched = withKey(b.touched, key) }

// Sweep has every watched card drawn again.
func (b *Box) Sweep() { b.sweeps = true }

// Spare leaves one kind of card out of this change's sweep. The caller touches those that the change bears on.
func (b *Box) Spare(kind Kind) { b.spared = kind }

func withKey(keys []Key, key Key) []Key {
	if slices.Contains(keys, key) {
		return keys
	}
	return append(keys, key)
}

// Tag is a name under which cards can be found, such as that of a roll which they show.
type Tag string

// PostTag finds the cards that show a post.
func PostTag(id posts.ID) Tag { return Tag("post-" + strconv.Itoa(int(id))) }

// MessageTag finds the card that a message is.
func MessageTag(id chat.MessageID) Tag { return Tag("message-" + id) }

// EntryTag finds the cards that a log entry began.
func EntryTag(entry storage.Entry) Tag { return Tag("entry-" + strconv.FormatUint(uint64(entry), 10)) }

// Filing is the key on the shelf that files a card under a tag.
func (t Tag) Filing(key Key) storage.Key { return storage.Key(t.prefix() + key.String()) }

func (t Tag) prefix() string { return tagPrefix + string(t) + "/" }

// Tag files a card under a tag, for good.
func (b *Box) Tag(key Key, tag Tag) {
	if filing := tag.Filing(key); !slices.Contains(b.tagged, filing) {
		b.tagged = append(b.tagged, filing)
	}
}

// Tagged lists the cards that are filed under a tag. Some may since have been dropped.
func (b *Box) Tagged(tag Tag) []Key {
	keys := slices.Collect(b.keysUnder(tag.prefix()))
	for _, filing := range b.tagged {
		if rest, filed := strings.CutPrefix(string(filing), tag.prefix()); filed {
			keys = withKey(keys, ReadKey(rest))
		}
	}
	return keys
}

// Find gives the cards that are filed under a tag.
func (b *Box) Find(tag Tag) (cards []*Card) {
	for _, key := range b.Tagged(tag) {
		if card := b.Get(key); card != nil {
			cards = append(cards, card)
		}
	}
	return cards
}

// Write adds to a change the cards that were put, and a notice for each thing that is to be sent.
func (b *Box) Write(change *storage.Change) error {
	for _, key := range b.changed {
		write := storage.Write{Key: key.Stored()}
		if card := b.read[key]; card != nil {
			var err error
			if write.Value, err = json.Marshal(card); err != nil {
				return err
			}
		}
		change.Shelve = append(change.Shelve, write)
	}
	for _, filing := range b.tagged {
		change.Shelve = append(change.Shelve, storage.Write{Key: filing, Value: []byte(Filed)})
	}
	change.Notices = append(change.Notices, b.notices()...)
	return b.err
}

// Filed is the value under a tag's filing, whose key says all that there is to say.
const Filed = "1"
