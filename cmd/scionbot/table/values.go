package table

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"scionbot/commands/chat"
)

// value is an option as it was typed.
type value struct {
	option chat.Option
	text   string
}

var (
	leadingLabel = regexp.MustCompile(`^(\pL[\pL\pN_-]*):`)
	laterLabel   = regexp.MustCompile(`[\s\pZ](\pL[\pL\pN_-]*):`)
	// Quotes pair with their own kind if they can, so that the other kind may stand inside them.
	quotedText = regexp.MustCompile(`^(?:"((?:\\.|[^\\"])*)"|[“„”]((?:\\.|[^\\”“])*)[”“]|["“]([^"”]*)["”])`)
	escapes    = strings.NewReplacer(`\n`, "\n", `\"`, `"`, `\\`, `\`)
)

// readValues reads "pool:dex + melee difficulty:2".
func readValues(text string, options []chat.Option) ([]value, error) {
	var values []value
	for text != "" {
		label := leadingLabel.FindStringSubmatch(text)
		if label == nil {
			return nil, unlabelled(text, options)
		}
		option, declared := optionNamed(label[1], options)
		if !declared {
			err := unknown("option", label[1], optionNames(options))
			if len(values) > 0 && holdsText(values[len(values)-1].option) {
				err = fmt.Errorf("%w If it is part of the text, put that in quotes", err)
			}
			return nil, err
		}
		if slices.ContainsFunc(values, func(v value) bool { return v.option.Name == option.Name }) {
			return nil, fmt.Errorf("%s: is given twice; drop one, or put the text that holds it in quotes", option.Name)
		}
		typed, rest, err := cutValue(text[len(label[0]):], option, options)
		if err != nil {
			return nil, err
		}
		values = append(values, value{option, typed})
		text = rest
	}
	return values, nil
}

func unlabelled(text string, options []chat.Option) error {
	if len(options) == 0 {
		return fmt.Errorf("it takes no options; leave out %.50q", text)
	}
	return fmt.Errorf("put the option's name before %.50q, as in %s:%.50s", text, options[0].Name, text)
}

// cutValue splits text where the option's value ends.
func cutValue(text string, option chat.Option, options []chat.Option) (typed, rest string, err error) {
	trimmed := strings.TrimSpace(text)
	inside, rest, closed := cutQuoted(trimmed, option.Kind != chat.Upload)
	if closed && (rest == "" || leadingLabel.MatchString(rest)) {
		return inside, rest, nil
	}
	if !closed && strings.IndexAny(trimmed, `"“„`) == 0 {
		return "", "", fmt.Errorf("the quote after %s: is never closed; add one at the end of the value", option.Name)
	}
	// Quotes with more text after them are dialogue, and are kept.
	for _, at := range laterLabel.FindAllStringSubmatchIndex(text, -1) {
		before, word, after := strings.TrimSpace(text[:at[0]]), text[at[2]:at[3]], text[at[1]:]
		if closed && len(text)-at[2] > len(rest) {
			continue
		}
		_, declared := optionNamed(word, options)
		if declared || before != "" && (!holdsText(option) || meantAsOption(word, after, options)) {
			return before, text[at[2]:], nil
		}
	}
	return trimmed, "", nil
}

// meantAsOption tells "difficlty:2" from "She says: run" and "https://example.com".
// Prose has a space after its colon, so then only a slip in a long name counts.
func meantAsOption(word, after string, options []chat.Option) bool {
	slip := nearest(word, optionNames(options)) != ""
	if after == "" || strings.TrimSpace(after) != after {
		return slip && len(word) >= 7
	}
	return !strings.HasPrefix(after, "//") && (slip || word == strings.ToLower(word))
}

// cutQuoted splits text after the straight or curly quotes with which it starts.
func cutQuoted(text string, unescape bool) (inside, rest string, ok bool) {
	match := quotedText.FindStringSubmatch(text)
	if match == nil {
		return "", "", false
	}
	inside = match[1] + match[2] + match[3]
	if unescape {
		inside = escapes.Replace(inside)
	}
	return inside, strings.TrimSpace(text[len(match[0]):]), true
}

func holdsText(option chat.Option) bool {
	return option.Kind == chat.Text && len(option.Choices) == 0
}

func optionNamed(name string, options []chat.Option) (chat.Option, bool) {
	for _, option := range options {
		if strings.EqualFold(option.Name, name) {
			return option, true
		}
	}
	return chat.Option{}, false
}

func optionNames(options []chat.Option) []string {
	var names []string
	for _, option := range options {
		names = append(names, option.Name)
	}
	return names
}
