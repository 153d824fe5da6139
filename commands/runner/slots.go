package runner

import (
	"runtime"
	"sync"
)

// workSlots lets a few changes be worked out at a time, in the order they came. Left to the scheduler,
// a crowd leaves some of its number far behind, and the commit that all wait for queues with the rest.
type workSlots chan struct{}

// There are more turns than cores, so that a long handler does not hold up the short ones.
func newWorkSlots() workSlots { return make(workSlots, 2*runtime.GOMAXPROCS(0)) }

// take waits for a turn. It must be ended before any wait for the disk or a lock, and may be ended twice.
func (s workSlots) take() (end func()) {
	s <- struct{}{}
	return sync.OnceFunc(func() { <-s })
}
