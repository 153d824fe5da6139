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

// FileFormats describes the option that takes a sheet or stat blocks.
const FileFormats = "Text, JSON, CSV, .docx, .xlsx or our own export; leave it out to paste"

// Leftovers lists the lines that an import did not use, its notes, and last what it did not find. If they are too
// many or too long for a message, it shows the start of them and gives a file that holds them all.
func Leftovers(unused []sheetfile.Line, notes, absent []string) (string, []chat.File) {
	const mostLines, longest = 15, 120
	shown := Section("Not used", unused[:min(len(unused), mostLines)], func(l sheetfile.Line) string {
		text := []rune(l.Text)
		start := md.Text(string(text[:min(len(text), longest)]))
		return fmt.Sprintf("Line %d: %s", l.Number, start+md.If(len(text) > longest, "…"))
	})
	more := md.If(len(unused) > mostLines, fmt.Sprintf("…and %d more, all in the file.", len(unused)-mostLines))
	some := func(lines []string) string {
		return md.Stack(lists.Map(lines[:min(len(lines), mostLines)], md.Text)...)
	}
	body := md.Spaced(md.Stack(shown, more), some(notes), md.If(len(absent) > 0, "⚠️ "+some(absent)))

	clipped := slices.ContainsFunc(unused, func(l sheetfile.Line) bool { return len([]rune(l.Text)) > longest })
	if !clipped && max(len(unused), len(notes), len(absent)) <= mostLines {
		return body, nil
	}
	lines := lists.Map(unused, func(l sheetfile.Line) string { return fmt.Sprintf("Line %d: %s", l.Number, l.Text) })
	all := strings.Join(slices.Concat(lines, notes, absent), "\n") + "\n"
	return body, []chat.File{{Name: "not-used.txt", Data: []byte(all)}}
}
