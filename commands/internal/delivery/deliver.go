package desk

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"scionbot/commands/internal/chat"
	md "scionbot/commands/internal/markup"
	"scionbot/commands/internal/view"
	"scionbot/commands/internal/wheel"
	"scionbot/storage"
)

const (
	// boardsNotice is the flag that says a scope's boards are out of date.
	boardsNotice = "boards"
	// maxTries, with a wait that doubles from firstWait, spans about eleven hours.
	maxTries  = 14
	firstWait = 5 * time.Second
	// couriers is how many campaigns are served at once.
	couriers = 8
)

// notice is a post or a speech that awaits delivery.
type notice struct {
	Post   *chat.Post   `json:"post,omitempty"`
	Wheel  *wheel.Wheel `json:"wheel,omitempty"`
	Speech *chat.Speech `json:"speech,omitempty"`
}

// Deliver sends the notices that are due: each campaign's in order, and at least once.
// Its error reports those that will be tried again, or that have been given up.
func (d *Desk) Deliver(ctx context.Context, courier chat.Courier) error {
	pending, err := d.store.Notices()
	if err != nil {
		return err
	}
	var (
		wg     sync.WaitGroup
		rounds = d.plan(pending)
		faults = make([]error, len(rounds))
		slots  = make(chan struct{}, couriers)
	)
	for i, r := range rounds {
		slots <- struct{}{}
		wg.Go(func() {
			defer func() {
				if p := recover(); p != nil {
					faults[i] = errors.Join(fmt.Errorf("delivering a notice: %v", p), d.retry(r.notices[0]))
				}
				<-slots
			}()
			faults[i] = r.run(ctx, courier)
		})
	}
	wg.Wait()
	return errors.Join(faults...)
}

// round is one campaign's share of a delivery.
type round struct {
	*Desk
	scope   storage.Scope
	notices []storage.Notice
	// hurried leaves the picture off a board, while more boards wait than can be drawn for.
	hurried bool
	courier chat.Courier
	call    *Call
	settled []storage.NoticeID
	// learnt are changes to the home record, made again on a fresh copy once the lock is held.
	learnt []func(*home)
	// found are the troubles met on the way.
	found []trouble
}

// plan sorts notices by campaign. Pings go before boards, and only a few campaigns' boards are
// redrawn at a time, so that a busy server's boards never keep anyone's ping waiting.
func (d *Desk) plan(pending []storage.Notice) (rounds []*round) {
	now, byScope := d.now(), map[storage.Scope]*round{}
	boards := slices.DeleteFunc(slices.Clone(pending), func(n storage.Notice) bool { return n.Merge != boardsNotice || n.NotBefore.After(now) })
	posts := slices.DeleteFunc(pending, func(n storage.Notice) bool { return n.Merge == boardsNotice })
	waiting := map[storage.Scope]bool{}
	for _, n := range slices.Concat(posts, boards[:min(len(boards), 2*couriers)]) {
		// A post that must wait holds back those after it.
		if waiting[n.Scope] = waiting[n.Scope] || n.NotBefore.After(now); waiting[n.Scope] {
			continue
		}
		if byScope[n.Scope] == nil {
			byScope[n.Scope] = &round{Desk: d, scope: n.Scope, hurried: len(boards) > couriers}
			rounds = append(rounds, byScope[n.Scope])
		}
		byScope[n.Scope].notices = append(byScope[n.Scope].notices, n)
	}
	return rounds
}

func (r *round) run(ctx context.Context, courier chat.Courier) (err error) {
	if r.call, err = r.open(r.scope, chat.Request{}); err != nil {
		return err
	}
	r.courier = courier
	for _, n := range r.notices {
		if r.serves(r.call.home.Guild) {
			err = r.send(ctx, n)
		}
		if err != nil {
			if ctx.Err() == nil {
				err = errors.Join(err, r.retry(n))
			}
			break
		}
		r.settled = append(r.settled, n.ID)
	}
	return errors.Join(err, r.record())
}

// retry puts a notice off, or gives it up after too many tries.
func (d *Desk) retry(n storage.Notice) error {
	if n.Tries+1 < maxTries {
		return d.store.Postpone(n.ID, d.now().Add(firstWait<<n.Tries))
	}
	return errors.Join(fmt.Errorf("gave up a notice after %d tries", maxTries), d.store.Commit(storage.Change{Scope: n.Scope, Settled: []storage.NoticeID{n.ID}}))
}

// send returns an error only if trying again may help.
func (r *round) send(ctx context.Context, stored storage.Notice) error {
	if stored.Merge == boardsNotice {
		return r.redraw(ctx)
	}
	var n notice
	if err := json.Unmarshal(stored.Value, &n); err != nil {
		return err
	}
	if n.Speech != nil {
		if err := r.courier.Speak(ctx, *n.Speech); !hopeless(err) {
			return err
		}
		n.Post = &chat.Post{Place: n.Speech.Place, Message: chat.Message{Title: md.Text(n.Speech.Name), Body: n.Speech.Text, Thumbnail: n.Speech.Portrait}}
	}
	var err error
	if n.Post.Message.Picture, err = view.Picture(n.Wheel); err != nil {
		return err
	}
	n.Post.Nonce = fmt.Sprintf("%s-%x", r.call.home.Epoch, stored.ID)
	_, err = r.post(ctx, *n.Post)
	return err
}

func hopeless(err error) bool {
	return errors.Is(err, chat.ErrGone) || errors.Is(err, chat.ErrForbidden) || errors.Is(err, chat.ErrRejected)
}

// post sends a post. If that is hopeless, it notes the trouble and returns no message and no error.
func (r *round) post(ctx context.Context, post chat.Post) (chat.MessageID, error) {
	id, err := r.courier.Post(ctx, post)
	return id, r.judge(err, trouble{Channel: post.Place.Channel})
}

// judge notes that a trouble stands or has been mended, and passes on any error that is worth a retry.
func (r *round) judge(err error, t trouble) error {
	switch {
	case hopeless(err):
		r.found = append(r.found, t)
		return nil
	case err == nil && r.call.home.troubleIndex(t) >= 0:
		r.learnt = append(r.learnt, func(h *home) { h.mended(t) })
	}
	return err
}

// record settles what was sent, and keeps what was learnt on the way.
func (r *round) record() error {
	change := storage.Change{Scope: r.scope, Settled: r.settled}
	if len(r.learnt)+len(r.found) == 0 {
		if len(r.settled) == 0 {
			return nil
		}
		return r.store.Commit(change)
	}
	defer r.locks.lock(r.scope)()
	fresh, err := r.open(r.scope, chat.Request{})
	if err != nil || fresh.home.Epoch != r.call.home.Epoch {
		return err // the campaign was deleted meanwhile
	}
	fresh.change = change
	for _, learn := range r.learnt {
		learn(&fresh.home)
	}
	if err := errors.Join(fresh.queue(Answer{Posts: fresh.warn(r.found), Unlogged: true}), fresh.home.write(&fresh.change, fresh.snapshot.Records[homeKey])); err != nil {
		return err
	}
	return r.store.Commit(fresh.change)
}

// warn pings the GMs about each new trouble, in the campaign's first channel if the bot can post there.
// Otherwise the trouble waits for the next command that a GM types.
func (c *Call) warn(found []trouble) (posts []chat.Post) {
	for _, t := range found {
		reachable := len(c.home.Channels) > 0 && (t.Pinning || t.Channel != c.home.Channels[0]) && c.home.troubleIndex(trouble{Channel: c.home.Channels[0]}) < 0
		if t.Told = reachable; c.home.note(t) && reachable {
			for _, post := range view.Ping(c.Campaign.GMs(), "", t.String()) {
				post.Place.Channel = c.home.Channels[0]
				posts = append(posts, post)
			}
		}
	}
	return posts
}
