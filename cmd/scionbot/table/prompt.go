package table

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/term"
)

const greeting = `This is scionbot's local table: the bot's own commands, with no Discord.
Each line is a user, a colon and what they do. Try these:

  alice: /roll pool:7
  alice: click Reroll
  gm: /campaign start name:Ragnarok
  alice: /help

Besides /commands, a user can click a button, select an option and submit a form.
They can also post an ordinary message, and edit or delete it.

  !dice 10 7x3 1        chooses the next faces
  !channel ooc thread   moves to a thread ("private" for a private one), or with neither to a channel
  !wait 48h             moves the clock

Tab completes, Up recalls, "help" shows this again, and "quit" or Ctrl-D leaves.
To watch a whole fight: scionbot play --example

`

// Prompt plays what is typed at a terminal, which must be in raw mode, until the user leaves.
func (t *Table) Prompt(ctx context.Context, terminal *term.Terminal) error {
	t.screen.out, t.warnings = terminal, terminal
	terminal.SetPrompt("> ")
	terminal.AutoCompleteCallback = func(line string, cursor int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		completed, choices := t.completeLine(line[:cursor])
		if len(choices) > 1 {
			fmt.Fprintln(terminal, strings.Join(choices, "   "))
		}
		return completed + line[cursor:], len(completed), true
	}
	fmt.Fprint(terminal, greeting)
	for number := 1; ; number++ {
		line, err := terminal.ReadLine()
		switch word := strings.ToLower(strings.TrimSpace(line)); {
		case errors.Is(err, io.EOF), word == "quit", word == "exit":
			return nil
		case err != nil:
			return err
		case word == "help":
			fmt.Fprint(terminal, greeting)
			continue
		}
		err = t.playLine(ctx, number, line)
		if bad, ok := errors.AsType[*StepError](err); ok {
			fmt.Fprintf(terminal, "  %v\n\n", bad.Cause)
		} else if err != nil {
			return err
		}
	}
}

// completeLine extends a line as far as all its possible endings agree, and returns those.
func (t *Table) completeLine(line string) (string, []string) {
	typed, choices := t.endings(line)
	if len(choices) == 0 {
		return line, nil
	}
	common := []rune(choices[0])
	for _, choice := range choices[1:] {
		for !strings.HasPrefix(choice, string(common)) {
			common = common[:len(common)-1]
		}
	}
	ending := string(common)
	switch {
	case len(choices) == 1 && !strings.HasSuffix(ending, ":"):
		ending += " "
	case len(choices) > 1 && len(startingWith(typed, []string{ending})) == 0:
		ending = typed
	}
	return strings.TrimSuffix(line, typed) + ending, choices
}

// endings returns the unfinished end of a line, and what could take its place.
func (t *Table) endings(line string) (typed string, choices []string) {
	parts := userLine.FindStringSubmatch(line)
	if parts == nil {
		return line, startingWith(line, directives)
	}
	said := strings.TrimLeft(parts[2], " ")
	if names := startingWith(said, append(t.commandNames(), verbs...)); len(names) > 0 {
		return said, names
	}
	declaration, values, err := t.readCommand(said)
	if err == nil && len(values) > 0 {
		last := values[len(values)-1].text
		if offers := t.offers(userNamed(parts[1]), declaration, values); len(offers) > 0 &&
			strings.HasSuffix(said, last) {
			return last, offers
		}
	}
	start := strings.LastIndex(said, " ") + 1
	if declaration, values, err = t.readCommand(strings.TrimSpace(said[:start])); err != nil {
		return "", nil
	}
	var labels []string
	for _, option := range declaration.Options {
		if !slices.ContainsFunc(values, func(v value) bool { return v.option.Name == option.Name }) {
			labels = append(labels, option.Name+":")
		}
	}
	return said[start:], startingWith(said[start:], labels)
}
