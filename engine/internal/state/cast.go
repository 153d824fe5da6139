package state

import (
	"strings"

	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

// IsEnemy reports a stat block or an NPC's sheet.
func IsEnemy(a *combat.Actor) bool { return a.Block != nil || a.Sheet != nil && a.Owner == "" }

// Limits on a campaign's cast.
const (
	maxActors = 200
	// Band is the word for every player's character.
	Band = "band"
)

// ClaimName checks a name for an actor, which is nil if it is new.
func (c *Campaign) ClaimName(typed string, self *combat.Actor) (string, error) {
	name, err := names.Clean("character", typed)
	if err != nil {
		return "", err
	}
	folded := names.Fold(name)
	if folded == Band || folded == "the "+Band {
		return "", refusal.New("The word %s means every player's character. Pick another name.", Band)
	}
	for _, a := range c.World.Actors.All() {
		switch {
		case a == self || names.Fold(a.Name) != folded && names.Fold(a.Group) != folded:
		case Unseen(a) && !c.IsGM():
			c.stepAside(a) // a refusal would give it away
		default:
			return "", refusal.New("There is already a %s in this campaign. Pick another name.", unitName(a))
		}
	}
	return name, nil
}

// stepAside renames an unseen enemy whose name a player has happened on.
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

// Enrol adds a new actor under a name that has been claimed.
func (c *Campaign) Enrol(a *combat.Actor) error {
	if len(c.World.Actors.IDs()) >= maxActors {
		return refusal.New("A campaign holds at most %d sheets and enemies. The GM can make room with /enemy remove.", maxActors)
	}
	c.World.AddActor(a)
	return nil
}
