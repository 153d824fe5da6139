package character

import (
	"scionbot/engine/power"
	"scionbot/engine/refusal"
)

// What any sheet may hold, whatever the rules allow it.
const (
	maxRating      = 20
	maxEpic        = 11
	maxPowers      = 200
	maxGear        = 30
	maxPurviews    = 50
	maxVirtues     = 12
	maxSpecialties = 10 // in one Ability
	maxCalling     = 200
	maxXP          = 99999
	maxTyped       = 8000 // bytes in a list of traits or a box of the form
)

// Rules is the campaign's settings that bear on a sheet.
type Rules struct {
	// MimicLimit is the most dots of a Purview that a relic may mimic.
	MimicLimit int
	// Powers are the table's own.
	Powers []*power.Definition
	// HalfPrice gives the rating up to which the buyer's dots of an Ability cost half.
	HalfPrice map[Ability]int
	// FollowerLegend gives, for each Birthright by name, the highest Legend among the stat blocks that it brings.
	FollowerLegend map[string]int
}

// The limits of the rules.
const (
	creationEpicLimit = 2
	virtueLimit       = 5
)

// dotLimit holds for Attributes, Abilities and each Birthright.
func (t Tier) dotLimit() int { return 5 + 3*t.ascents() }

func (t Tier) birthrightLimit() int { return 20 + 20*t.ascents() }

func within(what string, n, low, high int) error {
	if n < low || n > high {
		return refusal.New("%s runs from %d to %d.", what, low, high)
	}
	return nil
}

func atMost(what string, n, limit int) error {
	if n > limit {
		return refusal.New("A sheet holds at most %d %s; remove some first.", limit, what)
	}
	return nil
}

func checkLength(typed string) error {
	if len(typed) > maxTyped {
		return refusal.New("That text is longer than %d bytes; send it in parts.", maxTyped)
	}
	return nil
}
