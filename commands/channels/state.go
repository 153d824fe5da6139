// Package channels is what the bot keeps about where a campaign lives on Discord: its channels, the cards that it
// watches, what keeps it from posting, and which buttons are its own. It is no part of the game: undo and export
// leave it out.
package channels

import (
	"bytes"
	"encoding/json"
	"hash/crc32"
	"strconv"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/outbox"
	"scionbot/engine/records"
	"scionbot/storage"
)

// Key is the record that holds a State.
const Key storage.Key = "home"

// State belongs to one campaign, or one bare channel.
type State struct {
	Guild chat.GuildID `json:"guild,omitempty"`
	Epoch button.Epoch `json:"epoch"`
	// Channels begins with the campaign's own.
	Channels []chat.ChannelID `json:"channels,omitempty"`
	Watched  outbox.Watched   `json:"watched,omitempty"`
	Troubles []Trouble        `json:"troubles,omitempty"`
	Runs     []Run            `json:"runs,omitempty"`
	// Importing means that the log is that of an import which has not finished.
	Importing bool `json:"importing,omitempty"`
}

// Decode reads a stored State. With no bytes it is the zero one.
func Decode(stored []byte) (s State, err error) {
	if stored != nil {
		err = records.Unmarshal(stored, &s)
	}
	return s, err
}

// Init gives a new scope its server and its epoch.
func (s *State) Init(first chat.Request) {
	if s.Epoch == "" {
		s.Guild = first.Place.Guild
		s.Epoch = button.Epoch(strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(first.ID))), 36))
	}
}

// Write adds the State to a change, if it differs from what is stored.
func (s *State) Write(change *storage.Change, stored []byte) error {
	value, err := json.Marshal(s)
	if change.Erase || !bytes.Equal(value, stored) {
		change.Writes = append(change.Writes, storage.Write{Key: Key, Value: value, Lasting: true})
	}
	return err
}

// First is the campaign's own channel, and empty in a bare one.
func (s *State) First() chat.ChannelID {
	if len(s.Channels) == 0 {
		return ""
	}
	return s.Channels[0]
}
