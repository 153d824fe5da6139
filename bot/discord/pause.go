package discord

import (
	"context"
	"math/rand/v2"
	"time"
)

// Pause waits, and returns early with the context's error if that ends first.
func Pause(ctx context.Context, d time.Duration) error {
	if d <= 0 {
		return ctx.Err()
	}
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-timer.C:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Backoff is the first wait after a failure. It doubles with each further one, up to 512 times.
type Backoff time.Duration

// After returns the wait after the given number of failures in a row, with up to
// a quarter added at random so that those who failed together do not return together.
func (b Backoff) After(failures int) time.Duration {
	if failures == 0 {
		return 0
	}
	wait := time.Duration(b) << min(failures-1, 9)
	return wait + rand.N(wait/4+1)
}
