package bot

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"scionbot/commands/chat"
	"scionbot/commands/runner"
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
	// nudged asks for a delivery soon.
	nudged signal
}

func newNoticeLoop(config Config) *noticeLoop {
	return &noticeLoop{
		service: config.Service,
		poll:    cmp.Or(config.Poll, time.Second),
		// A lasting fault would otherwise be logged every second.
		log:         config.Log.Sample(&zerolog.BurstSampler{Burst: 5, Period: time.Minute}),
		deliveryLog: config.Log.Sample(&zerolog.BurstSampler{Burst: 120, Period: time.Minute}),
		nudged:      newSignal(),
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
		l.nudged.raise()
	}
}

func (l *noticeLoop) tick(afterOutage bool) {
	err := runner.Guard(func() error {
		if afterOutage {
			l.service.Reconnected()
		}
		return l.service.Tick()
	})
	if err != nil {
		l.log.Error().Err(err).Msg("A timer failed")
	}
}

// deliver returns when a delivery has ended or been held up.
func (l *noticeLoop) deliver(ctx context.Context, courier chat.Courier, underWay *sync.WaitGroup) {
	ended := make(chan struct{})
	underWay.Go(func() {
		defer close(ended)
		if err := runner.Guard(func() error { return l.service.Deliver(ctx, courier) }); err != nil {
			l.deliveryLog.Warn().Err(err).Msg("A notice could not be delivered")
		}
	})
	select {
	case <-ended:
	case <-time.After(heldUp):
	}
}
