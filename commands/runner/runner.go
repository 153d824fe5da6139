// Package runner is the one place that finds a request's campaign, locks it, loads it and commits it.
// It also runs what falls due.
package runner

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"scionbot/commands/button"
	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/engine/dice"
	"scionbot/storage"
)

// Runner serves requests from one store.
type Runner struct {
	// Now is the clock. Serves says which servers this process times and notifies.
	Now    func() time.Time
	Serves func(chat.GuildID) bool
	// ReadsChat says whether ordinary messages arrive.
	ReadsChat atomic.Bool
	// Traffic says which cards a reply or a delivery is now changing.
	Traffic outbox.Traffic

	store  *storage.Store
	dice   *sharedDice
	run    button.Run
	timers timers
	ears   ears

	features []Hooks
	kinds    map[outbox.Kind]CardKind

	locks locks
	slots workSlots
	// binding is held by any change to which channels belong to which campaign.
	binding sync.Mutex
}

// Config is what a Runner works with.
type Config struct {
	Store    *storage.Store
	Dice     dice.Source
	Now      func() time.Time
	Serves   func(chat.GuildID) bool
	Features []Hooks
}

// New returns a Runner.
func New(c Config) *Runner {
	const runLength = 5
	r := &Runner{
		Now:      c.Now,
		Serves:   c.Serves,
		store:    c.Store,
		dice:     &sharedDice{source: c.Dice},
		run:      button.Run(rand.Text()[:runLength]),
		features: c.Features,
		kinds:    cardKinds(c.Features),
		slots:    newWorkSlots(),
	}
	r.timers.seen, _ = c.Store.Seen() // If it cannot be read, waits start again.
	r.ears.load(c.Store)
	r.Reconnected()
	return r
}

// Handler answers a request. If it returns an error, nothing that it did is saved.
type Handler func(*Call) (Response, error)

// Read runs a handler that changes nothing. It takes no lock, so no write can hold it up.
func (r *Runner) Read(request chat.Request, handle Handler) (Response, error) {
	at, err := r.locate(request.Place)
	if err != nil {
		return Response{}, err
	}
	return r.read(at, request, handle)
}

// ReadIn is Read for a campaign other than the one in which the request was made.
func (r *Runner) ReadIn(scope storage.Scope, request chat.Request, handle Handler) (Response, error) {
	return r.read(location{scope: scope}, request, handle)
}

func (r *Runner) read(at location, request chat.Request, handle Handler) (Response, error) {
	call, err := r.open(at, request)
	if err != nil {
		return Response{}, err
	}
	answer, err := handle(call)
	if err != nil && !saved(err) {
		return Response{}, call.refusal(err)
	}
	answer = call.keepPrivate(answer)
	call.tellGM(&answer)
	return call.finish(answer), err
}

// Write runs a handler under its campaign's lock, and has its changes on disk before it returns.
func (r *Runner) Write(request chat.Request, handle Handler) (Response, error) {
	at, unlock, err := r.lockPlace(request.Place)
	if err != nil {
		return Response{}, err
	}
	defer unlock()
	return r.write(at, request, handle)
}

// WriteIn is Write for a campaign other than the one in which the request was made.
func (r *Runner) WriteIn(scope storage.Scope, request chat.Request, handle Handler) (Response, error) {
	defer r.locks.lock(scope)()
	return r.write(location{scope: scope}, request, handle)
}

// Open loads a scope for the bot itself to read.
func (r *Runner) Open(scope storage.Scope) (*Call, error) {
	return r.open(location{scope: scope}, chat.Request{})
}

// Update makes a change of the bot's own to a scope, under its lock.
func (r *Runner) Update(scope storage.Scope, handle Handler) error {
	_, err := r.WriteIn(scope, chat.Request{}, handle)
	return err
}

// Amend saves what a delivery has done to a scope's cards and channels, and settles its notices.
// The game is left alone, so no feature hears of it.
func (r *Runner) Amend(scope storage.Scope, settled []storage.NoticeID, amend func(*Call)) error {
	defer r.locks.lock(scope)()
	call, err := r.Open(scope)
	if err != nil {
		return err
	}
	call.locked, call.change.Settled = true, settled
	amend(call)
	return call.save()
}

// Update makes a small change of the bot's own, outside the log, from a handler that only reads.
func (c *Call) Update(change func(fresh *Call)) error {
	return c.runner.Update(c.Scope(), func(fresh *Call) (Response, error) {
		change(fresh)
		return Response{Reply: chat.Reply{Private: true}, Unlogged: true}, nil
	})
}

// write runs a handler on a scope whose lock is held, and commits.
func (r *Runner) write(at location, request chat.Request, handle Handler) (Response, error) {
	if request.ID != "" {
		if first, err := r.store.Receipt(at.scope, string(request.ID)); err != nil || first != nil {
			return repeated(first, err)
		}
	}
	endTurn := r.slots.take()
	defer endTurn()
	call, err := r.open(at, request)
	if err != nil {
		return Response{}, err
	}
	call.endTurn = endTurn
	defer call.release()
	if err := call.beginWrite(); err != nil {
		return Response{}, err
	}
	answer, err := handle(call)
	if err != nil {
		return Response{}, call.refusal(err)
	}
	return call.commit(call.inScene(answer))
}

// repeated answers an interaction that has been answered before.
func repeated(receipt []byte, err error) (Response, error) {
	var first chat.Message
	if err == nil {
		err = json.Unmarshal(receipt, &first)
	}
	if err != nil {
		return Response{}, fmt.Errorf("reading a receipt: %w", err)
	}
	first.Body = markup.Spaced("This was already done, and was not done again. The result was:", first.Body)
	return Response{Reply: chat.Reply{Message: first, Private: true}}, nil
}

func (r *Runner) open(at location, request chat.Request) (*Call, error) {
	sightings := r.Traffic.Sightings(at.scope) // These come first, so that none is missed which is saved meanwhile.
	snapshot, err := r.store.Load(at.scope)
	if err != nil {
		return nil, err
	}
	call := &Call{
		Request:  request,
		Now:      r.Now(),
		runner:   r,
		at:       at,
		snapshot: snapshot,
		change:   storage.Change{Scope: at.scope},
		endTurn:  func() {},
	}
	if call.State, err = channels.Decode(snapshot.Records[channels.Key]); err != nil {
		return nil, err
	}
	if call.State.Importing {
		call.snapshot.Last = 0
	}
	call.dice.source, call.sightings, call.watched = r.dice, sightings, call.State.Watched
	call.Reset()
	return call, nil
}

// Guard calls a function, and turns a panic into an error with the stack. Only the
// runtime's own panics are quoted, since any other value may hold what a user typed.
func Guard(work func() error) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case runtime.Error:
			err = fmt.Errorf("panic: %w\n%s", cause, debug.Stack())
		default:
			err = fmt.Errorf("panic with a %T\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
