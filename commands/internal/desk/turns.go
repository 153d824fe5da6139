package desk

import (
	"runtime"
	"sync"
)

// turns lets a few changes be worked out at a time, in the order they came. Left to the scheduler,
// a crowd leaves some of its number far behind, and the commit that all wait for queues with the rest.
type turns chan struct{}

// There are more turns than cores, so that a long handler does not hold up the short ones.
func newTurns() turns { return make(turns, 2*runtime.GOMAXPROCS(0)) }

// take waits for a turn. It must be ended before any wait for the disk or a lock, and may be ended twice.
func (t turns) take() (end func()) {
	t <- struct{}{}
	return sync.OnceFunc(func() { <-t })
}
