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
	said := expect(t, succeeded, "Backed up to backups", "backup").out
	backup := strings.TrimSpace(strings.TrimPrefix(said, "Backed up to"))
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
