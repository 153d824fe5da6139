package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"

	"scionbot/commands"
	"scionbot/commands/migrate"
	"scionbot/storage"
)

type checkCommand struct {
	File string `arg:"" optional:"" help:"The file to check. Default: the data file."`
}

func (c checkCommand) Run(f flags, std streams) error {
	s, err := f.settings()
	if err != nil {
		return err
	}
	path := cmp.Or(c.File, s.DB)
	report, err := storage.Check(path)
	if err != nil {
		return fmt.Errorf("%w\n%s", err, newestBackup(s))
	}
	fmt.Fprintf(std.out, "%s is sound.\nFormat: %d\nCampaigns and channels: %d\nRecords: %d\nLog entries: %d\n",
		path, report.Format, report.Scopes, report.Records, report.Entries)
	_, err = fmt.Fprintf(std.out, "scionbot compact would save about %s.\n", inUnits(report.Unused))
	return err
}

func inUnits(bytes int64) string {
	if bytes >= 1<<20 {
		return fmt.Sprintf("%.1f MiB", float64(bytes)/(1<<20))
	}
	return fmt.Sprintf("%d KiB", (bytes+1<<10-1)>>10)
}

type compactCommand struct{}

func (compactCommand) Run(f flags, std streams) error {
	s, err := f.settings()
	if err != nil {
		return err
	}
	before, after, err := storage.Compact(s.DB)
	if errors.Is(err, storage.ErrLocked) {
		return fmt.Errorf("%w. Stop scionbot first", err)
	}
	if err == nil {
		fmt.Fprintf(std.out, "Compacted %s from %s to %s\n", s.DB, inUnits(before), inUnits(after))
	}
	return err
}

// openData opens the data file to change it. If it is a restored backup, whoever has asked to be forgotten since
// that was taken is forgotten again before anything else happens.
func openData(path string, options storage.Options, out io.Writer) (*storage.Store, error) {
	store, err := migrate.Open(path, options)
	if err != nil {
		return nil, err
	}
	users, err := commands.New(commands.Config{Store: store}).ForgetAgain()
	if err != nil {
		return nil, errors.Join(fmt.Errorf("forgetting users again in %s: %w", path, err), store.Close())
	}
	if users > 0 {
		fmt.Fprintf(out, "Users who used /forget-me after this data was backed up are forgotten again: %d\n", users)
	}
	return store, nil
}

// openStopped opens the data file for a host's command. InUse says what to do if the bot has it.
func openStopped(s settings, inUse string, out io.Writer) (*storage.Store, error) {
	// Checking first keeps Open from creating a missing file, or marking a rehearsal's as live.
	report, err := storage.Check(s.DB)
	if errors.Is(err, storage.ErrLocked) {
		return nil, fmt.Errorf("%s is in use, most likely by the bot%s\n%s", s.DB, inUse, newestBackup(s))
	}
	if err != nil {
		return nil, fmt.Errorf("%w\n%s", err, newestBackup(s))
	}
	options := storage.Options{Use: storage.Rehearsal, BackupDir: s.BackupDir}
	if report.Live {
		options.Use = storage.Live
	}
	return openData(s.DB, options, out)
}

type backupCommand struct{}

func (backupCommand) Run(f flags, std streams) (err error) {
	s, err := f.settings()
	if err != nil {
		return err
	}
	const inUse = ", which takes its own backups as it runs. Stop it to take one by hand."
	store, err := openStopped(s, inUse, std.out)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	path, err := store.Backup(s.BackupDir, time.Now(), 0)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(std.out, "Backed up to %s\n", path)
	return err
}

type restoreCommand struct {
	Backup string `arg:"" optional:"" help:"The backup to restore. Default: the newest good one."`
}

func (c restoreCommand) Run(f flags, std streams) error {
	s, err := f.settings()
	if err != nil {
		return err
	}
	if c.Backup == "" {
		fmt.Fprint(std.out, futureBackups(s))
		if c.Backup, _, err = storage.FindBackup(s.BackupDir, s.DB); err != nil {
			return err
		}
		if c.Backup == "" {
			return fmt.Errorf("there is no good backup of %s in %s. "+
				"Name one, as in scionbot restore FILE, or its folder with --backup-dir", s.DB, s.BackupDir)
		}
	}
	aside, err := storage.Restore(c.Backup, s.DB)
	if err != nil {
		return err
	}
	fmt.Fprintf(std.out, "Restored %s from %s\n", s.DB, c.Backup)
	if aside != "" {
		fmt.Fprintf(std.out, "The file that was there is kept as %s\n", aside)
	}
	// If nobody was ever forgotten, the file stays just as it was backed up, even in an older format.
	if _, err := os.Stat(storage.ForgottenList(s.BackupDir, s.DB)); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	store, err := openStopped(s, ".", std.out)
	if err != nil {
		return err
	}
	return store.Close()
}

func newestBackup(s settings) string {
	path, taken, err := storage.FindBackup(s.BackupDir, s.DB)
	switch {
	case err != nil:
		return err.Error()
	case path == "":
		return fmt.Sprintf("There is no good backup in %s.", s.BackupDir)
	}
	when := taken.Local().Format("2 Jan 2006 15:04 MST")
	return futureBackups(s) + fmt.Sprintf("The newest good backup is %s, taken %s.", path, when)
}

func futureBackups(s settings) string {
	var lines strings.Builder
	for _, path := range storage.BackupsAfter(s.BackupDir, s.DB, time.Now()) {
		fmt.Fprintf(&lines, "%s is dated in the future. Backups are ordered by their data, not their names.\n", path)
	}
	return lines.String()
}
