package standin

import (
	"sync"
	"sync/atomic"
	"time"
)

// Flood types a line n times in all, each channel's after the answer to its last, and gives the slowest answer.
func (u *User) Flood(channels []*Channel, n int, line string) (slowest time.Duration) {
	var sent atomic.Int64
	var mu sync.Mutex
	var players sync.WaitGroup
	for _, channel := range channels {
		players.Go(func() {
			for sent.Add(1) <= int64(n) {
				x, err := u.TryType(channel, line)
				if err != nil {
					u.d.t.Error(err)
					return
				}
				select {
				case <-x.Answered():
				case <-time.After(time.Minute):
					u.d.t.Error("no answer came")
					return
				}
				mu.Lock()
				slowest = max(slowest, x.Took())
				mu.Unlock()
			}
		})
	}
	players.Wait()
	return slowest
}
