package engine

import (
	"slices"
	"time"

	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/refusal"
)

// BattleIn is a scene's battle, or nil.
func (c *Campaign) BattleIn(scene combat.SceneID) *combat.Battle {
	return c.World.Battles.Newest(func(b *combat.Battle) bool { return b.Scene == scene })
}

// EndScene ends a scene with its battle, its calls, its open rolls and the effects that were made in it.
// It returns who left it, and how many posted actions the players have lost.
func (c *Campaign) EndScene(s Scene) (left []*combat.Actor, dropped int) {
	s.ID = c.open(s)
	c.Enter(s.ID)
	for _, twin := range c.openIn(s.Channel) {
		if twin.ID != s.ID && s.Channel != "" {
			c.mergeScene(twin.ID, s.ID)
		}
	}
	left, b := c.leaving(s), c.BattleIn(s.ID)
	for _, a := range left {
		c.World.LeaveScene(a, b != nil && b.Seat(a.ID) != nil)
	}
	if b != nil {
		dropped = c.World.EndBattle(b)
	}
	dropped += c.World.EndScene(s.ID)
	c.book.EndScene(s.ID)
	c.scenes.endings.Put(s.ID, &ending{At: c.Caller.Now.UTC()})
	return left, dropped
}

// leaving lists those whose conditions and once-a-scene powers end with a scene. Those things do not record where they
// came from, so someone who is in no scene at all is counted in the first channel's, or in the last one open.
func (c *Campaign) leaving(s Scene) []*combat.Actor {
	here, elsewhere := c.presentIn(s), []combat.ActorID(nil)
	open := c.OpenScenes()
	for _, other := range open {
		if other.ID != s.ID {
			elsewhere = append(elsewhere, c.presentIn(other)...)
		}
	}
	main := len(open) == 1 || s.Channel == c.Caller.FirstChannel
	return c.World.Actors.Where(func(a *combat.Actor) bool {
		if b, _ := c.World.SeatOf(a.ID); b != nil {
			return b.Scene == s.ID
		}
		return slices.Contains(here, a.ID) || main && !slices.Contains(elsewhere, a.ID)
	})
}

func (c *Campaign) presentIn(s Scene) []combat.ActorID {
	present := c.World.TookPart(s.ID)
	if s.Titled() {
		present = append(present, lists.Map(c.CastOf(s), ActorID)...)
	}
	return present
}

// mergeScene moves all that is open in one scene to another, and ends the first.
func (c *Campaign) mergeScene(from, to combat.SceneID) {
	c.book.Refile(from, to)
	c.moveEffects(to, func(made combat.Origin) bool { return made.Scene == from })
	c.scenes.endings.Put(from, &ending{At: c.Caller.Now.UTC()})
}

func (c *Campaign) moveEffects(to combat.SceneID, such func(combat.Origin) bool) {
	for _, a := range c.World.Actors.All() {
		for i, e := range a.Effects {
			if such(e.Origin) {
				a.Effects[i].Origin.Scene = to
			}
		}
	}
}

// ClaimBattle moves a battle to the scene here, and reports false if that has a battle already.
// An untitled public scene comes along whole. Any other stays open where it is.
func (c *Campaign) ClaimBattle(b *combat.Battle) bool {
	if b == nil || c.AnyBattleHere() != nil {
		return false
	}
	from, to := c.Scene(b.Scene), c.open(c.SceneHere())
	c.Enter(to)
	if !from.Titled() && !from.Private {
		c.mergeScene(from.ID, to)
		return true
	}
	b.Scene = to
	for _, a := range c.World.Actions.Where(func(a *combat.Action) bool { return a.Battle == b.ID }) {
		a.Scene = to
	}
	for _, r := range c.World.Joins.Where(func(r *combat.Roll) bool { return r.Battle == b.ID }) {
		r.Scene = to
	}
	c.moveEffects(to, func(made combat.Origin) bool { return made.Battle == b.ID })
	return true
}

// MoveScene gives an open scene the caller's place. An untitled scene that was there becomes part of it.
func (c *Campaign) MoveScene(s Scene) {
	if here := c.SceneHere(); here.ID != 0 && here.ID != s.ID {
		c.mergeScene(here.ID, s.ID)
	}
	c.scenes.places.Put(s.ID, new(c.Here()))
}

// Resettle readies the scenes of an imported campaign, whose channels are not this server's.
// One public scene goes on here, by choice one with a battle, and takes in the untitled ones that have none.
// The rest wait with no channel until the GM starts them again, or brings their battle.
func (c *Campaign) Resettle() {
	for _, place := range c.scenes.places.All() {
		place.Channel, place.Parent = "", ""
	}
	public := slices.DeleteFunc(c.OpenScenes(), func(s Scene) bool { return s.Private })
	if len(public) == 0 {
		return
	}
	fighting := func(s Scene) bool { return c.BattleIn(s.ID) != nil }
	first := lists.Narrow(public, fighting, Scene.Titled)[0]
	c.MoveScene(first)
	if first.Titled() { // Nothing that was said in this channel before now is its story.
		c.scenes.billings.Get(first.ID).Since = c.Caller.Now.UTC().Truncate(time.Second)
	}
	for _, s := range public {
		if s.ID != first.ID && !s.Titled() && !fighting(s) {
			c.mergeScene(s.ID, first.ID)
		}
	}
}

// roomForScenes refuses an undo that would leave one channel with two titled scenes, or two battles.
func (c *Campaign) roomForScenes() error {
	titles, battles := map[combat.ChannelID]int{}, map[combat.ChannelID]int{}
	for _, b := range c.World.Battles.All() {
		battles[c.Scene(b.Scene).Channel]++
	}
	for _, s := range c.OpenScenes() {
		if s.Titled() {
			titles[s.Channel]++
		}
		switch {
		case s.Channel == "":
		case battles[s.Channel] > 1:
			return refusal.New("That would bring a battle back to a channel that now has another. End that one first.")
		case titles[s.Channel] > 1:
			return refusal.New("That would bring a scene back to a channel that now has another. End that one first.")
		}
	}
	return nil
}
