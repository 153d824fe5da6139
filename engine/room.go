package engine

import (
	"scionbot/engine/combat"
	"scionbot/engine/refusal"
)

// Limits on a campaign's cast. The players' shares leave room for other players, and always for the GM's enemies.
const (
	maxActors = 200

	maxSheetsEach    = 20
	maxFollowersEach = 50
	maxFollowersAll  = 100
	maxPlayersAll    = 150
)

// Enrol adds a new actor under a name that has been claimed.
func (c *Campaign) Enrol(a *combat.Actor) error {
	if len(c.World.Actors.IDs()) >= maxActors {
		const full = "A campaign holds at most %d sheets and enemies. The GM can make room with /enemy remove."
		return refusal.New(full, maxActors)
	}
	c.World.AddActor(a)
	return c.CheckShare(a)
}

// CheckShare refuses an actor that has just taken its player past their share of the campaign. It never refuses a GM.
func (c *Campaign) CheckShare(a *combat.Actor) error {
	if a.Owner == "" || a.Guest() || c.IsGM() {
		return nil
	}
	var played, alike, theirs int
	for _, o := range c.World.Outlines.Where(func(o combat.Outline) bool { return o.Owner != "" }) {
		played++
		if bool(o.HasSheet) == (a.Sheet != nil) && !bool(o.IsSummoned) {
			alike++
			if o.Owner == a.Owner {
				theirs++
			}
		}
	}
	switch {
	case a.Sheet != nil && theirs > maxSheetsEach:
		return refusal.New("A player has at most %d sheets. Make room with /character delete.", maxSheetsEach)
	case a.Sheet == nil && theirs > maxFollowersEach:
		return refusal.New("A player has at most %d followers in all. Give a smaller count:.", maxFollowersEach)
	case a.Sheet == nil && alike > maxFollowersAll:
		return refusal.New("The players have at most %d followers between them. Ask the GM.", maxFollowersAll)
	case played > maxPlayersAll:
		return refusal.New("The players have at most %d sheets and followers between them. Ask the GM.", maxPlayersAll)
	}
	return nil
}
