package commands_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"scionbot/commands"
)

var update = flag.Bool("update", false, "rewrite docs/commands.md")

// keepsPromises fails if something that a release offered is no longer offered.
// With -release it then adds whatever is new to the promises.
func keepsPromises(t *testing.T, path string, offered []string) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if promised := strings.TrimSpace(line); !slices.Contains(offered, promised) {
			t.Errorf("a release offered this, so it must stay: %s", promised)
		}
	}
	if *release && !t.Failed() {
		lines := slices.Compact(slices.Sorted(slices.Values(offered)))
		if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEveryCommandOptionAndButtonStays(t *testing.T) {
	var offered []string
	for _, d := range declared {
		var required []string
		for _, o := range d.Options {
			offered = append(offered, fmt.Sprintf("/%s %s: %s", d.Name, o.Name, o.Kind))
			for _, choice := range o.Choices {
				offered = append(offered, fmt.Sprintf("/%s %s: takes %s", d.Name, o.Name, choice))
			}
			if o.Required {
				required = append(required, o.Name)
			}
		}
		offered = append(offered, fmt.Sprintf("/%s (needs %v)", d.Name, required))
	}
	// What each verb's fields mean is held by the buttons of testdata/format-1.
	for _, verb := range commands.Verbs() {
		offered = append(offered, fmt.Sprintf("button 1:%s", verb))
	}
	keepsPromises(t, "testdata/manifest.txt", offered)
}
