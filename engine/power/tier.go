package power

import (
	"errors"
	"slices"
	"strings"
)

// Tier is the rank of Scion for whom a power is meant. It counts the ascents above Hero.
type Tier int

// The tiers.
const (
	Hero Tier = iota
	Demigod
	God
)

var tierNames = []string{Hero: "hero", Demigod: "demigod", God: "god"}

// MarshalText writes the tier's name.
func (t Tier) MarshalText() ([]byte, error) { return []byte(tierNames[t]), nil }

// UnmarshalText reads a tier's name.
func (t *Tier) UnmarshalText(text []byte) error {
	i := slices.Index(tierNames, strings.ToLower(string(text)))
	if i < 0 {
		return errors.New(`a tier is "hero", "demigod" or "god"`)
	}
	*t = Tier(i)
	return nil
}

// MeantFor is a knack's Tier. A boon's follows from its level.
func (d *Definition) MeantFor() Tier {
	const firstDemigodLevel, firstGodLevel = 4, 8
	switch {
	case d.Level >= firstGodLevel:
		return God
	case d.Level >= firstDemigodLevel:
		return Demigod
	}
	return d.Tier
}

// HeroNames lists the catalogue's powers that are meant for Heroes.
func HeroNames() (names []string) {
	for _, d := range catalogue {
		if d.MeantFor() == Hero {
			names = append(names, d.Name)
		}
	}
	return names
}
