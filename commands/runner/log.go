package runner

import (
	"cmp"
	"time"

	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/engine"
	"scionbot/engine/combat"
)

// Log is the campaign's log, with the caller as its reader.
func (c *Call) Log() gamelog.Log {
	reader := gamelog.Audience{
		User:    c.User.ID,
		GM:      c.Campaign.IsGM(),
		Channel: c.Place.Channel,
		InCast:  c.Campaign.InPrivateCast,
	}
	return gamelog.Log{
		Store:  c.runner.store,
		Scope:  c.Scope(),
		Last:   c.snapshot.Last,
		Reader: reader,
		Post:   c.Campaign.Posts.Read,
	}
}

// addEntry adds an answer's entry to the change.
func (c *Call) addEntry(a Response) error {
	if a.Unlogged {
		return nil
	}
	e := a.Log
	e.At, e.User, e.Name = cmp.Or(e.At, c.Now).UTC().Truncate(time.Second), c.User.ID, c.User.Name
	e.Faces = c.dice.faces
	c.fileInScene(&e)
	if e.Kind != "" && e.Kind != gamelog.Undid {
		e.Request = c.ID
	}
	story, full := a.Story, a.FullStory
	if story == nil {
		story, full, e.Private = &a.Message, a.Full, a.Private
	}
	if e.Title == "" {
		e.Text = gamelog.TextOf(*story, c.bearer)
	}
	if full != nil {
		e.GM = new(gamelog.TextOf(chat.Message{Title: full.Title, Body: full.Body}, c.bearer))
	}
	stored, err := e.Encode()
	c.change.Entry, c.change.Tags = stored.Value, e.Tags()
	return err
}

// bearer finds whom a name means now or, if the change has renamed or removed them, whom it meant before.
func (c *Call) bearer(name string) (engine.Bearer, bool) {
	if b, ok := c.Campaign.Bearer(name); ok {
		return b, true
	}
	if c.before == nil {
		c.before = c.openCampaign(c.snapshot.Records)
	}
	return c.before.Bearer(name)
}

// ActorsIn lists the characters and enemies whom some Markdown names as taking part.
func (c *Call) ActorsIn(marked string) (actors []combat.ActorID) {
	for _, span := range gamelog.TextOf(chat.Message{Title: marked}, c.bearer).Spans {
		actors = append(actors, span.Actor)
	}
	return actors
}
