package channels

import (
	"encoding/json"

	"scionbot/commands/cards"
	"scionbot/commands/chat"
	"scionbot/commands/wheel"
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

	// Entry holds the Speech, which is out of date if that has had more Edits.
	Entry    storage.Entry `json:"entry,omitempty"`
	Edits    int           `json:"edits,omitempty"`
	Revision *Revision     `json:"revision,omitempty"`

	// Awaited marks a Post that is one of the State's Pings. If it no longer is, it is not sent.
	Awaited bool `json:"awaited,omitempty"`
	// Is names the card that a Post is, and About the one that it links to.
	Is    cards.Key `json:"is,omitzero"`
	About cards.Key `json:"about,omitzero"`

	Closing *Closing `json:"closing,omitempty"`
	Redraw  *Redraw  `json:"redraw,omitempty"`
	Tidy    *Tidy    `json:"tidy,omitempty"`
}

// Redraw is a card as it should now be.
type Redraw struct {
	Card    cards.Key    `json:"card"`
	Message chat.Message `json:"message"`
	Shows   uint32       `json:"shows"`
	// News means that it says something which is nowhere else, so that if it cannot be edited it is posted again.
	News bool `json:"news,omitempty"`
}

// Tidy changes the buttons of a ping or, with none to give it, deletes it.
type Tidy struct {
	Place   chat.Place     `json:"place"`
	Message chat.MessageID `json:"message"`
	Buttons *chat.Message  `json:"buttons,omitempty"`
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
	return Notice{
		Closing: &Closing{chat.Place{Guild: s.Guild, Channel: b.Channel}, b.Message, b.PinTried == 0, replaced},
	}
}

// Queue adds notices to a change. Those that change a message have merge keys, and so hold up no other.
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
		case n.Redraw != nil:
			stored.Merge = string(n.Redraw.Card.Stored())
		case n.Tidy != nil:
			stored.Merge = "tidy " + string(n.Tidy.Message)
		case n.Revision != nil:
			stored.Merge = "revise " + string(n.Revision.Message.ID)
		case n.Post == nil && n.Speech == nil:
			stored.Merge = BoardsChanged
		}
		change.Notices = append(change.Notices, stored)
	}
	return nil
}

// Revision is new text for a message that holds a speech. With none, the message goes.
type Revision struct {
	Message chat.Sent   `json:"message"`
	Speech  chat.Speech `json:"speech"`
}
