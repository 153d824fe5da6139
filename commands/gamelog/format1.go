package gamelog

import (
	"hash/maphash"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/names"
	"scionbot/storage"
)

// An entry of format 1 is Markdown alone. This file is the one place that reads it back, once, to give it facts.

// Bounds on the work that a doctored file can cause. No real log comes near them.
const (
	mostEvents     = 5000
	mostSpans      = 2000
	mostCandidates = 256
	mostQuotes     = 200_000
)

// Upgrader gives facts to the entries of format 1. It must Study the whole log, oldest first, before any Upgrade.
type Upgrader struct {
	events []nameEvent
	// users are known by their display names, and authors by each line that they were the first to have quoted.
	users   map[string]chat.UserID
	authors map[uint64]chat.UserID
	seed    maphash.Seed
	present []engine.Bearer
	// tenures are filed by the first word of the name, longest name first.
	tenures map[string][]tenure
}

// nameEvent is a name beginning, changing or ending. All names here are escaped.
type nameEvent struct {
	at       storage.Entry
	from, to string
	by       chat.UserID
}

// tenure is a stretch of the log in which a name meant someone.
type tenure struct {
	name        string
	bearer      *engine.Bearer
	first, last storage.Entry
}

// NewUpgrader starts from the characters and enemies that the campaign has now.
func NewUpgrader(present []engine.Bearer) *Upgrader {
	return &Upgrader{
		present: present,
		users:   map[string]chat.UserID{},
		authors: map[uint64]chat.UserID{},
		seed:    maphash.MakeSeed(),
	}
}

var renaming = regexp.MustCompile(`^Name (.+) → \*\*(.+?)\*\*(?:\n|$)`)

// Study learns from one entry.
func (u *Upgrader) Study(e Entry) {
	if e.User != "" && len(u.users) < mostEvents {
		u.users[md.Text(e.Name)] = e.User
	}
	for line := range strings.SplitSeq(e.Body, "\n") {
		if !strings.HasPrefix(line, md.QuoteMark) || len(u.authors) >= mostQuotes {
			continue
		}
		if key := maphash.String(u.seed, line); u.authors[key] == "" {
			u.authors[key] = e.User
		}
	}
	if e.Kind != "" || len(u.events) >= mostEvents {
		return
	}
	note := func(from, to string) {
		if len(from)+len(to) <= 16*names.MaxLength {
			u.events = append(u.events, nameEvent{e.Number, strings.Clone(from), strings.Clone(to), e.User})
		}
	}
	if name, ok := strings.CutSuffix(e.Title, " joins the band"); ok {
		note("", name)
	} else if name, ok := strings.CutSuffix(e.Title, " is deleted"); ok && !e.Undone {
		note(name, "")
	} else if e.Title == "Removed from the campaign" && !e.Undone {
		for _, name := range strings.SplitN(e.Body, ", ", combat.MaxSeats) {
			note(name, "")
		}
	} else if names := renaming.FindStringSubmatch(e.Body); names != nil && !e.Undone {
		note(names[1], names[2])
	}
}

// traceNames follows each name back from the present.
func (u *Upgrader) traceNames() {
	u.tenures = map[string][]tenure{}
	held := map[string]tenure{}
	hold := func(name string, bearer *engine.Bearer, last storage.Entry) {
		held[name] = tenure{name: name, bearer: bearer, last: last}
	}
	release := func(name string, first storage.Entry) {
		if t, ok := held[name]; ok && name != "" && len(u.tenures[firstWord(name)]) < mostCandidates {
			t.first = first
			u.tenures[firstWord(name)] = append(u.tenures[firstWord(name)], t)
		}
		delete(held, name)
	}
	for _, b := range u.present {
		hold(md.Text(b.Name), &b, math.MaxUint64)
	}
	for _, event := range slices.Backward(u.events) {
		if _, known := held[event.to]; !known {
			hold(event.to, &engine.Bearer{}, math.MaxUint64)
		}
		bearer := held[event.to].bearer
		switch {
		case event.from == "" && bearer.Actor == 0:
			bearer.User = combat.UserID(event.by)
		case event.from != "":
			release(event.to, event.at)
			release(event.from, event.at+1)
			hold(event.from, bearer, event.at)
		}
	}
	for name := range held {
		release(name, 0)
	}
	for _, list := range u.tenures {
		slices.SortFunc(list, func(a, b tenure) int { return len(b.name) - len(a.name) })
	}
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// firstWord is the letters and digits that start a text, or else its first character.
func firstWord(text string) string {
	end := strings.IndexFunc(text, func(r rune) bool { return !inWord(r) })
	switch end {
	case -1:
		return text
	case 0:
		_, end = utf8.DecodeRuneInString(text)
	}
	return text[:end]
}

// Upgrade gives an entry its facts, if it has none.
func (u *Upgrader) Upgrade(e Entry) Entry {
	if e.HasFacts {
		return e
	}
	if u.tenures == nil {
		u.traceNames()
	}
	e.HasFacts, e.Spans = true, u.spans(e, e.Text)
	if e.GM != nil {
		e.GM = &Text{e.GM.Title, e.GM.Body, u.spans(e, *e.GM)}
	}
	return e
}

var (
	seatLine = regexp.MustCompile(`^\(\d+\) `)
	// undoneBy is the small print that names whoever made the change that was undone.
	undoneBy = regexp.MustCompile(`^-# By (.+?) · `)
	// rollerName is where the bot names a user who has no character.
	rollerName = regexp.MustCompile(`^(?:Undone: )?(?:[^·]+ · )?(.+?) (?:rolls|attacks|performs)\b`)
)

func (u *Upgrader) spans(e Entry, t Text) []Span {
	spans := u.names(e.Number, t.Title, 0, md.TookPart)
	if len(spans) == 0 || spans[0].From > 0 {
		spans = u.withUser(spans, rollerName, t.Title, 0)
	}
	offset := len(t.Title)
	if e.Kind == Said {
		return append(spans, Span{Kind: md.Written, From: offset, To: offset + len(t.Body), User: e.User})
	}
	// Under "Kara: weapon" come the names that a player gave to things, which may be anyone's.
	ownThings := e.Kind == "" && len(spans) > 0 && spans[0].From == 0
	for line := range strings.SplitSeq(t.Body, "\n") {
		switch {
		case len(spans) >= mostSpans:
			return spans[:mostSpans]
		case strings.HasPrefix(line, md.QuoteMark):
			spans = withProse(
				spans,
				Span{
					Kind: md.Written,
					From: offset,
					To:   offset + len(line),
					User: u.authors[maphash.String(u.seed, line)],
				},
			)
		case strings.HasPrefix(line, md.SmallMark):
			spans = u.withUser(spans, undoneBy, line, offset)
		case seatLine.MatchString(line):
			spans = append(spans, u.names(e.Number, line, offset, md.OnlyListed)...)
		default:
			ownThings = ownThings && !strings.Contains(line, " attacks ")
			if !ownThings || renaming.MatchString(line) {
				spans = append(spans, u.names(e.Number, line, offset, md.TookPart)...)
			}
		}
		offset += len(line) + 1
	}
	return spans
}

// withProse adds a quoted line, as part of the one above if it follows on.
func withProse(spans []Span, line Span) []Span {
	if last := len(
		spans,
	) - 1; last >= 0 && spans[last].Kind == md.Written && spans[last].User == line.User &&
		spans[last].To+1 == line.From {
		spans[last].To = line.To
		return spans
	}
	return append(spans, line)
}

// withUser adds the display name that a pattern finds in a line, unless that is a character's.
func (u *Upgrader) withUser(spans []Span, pattern *regexp.Regexp, line string, offset int) []Span {
	at := pattern.FindStringSubmatchIndex(line)
	if at == nil || u.users[line[at[2]:at[3]]] == "" {
		return spans
	}
	user := Span{Kind: md.OnlyListed, From: offset + at[2], To: offset + at[3], User: u.users[line[at[2]:at[3]]]}
	i, _ := slices.BinarySearchFunc(spans, user.From+1, func(s Span, from int) int { return s.To - from })
	if i < len(spans) && spans[i].From < user.To {
		return spans
	}
	return slices.Insert(spans, i, user)
}

// names finds the characters that a line of the bot's own names. A weapon or a parent may have a name like theirs.
func (u *Upgrader) names(number storage.Entry, line string, offset int, kind md.MarkKind) (spans []Span) {
	for at := 0; at < len(line) && len(spans) < mostSpans; {
		word := firstWord(line[at:])
		i := slices.IndexFunc(u.tenures[word], func(t tenure) bool {
			rest, found := strings.CutPrefix(line[at:], t.name)
			next, _ := utf8.DecodeRuneInString(rest)
			return found && !inWord(next) && number >= t.first && number <= t.last
		})
		if i >= 0 && !strings.HasSuffix(line[:at], "child of ") && !strings.HasSuffix(line[:at], " with ") {
			t := u.tenures[word][i]
			word = t.name
			spans = append(
				spans,
				Span{
					Kind:  kind,
					From:  offset + at,
					To:    offset + at + len(word),
					Actor: t.bearer.Actor,
					User:  chat.UserID(t.bearer.User),
				},
			)
		}
		at += len(word)
	}
	return spans
}
