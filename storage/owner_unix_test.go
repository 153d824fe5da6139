//go:build unix

package storage

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestWhatRootMakesBelongsToTheService(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give files away")
	}
	const service = 4321
	dir := t.TempDir()
	succeed(t, os.Chown(dir, service, service))
	path := filepath.Join(dir, "scionbot.db")
	s := must(Open(path, Options{}))
	backup := must(s.Backup(filepath.Join(dir, "backups", "daily"), noon, 0))
	succeed(t, s.WriteFile(filepath.Join(dir, "export"), func(io.Writer) error { return nil }))
	succeed(t, s.Close())
	must(Restore(backup, path))
	_, _, err := Compact(path)
	succeed(t, err)
	succeed(t, filepath.Walk(dir, func(made string, info fs.FileInfo, err error) error {
		same(t, "the owner of "+made, info.Sys().(*syscall.Stat_t).Uid, service)
		return err
	}))

	advice := explain(&fs.PathError{Op: "open", Path: backup, Err: syscall.EACCES}).Error()
	if !strings.Contains(advice, backup+" belongs to 4321") || !strings.Contains(advice, "chown") {
		t.Errorf("a refusal is explained as: %s", advice)
	}
}
