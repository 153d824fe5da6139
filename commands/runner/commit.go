package runner

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"

	"scionbot/commands/channels"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine"
	"scionbot/engine/battles"
	"scionbot/storage"
)

// commit saves the change with its log entry, receipt, timer and notices, all or nothing.
func (c *Call) commit(a Response) (Response, error) {
	change := &c.change
	change.At, change.Settled = c.Now, a.Settles
	if c.State.Epoch == "" { // there is no game here, or no longer
		if err := channels.Queue(change, a.Notices...); err != nil {
			return Response{}, err
		}
		return c.finish(a), c.save()
	}
	bearing, err := c.gather(&a)
	if err != nil {
		return Response{}, err
	}
	if err := c.log(a); err != nil {
		return Response{}, err
	}
	c.redrawCards(&a, bearing)
	c.updatePings(&a, bearing)
	if err := cmp.Or(c.queue(a), c.Cards().Write(change)); err != nil {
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
	if held := c.State.NextHeld(); !held.IsZero() && (change.Wake.IsZero() || held.Before(*change.Wake)) {
		change.Wake = &held
	}
	if err := c.State.Write(change, c.snapshot.Records[channels.Key]); err != nil {
		return Response{}, err
	}
	return a, c.save()
}

// gather takes the campaign's changed records and its next timer, and adds any alerts to the response.
func (c *Call) gather(a *Response) (engine.Bearing, error) {
	alerts, wake := battles.Conclude(c.Campaign)
	for _, alert := range alerts {
		a.Pings = append(a.Pings, AlertPings(alert)...)
	}
	c.change.Wake = &wake
	writes, err := c.Campaign.Changes()
	for _, w := range writes {
		c.change.Writes = append(
			c.change.Writes,
			storage.Write{Key: storage.Key(w.Key), Value: w.Value, Lasting: w.Lasting || a.Final},
		)
	}
	return c.Campaign.BearingOf(append(writes, c.restored...)), err
}

func (c *Call) save() error {
	c.endTurn()
	if err := c.runner.store.Commit(c.change); err != nil {
		return err
	}
	c.runner.shown.saved(c.Scope(), c.sightings)
	if c.change.Erase {
		return c.runner.scrub()
	}
	return nil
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

// offersSecrets reports a player's attack on a masked enemy, to whose numbers the GM needs a way.
func (a *Response) offersSecrets(c *Call) bool {
	return a.Full != nil && a.Secrets && !a.Private && !c.Campaign.IsGM()
}

// queue commits a response's posts as notices, and marks the boards as out of date.
func (c *Call) queue(a Response) error {
	var notices []channels.Notice
	for _, post := range a.Posts {
		post.Place = c.placeOf(post)
		notices = append(notices, channels.Notice{Post: new(c.outboundPost(post)), Nonce: newNonce()})
	}
	if a.Announce {
		post := c.outboundPost(chat.Post{Place: c.placeOf(chat.Post{}), Message: a.Message})
		notices = slices.Insert(
			notices,
			0,
			channels.Notice{Post: &post, Nonce: newNonce(), Wheel: a.Wheel, Is: a.Subject},
		)
	}
	for _, speech := range a.Speeches {
		notices = append(
			notices,
			channels.Notice{
				Speech:  &speech,
				Nonce:   newNonce(),
				Author:  c.User.ID,
				Request: c.ID,
				Entry:   c.snapshot.Last + 1,
			},
		)
	}
	notices = slices.Concat(notices, a.pingNotices, a.Notices)
	if !a.Unlogged && (battles.Fighting(c.Campaign) || len(c.State.Boards) > 0) {
		notices = append(notices, channels.Notice{})
	}
	return channels.Queue(&c.change, notices...)
}

// placeOf is where a post goes: the request's own channel, unless it names another.
func (c *Call) placeOf(post chat.Post) chat.Place {
	place := post.Place
	if place.Channel == "" || place.Channel == c.Place.Channel {
		place = c.Place
	}
	place.Guild = c.State.Guild
	return place
}

func (c *Call) outboundPost(post chat.Post) chat.Post {
	post.Lead, post.Message = md.Unmarked(post.Lead), c.Outbound(post.Message)
	return post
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
