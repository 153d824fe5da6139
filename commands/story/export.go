package story

import (
	"cmp"
	"fmt"

	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
)

type exportOrder struct {
	Scene   int
	Secrets bool
}

var logExport = command.Slash[exportOrder]{
	Name:    "log export",
	Summary: "Get the story so far as a Markdown file, with poses and rolls",
	Reads:   true,
	Options: func(o *exportOrder) []command.Option {
		const sceneSummary = "Only this scene; /campaign show gives the present one's number"
		return []command.Option{
			command.Number(&o.Scene, "scene", sceneSummary, 1, command.MaxID),
			command.Switch(&o.Secrets, "secrets", "GM: include what the players were not shown"),
		}
	},
	Run: exportLog,
}

func exportLog(c *command.Call, o exportOrder) (command.Response, error) {
	if o.Secrets && !c.Campaign.IsGM() {
		return command.Response{}, command.Refuse(
			"Only the GM can export the secrets. Leave out secrets: for the story as the table saw it.",
		)
	}
	title := cmp.Or(c.Campaign.Name(), "Scion") + md.If(o.Scene > 0, fmt.Sprintf(", scene %d", o.Scene))
	entries := c.Log(gamelog.Audience{GM: o.Secrets, Channel: c.Place.Channel})
	files, told, err := gamelog.Transcript(title, inScene(entries, o.Scene), c.NameOfUser)
	if err != nil {
		return command.Response{}, err
	}
	if told == 0 {
		const nothing = "The log holds nothing for that. The newest scene is number %d."
		return command.Response{}, command.Refuse(nothing, c.Campaign.NextSceneID()-1)
	}
	whose := md.Either(o.Secrets, ", secrets included.", ", as the whole table saw them.")
	m := chat.Message{Title: md.Text(title), Body: md.Count(told, "entry", "entries") + whose}
	for i, data := range files {
		part := md.If(len(files) > 1, fmt.Sprintf("-%d", i+1))
		m.Files = append(m.Files, chat.File{Name: view.FileName(title, part+".md"), Data: data})
	}
	return command.Private(m), nil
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
