package commands_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"scionbot/commands/chat"
)

func failing(what string, channel chat.ChannelID, err error) func(string, chat.Place) error {
	return func(doing string, place chat.Place) error {
		if strings.Contains(what, doing) && place.Channel == channel {
			return err
		}
		return nil
	}
}

func TestTheBoardFollowsTheBattle(t *testing.T) {
	tb := slowFight(t, "deadline value:2d")
	first := tb.courier.posts[0].Message
	if !tb.courier.pinned["1"] || first.Picture != nil || !strings.Contains(first.Body, "DV 4 · soak 3") ||
		!strings.Contains(first.Body, "Deadline: <t:") {
		t.Errorf("the board is not pinned, or lacks something: %s", first.Body)
	}
	tb.do("alice: /act kind:guard", "gm: /adjust who:Jotun damage:2L")
	tb.deliver()
	if edits := tb.courier.edits; len(edits) != 1 || !strings.Contains(edits[0].Body, "Waiting for Leon and Jotun") ||
		!strings.Contains(edits[0].Body, "wounds 2L") {
		t.Errorf("two changes made these edits: %v", edits)
	}
	tb.do("gm: /enemy add name:Fenris visibility:unseen", "gm: /joinbattle as:Fenris")
	if tb.deliver(); len(tb.courier.edits) != 1 {
		t.Error("an edit hinted at the unseen")
	}
	tb.do("gm: /battle end")
	if tb.deliver(); tb.courier.pinned["1"] || !strings.Contains(tb.courier.edits[1].Body, "over") {
		t.Error("the board was not closed")
	}
}

func TestABoardThatCannotBeEditedIsReplaced(t *testing.T) {
	for _, err := range []error{chat.ErrGone, chat.ErrRejected} {
		tb := slowFight(t)
		tb.courier.fail = failing("edit", "main", err)
		tb.do("alice: /act kind:guard")
		if posts := tb.deliver(); len(posts) != 1 || !tb.courier.pinned["2"] || tb.courier.pinned["1"] {
			t.Errorf("after %v: %d posts, with pins %v", err, len(posts), tb.courier.pinned)
		}
	}
}

func TestTheGMIsToldOnceWhatToMend(t *testing.T) {
	t.Run("a locked thread, by a ping in the channel", func(t *testing.T) {
		tb := duel(t).in("cellar", "main")
		tb.courier.fail = failing("post edit pin", "cellar", chat.ErrForbidden)
		tb.do("gm: /battle start with:Kara, Jotun")
		tb.pinged("@gm The bot cannot post in <#cellar>")
		tb.do("gm: /adjust who:Jotun damage:1B")
		tb.pinged()
		tb.pinged()
	})
	t.Run("the channel itself, beside their next reply", func(t *testing.T) {
		tb := duel(t)
		tb.courier.fail = failing("post", "main", chat.ErrForbidden)
		tb.seat("Kara=0", "Jotun=1")
		player := tb.do("alice: /act kind:guard")
		first := tb.do("gm: /act as:Jotun kind:guard")
		second := tb.do("gm: /round resolve")
		if player.GM != nil || first.GM == nil || !strings.Contains(first.GM.Body, "Send Messages") ||
			second.GM != nil {
			t.Errorf("the notes were %v, %v and %v", player.GM, first.GM, second.GM)
		}
		tb.courier.fail = nil
		tb.deliver()
		tb.do("gm: /campaign show").lacks("cannot post")
	})
}

func TestAPingIsTriedAgainButNotForEver(t *testing.T) {
	tb := duel(t)
	tries := 0
	tb.courier.fail = func(string, chat.Place) error { tries++; return errors.New("502") }
	tb.do("alice: /stunt ask description:A leap")
	if err := tb.service.Deliver(context.Background(), tb.courier); err == nil {
		t.Error("the fault was not reported")
	}
	tb.restart()
	mended := tb.courier.fail
	tb.courier.fail = nil
	tb.wait(time.Minute).pinged("@gm Kara asks")

	tb.courier.fail, tries = mended, 0
	tb.do("alice: /stunt ask description:Another")
	for range 50 {
		_ = tb.wait(day).service.Deliver(context.Background(), tb.courier)
	}
	if tries != 14 {
		t.Errorf("it was tried %d times", tries)
	}
}
