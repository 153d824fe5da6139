package storage

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestABackupUnderLoadRestores(t *testing.T) {
	s, dir := newStore(t), t.TempDir()
	stop := startLoad(t, s, func(Scope, Entry) {})
	backups := map[string]map[Scope]Entry{}
	for i := range 5 {
		acknowledged := map[Scope]Entry{}
		for _, scope := range tallies {
			acknowledged[scope] = must(s.Load(scope)).Last
		}
		backups[must(s.Backup(dir, noon.AddDate(0, 0, i), 5))] = acknowledged
	}
	stop()

	for backup, acknowledged := range backups {
		path := newPath(t)
		same(t, "file moved aside", must(Restore(backup, path)), "")
		restored := openAt(t, path, Options{})
		checkTallies(t, restored, acknowledged)
		startLoad(t, restored, func(Scope, Entry) {})()
		checkTallies(t, reopen(t, restored), acknowledged)
	}
}

func TestRotationDeletesOnlyThisFilesOldBackups(t *testing.T) {
	s, dir := newStore(t), t.TempDir()
	for _, name := range []string{
		"notes.txt", "scionbot-2-2020-01-01T000000Z.db", "scionbot-keep.db", "scionbot-2027-01-01T000000Z.db.partial-1",
	} {
		succeed(t, os.WriteFile(filepath.Join(dir, name), nil, 0o600))
	}
	path, taken, _ := FindBackup(dir, s.path)
	same(t, "no backup yet", path == "" && taken.IsZero(), true)

	// The clock is set back before the last.
	for _, days := range []int{1, 2, 3, 0} {
		must(s.Backup(dir, noon.AddDate(0, 0, days).In(time.FixedZone("east", 3600)), 3))
	}
	same(t, "files", filesIn(dir), []string{
		"notes.txt", "scionbot-2-2020-01-01T000000Z.db",
		"scionbot-2026-03-01T120000Z.db", "scionbot-2026-03-03T120000Z.db", "scionbot-2026-03-04T120000Z.db",
		"scionbot-keep.db",
	})
	path, taken, _ = FindBackup(dir, s.path)
	same(t, "newest", filepath.Base(path), "scionbot-2026-03-01T120000Z.db")
	same(t, "taken", taken, noon)
}

func TestRestoreNeverLosesTheOldFile(t *testing.T) {
	s, dir := newStore(t), t.TempDir()
	succeed(t, s.Commit(set("c", "kara", "then")))
	good, bad := must(s.Backup(dir, noon, 0)), must(s.Backup(dir, noon.Add(time.Hour), 0))
	succeed(t, errors.Join(os.Truncate(bad, 9000), s.Commit(set("c", "kara", "now"))))

	_, err := Restore(good, s.path)
	failWith(t, err, ErrLocked)
	succeed(t, s.Close())
	_, err = Restore(bad, s.path)
	failWith(t, err, ErrDamaged)
	_, err = Restore(filepath.Join(dir, "absent.db"), s.path)
	failWith(t, err, fs.ErrNotExist)
	same(t, "files", filesIn(filepath.Dir(s.path)), []string{"scionbot.db"})

	first := must(Restore(good, s.path))
	succeed(t, os.WriteFile(s.path, []byte("ruined"), 0o600))
	second := must(Restore(good, s.path))
	same(t, "restored", valueOf(reopen(t, s), "c", "kara"), "then")
	same(t, "first file", valueOf(openAt(t, first, Options{}), "c", "kara"), "now")
	same(t, "second file", string(must(os.ReadFile(second))), "ruined")
}
