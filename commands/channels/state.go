// Package channels is what the bot keeps about where a campaign lives on Discord: its channels, its boards,
// what keeps it from posting, and which buttons are its own. It is no part of the game: undo and export leave it out.
package channels

import (
	"bytes"
	"encoding/json"
	"hash/crc32"
	"slices"
	"strconv"
	"time"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/engine/combat"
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
	Boards   []Board          `json:"boards,omitempty"`
	// Posted counts the boards ever posted, which gives each a nonce of its own.
	Posted   int       `json:"posted,omitempty"`
	Pings    []Ping    `json:"pings,omitempty"`
	Troubles []Trouble `json:"troubles,omitempty"`
	Runs     []Run     `json:"runs,omitempty"`
	// Importing means that the log is that of an import which has not finished.
	Importing bool `json:"importing,omitempty"`
}

// Board is the pinned message that follows one battle.
type Board struct {
	Battle  combat.BattleID `json:"battle"`
	Channel chat.ChannelID  `json:"channel"`
	Message chat.MessageID  `json:"message"`
	// Shows is a checksum of its text. An edit that changed nothing would hint at the unseen.
	Shows uint32 `json:"shows"`
	// PinTried is the round in which pinning last failed: -1 before any try, and 0 once it is pinned.
	PinTried int `json:"pin_tried,omitempty"`
	// CappedSince is when Discord began to put off its edits, if it has.
	CappedSince time.Time `json:"capped_since,omitzero"`
}

// Decode reads a stored State. With no bytes it is the zero one.
func Decode(stored []byte) (s State, err error) {
	if stored != nil {
		err = json.Unmarshal(stored, &s)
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

// DropBoard forgets a battle's board.
func (s *State) DropBoard(battle combat.BattleID) {
	s.Boards = slices.DeleteFunc(s.Boards, func(b Board) bool { return b.Battle == battle })
}

// KeepBoard records a battle's board, in place of any earlier one.
func (s *State) KeepBoard(b Board) {
	s.DropBoard(b.Battle)
	s.Boards = append(s.Boards, b)
}
