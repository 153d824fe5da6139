package channels

import (
	"slices"
	"time"

	"scionbot/commands/cards"
	"scionbot/commands/chat"
	"scionbot/engine"
	"scionbot/engine/combat"
)

// WaitKind is what a ping asks of those whom it names.
type WaitKind string

// The kinds of wait.
const (
	ForTurn     WaitKind = "turn"
	ForResolve  WaitKind = "resolve"
	ForDefence  WaitKind = "defence"
	ForRuling   WaitKind = "ruling"
	ForCall     WaitKind = "call"
	ForApproval WaitKind = "approval"
)

// Wait is the thing that a ping is about.
type Wait struct {
	Kind    WaitKind         `json:"kind"`
	Battle  combat.BattleID  `json:"battle,omitempty"`
	Round   int              `json:"round,omitempty"`
	Request engine.RequestID `json:"request,omitempty"`
	Actions []combat.RollID  `json:"actions,omitempty"`
	Actor   combat.ActorID   `json:"actor,omitempty"`
	// With a Call, Round is its pass.
	Call combat.CallID `json:"call,omitempty"`
}

// Ping is a post that is deleted once what it waits for has been done.
type Ping struct {
	Wait Wait `json:"wait"`
	// Post keeps its words only until it is queued.
	Post  chat.Post `json:"post"`
	Nonce string    `json:"nonce"`
	// About is the card that it links to, if any.
	About cards.Key `json:"about,omitzero"`
	// Held, if set, is when it goes out unless it has been answered by then.
	Held    time.Time      `json:"held,omitzero"`
	Message chat.MessageID `json:"message,omitempty"`
	// Shows is the checksum of its buttons.
	Shows uint32 `json:"shows,omitempty"`
}

// Pings pairs posts with what they wait for.
func Pings(wait Wait, about cards.Key, posts []chat.Post) (pings []Ping) {
	for _, post := range posts {
		pings = append(pings, Ping{Wait: wait, Post: post, About: about})
	}
	return pings
}

// Ping finds an unanswered ping by its nonce, or returns nil.
func (s *State) Ping(nonce string) *Ping {
	if i := slices.IndexFunc(s.Pings, func(p Ping) bool { return p.Nonce == nonce }); i >= 0 {
		return &s.Pings[i]
	}
	return nil
}

// NextHeld is when the first held ping goes out, or zero if none is held.
func (s *State) NextHeld() (next time.Time) {
	for _, p := range s.Pings {
		if !p.Held.IsZero() && (next.IsZero() || p.Held.Before(next)) {
			next = p.Held
		}
	}
	return next
}
