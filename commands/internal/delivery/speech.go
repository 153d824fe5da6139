package delivery

import (
	"context"
	"errors"

	"scionbot/commands/internal/channels"
	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/gamelog"
	md "scionbot/commands/internal/markup"
	"scionbot/commands/internal/runner"
)

// speak posts under the character's own name or, failing that, as the bot.
func (b *batch) speak(ctx context.Context, n channels.Notice) error {
	speech := *n.Speech
	err := b.courier.Speak(ctx, speech)
	if !hopeless(err) {
		return err
	}
	// What a filter has caught is not to be slipped past it.
	if !errors.Is(err, chat.ErrTextBlocked) {
		message := chat.Message{Title: md.Text(speech.Name), Body: speech.Text, Thumbnail: speech.Portrait}
		_, err = b.courier.Post(ctx, chat.Post{Place: speech.Place, Message: message, Nonce: n.Nonce})
	}
	trouble := channels.Trouble{Channel: speech.Place.Channel, Cause: b.causeOf(err, speech.Place)}
	if retry := b.judge(err, trouble); !hopeless(err) {
		return retry
	}
	return b.giveBack(ctx, n, err)
}

// giveBack returns a speech that could not be posted to its author: in their inbox, and at once if that can be done.
func (b *batch) giveBack(ctx context.Context, n channels.Notice, failure error) error {
	if n.Author == "" { // format 1 did not keep them
		return nil
	}
	place := n.Speech.Place
	message := chat.Message{
		Title: "Your post did not go out", Tone: chat.Warning,
		Body: md.Spaced(b.causeOf(failure, place).Advice(place.Channel)+" This is what you wrote:", md.By(n.Author, n.Speech.Text)),
	}
	err := b.runner.Update(b.scope, func(fresh *runner.Call) (runner.Response, error) {
		return runner.Response{
			Reply:    chat.Reply{Message: message, Private: true},
			Log:      gamelog.Entry{Channel: place.Channel, Reader: n.Author, Inbox: true},
			Unlogged: fresh.State.Epoch != b.call.State.Epoch,
		}, nil
	})
	if whisperer, ok := b.courier.(chat.Whisperer); ok && err == nil {
		_ = whisperer.Whisper(ctx, place, n.Request, b.call.Outbound(message)) // the inbox has it either way
	}
	return err
}
