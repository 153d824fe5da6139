package sheetfile

import (
	"maps"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/names"
)

// term is all that a word or a phrase can mean. "Armor" is both a heading and a number, and "Health" is a Purview too.
type term struct {
	trait   string
	kind    character.TraitKind
	power   string
	god     string
	heading section
	gift    character.BirthrightKind
	field   field
	stat    stat
	role    role
	harm    character.DamageType
}

// section is the part of a sheet that a heading starts.
type section uint8

const (
	noSection section = iota
	// subheading, such as Physical, leaves the heading above it in force.
	subheading
	traitSection
	epicSection
	powerSection
	// From here on, a trait with a number is seldom the character's own rating.
	combatSection
	birthrightSection
	gearSection
	armsSection
	proseSection
	// logSection holds points spent, costs and plans, none of which is ever read.
	logSection
)

// field is a label that is followed by words.
type field uint8

const (
	nameField field = iota + 1
	callingField
	parentField
	pantheonField
	// idleField is one that a sheet here does not have.
	idleField
)

// stat is a label that is followed by a number that is no rating. Those up to rangeStat belong to an attack.
type stat uint8

const (
	accuracyStat stat = iota + 1
	damageStat
	speedStat
	defenseStat
	parryStat
	rangeStat
	soakStat
	armorStat
	hardnessStat
	dvStat
	mdvStat
	healthStat
	joinStat
	countStat
	legendPointsStat
	willpowerPointsStat
	xpStat
	idleStat
)

// role is the part that any other word plays.
type role uint8

const (
	// joiner stands between items, as a comma does.
	joiner role = iota + 1
	// filler marks a sentence.
	filler
	// unit makes the number before it a measure.
	unit
	// ratingLabel, epicLabel and otherLabel say what the number after them is.
	ratingLabel
	epicLabel
	otherLabel
	// textLabel heads a column of words.
	textLabel
	specialtyLabel
	// opener tells of what a relic does.
	opener
)

// vocabulary holds terms by their letters alone. The start of a term is there too, as nil.
type vocabulary map[string]*term

func (v vocabulary) define(spelling string, mean func(*term)) {
	key := names.Letters(spelling)
	for i := range key {
		if _, known := v[key[:i]]; !known {
			v[key[:i]] = nil
		}
	}
	meaning := term{}
	if v[key] != nil {
		meaning = *v[key]
	}
	mean(&meaning)
	v[key] = &meaning
}

// defineAll gives one meaning to each list of words. A phrase is written with hyphens.
func defineAll[T comparable](v vocabulary, meaning func(*term) *T, lists map[T]string) {
	for value, list := range lists {
		for spelling := range strings.FieldsSeq(list) {
			v.define(spelling, func(t *term) { *meaning(t) = value })
		}
	}
}

func (v vocabulary) defineTrait(spelling, name string) {
	v.define(spelling, func(t *term) { t.trait, t.kind = character.Identify(name) })
}

// definePower leaves out one that shares a Purview's name, since on a sheet that means the Purview.
func (v vocabulary) definePower(name string) {
	if !character.IsTrait(name) {
		v.define(name, func(t *term) { t.power = name })
		v.define(strings.Replace(name, " the ", " ", 1), func(t *term) { t.power = name })
	}
}

// vocabularyOf adds a table's own powers to the stock words.
func vocabularyOf(r character.Rules) vocabulary {
	if len(r.Powers) == 0 {
		return stockWords
	}
	v := maps.Clone(stockWords)
	for _, own := range r.Powers {
		v.definePower(own.Name)
	}
	return v
}

var stockWords = func() vocabulary {
	v := vocabulary{}
	for _, name := range character.Spellings() {
		v.defineTrait(name, name)
		shortest := map[character.TraitKind]int{character.KindAttribute: len("dex"), character.KindAbility: len("athl")}
		_, kind := character.Identify(name)
		for n := shortest[kind]; n > 0 && n < len(name) && !strings.Contains(name, " "); n++ {
			if v[strings.ToLower(name[:n])] == nil {
				v.defineTrait(name[:n], name)
			}
		}
	}
	for spelling, name := range map[string]string{
		"crafts": "Art", "arts": "Art", "sciences": "Academics", "throwing": "Thrown", "valour": "Valor",
		"wp": "Willpower", "will": "Willpower", "permanent willpower": "Willpower", "permanent legend": "Legend",
		"willpower max": "Willpower", "max willpower": "Willpower", "willpower perm": "Willpower",
		"willpower permanent": "Willpower", "willpower total": "Willpower",
	} {
		v.defineTrait(spelling, name)
	}
	for _, name := range character.PowerNames() {
		v.definePower(name)
	}
	for _, name := range character.GodNames() {
		v.define(name, func(t *term) { t.god = name })
	}
	defineAll(v, func(t *term) *section { return &t.heading }, headingWords)
	defineAll(v, func(t *term) *character.BirthrightKind { return &t.gift }, giftWords)
	defineAll(v, func(t *term) *field { return &t.field }, fieldWords)
	defineAll(v, func(t *term) *stat { return &t.stat }, statWords)
	defineAll(v, func(t *term) *role { return &t.role }, roleWords)
	defineAll(v, func(t *term) *character.DamageType { return &t.harm }, harmWords)
	return v
}()

var headingWords = map[section]string{
	subheading: "physical social mental primary secondary tertiary",
	traitSection: `attributes attribute abilities ability skills skill virtues virtue traits other-traits stats basics
		statistics advantages character-sheet specialties specialities favored-abilities favoured-abilities
		fundamentals overview profile details info basic-info general vitals`,
	epicSection: "epic epics epic-attributes epic-attribute epic-stats",
	powerSection: `knacks knack boons boon purviews purview powers power supernatural-powers divine-powers spells
		all-purpose-purviews pantheon-purview pantheon-specific-purview special-purviews`,
	combatSection: `combat combat-stats derived derived-values derived-stats derived-traits other-stats attacks
		attack-stats dice-pools defenses defences`,
	birthrightSection: `birthrights birthright relics relic guides guide retainers retainer followers follower
		creatures creature companions companion`,
	gearSection: "gear equipment inventory possessions",
	armsSection: "weapons weapon weaponry armor armour armors armours",
	proseSection: `background backstory history bio biography description personality notes note other-notes gm-notes
		story visitation effect effects fatebindings fatebonds quote`,
	logSection: `bonus-points bonus-points-spent bp freebies freebie-points xp exp experience experience-points xp-log
		xp-spent spent-xp experience-log experience-spent expenditures advancement purchases cost dice-pool pool
		prerequisite prerequisites prerequisite-knack prerequisite-knacks requires wishlist planned future`,
}

var giftWords = map[character.BirthrightKind]string{
	character.Relic: "relic relics", character.Guide: "guide guides", character.Creature: "creature creatures",
	character.Retainer: "retainer retainers follower", character.Followers: "followers",
}

var fieldWords = map[field]string{
	nameField: `name character character-name char-name full-name birth-name self-name scion-name hero-name
		display-name`,
	callingField: "calling concept",
	parentField: `parent divine-parent godly-parent god goddess patron patron-god patron-deity deity parent-god
		divine-patron god-name scion-of son-of daughter-of child-of`,
	pantheonField: "pantheon character-pantheon",
	idleField: `nature player player-name age gender sex height weight real-name nickname nick-name aliases role
		campaign chronicle`,
}

var statWords = map[stat]string{
	accuracyStat: "accuracy acc ac attack atk attack-pool to-hit",
	damageStat:   "damage dmg dam",
	speedStat:    "speed spd",
	defenseStat:  "defense defence def",
	parryStat:    "parry parry-dv pdv",
	rangeStat:    "range rng",
	soakStat:     "soak soaks total-soak natural-soak",
	armorStat:    "armor armour armor-soak armour-soak",
	hardnessStat: "hardness",
	dvStat:       "dv dodge dodge-dv ddv defense-value",
	mdvStat:      "mdv mental mental-dv",
	healthStat:   "health health-levels health-boxes health-track hp hl",
	joinStat:     "join join-battle jb initiative init",
	countStat:    "count",
	xpStat: `xp-left xp-remaining xp-unspent unspent-xp remaining-xp unspent-experience experience-left current-xp
		available-xp`,
	legendPointsStat:    "legend-points legend-pool legend-points-current current-legend",
	willpowerPointsStat: "willpower-points willpower-current current-willpower temporary-willpower",
	idleStat:            "move movement dash jump lift",
}

var roleWords = map[role]string{
	joiner: "and",
	filler: `the of to with his her their its is was are has had have an in by for or at on as it he she they this
		that from when`,
	unit:           "d mi mile miles ft feet yd yds yards lb lbs kg km mph ton tons xp bp dice year years times",
	ratingLabel:    "rating dots dot level lvl lv base rank ranks value score total",
	epicLabel:      "epic epics e ep epic-attributes epic-attribute epic-dots epic-rating epic-level",
	otherLabel:     "bonus mod modifier max cost xp autos auto successes mobility fatigue penalty clip channels",
	textLabel:      "type kind tags trait item favored favoured fav associated true false yes no y n x",
	specialtyLabel: "specialty speciality specialties specialities",
	opener:         "open opens access accesses channel grants grant allows gives adds unlocks purview purviews",
}

var harmWords = map[character.DamageType]string{
	character.Bashing: "b bash bashing", character.Lethal: "l lethal", character.Aggravated: "a agg aggravated",
}

// shortestTypo is the fewest letters in which a typo can be told from another word.
const shortestTypo = 6

// typos holds each long name of a trait or a power, whole and with each letter left out in turn.
var typos = func() map[string]*term {
	index := map[string]*term{}
	for _, name := range append(character.PowerNames(), character.Spellings()...) {
		key := names.Letters(name)
		if t := stockWords[key]; t != nil && len(key) >= shortestTypo && t.kind != character.KindPurview {
			for i := range len(key) + 1 {
				index[withoutLetter(key, i)] = t
			}
		}
	}
	return index
}()

func withoutLetter(word string, i int) string { return word[:i] + word[min(i+1, len(word)):] }

// misspelt finds the trait or power that is one slip away from a word, or nil.
func misspelt(word string) *term {
	if len(word) < shortestTypo || len(word) > names.MaxLength {
		return nil
	}
	for i := len(word); i >= 0; i-- {
		if t := typos[withoutLetter(word, i)]; t != nil {
			return t
		}
	}
	return nil
}
