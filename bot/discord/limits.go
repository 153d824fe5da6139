package discord

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"sync"
	"time"

	"scionbot/commands/chat"
)

const (
	// Discord bans an address after 10,000 answers of 401, 403 or 429 in ten minutes.
	strikeWindow = 10 * time.Minute
	maxStrikes   = 2000
	// A route forbidden maxDenials times running is taken as forbidden for denialMemory.
	maxDenials   = 3
	denialMemory = time.Minute
	hungAfter    = 2 * time.Second
)

// everyRoute stands for the limit on the bot as a whole.
var everyRoute route

// limits keeps the bot's own requests within what Discord allows.
type limits struct {
	// slots holds one value for each request in flight or ended within the last second.
	slots chan struct{}

	mu          sync.Mutex
	closedUntil map[route]time.Time
	denials     map[chat.ChannelID]map[string]denial
	strikes     int
	strikesEnd  time.Time
}

type denial struct {
	err   error
	count int
	until time.Time
}

func newLimits(perSecond int) *limits {
	return &limits{
		slots:       make(chan struct{}, perSecond),
		closedUntil: map[route]time.Time{},
		denials:     map[chat.ChannelID]map[string]denial{},
	}
}

// enter waits for a request's turn, and returns the function to call with its answer.
func (l *limits) enter(ctx context.Context, r route) (leave func(http.Header, error), err error) {
	wait, err := l.check(r)
	if err != nil {
		return nil, err
	}
	if err := Pause(ctx, wait); err != nil {
		return nil, err
	}
	select {
	case l.slots <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	// A request that hangs reached Discord long ago or never will, and must not keep others from their turn.
	free := sync.OnceFunc(func() { <-l.slots })
	hung := time.AfterFunc(hungAfter, free)
	return func(header http.Header, err error) {
		hung.Reset(time.Second)
		l.learn(r, header, err)
	}, nil
}

func (l *limits) check(r route) (time.Duration, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if d := l.denials[r.channel][r.name]; d.count >= maxDenials && time.Now().Before(d.until) {
		return 0, d.err
	}
	wait := max(time.Until(l.closedUntil[r]), time.Until(l.closedUntil[everyRoute]))
	if wait > longestWait {
		return 0, fmt.Errorf("rate limited for another %s", wait.Round(time.Second))
	}
	return wait, nil
}

// learn takes note of a request's answer.
func (l *limits) learn(r route, header http.Header, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if header.Get("X-RateLimit-Remaining") == "0" {
		l.close(r, seconds(header.Get("X-RateLimit-Reset-After")))
	}
	if Forbidden(err) {
		l.deny(r, err)
	} else {
		delete(l.denials[r.channel], r.name)
	}
	refusal, ok := errors.AsType[*Error](err)
	if !ok {
		return
	}
	switch refusal.Status {
	case http.StatusTooManyRequests:
		if refusal.global {
			r = everyRoute
		}
		l.close(r, refusal.retryAfter)
		l.strike()
	case http.StatusUnauthorized, http.StatusForbidden:
		l.strike()
	}
}

func (l *limits) close(r route, wait time.Duration) {
	now := time.Now()
	maps.DeleteFunc(l.closedUntil, func(_ route, until time.Time) bool { return until.Before(now) })
	if until := now.Add(wait); until.After(l.closedUntil[r]) {
		l.closedUntil[r] = until
	}
}

func (l *limits) deny(r route, err error) {
	if l.denials[r.channel] == nil {
		l.denials[r.channel] = map[string]denial{}
	}
	routes := l.denials[r.channel]
	routes[r.name] = denial{err: err, count: routes[r.name].count + 1, until: time.Now().Add(denialMemory)}
}

// strike counts an answer towards a ban, and stops all requests well short of one.
func (l *limits) strike() {
	if now := time.Now(); now.After(l.strikesEnd) {
		l.strikes, l.strikesEnd = 0, now.Add(strikeWindow)
		l.forgetDenials(now)
	}
	l.strikes++
	if l.strikes >= maxStrikes {
		l.close(everyRoute, time.Until(l.strikesEnd))
	}
}

func (l *limits) forgetDenials(now time.Time) {
	for channel, routes := range l.denials {
		maps.DeleteFunc(routes, func(_ string, d denial) bool { return d.until.Before(now) })
		if len(routes) == 0 {
			delete(l.denials, channel)
		}
	}
}

// Reconsider forgets what was forbidden in a place, where a permission may since have been mended.
func (c *Client) Reconsider(place chat.Place) {
	c.limits.mu.Lock()
	defer c.limits.mu.Unlock()
	delete(c.limits.denials, place.Channel)
	delete(c.limits.denials, place.Parent)
}
