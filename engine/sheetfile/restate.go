package sheetfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/names"
)

// restate rewrites the layouts that people use as plain lines, one subject to a line.
// Each keeps the number of the line that it came from.
func restate(raw []string) (lines []Line) {
	if isData(raw) {
		return restateData(raw)
	}
	var r restating
	for i, text := range raw {
		if text = unwiki(text); len(text) > maxLine {
			lines = append(lines, Line{i + 1, text})
			continue
		}
		for _, part := range r.line(text) {
			if part = plain(part); strings.ContainsFunc(part, isContent) {
				lines = append(lines, Line{i + 1, part})
			}
		}
	}
	return markEpics(unwrap(lines))
}

// maxLine is the longest line whose layout is looked at. A whole stat block run together is shorter.
const maxLine = 6000

// restating is what earlier lines say about the next.
type restating struct {
	// columns names the values after each trait in a table.
	columns []string
	// above are the Attributes of the line before.
	above []string
}

func (r *restating) line(text string) []string {
	bare := text
	if strings.ContainsAny(text, "[<*_`") {
		bare = stripMarkup(text)
	}
	if !strings.ContainsAny(bare, ":|\t0123456789") && !strings.Contains(strings.ToLower(bare), "epic") {
		if parent := scionOf.FindStringSubmatch(plain(bare)); parent != nil {
			return []string{"Parent: " + parent[1]}
		}
		return []string{text}
	}
	above := r.above
	r.above = attributesIn(bare)
	if r.readHeader(bare) {
		return nil
	}
	if epics, ok := epicRow(bare, above); ok {
		return epics
	}
	if parts, ok := r.row(bare); ok {
		return parts
	}
	if parts, ok := traitColumns(bare); ok {
		return parts
	}
	return subjects(bare)
}

const attributeNames = `str(?:ength)?|dex(?:terity)?|sta(?:mina)?|cha(?:risma)?|man(?:ipulation)?|app(?:earance)?|per(?:ception)?|int(?:elligence)?|wits?`

var (
	scionOf   = regexp.MustCompile(`(?i)^(?:scion|son|daughter|child) of ([\pL' -]{2,30})$`)
	epicCells = regexp.MustCompile(`(?i)epic\s*:?[\s|]*(\d{1,2}|-)?[\s|,]*`)
	epicMark  = regexp.MustCompile(`(?i)\b(` + attributeNames + `)\s*[:=]?\s*(\d{1,2})\s?[/;]\s?(\d{1,2})\b`)
)

func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !isContent(r) && r != '\'' && r != '’' })
}

func attributesIn(text string) (found []string) {
	for _, word := range words(text) {
		if name, kind := character.Identify(word); kind == character.KindAttribute {
			found = append(found, name)
		}
	}
	return found
}

// epicRow reads "Epic: 1 Epic: 4 Epic: 2" as the Epics of the Attributes above it.
func epicRow(text string, above []string) (lines []string, ok bool) {
	if len(above) == 0 || !strings.HasPrefix(strings.ToLower(plain(text)), "epic") {
		return nil, false
	}
	cells := epicCells.FindAllStringSubmatch(text, -1)
	if len(cells) != len(above) || strings.ContainsFunc(epicCells.ReplaceAllString(text, ""), isContent) {
		return nil, false
	}
	for i, cell := range cells {
		if cell[1] != "" && cell[1] != "-" {
			lines = append(lines, "Epic "+above[i]+" "+cell[1])
		}
	}
	return lines, true
}

// markEpics reads "Strength 4/2" and "Strength:4;2".
// No Epic is above its Attribute, so if one would be, they are all ratings out of a maximum.
func markEpics(lines []Line) []Line {
	replacement := "$1 $2 (Epic $3)"
	marked := func(l Line) bool { return len(l.Text) <= maxLine && strings.ContainsAny(l.Text, "/;") }
	for _, l := range lines {
		if marked(l) &&
			slices.ContainsFunc(
				epicMark.FindAllStringSubmatch(l.Text, -1),
				func(m []string) bool { return number(m[3]) > number(m[2]) },
			) {
			replacement = "$1 $2"
		}
	}
	for i, l := range lines {
		if marked(l) {
			lines[i].Text = epicMark.ReplaceAllString(l.Text, replacement)
		}
	}
	return lines
}

// traitColumns reads "Academics: 1 Crafts: Melee:", where a blank is 0 and a word after a rating is a remark.
func traitColumns(text string) (lines []string, ok bool) {
	cells := strings.Split(text, ":")
	if len(cells) < 3 {
		return nil, false
	}
	var rated, rest []string
	before, trait := cutTrait(cells[0])
	for i := 1; i < len(cells); i++ {
		if trait == "" || strings.TrimSpace(before) != "" && i == 1 {
			return nil, false
		}
		value, next := cells[i], ""
		if i < len(cells)-1 {
			value, next = cutTrait(cells[i])
		}
		rating, remark, _ := strings.Cut(strings.Trim(value, " \t|,;"), " ")
		switch {
		case rating == "":
		case strings.Trim(rating, "0123456789●○•") == "" && !strings.ContainsAny(remark, "(0123456789●"):
			rated, rest = append(rated, trait+" "+rating), append(rest, remark)
		default:
			return nil, false
		}
		trait = next
	}
	return []string{strings.Join(rated, ", "), strings.Join(rest, " ")}, true
}

// cutTrait parts a text from the Attribute, Ability or Virtue that ends it, if one does.
func cutTrait(text string) (before, trait string) {
	fields := strings.Fields(text)
	for n := min(2, len(fields)); n > 0; n-- {
		trait = strings.Join(fields[len(fields)-n:], " ")
		if _, kind := identifyTrait(
			trait,
		); kind == character.KindAttribute || kind == character.KindAbility ||
			kind == character.KindVirtue {
			return strings.Join(fields[:len(fields)-n], " "), trait
		}
	}
	return text, ""
}

// identifyTrait also takes the plurals that sheets print.
func identifyTrait(name string) (string, character.TraitKind) {
	if folded := names.Fold(name); folded == "crafts" || folded == "sciences" || folded == "arts" {
		name = strings.TrimSuffix(folded, "s")
	}
	return character.Identify(name)
}

var (
	// subjectLabel starts a new subject in a stat block that has been run together.
	subjectLabel = regexp.MustCompile(
		`\b(?:(Supernatural Powers|Epic Attributes|Attributes|Abilities|Virtues|Birthrights|Boons|Knacks|Spells|Attacks|Soak|` +
			`Join Battle|Health Levels|Dodge DV|Other Notes|Legend Points|Willpower)|Legend|Calling|Nature|Pantheon|Role|History|Trophy):`,
	)
	qualifier = regexp.MustCompile(
		`(?i)(associated|favou?red|bashing|lethal|aggravated|armou?r|natural|total|['’]s|temporary|current|\()\s*$`,
	)
	pointsOf = regexp.MustCompile(`(?i)^(legend|willpower)\s*:?\s*(\d{1,2})(\s*\(.*|\.?\s+\pL.*|\.)$`)
)

// subjects parts a line at each label that starts one.
func subjects(text string) (lines []string) {
	var parts []string
	from := 0
	for _, at := range subjectLabel.FindAllStringSubmatchIndex(text, -1) {
		before := strings.TrimSpace(text[max(from, at[0]-maxLabel):at[0]])
		major := at[2] >= 0
		if before != "" && !qualifier.MatchString(before) &&
			(major || strings.ContainsAny(before[len(before)-1:], ".,;)0123456789")) {
			parts, from = append(parts, text[from:at[0]]), at[0]
		}
	}
	for _, part := range append(parts, text[from:]) {
		if m := pointsOf.FindStringSubmatch(plain(part)); m != nil {
			lines = append(lines, m[1]+" "+m[2], m[3])
		} else {
			lines = append(lines, part)
		}
	}
	return lines
}

// unwrap joins a list or an attack that runs on to the next line.
func unwrap(lines []Line) (joined []Line) {
	for _, l := range lines {
		if last := len(joined) - 1; last >= 0 && len(joined[last].Text) < maxLine && runsOn(joined[last].Text, l.Text) {
			joined[last].Text += " " + l.Text
			continue
		}
		if rating, rest, cut := strings.Cut(l.Text, ", "); cut && len(rating) <= 2 && number(rating) > 0 {
			joined, l.Text = append(joined, Line{l.Number, rating}), rest
		}
		joined = append(joined, l)
	}
	return joined
}

var attackGoesOn = regexp.MustCompile(`(?i)^(damage|dmg|parry|dv|speed|range|\d+[bla]\b|\d+,)`)

func runsOn(line, next string) bool {
	if strings.Contains(line, ",") && next[0] <= '9' && next[0] >= '0' {
		if _, trait := cutTrait(line[max(len(line)-maxLabel, 0):]); trait != "" {
			return true
		}
	}
	unfinished := strings.HasSuffix(line, ",") || strings.HasSuffix(line, "DV") || strings.HasSuffix(line, "Parry") ||
		strings.HasSuffix(line, "Speed")
	return unfinished && attackGoesOn.MatchString(next) && accuracyStat.MatchString(line)
}

func number(text string) int {
	n, _ := strconv.Atoi(strings.ReplaceAll(text, " ", "")) // what is no number is 0
	return n
}
