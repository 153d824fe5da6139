package delivery

import (
	"context"

	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
)

// speak posts under the character's own name or, failing that, as the bot.
func (b *batch) speak(ctx context.Context, n channels.Notice) error {
	speech := *n.Speech
	if e, err := b.call.WholeEntry(n.Entry); n.Entry != 0 && (err != nil || e.Edits != n.Edits) {
		return err
	}
	spoken, err := b.courier.Post(ctx, asPost(speech, n.Nonce))
	if err == nil {
		b.noteSpoken(n, spoken)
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
		Title: "Your post did not go out",
		Tone:  chat.Warning,
		Body: md.Spaced(
			b.causeOf(failure, place).Advice(place.Channel)+" This is what you wrote:",
			md.By(n.Author, n.Speech.Text),
		),
	}
	err := b.runner.Update(b.scope, func(fresh *runner.Call) (runner.Response, error) {
		return runner.Response{
			Reply:    chat.Reply{Message: message, Private: true},
			Log:      gamelog.Entry{Channel: place.Channel, Reader: n.Author, Inbox: true},
			Unlogged: fresh.State.Epoch != b.call.State.Epoch,
		}, nil
	})
	if err == nil {
		_ = b.courier.Whisper(ctx, place, n.Request, b.call.Outbound(message)) // the inbox has it either way
	}
	return err
}

func asPost(speech chat.Speech, nonce string) chat.Post {
	voice := &chat.Voice{Name: speech.Name, Portrait: speech.Portrait}
	return chat.Post{Place: speech.Place, Voice: voice, Message: chat.Message{Body: speech.Text, Plain: true}, Nonce: nonce}
}

// noteSpoken files which message a speech became. One that was changed while it was on its way is taken down again.
func (b *batch) noteSpoken(n channels.Notice, spoken chat.Sent) {
	if n.Entry == 0 {
		return
	}
	// If this fails, the speech is out all the same, and trying again would double it.
	_ = b.runner.Update(b.scope, func(fresh *runner.Call) (runner.Response, error) {
		a := runner.Response{Unlogged: true}
		e, err := fresh.WholeEntry(n.Entry)
		switch {
		case err != nil || e.Number != n.Entry || e.Erased || fresh.State.Epoch != b.call.State.Epoch:
			return a, err
		case e.Edits != n.Edits:
			a.Notices = []channels.Notice{{Revision: &channels.Revision{Message: spoken}}}
			return a, nil
		}
		e.Messages = append(e.Messages, spoken)
		return a, fresh.Refile(e)
	})
}

// revise changes or deletes a message that holds a speech. If that is hopeless, the log alone has the change.
func (b *batch) revise(ctx context.Context, r channels.Revision) (err error) {
	m := r.Message
	switch {
	case m.ID == "":
	case r.Speech.Text == "":
		err = b.courier.Delete(ctx, m)
	default:
		err = b.courier.Edit(ctx, m, asPost(r.Speech, ""))
	}
	if hopeless(err) {
		return nil
	}
	return err
}
