package main

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/rs/zerolog"

	"scionbot/bot"
	"scionbot/storage"
)

var errNoToken = errors.New(`there is no Discord token. To get one:

  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Set DISCORD_TOKEN to it, or put token = "..." in config.toml, and start scionbot again.
     It then logs the link that invites it to your server.

To try the bot with no Discord account: scionbot play --example`)

var logLevels = map[string]zerolog.Level{
	"debug": zerolog.DebugLevel, "info": zerolog.InfoLevel, "warn": zerolog.WarnLevel, "error": zerolog.ErrorLevel,
}

type runCommand struct{}

func (runCommand) Run(ctx context.Context, f flags, std streams) (err error) {
	s, err := f.settings()
	if err != nil {
		return err
	}
	if s.Token == "" {
		return errNoToken
	}
	log := newLog(std).Level(logLevels[s.LogLevel])
	options := storage.Options{Use: storage.Live, BackupDir: s.BackupDir, BeginEmpty: f.BeginEmpty}
	store, err := openData(s.DB, options, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	return serve(ctx, s, store, log)
}

func serve(ctx context.Context, s settings, store *storage.Store, log zerolog.Logger) error {
	config := bot.Config{Token: s.Token, APIURL: s.APIURL, ShardCount: s.ShardCount, ShardIDs: s.ShardIDs, Log: log}
	metrics := prometheus.NewRegistry()
	if s.Listen != "" {
		config.Metrics = metrics
	}
	discord, err := bot.New(withLiveService(config, store))
	if err != nil {
		return err
	}
	if s.Listen != "" {
		monitor, err := startMonitor(s.Listen, discord.Healthy, metrics, log)
		if err != nil {
			return err
		}
		defer monitor.Close()
	}

	var chores sync.WaitGroup
	defer chores.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	chores.Go(func() { keepSweeping(ctx, store, log) })
	if s.BackupInterval > 0 {
		schedule := newBackupSchedule(store, s, log)
		metrics.MustRegister(schedule.ageMetric())
		chores.Go(func() { schedule.run(ctx) })
	}
	log.Info().Str("version", buildVersion()).Str("db", s.DB).Msg("starting")
	return discord.Run(ctx)
}

func newLog(std streams) zerolog.Logger {
	out := std.err
	if std.watched {
		out = zerolog.ConsoleWriter{Out: out, TimeFormat: time.DateTime}
	}
	return zerolog.New(zerolog.SyncWriter(out)).With().Timestamp().Logger()
}
