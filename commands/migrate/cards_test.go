package migrate

import (
	"slices"
	"testing"

	"scionbot/commands/channels"
	"scionbot/commands/outbox"
	"scionbot/storage"
)

func TestMessagesThatWereFollowedBecomeCards(t *testing.T) {
	const place = `{"channel":"main"}`
	change := wrote(`{}`,
		"home", `{"epoch":"e","boards":[{"battle":4,"channel":"main","message":"m1"}],"pings":[{"nonce":"n",`+
			`"wait":{"kind":"defence","actions":[7]},"post":{"place":`+place+`,"pings":["alice"]}}]}`,
		"actor/2", `{"id":2,"name":"Kara","owner":"alice"}`,
		"card/play/7-7", `{"place":`+place+`,"message":"m2","title":"Kara rolls","parts":[{"id":7,"who":"Kara"}]}`,
	)
	change.Notices = []storage.Notice{
		{Value: []byte(`{"awaited":true,"nonce":"n","post":{"lead":"Jotun attacks."}}`)},
		{Value: []byte(`{"post":{"place":` + place + `,"lead":"News."}}`)},
		{Merge: "tidy m3", Value: []byte(`{"tidy":{"place":` + place + `,"message":"m3"}}`)},
	}
	store := upgraded(t, change)
	state := must(channels.Decode(recordIn(store, "home")))
	box := outbox.Open(store, here, &state.Watched, nil)

	roll := box.Find("roll-7")[0]
	if roll.Sent.ID != "m2" || !slices.Equal(roll.Names, []outbox.Name{{Name: "Kara", User: "alice"}}) {
		t.Errorf("the roll's card is %+v", roll)
	}
	if board := box.Get(state.Watched.Of("board")[0]); board.Sent.ID != "m1" || !board.Pinned || board.Key.From != 4 {
		t.Errorf("the board is %+v", board)
	}
	waiting := must(store.NoticesOf(here))
	if len(waiting) != 3 {
		t.Fatalf("%d notices are waiting", len(waiting))
	}
	sameJSON(t, box.Get(outbox.KeyIn(waiting[0])).Kept, `{"wait":[7],"users":["alice"],"lead":"Jotun attacks."}`)
	sameJSON(t, box.Get(outbox.KeyIn(waiting[1])).Kept, `{"place":`+place+`,"lead":"News."}`)
	if answered := box.Get(outbox.KeyIn(waiting[2])); answered.Sent.ID != "m3" || string(answered.Kept) != "{}" {
		t.Errorf("the ping that was to be deleted is %+v", answered)
	}
}
