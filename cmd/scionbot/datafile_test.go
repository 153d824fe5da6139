package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"scionbot/commands/migrate"
	"scionbot/storage"
)

func openLive(t *testing.T) *storage.Store {
	t.Helper()
	store, err := migrate.Open("scionbot.db", storage.Options{Use: storage.Live})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	if err := store.Commit(storage.Change{Scope: "ragnarok", Entry: []byte("begun")}); err != nil {
		t.Fatal(err)
	}
	return store
}

func TestBackupDamageAndRestore(t *testing.T) {
	isolate(t)
	openLive(t).Close()
	expect(t, failed, "no good backup", "restore")
	backup := backUp(t)
	expect(t, succeeded, "Log entries: 1", "check", backup)

	write(t, "scionbot.db", "not a database")
	expect(t, failed, backup, "check")
	expect(t, failed, backup, "backup")
	expect(t, succeeded, "is kept as", "restore")
	expect(t, succeeded, "Log entries: 1", "check")

	openLive(t)
	if got := expect(t, failed, backup, "backup"); !strings.Contains(got.err, "in use") {
		t.Errorf("got %s", got.err)
	}
}

func TestAMissingFileIsNotCreated(t *testing.T) {
	isolate(t)
	expect(t, failed, "scionbot.db", "check")
	expect(t, failed, "scionbot.db", "backup")
	if left, _ := filepath.Glob("*"); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestPlayKeepsAwayFromARealGame(t *testing.T) {
	isolate(t)
	openLive(t).Close()
	expect(t, failed, "real bot", "play", "--db", "scionbot.db")

	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	t.Setenv("SCIONBOT_DB", "scionbot.db")
	expect(t, succeeded, "", "play")
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestABackupLeavesARehearsalPlayable(t *testing.T) {
	isolate(t)
	expect(t, succeeded, "", "play", "--db", "try.db")
	expect(t, succeeded, "Backed up", "backup", "--db", "try.db")
	expect(t, succeeded, "", "play", "--db", "try.db")
}

func backUp(t *testing.T) string {
	t.Helper()
	return strings.TrimSpace(strings.TrimPrefix(expect(t, succeeded, "Backed up to", "backup").out, "Backed up to"))
}

func TestWhoeverWasForgottenStaysSoAfterARestore(t *testing.T) {
	isolate(t)
	play := func(lines ...string) string {
		got := runWith(t.Context(), strings.Join(lines, "\n"), "play", "--db", "scionbot.db")
		return got.out + got.err
	}
	holds := func(text, want string, wanted bool) {
		t.Helper()
		if strings.Contains(text, want) != wanted {
			t.Fatalf("%q is there: %v, in:\n%.2000s", want, !wanted, text)
		}
	}
	play("gm: /campaign start", "alice: /character create name:Ysolde", "bob: /character create name:Leon")
	before := backUp(t)
	play("alice: /forget-me", "alice: click Forget me", "alice: /character create name:Newcomer")
	after := backUp(t)

	expect(t, succeeded, "forgotten again: 1", "restore", before)
	file, _ := os.ReadFile("scionbot.db")
	holds(string(file), "Ysolde", false)
	holds(play("gm: /campaign show"), "Leon", true)

	// She came back after she was forgotten, and what she did then is hers to keep.
	holds(expect(t, succeeded, "Restored", "restore", after).out, "forgotten", false)
	holds(play("gm: /campaign show"), "Newcomer", true)

	// A backup that is copied into place by hand is dealt with when it is next opened.
	file, _ = os.ReadFile(before)
	write(t, "scionbot.db", string(file))
	shown := play("gm: /campaign show")
	holds(shown, "forgotten again: 1", true)
	holds(shown, "Ysolde", false)
}
