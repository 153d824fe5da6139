package runner

import (
	"cmp"
	"encoding/json"

	"scionbot/commands/cards"
	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/storage"
)

// Erase deletes the campaign: its records, log, undo steps and notices, and its hold on its channels.
func (c *Call) Erase() error {
	err := c.closeBoards()
	c.change.Erase, c.State, c.Campaign = true, channels.State{}, c.openCampaign(nil)
	return err
}

// closeBoards queues the closing of every board, for a change that forgets them.
func (c *Call) closeBoards() error {
	for _, board := range c.State.Boards {
		if err := channels.Queue(&c.change, c.State.Closing(board, false)); err != nil {
			return err
		}
	}
	return nil
}

// Involve records that a user has a part in the campaign, so that Forget finds it.
func (c *Call) Involve(user chat.UserID) {
	if user != "" {
		c.change.Join = append(c.change.Join, storage.Member(user))
	}
}

// Forget removes the caller from every campaign and channel in the store, and returns how many that
// was. It takes each one's lock in turn, so it is for a handler that holds none.
func (c *Call) Forget() (int, error) {
	places, err := c.runner.forget(c.User)
	if err != nil && !saved(err) {
		return places, err
	}
	if unlisted := c.runner.store.NoteForgotten(storage.Member(c.User.ID)); unlisted != nil {
		return places, Unscrubbed{unlisted}
	}
	return places, err
}

// ForgetAgain removes whoever asked to be forgotten after the store's file was backed up, and returns their number.
func (d *Runner) ForgetAgain() (int, error) {
	return d.store.ForgetAgain(func(m storage.Member) error {
		_, err := d.forget(chat.User{ID: chat.UserID(m)})
		return err
	})
}

func (d *Runner) forget(user chat.User) (places int, err error) {
	scopes, err := d.store.ScopesOf(storage.Member(user.ID))
	for _, scope := range scopes {
		if err == nil {
			err = d.forgetIn(scope, user)
		}
	}
	if err == nil && len(scopes) > 0 {
		err = d.scrub()
	}
	return len(scopes), err
}

func (d *Runner) forgetIn(scope storage.Scope, user chat.User) error {
	defer d.locks.lock(scope)()
	call, err := d.open(location{scope: scope}, chat.Request{User: user})
	if err != nil {
		return err
	}
	rewritten, characters, err := gamelog.Forget(call.wholeLog(), user.ID)
	if err != nil {
		return err
	}
	call.Campaign.Forget()
	for _, id := range characters {
		call.Campaign.ForgetDeleted(id)
	}
	change := &call.change
	change.At, change.Forget, change.Rewrite = call.Now, true, rewritten
	change.Leave, change.DropTags = []storage.Member{storage.Member(user.ID)}, []storage.Tag{gamelog.InboxTag(user.ID)}
	if _, err := call.gather(&Response{}); err != nil {
		return err
	}
	if err := cmp.Or(call.forgetMessages(), call.keepOthersNotices(), call.queue(Response{})); err != nil {
		return err
	}
	return d.store.Commit(*change)
}

// keepOthersNotices queues again those that forgetting would drop, but which hold nothing of the caller's.
func (c *Call) keepOthersNotices() error {
	pending, err := c.runner.store.Notices()
	for _, stored := range pending {
		var n channels.Notice
		if stored.Scope != c.Scope() || json.Unmarshal(stored.Value, &n) != nil {
			continue
		}
		if n.Closing != nil || n.Tidy != nil && n.Tidy.Buttons == nil ||
			n.Speech != nil && n.Author != "" && n.Author != c.User.ID {
			c.change.Notices = append(c.change.Notices, stored)
		}
	}
	return err
}

// forgetMessages stops following the cards and pings, any of which may hold the caller's words or name.
func (c *Call) forgetMessages() error {
	for _, key := range c.Cards().Keys(func(cards.Key) bool { return true }) {
		c.Cards().Put(key, nil)
	}
	c.State.Pings = nil
	return cmp.Or(c.Cards().Write(&c.change), c.State.Write(&c.change, c.snapshot.Records[channels.Key]))
}
