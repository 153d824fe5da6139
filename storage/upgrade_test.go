package storage

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

// killedFile is one of format 2 whose newest commits are only in its journal.
func killedFile(t *testing.T) (path string, contents []byte) {
	packed := must(os.ReadFile("../commands/testdata/format-2-killed/scionbot.db.gz"))
	contents = must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(packed)))))
	path = filepath.Join(t.TempDir(), "scionbot.db")
	succeed(t, os.WriteFile(path, contents, 0o600))
	same(t, "commits in the journal", must(readHeader(path)).journal.commits > 0, true)
	return path, contents
}

func TestAnUpgradeTakesEffectWholeOrNotAtAll(t *testing.T) {
	path, old := killedFile(t)
	untouched := func() { same(t, "the old file is as it was", bytes.Equal(must(os.ReadFile(path)), old), true) }
	broken := errors.New("broken step")
	upgrade := func(outcome error) Options {
		return Options{Upgrade: func(draft *Store) error {
			succeed(t, draft.Commit(Change{Scope: "main", Writes: []Write{{Key: "new", Value: []byte("v3")}}}))
			untouched()
			_, err := Open(path, Options{})
			failWith(t, err, ErrLocked)
			return outcome
		}}
	}
	_, err := Open(path, upgrade(broken))
	failWith(t, err, broken)
	untouched()
	same(t, "entries before", must(Check(path)).Entries, 32)

	s := openAt(t, path, upgrade(nil))
	same(t, "record", valueOf(s, "main", "new"), "v3")
	same(t, "entries", len(entries(s.Log("main", 1))), 32)
	same(t, "notices", len(must(s.Notices())), 3)
	same(t, "files", filesIn(filepath.Dir(path)), []string{"scionbot.db", "scionbot.db.format-2"})
	same(t, "the copy's format", must(Check(path+".format-2")).Format, 2)
}

func TestReadingAnOlderFileLeavesNoTrace(t *testing.T) {
	path, old := killedFile(t)
	t.Setenv("TMPDIR", filepath.Dir(path))
	s := must(OpenToRead(path, func(*Store) error { return nil }))
	same(t, "newest entry", must(s.Load("main")).Last, 32)
	succeed(t, s.Close())
	same(t, "the old file is as it was", bytes.Equal(must(os.ReadFile(path)), old), true)
	same(t, "files", filesIn(filepath.Dir(path)), []string{"scionbot.db"})
}
