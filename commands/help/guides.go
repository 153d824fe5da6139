package help

import (
	_ "embed"
	"strings"
)

// guideText holds the topics that no declaration or table gives. Each is headed "# name: Title".
// A line that starts with two spaces carries on the line before it.
//
//go:embed guides.md
var guideText string

// guides are those topics. The first is what /help opens on.
var guides = readGuides(guideText)

func readGuides(text string) (topics []topic) {
	text = strings.NewReplacer("\r\n  ", " ", "\n  ", " ", "\r\n", "\n").Replace(strings.TrimPrefix(text, "# "))
	for section := range strings.SplitSeq(text, "\n# ") {
		heading, body, _ := strings.Cut(section, "\n")
		name, title, _ := strings.Cut(heading, ": ")
		topics = append(topics, topic{name, title, strings.TrimSpace(body)})
	}
	return topics
}
