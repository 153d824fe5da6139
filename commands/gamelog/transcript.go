package gamelog

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	md "scionbot/commands/markup"
	"scionbot/engine/combat"
)

// maxFile leaves room under Discord's 10 MiB.
const maxFile = 9 << 20

// Transcript tells entries, oldest first, as a story in Markdown, in as many files as it takes.
// An action posted in a battle is told once, in the report of the round in which it happened.
// If it never did, its pose stays where it was posted.
// Scenes that ran at once are told one after the other, each under the heading that is given for it in Markdown.
func Transcript(
	title string,
	entries Entries,
	headingOf func(scene combat.SceneID) string,
	nameOf md.Namer,
) (files [][]byte, told int, err error) {
	t := transcript{
		days:      map[combat.SceneID]string{},
		posted:    map[combat.BattleID][]postedAction{},
		headingOf: headingOf,
		nameOf:    nameOf,
	}
	for e, err := range entries {
		if err != nil {
			return nil, 0, err
		}
		t.add(e)
		told++
	}
	heading := "# " + t.portable(md.Text(title))
	file := bytes.NewBufferString(heading + "\n\n")
	slices.SortStableFunc(t.passages, func(a, b passage) int { return cmp.Compare(a.scene, b.scene) })
	for _, passage := range t.passages {
		if file.Len()+len(passage.text) > maxFile {
			files = append(files, file.Bytes())
			file = bytes.NewBufferString(heading + ", continued\n\n")
		}
		file.WriteString(passage.text)
	}
	return append(files, file.Bytes()), told, nil
}

type transcript struct {
	passages []passage
	// scene is that of the last entry which had one, and days holds the day that each scene has reached.
	scene     combat.SceneID
	days      map[combat.SceneID]string
	headingOf func(scene combat.SceneID) string
	// posted holds each battle's actions that no report has told yet.
	posted map[combat.BattleID][]postedAction
	nameOf md.Namer
}

type passage struct {
	scene combat.SceneID
	text  string
}

func (t *transcript) write(text string) { t.passages = append(t.passages, passage{t.scene, text}) }

// postedAction is an action, cut down to its pose, and the place of its passage.
type postedAction struct {
	Entry
	passage int
	// passed means that a report has gone by without it.
	passed bool
}

func (t *transcript) add(e Entry) {
	if e.Kind == Undid || e.Kind == Redid { // what it undid is struck out where it stands
		return
	}
	t.scene = cmp.Or(e.Scene, t.scene)
	if t.days[t.scene] == "" && t.scene != 0 {
		t.write("## " + t.portable(t.headingOf(t.scene)) + "\n\n")
	}
	if day := e.At.UTC().Format("Monday 2 January 2006"); day != t.days[t.scene] {
		t.days[t.scene] = day
		t.write("*" + day + "*\n\n")
	}
	switch {
	case e.Undone:
		t.write("<sub>~~" + t.portable(e.Title) + "~~ (undone)</sub>\n\n")
		return
	case e.Kind == Posted:
		posed := postedAction{Entry: e, passage: len(t.passages)}
		prose := md.Stack(e.Prose()...)
		posed.Text = Text{
			Title: e.Title,
			Body:  prose,
			Spans: []Span{{Kind: md.Written, From: len(e.Title), To: len(e.Title) + len(prose)}},
		}
		t.posted[e.Battle] = append(t.posted[e.Battle], posed)
	case e.Kind == Report:
		t.posted[e.Battle] = t.retell(t.posted[e.Battle], e.Prose())
	}
	t.write(t.passage(e))
}

// retell drops the passages that a report makes needless, and returns the actions that the next
// report may yet tell. A pose that it leaves out stays, without the result that never came about.
func (t *transcript) retell(actions []postedAction, reported []string) (waiting []postedAction) {
	for i, p := range actions {
		// A reroll or a stunt shows the action again, pose and all.
		repeats := slices.ContainsFunc(actions[:i], func(first postedAction) bool {
			return first.Body == p.Body && strings.HasSuffix(p.Title, first.Title)
		})
		switch {
		case p.Body == "" || repeats || slices.Contains(reported, p.Body):
			t.passages[p.passage].text = ""
		case !p.passed:
			t.passages[p.passage].text, p.passed = t.passage(p.Entry), true
			waiting = append(waiting, p)
		}
	}
	return waiting
}

// passage puts what was written first, and the dice after it in a line.
func (t *transcript) passage(e Entry) string {
	title, prose := t.portable(e.Title), md.Spaced(e.Prose()...)
	aside := md.If(e.Private, " (secret)") + md.If(e.Edited, " ("+e.Note()+")")
	switch {
	case e.Kind.Category() == Speech && prose == "":
		return ""
	case e.Kind == "" && prose == "":
		return "<sub>" + title + aside + "</sub>\n\n"
	case e.Kind == Report:
		return "### " + title + aside + "\n\n" + t.body(md.Stack(outcomes(e.Body, true)...))
	case e.Kind.Category() == Speech:
		return md.Bold(title) + aside + "\n\n" + t.body(e.Body)
	}
	if e.Kind == Staged && !e.NamesWithin(0, len(e.Title)) { // The GM opens, sums up or ends something.
		return md.Bold(title) + aside + "\n\n" + t.body(md.Stack(outcomes(e.Body, true)...))
	}
	line := md.Join(": ", title+aside, t.portable(strings.Join(outcomes(e.Body, false), " · ")))
	author := md.If(e.Name != "", " <sub>by "+t.portable(md.Text(e.Name))+"</sub>")
	return md.If(prose != "", t.body(prose)) + "🎲 " + line + author + "\n\n"
}

// outcomes is a body's lines without the working and, unless it is asked for, the prose.
func outcomes(body string, prose bool) []string {
	return slices.DeleteFunc(strings.Split(body, "\n"), func(line string) bool {
		return line == "" || strings.HasPrefix(line, md.SmallMark) || line[0] == '`' ||
			!prose && strings.HasPrefix(line, md.QuoteMark)
	})
}

// body keeps Discord's line breaks and small print, which Markdown elsewhere lacks.
func (t *transcript) body(text string) string {
	var out strings.Builder
	quoting := false
	for line := range strings.SplitSeq(t.portable(text), "\n") {
		// Without a blank line, what follows a quote would run on inside it.
		if quote := strings.HasPrefix(line, md.QuoteMark); quote != quoting {
			out.WriteString("\n")
			quoting = quote
		}
		if small, ok := strings.CutPrefix(line, md.SmallMark); ok {
			line = "<sub>" + small + "</sub>"
		}
		out.WriteString(line)
		out.WriteString(md.If(line != "", "  ") + "\n")
	}
	return out.String() + "\n"
}

// portable writes out the tags that only Discord can show.
func (t *transcript) portable(text string) string { return md.Portable(text, t.nameOf) }
