package gamelog

import (
	"slices"
	"strings"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine/combat"
	"scionbot/storage"
)

const someone = "someone"

// Forget rewrites a log without a user. Their own entries are emptied. All others, and the reports that tell the
// whole table's story, lose the bot's references to them and their characters.
func Forget(log Entries, user chat.UserID) (Forgotten, error) {
	f := forgetting{user: user}
	for e, err := range log {
		if err != nil {
			return Forgotten{}, err
		}
		if kept, changed := f.entry(e); changed {
			stored, err := kept.Encode()
			if err != nil {
				return Forgotten{}, err
			}
			f.Rewritten = append(f.Rewritten, stored)
		}
	}
	return f.Forgotten, nil
}

// Forgotten is what forgetting a user does to a log.
type Forgotten struct {
	Rewritten []storage.LogEntry
	// Characters are all that the log knows to have been theirs, and Names all that those were ever called.
	Characters []combat.ActorID
	Names      []string
}

type forgetting struct {
	Forgotten
	user    chat.UserID
	changed bool
}

func (f *forgetting) entry(e Entry) (kept Entry, changed bool) {
	f.changed = e.User == f.user || slices.Contains(e.Readers, f.user)
	e = e.rewritten(f.stretch)
	if e.User == f.user && e.Kind != Report {
		return Entry{Number: e.Number, At: e.At, Erased: true}, true
	}
	if e.User == f.user {
		e.User, e.Name = "", ""
	}
	e.Readers = slices.DeleteFunc(e.Readers, func(reader chat.UserID) bool { return reader == f.user })
	return e, f.changed
}

func (f *forgetting) stretch(s Span, text string) (string, bool) {
	if s.User != f.user {
		without := strings.ReplaceAll(text, md.User(f.user), someone)
		f.changed = f.changed || without != text
		return without, true
	}
	f.changed = true
	if s.Actor != 0 && !slices.Contains(f.Characters, s.Actor) {
		f.Characters = append(f.Characters, s.Actor)
	}
	if name := md.Unescape(text); !slices.Contains(f.Names, name) {
		f.Names = append(f.Names, name)
	}
	return someone, false
}
