package migrate

import (
	"context"
	"errors"
	"slices"
	"testing"

	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/storage"
)

func publicChannels(store *storage.Store) (channels []chat.ChannelID) {
	for e, err := range (gamelog.Audience{}).Sees(gamelog.Decoded(store.Log(here, 1))) {
		channels = append(channels, must(e, err).Channel)
	}
	return channels
}

func TestWhatWasSaidInAPrivateThreadIsConfinedByTheDataOrByDiscord(t *testing.T) {
	said := func(channel string) string { return `{"kind":"speech","body":"Hush.","channel":"` + channel + `"}` }
	store := upgraded(t,
		wrote(said(here), "home", `{"channels":["channel"]}`),
		wrote(said("marked later")),
		wrote(said("has a call")),
		wrote(said("has a card")),
		wrote(said("porch")),
		wrote(said("cellar"), "battle/2", `{"id":2,"channel":"cellar"}`),
		wrote(`{"facts":true,"channel":"marked later","private_thread":true}`,
			"call/1", `{"id":1,"channel":"has a call","private":true}`,
			"card/play/3-3", `{"place":{"channel":"has a card","parent":"channel","private":true}}`),
	)
	if got := publicChannels(store); !slices.Equal(got, []chat.ChannelID{here, "porch", "cellar"}) {
		t.Errorf("after the upgrade, anyone can read %q", got)
	}

	down := errors.New("Discord is down")
	failing := func(context.Context, chat.ChannelID) (bool, error) { return false, down }
	if err := AskAboutThreads(t.Context(), store, failing); !errors.Is(err, down) {
		t.Errorf("got %v", err)
	}
	var asked []chat.ChannelID
	for range 2 {
		must(0, AskAboutThreads(t.Context(), store, func(_ context.Context, thread chat.ChannelID) (bool, error) {
			asked = append(asked, thread)
			return thread == "cellar", nil
		}))
	}
	if got := publicChannels(store); len(asked) != 2 || !slices.Equal(got, []chat.ChannelID{here, "porch"}) {
		t.Errorf("after asking about %q, anyone can read %q", asked, got)
	}
	sameJSON(t, recordIn(store, "scene/2"), `{"channel":"cellar","private":true}`)
}
