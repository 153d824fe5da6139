package engine

import (
	"cmp"
	"errors"
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/posts"
	"scionbot/engine/records"
	"scionbot/engine/refusal"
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

// OpenRequest is a Request as it is stored.
type OpenRequest struct {
	ID    RequestID      `json:"id"`
	Kind  RequestKind    `json:"kind"`
	User  combat.UserID  `json:"user"`
	Actor combat.ActorID `json:"actor"`
	Scene combat.SceneID `json:"scene"`
	// Post is a stunt's description or a Karma question. Text is the bot's own account of any other request.
	Post posts.ID       `json:"post,omitempty"`
	Text string         `json:"text,omitempty"`
	For  combat.Purpose `json:"for,omitempty"`
	Paid character.Cost `json:"paid,omitzero"`
	// Birthright is the whole of one to be bought. Without it, Text names one that is to gain a dot.
	Birthright *character.Birthright `json:"birthright,omitempty"`
	// Power is one to be added or changed.
	Power *character.PowerSpec `json:"power,omitempty"`
	// Roll is the one that a stunt's dice would go to, once it has been made.
	Roll combat.RollID `json:"roll,omitempty"`
	// With is an action with no dice whose pose is a defensive stunt.
	With combat.RollID `json:"with,omitempty"`
}

// Request is something that a player has asked of the GM.
type Request struct {
	ID      RequestID        `json:"id"`
	Kind    RequestKind      `json:"kind"`
	User    combat.UserID    `json:"-"`
	Channel combat.ChannelID `json:"-"`
	Who     string           `json:"who"`
	// Text is the words of its Post, if it has one.
	Text string   `json:"text"`
	Post posts.ID `json:"-"`
	For  string   `json:"for,omitempty"`
}

func (c *Campaign) requestKind() records.Kind[RequestID, OpenRequest] {
	return records.Kind[RequestID, OpenRequest]{
		Key:   "request",
		Title: "the request",
		Valid: c.validRequest,
		Scene: func(r *OpenRequest) *combat.SceneID { return &r.Scene },
		RemoveActor: func(r *OpenRequest, actor combat.ActorID) records.Fate {
			return records.DropIf(r.Actor == actor)
		},
		ForgetUser: func(r *OpenRequest, user combat.UserID) records.Fate { return records.DropIf(r.User == user) },
	}
}

func (c *Campaign) validRequest(id RequestID, r *OpenRequest) error {
	if r.ID != id || c.World.Actors.Get(r.Actor) == nil {
		return errors.New("its id is wrong, or its character is missing")
	}
	return nil
}

// DescribeRequest gives a stored request as a result.
func (c *Campaign) DescribeRequest(r *OpenRequest) Request {
	return Request{
		ID: r.ID, Kind: r.Kind, User: r.User, Channel: c.channelOfRequest(r),
		Who: c.World.Actors.Get(r.Actor).Name, For: string(r.For),
		Text: cmp.Or(c.Words(r.Post).Text, r.Text), Post: r.Post,
	}
}

func (c *Campaign) channelOfRequest(r *OpenRequest) combat.ChannelID {
	if r.Scene == 0 {
		return c.CurrentScene().Channel // It is being made by this very command.
	}
	return c.Scene(r.Scene).Channel
}

// StillAsked reports a request that awaits the GM, whoever made it.
func (c *Campaign) StillAsked(id RequestID) bool { return slices.Contains(c.OpenRequests.IDs(), id) }

// Ask records a request of the caller's, for an actor.
func (c *Campaign) Ask(a *combat.Actor, r *OpenRequest) (Request, error) {
	if len(c.OpenRequests.Where(func(open *OpenRequest) bool { return open.Actor == a.ID })) >= maxRequests {
		return Request{}, refusal.New(
			"%s has %d requests waiting for the GM, which is the limit. See them with /inbox.",
			a.Name,
			maxRequests,
		)
	}
	r.ID, r.User, r.Actor = RequestID(c.World.NextID()), c.Caller.User, a.ID
	c.OpenRequests.Put(r.ID, r)
	return c.DescribeRequest(r), nil
}

var errAnswered = refusal.New("That request has been answered already.")

// CloseRequest closes a request, and returns it with its actor.
func (c *Campaign) CloseRequest(id RequestID, kinds ...RequestKind) (*OpenRequest, *combat.Actor, error) {
	r := c.OpenRequests.Get(id)
	if r == nil || !slices.Contains(kinds, r.Kind) {
		return nil, nil, errAnswered
	}
	c.Enter(r.Scene)
	c.GoOnCall()
	c.OpenRequests.Delete(id)
	return r, c.World.Actors.Get(r.Actor), nil
}

// Requests lists those still waiting: all of them for the GM, and otherwise the caller's own.
func (c *Campaign) Requests() []Request {
	return lists.Map(c.OpenRequests.Where(func(r *OpenRequest) bool {
		return c.IsGM() || r.User == c.Caller.User && !Unseen(c.World.Actors.Get(r.Actor))
	}), c.DescribeRequest)
}

// Request finds one that is still waiting, among those that the caller may see.
func (c *Campaign) Request(id RequestID) (Request, error) {
	open := c.Requests()
	if i := slices.IndexFunc(open, func(r Request) bool { return r.ID == id }); i >= 0 {
		return open[i], nil
	}
	return Request{}, errAnswered
}
