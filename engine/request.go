package engine

import (
	"cmp"
	"errors"
	"slices"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/records"
	"scionbot/engine/internal/refusal"
)

// maxRequests is how many one character may have waiting for the GM.
const maxRequests = 5

// RequestID names something that awaits an answer.
type RequestID int

// RequestKind is what a player has asked of the GM.
type RequestKind string

// The kinds of request.
const (
	StuntRequest      RequestKind = "stunt"
	KarmaRequest      RequestKind = "karma"
	BirthrightRequest RequestKind = "birthright"
	PowerRequest      RequestKind = "power"
)

type request struct {
	ID      RequestID      `json:"id"`
	Kind    RequestKind    `json:"kind"`
	User    UserID         `json:"user"`
	Actor   ActorID        `json:"actor"`
	Channel ChannelID      `json:"channel"`
	Text    string         `json:"text"`
	For     combat.Purpose `json:"for,omitempty"`
	Paid    Cost           `json:"paid,omitzero"`
	// Birthright is the whole of one to be bought. Without it, Text names one that is to gain a dot.
	Birthright *character.Birthright `json:"birthright,omitempty"`
	// Power is one to be added or changed.
	Power *character.PowerSpec `json:"power,omitempty"`
	// Roll is the one that a stunt's dice would go to, once it has been made.
	Roll RollID `json:"roll,omitempty"`
}

// Request is something that a player has asked of the GM.
type Request struct {
	ID      RequestID   `json:"id"`
	Kind    RequestKind `json:"kind"`
	User    UserID      `json:"-"`
	Channel ChannelID   `json:"-"`
	Who     string      `json:"who"`
	Text    string      `json:"text"`
	For     string      `json:"for,omitempty"`
}

func (c *Campaign) validRequest(id RequestID, r *request) error {
	if r.ID != id || c.field.Actors.Get(r.Actor) == nil {
		return errors.New("its id is wrong, or its character is missing")
	}
	return records.Bounded(r)
}

func (c *Campaign) describe(r *request) Request {
	return Request{r.ID, r.Kind, r.User, r.Channel, c.field.Actors.Get(r.Actor).Name, r.Text, string(r.For)}
}

func (c *Campaign) ask(a *combat.Actor, r *request) (Request, error) {
	if len(c.requests.Where(func(open *request) bool { return open.Actor == a.ID })) >= maxRequests {
		return Request{}, refusal.New("%s has %d requests waiting for the GM, which is the limit. See them with /inbox.", a.Name, maxRequests)
	}
	r.ID, r.User, r.Actor, r.Channel = RequestID(c.field.NextID()), c.caller.User, a.ID, c.caller.Channel
	c.requests.Put(r.ID, r)
	return c.describe(r), nil
}

var errAnswered = refusal.New("That request has been answered already.")

// answer closes a request, and returns it with its actor.
func (c *Campaign) answer(id RequestID, kinds ...RequestKind) (*request, *combat.Actor, error) {
	r := c.requests.Get(id)
	if r == nil || !slices.Contains(kinds, r.Kind) {
		return nil, nil, errAnswered
	}
	c.takeCall()
	c.requests.Delete(id)
	return r, c.field.Actors.Get(r.Actor), nil
}

// Requests lists those still waiting: all of them for the GM, and otherwise the caller's own.
func (c *Campaign) Requests() []Request {
	return each(c.requests.Where(func(r *request) bool {
		return c.IsGM() || r.User == c.caller.User && !unseen(c.field.Actors.Get(r.Actor))
	}), c.describe)
}

// Request finds one that is still waiting, among those that the caller may see.
func (c *Campaign) Request(id RequestID) (Request, error) {
	open := c.Requests()
	if i := slices.IndexFunc(open, func(r Request) bool { return r.ID == id }); i >= 0 {
		return open[i], nil
	}
	return Request{}, errAnswered
}

// pending is a question that the bot has put to one user. Each user has at most one of each kind.
type pending struct {
	ID   RequestID  `json:"id"`
	User UserID     `json:"user"`
	Join *JoinOrder `json:"join,omitempty"`
	// Import is a sheet that has been read and shown, but not saved.
	Import *arrival     `json:"import,omitempty"`
	Form   *refusedForm `json:"form,omitempty"`
}

func (p *pending) sameKind(q *pending) bool {
	return p.User == q.User && (p.Join == nil) == (q.Join == nil) && (p.Import == nil) == (q.Import == nil)
}

func (p *pending) validate() error {
	if p.Import != nil {
		return cmp.Or(records.Bounded(p), p.Import.Sheet.Validate())
	}
	return records.Bounded(p)
}

func (c *Campaign) keepPending(p *pending) RequestID {
	p.ID, p.User = RequestID(c.field.NextID()), c.caller.User
	for _, old := range c.pending.Where(p.sameKind) {
		c.pending.Delete(old.ID)
	}
	c.pending.Put(p.ID, p)
	return p.ID
}

// takePending returns the caller's pending question and forgets it, or nil if it is gone.
func (c *Campaign) takePending(id RequestID) *pending {
	p := c.pending.Get(id)
	if p == nil || p.User != c.caller.User {
		return nil
	}
	c.pending.Delete(id)
	return p
}
