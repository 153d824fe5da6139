package campaigns

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"sync"

	"scionbot/commands/archive"
	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/commands/migrate"
	"scionbot/commands/runner"
	"scionbot/engine/campaigns"
	"scionbot/engine/refusal"
	"scionbot/storage"
)

// unpacking lets one archive be unpacked at a time, which bounds the memory that uploads can take.
var unpacking sync.Mutex

// Unpack makes this channel the home of an exported campaign, with the caller as its GM.
// It returns the number of log entries that came with it. The handler's answer must be Final.
func Unpack(c *runner.Call, file io.ReadSeeker, limits archive.Limits) (entries int, err error) {
	switch {
	case c.Campaign.Started() || c.Campaign.Caller.AwaitingGMs != nil:
		return 0, refusal.Error("This channel already has a campaign. " +
			"Import into another channel, or have its GM /campaign delete this one first.")
	case c.Campaign.Fighting():
		return 0, refusal.Error("A battle is under way in this channel. Close it with /battle end first.")
	}
	c.Custody().StepAside() // A large file takes seconds.
	unpacking.Lock()
	defer unpacking.Unlock()
	contents, err := archive.Read(file, limits)
	if err == nil {
		err = migrate.Export(contents, c.Custody().Store, func(contents archive.Contents) (err error) {
			entries, err = importContents(c, contents, limits)
			return err
		})
	}
	if err != nil {
		return 0, cannotImport(err)
	}
	_, err = linkChannel(c, c.Place.Channel)
	return entries, err
}

func importContents(c *runner.Call, contents archive.Contents, limits archive.Limits) (entries int, err error) {
	if err := adopt(c, contents.Records); err != nil {
		return 0, err
	}
	if err := contents.Check(limits); err != nil {
		return 0, err
	}
	bulk := bulkImport{call: c, users: map[chat.UserID]bool{}}
	if err := bulk.addShelf(contents); err != nil {
		return 0, err
	}
	if entries, err = bulk.addLog(contents); err != nil {
		return 0, err
	}
	bulk.finish()
	return entries, nil
}

func cannotImport(err error) error {
	if limit, ok := errors.AsType[archive.TooLarge](err); ok {
		return refusal.Error("That file cannot be imported: " + limit.Error() + ", which is the limit. " +
			"Nothing was changed. Whoever hosts the bot can bring in a larger one with scionbot import.")
	}
	if why, ok := errors.AsType[archive.Unreadable](err); ok {
		return refusal.Error("That file cannot be imported: " + why.Error() + ". Nothing was changed.")
	}
	return err
}

// adopt puts imported records in place of the bare channel's, keeping only its macros.
func adopt(c *runner.Call, records storage.Records) error {
	before := c.Campaign
	c.Custody().BeginWith(records)
	if err := c.Campaign.Validate(); err != nil {
		return archive.Unreadable(fmt.Sprintf("it is damaged or was edited: %.200s", err))
	}
	if err := cmp.Or(campaigns.Adopt(c.Campaign), inheritMacros(c, before, c.Place.Channel)); err != nil {
		return err
	}
	change := c.Custody().Change
	// The campaign's own changes follow these, and overrule them.
	for _, key := range slices.Sorted(maps.Keys(records)) {
		if c.Campaign.Keeps(string(key)) {
			change.Writes = append(change.Writes, storage.Write{Key: key, Value: records[key], Lasting: true})
		}
	}
	for _, user := range c.Campaign.Users() {
		if !archive.PlainID(user) {
			return archive.Unreadable("it names a player who cannot exist")
		}
		c.Involve(chat.UserID(user))
	}
	return nil
}

// bulkImport writes a long shelf and log ahead of the records, in batches. Until the last commit the channel is
// marked, so that nothing reads them and the next change sweeps them away.
type bulkImport struct {
	call  *runner.Call
	batch storage.Change
	size  int
	begun bool
	users map[chat.UserID]bool
}

func (b *bulkImport) addShelf(contents archive.Contents) error {
	for item, err := range contents.Shelf {
		if err != nil {
			return err
		}
		if !partOfGame(item.Key) {
			continue
		}
		if err := b.call.Campaign.CheckShelved(string(item.Key), item.Value); err != nil {
			return archive.Unreadable(fmt.Sprintf("it is damaged or was edited: %.200s", err))
		}
		if err := b.involveAuthor(item.Value); err != nil {
			return err
		}
		b.batch.Shelve = append(b.batch.Shelve, storage.Write{Key: item.Key, Value: item.Value})
		if err := b.grow(len(item.Value)); err != nil {
			return err
		}
	}
	return nil
}

func (b *bulkImport) addLog(contents archive.Contents) (entries int, err error) {
	for e, err := range contents.Entries() {
		if err != nil {
			return 0, err
		}
		entries++
		e.Messages, e.Request = nil, "" // A file must not point the bot at anyone's messages.
		b.involve(append(e.Readers, e.User)...)
		size, err := gamelog.File(&b.batch, e)
		if err := cmp.Or(err, b.grow(size)); err != nil {
			return 0, err
		}
	}
	return entries, nil
}

// involveAuthor lets /forget-me find a post or a note, even if the file has no log.
func (b *bulkImport) involveAuthor(shelved []byte) error {
	var written struct {
		Author chat.UserID `json:"author"`
	}
	if json.Unmarshal(shelved, &written) != nil || !archive.PlainID(written.Author) {
		return archive.Unreadable("it names a player who cannot exist")
	}
	b.involve(written.Author)
	return nil
}

func (b *bulkImport) involve(users ...chat.UserID) {
	const mostUsers = 10_000
	for _, user := range users {
		if !b.users[user] && len(b.users) < mostUsers {
			b.users[user] = true
			b.call.Involve(user)
		}
	}
}

// grow counts a value that was added to the batch, and commits that once it is large enough.
func (b *bulkImport) grow(valueBytes int) error {
	const keyBytes, batchBytes = 256, 2 << 20
	if b.size += valueBytes + keyBytes; b.size < batchBytes {
		return nil
	}
	store := b.call.Custody().Store
	if !b.begun {
		if err := store.Commit(b.call.Custody().BareAgain(true)); err != nil {
			return err
		}
	}
	full := b.batch
	full.Scope = b.call.Scope()
	b.batch, b.size, b.begun = storage.Change{}, 0, true
	return store.Commit(full)
}

// finish leaves the last batch in the call's own change.
func (b *bulkImport) finish() {
	change := b.call.Custody().Change
	change.Shelve = append(change.Shelve, b.batch.Shelve...)
	change.Rewrite, change.OlderTags = b.batch.Rewrite, b.batch.OlderTags
	if change.Erase = !b.begun; b.begun {
		dropBareRecords(b.call)
	}
}

func dropBareRecords(c *runner.Call) {
	change := c.Custody().Change
	for key := range c.Custody().Records() {
		change.Writes = slices.Insert(change.Writes, 0, storage.Write{Key: key, Lasting: true})
	}
}
