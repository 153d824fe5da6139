package sheetfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"scionbot/engine/character"
	"scionbot/engine/names"
)

var (
	dotsFirst = regexp.MustCompile(`^[(\[](\d{1,2}|[•●]+)[)\]]\s*(\pL.{0,49})$`)
	dotsLast  = regexp.MustCompile(
		`(?i)^(\pL[^:.]{0,49}?)\s*[-–—]\s*(\d{1,2})\s*(?:bonus|dots?|pts?|points?|xp)?(?: points?)?$`,
	)
	// aProperty is a number that belongs to a relic, and is no relic itself.
	aProperty = regexp.MustCompile(
		`(?i)\b(per|uses?|cost|range|ammo|clip|capacity|weight|charges?|duration|dice|bonus|total|spent|difficulty|speed|length|rounds|shots)\b`,
	)
	opens = regexp.MustCompile(`(?i)\b(opens?|access|channel|purviews?|grants?)\b`)
)

func (f *forum) amongBirthrights() bool {
	return f.heading >= birthrightHeading && f.heading <= retainerHeading
}

// readRelic reads the short ways to rate a Birthright, and the Purviews that the lines beneath it say it opens.
func (f *forum) readRelic(text string) bool {
	if !f.amongBirthrights() || len(text) > maxItem {
		return false
	}
	item := ""
	if m := dotsFirst.FindStringSubmatch(text); m != nil {
		item = m[2] + " " + m[1]
	} else if m := dotsLast.FindStringSubmatch(text); m != nil {
		item = m[1] + " " + m[2]
	}
	if item != "" {
		return f.addBirthright(character.SectionBirthrights, item)
	}
	if sentence, _, _ := strings.Cut(
		text,
		". ",
	); f.relic != "" && opens.MatchString(sentence) &&
		!strings.ContainsAny(sentence, "0123456789●•") {
		f.open(words(sentence))
	}
	return false
}

func (f *forum) open(words []string) {
	b := &f.Sheet.Birthrights[len(f.Sheet.Birthrights)-1]
	for _, word := range words {
		name, kind := character.Identify(word)
		if kind == character.KindPurview && name == word && !slices.Contains(b.Purviews, character.Purview(name)) {
			b.Kind, b.Purviews = character.Relic, append(b.Purviews, character.Purview(name))
			slices.Sort(b.Purviews)
		}
	}
}

// isCompanions reports a line of traits that belong to a Birthright, such as a hound's, and not to the character.
func (f *forum) isCompanions(text string) bool {
	head, _, labelled := strings.Cut(text, ":")
	word := names.Fold(head)
	switch {
	case !f.amongBirthrights() || f.relic == "":
	case labelled && word == "abilities":
		f.companion = f.companion || len(f.Sheet.Abilities) > 0
	case len(text) <= maxLine && len(attributesIn(text)) >= 3:
		f.companion = f.companion || len(f.Sheet.Attributes) > 0
	}
	return f.companion
}

// leadingPower reads a power whose name starts a line, after any Attribute, and is followed by a description.
func (f *forum) leadingPower(text string) bool {
	const longestName = 7
	fields := strings.Fields(text[:min(len(text), 2*names.MaxLength)])
	sourced := false
	for len(fields) > 1 {
		if _, kind := character.Identify(
			strings.Trim(fields[0], ":-|"),
		); kind != character.KindAttribute && !strings.EqualFold(fields[0], "epic") &&
			fields[0] != "|" {
			break
		}
		fields, sourced = fields[1:], true
	}
	if !sourced && f.heading != epicHeading && f.heading != purviewHeading {
		return false
	}
	for n := min(longestName, len(fields)-1); n > 0; n-- {
		name, next := strings.Join(fields[:n], " "), fields[n]
		apart := strings.ContainsAny(name[len(name)-1:], ":-.") || !unicode.IsLower([]rune(next)[0])
		if apart && !strings.HasSuffix(name, ",") && next[0] != '(' && f.addStockPower(name) {
			return true
		}
	}
	return false
}
