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
// whole table's story, lose the user's writing and the bot's references to them and their characters. What anyone
// else wrote stays as it is. It also returns every character that the log knows to have been theirs.
func Forget(log Entries, user chat.UserID) (rewritten []storage.LogEntry, characters []combat.ActorID, err error) {
	f := forgetting{user: user}
	for e, err := range log {
		if err != nil {
			return nil, nil, err
		}
		if kept, changed := f.entry(e); changed {
			stored, err := kept.Encode()
			if err != nil {
				return nil, nil, err
			}
			rewritten = append(rewritten, stored)
		}
	}
	return rewritten, f.characters, nil
}

type forgetting struct {
	user       chat.UserID
	characters []combat.ActorID
	changed    bool
}

func (f *forgetting) entry(e Entry) (kept Entry, changed bool) {
	f.changed = e.User == f.user || e.Reader == f.user
	e.Text = e.Rewrite(f.stretch)
	if e.GM != nil {
		e.GM = new(e.GM.Rewrite(f.stretch))
	}
	if e.User == f.user && e.Kind != Report {
		return Entry{Number: e.Number, At: e.At, Erased: true}, true
	}
	if e.User == f.user {
		e.User, e.Name = "", ""
	}
	if e.Reader == f.user {
		e.Reader = ""
	}
	return e, f.changed
}

func (f *forgetting) stretch(s Span, text string) (string, bool) {
	if s.User != f.user {
		// In what users type, both the < and the @ of a mention are escaped.
		without := strings.ReplaceAll(text, md.User(f.user), someone)
		f.changed = f.changed || without != text
		return without, true
	}
	f.changed = true
	if s.Kind == md.Written {
		return "", false
	}
	if s.Actor != 0 && !slices.Contains(f.characters, s.Actor) {
		f.characters = append(f.characters, s.Actor)
	}
	return someone, false
}
