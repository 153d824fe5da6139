package journal

import (
	"slices"
	"strings"

	"scionbot/commands/internal/chat"
	md "scionbot/commands/internal/markup"
	"scionbot/storage"
)

// Forget rewrites a log without a user. Their own entries are emptied. Everyone else's, and the
// reports that tell the whole table's story, lose the user's poses, name and characters' names.
func Forget(log func() Entries, user chat.UserID, characters []string) (rewritten []storage.LogEntry, err error) {
	quotes, names := map[string]bool{}, []string{md.User(user)}
	for _, name := range characters {
		names = append(names, md.Text(name))
	}
	for e, err := range log() {
		if err != nil {
			return nil, err
		}
		if e.User != user || e.Kind == Report {
			continue
		}
		if name := md.Text(e.Name); !slices.Contains(names, name) {
			names = append(names, name)
		}
		for _, line := range e.quotes() {
			quotes[line] = true
		}
	}
	for e, err := range log() {
		if err != nil {
			return nil, err
		}
		if kept := e.without(user, quotes, names); kept.Text != e.Text || kept.User != e.User || kept.Erased != e.Erased || e.GM != nil && *kept.GM != *e.GM {
			stored, err := kept.Encode()
			if err != nil {
				return nil, err
			}
			rewritten = append(rewritten, stored)
		}
	}
	return rewritten, nil
}

func (e Entry) without(user chat.UserID, quotes map[string]bool, names []string) Entry {
	if e.User == user && e.Kind != Report || e.Reader == user {
		return Entry{Number: e.Number, At: e.At, Erased: true}
	}
	if e.User == user {
		e.User, e.Name = "", ""
	}
	clean := func(text string) string {
		text = strings.Join(slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return quotes[line] }), "\n")
		for _, name := range names {
			text = replaceWord(text, name, "someone")
		}
		return text
	}
	e.Text = Text{clean(e.Title), clean(e.Body)}
	if e.GM != nil {
		e.GM = &Text{clean(e.GM.Title), clean(e.GM.Body)}
	}
	return e
}

func replaceWord(text, word, with string) string {
	var out strings.Builder
	for i := wordIndex(text, word); i >= 0; i = wordIndex(text, word) {
		out.WriteString(text[:i] + with)
		text = text[i+len(word):]
	}
	return out.String() + text
}
