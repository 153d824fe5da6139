package delivery

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"scionbot/commands/cards"
	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/result"
)

// longestCap is how long Discord may put off a board's edits before a new board takes its place.
const longestCap = 3 * time.Minute

// redraw brings every board of a campaign up to date, and retires those whose battle has ended or moved.
func (b *batch) redraw(ctx context.Context) (err error) {
	battles := battles.Boards(b.call.Campaign)
	for _, board := range slices.Clone(b.call.State.Boards) {
		i := slices.IndexFunc(battles, func(open result.Battle) bool { return open.ID == board.Battle })
		if i < 0 || chat.ChannelID(battles[i].Channel) != board.Channel {
			b.retire(ctx, board, i >= 0)
			b.learn(func(s *channels.State) { s.DropBoard(board.Battle) })
		}
	}
	for _, battle := range battles {
		err = errors.Join(err, b.draw(ctx, battle))
	}
	return err
}

// learn changes the channels' state now, and again when it is saved.
func (b *batch) learn(change func(*channels.State)) {
	change(&b.call.State)
	b.learnt = append(b.learnt, change)
}

func (b *batch) keep(board channels.Board) {
	b.learn(func(s *channels.State) { s.KeepBoard(board) })
}

// retire closes a board now or, if Discord puts that off, by a notice of its own.
func (b *batch) retire(ctx context.Context, board channels.Board, replaced bool) {
	notice := b.call.State.Closing(board, replaced)
	if b.close(ctx, *notice.Closing) != nil {
		b.closings = append(b.closings, notice)
	}
}

func (b *batch) close(ctx context.Context, c channels.Closing) error {
	if !b.runner.Serves(c.Place.Guild) {
		return nil
	}
	sent := chat.Sent{Place: c.Place, ID: c.Message}
	edited := b.courier.Edit(ctx, sent, chat.Post{Message: view.ClosedBoard(c.Replaced)})
	if c.Pinned {
		if err := b.courier.Pin(ctx, sent, false); err != nil && !hopeless(err) {
			return err
		}
	}
	if hopeless(edited) {
		return nil
	}
	return edited
}

func (b *batch) place(channel chat.ChannelID) chat.Place {
	return chat.Place{Guild: b.call.State.Guild, Channel: channel}
}

func (b *batch) draw(ctx context.Context, battle result.Battle) (err error) {
	board := channels.Board{Battle: battle.ID, Channel: chat.ChannelID(battle.Channel)}
	if i := slices.IndexFunc(
		b.call.State.Boards,
		func(kept channels.Board) bool { return kept.Battle == battle.ID },
	); i >= 0 {
		board = b.call.State.Boards[i]
	}
	message := view.Board(battle)
	shows := cards.Checksum(message)
	message = b.call.Outbound(message)
	if shows == board.Shows {
		return b.pin(ctx, board, battle.Round)
	}

	if board.Message == "" {
		return b.replace(ctx, board, message, shows, battle.Round)
	}
	err = b.courier.Edit(ctx, chat.Sent{Place: b.place(board.Channel), ID: board.Message}, chat.Post{Message: message})
	now := b.runner.Now()
	switch {
	case err == nil:
		board.Shows, board.CappedSince = shows, time.Time{}
		b.keep(board)
		return b.pin(ctx, board, battle.Round)
	case hopeless(err), !board.CappedSince.IsZero() && now.Sub(board.CappedSince).Abs() >= longestCap:
		// A board that is gone, in an archived thread or long capped gives way to a new one.
		return b.replace(ctx, board, message, shows, battle.Round)
	case errors.Is(err, chat.ErrEditsCapped) && board.CappedSince.IsZero():
		board.CappedSince = now
		b.keep(board)
	}
	return err
}

func (b *batch) replace(ctx context.Context, old channels.Board, message chat.Message, shows uint32, round int) error {
	state := b.call.State
	nonce := fmt.Sprintf(
		"%s%s%x",
		state.Epoch,
		state.RunThatGave(int(old.Battle)),
		crc32.ChecksumIEEE(fmt.Append(nil, old.Battle, state.Posted)),
	)
	id, err := b.post(ctx, chat.Post{Place: b.place(old.Channel), Message: message, Nonce: nonce})
	if id == "" {
		return err
	}
	board := channels.Board{Battle: old.Battle, Channel: old.Channel, Message: id, Shows: shows, PinTried: -1}
	b.postedBoards = append(b.postedBoards, id)
	b.learn(func(s *channels.State) { s.Posted++ })
	b.keep(board)
	if old.Message != "" {
		b.retire(ctx, old, true)
	}
	return b.pin(ctx, board, round)
}

// pin pins a board that is not pinned, trying at most once a round.
func (b *batch) pin(ctx context.Context, board channels.Board, round int) error {
	if board.PinTried == 0 || board.PinTried == round {
		return nil
	}
	err := b.courier.Pin(ctx, chat.Sent{Place: b.place(board.Channel), ID: board.Message}, true)
	if retry := b.judge(err, channels.Trouble{Channel: board.Channel, Pinning: true}); retry != nil {
		return retry
	}
	board.PinTried = round
	if err == nil {
		board.PinTried = 0
	}
	b.keep(board)
	return nil
}
