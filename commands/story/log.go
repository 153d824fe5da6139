package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/suggest"
	"scionbot/storage"
)

const (
	pageEntries = 8
	pageLength  = 3000
)

// page lists the entries with some tags, newest last, until a page is full.
// It returns where the next older page starts, or 0.
func page(
	c *command.Call,
	tags []storage.Tag,
	keep func(gamelog.Entry) bool,
	draw func(gamelog.Entry) string,
) (body string, older storage.Entry, err error) {
	var shown []string
	length := 0
	older, err = c.Find(storage.Entry(c.Press.ID), tags, func(e gamelog.Entry) bool {
		if !keep(e) {
			return true
		}
		text := draw(e)
		length += len(text)
		if len(shown) == pageEntries || length > pageLength && len(shown) > 0 {
			return false
		}
		shown = append(shown, text)
		return true
	})
	slices.Reverse(shown)
	return md.Spaced(shown...), older, err
}

// heading says what an entry is, and who made it when. Only a GM, who may undo it, sees its
// number: gaps in the numbers would tell a player that something secret had happened.
func heading(c *command.Call, e gamelog.Entry) string {
	return md.Stack(md.Bold(e.Title)+md.If(e.Undone, " (undone)"), md.Small(md.Dotted(
		md.If(
			c.Campaign.IsGM(),
			fmt.Sprintf("Entry %d", e.Number),
		),
		md.If(e.Name != "", "by "+md.Text(e.Name)),
		md.Ago(e.At),
		e.Note(),
		md.If(e.Private, "private"),
		md.If(e.PrivateThread, "in a private thread"),
	)))
}

// gist is the first few lines of an entry, without their working.
func gist(e gamelog.Entry) string {
	const lines, longest = 4, 300
	kept := slices.DeleteFunc(
		strings.Split(e.Body, "\n"),
		func(line string) bool { return line == "" || strings.HasPrefix(line, md.SmallMark) },
	)
	if e.Kind == gamelog.Report {
		return md.Stack(kept...)
	}
	for i, line := range kept {
		if pieces := md.Split(line, longest); len(pieces) > 1 {
			kept[i] = pieces[0] + "…"
		}
	}
	return md.Stack(kept[:min(len(kept), lines)]...)
}

var categories = []string{
	string(gamelog.Rolls),
	string(gamelog.Rounds),
	string(gamelog.Speech),
	string(gamelog.Changes),
}

var logShow = command.OldCommand{
	Name: "log show", Summary: "Read back through the log", Example: "who:Kara kind:rolls", Reads: command.Always,
	Options: []command.OldOption{
		command.OldName("who", "Only entries in which this character took part", suggest.OfAnyone),
		command.OldChoice("kind", "Only entries of this kind", categories...),
		command.OldNumber("scene", "Only this scene", 1, command.MaxID),
	},
	Run: func(c *command.Call) (command.Response, error) {
		var who combat.ActorID
		if c.Has("who") {
			var err error
			if who, err = c.Campaign.IDOf(c.Text("who")); err != nil {
				return command.Response{}, err
			}
		}
		return showLog(c, c.Text("kind"), who, c.Number("scene"))
	},
}

func turnLog(c *command.Call) (command.Response, error) {
	a, err := showLog(c, c.Press.Word(0), combat.ActorID(c.Press.Number(1)), c.Press.Number(2))
	a.Replaces = true
	return a, err
}

func showLog(c *command.Call, kind string, who combat.ActorID, scene int) (command.Response, error) {
	name, err := c.Campaign.NameOf(who)
	if err != nil && who != 0 {
		return command.Response{}, err
	}
	var tags []storage.Tag
	if who != 0 {
		tags = append(tags, gamelog.ActorTag(who))
	}
	if kind != "" {
		tags = append(tags, gamelog.Category(kind).Tag())
	}
	if scene != 0 {
		tags = append(tags, gamelog.SceneTag(scene))
	}
	// An entry is filed under those in the GM's version too, of whom a player may not know.
	body, older, err := page(c, tags,
		func(e gamelog.Entry) bool { return who == 0 || e.Involves(who) },
		func(e gamelog.Entry) string { return md.Stack(heading(c, e), gist(e)) })
	if body == "" && older != 0 {
		body = "There is nothing of that kind in this stretch of the log."
	}

	m := chat.Message{
		Title: md.Dotted("The log", md.Text(name), kind, md.If(scene > 0, fmt.Sprintf("scene %d", scene))),
		Body:  cmp.Or(body, "There is nothing of that kind yet."),
	}
	turn := func(label string, to storage.Entry) chat.Button {
		return chat.Button{Label: label, ID: button.OldID(button.Log, int(to), kind, fmt.Sprint(who), fmt.Sprint(scene))}
	}
	if older != 0 {
		m.Buttons = append(m.Buttons, turn("Older", older))
	}
	if c.Press.ID != 0 {
		m.Buttons = append(m.Buttons, turn("Newest", 0))
	}
	return command.Private(m), err
}

func showSecret(c *command.Call) (command.Response, error) {
	a, err := showWorking(c)
	a.Title = "For the GM · " + a.Title
	return a, err
}

// showWorking gives a whole log entry, as its reader may see it.
func showWorking(c *command.Call) (command.Response, error) {
	e, exists, err := c.Entry(storage.Entry(c.Press.ID))
	if err == nil && !exists {
		return command.Response{}, command.Refuse("That is no longer in the log.")
	}
	return command.Private(chat.Message{Title: e.Title, Body: e.Body}), err
}

var logExport = command.OldCommand{
	Name: "log export", Summary: "Get the story so far as a Markdown file, with poses and rolls", Reads: command.Always,
	Options: []command.OldOption{
		command.OldNumber("scene", "Only this scene; /campaign show gives the present one's number", 1, command.MaxID),
		command.OldSwitch("secrets", "GM: include what the players were not shown"),
	},
	Run: func(c *command.Call) (command.Response, error) {
		if c.Switch("secrets") && !c.Campaign.IsGM() {
			return command.Response{}, command.Refuse(
				"Only the GM can export the secrets. Leave out secrets: for the story as the table saw it.",
			)
		}
		scene := c.Number("scene")
		title := cmp.Or(c.Campaign.Name(), "Scion") + md.If(scene > 0, fmt.Sprintf(", scene %d", scene))
		files, told, err := gamelog.Transcript(
			title,
			inScene(c.Log(gamelog.Audience{GM: c.Switch("secrets"), Channel: c.Place.Channel}), scene),
		)
		if err == nil && told == 0 {
			err = command.Refuse("The log holds nothing for that. The present scene is number %d.", c.Campaign.Scene())
		}
		m := chat.Message{
			Title: md.Text(title),
			Body: md.Count(
				told,
				"entry",
				"entries",
			) + md.Either(
				c.Switch("secrets"),
				", secrets included.",
				", as the whole table saw them.",
			),
		}
		for i, data := range files {
			m.Files = append(
				m.Files,
				chat.File{Name: view.FileName(title, md.If(len(files) > 1, fmt.Sprintf("-%d", i+1))+".md"), Data: data},
			)
		}
		return command.Private(m), err
	},
}

func inScene(entries gamelog.Entries, scene int) gamelog.Entries {
	return func(yield func(gamelog.Entry, error) bool) {
		for e, err := range entries {
			if (err != nil || scene == 0 || e.Scene == scene) && !yield(e, err) {
				return
			}
		}
	}
}
