package e2e

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"scionbot/bot/standin"
)

func releasedDatabase(t *testing.T, fixture string) []byte {
	packed, err := os.Open("../../commands/testdata/" + fixture + "/scionbot.db.gz")
	if err != nil {
		t.Fatal(err)
	}
	defer packed.Close()
	unpacking, err := gzip.NewReader(packed)
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(unpacking)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Each old campaign is in the middle of round 2. Each kill comes a little later after the upgrade has begun.
func TestAKillDuringTheUpgradeLosesNothing(t *testing.T) {
	t.Parallel()
	for _, old := range []struct{ fixture, copied, resolved string }{
		{"format-1", "scionbot.db.format-1", "Leon hits Wolf"},
		{"format-2-killed", "scionbot.db.format-2", "Kara hits Jotun"},
	} {
		for trial := range trials(4, 100) {
			h := newHost(t, standin.Options{SkipOpenAPI: true})
			database := releasedDatabase(t, old.fixture)
			h.write("scionbot.db", database)
			h.write("resolve.txt", []byte("gm: /round resolve force:true\n"))
			h.killUpgrade(time.Duration(trial*3%40) * time.Millisecond)

			h.run(0, "is sound", "check")
			h.run(0, old.resolved, "play", "--db", "scionbot.db", "resolve.txt")
			h.run(0, "Format: 3", "check")
			h.run(0, "is sound", "check", old.copied)
			if drafts, _ := filepath.Glob(filepath.Join(h.dir, "*partial*")); len(drafts) > 0 {
				t.Errorf("the kill left %v for good", drafts)
			}
		}
	}
}

func (h *host) write(name string, data []byte) {
	h.t.Helper()
	if err := os.WriteFile(filepath.Join(h.dir, name), data, 0o600); err != nil {
		h.t.Fatal(err)
	}
}

// killUpgrade starts the local table, which upgrades as the bot does and then waits on its input. It kills it a
// while after the first new file has appeared.
func (h *host) killUpgrade(after time.Duration) {
	h.process = h.command("play", "--db", "scionbot.db")
	if _, err := h.process.StdinPipe(); err != nil {
		h.t.Fatal(err)
	}
	if err := h.process.Start(); err != nil {
		h.t.Fatal(err)
	}
	for giveUp := time.Now().Add(time.Minute); ; time.Sleep(100 * time.Microsecond) {
		if copies, _ := filepath.Glob(filepath.Join(h.dir, "*.format-*")); len(copies) > 0 {
			break
		} else if time.Now().After(giveUp) {
			h.t.Fatal("the old file was never copied")
		}
	}
	time.Sleep(after)
	h.kill()
}
