package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"scionbot/cmd/scionbot/scenario"
	"scionbot/cmd/scionbot/table"
)

// playScenario plays with the given arguments, and holds the output to the script's "#=" checks.
func playScenario(t *testing.T, script string, args ...string) {
	t.Helper()
	got := runWith(
		t.Context(),
		script,
		append([]string{"play", "--json", "--seed", "1", "--out", t.TempDir()}, args...)...)
	if got.status != succeeded || got.err != "" {
		t.Errorf("exit status %d: %s", got.status, got.err)
	}
	for _, failure := range scenario.Failures(script, got.out) {
		t.Error("line", failure)
	}
}

func TestScenarios(t *testing.T) {
	paths, _ := filepath.Glob("testdata/scenarios/*.txt")
	if len(paths) == 0 {
		t.Fatal("there are no scenarios")
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			t.Parallel()
			script, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			playScenario(t, string(script), path)
		})
	}
}

func TestTheExampleEpisode(t *testing.T) {
	playScenario(t, table.Example, "--example")
}

func TestPlayGoesOnFromADataFile(t *testing.T) {
	db := filepath.Join(t.TempDir(), "try.db")
	playScenario(t, "gm: /campaign start name:Ragnarok", "--db", db)
	playScenario(t, "gm: /campaign show\n#= text~Ragnarok", "--db", db)
}

func TestASeedRepeatsTheDice(t *testing.T) {
	roll := func(seed string) string {
		return runWith(t.Context(), "alice: /roll pool:30", "play", "--seed", seed).out
	}
	if first := roll("0"); first != roll("0") || first == roll("1") {
		t.Errorf("seed 0 gave %s, then %s", first, roll("0"))
	}
}

func TestAnInvalidStepStopsTheScript(t *testing.T) {
	got := runWith(t.Context(), "alice: /roll pool:x\nalice: /rol pool:7\nalice: /roll pool:7", "play", "--json")
	if got.status != misused || strings.Count(got.out, "\n") != 1 || !strings.Contains(got.err, "line 2") {
		t.Errorf("got %+v", got)
	}
}
