package gamelog

import (
	"slices"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine/combat"
)

// Audience is who reads the log, and where. The zero Audience is everyone.
type Audience struct {
	User    chat.UserID
	GM      bool
	Channel chat.ChannelID
	// InCast, if set, reports a private scene in whose cast the User plays.
	InCast func(scene combat.SceneID) bool
}

// admitted reports whether the audience may read an entry of a private scene.
func (a Audience) admitted(e Entry) bool {
	tookPart := func(s Span) bool { return s.Kind == md.TookPart && s.User == a.User }
	return e.Channel == a.Channel || a.InCast != nil && a.InCast(e.Scene) ||
		a.User != "" && e.Kind.Category() != Changes && slices.ContainsFunc(e.Spans, tookPart)
}

// Reads gives an entry as the audience may read it, and reports whether it may at all.
func (a Audience) Reads(e Entry) (Entry, bool) {
	party := a.User != "" && (a.User == e.User || slices.Contains(e.Readers, a.User))
	confined := e.Private || e.PrivateThread && !a.admitted(e)
	switch {
	case e.Erased || confined && !a.GM && !party:
		return Entry{}, false
	case e.GM == nil:
	case a.GM:
		e.Text = *e.GM
	default:
		// Even the number of dice rolled can give a masked enemy's DV away.
		e.GM, e.Faces = nil, Faces{}
	}
	return e, true
}

// Sees keeps the entries that the audience may read, each as it may read them.
func (a Audience) Sees(entries Entries) Entries {
	return func(yield func(Entry, error) bool) {
		for e, err := range entries {
			e, readable := a.Reads(e)
			if (readable || err != nil) && !yield(e, err) {
				return
			}
		}
	}
}
