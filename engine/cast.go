package engine

import (
	"fmt"
	"slices"
	"strings"

	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/records"
	"scionbot/engine/refusal"
)

// IsEnemy reports a stat block or an NPC's sheet.
func IsEnemy(a *combat.Actor) bool { return a.Outline().Enemy() }

// Fallen reports a foe who is down and in no battle, and so is no longer offered as a target.
func (c *Campaign) Fallen(a *combat.Actor) bool {
	if a.Owner != "" || !IsEnemy(a) || !a.Down() {
		return false
	}
	b, _ := c.World.SeatOf(a.ID)
	return b == nil
}

// ClaimName checks a name for an actor, which is nil if it is new.
func (c *Campaign) ClaimName(typed string, self *combat.Actor) (string, error) {
	name, err := names.Clean("character", typed)
	if err != nil {
		return "", err
	}
	if IsBand(name) {
		return "", refusal.New("The word %s means every player's character. Pick another name.", Band)
	}
	folded := names.Fold(name)
	for _, a := range c.World.Actors.All() {
		switch {
		case a == self || names.Fold(a.Name) != folded && names.Fold(a.Group) != folded:
		case !c.mayKnow(a.Outline()):
			c.stepAside(a) // a refusal would give it away
		case a.Retired:
			return "", refusal.New("A retired character has that name. Pick another, or use /character give.")
		default:
			return "", refusal.New("There is already a %s in this campaign. Pick another name.", a.Outline().Unit())
		}
	}
	return name, nil
}

// stepAside renames a hidden enemy when a player chooses the same name by chance.
func (c *Campaign) stepAside(a *combat.Actor) {
	mark := func(name string) string {
		runes := []rune("Hidden " + name)
		return strings.TrimSpace(string(runes[:min(len(runes), names.MaxLength)]))
	}
	a.Name = mark(a.Name)
	if a.Group != "" {
		a.Group = mark(a.Group)
	}
}

// Muster adds n unhurt copies of a group's member, under the next free numbers.
func (c *Campaign) Muster(model *combat.Actor, n int) (added []*combat.Actor, err error) {
	if n > combat.MaxSeats {
		return nil, refusal.New("A group has at most %d members.", combat.MaxSeats)
	}
	for number := 1; len(added) < n; number++ {
		name := fmt.Sprintf("%s %d", model.Group, number)
		if _, taken := names.Find(name, lists.Map(c.World.Actors.All(), ActorName)); taken {
			continue
		}
		a := &combat.Actor{
			Group:      model.Group,
			Owner:      model.Owner,
			Master:     model.Master,
			Like:       model.Like,
			Visibility: model.Visibility,
			Prepared:   model.Prepared,
			SeenIn:     slices.Clone(model.SeenIn),
			Block:      records.Copy(model.Block),
		}
		if a.Name, err = c.ClaimName(name, nil); err != nil {
			return nil, err
		}
		if err := c.Enrol(a); err != nil {
			return nil, err
		}
		added = append(added, a)
	}
	return added, nil
}

// EnrolMany enrols a stat block under a name that has been claimed or, with a count above 1, a numbered group of them.
func (c *Campaign) EnrolMany(model *combat.Actor, count int) ([]*combat.Actor, error) {
	if count <= 1 {
		return []*combat.Actor{model}, c.Enrol(model)
	}
	model.Group = model.Name
	return c.Muster(model, count)
}
