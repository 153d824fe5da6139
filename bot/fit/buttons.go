package fit

import (
	"scionbot/bot/discord"
	"scionbot/commands/chat"
)

const (
	maxRows      = 5
	maxRowLength = 5
	maxLabel     = 80
	// A phone shows about phoneWidth characters in a row, and a button's edges take buttonEdges.
	phoneWidth  = 44
	buttonEdges = 5
)

// Rows lays out a message's selects, and under them its buttons.
func Rows(m chat.Message) []discord.Row {
	rows := []discord.Row{}
	for _, s := range m.Selects[:min(len(m.Selects), maxRows)] {
		rows = append(rows, discord.Row{Type: discord.RowComponent, Controls: []discord.Control{selectOf(s)}})
	}
	return append(rows, buttonRows(m.Buttons, maxRows-len(rows))...)
}

// buttonRows lays buttons out in order, in rows no wider than a phone if so many such rows hold them.
func buttonRows(buttons []chat.Button, room int) []discord.Row {
	buttons = buttons[:min(len(buttons), room*maxRowLength)]
	for width := phoneWidth; ; width += phoneWidth / 4 {
		if rows := wrap(buttons, width); len(rows) <= room {
			return rows
		}
	}
}

func selectOf(s chat.Select) discord.Control {
	const maxPlaceholder = 150
	control := discord.Control{Type: discord.SelectComponent, CustomID: s.ID, Placeholder: clip(s.Name, maxPlaceholder)}
	for _, c := range s.Choices[:min(len(s.Choices), maxChoices)] {
		control.Options = append(control.Options, discord.SelectOption{
			Label: clip(c.Label, maxChoice), Value: c.Value, Description: clip(c.Hint, maxChoice), Default: c.Chosen,
		})
	}
	if s.Most > 0 {
		control.MinValues, control.MaxValues, control.Required = new(0), min(s.Most, len(control.Options)), new(false)
	}
	return control
}

func wrap(buttons []chat.Button, width int) []discord.Row {
	var rows []discord.Row
	used := 0
	for _, b := range buttons {
		label := clip(b.Label, maxLabel)
		needs := length(label) + buttonEdges
		if len(rows) == 0 || used+needs > width || len(rows[len(rows)-1].Controls) == maxRowLength {
			rows = append(rows, discord.Row{Type: discord.RowComponent})
			used = 0
		}
		row := &rows[len(rows)-1]
		row.Controls = append(row.Controls,
			discord.Control{Type: discord.ButtonComponent, Style: style(b), Label: label, CustomID: b.ID})
		used += needs
	}
	return rows
}

func style(b chat.Button) discord.ButtonStyle {
	switch {
	case b.Danger:
		return discord.Danger
	case b.Primary:
		return discord.Primary
	}
	return discord.Secondary
}
