package runner

import (
	"maps"
	"slices"

	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/commands/outbox"
	"scionbot/engine"
	"scionbot/engine/records"
	"scionbot/storage"
)

// Custody is a call's campaign as the store holds it. It is for work on the campaign as a whole, such as an undo,
// an import or a move, which goes behind the engine's back.
type Custody struct {
	Store *storage.Store
	// Change is what the call will commit.
	Change *storage.Change
	call   *Call
}

// Custody gives the call's campaign as the store holds it.
func (c *Call) Custody() Custody { return Custody{Store: c.runner.store, Change: &c.change, call: c} }

// Records gives the game's records as they were loaded, without those that belong to its channels.
func (k Custody) Records() storage.Records {
	c := k.call
	records := maps.Clone(c.snapshot.Records)
	delete(records, channels.Key)
	delete(records, listeningKey)
	return records
}

// StepAside lets other campaigns' changes be worked out while this one does something slow.
func (k Custody) StepAside() { k.call.endTurn() }

// HoldBindings keeps every other campaign from binding a channel until this call is over.
func (k Custody) HoldBindings() {
	c := k.call
	if !c.binding {
		c.endTurn()
		c.runner.binding.Lock()
		c.binding = true
	}
}

// Bare gives what a channel holds with no campaign, to read. It is nil if that is nothing.
func (k Custody) Bare(channel chat.ChannelID) (*engine.Campaign, error) {
	return k.call.runner.bare(storage.Scope(channel))
}

// OnServer opens, to read, every campaign on the caller's server.
func (k Custody) OnServer() ([]*Call, error) { return k.call.runner.Campaigns(k.call.Request) }

// Step is an undo step: some records as they were before a log entry.
type Step struct {
	Before storage.Records
	Entry  gamelog.Entry
}

// Steps lists the campaign's undo steps, newest first.
func (k Custody) Steps() ([]Step, error) {
	stored, err := k.Store.Steps(k.call.Scope())
	steps := make([]Step, len(stored))
	for i := 0; i < len(stored) && err == nil; i++ {
		steps[i].Before = stored[i].Before
		steps[i].Entry, err = k.call.Log().WholeEntry(stored[i].Entry)
	}
	return steps, err
}

// Restore puts some records back as they were, and opens the campaign again. A nil record did not exist.
func (k Custody) Restore(before storage.Records) {
	c := k.call
	restored := maps.Clone(c.snapshot.Records)
	for _, key := range slices.Sorted(maps.Keys(before)) {
		restored[key] = before[key]
		if before[key] == nil {
			delete(restored, key)
		}
		c.change.Writes = append(c.change.Writes, storage.Write{Key: key, Value: before[key]})
		c.restored = append(c.restored, records.Write{Key: string(key)})
	}
	c.Campaign = c.openCampaign(restored)
}

// BeginWith opens other records in place of the channel's own, as a campaign with no history here.
func (k Custody) BeginWith(imported storage.Records) {
	c := k.call
	k.abandonCards()
	c.State = channels.State{}
	c.State.Init(c.Request)
	c.State.Begin(c.runner.run, channels.Point{})
	c.Campaign = c.openCampaign(imported)
}

// BareAgain is the change that leaves the channel with its own records, and no log.
func (k Custody) BareAgain(importing bool) storage.Change {
	c := k.call
	change := storage.Change{Scope: c.Scope(), Erase: true}
	for key, value := range k.Records() {
		change.Writes = append(change.Writes, storage.Write{Key: key, Value: value})
	}
	for _, user := range c.openCampaign(c.snapshot.Records).Users() {
		change.Join = append(change.Join, storage.Member(user))
	}
	if importing {
		_ = (&channels.State{Importing: true}).Write(&change, nil) // It always encodes.
	}
	return change
}

// Erase deletes the campaign: its records, log, undo steps and cards, and its hold on its channels.
func (k Custody) Erase() {
	c := k.call
	k.abandonCards()
	c.change.Erase, c.State, c.Campaign = true, channels.State{}, c.openCampaign(nil)
}

// abandonCards stops following the campaign's cards, for a change that erases them. Its boards are retired.
func (k Custody) abandonCards() {
	c := k.call
	before, watched := c.Outbox, c.State.Watched
	c.State.Watched = nil
	c.Outbox = outbox.Open(c.runner.store, c.Scope(), &c.State.Watched, nil)
	for _, watch := range watched {
		if card := before.Get(watch.Key); card != nil && c.IsBoard(watch.Key) {
			c.Retire(card, false)
		}
	}
}
