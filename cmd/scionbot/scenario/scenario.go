// Package scenario checks what the local table printed against what a script expects.
//
// A "#=" line checks the step above it. Every step must succeed unless it says
// ok=false or ok=any, and a refusal must be private.
//
//	#= roll.successes=5 strikes.0.hit=true   a path into the reply or its data, and the value
//	#= strikes.len=2                         the length of a list
//	#= text~"minor victory" text!~Fenris     contains, lacks (in any letter case)
//	#= all!~Fenris                           anywhere in the reply but its gm_text
//
// A "!wait" is a step too, for checks of its notices.
package scenario

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	lineEnd    = regexp.MustCompile(`\r\n|\r|\n`)
	checkWord  = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|\S)+`)
	quotedPart = regexp.MustCompile(`"([^"]*)"|'([^']*)'`)
	checkParts = regexp.MustCompile(`^([\w.]+)(!~|~|=)(.*)$`)
)

type step struct {
	line   int
	checks []check
}

// Failures lists where the output of "play --json" is not what the script expects.
// Each failure starts with the line of its step.
func Failures(script, output string) []string {
	steps, err := readSteps(script)
	if err != nil {
		return []string{err.Error()}
	}
	replies, err := readReplies(output)
	if err != nil {
		return []string{err.Error()}
	}
	var failures []string
	for _, s := range steps {
		answer, answered := replies[s.line]
		if !answered {
			return append(failures, fmt.Sprintf("%d: no reply", s.line))
		}
		for _, c := range s.withImplied() {
			if got, found := answer.lookUp(c.path); !found || !c.holds(got) {
				if !found {
					got = "nothing"
				}
				failures = append(failures,
					fmt.Sprintf("%d: want %s, got %.120s (%.200q)", s.line, c, asText(got), answer["text"]))
			}
		}
	}
	return failures
}

func readSteps(script string) ([]step, error) {
	var steps []step
	for i, line := range lineEnd.Split(strings.TrimPrefix(script, "\ufeff"), -1) {
		line = strings.TrimSpace(line)
		if checks, ok := strings.CutPrefix(line, "#="); ok {
			for _, word := range checkWord.FindAllString(checks, -1) {
				parts := checkParts.FindStringSubmatch(quotedPart.ReplaceAllString(word, "$1$2"))
				if parts == nil || len(steps) == 0 {
					return nil, fmt.Errorf("%d: %s is no check of a step above it", i+1, word)
				}
				last := &steps[len(steps)-1]
				last.checks = append(last.checks, check{parts[1], parts[2], parts[3]})
			}
		} else if strings.HasPrefix(line, "!wait") || line != "" && line[0] != '#' && line[0] != '!' {
			steps = append(steps, step{line: i + 1})
		}
	}
	return steps, nil
}

func (s step) withImplied() []check {
	switch {
	case slices.Contains(s.checks, check{"ok", "=", "false"}):
		return append(s.checks, check{"private", "=", "true"})
	case slices.ContainsFunc(s.checks, func(c check) bool { return c.path == "ok" }):
		return slices.DeleteFunc(s.checks, func(c check) bool { return c == check{"ok", "=", "any"} })
	}
	return append([]check{{"ok", "=", "true"}}, s.checks...)
}

func readReplies(output string) (map[int]reply, error) {
	replies := map[int]reply{}
	for line := range strings.Lines(output) {
		var r reply
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			return nil, fmt.Errorf("the table printed %.80q: %w", line, err)
		}
		number, _ := r["line"].(float64)
		if _, repeated := replies[int(number)]; repeated {
			return nil, fmt.Errorf("%d: answered twice", int(number))
		}
		replies[int(number)] = r
	}
	return replies, nil
}
