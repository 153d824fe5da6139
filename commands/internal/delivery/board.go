package desk

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"

	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/view"
	"scionbot/engine"
)

// board is the pinned message that follows one battle.
type board struct {
	Battle  engine.BattleID `json:"battle"`
	Channel chat.ChannelID  `json:"channel"`
	Message chat.MessageID  `json:"message"`
	// Shows is a checksum of its text. An edit that changed nothing would hint at the unseen.
	Shows uint32 `json:"shows"`
	// PinTried is the round in which pinning last failed: -1 before any try, and 0 once it is pinned.
	PinTried int `json:"pin_tried,omitempty"`
}

// redraw brings every board of a campaign up to date, and closes those whose battle is over.
func (r *round) redraw(ctx context.Context) error {
	battles := r.call.Campaign.Boards()
	for _, b := range slices.Clone(r.call.home.Boards) {
		if !slices.ContainsFunc(battles, func(open engine.Battle) bool { return open.ID == b.Battle }) {
			if err := r.close(ctx, b); err != nil {
				return err
			}
		}
	}
	for _, battle := range battles {
		if err := r.draw(ctx, battle); err != nil {
			return err
		}
	}
	return nil
}

func (r *round) place(channel chat.ChannelID) chat.Place {
	return chat.Place{Guild: r.call.home.Guild, Channel: channel}
}

// learn changes the home record now, and again when it is saved.
func (r *round) learn(change func(*home)) {
	change(&r.call.home)
	r.learnt = append(r.learnt, change)
}

func (h *home) drop(battle engine.BattleID) {
	h.Boards = slices.DeleteFunc(h.Boards, func(b board) bool { return b.Battle == battle })
}

func (r *round) keep(b board) {
	r.learn(func(h *home) {
		h.drop(b.Battle)
		h.Boards = append(h.Boards, b)
	})
}

func (r *round) close(ctx context.Context, b board) error {
	if err := r.courier.Edit(ctx, r.place(b.Channel), b.Message, view.ClosedBoard()); err != nil && !hopeless(err) {
		return err
	}
	if err := r.unpin(ctx, b); err != nil {
		return err
	}
	r.learn(func(h *home) { h.drop(b.Battle) })
	return nil
}

func (r *round) unpin(ctx context.Context, b board) error {
	if b.Message == "" || b.PinTried != 0 {
		return nil
	}
	if err := r.courier.Pin(ctx, r.place(b.Channel), b.Message, false); !hopeless(err) {
		return err
	}
	return nil
}

func (r *round) draw(ctx context.Context, battle engine.Battle) (err error) {
	b := board{Battle: battle.ID, Channel: chat.ChannelID(battle.Channel)}
	if i := slices.IndexFunc(r.call.home.Boards, func(b board) bool { return b.Battle == battle.ID }); i >= 0 {
		b = r.call.home.Boards[i]
	}
	message := view.Board(battle)
	shows := crc32.ChecksumIEEE([]byte(message.Title + message.Body))
	if shows == b.Shows {
		return r.pin(ctx, b, battle.Round)
	}
	if message.Buttons = r.call.stamp(message.Buttons); !r.hurried {
		if message.Picture, err = view.Picture(view.Wheel(battle)); err != nil {
			return err
		}
	}
	b.Shows = shows
	if b.Message != "" {
		// A board that is gone, too old to edit or in an archived thread gives way to a new one.
		if err := r.courier.Edit(ctx, r.place(b.Channel), b.Message, message); err == nil {
			r.keep(b)
			return r.pin(ctx, b, battle.Round)
		} else if !hopeless(err) {
			return err
		}
	}
	return r.replace(ctx, b, message, battle.Round)
}

func (r *round) replace(ctx context.Context, old board, message chat.Message, round int) error {
	h := r.call.home
	id, err := r.post(ctx, chat.Post{Place: r.place(old.Channel), Message: message, Nonce: fmt.Sprintf("%s-b%x", h.Epoch, h.Posted)})
	if id == "" {
		return err
	}
	b := old
	b.Message, b.PinTried = id, -1
	r.learn(func(h *home) { h.Posted++ })
	r.keep(b)
	if err := r.unpin(ctx, old); err != nil {
		return err
	}
	return r.pin(ctx, b, round)
}

// pin pins a board that is not pinned, trying at most once a round.
func (r *round) pin(ctx context.Context, b board, round int) error {
	if b.PinTried == 0 || b.PinTried == round {
		return nil
	}
	err := r.courier.Pin(ctx, r.place(b.Channel), b.Message, true)
	if retry := r.judge(err, trouble{Channel: b.Channel, Pinning: true}); retry != nil {
		return retry
	}
	if b.PinTried = round; err == nil {
		b.PinTried = 0
	}
	r.keep(b)
	return nil
}
