package desk

import (
	"fmt"
	"maps"
	"slices"

	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/journal"
	"scionbot/engine"
	"scionbot/storage"
)

// Export packs the whole campaign, secrets and all.
func (c *Call) Export() ([]byte, error) {
	records := maps.Clone(c.snapshot.Records)
	delete(records, homeKey)
	return journal.WriteArchive(records, c.wholeLog())
}

// Import makes this channel the home of an exported campaign, with the caller as its GM.
// It returns the number of log entries that came with it.
func (c *Call) Import(data []byte) (int, error) {
	c.endTurn() // a large file takes seconds
	records, log, err := journal.ReadArchive(data)
	if err != nil {
		return 0, err
	}
	c.Campaign = c.openCampaign(records)
	if err := c.Campaign.Validate(); err != nil {
		return 0, engine.Refusal(fmt.Sprintf("That file cannot be imported, as it is damaged or was edited: %.200s. Nothing was changed.", err))
	}
	if err := c.Campaign.Adopt(); err != nil {
		return 0, err
	}
	// The campaign's own changes follow these, and overrule them.
	for _, key := range slices.Sorted(maps.Keys(records)) {
		if c.Campaign.Knows(string(key)) {
			c.change.Writes = append(c.change.Writes, storage.Write{Key: key, Value: records[key]})
		}
	}
	members := map[storage.Member]bool{}
	for _, user := range c.Campaign.Users() {
		if !journal.PlainID(user) {
			return 0, engine.Refusal("That file cannot be imported, as it names a player who cannot exist. Nothing was changed.")
		}
		members[storage.Member(user)] = true
	}
	for _, e := range log {
		stored, err := e.Encode()
		if err != nil {
			return 0, err
		}
		c.change.Rewrite = append(c.change.Rewrite, stored)
		members[storage.Member(e.User)], members[storage.Member(e.Reader)] = true, true
	}
	delete(members, "")
	c.change.Erase, c.change.Join = true, slices.Collect(maps.Keys(members))
	c.home = home{}
	c.home.settle(c.Request)
	return len(log), c.Link(c.Place.Channel)
}

// Erase deletes the campaign: its records, log, undo steps and notices, and its hold on its channels.
func (c *Call) Erase() {
	c.change.Erase, c.Campaign = true, c.openCampaign(nil)
}

// Involve records that a user who is not the caller now has a part in the campaign, so that Forget finds it.
func (c *Call) Involve(user chat.UserID) {
	if user != "" {
		c.change.Join = append(c.change.Join, storage.Member(user))
	}
}

// Forget removes the caller from every campaign and channel in the store, and returns how many that
// was. It takes each one's lock in turn, so it is for a handler that holds none.
func (c *Call) Forget() (int, error) {
	member := storage.Member(c.User.ID)
	scopes, err := c.desk.store.ScopesOf(member)
	for _, scope := range scopes {
		if err == nil {
			err = c.desk.forgetIn(scope, c.User)
		}
	}
	if err == nil && len(scopes) > 0 {
		if err := c.desk.store.Scrub(); err != nil {
			return len(scopes), Unscrubbed{err}
		}
	}
	return len(scopes), err
}

func (d *Desk) forgetIn(scope storage.Scope, user chat.User) error {
	defer d.locks.lock(scope)()
	call, err := d.open(scope, chat.Request{User: user})
	if err != nil {
		return err
	}
	change := &call.change
	change.At, change.Forget, change.Leave = call.Now, true, []storage.Member{storage.Member(user.ID)}
	if change.Rewrite, err = journal.Forget(call.wholeLog, user.ID, call.Campaign.Forget()); err != nil {
		return err
	}
	if _, err := call.gather(Answer{}); err != nil {
		return err
	}
	if err := call.queue(Answer{}); err != nil {
		return err
	}
	return d.store.Commit(*change)
}
