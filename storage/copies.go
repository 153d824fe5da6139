package storage

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// An upgrade and a restore each keep the file that they replace, under its name with one of these and a number.
const (
	formatMark   = ".format-"
	replacedMark = ".replaced-"
)

// expireCopies deletes the files that an upgrade or a restore set aside, as if they were backups: each goes once as
// many backups as are kept have been taken after it.
func expireCopies(database, dir string, origin uint64, keep int) error {
	backups, err := listBackups(dir, database)
	if err != nil || keep <= 0 {
		return err
	}
	var failures []error
	for _, path := range copiesOf(database) {
		setAside, newer := modified(path), 0
		for _, b := range backups {
			if !b.draft && b.unreadable == nil && b.header.origin == origin && modified(b.path).After(setAside) {
				newer++
			}
		}
		if newer >= keep {
			failures = append(failures, os.Remove(path))
		}
	}
	return errors.Join(failures...)
}

func copiesOf(database string) (paths []string) {
	files, _ := os.ReadDir(filepath.Dir(database))
	for _, file := range files {
		for _, mark := range []string{formatMark, replacedMark} {
			number, marked := strings.CutPrefix(file.Name(), filepath.Base(database)+mark)
			if _, err := strconv.Atoi(number); marked && err == nil {
				paths = append(paths, filepath.Join(filepath.Dir(database), file.Name()))
			}
		}
	}
	return paths
}

func modified(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}
