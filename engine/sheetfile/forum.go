package sheetfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"scionbot/engine/character"
	"scionbot/engine/character/notation"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

const (
	// maxAttempts is the most things that a post may try to put on a sheet, which is more than one holds.
	maxAttempts = 600
	// maxItem is the most bytes in any one of them.
	maxItem = 400
	// maxShown bounds the pieces of one line that are listed as unused.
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
	arms
	// relic is the Birthright that the lines now describe. With companion they are its own traits.
	relic     string
	companion bool
	// nameless means that the sheet has a place for a name, and leaves it empty.
	nameless bool

	// The line being read.
	number   int
	used     bool
	leftover []string
}

func readForum(raw []string, reading *Reading, r character.Rules) error {
	lines := restate(raw)
	f := readLines(lines, reading, r)
	if len(f.ratings) == 0 {
		return refusal.New(
			"No ratings were found in that text; write them as in Strength: 3, Dexterity ●●●○○ or Melee (Swords) 3.",
		)
	}
	f.settleArms()
	slices.SortStableFunc(f.Unused, func(a, b Line) int { return a.Number - b.Number })
	f.nameFromHeading(lines)
	return nil
}

func readLines(lines []Line, reading *Reading, r character.Rules) *forum {
	f := &forum{
		Reading: reading,
		rules:   r,
		fields:  map[label]bool{},
		ratings: map[string]rating{},
		tried:   map[string]bool{},
	}
	f.Unused = make([]Line, 0, len(lines))
	for _, l := range lines {
		f.number = l.Number
		f.readLine(l.Text)
	}
	return f
}

func isContent(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || isDotLike(r) }

// mayRate is false throughout a line of bare words, which can hold neither a rating nor a field.
func mayRate(r rune) bool { return !unicode.IsLetter(r) && r != ' ' && r != ',' && r != '.' }

func (f *forum) readLine(line string) {
	if l := headingOf(line); l != unlabelled {
		if l != subheading {
			f.heading, f.relic, f.companion = l, "", false
		}
		return
	}
	if f.readRelic(line) {
		return
	}
	if f.isCompanions(line) && !f.startsBirthright(line) ||
		f.heading <= plainHeading && !strings.ContainsFunc(line, mayRate) && !f.leadingPower(line) {
		f.Unused = append(f.Unused, Line{f.number, line})
		return
	}
	if f.readArms(Line{f.number, line}) {
		return
	}
	f.nameless = f.nameless || labelOf(line) == nameField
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
	} else {
		f.leadingPower(line) // its description is still shown
	}
	if line != "" {
		f.Unused = append(f.Unused, Line{f.number, line})
	}
}

// headingOf also takes "Abilities (30 dots)".
func headingOf(line string) label {
	head, _ := notation.CutAside(line)
	if l := labelOf(head); !l.isField() && (head == line || l <= combatHeading) {
		return l
	}
	if headsPowerTable(line) {
		return purviewHeading
	}
	return unlabelled
}

func headsPowerTable(line string) bool {
	const mostWords = 6
	words := strings.Fields(strings.ToLower(line[:min(len(line), 2*maxLabel)]))
	if len(words) > mostWords || strings.ContainsAny(line, ":0123456789") {
		return false
	}
	return slices.Contains(words, "description") && (slices.Contains(words, "knack") || slices.Contains(words, "boon"))
}

// startsBirthright reports a line that rates the next Birthright in so many words.
func (f *forum) startsBirthright(line string) bool {
	lower := strings.ToLower(line[:min(len(line), maxItem)])
	dotted := strings.ContainsAny(lower, "●•") && !strings.Contains(lower, ":")
	names := func(kind string) bool { return strings.Contains(lower, "("+kind) }
	return dotted || slices.ContainsFunc([]string{"relic", "guide", "creature", "follower"}, names)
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

// nameFromHeading finds a name where no line is labelled with one: the bare line over the first
// details, or else the first line.
func (f *forum) nameFromHeading(lines []Line) {
	if f.Name != "" || f.nameless {
		return
	}
	at := 0
	if details := slices.IndexFunc(lines, startsDetails); details > 0 && nameIn(lines[details-1].Text) != "" {
		at = details - 1
	}
	shown := slices.Index(f.Unused, lines[at])
	if shown < 0 || nameIn(lines[at].Text) == "" {
		return
	}
	f.Name = nameIn(lines[at].Text)
	if f.Name == lines[at].Text {
		f.Unused = slices.Delete(f.Unused, shown, shown+1)
	}
	f.note("No line says Name:, so line %d was taken for it. If that is wrong, import it with name:.", lines[at].Number)
}

func startsDetails(l Line) bool {
	head, _, labelled := strings.Cut(l.Text[:min(len(l.Text), maxLabel)], ":")
	return labelled && slices.Contains([]string{"player", "calling", "attributes"}, names.Fold(head))
}

var title = regexp.MustCompile(`(?i)^(the )?(scion|demigod(dess)?|god(dess)?|hero|heroine) of\b|character sheet`)

// nameIn is the name that a line of a few words gives, or empty.
func nameIn(line string) string {
	const longest = 5
	head, _ := notation.CutAside(line[:min(len(line), maxItem)])
	head, _, _ = strings.Cut(head, ",")
	name, err := names.Clean("character", head)
	if err != nil || strings.ContainsAny(name, ":!?●0123456789") || len(strings.Fields(name)) > longest ||
		title.MatchString(name) ||
		labelOf(name) != unlabelled {
		return ""
	}
	return name
}
