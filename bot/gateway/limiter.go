package gateway

import (
	"context"
	"sync"
	"time"

	"scionbot/bot/discord"
)

// identifyLimiter rations identifies: so many at once, and never the last tenth of the day's
// allowance, since Discord resets the token of a bot that uses it up. The allowance
// is asked of Discord, so it holds over restarts and between processes.
type identifyLimiter struct {
	config *Config
	// lanes has a place for each shard that may identify at the same time.
	lanes []chan struct{}

	mu      sync.Mutex
	left    int
	renewed time.Time
	asked   time.Time
}

func newIdentifyLimiter(config *Config, advice discord.GatewayAdvice) *identifyLimiter {
	l := &identifyLimiter{config: config}
	for range max(1, advice.Starts.MaxConcurrency) {
		l.lanes = append(l.lanes, make(chan struct{}, 1))
	}
	l.learn(advice)
	return l
}

// enter waits until a shard may identify. If it returns nil, leave must follow.
func (l *identifyLimiter) enter(ctx context.Context, shard int) error {
	lane := l.lanes[shard%len(l.lanes)]
	select {
	case lane <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	for {
		wait, err := l.spend(ctx)
		if err == nil && wait == 0 {
			return nil
		}
		if err == nil {
			l.config.Log.Error().Int("shard", shard).Stringer("wait", wait.Round(time.Second)).
				Msg("Today's allowance of Discord logins is nearly spent, so the bot waits for the next. " +
					"Is something restarting it in a loop?")
			err = discord.Pause(ctx, wait)
		}
		if err != nil {
			<-lane
			return err
		}
	}
}

// leave frees the shard's lane, and gives back an identify that was never sent.
func (l *identifyLimiter) leave(shard int, identified bool) {
	lane := l.lanes[shard%len(l.lanes)]
	if identified {
		time.AfterFunc(l.config.IdentifyGap, func() { <-lane })
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.left++
	<-lane
}

// spend takes one identify from the allowance, or says how long it is until the next allowance.
func (l *identifyLimiter) spend(ctx context.Context) (time.Duration, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Since(l.asked) > l.config.IdentifyGap {
		advice, err := l.config.REST.Gateway(ctx)
		if err != nil {
			return 0, err
		}
		l.learn(advice)
	}
	if l.left <= 0 {
		return max(time.Until(l.renewed), l.config.IdentifyGap), nil
	}
	l.left--
	return 0, nil
}

// learn believes a higher figure than its own only in a new day, since a proxy may answer from its cache.
func (l *identifyLimiter) learn(advice discord.GatewayAdvice) {
	l.asked = time.Now()
	left := advice.Starts.Remaining - advice.Starts.Total/10
	if l.asked.After(l.renewed) {
		l.left, l.renewed = left, l.asked.Add(time.Duration(advice.Starts.ResetAfterMS)*time.Millisecond)
	}
	l.left = min(l.left, left)
}
