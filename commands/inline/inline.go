// Package inline finds the commands written in double brackets in a post.
package inline

import (
	"regexp"
	"slices"
	"strings"
)

// Most is how many one post may hold.
const Most = 5

// Opening begins every one.
const Opening = "[["

// Order is one command, with what stands before any named option as its Subject.
type Order struct {
	// Typed is all that stood in the brackets.
	Typed   string
	Command string
	Options map[string]string
}

var (
	// bracketed matches code, which is passed over, or brackets.
	bracketed  = regexp.MustCompile("(?s)```.*?```|``.+?``|`[^`]+`|\\[\\[([^\\[\\]]*)\\]\\]")
	optionName = regexp.MustCompile(`(?i)(?:^|\s)([a-z-]+):`)
	versus     = regexp.MustCompile(`(?i)^([^#!]*?)\s+(?:vs\.?|versus|diff(?:iculty)?)\s*(\d+)\s*([#!].*)?$`)
)

// verb is the command that a first word stands for, the option that takes what follows, and any
// that the word itself fills.
type verb struct{ command, subject, names string }

var verbs = map[string]verb{
	"attack": {
		"attack",
		"target",
		"",
	},
	"use":  {"power use", "name", ""},
	"join": {"joinbattle", "pool", ""},
	"roll": {"roll", "pool", ""},
	"guard": {
		"act",
		"target",
		"kind",
	},
	"aim":        {"act", "target", "kind"},
	"dash":       {"act", "target", "kind"},
	"recover":    {"act", "target", "kind"},
	"coordinate": {"act", "target", "kind"},
	"assault":    {"act", "target", "kind"},
	"misc":       {"act", "pool", "kind"},
}

// Read gives a post's orders, and its prose without them. optionsOf names a command's options.
func Read(post string, optionsOf func(command string) []string) (orders []Order, prose string) {
	if !strings.Contains(post, Opening) {
		return nil, post
	}
	prose = bracketed.ReplaceAllStringFunc(post, func(found string) string {
		typed := strings.Join(strings.Fields(strings.Trim(found, "[]")), " ")
		if found[0] == '`' || typed == "" {
			return found
		}
		orders = append(orders, order(typed, optionsOf))
		return ""
	})
	return orders, strings.TrimSpace(prose)
}

func order(typed string, optionsOf func(string) []string) Order {
	first, rest, _ := strings.Cut(strings.TrimPrefix(typed, "/"), " ")
	first = strings.ToLower(first)
	v, known := verbs[first]
	if !known {
		v, rest = verbs["roll"], typed
	}
	o := Order{Typed: typed, Command: v.command, Options: map[string]string{}}
	if v.names != "" {
		o.Options[v.names] = first
	}
	name, from, declared := v.subject, 0, optionsOf(v.command)
	for _, at := range optionName.FindAllStringSubmatchIndex(rest, -1) {
		if next := strings.ToLower(rest[at[2]:at[3]]); slices.Contains(declared, next) {
			o.Options[name], name, from = strings.TrimSpace(rest[from:at[0]]), next, at[1]
		}
	}
	o.Options[name] = strings.TrimSpace(rest[from:])
	if parts := versus.FindStringSubmatch(o.Options["pool"]); parts != nil {
		o.Options["pool"], o.Options["difficulty"] = parts[1]+" "+parts[3], parts[2]
	}
	if v.command == "joinbattle" && strings.EqualFold(o.Options["pool"], "battle") {
		delete(o.Options, "pool")
	}
	return o
}
