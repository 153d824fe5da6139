// Package inline finds the commands that are written in double brackets in a post.
package inline

import (
	"regexp"
	"slices"
	"strings"

	"scionbot/engine/names"
)

// Most is how many commands one post may hold.
const Most = 5

// Opening begins every command.
const Opening = "[["

// Order is one command in brackets.
type Order struct {
	// Typed is all that stood in the brackets.
	Typed   string
	Command string
	Options map[string]string
	// Meant is set if the first word seems to be this one, misspelt.
	Meant string
	// Spoiler means that the brackets stood inside spoiler bars.
	Spoiler bool
}

// Vocabulary is what a reader needs to know of the game.
type Vocabulary interface {
	// Options names a command's options.
	Options(command string) []string
	// MeansPool reports text that is a pool, or an attempt at one.
	MeansPool(typed string) bool
}

var (
	// token matches what is passed over (code, quotes and escapes), spoiler bars, or brackets.
	token = regexp.MustCompile("(?ms)```.*?```|``.+?``|`[^`]+`|^ *>>> .*|^ *> [^\\n]*|\\\\\\|" +
		`|\|\||\[\[[^\[\]]*\]\]`)
	optionName = regexp.MustCompile(`(?i)(?:^|\s)([a-z-]+):`)
	versus     = regexp.MustCompile(`(?i)^([^#!]*?)\s+(?:vs\.?|versus|diff(?:iculty)?)\s*(\d+)(\s*[#!].*|\s+\pL.*)?$`)
)

const bars = "||"

// verb is the command that a first word stands for.
type verb struct {
	command string
	// subject is the option that takes what follows the word.
	subject string
	// isKind means that the word itself is the kind of action.
	isKind bool
}

var verbs = map[string]verb{
	"roll":       {command: "roll", subject: "pool"},
	"attack":     {command: "attack", subject: "target"},
	"use":        {command: "power use", subject: "name"},
	"join":       {command: "joinbattle", subject: "pool"},
	"joinbattle": {command: "joinbattle", subject: "pool"},
	"act":        {command: "act", subject: "kind"},
	"guard":      {command: "act", subject: "target", isKind: true},
	"aim":        {command: "act", subject: "target", isKind: true},
	"dash":       {command: "act", subject: "target", isKind: true},
	"recover":    {command: "act", subject: "target", isKind: true},
	"coordinate": {command: "act", subject: "target", isKind: true},
	"assault":    {command: "act", subject: "target", isKind: true},
	"misc":       {command: "act", subject: "pool", isKind: true},
}

// Read gives a post's orders, and its prose without them. Brackets that are quoted or in code are prose,
// and so are those that hold nothing like a command or a pool.
func Read(post string, words Vocabulary) (orders []Order, prose string) {
	var kept strings.Builder
	// opened counts the orders that came before the open spoiler bars. It is -1 while none are open.
	opened, from := -1, 0
	for _, at := range token.FindAllStringIndex(post, -1) {
		found := post[at[0]:at[1]]
		switch {
		case found == bars && opened < 0:
			opened = len(orders)
		case found == bars:
			for i := opened; i < len(orders); i++ {
				orders[i].Spoiler = true
			}
			opened = -1
		case strings.HasPrefix(found, Opening):
			if o, isOrder := readOrder(strings.Trim(found, "[]"), words); isOrder {
				orders = append(orders, o)
				kept.WriteString(post[from:at[0]])
				from = at[1]
			}
		}
	}
	if len(orders) == 0 {
		return nil, post
	}
	kept.WriteString(post[from:])
	return orders, strings.TrimSpace(strings.ReplaceAll(kept.String(), bars+bars, ""))
}

func readOrder(bracketed string, words Vocabulary) (o Order, isOrder bool) {
	o = Order{Typed: strings.Join(strings.Fields(bracketed), " "), Options: map[string]string{}}
	word, rest := firstWord(o.Typed)
	v, isOrder := verbs[word]
	if !isOrder {
		v, rest = verbs["roll"], o.Typed
	}
	o.Command = v.command
	if v.isKind {
		o.Options["kind"] = word
	}
	o.readOptions(rest, v.subject, words.Options(v.command))
	if parts := versus.FindStringSubmatch(o.Options["pool"]); parts != nil {
		o.Options["pool"], o.Options["difficulty"] = parts[1]+" "+strings.TrimSpace(parts[3]), parts[2]
	}
	if v.command == "joinbattle" && strings.EqualFold(o.Options["pool"], "battle") {
		delete(o.Options, "pool")
	}
	if isOrder || words.MeansPool(o.Options["pool"]) {
		return o, true
	}
	for known := range verbs {
		if names.NearMiss(word, known) && (o.Meant == "" || known < o.Meant) {
			o.Meant = known
		}
	}
	return o, o.Meant != "" || strings.HasPrefix(o.Typed, "/")
}

// firstWord splits off the word that names the command. In "act guard" and "power use", that is the second.
func firstWord(typed string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.TrimPrefix(typed, "/"), " ")
	word = strings.ToLower(word)
	second, after, _ := strings.Cut(rest, " ")
	second = strings.ToLower(second)
	if word == "act" && verbs[second].isKind || word == "power" && second == "use" {
		return second, after
	}
	return word, rest
}

// readOptions reads text such as "Jotun weapon:Axe". What comes before any named option is the subject's.
func (o *Order) readOptions(text, subject string, declared []string) {
	name, from := subject, 0
	for _, at := range optionName.FindAllStringSubmatchIndex(text, -1) {
		if next := strings.ToLower(text[at[2]:at[3]]); slices.Contains(declared, next) {
			o.Options[name] = strings.TrimSpace(text[from:at[0]])
			name, from = next, at[1]
		}
	}
	o.Options[name] = strings.TrimSpace(text[from:])
}
