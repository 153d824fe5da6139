// Package answer turns each interaction into a request, and its reply into
// messages, in time for Discord's deadline.
package answer

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"scionbot/bot/internal/fit"
	"scionbot/bot/internal/guard"
	"scionbot/bot/internal/meter"
	"scionbot/bot/internal/rest"
	"scionbot/bot/internal/wire"
	"scionbot/commands/chat"
)

// Handler runs requests.
type Handler interface {
	Handle(chat.Request) (chat.Reply, error)
	Complete(chat.Request) []string
}

// Config sets up a Responder.
type Config struct {
	Handler      Handler
	Declarations []chat.Declaration
	REST         *rest.Client
	Log          zerolog.Logger
	Meter        *meter.Meter
	// DeferAfter is how long a reply may take before it is promised instead.
	DeferAfter time.Duration
	// MaxBacklog bounds the requests waiting on the handler, and so the memory that a stalled disk can cost.
	MaxBacklog int
	// Answered is called after each reply has been sent. It must not block.
	Answered func()
}

// Responder answers interactions, each on a goroutine of its own.
type Responder struct {
	config  Config
	ledger  *ledger
	parents parents
	lag     lag
	tokens  tokens

	mu      sync.Mutex
	closed  bool
	working sync.WaitGroup
}

// New returns a Responder.
func New(config Config) *Responder {
	return &Responder{config: config, ledger: newLedger()}
}

// Receive starts on an interaction's JSON, and returns at once.
func (d *Responder) Receive(ctx context.Context, raw []byte) {
	arrived := time.Now()
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.closed {
		return
	}
	d.working.Go(func() {
		if err := guard.Run(func() error { return d.serve(ctx, raw, arrived) }); err != nil {
			d.config.Log.Error().Err(err).Msg("An interaction went unanswered")
		}
	})
}

// Close takes no more interactions, and waits for those under way.
func (d *Responder) Close() {
	d.mu.Lock()
	d.closed = true
	d.mu.Unlock()
	d.working.Wait()
}

// Yield waits briefly for the replies now under way in a channel, so that a notice follows its cause.
func (d *Responder) Yield(ctx context.Context, channel chat.ChannelID) {
	ctx, cancel := context.WithTimeout(ctx, d.config.DeferAfter)
	defer cancel()
	for _, done := range d.ledger.underWay(channel) {
		select {
		case <-done:
		case <-ctx.Done():
		}
	}
}

var kinds = map[wire.InteractionType]string{
	wire.CommandTyped:   "command",
	wire.ButtonPressed:  "button",
	wire.OptionFocused:  "autocomplete",
	wire.ModalSubmitted: "form",
}

func (d *Responder) serve(ctx context.Context, raw []byte, arrived time.Time) error {
	in := new(wire.Interaction)
	// The decoder's error can quote the event, so it is not passed on.
	readable := json.Unmarshal(raw, in) == nil
	kind, known := kinds[in.Type]
	switch {
	case in.ID == "" || in.Token == "":
		return errors.New("its JSON could not be read")
	case in.Type == wire.Ping:
		return nil
	case !readable || !known:
		return d.turnAway(ctx, in)
	}
	x := &exchange{Responder: d, in: in, request: decode(in), arrived: arrived}
	if in.Type == wire.OptionFocused {
		x.count(kind, x.complete(ctx))
		return nil
	}
	backlog, fresh := d.ledger.open(in.ID, x.request.Place.Channel)
	if !fresh {
		x.count(kind, repeated)
		return nil
	}
	defer d.config.Answered()
	defer d.ledger.close(in.ID)
	x.count(kind, x.run(ctx, backlog))
	return nil
}

// turnAway answers an interaction that has an id and a token, and little else that can be trusted.
func (d *Responder) turnAway(ctx context.Context, in *wire.Interaction) error {
	d.config.Log.Warn().Str(
		"interaction",
		string(in.ID),
	).Int(
		"type",
		int(in.Type),
	).Msg(
		"An interaction could not be read",
	)
	callback := wire.Callback{Type: wire.SendMessage, Data: layOut(apology(unreadable))[0]}
	if in.Type == wire.OptionFocused {
		callback = wire.Callback{Type: wire.OfferChoices, Data: wire.Choices{Choices: fit.Choices(nil)}}
	}
	_, err := d.config.REST.Callback(ctx, in, callback)
	return err
}
