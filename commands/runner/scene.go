package runner

import (
	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/engine"
)

// PlaceOf is where a scene's cards, posts and pings go. For a scene with no channel, it is the caller's place.
func (c *Call) PlaceOf(s engine.Scene) chat.Place {
	if channel := chat.ChannelID(s.Channel); channel != "" && channel != c.Place.Channel {
		return chat.Place{Guild: c.State.Guild, Channel: channel, Parent: chat.ChannelID(s.Parent), Private: s.Private}
	}
	return c.Place
}

// inScene opens a scene for a response that is part of the story, and keeps what is private out of this channel.
func (c *Call) inScene(a Response) Response {
	if !a.Unlogged && a.Log.Kind.IsStory() {
		c.Campaign.OpenScene()
	}
	if s := c.Campaign.CurrentScene(); s.Private && chat.ChannelID(s.Channel) != c.Place.Channel && c.ID != "" {
		a.Private = true
	}
	return a
}

// fileInScene says which scene an entry belongs to, and so who may read it.
func (c *Call) fileInScene(e *gamelog.Entry) {
	s := c.Campaign.CurrentScene()
	e.Scene, e.Channel, e.PrivateThread = int(s.ID), c.PlaceOf(s).Channel, s.Private
	if e.Channel != c.Place.Channel {
		e.TypedIn = c.Place.Channel
	}
}
