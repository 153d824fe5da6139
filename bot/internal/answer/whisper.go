package answer

import (
	"context"
	"errors"
	"sync"
	"time"

	"scionbot/bot/internal/wire"
	"scionbot/commands/chat"
)

const (
	tokenLife = 15 * time.Minute
	maxTokens = 4096
)

// tokens holds, in memory alone, the interactions to which a private message may yet be added.
type tokens struct {
	mu sync.Mutex
	of map[chat.InteractionID]*wire.Interaction
}

func (t *tokens) keep(in *wire.Interaction) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.of == nil {
		t.of = map[chat.InteractionID]*wire.Interaction{}
	}
	if len(t.of) >= maxTokens {
		return
	}
	id := in.ID
	t.of[id] = &wire.Interaction{ID: id, Application: in.Application, Token: in.Token}
	time.AfterFunc(tokenLife, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.of, id)
	})
}

// Whisper adds a private message to the reply to an interaction, if its token has been kept and still lasts.
func (d *Responder) Whisper(ctx context.Context, to chat.InteractionID, message chat.Message) error {
	d.tokens.mu.Lock()
	in := d.tokens.of[to]
	d.tokens.mu.Unlock()
	if in == nil {
		return errors.New("the interaction can no longer be answered")
	}
	for _, part := range layOut(chat.Reply{Message: message, Private: true}) {
		if _, err := d.config.REST.FollowUp(ctx, in, part); err != nil {
			return err
		}
	}
	return nil
}
