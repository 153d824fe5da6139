package runner

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"scionbot/commands/chat"
	"scionbot/storage"
)

const (
	// markEvery is how often the file is told that the bot is still answering.
	markEvery = 5 * time.Minute
	// briefOutage is one that is allowed for only in campaigns whose time comes soon, and not in all at once.
	briefOutage = time.Minute
	// A campaign whose timer fails waits firstRetry, and twice as long each time, up to lastRetry.
	firstRetry = 2 * time.Second
	lastRetry  = time.Hour
	// A crowd of campaigns is woken wakeAtOnce at a time, so that they share commits.
	wakeAtOnce = 32
	// longestDeadline is further off than any timer.
	longestDeadline = 100 * 365 * 24 * time.Hour
)

// timers is what Tick remembers.
type timers struct {
	mu sync.Mutex
	// seen is the last time at which players could post, and marked the last that the file was told of.
	seen, marked time.Time
	outage       Outage
	// wakeAll means that every timer is to be looked at again.
	wakeAll bool
	retries map[storage.Scope]retry
}

type retry struct {
	wait time.Duration
	at   time.Time
}

// Reconnected says that nobody could post since the last Tick. That time counts against no deadline.
func (r *Runner) Reconnected() {
	r.ears.cutOff()
	t := &r.timers
	t.mu.Lock()
	defer t.mu.Unlock()
	t.outage = Outage{t.seen, r.Now()}
	if t.seen.After(t.outage.To) {
		t.outage.From = time.Time{}
	}
	t.wakeAll = t.wakeAll || t.outage.To.Sub(t.outage.From) >= briefOutage
}

// Tick gives the reminders and resolves the rounds whose time has come. Each campaign's work fails alone.
func (r *Runner) Tick() error {
	t := &r.timers
	t.mu.Lock()
	defer t.mu.Unlock()
	now := r.Now().Round(0)
	scopes, err := r.dueAt(now)
	if err != nil {
		return err
	}
	failures := make([]error, len(scopes))
	for first := 0; first < len(scopes); first += wakeAtOnce {
		var woken sync.WaitGroup
		for i := first; i < min(first+wakeAtOnce, len(scopes)); i++ {
			woken.Go(func() { failures[i] = Guard(func() error { return r.wake(scopes[i], t.outage) }) })
			if len(scopes) <= wakeAtOnce {
				woken.Wait() // so that seeded dice fall the same way each time
			}
		}
		woken.Wait()
	}
	for i, scope := range scopes {
		err = errors.Join(err, t.note(scope, failures[i], now))
	}
	t.seen, t.wakeAll = now, false
	if now.Sub(t.marked).Abs() >= markEvery {
		t.marked = now
		err = errors.Join(err, r.store.MarkSeen(now))
	}
	return err
}

// dueAt lists the scopes to wake. After an outage, or when the clock has been set back, that is all with a timer.
func (r *Runner) dueAt(now time.Time) ([]storage.Scope, error) {
	t, horizon := &r.timers, now
	if t.wakeAll || t.seen.Sub(now) >= briefOutage {
		horizon = now.Add(longestDeadline)
	}
	if t.outage.To.After(now) {
		t.outage = Outage{now, now}
	}
	scopes, err := r.store.Due(horizon)
	for _, scope := range slices.Sorted(maps.Keys(t.retries)) {
		if !slices.Contains(scopes, scope) {
			scopes = append(scopes, scope)
		}
	}
	return slices.DeleteFunc(scopes, func(scope storage.Scope) bool {
		left := t.retries[scope].at.Sub(now)
		return left > 0 && left <= t.retries[scope].wait
	}), err
}

var errBusy = errors.New("the campaign is in use")

func (t *timers) note(scope storage.Scope, failure error, now time.Time) error {
	if failure == nil {
		delete(t.retries, scope)
		return nil
	}
	if t.retries == nil {
		t.retries = map[storage.Scope]retry{}
	}
	if errors.Is(failure, errBusy) {
		t.retries[scope] = retry{wait: t.retries[scope].wait}
		return nil
	}
	wait := min(max(2*t.retries[scope].wait, firstRetry), lastRetry)
	t.retries[scope] = retry{wait, now.Add(wait)}
	return fmt.Errorf("campaign %s, to be tried again in %s: %w", scope, wait, failure)
}

// wake commits each thing that is due in a scope as a change of its own, so that each can be undone alone.
func (r *Runner) wake(scope storage.Scope, last Outage) error {
	unlock := r.locks.tryLock(scope)
	if unlock == nil {
		return errBusy
	}
	defer unlock()
	for more := true; more; {
		_, err := r.write(location{scope: scope}, chat.Request{}, func(call *Call) (answer Response, _ error) {
			// A file copied to a new shard holds campaigns that another process now runs.
			if call.State.Epoch == "" || !r.Serves(call.State.Guild) {
				return answer, errNotOurs
			}
			answer, more = call.fallDue(last)
			return answer, nil
		})
		if errors.Is(err, errNotOurs) {
			return r.store.Commit(storage.Change{Scope: scope, Wake: new(time.Time)})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

var errNotOurs = errors.New("the campaign is another process's")
