package migrate

import (
	"hash/maphash"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	md "scionbot/commands/markup"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/storage"
)

// giveLogFacts finds out whose names and whose words each entry of format 1 holds, which was Markdown alone.
// A file of format 2 may still have such entries, since that release upgraded a log only when it was first read.
func giveLogFacts(c *campaign) {
	finder := newFactFinder(c)
	for e := range c.log() {
		finder.study(e)
	}
	finder.traceNames()
	c.editLog(func(e entry) {
		if !e.flag("facts") {
			finder.addSpans(e, e.object)
			finder.addSpans(e, e.child("gm"))
		}
		delete(e.object, "facts")
	})
	delete(c.records["home"], "indexed")
}

// span says whose name or whose writing a stretch of an entry is. It counts bytes through the title and the body.
type span struct {
	kind     string
	from, to int
	bearer
}

// The kinds of span.
const (
	tookPart   = "who"
	onlyListed = "listed"
	written    = "prose"
)

// bearer is whom a name means. The user is empty for the GM's enemies and NPCs.
type bearer struct {
	actor int
	user  string
}

func (s span) object() object {
	o := object{"is": s.kind, "from": s.from, "to": s.to, "actor": s.actor, "user": s.user}
	maps.DeleteFunc(o, func(_ string, value any) bool { return value == 0 || value == "" })
	return o
}

// Bounds on the work that a doctored file can cause. No real log comes near them.
const (
	mostEvents     = 5000
	mostSpans      = 2000
	mostCandidates = 256
	mostRemoved    = 100
	mostQuotes     = 200_000
)

// factFinder must study the whole log, oldest first, and trace its names before it adds any spans.
type factFinder struct {
	events []nameEvent
	// users holds each user under their display name. authors holds, for each quoted line, who first posted it.
	users   map[string]string
	authors map[uint64]string
	seed    maphash.Seed
	present map[string]*bearer
	// tenures are filed by the first word of the name, longest name first.
	tenures map[string][]tenure
}

// nameEvent is a name beginning, changing or ending. All names here are escaped.
type nameEvent struct {
	at       storage.Entry
	from, to string
	by       string
}

// tenure is a stretch of the log in which a name meant someone.
type tenure struct {
	name        string
	bearer      *bearer
	first, last storage.Entry
}

// newFactFinder starts from the characters and enemies that the campaign has now.
func newFactFinder(c *campaign) *factFinder {
	f := &factFinder{
		present: map[string]*bearer{},
		users:   map[string]string{},
		authors: map[uint64]string{},
		seed:    maphash.MakeSeed(),
	}
	for _, actor := range c.current("actor") {
		b := &bearer{actor: actor.number("id")}
		if actor.child("block") == nil {
			b.user = actor.text("owner")
		}
		f.present[md.Text(actor.text("name"))] = b
	}
	return f
}

var renaming = regexp.MustCompile(`^Name (.+) → \*\*(.+?)\*\*(?:\n|$)`)

// study learns from one entry.
func (f *factFinder) study(e entry) {
	user, title, body := e.text("user"), e.text("title"), e.text("body")
	if user != "" && len(f.users) < mostEvents {
		f.users[md.Text(e.text("name"))] = user
	}
	for line := range strings.SplitSeq(body, "\n") {
		if !strings.HasPrefix(line, md.QuoteMark) || len(f.authors) >= mostQuotes {
			continue
		}
		if key := maphash.String(f.seed, line); f.authors[key] == "" {
			f.authors[key] = user
		}
	}
	if e.text("kind") != "" || len(f.events) >= mostEvents {
		return
	}
	note := func(from, to string) {
		if len(from)+len(to) <= 16*names.MaxLength {
			f.events = append(f.events, nameEvent{e.id, strings.Clone(from), strings.Clone(to), user})
		}
	}
	if name, ok := strings.CutSuffix(title, " joins the band"); ok {
		note("", name)
	} else if name, ok := strings.CutSuffix(title, " is deleted"); ok && !e.undone {
		note(name, "")
	} else if title == "Removed from the campaign" && !e.undone {
		for _, name := range strings.SplitN(body, ", ", mostRemoved) {
			note(name, "")
		}
	} else if names := renaming.FindStringSubmatch(body); names != nil && !e.undone {
		note(names[1], names[2])
	}
}

// traceNames follows each name back from the present.
func (f *factFinder) traceNames() {
	f.tenures = map[string][]tenure{}
	held := map[string]tenure{}
	hold := func(name string, b *bearer, last storage.Entry) {
		held[name] = tenure{name: name, bearer: b, last: last}
	}
	release := func(name string, first storage.Entry) {
		if t, ok := held[name]; ok && name != "" && len(f.tenures[firstWord(name)]) < mostCandidates {
			t.first = first
			f.tenures[firstWord(name)] = append(f.tenures[firstWord(name)], t)
		}
		delete(held, name)
	}
	for name, b := range f.present {
		hold(name, b, math.MaxUint64)
	}
	for _, event := range slices.Backward(f.events) {
		if _, known := held[event.to]; !known {
			hold(event.to, &bearer{}, math.MaxUint64)
		}
		b := held[event.to].bearer
		switch {
		case event.from == "" && b.actor == 0:
			b.user = event.by
		case event.from != "":
			release(event.to, event.at)
			release(event.from, event.at+1)
			hold(event.from, b, event.at)
		}
	}
	for name := range held {
		release(name, 0)
	}
	for _, list := range f.tenures {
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

// addSpans gives its spans to an entry's text, or to the GM's version of it if it has one.
func (f *factFinder) addSpans(e entry, text object) {
	if spans := f.spans(e, text.text("title"), text.text("body")); text != nil && len(spans) > 0 {
		text["spans"] = lists.Map(spans, span.object)
	}
}

var (
	seatLine = regexp.MustCompile(`^\(\d+\) `)
	// undoneBy is the small print that names whoever made the change that was undone.
	undoneBy = regexp.MustCompile(`^-# By (.+?) · `)
	// rollerName is where the bot names a user who has no character.
	rollerName = regexp.MustCompile(`^(?:Undone: )?(?:[^·]+ · )?(.+?) (?:rolls|attacks|performs)\b`)
)

func (f *factFinder) spans(e entry, title, body string) []span {
	spans := f.names(e.id, title, 0, tookPart)
	if len(spans) == 0 || spans[0].from > 0 {
		spans = f.withUser(spans, rollerName, title, 0)
	}
	offset := len(title)
	if e.text("kind") == "speech" {
		return append(spans, span{written, offset, offset + len(body), bearer{user: e.text("user")}})
	}
	// Under "Kara: weapon" come the names that a player gave to things, which may be anyone's.
	ownThings := e.text("kind") == "" && len(spans) > 0 && spans[0].from == 0
	for line := range strings.SplitSeq(body, "\n") {
		switch {
		case len(spans) >= mostSpans:
			return spans[:mostSpans]
		case strings.HasPrefix(line, md.QuoteMark):
			author := bearer{user: f.authors[maphash.String(f.seed, line)]}
			spans = withProse(spans, span{written, offset, offset + len(line), author})
		case strings.HasPrefix(line, md.SmallMark):
			spans = f.withUser(spans, undoneBy, line, offset)
		case seatLine.MatchString(line):
			spans = append(spans, f.names(e.id, line, offset, onlyListed)...)
		default:
			ownThings = ownThings && !strings.Contains(line, " attacks ")
			if !ownThings || renaming.MatchString(line) {
				spans = append(spans, f.names(e.id, line, offset, tookPart)...)
			}
		}
		offset += len(line) + 1
	}
	return spans
}

// withProse adds a quoted line, as part of the one above if it follows on.
func withProse(spans []span, line span) []span {
	if len(spans) > 0 {
		above := &spans[len(spans)-1]
		if above.kind == written && above.user == line.user && above.to+1 == line.from {
			above.to = line.to
			return spans
		}
	}
	return append(spans, line)
}

// withUser adds the display name that a pattern finds in a line, unless that is a character's.
func (f *factFinder) withUser(spans []span, pattern *regexp.Regexp, line string, offset int) []span {
	at := pattern.FindStringSubmatchIndex(line)
	if at == nil || f.users[line[at[2]:at[3]]] == "" {
		return spans
	}
	user := span{onlyListed, offset + at[2], offset + at[3], bearer{user: f.users[line[at[2]:at[3]]]}}
	i, _ := slices.BinarySearchFunc(spans, user.from+1, func(s span, from int) int { return s.to - from })
	if i < len(spans) && spans[i].from < user.to {
		return spans
	}
	return slices.Insert(spans, i, user)
}

// names finds the characters that a line of the bot's own names. A weapon or a parent may have a name like theirs.
func (f *factFinder) names(number storage.Entry, line string, offset int, kind string) (spans []span) {
	for at := 0; at < len(line) && len(spans) < mostSpans; {
		word := firstWord(line[at:])
		i := slices.IndexFunc(f.tenures[word], func(t tenure) bool {
			rest, found := strings.CutPrefix(line[at:], t.name)
			next, _ := utf8.DecodeRuneInString(rest)
			return found && !inWord(next) && number >= t.first && number <= t.last
		})
		if i >= 0 && !strings.HasSuffix(line[:at], "child of ") && !strings.HasSuffix(line[:at], " with ") {
			t := f.tenures[word][i]
			word = t.name
			spans = append(spans, span{kind, offset + at, offset + at + len(word), *t.bearer})
		}
		at += len(word)
	}
	return spans
}
