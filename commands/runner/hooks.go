package runner

import (
	"context"
	"time"

	"scionbot/commands/outbox"
	"scionbot/engine"
)

// Hooks is what a feature does besides answering requests. The runner knows features only by these.
type Hooks struct {
	// Cards are its kinds of card and ping.
	Cards []CardKind
	// Witness sees every response before it is saved, and may still change the campaign.
	Witness func(*Call, Response)
	// Conclude runs after every handler, and may still change the campaign.
	// It returns when FallDue next has work, or zero for never.
	Conclude func(*Call) (wake time.Time)
	// Follow runs once a change is complete, to open and revise the cards that it bears on.
	// It may set the response's Subject.
	Follow func(*Call, *Response, engine.Bearing)
	// FallDue does one thing whose time has come, and reports whether there was any.
	// A public response is posted in the scene that it has entered.
	FallDue func(*Call, Outage) (Response, bool)
	// Hear is given each message, edit and deletion in the channels to which the campaign listens.
	Hear Handler
	// Reread catches up with those that were missed. It returns what it could not check, in Markdown.
	Reread func(context.Context, Rereading) (caveat string, err error)
}

// Outage is the last stretch for which the bot was off or cut off. From is zero if that is not known.
type Outage struct{ From, To time.Time }

func cardKinds(features []Hooks) map[outbox.Kind]CardKind {
	kinds := map[outbox.Kind]CardKind{plainCard.Kind: plainCard}
	for _, f := range features {
		for _, kind := range f.Cards {
			if kinds[kind.name()] != nil {
				panic("two features declare the card " + kind.name())
			}
			kinds[kind.name()] = kind
		}
	}
	return kinds
}

func (c *Call) witness(a Response) {
	for _, f := range c.runner.features {
		if f.Witness != nil {
			f.Witness(c, a)
		}
	}
}

// conclude runs each feature's Conclude, and returns the earliest time at which any has work.
func (c *Call) conclude() (wake time.Time) {
	for _, f := range c.runner.features {
		if f.Conclude != nil {
			wake = engine.Earlier(wake, f.Conclude(c))
		}
	}
	return wake
}

func (c *Call) follow(a *Response, bearing engine.Bearing) {
	for _, f := range c.runner.features {
		if f.Follow != nil {
			f.Follow(c, a, bearing)
		}
	}
}

// fallDue does one thing whose time has come, and reports whether there was any.
func (c *Call) fallDue(last Outage) (Response, bool) {
	for _, f := range c.runner.features {
		if f.FallDue == nil {
			continue
		}
		if a, done := f.FallDue(c, last); done {
			return a, true
		}
	}
	return Response{Unlogged: true}, false
}
