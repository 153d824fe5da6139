package main

import (
	"context"
	"math"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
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
			log.Error().Err(err).Msg("old receipts and deleted words were not cleared away")
		}
	}
}

// backupSchedule takes the automatic backups.
type backupSchedule struct {
	store *storage.Store
	settings
	log zerolog.Logger
	// lastGood is when the newest good backup was taken, and nil while none is known.
	lastGood atomic.Pointer[time.Time]
}

func newBackupSchedule(store *storage.Store, s settings, log zerolog.Logger) *backupSchedule {
	if err := store.TryBackupDir(s.BackupDir); err != nil {
		log.Error().Err(err).Msg("no backups will be made until backup_dir is mended")
	}
	for _, path := range storage.BackupsAfter(s.BackupDir, s.DB, time.Now()) {
		log.Warn().Str("path", path).Msg("a backup is dated in the future; it is ordered by its data, not its name")
	}
	return &backupSchedule{store: store, settings: s, log: log}
}

func (b *backupSchedule) ageMetric() prometheus.Collector {
	options := prometheus.GaugeOpts{
		Namespace: "scionbot",
		Name:      "backup_age_seconds",
		Help:      "Age of the newest good backup; +Inf while there is none.",
	}
	return prometheus.NewGaugeFunc(options, func() float64 {
		if taken := b.lastGood.Load(); taken != nil {
			return time.Since(*taken).Seconds()
		}
		return math.Inf(1)
	})
}

// run counts from the newest backup, so that restarts neither put backups off nor rotate good ones away.
func (b *backupSchedule) run(ctx context.Context) {
	path, newest, _ := storage.FindBackup(b.BackupDir, b.DB) // If none can be found, one is due.
	if path != "" && !newest.After(time.Now()) {
		b.lastGood.Store(&newest)
	}
	for wait := firstBackupIn(time.Since(newest), b.BackupInterval); sleep(ctx, wait); {
		path, err := b.store.Backup(b.BackupDir, time.Now(), b.BackupKeep)
		wait = b.BackupInterval
		switch {
		case path == "":
			wait = min(wait, backupRetry)
			b.log.Error().Err(err).Stringer("retry_in", wait).
				Msg("no backup was made; check backup_dir and the free space there")
			continue
		case err != nil:
			b.log.Warn().Err(err).Str("path", path).Msg("backed up, but older backups were not deleted")
		default:
			b.log.Info().Str("path", path).Msg("backed up")
		}
		b.lastGood.Store(new(time.Now()))
	}
}

// firstBackupIn takes a backup from the future to be of unknown age, and so due.
func firstBackupIn(age, interval time.Duration) time.Duration {
	if age < 0 {
		age = interval
	}
	return max(interval-age, min(settling, interval))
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
