package engine

import (
	"scionbot/engine/internal/verb/suggest"
)

// Topic is a kind of name that can be suggested.
type Topic = suggest.Topic

// The topics. Those from OfWeapons to OfPurchases belong to the character who is acting.
const (
	OfAnyone       = suggest.OfAnyone
	OfSeveral      = suggest.OfSeveral
	OfTargets      = suggest.OfTargets
	OfControlled   = suggest.OfControlled
	OfSheets       = suggest.OfSheets
	OfEnemies      = suggest.OfEnemies
	OfWeapons      = suggest.OfWeapons
	OfGear         = suggest.OfGear
	OfArmor        = suggest.OfArmor
	OfBirthrights  = suggest.OfBirthrights
	OfPowers       = suggest.OfPowers
	OfEffects      = suggest.OfEffects
	OfModes        = suggest.OfModes
	OfSpecialties  = suggest.OfSpecialties
	OfVirtues      = suggest.OfVirtues
	OfPools        = suggest.OfPools
	OfPurchases    = suggest.OfPurchases
	OfMacros       = suggest.OfMacros
	OfSettings     = suggest.OfSettings
	OfValues       = suggest.OfValues
	OfConditions   = suggest.OfConditions
	OfAbilities    = suggest.OfAbilities
	OfTags         = suggest.OfTags
	OfStockWeapons = suggest.OfStockWeapons
	OfStockPowers  = suggest.OfStockPowers
	OfSources      = suggest.OfSources
	OfPurviews     = suggest.OfPurviews
	OfGods         = suggest.OfGods
	OfPantheons    = suggest.OfPantheons
	OfReadyMade    = suggest.OfReadyMade
	OfBestiary     = suggest.OfBestiary
)

// Hints are the other options typed so far, which narrow a suggestion.
type Hints = suggest.Hints

// Suggest lists whole values for what has been typed so far, among those that the caller may know of.
func (c *Campaign) Suggest(topic Topic, typed string, hints Hints) []string {
	return suggest.Suggest(c.state, topic, typed, hints)
}
