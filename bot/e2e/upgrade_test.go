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

func firstReleaseDatabase(t *testing.T) []byte {
	packed, err := os.Open("../../commands/testdata/format-1/scionbot.db.gz")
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

// The old campaign is in the middle of round 2. Each kill comes a little later after the upgrade has begun its copy.
func TestAKillDuringTheUpgradeLosesNothing(t *testing.T) {
	t.Parallel()
	for trial := range trials(4, 100) {
		h := newHost(t, standin.Options{SkipOpenAPI: true})
		for name, data := range map[string][]byte{
			"scionbot.db": firstReleaseDatabase(t), "resolve.txt": []byte("gm: /round resolve force:true\n"),
		} {
			if err := os.WriteFile(filepath.Join(h.dir, name), data, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		// The local table upgrades as the bot does, and leaves a file that it may open again. It waits on its input.
		h.process = h.command("play", "--db", "scionbot.db")
		if _, err := h.process.StdinPipe(); err != nil {
			t.Fatal(err)
		}
		if err := h.process.Start(); err != nil {
			t.Fatal(err)
		}
		for giveUp := time.Now().Add(time.Minute); ; time.Sleep(100 * time.Microsecond) {
			if copies, _ := filepath.Glob(filepath.Join(h.dir, "*format-1*")); len(copies) > 0 {
				break
			} else if time.Now().After(giveUp) {
				t.Fatal("the old file was never copied")
			}
		}
		time.Sleep(time.Duration(trial%10) * 500 * time.Microsecond)
		h.kill()
		h.run(0, "Leon → Wolf", "play", "--db", "scionbot.db", "resolve.txt")
		h.run(0, "is sound", "check")
		h.run(0, "is sound", "check", "scionbot.db.format-1")
	}
}
