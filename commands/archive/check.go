package archive

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/storage"
)

// Check reads the whole of the shelf and the log, and keeps none of it. It fails with Unreadable for an entry that
// the bot could not have written, and with TooLarge if it would all take too much of the disk.
func (c Contents) Check(limits Limits) error {
	spent := budget{Limits: limits}
	for _, record := range c.Records {
		if err := spent.record(record); err != nil {
			return err
		}
	}
	for item, err := range c.Shelf {
		if err := cmp.Or(err, spent.record(item.Value)); err != nil {
			return err
		}
	}
	for e, err := range c.Entries() {
		if err != nil {
			return err
		}
		stored, err := e.Encode()
		if err := cmp.Or(err, spent.stored(len(stored.Value), e.Tags())); err != nil {
			return err
		}
	}
	return nil
}

// Entries runs through an untrusted log, with each entry made safe to store.
func (c Contents) Entries() gamelog.Entries {
	return func(yield func(gamelog.Entry, error) bool) {
		for stored, err := range c.Log {
			var e gamelog.Entry
			if err == nil {
				e, err = safeEntry(stored)
			}
			if !yield(e, err) || err != nil {
				return
			}
		}
	}
}

func safeEntry(stored storage.LogEntry) (gamelog.Entry, error) {
	e, err := gamelog.Decode(stored)
	if err != nil || !plausible(e) {
		return gamelog.Entry{}, damagedEntry(stored.Number)
	}
	e.At, e.Text = e.At.UTC(), withoutLinks(e.Text)
	if e.GM != nil {
		e.GM = new(withoutLinks(*e.GM))
	}
	return e, nil
}

var plainID = regexp.MustCompile(`^[^\s<>\[\]/\x00-\x1f]{0,64}$`)

// PlainID reports whether an id from a file is fit to go into a mention as it is.
func PlainID[ID ~string](id ID) bool { return id == "" || plainID.MatchString(string(id)) }

func plausible(e gamelog.Entry) bool {
	const mostDice, longestName = 1 << 20, 400
	strange := func(user chat.UserID) bool { return !PlainID(user) }
	return PlainID(e.User) && !slices.ContainsFunc(e.Readers, strange) && PlainID(e.Channel) &&
		len(e.Name) <= longestName &&
		e.At.Year() > 0 && e.At.Year() < 9999 && plausibleText(e.Text) && (e.GM == nil || plausibleText(*e.GM)) &&
		!slices.ContainsFunc(e.Faces[:], func(n int) bool { return n < 0 || n > mostDice })
}

func plausibleText(t gamelog.Text) bool { return len(t.Title) <= 4<<10 && t.Sound() }

// The bot's own Markdown has neither a bare bracket nor a bare "://", so only a doctored file changes here.
var unlinker = strings.NewReplacer(`\\`, `\\`, `\[`, `\[`, `[`, `\[`, `://`, `:\/\/`)

// withoutLinks is a text without any link that was put into its Markdown by hand.
func withoutLinks(t gamelog.Text) gamelog.Text {
	title, body := unlinker.Replace(t.Title), unlinker.Replace(t.Body)
	if title == t.Title && body == t.Body {
		return t
	}
	return gamelog.Text{Title: title, Body: body}
}
