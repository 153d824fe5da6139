package storage

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestAMissingFileBesideItsBackupsIsNotANewOne(t *testing.T) {
	path, dir := newPath(t), t.TempDir()
	s := must(Open(path, Options{BackupDir: dir}))
	succeed(t, s.Commit(set("c", "kara", "precious")))
	good := must(s.Backup(dir, noon, 2))
	succeed(t, errors.Join(s.Close(), os.Remove(path)))

	_, err := Open(path, Options{BackupDir: dir})
	if err == nil || !strings.Contains(err.Error(), "scionbot restore "+good) ||
		!strings.Contains(err.Error(), "--begin-empty") {
		t.Fatalf("got %v", err)
	}
	same(t, "files made", filesIn(filepath.Dir(path)), nil)

	s = openAt(t, path, Options{BackupDir: dir, BeginEmpty: true})
	for range 5 {
		must(s.Backup(dir, noon, 2))
	}
	same(t, "backups", len(filesIn(dir)), 3)
	must(Restore(good, path+"2"))
	same(t, "the earlier file's data", valueOf(openAt(t, path+"2", Options{}), "c", "kara"), "precious")
}

func TestTheNewestBackupHasTheLatestData(t *testing.T) {
	s, dir := newStore(t), t.TempDir()
	first := must(s.Backup(dir, noon, 0))
	for range 50 {
		succeed(t, s.Commit(set("c", "kara", "abandoned")))
	}
	future := must(s.Backup(dir, noon.AddDate(70, 0, 0), 0))
	same(t, "dated in the future", BackupsAfter(dir, s.path, noon), []string{future})

	// Play goes on from the first backup, with fewer commits behind it than the one that was given up.
	succeed(t, s.Close())
	must(Restore(first, s.path))
	s = openAt(t, s.path, Options{})
	succeed(t, s.Commit(set("c", "kara", "latest")))
	latest := must(s.Backup(dir, noon.AddDate(0, 0, 1), 0))
	newest, _, _ := FindBackup(dir, s.path)
	same(t, "newest", newest, latest)
	must(s.Backup(dir, noon.AddDate(0, 0, 2), 2))
	same(t, "in the future after rotation", BackupsAfter(dir, s.path, noon.AddDate(1, 0, 0)), nil)
}

func TestAFolderThatCannotBeListedIsNotEmpty(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "backups")
	succeed(t, os.WriteFile(notAFolder, nil, 0o600))
	if _, _, err := FindBackup(notAFolder, "scionbot.db"); err == nil || !strings.Contains(err.Error(), notAFolder) {
		t.Errorf("got %v", err)
	}
	if err := newStore(t).TryBackupDir(notAFolder); err == nil {
		t.Error("a file passed for a folder of backups")
	}
}

func TestCompactingKeepsEverythingAndGivesTheRoomBack(t *testing.T) {
	s := newStore(t)
	succeed(t, s.Commit(set("gone", "bulk", strings.Repeat("x", 4<<20))))
	succeed(t, s.Commit(Change{Scope: "gone", Erase: true}))
	succeed(t, s.Commit(set("c", "kara", "well")))
	_, _, err := Compact(s.path)
	failWith(t, err, ErrLocked)
	succeed(t, errors.Join(s.Close(), os.WriteFile(s.path+draftMark+"1", nil, 0o600)))

	unused := must(Check(s.path)).Unused
	before, after, err := Compact(s.path)
	succeed(t, err)
	if after > 100<<10 || max(before-after-unused, unused-before+after) > 64<<10 {
		t.Errorf("it went from %d to %d bytes, where %d were unused", before, after, unused)
	}
	same(t, "files", filesIn(filepath.Dir(s.path)), []string{"scionbot.db"})
	same(t, "record", valueOf(openAt(t, s.path, Options{}), "c", "kara"), "well")
}

func TestAPanicOverASoundFileIsNoDamage(t *testing.T) {
	var broken map[int]int
	s := openAt(t, newPath(t), Options{BeforeCommit: func() error {
		broken[0]++
		return nil
	}})
	err := s.Commit(set("c", "kara", "v1"))
	if err == nil || errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), "keeping_test.go") {
		t.Fatalf("got %v", err)
	}
	broken = map[int]int{}
	succeed(t, s.Commit(set("c", "kara", "v2")))
}

func TestFindGivesWhatAScanWould(t *testing.T) {
	s := newStore(t)
	for n := 1; n <= 200; n++ {
		change := Change{Scope: "c", Entry: fmt.Append(nil, n)}
		for _, divisor := range []int{2, 3, 70} {
			if n%divisor == 0 {
				change.Tags = append(change.Tags, Tag(fmt.Sprint(divisor)))
			}
		}
		succeed(t, s.Commit(change))
	}
	find := func(from Entry, tags ...Tag) string {
		found, next, err := s.Find("c", from, 3, tags...)
		succeed(t, err)
		text := ""
		for _, e := range found {
			text += string(e.Value) + " "
		}
		return fmt.Sprint(text, "then ", next)
	}
	same(t, "no tag", find(0), "200 199 198 then 197")
	same(t, "two tags", find(100, "2", "3"), "96 90 84 then 83")
	same(t, "a rare tag", find(0, "2", "70"), "140 70 then 0")
	same(t, "never together", find(0, "3", "70"), "then 0")
	succeed(t, s.Commit(Change{Scope: "c", DropTags: []Tag{"70"}, OlderTags: map[Entry][]Tag{5: {"70"}}}))
	same(t, "filed again", find(0, "70"), "5 then 0")
}

func TestCopiesThatWereSetAsideExpireWithTheBackups(t *testing.T) {
	s, dir := newStore(t), t.TempDir()
	backup := must(s.Backup(dir, noon, 2))
	succeed(t, errors.Join(s.Close(), os.Chtimes(backup, noon, noon), os.Chtimes(s.path, noon, noon)))
	must(Restore(backup, s.path))
	for _, name := range []string{".format-2", ".format-2.mine"} {
		succeed(t, os.WriteFile(s.path+name, nil, 0o600))
	}
	s = openAt(t, s.path, Options{})
	backUp := func(keep int) []string {
		later := time.Now().Add(time.Hour) // a file's time may be coarser than the test is long
		succeed(t, os.Chtimes(must(s.Backup(dir, noon, 0)), later, later))
		succeed(t, expireCopies(s.path, dir, must(readHeader(backup)).origin, keep))
		return filesIn(filepath.Dir(s.path))
	}
	same(t, "files after one backup", len(backUp(2)), 4)
	same(t, "files while all backups are kept", len(backUp(0)), 4)
	must(s.Backup(dir, noon, 2))
	same(t, "files", filesIn(filepath.Dir(s.path)), []string{"scionbot.db", "scionbot.db.format-2.mine"})
}
