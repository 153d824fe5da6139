package engine

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"time"

	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/posts"
	"scionbot/engine/records"
)

// Scene is what happens in one channel or thread, from when it opens until the GM ends it.
// Every roll, call, battle, effect, request, post and log entry belongs to one.
type Scene struct {
	// ID is 0 for a scene that has yet to open.
	ID combat.SceneID
	Place
	// Billing is zero for an untitled scene.
	Billing
	Ended bool
	// EndedAt and Summary are set once it has ended.
	EndedAt time.Time
	Summary posts.ID
}

// Place is a channel or a thread.
type Place struct {
	// Channel is empty for a scene that an import has left with none.
	Channel combat.ChannelID `json:"channel,omitempty"`
	// Parent is set only for a thread.
	Parent combat.ChannelID `json:"parent,omitempty"`
	// Private marks a private thread, unless the whole campaign is played there.
	Private bool `json:"private,omitempty"`
}

// Billing is the title and the cast that a GM has given a scene.
type Billing struct {
	Title string    `json:"title"`
	Since time.Time `json:"since"`
	// WholeBand means that the cast is the band, whoever joins or leaves that. Cast is then empty.
	WholeBand bool             `json:"whole_band,omitempty"`
	Cast      []combat.ActorID `json:"cast,omitempty"`
}

// Titled reports a scene that the GM has started by name.
func (s Scene) Titled() bool { return s.Title != "" }

// ending marks a scene that is over.
type ending struct {
	At      time.Time `json:"at"`
	Summary posts.ID  `json:"summary,omitempty"`
}

// sceneTables holds each scene as up to three records. Undo takes back a title or an ending, but never an opening:
// a scene opens as a side effect of the first thing made in it, and later things rely on it.
type sceneTables struct {
	places   *records.Table[combat.SceneID, Place]
	billings *records.Table[combat.SceneID, Billing]
	endings  *records.Table[combat.SceneID, ending]
}

// staysInCast reports a retired character in the cast of a scene that has ended. They stay, as the story has them.
func (c *Campaign) staysInCast(b *Billing, actor combat.ActorID) bool {
	isOf := func(id combat.SceneID) bool { return c.scenes.billings.Get(id) == b }
	return c.World.Actors.Get(actor).Retired && slices.ContainsFunc(c.scenes.endings.IDs(), isOf)
}

func (c *Campaign) addSceneTables() {
	opened := func(id combat.SceneID) error {
		if id < 1 || id > maxSceneNumber || c.scenes.places.Get(id) == nil {
			return errors.New("its number is wrong")
		}
		return nil
	}
	c.scenes.places = records.Add(c.book, records.Kind[combat.SceneID, Place]{
		Key: "scene", Title: "scene %d", Lasting: true,
		Valid: func(id combat.SceneID, _ *Place) error { return opened(id) },
	})
	c.scenes.billings = records.Add(c.book, records.Kind[combat.SceneID, Billing]{
		Key: "billing", Title: "the title and cast of scene %d",
		Valid: func(id combat.SceneID, _ *Billing) error { return opened(id) },
		RemoveActor: func(b *Billing, actor combat.ActorID) records.Fate {
			if i := slices.Index(b.Cast, actor); i >= 0 && !c.staysInCast(b, actor) {
				b.Cast = slices.Delete(b.Cast, i, i+1)
			}
			return records.Keep
		},
	})
	c.scenes.endings = records.Add(c.book, records.Kind[combat.SceneID, ending]{
		Key: "ending", Title: "the end of scene %d",
		Valid: func(id combat.SceneID, _ *ending) error { return opened(id) },
	})
}

// maxSceneNumber bounds the numbers that an import may bring.
const maxSceneNumber = 1 << 30

// Scene gives a scene by its number. One that is not on record reads as ended and private, so nothing of it leaks.
func (c *Campaign) Scene(id combat.SceneID) Scene {
	place := c.scenes.places.Get(id)
	if place == nil {
		return Scene{ID: id, Place: Place{Private: true}, Ended: true}
	}
	s := Scene{ID: id, Place: *place}
	if end := c.scenes.endings.Get(id); end != nil {
		s.Ended, s.EndedAt, s.Summary = true, end.At, end.Summary
	}
	if billing := c.scenes.billings.Get(id); billing != nil {
		s.Billing = *billing
	}
	return s
}

func (c *Campaign) hasEnded(id combat.SceneID) bool {
	_, ended := slices.BinarySearch(c.scenes.endings.IDs(), id)
	return ended
}

// OpenScenes lists those that are under way, oldest first, whoever may see them.
func (c *Campaign) OpenScenes() (open []Scene) {
	for _, id := range c.scenes.places.IDs() {
		if !c.hasEnded(id) {
			open = append(open, c.Scene(id))
		}
	}
	return open
}

// TitledScenes lists all that have had a title, oldest first, whoever may see them.
func (c *Campaign) TitledScenes() []Scene { return lists.Map(c.scenes.billings.IDs(), c.Scene) }

// EndedScenes lists those that are over, oldest first, whoever may see them.
func (c *Campaign) EndedScenes() []Scene { return lists.Map(c.scenes.endings.IDs(), c.Scene) }

// ScenesChanged lists the scenes whose title, cast or ending is among some writes.
func (c *Campaign) ScenesChanged(writes []records.Write) (changed []combat.SceneID) {
	for _, w := range writes {
		if id, wrote := c.scenes.billings.Wrote(w); wrote {
			changed = append(changed, id)
		} else if id, wrote := c.scenes.endings.Wrote(w); wrote {
			changed = append(changed, id)
		}
	}
	return changed
}

// Here is where the caller typed.
func (c *Campaign) Here() Place {
	return Place{Channel: c.Caller.Channel, Parent: c.Caller.Parent, Private: c.Caller.Private && c.Started()}
}

// SceneHere is the scene under way where the caller typed. If there is none, its ID is 0.
func (c *Campaign) SceneHere() Scene { return c.sceneIn(c.Here()) }

// sceneIn finds the scene under way in a place. An undo can leave two open there, and then the titled one wins.
func (c *Campaign) sceneIn(place Place) Scene {
	if there := lists.Narrow(c.openIn(place.Channel), Scene.Titled); len(there) > 0 {
		return there[0]
	}
	return Scene{Place: place}
}

func (c *Campaign) openIn(channel combat.ChannelID) []Scene {
	return slices.DeleteFunc(c.OpenScenes(), func(s Scene) bool { return s.Channel != channel })
}

// Locate gives a place its parent and its privacy, if any scene has been played in its channel.
func (c *Campaign) Locate(place Place) Place {
	if known := c.scenes.places.Newest(func(p *Place) bool { return p.Channel == place.Channel }); known != nil {
		place.Parent, place.Private = cmp.Or(place.Parent, known.Parent), place.Private || known.Private
	}
	return place
}

// NextSceneID is the number that the next scene to open will have.
func (c *Campaign) NextSceneID() combat.SceneID {
	ids := c.scenes.places.IDs()
	if len(ids) == 0 {
		return 1
	}
	return ids[len(ids)-1] + 1
}

// open gives a scene its number, if it has none yet.
func (c *Campaign) open(s Scene) combat.SceneID {
	if s.ID == 0 {
		s.ID = c.NextSceneID()
		c.scenes.places.Put(s.ID, &s.Place)
	}
	return s.ID
}

// Enter says that the command acts on something of a scene, wherever it was typed.
func (c *Campaign) Enter(scene combat.SceneID) { c.entered = cmp.Or(scene, c.entered) }

// EnterPrivateSceneOf keeps word of a change to an effect in the private thread where that was made, if it was.
func (c *Campaign) EnterPrivateSceneOf(e combat.Effect) {
	if e.Origin.Private {
		c.Enter(e.Origin.Scene)
	}
}

// CurrentScene is the one in which the command takes place: the one that it has entered, or else the one here.
// Its cards, posts and pings go there, and its log entry is that scene's.
func (c *Campaign) CurrentScene() Scene {
	if c.entered != 0 {
		return c.Scene(c.entered)
	}
	return c.SceneHere()
}

// OpenScene is the number of the CurrentScene, which it opens if need be.
func (c *Campaign) OpenScene() combat.SceneID { return c.open(c.CurrentScene()) }

// fileNew assigns each new record and effect to the CurrentScene. If that has ended, they go to the next scene in the
// same place.
func (c *Campaign) fileNew() {
	scene := sync.OnceValue(func() combat.SceneID {
		s := c.CurrentScene()
		if s.Ended {
			s = c.sceneIn(s.Place)
		}
		return c.open(s)
	})
	c.book.FileNew(scene)
	for _, post := range c.written {
		post.Scene = c.OpenScene() // A post stays in a scene that has ended, as its summary must.
	}
	for _, a := range c.World.Actors.InHand() {
		for i, e := range a.Effects {
			if e.Origin.Scene != 0 {
				continue
			}
			made := combat.Origin{Scene: scene(), Private: c.Scene(scene()).Private}
			if b, _ := c.World.SeatOf(a.ID); b != nil {
				made.Battle = b.ID
			}
			a.Effects[i].Origin = made
		}
	}
}

// Bill sets a scene's title and cast.
func (c *Campaign) Bill(scene combat.SceneID, billing Billing) {
	c.scenes.billings.Put(scene, &billing)
}

// SetSummary gives a scene that has ended its summary.
func (c *Campaign) SetSummary(scene combat.SceneID, summary posts.ID) {
	c.scenes.endings.Get(scene).Summary = summary
}

// CastOf lists the characters in a scene. An untitled one has the band, or in a private thread nobody.
func (c *Campaign) CastOf(s Scene) []*combat.Actor {
	if s.WholeBand || !s.Titled() && !s.Private {
		return c.TheBand()
	}
	return slices.DeleteFunc(lists.Map(s.Cast, c.World.Actors.Get), func(a *combat.Actor) bool { return a == nil })
}

// Sees reports whether the caller may see something of a scene, given those who took part in that thing.
// What happens in a private thread is for the GMs, the cast's players, those who took part, and whoever is
// typing in the thread, who can read it all anyway.
func (c *Campaign) Sees(scene combat.SceneID, parties ...combat.ActorID) bool {
	if scene == 0 || c.Caller.User == "" || c.IsGM() {
		return true
	}
	s := c.Scene(scene)
	return !s.Private || s.Channel == c.Caller.Channel || c.playsAny(s.Cast) || c.playsAny(parties)
}

// InPrivateCast reports a private scene in whose cast the caller plays.
func (c *Campaign) InPrivateCast(scene combat.SceneID) bool {
	s := c.Scene(scene)
	return s.Private && c.playsAny(s.Cast)
}

func (c *Campaign) playsAny(actors []combat.ActorID) bool {
	return slices.ContainsFunc(actors, func(id combat.ActorID) bool {
		a := c.World.Actors.Get(id)
		return a != nil && c.Owns(a)
	})
}

// ShowsIn reports whether something of a scene may be shown to everyone in a channel.
func (c *Campaign) ShowsIn(scene combat.SceneID, channel combat.ChannelID) bool {
	if scene == 0 {
		return true // It is being made by this very command.
	}
	s := c.Scene(scene)
	return !s.Private || s.Channel == channel
}
