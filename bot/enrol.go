package bot

import (
	"context"
	"fmt"
	"sync"
	"time"

	"scionbot/bot/discord"
	"scionbot/bot/fit"
	"scionbot/bot/gateway"
)

// firstTry bounds how long connecting waits for the commands to be registered.
const firstTry = 3 * time.Second

// enrol does what comes before connecting, and keeps trying while Discord is out of reach. Only the token and the
// gateway can keep the bot offline: if the commands are not taken at once, that goes on in the background.
func (b *Bot) enrol(ctx context.Context, background *sync.WaitGroup) (discord.GatewayAdvice, error) {
	advice, err := b.askGateway(ctx)
	if err != nil {
		return advice, err
	}
	tried := make(chan struct{})
	background.Go(func() { b.keepRegistering(ctx, sync.OnceFunc(func() { close(tried) })) })
	select {
	case <-tried:
	case <-time.After(firstTry):
		b.config.Log.Warn().Msg("Discord is slow to take the commands; connecting with those that it has")
	}
	return advice, nil
}

func (b *Bot) askGateway(ctx context.Context) (discord.GatewayAdvice, error) {
	for failures := 1; ; failures++ {
		advice, err := b.rest.Gateway(ctx)
		switch {
		case err == nil:
			return advice, nil
		case discord.Unauthorized(err):
			err = gateway.ErrToken
		case discord.Final(err) && b.config.APIURL != "":
			err = fmt.Errorf("%w. Check that the API address is that of a Discord REST proxy", err)
		case discord.Final(err):
			err = fmt.Errorf("%w. Check that DISCORD_TOKEN is a bot's token, and that scionbot is up to date", err)
		case ctx.Err() == nil:
			b.config.Log.Warn().Err(err).Msg("Cannot reach Discord; trying again")
			if discord.Pause(ctx, discord.Backoff(b.config.tuning.backoff).After(failures)) == nil {
				continue
			}
		}
		return advice, err
	}
}

func (b *Bot) keepRegistering(ctx context.Context, tried func()) {
	// A refusal such as the daily cap on new commands lasts for hours, so the waits grow to about one.
	const patience = 32
	for failures := 1; ; failures++ {
		err := b.register(ctx)
		if err == nil || ctx.Err() != nil {
			tried()
			return
		}
		wait := discord.Backoff(b.config.tuning.backoff).After(failures)
		if discord.Final(err) || discord.RetryAfter(err) > 0 {
			tried()
			wait = max(patience*wait, discord.RetryAfter(err))
		}
		b.config.Log.Warn().Err(err).Int("code", int(discord.CodeOf(err))).
			Stringer("retry_in", wait.Round(time.Second)).
			Msg("Discord did not take the commands; serving those that it already has, and trying again later")
		if discord.Pause(ctx, wait) != nil {
			return
		}
	}
}

func (b *Bot) register(ctx context.Context) error {
	if b.self.id() == "" {
		if err := b.readApplication(ctx); err != nil {
			return err
		}
	}
	registered, err := b.rest.Register(ctx, b.self.id(), b.commandList())
	b.self.setCommands(registered)
	return err
}

// silencingSettings names the application's settings under which the bot would connect, look well and hear nothing.
func silencingSettings(a discord.Application) (advice []string) {
	if a.InteractionsEndpoint != "" {
		advice = append(advice, "The application has an Interactions Endpoint URL, so Discord sends every command "+
			"there and none to this bot. Clear it on the General Information page of the developer portal")
	}
	if a.RequiresCodeGrant {
		advice = append(advice, "Requires OAuth2 Code Grant is on, so the invite link adds the bot to no server. "+
			"Switch it off on the Bot page of the developer portal")
	}
	if _, inServers := a.Installs[discord.InServers]; len(a.Installs) > 0 && !inServers {
		advice = append(advice, "Guild Install is off, so no server can use the bot's commands. "+
			"Tick it on the Installation page of the developer portal")
	}
	return advice
}

func inviteLink(application discord.ApplicationID, permissions ...discord.Permission) string {
	for _, n := range needed {
		permissions = append(permissions, n.permission)
	}
	return fmt.Sprintf(
		"https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%s",
		application,
		discord.Grant(permissions...),
	)
}

// logSetUp logs the invite links, and any setting that the host must change.
func (b *Bot) logSetUp(application discord.Application) {
	log := b.config.Log
	log.Info().Str("link", inviteLink(application.ID, discord.ManageWebhooks)).Msg("Invite the bot to a server")
	log.Info().Str("link", inviteLink(application.ID)).
		Msg("Or without Manage Webhooks, so that characters' posts appear under the bot's name")
	for _, advice := range silencingSettings(application) {
		log.Error().Str("at", "https://discord.com/developers/applications/"+string(application.ID)).Msg(advice)
	}
}

func (b *Bot) commandList() []discord.Command {
	return append(fit.Commands(b.config.Declarations), fit.Menus(b.config.Menus)...)
}
