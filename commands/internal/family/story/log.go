package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/internal/button"
	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/command"
	"scionbot/commands/internal/journal"
	md "scionbot/commands/internal/markup"
	"scionbot/commands/internal/view"
	"scionbot/engine"
	"scionbot/storage"
)

const (
	pageEntries = 8
	pageLength  = 3000
)

// page lists entries, newest last, until a page is full. It returns where the next older page starts, or 0.
func page(entries journal.Entries, keep func(journal.Entry) bool, draw func(journal.Entry) string) (body string, older storage.Entry, err error) {
	var shown []string
	length := 0
	for e, err := range entries {
		if err != nil {
			return "", 0, err
		}
		if !keep(e) {
			continue
		}
		text := draw(e)
		if length += len(text); len(shown) == pageEntries || length > pageLength && len(shown) > 0 {
			older = e.Number
			break
		}
		shown = append(shown, text)
	}
	slices.Reverse(shown)
	return md.Spaced(shown...), older, nil
}

// heading says what an entry is, and who made it when. Only a GM, who may undo it, sees its
// number: gaps in the numbers would tell a player that something secret had happened.
func heading(c *command.Call, e journal.Entry) string {
	return md.Stack(md.Bold(e.Title)+md.If(e.Undone, " (undone)"), md.Small(md.Dotted(
		md.If(c.Campaign.IsGM(), fmt.Sprintf("Entry %d", e.Number)), md.If(e.Name != "", "by "+md.Text(e.Name)), md.Ago(e.At), md.If(e.Private, "private"))))
}

// gist is the first few lines of an entry, without their working.
func gist(e journal.Entry) string {
	const lines, longest = 4, 300
	kept := slices.DeleteFunc(strings.Split(e.Body, "\n"), func(line string) bool { return line == "" || strings.HasPrefix(line, md.SmallMark) })
	if e.Kind == journal.Report {
		return md.Stack(kept...)
	}
	for i, line := range kept {
		if pieces := md.Split(line, longest); len(pieces) > 1 {
			kept[i] = pieces[0] + "…"
		}
	}
	return md.Stack(kept[:min(len(kept), lines)]...)
}

// The filters of /log show, by the kinds of entry that each keeps.
var (
	filterNames = []string{"rolls", "rounds", "speech", "changes"}
	filters     = map[string][]journal.Kind{
		"rolls": {journal.Rolled, journal.Posted}, "rounds": {journal.Report}, "speech": {journal.Said}, "changes": {"", journal.Staged, journal.Undid},
	}
)

var logShow = command.Command{
	Name: "log show", Summary: "Read back through the log", Example: "who:Kara kind:rolls", Reads: command.Always,
	Options: []command.Option{
		command.Name("who", "Only entries that name this character", engine.OfAnyone),
		command.Choice("kind", "Only entries of this kind", filterNames...),
		command.Number("scene", "Only this scene", 1, command.MaxID),
	},
	Run: func(c *command.Call) (command.Answer, error) {
		var who engine.ActorID
		if c.Has("who") {
			var err error
			if who, err = c.Campaign.IDOf(c.Text("who")); err != nil {
				return command.Answer{}, err
			}
		}
		return showLog(c, 0, c.Text("kind"), who, c.Number("scene"))
	},
}

func turnLog(c *command.Call) (command.Answer, error) {
	a, err := showLog(c, storage.Entry(c.Press.ID), c.Press.Word(0), engine.ActorID(c.Press.Number(1)), c.Press.Number(2))
	a.Replaces = true
	return a, err
}

func showLog(c *command.Call, from storage.Entry, kind string, who engine.ActorID, scene int) (command.Answer, error) {
	name, err := c.Campaign.NameOf(who)
	if err != nil && who != 0 {
		return command.Answer{}, err
	}
	body, older, err := page(c.LogBack(from), func(e journal.Entry) bool {
		return (kind == "" || slices.Contains(filters[kind], e.Kind)) && (scene == 0 || e.Scene == scene) &&
			(who == 0 || journal.Mentions(e.Title+"\n"+e.Body, name))
	}, func(e journal.Entry) string { return md.Stack(heading(c, e), gist(e)) })

	m := chat.Message{Title: md.Dotted("The log", md.Text(name), kind, md.If(scene > 0, fmt.Sprintf("scene %d", scene))), Body: cmp.Or(body, "There is nothing of that kind yet.")}
	turn := func(label string, to storage.Entry) chat.Button {
		return chat.Button{Label: label, ID: button.ID(button.Log, int(to), kind, fmt.Sprint(who), fmt.Sprint(scene))}
	}
	if older != 0 {
		m.Buttons = append(m.Buttons, turn("Older", older))
	}
	if from != 0 {
		m.Buttons = append(m.Buttons, turn("Newest", 0))
	}
	return command.Private(m), err
}

func showSecret(c *command.Call) (command.Answer, error) {
	e, exists, err := c.Entry(storage.Entry(c.Press.ID))
	if err == nil && !exists {
		err = command.Refuse("That is no longer in the log.")
	}
	return command.Private(chat.Message{Title: "For the GM · " + e.Title, Body: e.Body}), err
}

var logExport = command.Command{
	Name: "log export", Summary: "Get the story so far as a Markdown file, with poses and rolls", Reads: command.Always,
	Options: []command.Option{
		command.Number("scene", "Only this scene; /campaign show gives the present one's number", 1, command.MaxID),
		command.Switch("secrets", "GM: include what the players were not shown"),
	},
	Run: func(c *command.Call) (command.Answer, error) {
		if c.Switch("secrets") && !c.Campaign.IsGM() {
			return command.Answer{}, command.Refuse("Only the GM can export the secrets. Leave out secrets: for the story as the table saw it.")
		}
		scene := c.Number("scene")
		title := cmp.Or(c.Campaign.Name(), "Scion") + md.If(scene > 0, fmt.Sprintf(", scene %d", scene))
		files, told, err := journal.Transcript(title, inScene(c.Log(journal.Audience{GM: c.Switch("secrets")}), scene))
		if err == nil && told == 0 {
			err = command.Refuse("The log holds nothing for that. The present scene is number %d.", c.Campaign.Scene())
		}
		m := chat.Message{Title: md.Text(title), Body: md.Count(told, "entry", "entries") + md.If(c.Switch("secrets"), ", secrets included.") + md.If(!c.Switch("secrets"), ", as the whole table saw them.")}
		for i, data := range files {
			m.Files = append(m.Files, chat.File{Name: view.FileName(title, md.If(len(files) > 1, fmt.Sprintf("-%d", i+1))+".md"), Data: data})
		}
		return command.Private(m), err
	},
}

func inScene(entries journal.Entries, scene int) journal.Entries {
	return func(yield func(journal.Entry, error) bool) {
		for e, err := range entries {
			if (err != nil || scene == 0 || e.Scene == scene) && !yield(e, err) {
				return
			}
		}
	}
}
