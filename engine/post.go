package engine

import (
	"iter"
	"slices"
	"time"

	"scionbot/engine/combat"
	"scionbot/engine/posts"
	"scionbot/engine/records"
)

// UseShelf says where the campaign's posts and other shelved records are read from. Without it there are none.
func (c *Campaign) UseShelf(source records.Source) { c.book.Source = source }

// CheckShelved returns a *Fault for an imported record that does not belong on the shelf under its key.
func (c *Campaign) CheckShelved(key string, stored []byte) error {
	return c.book.CheckShelved(key, stored)
}

// Write stores what the caller wrote, here and now, and returns its id. With no text it stores nothing and returns 0.
// A post that comes with its own author or time keeps them. It is given its scene as the change is saved.
func (c *Campaign) Write(p posts.Post) posts.ID {
	if p.Text == "" {
		return 0
	}
	if p.Author == "" {
		p.Author = c.Caller.User
	}
	if p.At.IsZero() {
		p.At = c.Caller.Now
	}
	p.At = p.At.UTC().Truncate(time.Second)
	p.Channel = c.Caller.Channel
	id := c.Posts.Last() + 1
	c.Posts.Put(id, &p)
	c.written = append(c.written, &p)
	return id
}

// SpeakerOf returns the speaker for a post that is written as an actor. The actor may be nil.
func SpeakerOf(a *combat.Actor) posts.Speaker {
	if a == nil {
		return posts.Speaker{}
	}
	return posts.Speaker{Actor: a.ID, Name: a.Name, Portrait: a.Portrait}
}

// Words gives a post as it now stands, for a result.
func (c *Campaign) Words(id posts.ID) posts.Words {
	if p := c.Posts.Read(id); p != nil {
		return posts.Words{ID: id, Text: p.Text}
	}
	return posts.Words{}
}

// OwnPostsHere runs through what the caller has written in this channel, newest first, deleted posts included.
func (c *Campaign) OwnPostsHere() iter.Seq2[posts.ID, *posts.Post] {
	return func(yield func(posts.ID, *posts.Post) bool) {
		mine, here := records.Holding(c.Caller.User), records.Holding(c.Caller.Channel)
		for id, p := range c.Posts.Sift(func(_ posts.ID, stored []byte) bool { return mine(stored) && here(stored) }) {
			if p.Author == c.Caller.User && p.Channel == c.Caller.Channel && !yield(id, p) {
				return
			}
		}
	}
}

// forgetSpeakers takes the names of some characters off the posts that other people wrote as them.
func (c *Campaign) forgetSpeakers(actors []combat.ActorID) {
	if len(actors) == 0 {
		return
	}
	for id, p := range c.Posts.All() {
		if slices.Contains(actors, p.Actor) {
			c.Posts.Get(id).Speaker = posts.Speaker{Name: "Someone"}
		}
	}
}
