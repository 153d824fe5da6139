package sheetfile

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/character/notation"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

const (
	// maxAttempts is the most things that a post may try to put on a sheet, which is more than one holds.
	maxAttempts = 600
	// maxItem is the most bytes in any one of them.
	maxItem = 400
	// maxShown is the most bytes shown of an unused line.
	maxShown = 200
	maxNotes = 20
)

// forum reads a sheet as people post it. Whatever it is not sure of, it leaves unused and reports.
type forum struct {
	*Reading
	rules character.Rules

	heading label
	fields  map[label]bool
	ratings map[string]rating
	// tried remembers how each attempt ended, so that repeating one costs nothing.
	tried map[string]bool
	// printedWillpower is checked against the Virtues at the end.
	printedWillpower int

	// The line being read.
	number   int
	used     bool
	leftover []string
}

func readForum(lines []string, reading *Reading, r character.Rules) error {
	f := forum{Reading: reading, rules: r, fields: map[label]bool{}, ratings: map[string]rating{}, tried: map[string]bool{}}
	f.Unused = make([]Line, 0, len(lines))
	first := 0
	for i, line := range lines {
		line = plain(line)
		if strings.ContainsFunc(line, isContent) {
			f.number = i + 1
			first = cmp.Or(first, f.number)
			f.readLine(line)
		}
	}
	if len(f.ratings) == 0 {
		return refusal.New("No ratings were found in that text; write them as in Strength: 3, Dexterity ●●●○○ or Melee (Swords) 3.")
	}
	f.nameFromTitle(first)
	if worked := f.Sheet.Willpower(); f.printedWillpower > 0 && f.printedWillpower != worked {
		f.note("The text gives Willpower %d, but here it is 5 plus the Virtue dots bought, which makes %d.", f.printedWillpower, worked)
	}
	return nil
}

func isContent(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || isDotLike(r) }

// mayRate is false throughout a line of bare words, which can hold neither a rating nor a field.
func mayRate(r rune) bool { return !unicode.IsLetter(r) && r != ' ' && r != ',' && r != '.' }

func (f *forum) readLine(line string) {
	if l := headingOf(line); l != unlabelled {
		if l != subheading {
			f.heading = l
		}
		return
	}
	if f.heading <= plainHeading && !strings.ContainsFunc(line, mayRate) {
		f.Unused = append(f.Unused, Line{f.number, shorten(line)})
		return
	}
	f.used, f.leftover = false, f.leftover[:0]
	for _, part := range segments(line) {
		switch {
		case part.label.isField():
			f.readField(part)
		case part.label > subheading:
			f.readText(part.value, part.label)
		default:
			f.readText(part.value, f.heading)
		}
	}
	if f.used {
		line = strings.Join(f.leftover, ", ")
	}
	if line != "" {
		f.Unused = append(f.Unused, Line{f.number, shorten(line)})
	}
}

// headingOf also takes "Abilities (30 dots)".
func headingOf(line string) label {
	head, _ := notation.CutAside(line)
	if l := labelOf(head); !l.isField() && (head == line || l <= combatHeading) {
		return l
	}
	return unlabelled
}

func shorten(text string) string {
	if len(text) <= maxShown {
		return text
	}
	end := maxShown
	for !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + "…"
}

// markUsed records whether a piece of the line was used.
func (f *forum) markUsed(text string, used bool) {
	f.used = f.used || used
	if !used && strings.ContainsFunc(text, isContent) {
		f.leftover = append(f.leftover, strings.TrimFunc(text, isOrnament))
	}
}

// attempt makes a change once, and says whether it worked.
func (f *forum) attempt(key string, change func() error) bool {
	worked, known := f.tried[key]
	if known || len(key) > maxItem || len(f.tried) >= maxAttempts {
		return worked
	}
	f.tried[key] = change() == nil
	if len(f.tried) == maxAttempts {
		f.note("The text holds more than a sheet can, so nothing new was read after line %d.", f.number)
	}
	return f.tried[key]
}

func (f *forum) note(format string, args ...any) {
	if len(f.Notes) < maxNotes {
		f.Notes = append(f.Notes, fmt.Sprintf(format, args...))
	}
}

// readField takes the first cell as the value, and the first value given for each field.
func (f *forum) readField(part segment) {
	value, rest, _ := strings.Cut(strings.TrimLeftFunc(part.value, isOrnament), "|")
	whole := strings.TrimSuffix(part.whole, rest)
	value = strings.TrimRightFunc(value, func(r rune) bool { return r == ',' || r == ';' || isOrnament(r) })
	used := part.label < idleField && value != "" && !f.fields[part.label] &&
		f.attempt(whole, func() error { return f.setField(part.label, value) })
	f.fields[part.label] = f.fields[part.label] || used
	f.markUsed(whole, used)
	if part.label == derivedField {
		f.leaveBelongings()
	}
	f.readText(rest, f.heading)
}

func (f *forum) setField(l label, value string) (err error) {
	draft := *f.Sheet
	switch l {
	case nameField:
		f.Name, err = names.Clean("character", value)
	case callingField:
		err = draft.SetCalling(value)
	case pantheonField:
		err = draft.Descend("", value, "")
	default:
		parent, _ := notation.CutAside(value)
		parent, _, _ = strings.Cut(parent, ",")
		err = draft.Descend(parent, draft.Pantheon, "")
	}
	if err == nil {
		*f.Sheet = draft
	}
	return err
}

// nameFromTitle takes a first line of a few words for the name, where no line gave one.
func (f *forum) nameFromTitle(first int) {
	if f.Name != "" || len(f.Unused) == 0 || f.Unused[0].Number != first {
		return
	}
	const longestTitle = 5
	title, _, _ := strings.Cut(f.Unused[0].Text, ",")
	name, err := names.Clean("character", title)
	if err != nil || strings.ContainsAny(name, ":!?●0123456789") || len(strings.Fields(name)) > longestTitle {
		return
	}
	if title == f.Unused[0].Text {
		f.Unused = f.Unused[1:]
	}
	f.Name = name
	f.note("No line says Name:, so the first line was taken for the name.")
}
