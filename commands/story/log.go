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
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/names"
	"scionbot/engine/search"
	"scionbot/engine/suggest"
	"scionbot/storage"
)

// page gathers entries, newest first, until it is full.
type page struct {
	shown  []string
	length int
}

// add takes an entry's text, and reports false if there was no room for it.
func (p *page) add(text string) bool {
	const mostEntries, mostBytes = 8, 3000
	if len(p.shown) == mostEntries || p.length+len(text) > mostBytes && len(p.shown) > 0 {
		return false
	}
	p.shown, p.length = slices.Insert(p.shown, 0, text), p.length+len(text)
	return true
}

// String gives the entries, newest last.
func (p *page) String() string { return md.Spaced(p.shown...) }

// heading says what an entry is, and who made it when. Only a GM, who may undo it, sees its
// number: gaps in the numbers would tell a player that something secret had happened.
func heading(c *command.Call, e gamelog.Entry, more ...string) string {
	details := []string{
		md.If(c.Campaign.IsGM(), fmt.Sprintf("Entry %d", e.Number)),
		md.If(e.Name != "", "by "+md.Text(e.Name)),
		md.Ago(e.At),
		e.Note(),
		md.If(e.Private, "private"),
		md.If(e.PrivateThread, "in a private thread"),
	}
	return md.Stack(md.Bold(e.Title)+md.If(e.Undone, " (undone)"), md.Small(md.Dotted(append(details, more...)...)))
}

// gistLength is the most characters that the log shows of one line.
const gistLength = 300

// gist is the first few lines of an entry, without their working.
func gist(e gamelog.Entry) string {
	const lines = 4
	kept := slices.DeleteFunc(strings.Split(e.Body, "\n"), func(line string) bool {
		return line == "" || strings.HasPrefix(line, md.SmallMark)
	})
	if e.Kind == gamelog.Report {
		return md.Stack(kept...)
	}
	for i, line := range kept {
		kept[i] = md.Abridged(line, gistLength)
	}
	return md.Stack(kept[:min(len(kept), lines)]...)
}

type logQuery struct {
	Who, Text string
	Kind      gamelog.Category
	Scene     combat.SceneID
}

var logShow = command.Slash[logQuery]{
	Name:    "log show",
	Summary: "Read back through the log, or find words in the story",
	Example: "who:Kara kind:rolls",
	Reads:   true,
	Options: func(q *logQuery) []command.Option {
		return []command.Option{
			command.Name(&q.Who, "who", "Only entries in which this character took part", suggest.OfSpeakers),
			command.Choice(&q.Kind, "kind", "Only entries of this kind", gamelog.Categories...),
			command.Number(&q.Scene, "scene", "Only this scene", 1, command.MaxID),
			command.Text(&q.Text, "text", "Only posts that hold these words", search.MaxLength),
		}
	},
	Run: func(c *command.Call, q logQuery) (command.Response, error) {
		filter := logFilter{Kind: q.Kind, Scene: q.Scene}
		if err := filter.pick(c, q.Who); err != nil {
			return command.Response{}, err
		}
		if q.Text != "" {
			return showFound(c, foundPage{Filter: filter, Words: q.Text})
		}
		return showLog(c, logPage{Filter: filter})
	},
}

// logFilter narrows the log. Speaker stands for a name that has no sheet or stat block.
type logFilter struct {
	Kind    gamelog.Category
	Who     combat.ActorID
	Scene   combat.SceneID
	Speaker gamelog.Speaker
}

// pick narrows the filter to whoever a typed name means. A speaker's exact name goes before the start of a sheet's.
func (f *logFilter) pick(c *command.Call, name string) (err error) {
	if name == "" {
		return nil
	}
	if _, hasRecord := names.Find(name, engine.Names(c.Campaign.EverKnown())); !hasRecord {
		speaker := gamelog.SpeakerNamed(name)
		_, err = c.Log().Find(0, []storage.Tag{speaker.Tag()}, func(e gamelog.Entry) bool {
			if e.Speaker() == speaker {
				f.Speaker = speaker
			}
			return f.Speaker == 0
		})
	}
	if err == nil && f.Speaker == 0 {
		f.Who, err = c.Campaign.IDOf(name)
	}
	return err
}

func (f logFilter) tags() (tags []storage.Tag) {
	if f.Who != 0 {
		tags = append(tags, gamelog.ActorTag(f.Who))
	}
	if f.Speaker != 0 {
		tags = append(tags, f.Speaker.Tag())
	}
	if f.Kind != "" {
		tags = append(tags, f.Kind.Tag())
	}
	if f.Scene != 0 {
		tags = append(tags, gamelog.SceneTag(f.Scene))
	}
	return tags
}

// passes checks an entry as its reader sees it. Its tags also cover the GM's version, of which a player may not know.
func (f logFilter) passes(e gamelog.Entry) bool {
	return (f.Who == 0 || e.Involves(f.Who)) && (f.Speaker == 0 || e.Speaker() == f.Speaker) &&
		(f.Kind == "" || e.Kind.Category() == f.Kind) && (f.Scene == 0 || e.Scene == f.Scene)
}

func (f logFilter) title(c *command.Call) (string, error) {
	name, err := c.Campaign.NameEvenRetired(f.Who)
	if err != nil && f.Who != 0 {
		return "", err
	}
	scene := md.If(f.Scene > 0, fmt.Sprintf("scene %d", f.Scene))
	return md.Dotted("The log", md.Text(name), md.Text(string(f.Kind)), scene), nil
}

// logPage is a page of the log. It runs back from an entry, or with 0 from the newest.
type logPage struct {
	From   storage.Entry
	Filter logFilter
}

func (logPage) Verb() button.Verb { return "log" }

var turnLog = command.Button[logPage]{
	Reads: true,
	Run: func(c *command.Call, at logPage) (command.Response, error) {
		response, err := showLog(c, at)
		response.Replaces = true
		return response, err
	},
}

func showLog(c *command.Call, at logPage) (command.Response, error) {
	title, err := at.Filter.title(c)
	if err != nil {
		return command.Response{}, err
	}
	var entries page
	older, err := c.Log().Find(at.From, at.Filter.tags(), func(e gamelog.Entry) bool {
		return !at.Filter.passes(e) || entries.add(md.Stack(heading(c, e), gist(e)))
	})
	nothing := "There is nothing of that kind " + md.Either(older == 0, "yet.", "in this stretch of the log.")
	m := chat.Message{Title: title, Body: cmp.Or(entries.String(), nothing)}
	if older != 0 {
		m.Buttons = append(m.Buttons, button.New("Older", logPage{older, at.Filter}))
	}
	if at.From != 0 {
		m.Buttons = append(m.Buttons, button.New("Newest", logPage{0, at.Filter}))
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
	e, exists, err := c.Log().Entry(number)
	if err == nil && !exists {
		return command.Response{}, command.Refuse("That is no longer in the log.")
	}
	return command.Private(chat.Message{Title: md.Dotted(label, e.Title), Body: e.Body}), err
}
