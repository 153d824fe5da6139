package runner

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"scionbot/commands/button"
	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/commands/outbox"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/records"
	"scionbot/engine/refusal"
	"scionbot/storage"
)

// Call is one request, with its campaign open.
type Call struct {
	chat.Request
	Campaign *engine.Campaign
	State    channels.State
	// Outbox holds the campaign's cards.
	Outbox *outbox.Box
	Now    time.Time

	runner   *Runner
	at       location
	snapshot storage.Snapshot
	// before is the campaign as the snapshot has it, once something has needed that.
	before *engine.Campaign
	dice   countedDice
	// change gathers what the handler asks of the store itself, such as a binding or an undo.
	change storage.Change
	// restored are the records that an undo has put back, behind the engine's back.
	restored []records.Write
	// listening is set if the change alters the channels to which the campaign listens.
	listening *listening
	// failure is the first fault in something that the handler did. It fails the change.
	failure error

	// watched and sightings are what the Outbox was opened with.
	watched   outbox.Watched
	sightings outbox.Sightings
	// toldOn lists the cards that tell of this change, and linking the pings that link to the reply's card.
	toldOn  []outbox.Key
	linking []*outbox.Card
	// trimmed are the kinds of ping whose answered ones this change has already looked for.
	trimmed []outbox.Kind

	// locked means that the campaign's lock is held, and binding the one on all bindings.
	locked, binding bool
	endTurn         func()
}

// Advice is a refusal that needs more than plain text: Markdown, or buttons.
type Advice struct {
	chat.Message
	// Fault, if set, is for the operator's log.
	Fault error
}

func (a Advice) Error() string { return "refused, with advice" }

// refusal makes a handler's error ready to send.
func (c *Call) refusal(err error) error {
	if advice, ok := errors.AsType[Advice](err); ok {
		c.change = storage.Change{Scope: c.change.Scope}
		c.Reset()
		advice.Message = c.Outbound(advice.Message)
		return advice
	}
	return err
}

// Scope is the campaign's own id.
func (c *Call) Scope() storage.Scope { return c.change.Scope }

// Reset drops whatever has been done to the campaign.
func (c *Call) Reset() {
	c.Campaign = c.openCampaign(c.snapshot.Records)
	c.State.Watched = slices.Clone(c.watched)
	c.Outbox = outbox.Open(c.runner.store, c.Scope(), &c.State.Watched, c.sightings)
	c.toldOn, c.linking = nil, nil
	if c.at.before != nil {
		// No command brought this thread in, so there is none to refuse.
		// Of two macros with one name, the campaign's stands.
		_ = c.Campaign.InheritMacros(c.at.before, combat.ChannelID(c.Place.Channel), combat.UserID(c.User.ID))
	}
}

func (c *Call) openCampaign(records storage.Records) *engine.Campaign {
	campaign := engine.Open(records, c.callerIn(c.User, c.Place), &c.dice)
	campaign.UseShelf(shelf{c.runner.store, c.at.scope})
	return campaign
}

func (c *Call) callerIn(user chat.User, place chat.Place) engine.Caller {
	return engine.Caller{
		User:         combat.UserID(user.ID),
		Name:         user.Name,
		Now:          c.Now,
		Channel:      combat.ChannelID(place.Channel),
		Parent:       combat.ChannelID(place.Parent),
		Private:      place.Private && place.Channel != c.State.First(),
		FirstChannel: combat.ChannelID(c.State.First()),
		AwaitingGMs:  c.at.awaitingGMs,
	}
}

func (c *Call) fail(err error) { c.failure = cmp.Or(c.failure, err) }

// NextEntry is the number that this change will have in the log.
func (c *Call) NextEntry() storage.Entry { return c.snapshot.Last + 1 }

// beginWrite readies a call whose campaign is locked.
func (c *Call) beginWrite() error {
	c.locked = true
	if c.State.Importing {
		// An import never finished, so its log and shelf are swept away.
		c.endTurn()
		c.State = channels.State{}
		if err := c.runner.store.Commit(c.Custody().BareAgain(false)); err != nil {
			return err
		}
	}
	if c.ID != "" {
		c.State.Init(c.Request)
	}
	saved := c.Campaign
	if c.at.before != nil { // Inheriting may have given out an id already.
		saved = c.openCampaign(c.snapshot.Records)
	}
	c.State.Begin(c.runner.run, channels.Point{Entries: int(c.snapshot.Last), IDs: saved.LastID()})
	return nil
}

// point is where the campaign's history stands, once what has been done to it is saved.
func (c *Call) point() channels.Point {
	p := channels.Point{Entries: int(c.snapshot.Last), IDs: c.Campaign.LastID()}
	if c.change.Entry != nil {
		p.Entries++
	}
	if !c.locked && c.at.before != nil {
		p.IDs = c.openCampaign(c.snapshot.Records).LastID()
	}
	return p
}

// Stamp ties a button to this campaign as it now stands.
func (c *Call) Stamp() button.Stamp { return c.State.Stamp(c.point()) }

// CheckStamp refuses a button that was made for another campaign, or for play that a restored backup does not hold.
func (c *Call) CheckStamp(press button.Press) error {
	switch {
	case press.Epoch != c.State.Epoch:
		return refusal.Error("That button belongs to a game that is no longer in this channel. " +
			"Type the command instead.")
	case !c.State.InHistory(press, c.point()):
		return refusal.Error("The bot has gone back to a backup from before that button was made, " +
			"so what it was for is gone. Nothing was changed.")
	}
	return nil
}

func (c *Call) release() {
	if c.binding {
		c.runner.binding.Unlock()
	}
}

// ReadsChat reports whether ordinary messages reach the bot.
func (c *Call) ReadsChat() bool { return c.runner.ReadsChat.Load() }
