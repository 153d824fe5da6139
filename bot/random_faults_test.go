package bot

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"scionbot/bot/discord"
	"scionbot/bot/standin"
	"scionbot/commands/chat"
	"scionbot/commands/outbox"
	"scionbot/storage"
)

// stormyMoves are the steps of random play. A feature adds its own here. PLAYER is any of the three,
// MARK is a new marked word, "tap" uses one of the newest controls, and "reword" and "retract" use the menus on a post.
var stormyMoves = []string{
	"PLAYER: /roll pool:dex+athletics note:MARK",
	"PLAYER: /say text:MARK",
	"PLAYER: /say text:MARK [[dex+melee]]",
	"PLAYER: /say text:MARK " + strings.Repeat("and so on ", 220),
	"PLAYER: post [[5]]",
	"PLAYER: /attack target:Jotun pose:MARK",
	"PLAYER: /attack target:Jotun pose:MARK stunt:true",
	"PLAYER: /act kind:guard pose:MARK",
	"PLAYER: /legend-reroll",
	"PLAYER: /round withdraw",
	"PLAYER: /turn",
	"PLAYER: tap", "PLAYER: tap", "PLAYER: tap", "PLAYER: tap",
	"PLAYER: reword", "PLAYER: retract",
	"gm: tap", "gm: tap",
	"gm: /round resolve force:true narration:MARK",
	"PLAYER: /battle place at:the roof",
	"gm: retract",
	"gm: /say as:Fate text:MARK",
	"gm: /attack as:Jotun target:Kara pose:MARK",
	"gm: /call pool:wits+awareness difficulty:2 note:MARK",
	"gm: /round resolve force:true",
	"gm: /battle start with:band, Jotun",
	"gm: /battle end",
	"gm: /adjust who:band heal:20L legend:4",
	"gm: /undo",
	"gm: /scene start name:The Quay",
	"gm: /scene end summary:MARK",
	"gm: /round nudge",
	"gm: post The tide turns.",
	"PLAYER: post The gulls cry.",
	"PLAYER: /note add title:Coin text:MARK for:band",
	"gm: /note add title:Map text:MARK",
	"gm: /note reveal title:Map to:band",
	"gm: /note edit title:Map text:MARK",
	"gm: /note delete title:Map",
	"gm: /say to:Kara text:MARK",
	"gm: /call pool:wits+awareness difficulty:1 clue:MARK",
	"PLAYER: /power use name:Self-Healing",
	"gm: /scene cast remove:Leon",
}

var (
	stormyRoutes = []string{
		"callback", "POST /channels", "PATCH /channels", "DELETE", "GET /channels", "POST /webhooks", "PATCH /webhooks",
	}
	stormyFaults = []standin.Fault{
		{Status: http.StatusTooManyRequests, RetryAfter: 15 * time.Millisecond},
		{Status: http.StatusBadGateway},
		{Status: http.StatusBadGateway, Landed: true},
		{Status: http.StatusBadGateway, Landed: true, Delay: 10 * time.Millisecond},
		{Delay: 25 * time.Millisecond},
	}
)

// Three players and a GM play at random, without waiting for Discord, while that fails and the bot is killed.
// Once all has settled, every card shows the newest state, nothing is shown twice and deleted words are nowhere.
func TestTheChannelEndsRightWhateverGoesWrong(t *testing.T) {
	const steps = 200
	playEpisodes(t, 2, steps, func(e *episode, seed int) {
		s := &storm{
			episode: e, authors: map[string]string{}, replies: map[chat.InteractionID]chat.Reply{},
			claims: map[chat.MessageID]string{},
		}
		e.overlapping, e.wrap = true, func(service Service) Service { return watchedService{service, s} }
		if seed%2 == 0 {
			e.main.Allow(standin.ManageWebhooks)
		}
		e.SwitchContent(seed%4 < 3)
		e.up()
		e.gatherBand()
		for _, p := range band[:3] {
			e.play(e.main, "gm: /character set traits:epic sta 1 as:"+p.name)
			e.play(e.main, "gm: /power add name:Self-Healing as:"+p.name)
		}
		e.play(e.main, "gm: /enemy add name:Jotun health:500 attack:5 damage:2B\ngm: /battle start with:band, Jotun")
		s.drain()
		for range steps {
			if e.random.IntN(3) == 0 {
				fault := pick(e, stormyFaults...)
				fault.Route, fault.Times = pick(e, stormyRoutes...), pick(e, 1, 1, 2, 5)
				e.note("  %+v", fault)
				e.Fail(fault)
			}
			s.move(pick(e, stormyMoves...))
			if e.random.IntN(25) == 0 {
				s.killAndRestart()
			}
			e.Advance(time.Duration(e.random.IntN(2000)) * time.Millisecond)
		}
		e.Mend()
		s.drain()
		s.checkWords()
		s.checkNothingIsDoubled()
		s.checkCardsAreNewest()
		if orphans := e.main.Orphans(); len(orphans) > 0 {
			e.t.Errorf("these reply to a private or deleted message:\n%s", orphans.Text())
		}
		s.checkRejections()
	})
}

type storm struct {
	*episode
	// authors has the user who wrote each mark.
	authors map[string]string
	// spoken marks must be in the channel, unless they are among the deleted.
	spoken, deleted []string

	mu sync.Mutex
	// replies holds what the service answered, whether or not Discord ever showed it.
	replies map[chat.InteractionID]chat.Reply
	// claims has each message that the service was told of, with the attempt that made it: a request or a nonce.
	claims map[chat.MessageID]string
}

func (s *storm) claim(sent chat.Sent, attempt string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.claims[sent.ID] = attempt
	for id := range strings.FieldsSeq(sent.More) {
		s.claims[chat.MessageID(id)] = id
	}
}

// watchedService and watchedCourier tell a storm what passes between the bot and the service.
type watchedService struct {
	Service
	storm *storm
}

func (w watchedService) Handle(request chat.Request) (chat.Reply, error) {
	reply, err := w.Service.Handle(request)
	if shown := reply.Shown; shown != nil && reply.Card == nil {
		reply.Shown = func(id chat.MessageID) {
			w.storm.claim(chat.Sent{ID: id}, string(request.ID))
			shown(id)
		}
	}
	w.storm.mu.Lock()
	defer w.storm.mu.Unlock()
	w.storm.replies[request.ID] = reply
	return reply, err
}

func (w watchedService) Deliver(ctx context.Context, courier chat.Courier) error {
	return w.Service.Deliver(ctx, watchedCourier{courier, w.storm})
}

type watchedCourier struct {
	chat.Courier
	storm *storm
}

func (w watchedCourier) Post(ctx context.Context, post chat.Post) (chat.Sent, error) {
	sent, err := w.Courier.Post(ctx, post)
	w.storm.claim(sent, post.Nonce)
	return sent, err
}

func (w watchedCourier) Find(ctx context.Context, sought chat.Sought) (chat.Sent, error) {
	sent, err := w.Courier.Find(ctx, sought)
	w.storm.claim(sent, "found "+string(sent.ID))
	return sent, err
}

// outcome waits only until an interaction has run, or the bot has given it up. Its answer may still be on its way.
func (s *storm) outcome(x *standin.Exchange) (reply chat.Reply, done bool) {
	id := chat.InteractionID(x.ID)
	s.Await("the request to run", func() bool {
		givenUp := s.bot.responder.ledger.isFinished(id)
		s.mu.Lock()
		defer s.mu.Unlock()
		reply, done = s.replies[id]
		return done || givenUp
	})
	return reply, done && !reply.Refused
}

func (l *ledger) isFinished(id chat.InteractionID) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.finished[id]
}

// submit fills in the form that an interaction opens, if it opens one and that arrives.
func (s *storm) submit(x *standin.Exchange, boxes func(standin.Form) map[string]string) bool {
	if reply, _ := s.outcome(x); reply.Form == nil {
		return false
	}
	s.Await("the form", func() bool { return s.bot.responder.ledger.isFinished(chat.InteractionID(x.ID)) })
	form, opened := x.Opened()
	if !opened {
		return false
	}
	_, done := s.outcome(x.Submit(boxes(form)))
	return done
}

func (s *storm) write(name, line string) (filled, mark string) {
	filled, mark = s.marked(line)
	s.authors[mark] = name
	return filled, mark
}

func (s *storm) move(move string) {
	name, typed, _ := strings.Cut(strings.Replace(move, "PLAYER", pick(s.episode, "alice", "bob", "carol"), 1), ": ")
	typed, mark := s.write(name, typed)
	s.note("%s: %.60s", name, typed)
	user := s.users[name]
	switch verb, text, _ := strings.Cut(typed, " "); verb {
	case "post":
		user.Write(s.main, text)
	case "tap":
		if c, found := s.recentControl(user, s.main); found {
			text, _ := s.write(name, "MARK")
			s.note("  %s, with %s", c.label, text)
			x := user.Press(c.on, c.id, c.values...)
			s.submit(x, func(f standin.Form) map[string]string { return filledIn(f, text) })
		}
	case "reword", "retract":
		s.change(name, verb == "retract")
	default:
		reply, done := s.outcome(user.Type(s.main, typed))
		if done && !reply.Private && (verb == "/say" || verb == "/roll") {
			s.spoken = append(s.spoken, mark)
		}
	}
}

// change edits or deletes one of a user's posts, of any age, that is in the channel now.
func (s *storm) change(name string, deletes bool) {
	posts := slices.DeleteFunc(s.main.Messages(), func(m standin.Message) bool {
		marks := wholeMark.FindAllString(m.Text(), -1)
		return len(marks) != 1 || s.authors[marks[0]] != name || slices.Contains(s.deleted, marks[0])
	})
	if len(posts) == 0 {
		return
	}
	post := pick(s.episode, posts...)
	old := wholeMark.FindString(post.Text())
	if deletes {
		s.note("  %s", old)
		if reply, done := s.outcome(s.users[name].Menu("Delete post", post)); done && len(reply.Buttons) == 0 {
			s.deleted = append(s.deleted, old)
		}
		return
	}
	text, _ := s.write(name, "MARK")
	s.note("  %s to %s", old, text)
	reworded := false
	done := s.submit(s.users[name].Menu("Edit post", post), func(form standin.Form) map[string]string {
		box := form.Inputs[0]
		reworded = strings.Contains(box.Value, old)
		return map[string]string{box.CustomID: strings.ReplaceAll(box.Value, old, text)}
	})
	if done && reworded {
		s.deleted, s.spoken = append(s.deleted, old), append(s.spoken, text)
	}
}

func (s *storm) killAndRestart() {
	time.Sleep(time.Duration(s.random.IntN(3000)) * time.Microsecond)
	away := pick(s.episode, time.Second, time.Second, 10*time.Minute, 2*time.Hour)
	s.note("  killed, for %s", away)
	s.kill()
	s.Advance(away)
	s.up()
	s.Await("the application", func() bool { return s.bot.self.tappable("`/roll`") != "`/roll`" })
}

func (s *storm) checkWords() {
	channel := s.main.Messages()
	for mark := range s.authors {
		shown := len(channel.Containing(mark))
		switch {
		case mark == "":
		case slices.Contains(s.deleted, mark):
			if shown > 0 {
				s.t.Errorf("%s was deleted, and is still in:\n%s", mark, channel.Containing(mark).Text())
			}
		case shown != 1 && slices.Contains(s.spoken, mark):
			s.t.Errorf("%s is shown %d times", mark, shown)
		}
	}
	for _, line := range []string{"/log export", "/campaign export", "/inbox", "/catchup"} {
		for _, m := range s.users["gm"].Type(s.main, line).Wait() {
			for _, mark := range wholeMark.FindAllString(m.Everything(), -1) {
				if slices.Contains(s.deleted, mark) {
					s.t.Errorf("%s was deleted, and is still in %s", mark, line)
				}
			}
		}
	}
}

// checkNothingIsDoubled looks for a message that the service never learnt of, and for two from one attempt.
func (s *storm) checkNothingIsDoubled() {
	s.mu.Lock()
	defer s.mu.Unlock()
	attempts := map[string]bool{}
	for _, m := range s.main.Messages() {
		attempt, claimed := s.claims[chat.MessageID(m.ID)]
		if m.Ours() && (!claimed || attempts[attempt]) {
			s.t.Errorf("this is no card's, or a card's second message (%q, %d alike):\n%s",
				m.Cause, len(s.main.Messages().Containing(m.Text())), m.Text())
		}
		attempts[attempt] = true
	}
}

// checkCardsAreNewest has every card drawn and sent again, which must change nothing in the channel.
func (s *storm) checkCardsAreNewest() {
	before := s.main.Messages()
	change := storage.Change{Scope: s.scope()}
	for _, card := range s.cards() {
		// A card that has never been edited may read as the reply that opened it, and not as its drawing.
		edited := func(m standin.Message) bool { return m.ID == string(card.Sent.ID) && m.Edits > 0 }
		if slices.ContainsFunc(before, edited) {
			card.Shows = 0
		}
		value, err := json.Marshal(card)
		if err != nil {
			s.t.Fatal(err)
		}
		change.Shelve = append(change.Shelve, storage.Write{Key: card.Key.Stored(), Value: value})
		change.Notices = append(change.Notices, outbox.TouchNotice(card.Key))
	}
	if err := s.store.Commit(change); err != nil {
		s.t.Fatal(err)
	}
	s.drain()
	after := s.main.Messages()
	for i, m := range before {
		if i >= len(after) || after[i].ID != m.ID {
			s.t.Fatalf("this should have been deleted:\n%s", m.Text())
		}
		if m.Text() != after[i].Text() || !slices.Equal(m.Buttons(), after[i].Buttons()) {
			s.t.Errorf("a card showed:\n%s %q\nand not:\n%s %q",
				m.Text(), m.Buttons(), after[i].Text(), after[i].Buttons())
		}
	}
}

func (s *storm) scope() storage.Scope {
	scopes, err := s.store.Scopes()
	if err != nil || len(scopes) != 1 {
		s.t.Fatal(scopes, err)
	}
	return scopes[0]
}

func (s *storm) cards() (cards []outbox.Card) {
	const prefix = outbox.ShelfPrefix + "is/"
	for shelved, err := range s.store.Browse(s.scope(), prefix) {
		card := outbox.Card{Key: outbox.ReadKey(strings.TrimPrefix(string(shelved.Key), prefix))}
		if err != nil || json.Unmarshal(shelved.Value, &card) != nil {
			s.t.Fatal("a card cannot be read:", err)
		}
		cards = append(cards, card)
	}
	return cards
}

// checkRejections allows only the refusals that a bot in doubt cannot avoid.
func (s *storm) checkRejections() {
	allowed := []discord.Code{
		discord.UnknownMessage, discord.UnknownWebhook, discord.TooManyOldEdits, discord.AlreadyAnswered,
		discord.MissingPermissions,
	}
	for _, r := range s.TakeRejections() {
		if !slices.Contains(allowed, discord.Code(r.Code)) {
			s.t.Errorf("Discord rejected %s", r)
		}
	}
}
