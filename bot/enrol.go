package bot

import (
	"context"
	"fmt"

	"scionbot/bot/internal/fit"
	"scionbot/bot/internal/gateway"
	"scionbot/bot/internal/pause"
	"scionbot/bot/internal/rest"
	"scionbot/bot/internal/wire"
)

// enrol does what comes before connecting, and keeps trying while Discord is out of reach.
func (b *Bot) enrol(ctx context.Context) (wire.ApplicationID, wire.GatewayAdvice, error) {
	for failures := 1; ; failures++ {
		application, advice, err := b.register(ctx)
		switch {
		case err == nil:
			b.logInvite(application)
			return application, advice, nil
		case rest.Unauthorized(err):
			err = gateway.ErrToken
		case rest.Final(err) && b.config.APIURL != "":
			err = fmt.Errorf("%w. Check that the API address is that of a Discord REST proxy", err)
		case rest.Final(err):
			err = fmt.Errorf("%w. Check that DISCORD_TOKEN is a bot's token, and that scionbot is up to date", err)
		case ctx.Err() == nil:
			b.config.Log.Warn().Err(err).Msg("Cannot reach Discord; trying again")
			if pause.For(ctx, pause.Backoff(b.config.tuning.backoff).After(failures)) == nil {
				continue
			}
		}
		return "", wire.GatewayAdvice{}, err
	}
}

func (b *Bot) register(ctx context.Context) (application wire.ApplicationID, advice wire.GatewayAdvice, err error) {
	if application, err = b.rest.Application(ctx); err != nil {
		return "", advice, err
	}
	if err = b.rest.Register(ctx, application, fit.Commands(b.config.Declarations)); err != nil {
		return "", advice, err
	}
	advice, err = b.rest.Gateway(ctx)
	return application, advice, err
}

func (b *Bot) logInvite(application wire.ApplicationID) {
	link := func(extra ...wire.Permission) string {
		permissions := wire.Grant(append(extra, wire.ViewChannel, wire.SendMessages, wire.SendInThreads,
			wire.EmbedLinks, wire.AttachFiles, wire.ReadHistory, wire.PinMessages)...)
		return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%s", application, permissions)
	}
	b.config.Log.Info().Str("link", link()).Msg("Invite the bot to a server")
	b.config.Log.Info().Str("link", link(wire.ManageWebhooks)).Msg("Or with Manage Webhooks too, so that /say posts under a character's own name")
}
