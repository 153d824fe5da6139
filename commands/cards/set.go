package cards

import (
	"cmp"
	"encoding/json"
	"slices"

	"scionbot/storage"
)

// most is how many cards are remembered, besides those that are still in play.
const most = 32

// Set is one campaign's cards.
type Set struct {
	stored map[Key][]byte
	// read holds those decoded or put, and nil for one that is dropped.
	read    map[Key]*Card
	changed []Key
}

// Load finds the cards among a campaign's records.
func Load(records storage.Records) *Set {
	s := &Set{stored: make(map[Key][]byte, min(len(records), most+1)), read: map[Key]*Card{}}
	for stored, value := range records {
		if key, isCard := KeyOf(stored); isCard {
			s.stored[key] = value
		}
	}
	return s
}

// Get returns a card, or nil. To save a change to it, Put it back.
func (s *Set) Get(key Key) *Card {
	card, known := s.read[key]
	if !known && s.stored[key] != nil {
		card = decode(s.stored[key])
		s.read[key] = card
	}
	return card
}

// Put saves a card, or with nil forgets it.
func (s *Set) Put(key Key, card *Card) {
	s.read[key] = card
	if _, listed := s.stored[key]; !listed {
		s.stored[key] = nil
	}
	if !slices.Contains(s.changed, key) {
		s.changed = append(s.changed, key)
	}
}

// Keys lists the cards that keep accepts, oldest subject first.
func (s *Set) Keys(keep func(Key) bool) (keys []Key) {
	for key := range s.stored {
		if card, known := s.read[key]; (!known || card != nil) && keep(key) {
			keys = append(keys, key)
		}
	}
	slices.SortFunc(keys, func(a, b Key) int { return cmp.Or(a.From-b.From, a.To-b.To, cmp.Compare(a.Kind, b.Kind)) })
	return keys
}

// Trim forgets the oldest card that is not in play, if there are too many.
func (s *Set) Trim(inPlay func(Key) bool) {
	if len(s.stored) <= most {
		return
	}
	keys := s.Keys(func(Key) bool { return true })
	for over := len(keys) - most; over > 0 && len(keys) > 0; keys = keys[1:] {
		if !slices.Contains(s.changed, keys[0]) && !inPlay(keys[0]) {
			s.Put(keys[0], nil)
			over--
		}
	}
}

// Write adds the cards that were put to a change.
func (s *Set) Write(change *storage.Change) (err error) {
	for _, key := range s.changed {
		write := storage.Write{Key: key.Stored(), Lasting: true}
		if card := s.read[key]; card != nil {
			if write.Value, err = json.Marshal(card); err != nil {
				return err
			}
		}
		change.Writes = append(change.Writes, write)
	}
	return nil
}
