package runner

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"scionbot/commands/archive"
	"scionbot/commands/cards"
	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/engine/battles"
	"scionbot/engine/campaigns"
	"scionbot/engine/refusal"
	"scionbot/storage"
)

// Export packs the whole campaign, secrets and all, as one upload. It returns archive.TooLarge if that cannot be.
func (c *Call) Export(to io.Writer, withLog bool) error {
	log := gamelog.Entries(noEntries)
	if withLog {
		log = c.indexed(c.wholeLog())
	}
	return archive.Write(to, c.gameRecords(), log, archive.Upload)
}

// ExportForHost packs a campaign of any size, and writes nothing to the store.
func (c *Call) ExportForHost(to io.Writer) error {
	return archive.Write(to, c.gameRecords(), c.wholeLog(), archive.Host)
}

func (c *Call) gameRecords() storage.Records {
	records := maps.Clone(c.snapshot.Records)
	maps.DeleteFunc(records, func(key storage.Key, _ []byte) bool {
		_, isCard := cards.KeyOf(key)
		return isCard || key == channels.Key
	})
	return records
}

// Import makes this channel the home of an exported campaign, with the caller as its GM.
// It returns the number of log entries that came with it. The handler's answer must be Final.
func (c *Call) Import(file io.ReadSeeker, limits archive.Limits) (entries int, err error) {
	switch {
	case c.Campaign.Started() || c.at.awaitingGMs != nil:
		return 0, refusal.Error(
			"This channel already has a campaign. Import into another channel, or have its GM /campaign delete this one first.",
		)
	case battles.Fighting(c.Campaign):
		return 0, refusal.Error("A battle is under way in this channel. Close it with /battle end first.")
	}
	c.endTurn() // a large file takes seconds
	c.runner.importing.Lock()
	defer c.runner.importing.Unlock()
	reader, err := archive.Open(file, limits)
	if err == nil {
		err = c.adopt(reader.Records)
	}
	if err == nil {
		err = reader.Check(c.Campaign.Bearers())
	}
	if err != nil {
		return 0, cannotImport(err)
	}
	if entries, err = c.importLog(reader.Log()); err == nil {
		_, err = c.Link(c.Place.Channel)
	}
	return entries, err
}

func cannotImport(err error) error {
	if limit, ok := errors.AsType[archive.TooLarge](err); ok {
		return refusal.Error("That file cannot be imported: " + limit.Error() +
			", which is the limit. Nothing was changed. Whoever hosts the bot can bring in a larger one with scionbot import.")
	}
	if why, ok := errors.AsType[archive.Unreadable](err); ok {
		return refusal.Error("That file cannot be imported: " + why.Error() + ". Nothing was changed.")
	}
	return err
}

// adopt puts imported records in place of the bare channel's, keeping only its macros.
func (c *Call) adopt(records storage.Records) error {
	before := c.Campaign
	c.Campaign = c.openCampaign(records)
	if err := c.Campaign.Validate(); err != nil {
		return refusal.Error(
			fmt.Sprintf(
				"That file cannot be imported, as it is damaged or was edited: %.200s. Nothing was changed.",
				err,
			),
		)
	}
	if err := cmp.Or(campaigns.Adopt(c.Campaign), c.inheritMacros(before, c.Place.Channel)); err != nil {
		return err
	}
	// The campaign's own changes follow these, and overrule them.
	for _, key := range slices.Sorted(maps.Keys(records)) {
		if c.Campaign.Knows(string(key)) {
			c.change.Writes = append(c.change.Writes, storage.Write{Key: key, Value: records[key], Lasting: true})
		}
	}
	for _, user := range c.Campaign.Users() {
		if !archive.PlainID(user) {
			return archive.Unreadable("it names a player who cannot exist")
		}
		c.Involve(chat.UserID(user))
	}
	if err := c.closeBoards(); err != nil {
		return err
	}
	c.State, c.cards = channels.State{}, cards.Load(nil)
	c.State.Init(c.Request)
	c.State.Begin(c.runner.run, channels.Point{})
	return nil
}

// importLog writes a long log ahead of the records, in batches. Until the last commit the
// channel is marked, so that nothing reads that log and the next change sweeps it away.
func (c *Call) importLog(log gamelog.Entries) (entries int, err error) {
	const mostUsers = 10_000
	users := map[chat.UserID]bool{}
	c.change.Erase = true
	commit := func(batch storage.Change) error {
		if c.change.Erase {
			if err := c.runner.store.Commit(c.bareAgain(true)); err != nil {
				return err
			}
			c.change.Erase = false
		}
		return c.runner.store.Commit(batch)
	}
	err = c.fileInBatches(commit, func(yield func(gamelog.Entry, error) bool) {
		for e, err := range log {
			entries++
			e.Messages, e.Request = nil, "" // a file must not point the bot at anyone's messages
			if len(users) < mostUsers {
				users[e.User], users[e.Reader] = true, true
			}
			if !yield(e, err) {
				return
			}
		}
	})
	for user := range users {
		c.Involve(user)
	}
	if !c.change.Erase {
		c.dropBareRecords()
	}

	return entries, err
}

// bareAgain is the change that leaves the channel with its own records, and no log.
func (c *Call) bareAgain(importing bool) storage.Change {
	change := storage.Change{Scope: c.Scope(), Erase: true}
	for key, value := range c.gameRecords() {
		change.Writes = append(change.Writes, storage.Write{Key: key, Value: value})
	}
	for _, user := range c.openCampaign(c.snapshot.Records).Users() {
		change.Join = append(change.Join, storage.Member(user))
	}
	if importing {
		_ = (&channels.State{Importing: true}).Write(&change, nil) // it always encodes
	}
	return change
}

func (c *Call) dropBareRecords() {
	for key := range c.gameRecords() { // the cards went with the first batch
		c.change.Writes = slices.Insert(c.change.Writes, 0, storage.Write{Key: key, Lasting: true})
	}
}

// abandonImport sweeps away the log of an import that never finished.
func (c *Call) abandonImport() error {
	c.endTurn()
	c.State = channels.State{}
	return c.runner.store.Commit(c.bareAgain(false))
}
