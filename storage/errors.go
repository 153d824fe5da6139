package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// These are for errors.Is. The errors that wrap them say which file is at fault
// and what to do about it.
var (
	ErrLocked  = errors.New("the data file is in use by another program")
	ErrDamaged = errors.New("the data file is damaged")
	ErrNewer   = errors.New("the data file was written by a newer scionbot")
	ErrLive    = errors.New("the data file belongs to a real bot")
	ErrFull    = errors.New("the disk is full")

	errMissing = errors.New("the data file is missing, though it has backups")
)

// refuse explains to whoever runs the bot why it cannot start, and what to do.
func refuse(path, backupDir string, cause error) error {
	var advice string
	switch {
	case errors.Is(cause, ErrDamaged):
		advice = restoreAdvice(path, backupDir)
	case errors.Is(cause, errMissing):
		const afresh = "To begin again with no campaigns, start once with --begin-empty. The old backups will be kept"
		return fmt.Errorf("cannot open %s: %w.\n%s\n%s", path, cause, restoreAdvice(path, backupDir), afresh)
	case errors.Is(cause, ErrNewer):
		advice = "Install the newer scionbot again, or go back to a backup. " + restoreAdvice(path, backupDir)
	case errors.Is(cause, ErrLocked):
		advice = "Is scionbot already running? Stop it and try again; a backup should not be needed. " +
			restoreAdvice(path, backupDir)
	case errors.Is(cause, ErrLive):
		advice = "Give the local table a file of its own, so that a rehearsal cannot alter a real campaign."
	default:
		return fmt.Errorf("cannot open %s: %w", path, explain(cause))
	}
	return fmt.Errorf("cannot open %s: %w.\nThe file has not been changed. %s", path, cause, advice)
}

func restoreAdvice(path, backupDir string) string {
	backup, taken, err := FindBackup(backupDir, path)
	if err != nil {
		return err.Error() + "."
	}
	if backup == "" {
		where := ""
		if backupDir != "" {
			where = " in " + backupDir
		}
		return "No good backup was found" + where +
			". If you have one elsewhere, put it in place with:\n  scionbot restore FILE"
	}
	if strings.ContainsAny(backup, " '&()") {
		backup = `"` + backup + `"`
	}
	when := taken.Format("2 January 2006 at 15:04 MST")
	if taken.After(time.Now()) {
		when += " (a date in the future, so a clock was wrong)"
	}
	return fmt.Sprintf("The newest good backup was taken on %s. "+
		"To go back to it, keeping any file that is there, run:\n  scionbot restore %s", when, backup)
}

// explain adds what to do about a want of room or of permission.
func explain(err error) error {
	denied, ok := errors.AsType[*fs.PathError](err)
	switch {
	case ok && errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%w. %s", err, permissionCure(denied.Path))
	case ok && errors.Is(err, syscall.EROFS):
		return fmt.Errorf("%w. Under systemd, add the folder to ReadWritePaths; in Docker, mount it as a volume", err)
	}
	return markFull(err)
}

// markFull wraps an error in ErrFull if it is a want of room. It goes by the text,
// because bbolt drops the cause when it fails to grow the file.
func markFull(err error) error {
	if err == nil || errors.Is(err, ErrFull) {
		return err
	}
	causes := []syscall.Errno{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}
	if runtime.GOOS == "windows" {
		const handleDiskFull, diskFull = 39, 112
		causes = append(causes, handleDiskFull, diskFull)
	}
	for _, cause := range causes {
		if strings.Contains(err.Error(), cause.Error()) {
			return fmt.Errorf("%w; free some space and try again (%w)", ErrFull, err)
		}
	}
	return err
}
