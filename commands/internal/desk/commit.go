package desk

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"scionbot/commands/internal/button"
	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/journal"
	"scionbot/commands/internal/view"
	"scionbot/storage"
)

// commit saves the change with its log entry, receipt, timer and notices, all or nothing.
func (c *Call) commit(a Answer) (Answer, error) {
	change := &c.change
	change.At = c.Now
	if change.Erase && !c.Campaign.Started() {
		return a, c.save()
	}
	a, err := c.gather(a)
	if err != nil {
		return Answer{}, err
	}
	c.offerSecrets(&a)
	if err := cmp.Or(c.log(a), c.queue(a)); err != nil {
		return Answer{}, err
	}
	a = c.dress(a)
	if c.User.ID != "" {
		change.Join = append(change.Join, storage.Member(c.User.ID))
	}
	if c.ID != "" {
		change.ReceiptID = string(c.ID)
		if change.Receipt, err = json.Marshal(a.Message); err != nil {
			return Answer{}, err
		}
		c.mentionTroubles(&a)
	}
	if err := c.home.write(change, c.snapshot.Records[homeKey]); err != nil {
		return Answer{}, err
	}
	return a, c.save()
}

// gather takes the campaign's changed records and its next timer, and adds any alerts to the answer.
func (c *Call) gather(a Answer) (Answer, error) {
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
	if err := c.desk.store.Commit(c.change); err != nil {
		return err
	}
	if c.change.Erase {
		if err := c.desk.store.Scrub(); err != nil {
			return Unscrubbed{err}
		}
	}
	return nil
}

// Unscrubbed means that a deletion was saved, but the bytes that it freed are not overwritten yet.
type Unscrubbed struct{ Err error }

func (u Unscrubbed) Error() string { return "overwriting deleted data: " + u.Err.Error() }
func (u Unscrubbed) Unwrap() error { return u.Err }

// offerSecrets gives the GM a way to the numbers of a masked enemy that a player has just attacked.
func (c *Call) offerSecrets(a *Answer) {
	const most = 25
	if a.Full != nil && a.Secrets && !a.Private && !c.Campaign.IsGM() && len(a.Buttons) < most {
		a.Buttons = append(slices.Clip(a.Buttons), button.New("GM view", button.Secret, int(c.snapshot.Last+1)))
	}
}

func (c *Call) log(a Answer) error {
	if a.Unlogged {
		return nil
	}
	e := a.Log
	e.At, e.User, e.Name, e.Channel = c.Now.UTC().Truncate(time.Second), c.User.ID, c.User.Name, cmp.Or(e.Channel, c.Place.Channel)
	e.Scene, e.Faces = cmp.Or(e.Scene, c.Campaign.Scene()), c.dice.faces
	if e.Text == (journal.Text{}) {
		e.Text, e.Private = journal.TextOf(a.Message), a.Private
		if a.Full != nil {
			e.GM = new(journal.TextOf(*a.Full))
		}
	}
	stored, err := e.Encode()
	c.change.Entry = stored.Value
	return err
}

// queue commits an answer's posts as notices, and marks the boards as out of date.
func (c *Call) queue(a Answer) error {
	var notices []notice
	for _, post := range a.Posts {
		if post.Place.Channel == "" || post.Place.Channel == c.Place.Channel {
			post.Place = c.Place
		}
		post.Place.Guild, post.Message.Buttons = c.home.Guild, c.stamp(post.Message.Buttons)
		notices = append(notices, notice{Post: &post})
	}
	for _, speech := range a.Speeches {
		notices = append(notices, notice{Speech: &speech})
	}
	if a.Announce && len(notices) > 0 {
		notices[0].Wheel = a.Wheel
	}
	for _, n := range notices {
		value, err := json.Marshal(n)
		if err != nil {
			return err
		}
		c.change.Notices = append(c.change.Notices, storage.Notice{Value: value})
	}
	if !a.Unlogged && (c.Campaign.Fighting() || len(c.home.Boards) > 0) {
		c.change.Notices = append(c.change.Notices, storage.Notice{Merge: boardsNotice, Value: []byte("{}")})
	}
	return nil
}

// mentionTroubles tells a GM, once, what keeps the bot from posting.
func (c *Call) mentionTroubles(a *Answer) {
	if len(c.change.Notices) > 0 || len(c.change.Bind) > 0 {
		c.home.noteLacks(c.Place, c.Lacks)
	}
	if c.Campaign.NeedReferee() != nil {
		return
	}
	for _, text := range c.home.untold() {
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
