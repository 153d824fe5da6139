package sheetfile

import (
	"errors"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"scionbot/engine/refusal"
)

var tableNames = []string{
	"attributes", "abilities", "specialties", "epics", "purviews", "virtues",
	"birthrights", "powers", "weapons", "armor",
}

// isTOML looks for the marks of our format without parsing it, so that a broken file is not taken for forum text.
// "Strength = 3" alone is forum text.
func isTOML(lines []string) bool {
	headed, assigned := false, false
	for _, line := range lines {
		key, value, assigns := strings.Cut(line, "=")
		key = strings.TrimSpace(key)
		switch {
		case strings.HasPrefix(key, "["):
			header, ok := headerOf(line)
			headed = headed || ok && slices.Contains(tableNames, header)
		case !assigns:
		case strings.EqualFold(strings.Trim(key, `"'`), "format"),
			strings.EqualFold(key, "name") && strings.HasPrefix(strings.TrimSpace(value), `"`):
			return true
		default:
			assigned = assigned || key != ""
		}
	}
	return headed && assigned
}

func parseTOML(lines []string) (map[string]any, error) {
	if err := checkShape(lines); err != nil {
		return nil, err
	}
	var raw map[string]any
	_, err := toml.Decode(strings.Join(lines, "\n"), &raw)
	if err == nil {
		return raw, nil
	}
	fault, _ := errors.AsType[toml.ParseError](err)
	cause := []rune(fault.Message)
	return nil, atLine(max(fault.Position.Line, 1), refusal.New(
		"This is not valid TOML: %s. Each line is key = value, with text in straight quotes.",
		string(cause[:min(len(cause), 150)]),
	))
}

// The fullest sheet stays well inside these.
const (
	maxDepth = 8
	maxMarks = 8000
)

// checkShape bounds nesting and the count of values before the decoder meets them,
// since its time grows with the square of the depth.
func checkShape(lines []string) error {
	depth, marks := 0, 0
	for i, line := range lines {
		dots := 0
		for _, c := range structureOf(line) {
			switch marks++; c {
			case '[', '{':
				depth++
			case ']', '}':
				depth = max(depth-1, 0)
			case '.':
				dots++
			case '"', '\'':
				const advice = "Every text in a sheet fits on one line; use one pair of quotes, not three."
				return atLine(i+1, refusal.New(advice))
			}
			if depth > maxDepth || dots > maxDepth || marks > maxMarks {
				return atLine(i+1, refusal.New("This holds more values, or nests them deeper, than any sheet; "+
					"compare it with a file from /character export."))
			}
		}
	}
	return nil
}

// structureOf gives the punctuation of a line that lies outside its strings and its comment.
// It ends with a quote if a string of several lines begins, which it could not follow.
func structureOf(line string) []byte {
	var marks []byte
	var quote byte
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case quote == '"' && c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'':
			quote = c
			if strings.HasPrefix(line[i:], `"""`) || strings.HasPrefix(line[i:], "'''") {
				return append(marks, c)
			}
		case c == '#':
			return marks
		case strings.IndexByte("[]{}.,=", c) >= 0:
			marks = append(marks, c)
		}
	}
	return marks
}
