package main

import (
	"cmp"
	"errors"
	"fmt"
	"time"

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
	_, err = fmt.Fprintf(std.out, "%s is sound.\nFormat: %d\nCampaigns and channels: %d\nRecords: %d\nLog entries: %d\n",
		path, report.Format, report.Scopes, report.Records, report.Entries)
	return err
}

type backupCommand struct{}

func (backupCommand) Run(f flags, std streams) (err error) {
	s, err := f.settings()
	if err != nil {
		return err
	}
	// Checking first keeps Open from creating a missing file, or marking a rehearsal's as live.
	report, err := storage.Check(s.DB)
	if errors.Is(err, storage.ErrLocked) {
		return fmt.Errorf("%s is in use, most likely by the bot, which takes its own backups as it runs. Stop it to take one by hand.\n%s", s.DB, newestBackup(s))
	}
	if err != nil {
		return fmt.Errorf("%w\n%s", err, newestBackup(s))
	}
	options := storage.Options{Use: storage.Rehearsal, BackupDir: s.BackupDir}
	if report.Live {
		options.Use = storage.Live
	}
	store, err := storage.Open(s.DB, options)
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
		if c.Backup, _ = storage.NewestBackup(s.BackupDir, s.DB); c.Backup == "" {
			return fmt.Errorf("there is no good backup of %s in %s. Name one, as in scionbot restore FILE, or its folder with --backup-dir", s.DB, s.BackupDir)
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
	return nil
}

func newestBackup(s settings) string {
	path, taken := storage.NewestBackup(s.BackupDir, s.DB)
	if path == "" {
		return fmt.Sprintf("There is no good backup in %s.", s.BackupDir)
	}
	return fmt.Sprintf("The newest good backup is %s, taken %s.", path, taken.Local().Format("2 Jan 2006 15:04 MST"))
}
