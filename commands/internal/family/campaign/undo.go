package campaign

import (
	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/command"
	"scionbot/commands/internal/journal"
	md "scionbot/commands/internal/markup"
	"scionbot/storage"
)

var undo = command.Command{
	Name: "undo", Summary: "Take back a change, with everything that it touched", Access: command.GM,
	Options: []command.Option{command.Number("entry", "Its number in /log show; by default the newest change made here", 1, command.MaxID)},
	Run: func(c *command.Call) (command.Answer, error) {
		entry, err := c.Undo(storage.Entry(c.Number("entry")))
		a := command.Public(chat.Message{
			Title: "Undone: " + entry.Title, Tone: chat.Warning,
			Body: md.Stack("Everything that it touched is as it was before. The log keeps it, marked as undone.",
				md.Small(md.Dotted(md.If(entry.Name != "", "By "+md.Text(entry.Name)), md.Ago(entry.At)))),
		})
		a.Private, a.Data, a.Log.Kind = entry.Private, command.Keyed("undone", entry.Number), journal.Undid
		return a, err
	},
}
