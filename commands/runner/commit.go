package runner

import (
	"encoding/json"
	"errors"

	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/engine"
	"scionbot/storage"
)

// commit saves the change with its log entry, receipt, timer and cards, all or nothing.
func (c *Call) commit(a Response) (Response, error) {
	c.tellGM(&a)
	if c.State.Epoch == "" { // There is no game here, or no longer.
		return c.finish(a), c.save()
	}
	if a.Private {
		a.Showing = Showing{} // No card may hint at it.
	}
	if a.Spoiler {
		a.Message = behindBars(a.Message)
		if a.Story != nil {
			a.Story = new(behindBars(*a.Story))
		}
	}
	c.noteNames()
	c.witness(a)
	bearing, err := c.gather(a.Final)
	if err == nil {
		err = c.addEntry(a)
	}
	if err != nil {
		return Response{}, err
	}
	c.follow(&a, bearing)
	if len(c.change.Writes) > 0 {
		c.Outbox.Sweep()
	}
	c.change.Wake = new(engine.Earlier(*c.change.Wake, c.Outbox.Release(c.Now)))
	if err := c.show(&a); err != nil {
		return Response{}, err
	}
	a = c.finish(a)
	c.Involve(c.User.ID)
	c.keepReceipt(&a)
	if err = c.save(); err != nil && a.Shown != nil {
		a.Shown(chat.Unsure) // This frees the card, since no reply will show it now.
	}
	return a, err
}

// gather adds the campaign's changed records and its next timer to the change. Final puts them beyond undo.
func (c *Call) gather(final bool) (engine.Bearing, error) {
	c.change.Wake = new(c.conclude())
	writes, err := c.Campaign.Changes()
	for _, w := range writes {
		write := storage.Write{Key: storage.Key(w.Key), Value: w.Value, Lasting: w.Lasting || final}
		c.change.Writes = append(c.change.Writes, write)
	}
	return c.Campaign.BearingOf(append(writes, c.restored...)), err
}

// keepReceipt keeps the reply to a request, so that a repeat of the request changes nothing.
func (c *Call) keepReceipt(a *Response) {
	if c.ID == "" {
		return
	}
	receipt, err := json.Marshal(a.Message)
	c.fail(err)
	c.change.ReceiptID, c.change.Receipt = string(c.ID), receipt
	c.mentionTroubles(a)
}

// save commits the change, with the cards and the channels' state.
func (c *Call) save() error {
	c.change.At = c.Now
	c.fail(c.Outbox.Write(&c.change))
	if c.State.Epoch != "" {
		c.fail(c.State.Write(&c.change, c.snapshot.Records[channels.Key]))
	}
	c.endTurn()
	if c.failure != nil {
		return c.failure
	}
	if err := c.runner.store.Commit(c.change); err != nil {
		return err
	}
	c.listenAsSaved()
	c.runner.Traffic.Saved(c.Scope(), c.sightings)
	if c.change.Erase {
		return c.runner.scrub()
	}
	return nil
}

func (r *Runner) scrub() error {
	if err := r.store.Scrub(); err != nil {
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

// mentionTroubles tells a GM, once, what keeps the bot from posting.
func (c *Call) mentionTroubles(a *Response) {
	if len(c.Outbox.Posts())+len(c.State.Watched) > 0 || len(c.change.Bind) > 0 {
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
