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
	g := &identifyLimiter{config: config}
	for range max(1, advice.Starts.MaxConcurrency) {
		g.lanes = append(g.lanes, make(chan struct{}, 1))
	}
	g.learn(advice)
	return g
}

// enter waits until a shard may identify. If it returns nil, leave must follow.
func (g *identifyLimiter) enter(ctx context.Context, shard int) error {
	lane := g.lanes[shard%len(g.lanes)]
	select {
	case lane <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	for {
		wait, err := g.spend(ctx)
		if err == nil && wait == 0 {
			return nil
		}
		if err == nil {
			g.config.Log.Error().Int("shard", shard).Stringer("wait", wait.Round(time.Second)).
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
func (g *identifyLimiter) leave(shard int, identified bool) {
	lane := g.lanes[shard%len(g.lanes)]
	if identified {
		time.AfterFunc(g.config.IdentifyGap, func() { <-lane })
		return
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.left++
	<-lane
}

// spend takes one identify from the allowance, or says how long it is until the next allowance.
func (g *identifyLimiter) spend(ctx context.Context) (time.Duration, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if time.Since(g.asked) > g.config.IdentifyGap {
		advice, err := g.config.REST.Gateway(ctx)
		if err != nil {
			return 0, err
		}
		g.learn(advice)
	}
	if g.left <= 0 {
		return max(time.Until(g.renewed), g.config.IdentifyGap), nil
	}
	g.left--
	return 0, nil
}

// learn believes a higher figure than its own only in a new day, since a proxy may answer from its cache.
func (g *identifyLimiter) learn(advice discord.GatewayAdvice) {
	g.asked = time.Now()
	left := advice.Starts.Remaining - advice.Starts.Total/10
	if g.asked.After(g.renewed) {
		g.left, g.renewed = left, g.asked.Add(time.Duration(advice.Starts.ResetAfterMS)*time.Millisecond)
	}
	g.left = min(g.left, left)
}
