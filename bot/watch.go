package bot

import (
	"context"
	"time"

	"scionbot/bot/discord"
	"scionbot/commands/runner"
)

// signal asks a loop to go round soon. Several requests may be met by one round.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// onNewSession is called when a shard has identified. Whatever happened since its last session went unheard.
func (b *Bot) onNewSession() {
	b.recheck.raise()
	b.missed.raise()
}

// keepWatching reads the application with each new session, soon after a failure, and now and then,
// since no event tells of the Message Content switch being turned.
func (b *Bot) keepWatching(ctx context.Context) {
	for failures := 0; ; {
		wait := b.config.tuning.recheck
		if failures > 0 {
			wait = min(wait, discord.Backoff(b.config.tuning.backoff).After(failures))
		}
		select {
		case <-b.recheck:
		case <-time.After(wait):
		case <-ctx.Done():
			return
		}
		failures++
		if b.readApplication(ctx) == nil {
			failures = 0
		}
	}
}

// readApplication learns the bot's id and its Message Content switch. The first time, it logs how to invite the bot.
func (b *Bot) readApplication(ctx context.Context) error {
	b.reading.Lock()
	defer b.reading.Unlock()
	application, err := b.rest.Application(ctx)
	if err != nil {
		return err
	}
	first := b.self.id() == ""
	if first {
		b.self.setID(application.ID)
		b.logSetUp(application)
	}
	// Only a change counts: if the gateway has refused the intent, asking again would just be refused again.
	if first || application.ReadsChat() != b.switchedOn {
		b.switchedOn = application.ReadsChat()
		b.readChat(b.switchedOn)
	}
	return nil
}

// readChat settles whether the words of ordinary messages are read, and says so.
func (b *Bot) readChat(reads bool) {
	b.self.setReadsChat(reads)
	b.config.Service.ReadChat(reads)
	b.gateway.ReadChat(reads)
	if reads {
		b.config.Log.Info().Msg("Message Content is on: [[rolls]] in ordinary messages are played")
	} else {
		b.config.Log.Info().Msg("Message Content is off: [[rolls]] are played from /say and the Play this post menu")
	}
}

// keepRereading has the service catch up whenever messages may have been missed.
func (b *Bot) keepRereading(ctx context.Context) {
	for failures := 0; ; {
		select {
		case <-b.missed:
		case <-ctx.Done():
			return
		}
		err := runner.Guard(func() error { return b.config.Service.Reread(ctx, history{b.rest, b.self}) })
		b.notices.nudged.raise()
		if err == nil || ctx.Err() != nil {
			failures = 0
			continue
		}
		b.config.Log.Warn().Err(err).Msg("Open scenes could not be reread; trying again")
		failures++
		b.missed.raise()
		_ = discord.Pause(ctx, discord.Backoff(b.config.tuning.backoff).After(failures)) // The select sees the end.
	}
}
