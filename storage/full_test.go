//go:build linux || darwin

package storage

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// limitFiles has the system refuse to let this process grow a file past a size.
func limitFiles(t *testing.T, size int64) (lift func()) {
	var old syscall.Rlimit
	succeed(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &old))
	succeed(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(size), Max: old.Max}))
	lift = func() { succeed(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &old)) }
	t.Cleanup(lift)
	return lift
}

func TestAFullDiskLosesNothingAndRecovers(t *testing.T) {
	// The limit would also fall on the files of the test runner.
	path := os.Getenv(victimFile)
	if path == "" {
		if output, err := newVictim(t, newPath(t)).Output(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}
	s, dir := openAt(t, path, Options{}), t.TempDir()
	succeed(t, s.Commit(set("c", "kara", strings.Repeat("well", 50_000))))
	before, backup := must(s.Load("c")), must(s.Backup(dir, noon, 1))
	large := set("c", "leon", strings.Repeat("long", growth))

	// One limit stops the file growing; the other stops a write half way through.
	for _, c := range []struct {
		limit  int64
		change Change
	}{
		{must(os.Stat(s.path)).Size(), large},
		{must(os.Stat(backup)).Size() + 8192, set("c", "leon", strings.Repeat("long", 10_000))},
	} {
		lift := limitFiles(t, c.limit)
		failWith(t, s.Commit(c.change), ErrFull)
		lift()
		same(t, "snapshot", must(s.Load("c")), before)
	}

	lift := limitFiles(t, 100_000)
	_, err := s.Backup(dir, noon.AddDate(0, 0, 1), 1)
	lift()
	failWith(t, err, ErrFull)
	same(t, "backups", filesIn(dir), []string{filepath.Base(backup)})

	succeed(t, s.Commit(large))
	same(t, "last entry", must(reopen(t, s).Load("c")).Last, 2)
}
