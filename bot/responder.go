package bot

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"scionbot/bot/discord"
	"scionbot/bot/fit"
	"scionbot/commands/chat"
	"scionbot/commands/runner"
)

// responder answers interactions in time for Discord's deadline, each on a goroutine of its own.
type responder struct {
	config Config
	rest   *discord.Client
	meter  *meter
	self   *identity
	places *directory
	// answered is called after each reply has been sent. It must not block.
	answered func()
	// missed is called when a message has had to be passed over.
	missed func()

	ledger    *ledger
	originals originals
	lag       lag
	tokens    tokens

	mu     sync.Mutex
	closed bool
	// queues has an entry for each channel whose events are being served, and queued counts those that wait.
	queues  map[chat.ChannelID][]event
	queued  int
	working sync.WaitGroup
}

// receive starts on an interaction's JSON, and returns at once.
func (r *responder) receive(ctx context.Context, raw []byte) {
	arrived := time.Now()
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return
	}
	r.working.Go(func() {
		if err := runner.Guard(func() error { return r.serve(ctx, raw, arrived) }); err != nil {
			r.config.Log.Error().Err(err).Msg("An interaction went unanswered")
		}
	})
}

// close takes no more interactions, and waits for those under way.
func (r *responder) close() {
	r.mu.Lock()
	r.closed = true
	r.mu.Unlock()
	r.working.Wait()
}

// yield waits briefly for the replies now under way in a channel, so that a notice follows its cause.
func (r *responder) yield(ctx context.Context, channel chat.ChannelID) {
	ctx, cancel := context.WithTimeout(ctx, r.config.tuning.deferAfter)
	defer cancel()
	for _, done := range r.ledger.underWay(channel) {
		select {
		case <-done:
		case <-ctx.Done():
		}
	}
}

var kinds = map[discord.InteractionType]string{
	discord.CommandTyped:   "command",
	discord.ButtonPressed:  "button",
	discord.OptionFocused:  "autocomplete",
	discord.ModalSubmitted: "form",
}

func (r *responder) serve(ctx context.Context, raw []byte, arrived time.Time) error {
	in := new(discord.Interaction)
	// The decoder's error can quote the event, so it is not passed on.
	readable := json.Unmarshal(raw, in) == nil
	kind, known := kinds[in.Type]
	switch {
	case in.ID == "" || in.Token == "":
		return errors.New("its JSON could not be read")
	case in.Type == discord.Ping:
		return nil
	case !readable || !known:
		return r.turnAway(ctx, in)
	}
	r.places.learnFrom(in)
	x := &exchange{responder: r, in: in, request: decode(in), arrived: arrived}
	if in.Type == discord.OptionFocused {
		x.count(kind, x.complete(ctx))
		return nil
	}
	backlog, fresh := r.ledger.open(in.ID, x.request.Place.Channel)
	if !fresh {
		x.count(kind, repeated)
		return nil
	}
	defer r.answered()
	defer r.ledger.close(in.ID)
	x.count(kind, x.run(ctx, backlog))
	return nil
}

// turnAway answers an interaction that has an id and a token, and little else that can be trusted.
func (r *responder) turnAway(ctx context.Context, in *discord.Interaction) error {
	r.config.Log.Warn().Str("interaction", string(in.ID)).Int("type", int(in.Type)).
		Msg("An interaction could not be read")
	callback := discord.Callback{Type: discord.SendMessage, Data: privately(apology(unreadable).Message)[0]}
	if in.Type == discord.OptionFocused {
		callback = discord.Callback{Type: discord.OfferChoices, Data: discord.Choices{Choices: fit.Choices(nil)}}
	}
	_, err := r.rest.Callback(ctx, in, callback)
	return err
}
