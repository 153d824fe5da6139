package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// An example is a code block marked "table". Steps that only set it up go in a comment marked the same way.
var (
	example  = regexp.MustCompile("(?s)(?:```|<!-- )table\n(.*?)(?:```|-->)")
	fileLink = regexp.MustCompile(`\]\(([^):#]+)[)#]`)
)

// A page's examples are one script. A line after "│" must be in the reply to the step above it.
func TestTheManual(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	steps := 0
	for _, path := range append(pages, "../../README.md") {
		page, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		script := scriptOf(string(page))
		steps += strings.Count(script, ": /")
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			playScenario(t, script)
			for _, link := range fileLink.FindAllStringSubmatch(string(page), -1) {
				if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
					t.Error("a link is broken:", err)
				}
			}
		})
	}
	if steps == 0 {
		t.Error("the manual has no examples")
	}
}

func scriptOf(page string) (script string) {
	for _, block := range example.FindAllStringSubmatch(page, -1) {
		for line := range strings.Lines(block[1]) {
			switch shown, isReply := strings.CutPrefix(strings.TrimSpace(line), "│ "); {
			case !isReply:
				script += line
			case strings.HasPrefix(shown, "["):
				for label := range strings.SplitSeq(strings.Trim(shown, "[]"), "] [") {
					script += fmt.Sprintf("#= buttons~\"%s\"\n", label)
				}
			default:
				script += fmt.Sprintf("#= text~\"%s\"\n", shown)
			}
		}
	}
	return script
}
