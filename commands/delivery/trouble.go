package delivery

import (
	"context"
	"errors"

	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/commands/runner"
	"scionbot/commands/view"
)

// hopeless reports a failure that trying again would not mend.
func hopeless(err error) bool {
	return errors.Is(err, chat.ErrGone) || errors.Is(err, chat.ErrForbidden) || errors.Is(err, chat.ErrRejected)
}

// giveUp tells someone why a card cannot be made right: the GM if it was never posted, and whoever's words it holds.
func (b *batch) giveUp(ctx context.Context, card *outbox.Card, failure error) error {
	cause := channels.CauseOf(failure, card.Place.Private)
	if !card.Out() {
		b.troubled(channels.Trouble{Channel: card.Place.Channel, Cause: cause})
		b.learn(card, func(card *outbox.Card) { card.Stranded, card.Doubt = true, nil })
	}
	if card.Asker == nil {
		return nil
	}
	message := chat.Message{
		Title: "Your post could not be changed in the channel",
		Tone:  chat.Warning,
		Body: md.Spaced(
			"The log has your change, but the message in "+md.Channel(card.Place.Channel)+" still reads as it did. "+
				"Anyone with Manage Messages can delete it.",
			cause.Advice(card.Place.Channel),
		),
	}
	if !card.Out() {
		message.Title = "Your post did not go out"
		message.Body = md.Spaced(cause.Advice(card.Place.Channel)+" This is what you wrote:", md.Post(card.Asker.Post))
	}
	return b.tell(ctx, card, message)
}

// tell puts a message in the inbox of a card's Asker, and whispers it to them as well if that can still be done.
func (b *batch) tell(ctx context.Context, card *outbox.Card, message chat.Message) error {
	asker, epoch := *card.Asker, b.call.State.Epoch
	b.learn(card, func(card *outbox.Card) { card.Asker = nil })
	err := b.runner.Update(b.scope, func(fresh *runner.Call) (runner.Response, error) {
		return runner.Response{
			Reply:    chat.Reply{Message: message, Private: true},
			Log:      gamelog.Entry{Channel: card.Place.Channel, Readers: []chat.UserID{asker.User}, Inbox: true},
			Unlogged: fresh.State.Epoch != epoch,
		}, nil
	})
	if err == nil {
		_ = b.courier.Whisper(ctx, card.Place, asker.Request, b.call.Outbound(message)) // The inbox has it either way.
	}
	return err
}

// troubled pings the GM about a new trouble, in the campaign's first channel if the bot can post there.
// Otherwise the trouble waits for the next command that a GM types.
func (b *batch) troubled(t channels.Trouble) {
	b.learnt = append(b.learnt, func(c *runner.Call) {
		first := c.State.First()
		canPost := first != "" && !c.State.Troubled(channels.Trouble{Channel: first})
		t.Told = canPost && (t.Pinning || t.Channel != first)
		if !c.State.Note(t) || !t.Told {
			return
		}
		for _, post := range view.Ping(c.Campaign.GMsOnCall(), "", t.String()) {
			post.Place.Channel = first
			c.Send(post)
		}
	})
}

// mended forgets a trouble that a request has just shown to be over.
func (b *batch) mended(t channels.Trouble) {
	if b.call.State.Troubled(t) {
		b.learnt = append(b.learnt, func(c *runner.Call) { c.State.Mended(t) })
	}
}
