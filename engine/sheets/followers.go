package sheets

import (
	"cmp"
	"fmt"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

func followersOf(c *engine.Campaign, master *combat.Actor, birthright string) []*combat.Actor {
	return c.World.Actors.Where(func(a *combat.Actor) bool {
		return a.Master == master.ID && names.Fold(cmp.Or(a.Group, a.Name)) == names.Fold(birthright)
	})
}

// bringFollowers gives a Birthright its stat blocks, in place of any that it had.
func bringFollowers(c *engine.Campaign, e *result.Edit, b character.Birthright, o BirthrightOrder) error {
	had, living := followersOf(c, e.Actor, b.Name), b.Kind == character.Followers || b.Kind == character.Creature
	switch {
	case o.Like == "" && o.Count == 0:
		if living && len(had) == 0 {
			e.Note("To let it fight, add like: with an enemy to start from, and for followers count:.")
		}
		return nil
	case !living:
		return refusal.New("like: and count: are for kind:followers or kind:creature.")
	case o.Like == "" && len(had) == 0:
		return refusal.New("Say what they are like:, such as Hired Gun.")
	}
	block, err := input.Like(c, cmp.Or(o.Like, b.Name))
	if err != nil {
		return err
	}
	for _, a := range had {
		if battle, _ := c.World.SeatOf(a.ID); battle != nil && !c.IsGM() {
			return refusal.New("%s is in a battle, so only the GM can replace it.", a.Name)
		}
		c.World.RemoveActor(a)
	}
	name, err := c.ClaimName(b.Name, nil)
	if err != nil {
		return err
	}
	group, err := c.EnrolMany(
		&combat.Actor{
			Name:       name,
			Owner:      e.Actor.Owner,
			Master:     e.Actor.ID,
			Visibility: e.Actor.Visibility,
			Block:      block,
		},
		cmp.Or(o.Count, len(had)),
	)
	e.Note(
		fmt.Sprintf(
			"It brings %d to run with as:%s. The GM can change their numbers with /enemy edit.",
			len(group),
			name,
		),
	)
	return err
}
