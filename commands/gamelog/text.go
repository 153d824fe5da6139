package gamelog

import (
	"slices"
	"strings"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/posts"
)

// Text is a message's words, in Discord Markdown, with the facts behind them.
type Text struct {
	Title string `json:"title,omitempty"`
	Body  string `json:"body,omitempty"`
	// Spans are in order, and never overlap.
	Spans []Span `json:"spans,omitempty"`
}

// Span says whose name or whose writing a stretch of a Text is. It counts bytes through the title and on into the body.
type Span struct {
	Kind  md.MarkKind    `json:"is"`
	From  int            `json:"from,omitempty"`
	To    int            `json:"to"`
	Actor combat.ActorID `json:"actor,omitempty"`
	// User played the character then.
	User chat.UserID `json:"user,omitempty"`
	// Post is set on the place of a post. That is empty as it is stored, and is filled in when the entry is read.
	Post posts.ID `json:"post,omitempty"`
}

// TextOf takes the words of a message that a view has drawn. Bearer finds whom a name means.
func TextOf(m chat.Message, bearer func(name string) (engine.Bearer, bool)) Text {
	var t Text
	read := func(marked string, offset int) string {
		text, marks := md.ReadMarks(marked)
		for _, mark := range marks {
			span := Span{Kind: mark.Kind, From: offset + mark.From, To: offset + mark.To}
			if mark.Kind == md.Written {
				span.Post = mark.Post
			} else if b, known := bearer(mark.Name); known {
				span.Actor, span.User = b.Actor, chat.UserID(b.User)
			} else {
				continue
			}
			t.Spans = append(t.Spans, span)
		}
		return text
	}
	t.Title = read(m.Title, 0)
	t.Body = read(m.Body, len(t.Title))
	return t
}

// inTitle tells the title's spans from the body's. The empty place of a post may lie where the two meet.
func (t Text) inTitle(s Span) bool { return s.Kind != md.Written && s.To <= len(t.Title) }

// Headline is the title alone, after a few words of the bot's.
func (t Text) Headline(prefix string) Text {
	headline := Text{Title: prefix + t.Title}
	for _, s := range t.Spans {
		if t.inTitle(s) {
			s.From, s.To = s.From+len(prefix), s.To+len(prefix)
			headline.Spans = append(headline.Spans, s)
		}
	}
	return headline
}

// Involves reports whether any of some characters took part.
func (t Text) Involves(actors ...combat.ActorID) bool {
	return t.InvolvesWithin(0, len(t.Title)+len(t.Body), actors...)
}

// InvolvesWithin is Involves for a stretch, counted as a Span is.
func (t Text) InvolvesWithin(from, to int, actors ...combat.ActorID) bool {
	return slices.ContainsFunc(t.Spans, func(s Span) bool {
		return s.Kind == md.TookPart && s.From >= from && s.To <= to && slices.Contains(actors, s.Actor)
	})
}

// NamesWithin reports whether anybody took part in a stretch.
func (t Text) NamesWithin(from, to int) bool {
	return slices.ContainsFunc(t.Spans, func(s Span) bool {
		return s.Kind == md.TookPart && s.From >= from && s.To <= to
	})
}

// Prose lists what users wrote: poses, notes and questions.
func (t Text) Prose() (prose []string) {
	for _, s := range t.Spans {
		if s.Kind == md.Written && s.From >= len(t.Title) {
			prose = append(prose, t.Body[s.From-len(t.Title):s.To-len(t.Title)])
		}
	}
	return prose
}

// Sound reports whether the spans, which may come from a file, fit the text.
func (t Text) Sound() bool {
	end := 0
	for _, s := range t.Spans {
		straddles := s.From < len(t.Title) && !t.inTitle(s)
		if s.From < end || s.To < s.From || s.To > len(t.Title)+len(t.Body) || straddles {
			return false
		}
		end = s.To
	}
	return true
}

// Rewrite passes each stretch through a function: every span, and the text between them with a zero Span.
// It returns the stretch's new text, and whether that is still what the span says.
func (t Text) Rewrite(rewrite func(s Span, text string) (string, bool)) Text {
	var out Text
	whole, rest, written := t.Title+t.Body, t.Spans, 0
	part := func(at, end int, holds func(Span) bool) string {
		var text strings.Builder
		for ; len(rest) > 0 && holds(rest[0]); rest = rest[1:] {
			s := rest[0]
			between, _ := rewrite(Span{}, whole[at:s.From])
			inside, keep := rewrite(s, whole[s.From:s.To])
			at = s.To
			text.WriteString(between)
			s.From = written + text.Len()
			text.WriteString(inside)
			s.To = written + text.Len()
			if keep {
				out.Spans = append(out.Spans, s)
			}
		}
		last, _ := rewrite(Span{}, whole[at:end])
		text.WriteString(last)
		written += text.Len()
		return text.String()
	}
	out.Title = part(0, len(t.Title), t.inTitle)
	out.Body = part(len(t.Title), len(whole), func(Span) bool { return true })
	return out
}
