package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

const margin = "  │ "

// screen prints the play, for people or as JSON.
type screen struct {
	out  io.Writer
	json bool
	// quiet leaves out every reply but a refusal. It makes no difference to JSON.
	quiet bool
}

func (s *screen) setQuiet(setting string) error {
	switch setting = strings.ToLower(setting); setting {
	case "on", "off":
		s.quiet = setting == "on"
		return nil
	}
	return errors.New(`write "!quiet on" or "!quiet off"`)
}

// echo prints a script's line, so that the output reads as a transcript with its comments
// as narration. Loaded dice and checks stay behind the scenes.
func (s *screen) echo(line string) {
	line = strings.TrimSpace(line)
	first, _ := cutWord(strings.ToLower(line))
	switch {
	case s.json, line == "", strings.HasPrefix(line, "#="), first == "!dice", first == "!quiet":
	case line[0] == '#':
		fmt.Fprintln(s.out, strings.TrimSpace(line[1:]))
	default:
		fmt.Fprintln(s.out, "> "+line)
	}
}

func (s *screen) show(r *result) error {
	if s.json {
		encoder := json.NewEncoder(s.out)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(r)
	}
	if s.quiet && r.OK {
		return nil
	}
	heading := ""
	switch {
	case !r.OK:
		heading = "  (refused, in private)"
	case r.Edits:
		heading = "  (its card is edited)"
	case r.Private:
		heading = "  (in private)"
	}
	blocks := []string{heading, indent(margin, r.String())}
	if r.GMText != "" {
		blocks = append(blocks, "  (for the GM alone)", indent(margin, r.GMText))
	}
	for _, n := range r.Notices {
		blocks = append(blocks, n.describe())
	}
	_, err := fmt.Fprintln(s.out, strings.TrimPrefix(joinLines(blocks...)+"\n", "\n"))
	return err
}

func (n notice) describe() string {
	switch n.Kind {
	case edited:
		title, _, _ := strings.Cut(n.Text, "\n")
		return fmt.Sprintf("  (updated in #%s: %.60s)", n.Channel, title)
	case pinned, unpinned, deleted:
		return fmt.Sprintf("  (%s in #%s)", strings.ToLower(n.Text), n.Channel)
	default:
		return fmt.Sprintf("  (posted in #%s)\n%s", n.Channel, indent(margin, n.String()))
	}
}
