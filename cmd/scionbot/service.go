package main

import (
	"context"
	"time"

	"scionbot/bot"
	"scionbot/cmd/scionbot/table"
	"scionbot/commands"
	"scionbot/commands/migrate"
	"scionbot/engine/dice"
	"scionbot/storage"
)

// withLiveService gives a bot commands whose dice and clock nobody can set.
func withLiveService(config bot.Config, store *storage.Store) bot.Config {
	config.Declarations, config.Menus = commands.Declarations(), commands.Menus()
	config.Service = commands.New(commands.Config{Store: store, Serves: bot.Serves(config.ShardCount, config.ShardIDs)})
	config.Prepare = func(ctx context.Context, isPrivate migrate.IsPrivate) error {
		return migrate.AskAboutThreads(ctx, store, isPrivate)
	}
	return config
}

// withRehearsalService gives a table commands that follow its dice and clock.
func withRehearsalService(config table.Config, store *storage.Store) table.Config {
	config.Declarations, config.Sweep = commands.Declarations(), store.Sweep
	config.Start = func(source dice.Source, now func() time.Time) table.Service {
		service := commands.New(commands.Config{Store: store, Dice: source, Now: now})
		service.ReadChat(true)
		return service
	}
	return config
}
