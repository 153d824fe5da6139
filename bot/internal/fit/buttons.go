package fit

import (
	"scionbot/bot/internal/wire"
	"scionbot/commands"
)

const (
	maxRows      = 5
	maxRowLength = 5
	maxLabel     = 80
	// A phone shows about phoneWidth characters in a row, and a button's edges take buttonEdges.
	phoneWidth  = 44
	buttonEdges = 5
)

// rows lays buttons out in order, in rows no wider than a phone if five such rows hold them.
func rows(buttons []commands.Button) []wire.Row {
	buttons = buttons[:min(len(buttons), maxRows*maxRowLength)]
	for width := phoneWidth; ; width += phoneWidth / 4 {
		if rows := wrap(buttons, width); len(rows) <= maxRows {
			return rows
		}
	}
}

func wrap(buttons []commands.Button, width int) []wire.Row {
	var rows []wire.Row
	used := 0
	for _, b := range buttons {
		label := clip(b.Label, maxLabel)
		needs := length(label) + buttonEdges
		if len(rows) == 0 || used+needs > width || len(rows[len(rows)-1].Buttons) == maxRowLength {
			rows, used = append(rows, wire.Row{Type: wire.RowComponent}), 0
		}
		row := &rows[len(rows)-1]
		row.Buttons = append(row.Buttons, wire.Button{Type: wire.ButtonComponent, Style: style(b), Label: label, CustomID: b.ID})
		used += needs
	}
	return rows
}

func style(b commands.Button) wire.ButtonStyle {
	switch {
	case b.Danger:
		return wire.Danger
	case b.Primary:
		return wire.Primary
	}
	return wire.Secondary
}
