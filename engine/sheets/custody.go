package sheets

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// controlledEvenRetired is a sheet that the caller controls, whether it is in play or not.
func controlledEvenRetired(c *engine.Campaign, name string) (*combat.Actor, error) {
	a, err := c.FindEvenRetired(name)
	if err != nil || !a.Retired {
		return c.NeedScion(name)
	}
	return a, c.NeedControl(a)
}

// Retire takes a sheet and its followers out of play, and gives its name. Give brings them back.
func Retire(c *engine.Campaign, name string) (result.Told[string], error) {
	a, err := controlledEvenRetired(c, name)
	if err != nil {
		return result.Told[string]{}, err
	}
	if a.Retired {
		return result.Told[string]{}, refusal.New("%s has retired already. /character give brings them back.", a.Name)
	}
	for _, member := range household(c, a) {
		c.World.Retire(member)
	}
	return result.Told[string]{Result: a.Name, Private: engine.RatingsHidden(a)}, nil
}

// Give hands a sheet, and the followers that it brings, to another user. A retired one comes back into play.
func Give(c *engine.Campaign, name string, to combat.UserID) (result.Told[result.Update], error) {
	given, err := controlledEvenRetired(c, name)
	if err != nil {
		return result.Told[result.Update]{}, err
	}
	return result.UpdateEach(c, []*combat.Actor{given}, func(e *result.Edit) error {
		if given.Owner == to && !given.Retired {
			return refusal.New("%s is theirs already.", e.Actor.Name)
		}
		// Without this, one player could use up everyone's share of sheets.
		if !given.Sheet.Approved() && given.Owner != to && !c.IsGM() && hasDraft(c, to) {
			return refusal.New("That player has a draft already, so only the GM can hand them another.")
		}
		if given.Retired {
			e.Note("They are back in play.")
		}
		for _, a := range household(c, e.Actor) {
			a.Owner, a.Orders, a.Retired = to, combat.Orders{}, false
			c.World.Show(a, combat.Open)
			if err := c.CheckShare(a); err != nil {
				return err
			}
		}
		for _, r := range c.OpenRequests.All() {
			if r.Actor == e.Actor.ID && r.Kind != engine.KarmaRequest {
				r.User = to
			}
		}
		return nil
	})
}

func hasDraft(c *engine.Campaign, user combat.UserID) bool {
	return slices.ContainsFunc(c.World.Actors.All(), func(a *combat.Actor) bool {
		return a.Owner == user && a.Sheet != nil && !a.Sheet.Approved()
	})
}

// DeleteCharacter removes a sheet. That needs the GM once it is approved, or while it is in a fight.
func DeleteCharacter(c *engine.Campaign, name string) (result.Told[string], error) {
	a, err := controlledEvenRetired(c, name)
	if err != nil {
		return result.Told[string]{}, err
	}
	if why := keptInPlay(c, a); why != "" && !c.IsGM() {
		return result.Told[string]{}, refusal.New("%s %s, so only the GM can delete the sheet.", a.Name, why)
	}
	if !c.IsGM() {
		keepForRemake(c, a)
	}
	for _, member := range household(c, a) {
		c.World.RemoveActor(member)
	}
	return result.Told[string]{Result: a.Name, Private: engine.RatingsHidden(a)}, nil
}

// keptInPlay says what keeps a player from deleting a sheet, if anything does.
func keptInPlay(c *engine.Campaign, a *combat.Actor) string {
	b, _ := c.World.SeatOf(a.ID)

	switch {
	case a.Sheet.Approved():
		return "is approved"
	case b != nil:
		return "has a seat in a battle"
	case a.Carried != nil || len(c.World.Posted(a.ID))+len(c.World.Threats(a)) > 0:
		return "is part of an attack that is still open"
	}
	return ""
}
