package story

import (
	"cmp"
	"fmt"
	"slices"

	"scionbot/commands/chat"
	"scionbot/commands/chronicle"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/combat"
)

type exportOrder struct {
	Scene   combat.SceneID
	Secrets bool
	// Caveat says what could not be checked against its channel first.
	Caveat string
}

func (p player) logExport() command.Command {
	return command.Slash[exportOrder]{
		Name:    "log export",
		Summary: "Get the story so far as a web page to pass round, and as a Markdown file",
		Reads:   true,
		Options: func(o *exportOrder) []command.Option {
			const sceneSummary = "Only this scene; /campaign show gives the present one's number"
			return []command.Option{
				command.Number(&o.Scene, "scene", sceneSummary, 1, command.MaxID),
				command.Switch(&o.Secrets, "secrets", "GM: include what the players were not shown"),
			}
		},
		Before: func(c *command.Call, o *exportOrder) { o.Caveat = c.RereadAll() },
		Run:    p.exportLog,
	}
}

// mostPageBytes leaves room for the cast under Discord's limit of 10 MiB for a file.
const mostPageBytes = 9 << 20

func (p player) exportLog(c *command.Call, o exportOrder) (command.Response, error) {
	if o.Secrets && !c.Campaign.IsGM() {
		return command.Response{}, command.Refuse("Only the GM can export the secrets. " +
			"Leave out secrets: for the story as the table saw it.")
	}
	title := cmp.Or(c.Campaign.Name(), "Scion") + md.If(o.Scene > 0, fmt.Sprintf(", scene %d", o.Scene))
	entries := c.Log().ReadBy(gamelog.Audience{GM: o.Secrets, Channel: c.Place.Channel})
	book := chronicle.New(p.chronicleSource(c, title, o.Secrets))
	heading := func(id combat.SceneID) string {
		s := c.Campaign.Scene(id)
		return view.SceneTitle(s.ID, md.If(o.Secrets || c.Campaign.ShowsIn(s.ID, c.Campaign.Caller.Channel), s.Title))
	}
	files, told, err := gamelog.Transcript(title, alsoTo(book, inScene(entries, o.Scene)), heading, c.NameOfUser)
	if err != nil {
		return command.Response{}, err
	}
	if told == 0 {
		const nothing = "The log holds nothing for that. The newest scene is number %d."
		return command.Response{}, command.Refuse(nothing, c.Campaign.NextSceneID()-1)
	}
	pages, err := book.Volumes(mostPageBytes)
	if err != nil {
		return command.Response{}, err
	}
	whose := md.Either(o.Secrets, ", secrets included.", ", as the whole table saw them.")
	about := md.Count(told, "entry", "entries") + whose + " Download the web page, and open it in a browser."
	return command.Private(chat.Message{
		Title: md.Text(title),
		Body:  md.Stack(about, o.Caveat),
		Files: slices.Concat(attach(title, ".md", files), attach(title, ".html", pages)),
	}), nil
}

// attach names the parts of one export.
func attach(title, extension string, parts [][]byte) (files []chat.File) {
	for i, data := range parts {
		number := md.If(len(parts) > 1, fmt.Sprintf("-%d", i+1))
		files = append(files, chat.File{Name: view.FileName(title, number+extension), Data: data})
	}
	return files
}

// alsoTo adds each entry to a chronicle as it goes by, so that the log is read only once.
func alsoTo(book *chronicle.Chronicle, entries gamelog.Entries) gamelog.Entries {
	return func(yield func(gamelog.Entry, error) bool) {
		for e, err := range entries {
			if err == nil {
				book.Add(e)
			}
			if !yield(e, err) {
				return
			}
		}
	}
}

func inScene(entries gamelog.Entries, scene combat.SceneID) gamelog.Entries {
	return func(yield func(gamelog.Entry, error) bool) {
		for e, err := range entries {
			if (err != nil || scene == 0 || e.Scene == scene) && !yield(e, err) {
				return
			}
		}
	}
}
