package bot

import (
	"cmp"
	"context"
	"time"

	"github.com/rs/zerolog"

	"scionbot/bot/internal/guard"
	"scionbot/commands"
)

// rounds is the one loop that runs the service's timers and delivers its notices.
type rounds struct {
	service Service
	poll    time.Duration
	log     zerolog.Logger
	nudged  chan struct{}
}

func newRounds(config Config) *rounds {
	return &rounds{
		service: config.Service,
		poll:    cmp.Or(config.Poll, time.Second),
		// A lasting fault would otherwise be logged every second.
		log:    config.Log.Sample(&zerolog.BurstSampler{Burst: 5, Period: time.Minute}),
		nudged: make(chan struct{}, 1),
	}
}

// nudge asks for a delivery soon. Nudges that come during one are served by the next.
func (r *rounds) nudge() {
	select {
	case r.nudged <- struct{}{}:
	default:
	}
}

// run loops until stop closes, and then delivers once more.
func (r *rounds) run(ctx context.Context, courier commands.Courier, stop <-chan struct{}) {
	ticker := time.NewTicker(r.poll)
	defer ticker.Stop()
	for stopping := false; !stopping; {
		select {
		case <-ticker.C:
			if err := guard.Run(r.service.Tick); err != nil {
				r.log.Error().Err(err).Msg("A timer failed")
			}
		case <-r.nudged:
		case <-stop:
			stopping = true
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			return
		}
		if err := guard.Run(func() error { return r.service.Deliver(ctx, courier) }); err != nil {
			r.log.Warn().Err(err).Msg("A notice could not be delivered")
		}
	}
}
