package chronicle

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/engine/posts"
)

// form is how a passage is set. Each is the name of a template.
type form string

const (
	dropped form = ""
	spoken  form = "speech"
	folded  form = "roll"
	heading form = "round"
	results form = "results"
)

// passage is one piece of a chapter.
type passage struct {
	form form
	// Line is a heading, or what a folded passage shows. Body is prose, or what the passage unfolds to.
	Line, Body template.HTML
	// Speaker is empty for the narrator. Continues means that the passage before is theirs too.
	Speaker, Portrait string
	Continues         bool
	// Aside says why the whole table did not see it.
	Aside string
}

// Add takes the next entry of the log, as its readers may see it. Its posts need not be filled in.
func (c *Chronicle) Add(e gamelog.Entry) {
	if e.Undone || e.Kind == gamelog.Undid || e.Kind == gamelog.Redid {
		return
	}
	if e.Kind == gamelog.Staged && e.Scene == 0 {
		return // What falls between scenes belongs to no chapter.
	}
	if e.Kind == gamelog.Report {
		c.addRound(e)
		return
	}
	if e.Kind.IsStory() {
		c.chapterOf(e)
	}
	for _, id := range e.Posts() {
		// Bookkeeping is left out, but a stunt's description is story even so.
		post := c.source.Post(id)
		if post != nil && c.told[id] == nil && isProse(post.Kind) && (e.Kind.IsStory() || post.Kind == posts.Pose) {
			c.addSpeech(e, id, post)
		}
	}
	usesPower := e.Kind == gamelog.Staged && e.NamesWithin(0, len(e.Title))
	if e.Kind.Category() == gamelog.Rolls || usesPower {
		c.addRoll(e)
	}
}

// isProse reports a kind of post that stands by itself. Any other is a few words on a roll.
func isProse(kind posts.Kind) bool { return kind != posts.Note }

func (c *Chronicle) add(e gamelog.Entry, p *passage) *passage {
	if e.Private {
		p.Aside = md.Either(e.Kind == gamelog.Whispered, "whispered", "secret")
	}
	for _, s := range e.Spans {
		c.tookPart[s.Actor] = c.tookPart[s.Actor] || s.Kind == md.TookPart
	}
	ch := c.chapterOf(e)
	ch.passages = append(ch.passages, p)
	return p
}

func (c *Chronicle) addSpeech(e gamelog.Entry, id posts.ID, post *posts.Post) {
	text := c.source.Prose(post, e.Played)
	if text == "" {
		return
	}
	p := &passage{form: spoken, Body: c.prose(text), Portrait: post.Portrait}
	if post.Kind != posts.Narration && post.Name != posts.Narrator {
		p.Speaker = cmp.Or(post.Name, firstNamed(e), e.Name)
	}
	c.tookPart[post.Actor] = true
	c.told[id] = c.add(e, p)
	if e.Kind == gamelog.Posted {
		c.posed[e.Battle] = append(c.posed[e.Battle], id)
	}
}

// firstNamed is whom an entry's title is about, for a post that has no speaker of its own.
func firstNamed(e gamelog.Entry) string {
	for _, s := range e.Spans {
		if s.Kind == md.TookPart && s.To <= len(e.Title) {
			return md.Unescape(e.Title[s.From:s.To])
		}
	}
	return ""
}

// addRoll gives a roll one line, which unfolds to its working.
func (c *Chronicle) addRoll(e gamelog.Entry) {
	working, note := c.workingOf(e)
	line := md.Dotted(e.Title, note)
	first, rest, _ := strings.Cut(working, "\n")
	// Only the roll of one character begins with its outcome.
	if strings.HasPrefix(strings.TrimPrefix(first, "||"), "**") && e.NamesWithin(0, len(e.Title)) {
		line, working = md.Dotted(line, first), rest
	}
	p := c.add(e, &passage{form: folded, Line: c.line(line), Body: c.markdown(working)})
	if e.Kind == gamelog.Posted {
		c.unresolved[e.Battle] = append(c.unresolved[e.Battle], p)
	}
}

// workingOf is an entry's body without its posts, and the note that was written on it.
func (c *Chronicle) workingOf(e gamelog.Entry) (working, note string) {
	body := e.Rewrite(func(s gamelog.Span, text string) (string, bool) { return md.If(s.Post == 0, text), false }).Body
	for _, id := range e.Posts() {
		if post := c.source.Post(id); post != nil && !isProse(post.Kind) && post.Text != "" {
			note = "*" + md.Prose(strings.Join(strings.Fields(post.Text), " ")) + "*"
		}
	}
	var lines []string
	for line := range strings.SplitSeq(body, "\n") {
		if line != "" || e.Kind == gamelog.Report {
			lines = append(lines, strings.TrimPrefix(line, md.SmallMark))
		}
	}
	return strings.Join(lines, "\n"), note
}

// addRound tells a round once: its poses in the order in which they happened, its narration, and its results folded.
// The poses of actions that never happened come first.
func (c *Chronicle) addRound(e gamelog.Entry) {
	for _, provisional := range c.unresolved[e.Battle] {
		provisional.form = dropped
	}
	delete(c.unresolved, e.Battle)
	c.add(e, &passage{form: heading, Line: c.line(e.Title)})

	reported := e.Posts()
	poses := slices.DeleteFunc(c.posed[e.Battle], func(id posts.ID) bool { return slices.Contains(reported, id) })
	delete(c.posed, e.Battle)
	var narration []posts.ID
	for _, id := range reported {
		switch post := c.source.Post(id); {
		case post == nil || !isProse(post.Kind) || slices.Contains(poses, id):
		case post.Kind == posts.Narration:
			narration = append(narration, id)
		default:
			poses = append(poses, id)
		}
	}
	for _, id := range slices.Concat(poses, narration) {
		if posted := c.told[id]; posted != nil {
			c.told[id] = c.add(e, new(*posted))
			posted.form = dropped
		} else {
			c.addSpeech(e, id, c.source.Post(id))
		}
	}
	working, _ := c.workingOf(e)
	c.add(e, &passage{form: results, Body: c.markdown(working)})
}
