// Package desk is the one place that finds a request's campaign, locks it, loads it and commits it.
// It also runs what falls due, and delivers the notices that were committed with each change.
package desk

import (
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/markup"
	"scionbot/engine"
	"scionbot/engine/dice"
	"scionbot/storage"
)

// Desk serves requests from one store.
type Desk struct {
	store  *storage.Store
	dice   *sharedDice
	now    func() time.Time
	serves func(chat.GuildID) bool

	locks locks
	turns turns
	// binding is held by any change to which channels belong to which campaign.
	binding sync.Mutex
}

// New returns a Desk. It times and notifies only for the servers that serves accepts.
func New(store *storage.Store, source dice.Source, now func() time.Time, serves func(chat.GuildID) bool) *Desk {
	return &Desk{store: store, dice: &sharedDice{source: source}, now: now, serves: serves, turns: newTurns()}
}

// Handler answers a request. If it returns an error, nothing that it did is saved.
type Handler func(*Call) (Answer, error)

// Read runs a handler that changes nothing. It takes no lock, so no write can hold it up.
func (d *Desk) Read(request chat.Request, handle Handler) (Answer, error) {
	scope, err := d.scopeOf(request.Place)
	if err != nil {
		return Answer{}, err
	}
	call, err := d.open(scope, request)
	if err != nil {
		return Answer{}, err
	}
	answer, err := handle(call)
	return call.dress(answer), call.dressAdvice(err)
}

// Write runs a handler under its campaign's lock, and has its changes on disk before it returns.
func (d *Desk) Write(request chat.Request, handle Handler) (Answer, error) {
	scope, unlock, err := d.lockPlace(request.Place)
	if err != nil {
		return Answer{}, err
	}
	defer unlock()
	if first, err := d.store.Receipt(scope, string(request.ID)); err != nil || first != nil {
		return repeated(first, err)
	}
	return d.change(scope, request, handle)
}

// change runs a handler on a scope whose lock is held, and commits.
func (d *Desk) change(scope storage.Scope, request chat.Request, handle Handler) (Answer, error) {
	endTurn := d.turns.take()
	defer endTurn()
	call, err := d.open(scope, request)
	if err != nil {
		return Answer{}, err
	}
	call.endTurn = endTurn
	defer call.release()
	call.home.settle(request)
	answer, err := handle(call)
	if err != nil {
		return Answer{}, call.dressAdvice(err)
	}
	return call.commit(answer)
}

// scopeOf is the campaign of a thread or of its channel, or else the bare channel itself.
// A campaign's scope is that of the channel in which it began.
func (d *Desk) scopeOf(place chat.Place) (storage.Scope, error) {
	channels := []storage.Channel{storage.Channel(place.Channel)}
	if place.Parent != "" {
		channels = append(channels, storage.Channel(place.Parent))
	}
	scope, bound, err := d.store.ScopeOf(channels...)
	if !bound {
		scope = storage.Scope(place.Channel)
	}
	return scope, err
}

// lockPlace locks a place's scope, and looks again in case a campaign began or ended during the wait.
func (d *Desk) lockPlace(place chat.Place) (storage.Scope, func(), error) {
	scope, err := d.scopeOf(place)
	for err == nil {
		locked, unlock := scope, d.locks.lock(scope)
		if scope, err = d.scopeOf(place); err == nil && scope == locked {
			return scope, unlock, nil
		}
		unlock()
	}
	return "", nil, err
}

// repeated answers an interaction that has been answered before.
func repeated(receipt []byte, err error) (Answer, error) {
	var first chat.Message
	if err == nil {
		err = json.Unmarshal(receipt, &first)
	}
	if err != nil {
		return Answer{}, fmt.Errorf("reading a receipt: %w", err)
	}
	first.Body = markup.Spaced("This was already done, and was not done again. The result was:", first.Body)
	return Answer{Reply: chat.Reply{Message: first, Private: true}}, nil
}

func (d *Desk) open(scope storage.Scope, request chat.Request) (*Call, error) {
	snapshot, err := d.store.Load(scope)
	if err != nil {
		return nil, err
	}
	call := &Call{Request: request, Now: d.now(), desk: d, snapshot: snapshot, change: storage.Change{Scope: scope}, endTurn: func() {}}
	call.dice.source = d.dice
	call.Reset()
	return call, call.home.decode(snapshot.Records[homeKey])
}

func (c *Call) openCampaign(records storage.Records) *engine.Campaign {
	return engine.Open(records, engine.Caller{
		User: engine.UserID(c.User.ID), Name: c.User.Name, Channel: engine.ChannelID(c.Place.Channel), Now: c.Now,
	}, &c.dice)
}
