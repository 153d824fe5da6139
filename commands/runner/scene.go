package runner

import (
	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/engine"
	"scionbot/engine/combat"
)

// A command takes place in one scene, which need not be where it was typed. Its cards, posts and pings go to that
// scene's channel, and the place where it was typed gets only a private reply.

// PlaceOf is where a scene's cards, posts and pings go. For a scene with no channel, it is the caller's place.
func (c *Call) PlaceOf(s engine.Scene) chat.Place {
	place := c.Place
	if channel := chat.ChannelID(s.Channel); channel != "" && channel != c.Place.Channel {
		place = chat.Place{Channel: channel, Parent: chat.ChannelID(s.Parent), Private: s.Private}
	}
	place.Guild = c.State.Guild
	return place
}

// placeOf completes a place of which only the channel may be known. The zero Place is the current scene's.
func (c *Call) placeOf(place chat.Place) chat.Place {
	if place.Channel == "" {
		return c.PlaceOf(c.Campaign.CurrentScene())
	}
	known := engine.Place{
		Channel: combat.ChannelID(place.Channel),
		Parent:  combat.ChannelID(place.Parent),
		Private: place.Private,
	}
	return c.PlaceOf(engine.Scene{Place: c.Campaign.Locate(known)})
}

// awayFromScene reports a request that was made outside the channel of the scene in which it takes place.
func (c *Call) awayFromScene() bool {
	return c.Kind != "" && chat.ChannelID(c.Campaign.CurrentScene().Channel) != c.Place.Channel
}

// keepPrivate makes a response private, if it tells of a private scene and is not to be shown in that scene.
func (c *Call) keepPrivate(a Response) Response {
	a.Private = a.Private || c.awayFromScene() && c.Campaign.CurrentScene().Private
	return a
}

// inScene readies the response to a change. If that needs a scene, it opens one.
func (c *Call) inScene(a Response) Response {
	if !a.Unlogged && a.Log.Kind.OpensScene() {
		c.Campaign.OpenScene()
	}
	if a.Unlogged || c.Campaign.CurrentScene().Channel == "" {
		return c.keepPrivate(a)
	}
	return a
}

// fileInScene says which scene an entry belongs to, and so who may read it.
func (c *Call) fileInScene(e *gamelog.Entry) {
	s := c.Campaign.CurrentScene()
	e.Scene, e.Channel, e.PrivateThread = s.ID, c.PlaceOf(s).Channel, s.Private
	if e.Channel != c.Place.Channel {
		e.TypedIn = c.Place.Channel
	}
}
