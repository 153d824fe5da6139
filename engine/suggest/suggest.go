// Package suggest lists names for autocomplete.
package suggest

import (
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/power"
	"scionbot/engine/result"
	"scionbot/engine/sheetfile"
	"scionbot/engine/voices"
)

// Topic is a kind of name that can be suggested.
type Topic string

// The topics. Those from OfWeapons to OfPurchases belong to the character who is acting.
const (
	OfAnyone     Topic = "anyone"
	OfSeveral    Topic = "several"
	OfTargets    Topic = "targets"
	OfControlled Topic = "controlled"
	OfSheets     Topic = "sheets"
	OfEnemies    Topic = "enemies"
	OfCast       Topic = "cast"
	OfPlaces     Topic = "places"
	// OfVoices is whom the caller can speak as, OfSpeakers whose words they can look for, and OfReaders whom they can
	// address.
	OfVoices   Topic = "voices"
	OfSpeakers Topic = "speakers"
	OfReaders  Topic = "readers"
	// OfAllSheets has the retired ones too.
	OfAllSheets Topic = "all sheets"

	OfWeapons     Topic = "weapons"
	OfGear        Topic = "gear"
	OfArmor       Topic = "armor"
	OfBirthrights Topic = "birthrights"
	OfRelics      Topic = "relics"
	OfPowers      Topic = "powers"
	OfModes       Topic = "modes"
	OfEffects     Topic = "effects"
	OfSpecialties Topic = "specialties"
	OfVirtues     Topic = "virtues"
	OfPools       Topic = "pools"
	OfPurchases   Topic = "purchases"

	OfMacros       Topic = "macros"
	OfSettings     Topic = "settings"
	OfValues       Topic = "values"
	OfConditions   Topic = "conditions"
	OfAbilities    Topic = "abilities"
	OfTags         Topic = "tags"
	OfStockWeapons Topic = "stock weapons"
	OfStockPowers  Topic = "stock powers"
	OfOwnPowers    Topic = "own powers"
	OfSources      Topic = "sources"
	OfPurviews     Topic = "purviews"
	OfGods         Topic = "gods"
	OfPantheons    Topic = "pantheons"
	OfReadyMade    Topic = "ready-made"
	OfBestiary     Topic = "bestiary"
)

// Hints are the other options typed so far, which narrow a suggestion.
type Hints struct{ As, Pantheon, Setting, Power string }

// separators part the items of the topics that take several.
var separators = map[Topic]string{
	OfSeveral:     ",",
	OfCast:        ",",
	OfReaders:     ",",
	OfControlled:  ",",
	OfTargets:     ",",
	OfSpecialties: ",",
	OfVirtues:     ",",
	OfTags:        ",",
	OfPurviews:    ",",
	OfPurchases:   ",",
	OfStockPowers: ",",
	OfPools:       "+",
}

// Suggest lists whole values for what has been typed so far, among those that the caller may know of.
func Suggest(c *engine.Campaign, topic Topic, typed string, hints Hints) []string {
	head, last := "", typed
	if i := strings.LastIndex(typed, separators[topic]); separators[topic] != "" && i >= 0 {
		head, last = typed[:i+1], strings.TrimSpace(typed[i+1:])
	}
	if strings.HasSuffix(head, ",") {
		head += " "
	}
	found := lists.Map(
		names.Complete(last, lists.Distinct(candidates(c, topic, hints))),
		func(name string) string { return head + name },
	)
	if topic == OfGods && len(found) == 0 && character.LikelyGod(typed) != "" {
		return []string{typed, character.LikelyGod(typed)} // What was typed may be a god whom the catalogue lacks.
	}
	// A pool is free text, and a phone sends the first suggestion on Enter.
	if topic == OfPools && strings.TrimSpace(typed) != "" {
		found = lists.Distinct(append([]string{typed}, found...))
	}
	return found
}

func candidates(c *engine.Campaign, topic Topic, hints Hints) []string {
	switch topic {
	case OfVoices:
		return append(voices.Remembered(c), engine.Names(engine.Outlines(c.KnownWhere(c.Controls)))...)
	case OfSpeakers:
		return append(engine.Names(c.EverKnown()), voices.Remembered(c)...)
	case OfAllSheets:
		return append(candidates(c, OfSheets, hints), engine.Names(c.Retired())...)
	case OfReaders:
		played := c.KnownWhere(func(a *combat.Actor) bool { return a.Owner != "" })
		return append([]string{engine.Band, "GM"}, engine.Names(engine.Outlines(played))...)
	}
	if keep, ofCast := cast(c, topic); ofCast {
		actors := engine.Outlines(c.KnownWhere(keep))
		if topic == OfTargets || topic == OfSheets {
			return engine.Names(actors)
		}
		all := slices.Concat(engine.UnitNames(actors), engine.Names(actors))
		if topic != OfEnemies && c.IsGM() {
			all = append(all, engine.Band)
		}
		return all
	}
	if topic == OfPlaces {
		if b, err := c.Battle(); err == nil {
			return c.PlacesIn(b)
		}
	}
	var own []string
	if a, err := c.Acting(hints.As); err == nil && a != nil {
		own = belongings(topic, a)
		if topic == OfEffects {
			own = append(own, c.World.PowersOf(a)...)
		}
		if topic == OfModes {
			if p, err := a.Power(hints.Power); err == nil {
				own = input.Modes(a, p)
			}
		}
	}
	return append(own, stock(c, topic, hints)...)
}

func cast(c *engine.Campaign, topic Topic) (keep func(*combat.Actor) bool, ofCast bool) {
	b, usual := c.BattleHere(), c.DefaultActor()
	keep, ofCast = map[Topic]func(*combat.Actor) bool{
		OfAnyone:     func(a *combat.Actor) bool { return !c.Fallen(a) },
		OfSeveral:    func(a *combat.Actor) bool { return !c.Fallen(a) },
		OfControlled: c.Controls,
		OfEnemies:    engine.IsEnemy,
		OfCast:       func(a *combat.Actor) bool { return a.Owner != "" },
		OfSheets:     func(a *combat.Actor) bool { return a.Sheet != nil && (c.IsGM() || !engine.RatingsHidden(a)) },
		OfTargets: func(a *combat.Actor) bool {
			return !a.Down() && (a != usual || c.IsGM()) && (b == nil || a.Object() || b.Seat(a.ID) != nil)
		},
	}[topic]
	return keep, ofCast
}

func belongings(topic Topic, a *combat.Actor) []string {
	s := a.Sheet
	switch {
	case topic == OfEffects:
		return a.EffectNames(false)
	case topic == OfConditions:
		return lists.Map(a.Conditions, func(c combat.Condition) string { return "not " + string(c) })
	case topic == OfWeapons && a.Block != nil:
		return a.RatedBlock().WeaponNames()
	case topic == OfPowers:
		return a.PowerNames()
	case s == nil:
		return nil
	}
	switch topic {
	case OfWeapons:
		return lists.Map(a.Rated().Arms(), result.WeaponName)
	case OfStockWeapons:
		return lists.Map(s.Weapons, result.WeaponName)
	case OfGear:
		return s.GearNames()
	case OfArmor:
		return lists.Map(s.Armor, result.ArmorName)
	case OfBirthrights:
		return lists.Map(s.Birthrights, result.BirthrightName)
	case OfRelics:
		return s.RelicNames()
	case OfSpecialties:
		return slices.Concat(
			lists.Map(character.Abilities, func(t character.Ability) []string { return s.Specialties[t] })...)
	case OfVirtues:
		return lists.Strings(s.VirtueNames())
	case OfPools:
		return s.TraitNames()
	case OfPurchases:
		return s.Buyable()
	}
	return nil
}

var fixedTopics = map[Topic]func() []string{
	OfConditions:   func() []string { return lists.Strings(combat.Conditions) },
	OfAbilities:    func() []string { return lists.Strings(character.Abilities) },
	OfTags:         func() []string { return lists.Strings(character.Tags) },
	OfStockWeapons: character.WeaponNames,
	OfArmor:        character.ArmorNames,

	OfSources: character.SourceNames,
	OfPurviews: func() []string {
		return slices.DeleteFunc(
			slices.Clone(character.SourceNames()),
			func(s string) bool { return strings.HasPrefix(s, "Epic ") },
		)
	},
	OfGods:      character.GodNames,
	OfPantheons: character.Pantheons,
	OfReadyMade: sheetfile.ReadyMade,
}

func stock(c *engine.Campaign, topic Topic, hints Hints) []string {
	settings := lists.Map(engine.SettingDefs, func(d engine.SettingDef) string { return d.Name })
	switch {
	case topic == OfMacros || topic == OfPools:
		return c.MacroNames()
	case topic == OfStockPowers:
		return c.SheetRules().PowerNames()
	case topic == OfOwnPowers:
		return lists.Map(c.SheetRules().Powers, func(d *power.Definition) string { return d.Name })
	case topic == OfBestiary:
		return input.Models(c)
	case topic == OfSettings:
		return settings
	case topic == OfValues:
		if i, ok := names.Find(hints.Setting, settings); ok {
			return engine.SettingDefs[i].Examples
		}
	case topic == OfGods && len(character.Gods(hints.Pantheon)) > 0:
		return character.Gods(hints.Pantheon)
	case fixedTopics[topic] != nil:
		return fixedTopics[topic]()
	}
	return nil
}
