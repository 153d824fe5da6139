package commands_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"scionbot/commands/chat"
)

var errBadGateway = errors.New("502")

// shaky is a channel whose history can be read, and whose requests may fail before or after Discord acts on them.
type shaky struct {
	*channel
	// before and after, if set, decide what becomes of each "post" or "edit".
	before, after func(what string) error
}

func (s *shaky) try(what string, act func() error) error {
	if s.before != nil {
		if err := s.before(what); err != nil {
			return err
		}
	}
	if err := act(); err != nil || s.after == nil {
		return err
	}
	return s.after(what)
}

func (s *shaky) Post(ctx context.Context, p chat.Post) (sent chat.Sent, err error) {
	if err = s.try("post", func() error { sent, err = s.channel.Post(ctx, p); return err }); err != nil {
		return chat.Sent{}, err
	}
	return sent, nil
}

func (s *shaky) Edit(ctx context.Context, sent chat.Sent, p chat.Post) error {
	return s.try("edit", func() error { return s.channel.Edit(ctx, sent, p) })
}

func (s *shaky) Find(_ context.Context, sought chat.Sought) (chat.Sent, error) {
	if sought.Post.Place.Channel == "" {
		s.Error("a message is looked for in no channel")
	}
	for _, m := range s.shown {
		if m.Title == sought.Post.Message.Title && m.Body == sought.Post.Message.Body && !sought.Taken(m.id) {
			return chat.Sent{Place: sought.Post.Place, ID: m.id}, nil
		}
	}
	return chat.Sent{}, nil
}

// shakyDuel has a front end that shows nothing by itself, and says so.
func shakyDuel(t *testing.T) *shaky {
	s := &shaky{channel: duel(t).followed()}
	s.onReply = func(r chat.Reply) {
		if r.Shown != nil {
			r.Shown("")
		}
	}
	return s
}

// settle delivers until nothing fails.
func (s *shaky) settle() {
	s.Helper()
	for range 200 {
		if s.wait(time.Hour).service.Deliver(s.Context(), s) == nil {
			return
		}
	}
	s.Fatal("the deliveries never settled")
}

func TestAPostThatDiscordTookIsNotSentAgain(t *testing.T) {
	s := shakyDuel(t)
	for range 30 {
		s.do("alice: /say text:Knock.")
	}
	posts := 0
	s.after = func(string) error {
		if posts++; posts%4 == 0 {
			return errBadGateway
		}
		return nil
	}
	_ = s.service.Deliver(t.Context(), s)
	s.restart()
	s.settle()
	if knocks := len(s.holding("Knock.")); knocks != 30 {
		t.Errorf("30 posts became %d messages", knocks)
	}
}

func TestAReplyIsPostedOnlyIfItNeverShowed(t *testing.T) {
	for _, showed := range []bool{false, true} {
		s := shakyDuel(t)
		s.onReply = func(r chat.Reply) {
			if showed {
				s.add(&onScreen{Message: r.Message})
			}
		}
		s.roll("7 7 1", "alice: /roll pool:3 willpower:true")
		s.restart()
		s.settle()
		s.offers(s.only("3 successes"), "Reroll", "Legendary Deed")
	}
}

func TestACardEndsOnItsNewestState(t *testing.T) {
	s := shakyDuel(t)
	s.roll("1 2 3", "alice: /roll pool:3")
	s.settle()
	s.do("alice: /deed")

	// While that edit is held up, the player rerolls from the card itself.
	s.before = func(string) error {
		s.before = nil
		s.onReply = func(r chat.Reply) {
			if r.Shown != nil {
				t.Error("a reply was given a card that an edit still had")
			}
		}
		s.load("10 10 10")
		s.click("alice", s.only("Kara rolls").Message, "Reroll")
		return nil
	}
	s.settle()
	s.only("Kara rolls", "10 10 10")
}

func TestAnEditThatLeftDoubtIsSentAgainEvenIfUndone(t *testing.T) {
	s := shakyDuel(t).seat("Kara=0", "Jotun=1")
	ch := &shaky{channel: s.followed()}
	ch.do("gm: /adjust who:Jotun damage:1L")
	ch.onReply = func(r chat.Reply) { r.Shown("elsewhere") }
	ch.after = func(string) error { return errBadGateway }
	ch.do("gm: /adjust who:Jotun damage:2L")
	_ = ch.service.Deliver(t.Context(), ch)
	ch.after = nil
	ch.do("gm: /undo")
	ch.settle()
	if all := ch.all(); !strings.Contains(all, "wounds 1L") || strings.Contains(all, "wounds 3L") {
		t.Errorf("the board is not back to one wound:\n%s", all)
	}
}

// killInAnEdit delivers until Discord has made an edit, and restarts the bot before it learns of that.
func (s *shaky) killInAnEdit() {
	s.Helper()
	ctx, kill := context.WithCancel(s.Context())
	defer kill()
	s.after = func(what string) error {
		if what == "edit" {
			_ = s.store.Close()
			kill()
		}
		return ctx.Err()
	}
	if _ = s.wait(time.Hour).service.Deliver(ctx, s); ctx.Err() == nil {
		s.Fatal("nothing was edited")
	}
	s.after = nil
	s.open()
}

func TestAnEditThatWasCutOffByAKillIsSentAgainEvenIfUndone(t *testing.T) {
	s := &shaky{channel: shakyDuel(t).seat("Kara=0", "Jotun=1").followed()}
	s.do("gm: /adjust who:Jotun damage:1L")
	s.onReply = func(r chat.Reply) { r.Shown("elsewhere") }
	s.do("gm: /adjust who:Jotun damage:2L")
	s.killInAnEdit()
	s.do("gm: /undo")
	s.settle()
	if all := s.all(); !strings.Contains(all, "Jotun · wounds 1L") {
		t.Errorf("the board is not back to one wound:\n%s", all)
	}
}

func TestAPostThatWasFoundAndEditedBeforeAKillIsNotSentAgain(t *testing.T) {
	s := shakyDuel(t)
	s.roll("1 2 3", "alice: /roll pool:3")
	s.after = func(string) error { return errBadGateway }
	_ = s.service.Deliver(t.Context(), s)
	s.do("alice: /deed")
	s.killInAnEdit()
	s.settle()
	s.only("Kara rolls")
}

func TestACardOfAnyAgeIsMended(t *testing.T) {
	ch := duel(t).followed()
	first := ch.roll("1 2 3", "alice: /roll pool:3")
	for range 40 {
		ch.do("gm: /roll pool:1")
	}
	ch.load("10 10 10")
	ch.click("alice", first.Message, "Reroll")
	ch.only("Kara rolls", "10 10 10")
}

// BenchmarkRollWith10000NoticesWaitingAgainstNone has Discord out of reach, and tries a delivery after each roll.
func BenchmarkRollWith10000NoticesWaitingAgainstNone(b *testing.B) {
	tables := []*table{duel(b), duel(b)}
	for range 10_000 {
		tables[1].do("alice: /say text:Is anybody there?")
	}
	var took [2]time.Duration
	for b.Loop() {
		for i, tb := range tables {
			tb.courier.fail = func(string, chat.Place) error { return errBadGateway }
			began := time.Now()
			tb.do("alice: /roll pool:5")
			_ = tb.service.Deliver(b.Context(), tb.courier)
			took[i] += time.Since(began)
		}
	}
	b.ReportMetric(float64(took[1])/float64(took[0]), "times")
}

// narratedRound has one report in the channel.
func narratedRound(t *testing.T) *shaky {
	s := shakyDuel(t)
	s.seat("Kara=0", "Jotun=1")
	s.do("alice: /act kind:guard", "gm: /act as:Jotun kind:guard", "gm: /round resolve narration:The first telling.")
	s.settle()
	s.only("The first telling.")
	return s
}

func TestAReportThatIsReplacedBeforeItsUndoShowsIsDeleted(t *testing.T) {
	s := narratedRound(t)
	s.do("gm: /undo", "gm: /round resolve narration:The second telling.")
	s.settle()
	s.only("The second telling.")
	s.none("The first telling.")
}

func TestAReportThatIsMadeAgainWhileItsUndoIsOnItsWayIsShownOnce(t *testing.T) {
	s := narratedRound(t)
	s.do("gm: /undo")
	report := s.only("The first telling.")
	s.after = func(string) error {
		if !strings.Contains(report.Body, "undone") {
			return nil
		}
		s.after = nil
		s.onReply = func(r chat.Reply) {
			if r.Card == nil {
				r.Shown(s.add(&onScreen{Message: r.Message}))
			}
		}
		s.do("gm: /round resolve narration:The second telling.")
		return nil
	}
	s.settle()
	s.only("The second telling.")
	s.none("Round 1 was undone")
}

func TestAnOldTakeThatIsInDoubtIsLookedFor(t *testing.T) {
	s := shakyDuel(t)
	s.do("gm: /scene start name:The Quay")
	s.settle()
	s.onReply = func(r chat.Reply) { r.Shown(chat.Unsure) }
	s.do("gm: /scene end summary:The first ending.", "gm: /undo", "gm: /scene end summary:The second ending.")
	s.settle()
	s.only("The second ending.")
}
