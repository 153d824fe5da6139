package campaigns

import (
	"fmt"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
	"scionbot/storage"
)

var undo = command.Slash[storage.Entry]{
	Name:    "undo",
	Summary: "Take back a change, with everything that it touched",
	Access:  command.GM,
	Options: func(entry *storage.Entry) []command.Option {
		const summary = "Its number in /log show; by default the newest change made here"
		return []command.Option{command.Number(entry, "entry", summary, 1, command.MaxID)}
	},
	Run: func(c *command.Call, entry storage.Entry) (command.Response, error) {
		return undoEntry(c, entry, false)
	},
}

type undoButton struct {
	Entry     storage.Entry
	Confirmed bool
}

func (undoButton) Verb() button.Verb { return "undo" }

var pressUndo = command.Button[undoButton]{
	Access: command.GM,
	Run: func(c *command.Call, b undoButton) (command.Response, error) {
		return undoEntry(c, b.Entry, b.Confirmed)
	},
}

func undoEntry(c *command.Call, number storage.Entry, confirmed bool) (command.Response, error) {
	u, err := takeBack(c.Call, number)
	if err != nil {
		return command.Response{}, err
	}
	if !confirmed && (len(u.SheetsLost) > 0 || u.Passed != nil) {
		return command.Response{}, askFirst(u)
	}
	subject := u.Subject
	a := command.Public(chat.Message{Tone: chat.Warning})
	if u.Redo() {
		a.Body, a.Data = "It holds again, with the same dice.", command.Keyed("redone", subject.Number)
		a.Log = gamelog.Entry{Kind: gamelog.Redid, Text: subject.Headline("Redone: ")}
	} else {
		a.Body = "Everything that it touched is as it was before. The log keeps it, marked as undone."
		a.Data = command.Keyed("undone", subject.Number)
		a.Log = gamelog.Entry{Kind: gamelog.Undid, Text: subject.Headline("Undone: ")}
		a.Buttons = []chat.Button{button.New("Redo", undoButton{Entry: u.Entry})}
	}
	a.Title, a.Log.Subject = a.Log.Title, subject.Number
	by := md.If(subject.Name != "", "By "+md.Text(subject.Name))
	a.Body = md.Stack(a.Body, md.Small(md.Dotted(by, md.Ago(subject.At))))
	a.Change = md.Either(u.Redo(), "Redone", "Undone")
	if subject.Kind.Category() == gamelog.Rolls {
		a.Style = runner.Quiet
	}
	switch {
	case !u.Redo():
		a.Closes = runner.Erased
	case subject.Kind != "":
		a.Closes = runner.Happened
	}
	a.Private = subject.Private || subject.PrivateThread && subject.Channel != c.Place.Channel
	return a, nil
}

func askFirst(u reversal) error {
	m := chat.Message{Title: "Nothing is undone yet", Tone: chat.Warning}
	if u.Passed != nil {
		m.Body = "The newest post here (" + u.Passed.Title + ") changed nothing in the game, so it cannot be undone."
	}
	m.Body = md.Stack(m.Body, fmt.Sprintf("This would take back entry %d: %s.", u.Step.Number, md.Bold(u.Step.Title)),
		md.If(len(u.SheetsLost) > 0, "It would delete the sheet of "+md.Name(strings.Join(u.SheetsLost, ", "))+"."))
	anyway := button.New("Undo it anyway", undoButton{Entry: u.Step.Number, Confirmed: true})
	m.Buttons = []chat.Button{button.Danger(anyway)}
	return runner.Advice{Message: m}
}
