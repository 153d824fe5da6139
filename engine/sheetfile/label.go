package sheetfile

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"scionbot/engine/names"
)

// label is what a heading, or the words before a colon, say about the text that follows.
type label int

const (
	unlabelled label = iota

	// Fields take one value.
	nameField
	callingField
	parentField
	pantheonField
	// idleField is one that a sheet here does not have, and derivedField one that it works out.
	idleField
	derivedField

	// subheading, such as Physical, leaves the heading above it in force.
	subheading
	plainHeading
	epicHeading
	purviewHeading
	combatHeading
	birthrightHeading
	relicHeading
	guideHeading
	retainerHeading
	weaponHeading
	armorHeading
)

func (l label) isField() bool { return l > unlabelled && l < subheading }

var labels = func() map[string]label {
	all := map[string]label{}
	for l, spellings := range map[label]string{
		nameField:     "name, character, character name",
		callingField:  "calling, concept",
		parentField:   "parent, divine parent, god, goddess, patron, patron god, deity, scion of",
		pantheonField: "pantheon",
		idleField:     "nature, player, player name, age, gender, height, weight, real name",
		derivedField: "dodge, dodge dv, parry, parry dv, dv, mdv, mental dv, soak, bashing soak, lethal soak, aggravated soak, " +
			"hardness, join battle, initiative, move, movement, dash, jump, lift, health levels, health track, health boxes, " +
			"legend points, legend pool, willpower points, attack, pool, dice pool, xp, experience, bashing, lethal, aggravated",
		subheading: "physical, social, mental",
		plainHeading: "attributes, abilities, skills, specialties, specialities, virtues, virtue, other notes, traits, stats, character sheet, " +
			"background, backstory, history, description, personality, notes, other traits, advantages",
		epicHeading: "epic attributes, epics, knacks, epic attributes and knacks, epics and knacks, " +
			"epic attributes and purviews, epics and purviews",
		purviewHeading:    "purviews, boons, powers, supernatural powers, spells, purviews and boons, boons and purviews, knacks and boons, boons and knacks",
		combatHeading:     "combat, combat stats, derived, derived values, derived stats, derived traits, attacks, attack stats, dice pools, defenses, defences",
		birthrightHeading: "birthrights, birthright",
		relicHeading:      "relics, relic",
		guideHeading:      "guides, guide",
		retainerHeading:   "retainers, retainer, followers",
		weaponHeading:     "weapons, weapon, gear, equipment",
		armorHeading:      "armor, armour",
	} {
		for _, spelling := range names.List(spellings) {
			all[spelling] = l
		}
	}
	return all
}()

// maxLabel is the length of the longest label, with room for odd spacing.
const maxLabel = 40

func labelOf(text string) label {
	text = strings.TrimFunc(
		text,
		func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !isDotLike(r) },
	)
	if len(text) > maxLabel || len(text) < len("dv") {
		return unlabelled
	}
	if strings.ContainsAny(text, "&/") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "&", " and "), "/", " and ")
	}
	return labels[names.Fold(text)]
}

func isDotLike(r rune) bool { return r == '●' || r == '○' }

// segment is a label and the text that it governs.
type segment struct {
	label label
	// whole includes the label.
	whole, value string
}

// segments parts a line at each label, so that "Name: Ada  Calling: Pilot" is two.
func segments(line string) []segment {
	var parts []segment
	current, start, valueStart, since, depth := unlabelled, 0, 0, 0, 0
	for i := range len(line) {
		switch c := line[i]; {
		case c == '(':
			depth++
		case c == ')':
			depth = max(depth-1, 0)
		case depth == 0 && endsLabel(line, i):
			if l, at := trailingLabel(line[since:i], current.isField() && c == ':'); l != unlabelled {
				at += since
				if at > 0 {
					parts = append(parts, segment{current, line[start:at], line[valueStart:at]})
				}
				current, start, valueStart = l, at, i+1
			}
			since = i + 1
		}
	}
	return append(parts, segment{current, line[start:], line[valueStart:]})
}

func endsLabel(line string, i int) bool {
	c := line[i]
	return c == ':' || c == '|' || c == '\t' || c == '=' || c == '-' && i > 0 && line[i-1] == ' '
}

// trailingLabel finds the longest label that ends the text. It may follow another word
// only within a field's value: "Relic Name" alone does not name the character.
func trailingLabel(text string, inField bool) (label, int) {
	for at := max(len(text)-maxLabel, 0); at < len(text); at++ {
		if at > 0 && text[at-1] != ' ' || text[at] == ' ' || isDigitByte(text[at]) {
			continue
		}
		before, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text[max(at-maxLabel, 0):at], " "))
		if !inField && unicode.IsLetter(before) {
			continue
		}
		if l := labelOf(text[at:]); l != unlabelled {
			return l, at
		}
	}
	return unlabelled, 0
}

func isDigitByte(c byte) bool { return '0' <= c && c <= '9' }
