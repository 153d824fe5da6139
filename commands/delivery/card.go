package delivery

import (
	"context"
	"errors"

	"scionbot/commands/cards"
	"scionbot/commands/channels"
	"scionbot/commands/chat"
)

// cappedTries is how often an edit that Discord rations is tried: for about two and a half minutes.
const cappedTries = 5

// card finds a card, or returns nil. If its message is not known, that may be because its reply is still being sent.
func (b *batch) card(ctx context.Context, key cards.Key) *cards.Card {
	if key == (cards.Key{}) {
		return nil
	}
	card := b.call.Cards().Get(key)
	if card == nil || card.Message != "" {
		return card
	}
	b.courier.AwaitReplies(ctx, card.Place)
	if fresh, err := b.runner.Open(b.scope); err == nil {
		return fresh.Cards().Get(key)
	}
	return card
}

func (b *batch) noteCard(key cards.Key, id chat.MessageID, shows uint32) {
	b.runner.NoteShown(b.scope, key, id, shows)
	if card := b.call.Cards().Get(key); card != nil {
		card.Message = id
	}
}

func (b *batch) notePing(nonce string, sent channels.Tidy) {
	if b.postedPings == nil {
		b.postedPings = map[string]channels.Tidy{}
	}
	b.postedPings[nonce] = sent
}

// redrawCard edits a card. If that cannot be done, one that brings news is posted again.
func (b *batch) redrawCard(ctx context.Context, n channels.Notice, tries int) error {
	r := n.Redraw
	card := b.card(ctx, r.Card)
	if card == nil || card.Message == "" || card.Sent == r.Shows {
		return nil
	}
	if r.Card.Kind == cards.Report {
		return b.tidy(ctx, channels.Tidy{Place: card.Place, Message: card.Message, Buttons: &r.Message})
	}
	err := b.courier.Edit(ctx, chat.Sent{Place: card.Place, ID: card.Message}, chat.Post{Message: r.Message})
	cannot := hopeless(err) || errors.Is(err, chat.ErrEditsCapped) && tries >= cappedTries
	switch {
	case !cannot:
		return err
	case !r.News:
		return nil
	}
	id, err := b.post(ctx, chat.Post{Place: card.Place, Message: r.Message, Nonce: n.Nonce})
	if id != "" {
		b.noteCard(r.Card, id, r.Shows)
	}
	return err
}

// tidy is never worth a complaint, nor a share of the edits that Discord rations.
func (b *batch) tidy(ctx context.Context, t channels.Tidy) (err error) {
	switch {
	case t.Buttons != nil:
		err = b.courier.SetButtons(ctx, chat.Sent{Place: t.Place, ID: t.Message}, *t.Buttons)
	default:
		err = b.courier.Delete(ctx, chat.Sent{Place: t.Place, ID: t.Message})
	}
	if hopeless(err) || errors.Is(err, chat.ErrEditsCapped) {
		return nil
	}
	return err
}
