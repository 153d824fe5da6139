package commands_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"scionbot/commands"
	"scionbot/commands/chat"
	"scionbot/commands/command"
)

const referenceHead = `# Commands

<!-- Generated from the declarations by: go test ./commands -update -->

` + "`/help topic:attack`" +
	` gives the same inside Discord. Options in **bold** are required, and commands marked GM are
for a campaign's GMs. Names match in any case and with or without accents: in full, or by a prefix that only one has.
`

func TestTheCommandReferenceIsCurrent(t *testing.T) {
	const path = "../docs/commands.md"
	page := referenceHead + "\n| Section | Commands |\n|---|---|\n"
	for _, f := range commands.Features {
		var names []string
		for _, c := range f.Commands {
			names = append(names, fmt.Sprintf("[/%s](#%s)", c.Info().Name, strings.ReplaceAll(c.Info().Name, " ", "-")))
		}
		page += fmt.Sprintf("| %s | %s |\n", f.Title, strings.Join(names, ", "))
	}
	for _, f := range commands.Features {
		page += "\n## " + f.Title + "\n"
		for _, c := range f.Commands {
			page += entry(c.Info())
		}
	}
	isCurrent(t, path, page)
}

// isCurrent compares a generated file with what is kept, or with -update rewrites it.
func isCurrent(t *testing.T, path, page string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(page), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if kept, _ := os.ReadFile(path); string(kept) != page {
		t.Errorf("run go test ./commands -update:\n%s", cmp.Diff(string(kept), page))
	}
}

func entry(c command.Info) string {
	text := "\n### /" + c.Name + "\n\n"
	if c.Declaration().GM {
		text += "GM. "
	}
	text += c.Summary + ".\n"
	if c.Example != "" {
		text += "\n`/" + c.Name + " " + c.Example + "`\n"
	}
	if len(c.Options) > 0 {
		text += "\n| Option | Takes | Meaning |\n|---|---|---|\n"
	}
	for _, o := range c.Options {
		name, takes := o.Name, string(o.Kind)
		if o.Required {
			name = "**" + name + "**"
		}
		switch {
		case len(o.Choices) > 0:
			takes = "`" + strings.Join(o.Choices, "`, `") + "`"
		case o.Kind == chat.Number && o.Max < command.MaxID:
			takes = fmt.Sprintf("%d to %d", o.Min, o.Max)
		case o.Kind == chat.Switch:
			takes = "true or false"
		}
		text += fmt.Sprintf("| %s | %s | %s |\n", name, takes, o.Summary)
	}
	return text
}
