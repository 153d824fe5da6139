package sheetfile

import (
	"regexp"
	"slices"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/character/notation"
	"scionbot/engine/names"
)

var (
	wikiLink   = regexp.MustCompile(`\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]`)
	wikiMarks  = regexp.MustCompile(`~~=[^~]*~~|'{2,5}|(^|[^:])//|\{\{|\}\}|^\s*\{\|.*|^\s*\|[-}].*`)
	wikiBorder = strings.NewReplacer("^", "|", "!!", "|", " || ", " | ")
)

// unwiki takes off a wiki's markup, and makes its tables' borders bars.
func unwiki(line string) string {
	if len(line) > maxLine || !strings.ContainsAny(line, "[~'/{}^!|") {
		return line
	}
	line = wikiBorder.Replace(wikiMarks.ReplaceAllString(wikiLink.ReplaceAllString(line, "$1"), "$1"))
	return strings.TrimPrefix(line, "!")
}

// The words over a table's columns.
var (
	ratingColumns = []string{"base", "rating", "dots", "value", "score", "level", "rank", "normal", "mundane"}
	otherColumns  = []string{"epic", "bonus", "mod", "modifier", "total", "xp", "auto"}
	nameColumns   = []string{
		"attribute",
		"attributes",
		"ability",
		"abilities",
		"trait",
		"name",
		"physical",
		"social",
		"mental",
	}
)

// readHeader notes the columns of a table, and reports whether the line was its header.
func (r *restating) readHeader(text string) bool {
	var columns []string
	for _, word := range words(strings.ToLower(text)) {
		if slices.Contains(ratingColumns, word) {
			word = ratingColumns[0]
		}
		switch {
		case slices.Contains(nameColumns, word), slices.Contains(columns, word):
		case word == ratingColumns[0] || slices.Contains(otherColumns, word):
			columns = append(columns, word)
		default:
			return false
		}
	}
	if len(columns) < 2 || !slices.Contains(columns, ratingColumns[0]) {
		return false
	}
	r.columns = columns
	return true
}

var spacedCell = regexp.MustCompile(`\pL[\pL ]*\pL|\d+|-`)

// row reads a table's row, in which a trait's cell is followed by its values and a label's by its own.
func (r *restating) row(text string) (lines []string, ok bool) {
	cells := strings.Split(strings.ReplaceAll(text, "\t", "|"), "|")
	if len(cells) < 3 && r.columns != nil && !strings.ContainsAny(text, ":,(") {
		cells = spacedCell.FindAllString(text, -1)
	}
	if len(cells) < 3 {
		return nil, false
	}
	var rest []string
	for i := 0; i < len(cells); i++ {
		cell := strings.TrimSpace(cells[i])
		if line, used := r.traitCells(cell, cells[i+1:]); used > 0 {
			lines, i, ok = append(lines, line), i+used, true
		} else if l := labelOf(cell); l.isField() && i+1 < len(cells) && strings.TrimSpace(cells[i+1]) != "" {
			lines, i, ok = append(lines, strings.TrimSuffix(cell, ":")+": "+strings.TrimSpace(cells[i+1])), i+1, true
		} else if cell != "" {
			rest = append(rest, cell)
		}
	}
	return append(lines, strings.Join(rest, " | ")), ok
}

// traitCells reads a trait and the cells of its values, and counts those.
func (r *restating) traitCells(cell string, after []string) (line string, used int) {
	name, specialty, _ := strings.Cut(cell, ":")
	head, aside := notation.CutAside(strings.TrimRight(name, "* "))
	_, kind := identifyTrait(head)
	if kind == "" || len(after) == 0 {
		return "", 0
	}
	columns := ratingColumns[:1]
	if len(r.columns) > 0 && len(after) >= len(r.columns) &&
		(kind == character.KindAttribute || kind == character.KindAbility) {
		columns = r.columns
	}
	values := map[string]string{}
	for _, column := range columns {
		value := strings.Trim(after[used], " -")
		if _, rated := notation.Rating(value); !rated && value != "" {
			break
		}
		values[column], used = value, used+1
	}
	switch rating := values[ratingColumns[0]]; {
	case rating == "":
		return "", 0
	case rating == "0":
		return "", used
	case kind == character.KindAttribute && values["epic"] != "":
		return head + " " + rating + " (Epic " + values["epic"] + ")", used
	case names.Letters(specialty+aside) != "":
		return head + " (" + strings.TrimSpace(specialty+aside) + ") " + rating, used
	default:
		return head + " " + rating, used
	}
}
