package sheets

import (
	"cmp"
	"fmt"
	"slices"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// bringFollowers gives a Birthright its stat blocks, in place of any that it had.
func bringFollowers(c *engine.Campaign, e *result.Edit, b character.Birthright, o BirthrightOrder) error {
	had := result.BroughtBy(c, e.Actor, b)
	switch {
	case o.Like == "" && o.Count == 0:
		if b.Living() && len(had) == 0 {
			e.Note("To let it fight, add like: with an enemy to start from, and for followers count:.")
		}
		return nil
	case !b.Living():
		return refusal.New("like: and count: are for kind:followers or kind:creature.")
	case o.Like == "" && len(had) == 0:
		return refusal.New("Say what they are like:, such as Hired Gun.")
	}
	model, err := followerModel(c, o.Like, had)
	if err != nil {
		return err
	}
	for _, a := range had {
		if battle, _ := c.World.SeatOf(a.ID); battle != nil && !c.IsGM() {
			return refusal.New("%s is in a battle, so only the GM can replace it.", a.Name)
		}
		c.World.RemoveActor(a)
	}
	model.Owner, model.Master, model.Visibility = e.Actor.Owner, e.Actor.ID, e.Actor.Visibility
	if model.Name, err = c.ClaimName(b.Name, nil); err != nil {
		return err
	}
	group, err := c.EnrolMany(model, cmp.Or(o.Count, len(had)))
	if err != nil {
		return err
	}
	e.Note(fmt.Sprintf("It %s, to run with as:%s. The GM can change their numbers with /enemy edit.",
		result.FollowersLine(group), b.Name))
	return nil
}

// followerModel is the stat block that was named, or else that of the followers there already.
func followerModel(c *engine.Campaign, like string, had []*combat.Actor) (*combat.Actor, error) {
	if like == "" {
		return &combat.Actor{Block: had[0].Block, Like: had[0].Like}, nil
	}
	name, block, err := input.Model(c, like)
	return &combat.Actor{Block: block, Like: name}, err
}

// dismissFollowers removes the stat blocks of each former Birthright that the sheet no longer has as followers.
func dismissFollowers(c *engine.Campaign, master *combat.Actor, former []character.Birthright) {
	for _, old := range former {
		kept := func(b character.Birthright) bool { return b.Living() && names.Fold(b.Name) == names.Fold(old.Name) }
		if slices.ContainsFunc(master.Sheet.Birthrights, kept) {
			continue
		}
		for _, follower := range result.BroughtBy(c, master, old) {
			c.World.RemoveActor(follower)
		}
	}
}

// household is a character, and then the stat blocks that their Birthrights bring.
func household(c *engine.Campaign, master *combat.Actor) []*combat.Actor {
	return append([]*combat.Actor{master}, c.FollowersOf(master)...)
}

// updateSheet is result.UpdateScion for a change that may take away a Birthright. What belonged to that goes with it.
func updateSheet(
	c *engine.Campaign, as string, change func(*result.Edit, *character.Sheet) error,
) (result.Told[result.Update], error) {
	return result.UpdateScion(c, as, func(e *result.Edit, s *character.Sheet) error {
		former := slices.Clone(s.Birthrights)
		relicGear := s.RelicGear()
		if err := change(e, s); err != nil {
			return err
		}
		dismissFollowers(c, e.Actor, former)
		for _, piece := range relicGear {
			if !s.HasRelic(piece.Relic) {
				e.Change(piece.Name+", which was part of "+piece.Relic, "held", "")
			}
		}
		return nil
	})
}
