package runner

import (
	"errors"
	"slices"
	"time"

	"scionbot/commands/button"
	"scionbot/commands/cards"
	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/wheel"
	"scionbot/engine"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/records"
	"scionbot/engine/refusal"
	"scionbot/engine/rolling"
	"scionbot/storage"
)

// Call is one request, with its campaign open.
type Call struct {
	chat.Request
	Campaign *engine.Campaign
	State    channels.State
	Now      time.Time

	runner    *Runner
	at        location
	snapshot  storage.Snapshot
	dice      countedDice
	cards     *cards.Set
	sightings map[cards.Key]sighting
	// restored are the records that an undo has put back, behind the engine's back.
	restored   []records.Write
	progressOf map[combat.BattleID]battles.Progress
	// change gathers what the handler asks of the store itself, such as a binding or an undo.
	change storage.Change
	// locked means that the campaign's lock is held, and binding the one on all bindings.
	locked, binding bool

	endTurn func()
}

// Response is a reply, with all that is to be logged and sent because of it.
type Response struct {
	chat.Reply
	Showing
	// Full is the message as the GM may see it, if Reply leaves anything out.
	Full *chat.Message
	// Secrets offers the GM a button for Full. It is set only where everyone knows that something is hidden.
	Secrets bool
	// Wheel is drawn once the lock is released, as the reply's picture. Announce posts the reply, where nobody asked.
	Wheel    *wheel.Wheel
	Announce bool

	// Log is the part of the log entry that the handler decides. If it has no title, the words are those of
	// Story and FullStory, which everyone may read unless Log is private; or else those of the reply.
	Log              gamelog.Entry
	Story, FullStory *chat.Message
	// Unlogged is for a change that is no part of the game, such as a question to the caller.
	Unlogged bool
	// Final puts the change beyond undo.
	Final bool

	// Posts go to the request's own channel unless they name another.
	Posts []chat.Post
	// Pings are posts that wait for something to be done.
	// With Alarms, there is one for each player whom the Outcome hits.
	Pings       []channels.Ping
	Alarms      bool
	pingNotices []channels.Notice
	Speeches    []chat.Speech
	// Notices are queued as they are, and Settles names those that have been dealt with.
	Notices []channels.Notice
	Settles []storage.NoticeID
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
	if c.at.before != nil {
		// No command brought this thread in, so there is none to refuse.
		// Of two macros with one name, the campaign's stands.
		_ = rolling.InheritMacros(c.Campaign, c.at.before, combat.ChannelID(c.Place.Channel), combat.UserID(c.User.ID))
	}
}

func (c *Call) openCampaign(records storage.Records) *engine.Campaign {
	return engine.Open(records, engine.Caller{
		User: combat.UserID(c.User.ID), Name: c.User.Name, Now: c.Now,
		Channel: combat.ChannelID(c.Place.Channel), Private: c.Place.Private && c.Place.Channel != c.State.First(),
		FirstChannel: combat.ChannelID(c.State.First()), AwaitingGMs: c.at.awaitingGMs,
	}, &c.dice)
}

// beginWrite readies a call whose campaign is locked.
func (c *Call) beginWrite() error {
	c.locked = true
	if c.State.Importing {
		if err := c.abandonImport(); err != nil {
			return err
		}
	}
	if c.ID != "" {
		c.State.Init(c.Request)
	}
	saved := c.Campaign
	if c.at.before != nil { // inheriting may have given out an id already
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
		return refusal.Error(
			"That button belongs to a game that is no longer in this channel. Type the command instead.",
		)
	case !c.State.InHistory(press, c.point()):
		return refusal.Error(
			"The bot has gone back to a backup from before that button was made, so what it was for is gone. Nothing was changed.",
		)
	}
	return nil
}

// Outbound makes a message ready to send: its controls are stamped, and the log's marks taken off.
func (c *Call) Outbound(m chat.Message) chat.Message {
	m.Title, m.Body = md.Unmarked(m.Title), md.Unmarked(m.Body)
	if len(m.Buttons)+len(m.Selects) == 0 {
		return m
	}
	stamp := c.Stamp()
	m.Buttons, m.Selects = slices.Clone(m.Buttons), slices.Clone(m.Selects)
	for i := range m.Buttons {
		m.Buttons[i].ID = stamp.On(m.Buttons[i].ID)
	}
	for i := range m.Selects {
		m.Selects[i].ID = stamp.On(m.Selects[i].ID)
	}
	return m
}

// finish makes an answer ready to send, and gives a GM who asked their part of it.
func (c *Call) finish(a Response) Response {
	if a.Full != nil && c.Campaign.IsGM() {
		a.GM = new(
			c.Outbound(chat.Message{Title: "For the GM · " + a.Full.Title, Body: a.Full.Body, Footer: a.Full.Footer}),
		)
	}
	a.Message = c.Outbound(a.Message)
	if a.Panel != nil {
		a.Panel = new(c.Outbound(*a.Panel))
	}
	if a.Form != nil {
		// A phone shows its old text again for a form whose id it has seen.
		const fresh = 3
		a.Form.ID = c.Stamp().On(a.Form.ID) + chat.ControlID("."+newNonce()[:fresh])
	}
	return a
}

// holdBindings keeps every other campaign from binding a channel until this call is over.
func (c *Call) holdBindings() {
	if !c.binding {
		c.endTurn()
		c.runner.binding.Lock()
		c.binding = true
	}
}

func (c *Call) release() {
	if c.binding {
		c.runner.binding.Unlock()
	}
}

// ReadsChat reports whether ordinary messages reach the bot.
func (c *Call) ReadsChat() bool { return c.runner.ReadsChat.Load() }
