package bot

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"scionbot/bot/internal/guard"
	"scionbot/commands/chat"
)

// What a Service may offer besides.
type (
	// concurrentDeliverer lets a second delivery start beside one that a stalled channel holds up.
	concurrentDeliverer interface{ DeliversConcurrently() bool }
	// outageExcuser keeps the time for which the bot was cut off from counting against deadlines.
	outageExcuser interface{ Reconnected() }
	// flusher has things in memory that it saves at each tick.
	flusher interface{ Flush() error }
)

// longestStall is the most time between two looks at the clock that is not taken for a machine asleep.
const longestStall = time.Minute

// heldUp is how long a delivery may take before the next starts beside it.
const heldUp = 500 * time.Millisecond

// noticeLoop runs the service's timers and delivers its notices. Neither waits for the other.
type noticeLoop struct {
	service          Service
	poll             time.Duration
	log, deliveryLog zerolog.Logger
	nudged           chan struct{}
}

func newNoticeLoop(config Config) *noticeLoop {
	return &noticeLoop{
		service: config.Service,
		poll:    cmp.Or(config.Poll, time.Second),
		// A lasting fault would otherwise be logged every second.
		log:         config.Log.Sample(&zerolog.BurstSampler{Burst: 5, Period: time.Minute}),
		deliveryLog: config.Log.Sample(&zerolog.BurstSampler{Burst: 120, Period: time.Minute}),
		nudged:      make(chan struct{}, 1),
	}
}

// nudge asks for a delivery soon.
func (l *noticeLoop) nudge() {
	select {
	case l.nudged <- struct{}{}:
	default:
	}
}

// run loops until stop closes, and then delivers once more. Timers run only while players can reach the bot.
func (l *noticeLoop) run(ctx context.Context, courier chat.Courier, connected func() bool, stop <-chan struct{}) {
	var timers, deliveries sync.WaitGroup
	timers.Go(func() { l.keepTicking(ctx, connected, stop) })
	for stopping := false; !stopping; {
		select {
		case <-l.nudged:
			l.deliver(ctx, courier, &deliveries)
		case <-stop:
			stopping = true
		case <-ctx.Done():
			stopping = true
		}
	}
	timers.Wait()
	deliveries.Wait()
	if ctx.Err() == nil {
		l.deliver(ctx, courier, &deliveries)
		deliveries.Wait()
	}
	if service, ok := l.service.(flusher); ok && ctx.Err() == nil {
		if err := guard.Run(service.Flush); err != nil {
			l.log.Warn().Err(err).Msg("The newest cards could not be noted")
		}
	}
}

func (l *noticeLoop) keepTicking(ctx context.Context, connected func() bool, stop <-chan struct{}) {
	ticker := time.NewTicker(l.poll)
	defer ticker.Stop()
	// By the wall clock, which goes on while the machine sleeps. It is zero while the bot is cut off.
	var lastTick time.Time
	for {
		select {
		case <-ticker.C:
		case <-stop:
			return
		case <-ctx.Done():
			return
		}
		if connected() {
			l.tick(time.Since(lastTick) > l.poll+longestStall)
			lastTick = time.Now().Round(0)
		} else {
			lastTick = time.Time{}
		}
		l.nudge()
	}
}

func (l *noticeLoop) tick(afterOutage bool) {
	err := guard.Run(func() error {
		if excuser, ok := l.service.(outageExcuser); ok && afterOutage {
			excuser.Reconnected()
		}
		return l.service.Tick()
	})
	if err != nil {
		l.log.Error().Err(err).Msg("A timer failed")
	}
}

// deliver returns when a delivery has ended or, if the service allows another, been held up.
func (l *noticeLoop) deliver(ctx context.Context, courier chat.Courier, underWay *sync.WaitGroup) {
	ended := make(chan struct{})
	underWay.Go(func() {
		defer close(ended)
		if err := guard.Run(func() error { return l.service.Deliver(ctx, courier) }); err != nil {
			l.deliveryLog.Warn().Err(err).Msg("A notice could not be delivered")
		}
	})
	var patience <-chan time.Time
	if service, ok := l.service.(concurrentDeliverer); ok && service.DeliversConcurrently() {
		patience = time.After(heldUp)
	}
	select {
	case <-ended:
	case <-patience:
	}
}
