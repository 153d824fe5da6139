package runner

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"

	"scionbot/commands/internal/button"
	"scionbot/commands/internal/channels"
	"scionbot/commands/internal/chat"
	md "scionbot/commands/internal/markup"
	"scionbot/commands/internal/view"
	"scionbot/storage"
)

// commit saves the change with its log entry, receipt, timer and notices, all or nothing.
func (c *Call) commit(a Response) (Response, error) {
	change := &c.change
	change.At, change.Settled = c.Now, a.Settles
	if err := channels.Queue(change, a.Notices...); err != nil {
		return Response{}, err
	}
	if c.State.Epoch == "" { // there is no game here, or no longer
		return c.finish(a), c.save()
	}
	a, err := c.gather(a)
	if err != nil {
		return Response{}, err
	}
	c.offerSecrets(&a)
	if err := cmp.Or(c.log(a), c.queue(a)); err != nil {
		return Response{}, err
	}
	a = c.finish(a)
	c.Involve(c.User.ID)
	if c.ID != "" {
		change.ReceiptID = string(c.ID)
		if change.Receipt, err = json.Marshal(a.Message); err != nil {
			return Response{}, err
		}
		c.mentionTroubles(&a)
	}
	if err := c.State.Write(change, c.snapshot.Records[channels.Key]); err != nil {
		return Response{}, err
	}
	return a, c.save()
}

// gather takes the campaign's changed records and its next timer, and adds any alerts to the answer.
func (c *Call) gather(a Response) (Response, error) {
	alerts, wake := c.Campaign.Conclude()
	for _, alert := range alerts {
		a.Posts = append(a.Posts, view.Alert(alert)...)
	}
	c.change.Wake = &wake
	writes, err := c.Campaign.Changes()
	for _, w := range writes {
		c.change.Writes = append(c.change.Writes, storage.Write{Key: storage.Key(w.Key), Value: w.Value, Lasting: w.Lasting || a.Final})
	}
	return a, err
}

func (c *Call) save() error {
	c.endTurn()
	if err := c.runner.store.Commit(c.change); err != nil || !c.change.Erase {
		return err
	}
	return c.runner.scrub()
}

func (d *Runner) scrub() error {
	if err := d.store.Scrub(); err != nil {
		return Unscrubbed{err}
	}
	return nil
}

// Unscrubbed means that a deletion was saved, but the bytes that it freed are not overwritten yet.
type Unscrubbed struct{ Err error }

func (u Unscrubbed) Error() string { return "overwriting deleted data: " + u.Err.Error() }
func (u Unscrubbed) Unwrap() error { return u.Err }

func saved(err error) bool {
	_, unscrubbed := errors.AsType[Unscrubbed](err)
	return unscrubbed
}

// offerSecrets gives the GM a way to the numbers of a masked enemy that a player has just attacked.
func (c *Call) offerSecrets(a *Response) {
	const most = 25
	if a.Full != nil && a.Secrets && !a.Private && !c.Campaign.IsGM() && len(a.Buttons) < most {
		a.Buttons = append(slices.Clip(a.Buttons), button.New("GM view", button.Secret, int(c.snapshot.Last+1)))
	}
}

// queue commits an answer's posts as notices, and marks the boards as out of date.
func (c *Call) queue(a Response) error {
	var notices []channels.Notice
	for _, post := range a.Posts {
		if post.Place.Channel == "" || post.Place.Channel == c.Place.Channel {
			post.Place = c.Place
		}
		post.Place.Guild, post.Lead, post.Message = c.State.Guild, md.Unmarked(post.Lead), c.Outbound(post.Message)
		notices = append(notices, channels.Notice{Post: &post, Nonce: newNonce()})
	}
	for _, speech := range a.Speeches {
		notices = append(notices, channels.Notice{Speech: &speech, Nonce: newNonce(), Author: c.User.ID, Request: c.ID})
	}
	if a.Announce && len(notices) > 0 {
		notices[0].Wheel = a.Wheel
	}
	if !a.Unlogged && (c.Campaign.Fighting() || len(c.State.Boards) > 0) {
		notices = append(notices, channels.Notice{})
	}
	return channels.Queue(&c.change, notices...)
}

func newNonce() string {
	const length = 16
	return rand.Text()[:length]
}

// mentionTroubles tells a GM, once, what keeps the bot from posting.
func (c *Call) mentionTroubles(a *Response) {
	if len(c.change.Notices) > 0 || len(c.change.Bind) > 0 {
		c.State.NoteLacks(c.Place, c.Lacks)
	}
	if c.Campaign.NeedReferee() != nil {
		return
	}
	for _, text := range c.State.Untold() {
		switch {
		case a.Private:
			a.Body += "\n\n" + text
		case a.GM != nil:
			a.GM.Body += "\n\n" + text
		default:
			a.GM = &chat.Message{Title: "Something to mend", Body: text, Tone: chat.Warning}
		}
	}
}
