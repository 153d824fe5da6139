package fit

import (
	"scionbot/bot/internal/wire"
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
func Rows(m chat.Message) []wire.Row {
	rows := []wire.Row{}
	for _, s := range m.Selects[:min(len(m.Selects), maxRows)] {
		rows = append(rows, wire.Row{Type: wire.RowComponent, Controls: []wire.Control{selectOf(s)}})
	}
	return append(rows, buttonRows(m.Buttons, maxRows-len(rows))...)
}

// buttonRows lays buttons out in order, in rows no wider than a phone if so many such rows hold them.
func buttonRows(buttons []chat.Button, room int) []wire.Row {
	buttons = buttons[:min(len(buttons), room*maxRowLength)]
	for width := phoneWidth; ; width += phoneWidth / 4 {
		if rows := wrap(buttons, width); len(rows) <= room {
			return rows
		}
	}
}

func selectOf(s chat.Select) wire.Control {
	const maxPlaceholder = 150
	control := wire.Control{Type: wire.SelectComponent, CustomID: s.ID, Placeholder: clip(s.Name, maxPlaceholder)}
	for _, c := range s.Choices[:min(len(s.Choices), maxChoices)] {
		control.Options = append(control.Options, wire.SelectOption{
			Label: clip(c.Label, maxChoice), Value: c.Value, Description: clip(c.Hint, maxChoice), Default: c.Chosen,
		})
	}
	if s.Most > 0 {
		control.MinValues, control.MaxValues, control.Required = new(0), min(s.Most, len(control.Options)), new(false)
	}
	return control
}

func wrap(buttons []chat.Button, width int) []wire.Row {
	var rows []wire.Row
	used := 0
	for _, b := range buttons {
		label := clip(b.Label, maxLabel)
		needs := length(label) + buttonEdges
		if len(rows) == 0 || used+needs > width || len(rows[len(rows)-1].Controls) == maxRowLength {
			rows, used = append(rows, wire.Row{Type: wire.RowComponent}), 0
		}
		row := &rows[len(rows)-1]
		row.Controls = append(
			row.Controls,
			wire.Control{Type: wire.ButtonComponent, Style: style(b), Label: label, CustomID: b.ID},
		)
		used += needs
	}
	return rows
}

func style(b chat.Button) wire.ButtonStyle {
	switch {
	case b.Danger:
		return wire.Danger
	case b.Primary:
		return wire.Primary
	}
	return wire.Secondary
}
