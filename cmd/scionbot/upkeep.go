package main

import (
	"context"
	"time"

	"github.com/rs/zerolog"

	"scionbot/storage"
)

const (
	// settling keeps chores out of the way of connecting, and out of a start that fails at once.
	settling    = 2 * time.Second
	backupRetry = 10 * time.Minute
)

func keepSweeping(ctx context.Context, store *storage.Store, log zerolog.Logger) {
	for wait := settling; sleep(ctx, wait); wait = time.Hour {
		if err := store.Sweep(time.Now()); err != nil {
			log.Error().Err(err).Msg("old receipts were not dropped")
		}
	}
}

// keepBackingUp counts from the newest backup, so that restarts neither put backups off nor rotate good ones away.
func keepBackingUp(ctx context.Context, store *storage.Store, s settings, log zerolog.Logger) {
	_, newest := storage.NewestBackup(s.BackupDir, s.DB)
	for wait := firstBackupIn(time.Since(newest), s.BackupInterval); sleep(ctx, wait); {
		path, err := store.Backup(s.BackupDir, time.Now(), s.BackupKeep)
		wait = s.BackupInterval
		switch {
		case path == "":
			wait = min(wait, backupRetry)
			log.Error().Err(err).Stringer("retry_in", wait).Msg("no backup was made; check backup_dir and the free space there")
		case err != nil:
			log.Warn().Err(err).Str("path", path).Msg("backed up, but older backups were not deleted")
		default:
			log.Info().Str("path", path).Msg("backed up")
		}
	}
}

func firstBackupIn(age, interval time.Duration) time.Duration {
	return max(interval-max(age, 0), min(settling, interval))
}

// sleep reports whether the time passed before ctx ended.
func sleep(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return true
	}
}
