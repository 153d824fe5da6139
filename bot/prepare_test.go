package bot

import (
	"context"
	"sync/atomic"
	"testing"

	"scionbot/bot/standin"
	"scionbot/commands/chat"
)

func TestThreadsAreLookedUpBeforeAnyoneIsServed(t *testing.T) {
	tb := lay(t, standin.Options{})
	joined := tb.main.PrivateThread("joined")
	joined.MentionBot()
	gone := tb.main.Thread("gone")
	gone.Delete()
	want := map[*standin.Channel]bool{
		joined: true, tb.main.PrivateThread("closed to the bot"): true, tb.main.Thread("porch"): false, gone: false,
	}
	var asked atomic.Int64
	tb.config.Prepare = func(ctx context.Context, isPrivate func(context.Context, chat.ChannelID) (bool, error)) error {
		for thread, private := range want {
			if got, err := isPrivate(ctx, chat.ChannelID(thread.ID)); got != private || err != nil {
				t.Errorf("thread %s is private: %v, %v", thread.ID, got, err)
			}
			asked.Add(1)
		}
		return nil
	}
	tb.start().Await("a login", func() bool { return tb.Logins().Identifies > 0 })
	if refused := tb.TakeRejections(); asked.Load() != 4 || len(refused) != 2 {
		t.Errorf("it connected after %d answers, with these refusals: %v", asked.Load(), refused)
	}
}
