package bot

import (
	"context"
	"errors"
	"sync"
	"time"

	"scionbot/bot/discord"
	"scionbot/commands/chat"
)

const (
	tokenLife = 15 * time.Minute
	maxTokens = 4096
)

// tokens holds, in memory alone, the interactions to which a private message may yet be added.
type tokens struct {
	mu sync.Mutex
	of map[chat.InteractionID]*discord.Interaction
}

func (t *tokens) keep(in *discord.Interaction) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.of == nil {
		t.of = map[chat.InteractionID]*discord.Interaction{}
	}
	if len(t.of) >= maxTokens {
		return
	}
	id := in.ID
	t.of[id] = &discord.Interaction{ID: id, Application: in.Application, Token: in.Token}
	time.AfterFunc(tokenLife, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.of, id)
	})
}

// whisper adds a private message to the reply to an interaction, if its token has been kept and still lasts.
func (r *responder) whisper(ctx context.Context, to chat.InteractionID, message chat.Message) error {
	r.tokens.mu.Lock()
	in := r.tokens.of[to]
	r.tokens.mu.Unlock()
	if in == nil {
		return errors.New("the interaction can no longer be answered")
	}
	for _, part := range privately(message) {
		if _, err := r.rest.FollowUp(ctx, in, part); err != nil {
			return err
		}
	}
	return nil
}
