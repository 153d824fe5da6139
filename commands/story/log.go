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
	from storage.Entry,
	tags []storage.Tag,
	keep func(gamelog.Entry) bool,
	draw func(gamelog.Entry) string,
) (body string, older storage.Entry, err error) {
	var shown []string
	length := 0
	older, err = c.Find(from, tags, func(e gamelog.Entry) bool {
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

// gist is the first few lines of an entry, without their working.
func gist(e gamelog.Entry) string {
	const lines, longest = 4, 300
	kept := slices.DeleteFunc(strings.Split(e.Body, "\n"), func(line string) bool {
		return line == "" || strings.HasPrefix(line, md.SmallMark)
	})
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

// heading says what an entry is, and who made it when. Only a GM, who may undo it, sees its
// number: gaps in the numbers would tell a player that something secret had happened.
func heading(c *command.Call, e gamelog.Entry) string {
	details := md.Dotted(
		md.If(c.Campaign.IsGM(), fmt.Sprintf("Entry %d", e.Number)),
		md.If(e.Name != "", "by "+md.Text(e.Name)),
		md.Ago(e.At),
		e.Note(),
		md.If(e.Private, "private"),
		md.If(e.PrivateThread, "in a private thread"),
	)
	return md.Stack(md.Bold(e.Title)+md.If(e.Undone, " (undone)"), md.Small(details))
}

type logQuery struct {
	Who   string
	Kind  gamelog.Category
	Scene int
}

var logShow = command.Slash[logQuery]{
	Name:    "log show",
	Summary: "Read back through the log",
	Example: "who:Kara kind:rolls",
	Reads:   true,
	Options: func(q *logQuery) []command.Option {
		return []command.Option{
			command.Name(&q.Who, "who", "Only entries in which this character took part", suggest.OfAnyone),
			command.Choice(&q.Kind, "kind", "Only entries of this kind", gamelog.Categories...),
			command.Number(&q.Scene, "scene", "Only this scene", 1, command.MaxID),
		}
	},
	Run: func(c *command.Call, q logQuery) (_ command.Response, err error) {
		at := logPage{Kind: q.Kind, Scene: q.Scene}
		if q.Who != "" {
			if at.Who, err = c.Campaign.IDOf(q.Who); err != nil {
				return command.Response{}, err
			}
		}
		return showLog(c, at)
	},
}

// logPage is a page of the log: the entry that it runs back from, or 0 for the newest, and the filters.
type logPage struct {
	From  storage.Entry
	Kind  gamelog.Category
	Who   combat.ActorID
	Scene int
}

func (logPage) Verb() button.Verb { return "log" }

func (p logPage) tags() (tags []storage.Tag) {
	if p.Who != 0 {
		tags = append(tags, gamelog.ActorTag(p.Who))
	}
	if p.Kind != "" {
		tags = append(tags, p.Kind.Tag())
	}
	if p.Scene != 0 {
		tags = append(tags, gamelog.SceneTag(p.Scene))
	}
	return tags
}

func (p logPage) turn(label string, from storage.Entry) chat.Button {
	p.From = from
	return button.New(label, p)
}

var turnLog = command.Button[logPage]{
	Reads: true,
	Run: func(c *command.Call, at logPage) (command.Response, error) {
		response, err := showLog(c, at)
		response.Replaces = true
		return response, err
	},
}

func showLog(c *command.Call, at logPage) (command.Response, error) {
	name, err := c.Campaign.NameOf(at.Who)
	if err != nil && at.Who != 0 {
		return command.Response{}, err
	}
	// An entry is also filed under those who appear only in the GM's version, of whom a player may not know.
	body, older, err := page(c, at.From, at.tags(),
		func(e gamelog.Entry) bool { return at.Who == 0 || e.Involves(at.Who) },
		func(e gamelog.Entry) string { return md.Stack(heading(c, e), gist(e)) })
	if body == "" && older != 0 {
		body = "There is nothing of that kind in this stretch of the log."
	}
	scene := md.If(at.Scene > 0, fmt.Sprintf("scene %d", at.Scene))
	m := chat.Message{
		Title: md.Dotted("The log", md.Text(name), md.Text(string(at.Kind)), scene),
		Body:  cmp.Or(body, "There is nothing of that kind yet."),
	}
	if older != 0 {
		m.Buttons = append(m.Buttons, at.turn("Older", older))
	}
	if at.From != 0 {
		m.Buttons = append(m.Buttons, at.turn("Newest", 0))
	}
	return command.Private(m), err
}

var showWorking = command.Button[view.WorkingButton]{
	Reads: true,
	Run: func(c *command.Call, b view.WorkingButton) (command.Response, error) {
		return showEntry(c, b.Entry, "")
	},
}

var showSecret = command.Button[view.SecretButton]{
	Access: command.GM,
	Reads:  true,
	Run: func(c *command.Call, b view.SecretButton) (command.Response, error) {
		return showEntry(c, b.Entry, "For the GM")
	},
}

// showEntry gives a whole log entry, as its reader may see it.
func showEntry(c *command.Call, number storage.Entry, label string) (command.Response, error) {
	e, exists, err := c.Entry(number)
	if err == nil && !exists {
		return command.Response{}, command.Refuse("That is no longer in the log.")
	}
	return command.Private(chat.Message{Title: md.Dotted(label, e.Title), Body: e.Body}), err
}
