package view

import (
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine/lists"
	"scionbot/engine/sheetfile"
)

// Leftovers lists the lines that an import did not use, and its notes. If they are too many or too long for a
// message, it shows the start of them and gives a file that holds them all.
func Leftovers(unused []sheetfile.Line, notes []string) (string, []chat.File) {
	const mostLines, longest = 15, 120
	shown := Section("Not used", unused[:min(len(unused), mostLines)], func(l sheetfile.Line) string {
		text := []rune(l.Text)
		start := md.Text(string(text[:min(len(text), longest)]))
		return fmt.Sprintf("Line %d: %s", l.Number, start+md.If(len(text) > longest, "…"))
	})
	more := md.If(len(unused) > mostLines, fmt.Sprintf("…and %d more, all in the file.", len(unused)-mostLines))
	body := md.Spaced(md.Stack(shown, more), md.Stack(lists.Map(notes[:min(len(notes), mostLines)], md.Text)...))

	clipped := slices.ContainsFunc(unused, func(l sheetfile.Line) bool { return len([]rune(l.Text)) > longest })
	if !clipped && max(len(unused), len(notes)) <= mostLines {
		return body, nil
	}
	lines := lists.Map(unused, func(l sheetfile.Line) string { return fmt.Sprintf("Line %d: %s", l.Number, l.Text) })
	all := strings.Join(append(lines, notes...), "\n") + "\n"
	return body, []chat.File{{Name: "not-used.txt", Data: []byte(all)}}
}
