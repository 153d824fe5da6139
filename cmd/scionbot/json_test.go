package main

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"
)

// everyKindOfData is a game in which each documented field has a value to show.
const everyKindOfData = `gm: /campaign start
alice: /character create name:Kara
alice: /character set traits:dex 3, melee 3, sta 2
gm: /award xp:5
gm: /adjust who:Kara condition:muddy
gm: /enemy add name:Jotun
alice: /character show
gm: /scene start name:The Ferry
alice: /scene show
alice: /resist
alice: /note add title:Ring text:It hums.
alice: /note show
alice: /odds pool:5 difficulty:2
gm: /call pool:dex+athletics difficulty:1 kind:extended
!dice 7x3
alice: click Make the roll
gm: /call pool:dex+athletics difficulty:1
!dice 7x3
alice: click Make the roll
alice: /roll pool:3 difficulty:1
gm: /joinbattle as:Kara, Jotun
!dice 10x30
alice: /attack target:Jotun
gm: /battle show
alice: /character show
`

var (
	dataRow = regexp.MustCompile("(?m)^\\| `(\\w+)` \\|.*\\|(.*)\\|$")
	inCode  = regexp.MustCompile("`(\\w+)`")
)

// Scripts rely on these names, so a Go field cannot be renamed without its JSON tag.
func TestTheDocumentedNamesOfPlayJSON(t *testing.T) {
	page, err := os.ReadFile("../../docs/local-table.md")
	if err != nil {
		t.Fatal(err)
	}
	got := runWith(t.Context(), everyKindOfData, "play", "--json", "--seed", "1", "--out", t.TempDir())
	printed := map[string]string{}
	for line := range strings.Lines(got.out) {
		var step struct{ Data map[string]json.RawMessage }
		if err := json.Unmarshal([]byte(line), &step); err != nil {
			t.Fatal(err)
		}
		for key, value := range step.Data {
			printed[key] += string(value)
		}
	}
	_, section, _ := strings.Cut(string(page), "## JSON")
	rows := dataRow.FindAllStringSubmatch(section, -1)
	if len(rows) == 0 || got.status != succeeded {
		t.Fatalf("the page lists %d keys, and the game ended with: %s", len(rows), got.err)
	}
	for _, row := range rows {
		key := row[1]
		if printed[key] == "" {
			t.Errorf("no step's data has %s", key)
		}
		for _, field := range inCode.FindAllStringSubmatch(row[2], -1) {
			if !strings.Contains(printed[key], `"`+field[1]+`":`) {
				t.Errorf("%s has no %s", key, field[1])
			}
		}
	}
}
