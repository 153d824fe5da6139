package view

import (
	"cmp"
	"regexp"
	"strings"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// Refusal shows why nothing was done.
func Refusal(why refusal.Error) chat.Message {
	return chat.Message{Body: md.Lines(string(why)), Tone: chat.Bad, Plain: true}
}

var notInFileNames = regexp.MustCompile(`[^a-z0-9]+`)

// FileName makes a name safe for any file system, and adds an ending.
func FileName(name, ending string) string {
	return cmp.Or(strings.Trim(notInFileNames.ReplaceAllString(names.Fold(name), "-"), "-"), "scion") + ending
}
