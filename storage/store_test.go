package storage

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"
)

func mentions(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("%v\ndoes not mention %q", err, word)
		}
	}
}

func TestABadFileIsLeftAloneAndTheNewestGoodBackupNamed(t *testing.T) {
	cutTo := func(size int64) func(*testing.T, string) {
		return func(t *testing.T, path string) { succeed(t, os.Truncate(path, size)) }
	}
	for name, c := range map[string]struct {
		spoil func(t *testing.T, path string)
		want  error
		says  string
	}{
		"empty":      {cutTo(0), ErrDamaged, "empty"},
		"a fragment": {cutTo(100), ErrDamaged, "cut short"},
		"cut short":  {cutTo(3 * 4096), ErrDamaged, "cut short"},
		"locked":     {func(t *testing.T, path string) { openAt(t, path, Options{}) }, ErrLocked, "already running"},
		"text": {func(t *testing.T, path string) {
			succeed(t, os.WriteFile(path, bytes.Repeat([]byte("token = 1\n"), 5000), 0o600))
		}, ErrDamaged, "not a scionbot file"},
		"another program's": {func(t *testing.T, path string) {
			tamper(t, path, func(tx *bolt.Tx) error { return tx.DeleteBucket(fileBucket) })
		}, ErrDamaged, "not laid out"},
		"newer": {func(t *testing.T, path string) {
			tamper(t, path, func(tx *bolt.Tx) error {
				must(tx.Bucket(gameBucket).CreateBucket([]byte("a layout yet to be invented")))
				return tx.Bucket(fileBucket).Put(headerKey, seal(headerKey, []byte{Format + 1}))
			})
		}, ErrNewer, "format 4"},
	} {
		t.Run(name, func(t *testing.T) {
			s, dir := must(Open(newPath(t), Options{})), t.TempDir()
			succeed(t, s.Commit(set("c", "kara", "well")))
			must(s.Backup(dir, noon, 0))
			good := must(s.Backup(dir, noon.Add(time.Hour), 0))
			succeed(t, os.Truncate(must(s.Backup(dir, noon.Add(2*time.Hour), 0)), 9000))
			succeed(t, s.Close())
			c.spoil(t, s.path)
			before := must(os.ReadFile(s.path))

			_, err := Open(s.path, Options{Use: Live, BackupDir: dir})
			failWith(t, err, c.want)
			mentions(t, err, s.path, c.says, "scionbot restore ", good, "1 March 2026 at 13:00 UTC")
			same(t, "file untouched", bytes.Equal(must(os.ReadFile(s.path)), before), true)
		})
	}
}

func TestARefusalSaysWhenThereIsNoBackup(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "scionbot.db")
	succeed(t, os.WriteFile(path, nil, 0o600))
	_, err := Open(path, Options{BackupDir: dir})
	mentions(t, err, "No good backup was found in "+dir, "scionbot restore FILE")

	_, err = Open(dir, Options{})
	mentions(t, err, "it is a folder")
}

func TestALiveFileRefusesRehearsals(t *testing.T) {
	path := newPath(t)
	for _, use := range []Use{Rehearsal, Rehearsal, Live, Live} {
		succeed(t, openAt(t, path, Options{Use: use}).Close())
		same(t, "live", must(Check(path)).Live, use == Live)
	}
	_, err := Open(path, Options{Use: Rehearsal})
	failWith(t, err, ErrLive)
}

func TestOnlyOneOfSeveralFirstStartsGetsTheFile(t *testing.T) {
	path, opened := newPath(t), make(chan *Store, 4)
	var starts sync.WaitGroup
	for range cap(opened) {
		starts.Go(func() {
			if s, err := Open(path, Options{}); err == nil {
				opened <- s
			} else if !errors.Is(err, ErrLocked) {
				t.Error(err)
			}
		})
	}
	starts.Wait()
	same(t, "stores", len(opened), 1)
	succeed(t, (<-opened).Close())
	same(t, "files", filesIn(filepath.Dir(path)), []string{"scionbot.db"})
}

func TestFilesAreForTheirOwnerOnly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no file modes")
	}
	s := newStore(t)
	same(t, "new file", must(os.Stat(s.path)).Mode().Perm(), 0o600)
	succeed(t, os.Chmod(s.path, 0o644))
	s = reopen(t, s)
	backup := must(s.Backup(filepath.Join(t.TempDir(), "backups"), noon, 1))
	for path, want := range map[string]fs.FileMode{
		s.path: 0o600, backup: 0o600, filepath.Dir(s.path): 0o700, filepath.Dir(backup): 0o700,
	} {
		same(t, path, must(os.Stat(path)).Mode().Perm(), want)
	}
}

func TestCheckCounts(t *testing.T) {
	s := newStore(t)
	for _, c := range []Change{
		set("a", "kara", "1"), set("a", "kara", "2"), set("a", "leon", "3"), set("b", "kara", "4"),
		set("gone", "kara", "5"), {Scope: "gone", Erase: true, ReceiptID: "1"},
	} {
		succeed(t, s.Commit(c))
	}
	_, err := Check(s.path)
	failWith(t, err, ErrLocked)
	succeed(t, s.Close())
	report := must(Check(s.path))
	same(t, "report", report, Report{Format: 3, Scopes: 2, Records: 3, Entries: 4, Unused: report.Unused})

	_, err = Check(newPath(t))
	failWith(t, err, fs.ErrNotExist)
}
