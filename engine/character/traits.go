package character

import (
	"maps"
	"slices"
)

// The Attributes.
const (
	Strength     Attribute = "Strength"
	Dexterity    Attribute = "Dexterity"
	Stamina      Attribute = "Stamina"
	Charisma     Attribute = "Charisma"
	Manipulation Attribute = "Manipulation"
	Appearance   Attribute = "Appearance"
	Perception   Attribute = "Perception"
	Intelligence Attribute = "Intelligence"
	Wits         Attribute = "Wits"
)

// The Abilities that a rule names.
const (
	Academics    Ability = "Academics"
	Art          Ability = "Art"
	Athletics    Ability = "Athletics"
	Awareness    Ability = "Awareness"
	Brawl        Ability = "Brawl"
	Command      Ability = "Command"
	Integrity    Ability = "Integrity"
	Marksmanship Ability = "Marksmanship"
	Melee        Ability = "Melee"
	Thrown       Ability = "Thrown"
)

// Attributes is all nine, in the order of a printed sheet.
var Attributes = []Attribute{
	Strength, Dexterity, Stamina, Charisma, Manipulation, Appearance, Perception, Intelligence, Wits,
}

// Abilities is all twenty-two, in the order of a printed sheet.
var Abilities = []Ability{
	Academics, "Animal Ken", Art, Athletics, Awareness, Brawl, Command, "Control", "Empathy", "Fortitude",
	Integrity, "Investigation", "Larceny", Marksmanship, "Medicine", Melee, "Occult", "Politics", "Presence",
	"Stealth", "Survival", Thrown,
}

// Epic is the printed name of the Attribute's Epic counterpart.
func (a Attribute) Epic() string { return "Epic " + string(a) }

// Attribute gives the rating, with its free first dot.
func (s *Sheet) Attribute(a Attribute) int { return max(s.Attributes[a], 1) }

// PurviewNames lists the Purviews in which the sheet has dots, alphabetically.
func (s *Sheet) PurviewNames() []Purview { return slices.Sorted(maps.Keys(s.Purviews)) }

// VirtueNames lists the sheet's Virtues, highest first.
func (s *Sheet) VirtueNames() []Virtue {
	virtues := slices.Sorted(maps.Keys(s.Virtues))
	slices.SortStableFunc(virtues, func(a, b Virtue) int { return s.Virtues[b] - s.Virtues[a] })
	return virtues
}

// Tier is how near a character is to godhood.
type Tier string

// The tiers. A mortal keeps to a Hero's limits.
const (
	Mortal  Tier = "Mortal"
	Hero    Tier = "Hero"
	Demigod Tier = "Demigod"
	God     Tier = "God"
)

// MaxLegend is the highest Legend. The lowest, a mortal's, is 1.
const MaxLegend = 12

// Tier follows from Legend.
func (s *Sheet) Tier() Tier {
	switch {
	case s.Legend >= 9:
		return God
	case s.Legend >= 5:
		return Demigod
	case s.Legend >= 2:
		return Hero
	}
	return Mortal
}

// ascents is the tiers that bring a bonus.
var ascents = []Tier{Demigod, God}

// ascents counts the steps above Hero.
func (t Tier) ascents() int { return slices.Index(ascents, t) + 1 }
