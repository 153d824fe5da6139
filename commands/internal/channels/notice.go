package channels

import (
	"encoding/json"

	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/wheel"
	"scionbot/storage"
)

// BoardsChanged is the merge key of the notice which says that a scope's boards are out of date.
const BoardsChanged = "boards"

// Notice is something that was committed with a change, and awaits delivery. With no part set it is BoardsChanged.
type Notice struct {
	Post  *chat.Post   `json:"post,omitempty"`
	Wheel *wheel.Wheel `json:"wheel,omitempty"`
	// Nonce is the same on every try, and on no other notice even after a backup is put back.
	Nonce string `json:"nonce,omitempty"`

	Speech *chat.Speech `json:"speech,omitempty"`
	// Author gets a Speech back if it cannot be posted: in answer to Request while that is possible.
	Author  chat.UserID        `json:"author,omitempty"`
	Request chat.InteractionID `json:"request,omitempty"`

	Closing *Closing `json:"closing,omitempty"`
}

// Closing is a board to be closed and unpinned. It says all that is needed, since it may outlive its campaign.
type Closing struct {
	Place   chat.Place     `json:"place"`
	Message chat.MessageID `json:"message"`
	Pinned  bool           `json:"pinned,omitempty"`
	// Replaced means that the battle goes on, under another board.
	Replaced bool `json:"replaced,omitempty"`
}

// Closing is the notice that closes a board.
func (s *State) Closing(b Board, replaced bool) Notice {
	return Notice{Closing: &Closing{chat.Place{Guild: s.Guild, Channel: b.Channel}, b.Message, b.PinTried == 0, replaced}}
}

// Queue adds notices to a change. Those for boards have merge keys, and so hold up no other.
func Queue(change *storage.Change, notices ...Notice) error {
	for _, n := range notices {
		value, err := json.Marshal(n)
		if err != nil {
			return err
		}
		stored := storage.Notice{Value: value}
		switch {
		case n.Closing != nil:
			stored.Merge = "close " + string(n.Closing.Message)
		case n.Post == nil && n.Speech == nil:
			stored.Merge = BoardsChanged
		}
		change.Notices = append(change.Notices, stored)
	}
	return nil
}
