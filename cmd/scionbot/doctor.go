package main

import (
	"context"
	"fmt"
	"time"

	"github.com/rs/zerolog"

	"scionbot/bot"
	"scionbot/commands"
)

type doctorCommand struct {
	From string `placeholder:"BACKUP" help:"Take the list of campaigns from this backup, so that the bot can stay up."`
}

// unserved is the service of a bot that only checks, and so is never asked anything.
var unserved *commands.Service

func (c doctorCommand) Run(ctx context.Context, f flags, std streams) error {
	const patience = 10 * time.Minute
	s, err := f.settings()
	if err != nil {
		return err
	}
	if s.Token == "" {
		return errNoToken
	}
	campaigns, err := hostedIn(f, c.From)
	if err != nil {
		fmt.Fprintln(std.out, "note  No campaign's channels are checked:", err)
	}
	discord, err := bot.New(
		bot.Config{
			Token:        s.Token,
			APIURL:       s.APIURL,
			Log:          zerolog.Nop(),
			Declarations: commands.Declarations(),
			Menus:        commands.Menus(),
			Service:      unserved,
		},
	)
	if err != nil {
		return err
	}
	ctx, stop := context.WithTimeout(ctx, patience)
	defer stop()
	return discord.Check(ctx, campaigns, std.out)
}
