package commands_test

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"scionbot/commands/chat"
	"scionbot/engine/scenes"
)

// room is a table whose ordinary messages the bot hears of, unless it is offline, and can read again.
type room struct {
	*table
	messages []roomMessage
	offline  bool
	// blind takes Message Content away. Fault is what reading the history gives in place of messages, if it is set.
	blind bool
	fault func() ([]chat.Written, error)
	reads int
}

type roomMessage struct {
	chat.Written
	place chat.Place
}

// ferry is a titled scene with Kara and Leon in it. Mira is in the band, but not in the cast.
func ferry(t testing.TB) *room {
	r := &room{table: duel(t).withLeon()}
	r.do("carol: /character create name:Mira", "gm: /scene start name:The Ferry with:Kara, Leon")
	return r
}

func (r *room) tell(kind chat.RequestKind, m chat.Written, deleted ...chat.MessageID) {
	r.Helper()
	if r.offline {
		return
	}
	request := r.from(string(m.Author))
	request.Kind, request.Post, request.Deleted = kind, r.asSeen(m), deleted
	r.send(request)
}

func (r *room) asSeen(m chat.Written) chat.Written {
	if r.blind {
		m.Text, m.Pictures, m.Unread = "", nil, true
	}
	return m
}

func (r *room) publish(m chat.Written) chat.MessageID {
	r.Helper()
	r.now = r.now.Add(time.Minute)
	r.sent++
	m.ID, m.At = chat.MessageID(fmt.Sprint("m", r.sent)), r.now
	r.messages = append(r.messages, roomMessage{m, r.place})
	r.tell(chat.MessageRequest, m)
	return m.ID
}

func (r *room) writes(user chat.UserID, text string) chat.MessageID {
	r.Helper()
	return r.publish(chat.Written{Author: user, Name: string(user), Text: text})
}

func (r *room) message(id chat.MessageID) *chat.Written {
	return &r.messages[slices.IndexFunc(r.messages, func(m roomMessage) bool { return m.ID == id })].Written
}

func (r *room) edits(id chat.MessageID, text string) {
	r.Helper()
	r.message(id).Text = text
	r.tell(chat.EditRequest, *r.message(id))
}

func (r *room) deletes(ids ...chat.MessageID) {
	r.Helper()
	r.messages = slices.DeleteFunc(r.messages, func(m roomMessage) bool { return slices.Contains(ids, m.ID) })
	r.tell(chat.DeleteRequest, chat.Written{}, ids...)
}

// Read implements [chat.History].
func (r *room) Read(_ context.Context, in chat.Place, since time.Time, most int) (page []chat.Written, _ error) {
	if r.reads++; r.fault != nil {
		return r.fault()
	}
	for _, m := range r.messages {
		if m.place.Channel == in.Channel && !m.At.Before(since) && len(page) < most {
			page = append(page, r.asSeen(m.Written))
		}
	}
	return page, nil
}

// comesBack starts the bot again, and lets it catch up.
func (r *room) comesBack() error {
	r.offline = false
	r.restart()
	return r.service.Reread(context.Background(), r)
}

func (r *room) catchesUp() {
	r.Helper()
	if err := r.comesBack(); err != nil {
		r.Fatal(err)
	}
}

func (r *room) story() reply { return r.do("gm: /log show kind:speech") }

func (r *room) keptOnce(words string) {
	r.Helper()
	if log := r.do("gm: /log show").text(); strings.Count(log, words) != 1 || strings.Contains(log, "deleted") {
		r.Errorf("want %q once, and no trace of another, in:\n%s", words, log)
	}
}

func (r *room) awaits(names ...string) {
	r.Helper()
	r.do("gm: /scene show").has("scene.waiting=" + fmt.Sprint(names))
}

func (r *room) usesMenu(user string, id chat.MessageID) reply {
	r.Helper()
	request := r.from(user)
	request.Kind, request.Command, request.Post = chat.MenuRequest, "Play this post", *r.message(id)
	return r.send(request)
}

func TestOnlyTalkThatIsWhollyOutOfCharacterIsLeftOut(t *testing.T) {
	for text, out := range map[string]bool{
		"((back soon))": true, " ((one)) ((two)) ": true, "*((aside))*": true, "-# ((aside))": true,
		"((sad :( ))":    true,
		"((two\nlines))": true, "((see (this)))": true, "// late": true, "ooc: late": true, "**OOC**: late": true,
		"((aside)) She runs. ((aside))": false, "She runs. ((aside))": false, "((never closed": false,
		"(a thought)": false, "https://example.org": false, "Oocha: a name": false,
	} {
		if scenes.OutOfCharacter(text) != out {
			t.Errorf("%q: want out of character to be %t", text, out)
		}
	}
}

func TestARepostIsKeptOnceInEitherOrder(t *testing.T) {
	for _, text := range []string{"A drowned man's fare.", "A drowned man's fare. [[5]]"} {
		for _, deletedFirst := range []bool{true, false} {
			r := ferry(t)
			original := r.writes("bob", "N: "+text)
			rolled := r.dice.drawn
			if deletedFirst {
				r.deletes(original)
			}
			repost := r.publish(
				chat.Written{Author: "bob", Name: "Old Nan", Text: text, Repost: true, Replaces: original},
			)
			if !deletedFirst {
				r.deletes(original)
			}
			r.catchesUp()
			r.keptOnce("drowned man")
			r.do("gm: /log show").lacks("N: ", "edited")
			if r.dice.drawn != rolled {
				t.Error("the repost rolled dice")
			}
			r.edits(repost, "A ferryman's due.")
			r.do("gm: /log show").says("ferryman's due").lacks("drowned")
		}
	}
}

func TestARepostOfUnknownAuthorGoesByItsName(t *testing.T) {
	r := ferry(t)
	r.publish(chat.Written{Name: "Kara", Text: "By my hammer.", Repost: true})
	r.publish(chat.Written{Name: "Old Nan", Author: "alice", Text: "Mind the step.", Repost: true})
	r.publish(chat.Written{Name: "Old Nan", Text: "And the rope.", Repost: true})
	r.publish(chat.Written{Name: "Mira", Text: "I am not here.", Repost: true})
	r.publish(chat.Written{Name: "Kara", Author: "dave", Text: "An onlooker's forgery.", Repost: true})
	r.story().says("By my hammer", "Mind the step", "And the rope").lacks("not here", "forgery")
	r.click("alice", r.do("alice: /forget-me").Message, "Forget me")
	r.catchesUp()
	r.do("gm: /log show").lacks("hammer", "the step", "the rope", "Old Nan")
}

func TestEditsAndDeletionsFollowAfterTheSceneHasEnded(t *testing.T) {
	r := ferry(t)
	coin, aside := r.writes("gm", "A silver coin."), r.writes("bob", "Leon sneezes.")
	leap := r.writes("alice", "Kara leaps. [[5]]")
	r.publish(chat.Written{Author: "gm", Pictures: []chat.Picture{{Name: "map.png", Description: "The far bank"}}})
	r.do("gm: /scene end")
	r.restart()
	r.edits(coin, "A golden coin.")
	r.edits(aside, "((sorry, wrong channel))")
	r.deletes(leap, "unknown")
	r.do("gm: /log show").
		says("golden", "Kara rolls", "map.png", "The far bank").
		lacks("silver", "sneezes", "leaps", "sorry")
}

func TestWhatHappenedWhileTheBotWasOffIsRereadAndNotRolled(t *testing.T) {
	r := ferry(t)
	r.writes("carol", "Mira looks on.")
	coin, sneeze := r.writes("gm", "A silver coin."), r.writes("bob", "Leon sneezes.")
	r.now = r.now.Add(time.Minute)
	r.do("gm: /scene cast add:Mira")
	r.offline = true
	r.edits(coin, "A golden coin.")
	r.deletes(sneeze)
	r.writes("alice", "Kara leaps. [[5]]")
	r.writes("dave", "What a splendid thread.")
	rolled := r.dice.drawn
	r.catchesUp()
	r.catchesUp()
	r.story().says("golden").lacks("silver", "sneezes", "splendid", "looks on")
	r.keptOnce("Kara leaps")
	r.awaits("Leon")
	if r.dice.drawn != rolled {
		t.Error("the reread rolled dice")
	}
}

func TestAHistoryThatCannotBeReadErasesNothing(t *testing.T) {
	for name, c := range map[string]struct {
		fault error
		retry bool
	}{"empty": {}, "gone": {fault: chat.ErrGone}, "barred": {fault: chat.ErrForbidden}, "down": {io.EOF, true}} {
		r := ferry(t)
		r.writes("gm", "A silver coin.")
		r.fault = func() ([]chat.Written, error) { return nil, c.fault }
		if err := r.comesBack(); (err != nil) != c.retry {
			t.Errorf("%s: the reread gave %v", name, err)
		}
		export := r.request("gm: /campaign export")
		export.History = r
		r.send(export).says("The Ferry", "could not be read")
		r.story().says("silver coin")
	}
	r := ferry(t)
	r.writes("gm", "A silver coin.")
	r.blind = true
	r.catchesUp()
	r.story().says("silver coin")
}

func TestAnExportFirstRereadsAnEndedScene(t *testing.T) {
	for _, line := range []string{"gm: /campaign export", "alice: /log export"} {
		r := ferry(t)
		r.writes("gm", "A silver coin.")
		regret := r.writes("bob", "Leon says something unkind.")
		r.do("gm: /scene end")
		r.writes("bob", "Same again next week.")
		r.offline = true
		r.deletes(regret)
		r.catchesUp()
		for range 2 {
			export := r.request(line)
			export.History = r
			r.send(export).lacks("could not")
		}
		r.story().says("silver coin").lacks("unkind", "next week")
		if r.reads != 1 {
			t.Errorf("%s read the history %d times", line, r.reads)
		}
	}
}

func TestARereadStopsAtItsLimitAndSaysSo(t *testing.T) {
	r := ferry(t)
	r.writes("gm", "A silver coin.")
	r.offline = true
	for range 5000 {
		r.writes("dave", "Chatter.")
	}
	r.offline = false
	r.writes("alice", "Kara pays him.")
	r.deliver()
	r.catchesUp()
	r.story().says("silver coin", "Kara pays him")
	if posts := r.deliver(); len(posts) != 1 || !strings.Contains(posts[0].Message.Body, "at most 5000 messages") {
		t.Errorf("it posted %+v", posts)
	}
}

func TestWithoutMessageContentAnyMessageIsAPostAndTheMenuKeepsIt(t *testing.T) {
	r := ferry(t)
	r.blind = true
	hand := r.writes("gm", "The ferryman holds out his hand.")
	leap := r.writes("alice", "Kara leaps. [[5]]")
	r.awaits("Leon")
	if caughtUp := r.do("bob: /catchup").says("cannot read"); !strings.Contains(caughtUp.Body, "/main/"+string(hand)) {
		t.Errorf("there is no link in %s", caughtUp.Body)
	}
	r.usesMenu("bob", hand).refused("author or a GM")
	r.usesMenu("gm", hand).says("Kept")
	r.usesMenu("gm", hand).refused("already")
	r.usesMenu("alice", leap).says("Kara rolls")
	r.usesMenu("alice", leap).refused("played already")
	r.catchesUp()
	r.do("bob: /catchup").says("holds out his hand", "Kara leaps").lacks("cannot read")
	r.awaits("Leon")
}

func TestAPostWithAMistakeInItsBracketsIsStillStory(t *testing.T) {
	r := ferry(t)
	r.writes("gm", "What do you do?")
	r.writes("alice", "Kara swings. [[attack Nobody]]")
	r.keptOnce("Kara swings")
	r.awaits("Leon")
}

func TestAMessageOutsideAnySceneNeverReachesTheDisk(t *testing.T) {
	r := ferry(t)
	r.in("crypt", "main").do("gm: /scene start name:The Crypt", "gm: /scene end")
	r.in("casino", "main").do("gm: /scene start name:The Casino", "gm: /undo")
	r.restart()
	if err := r.store.Close(); err != nil { // Any access is now a fault, which fails the test.
		t.Fatal(err)
	}
	for _, thread := range []chat.ChannelID{"crypt", "casino", "lounge"} {
		r.in(thread, "main")
		r.writes("alice", "Is anyone about?")
	}
	if r.service.Follows("lounge") || !r.service.Follows("main") || !r.service.Follows("crypt") {
		t.Error("it follows the wrong channels")
	}
}

func TestAnImportedSceneGoesOnWithItsStory(t *testing.T) {
	r := ferry(t)
	r.writes("gm", "A silver coin.")
	r.in("crypt", "main").do("gm: /scene start name:The Crypt with:Mira")
	file := r.do("gm: /campaign export").Files[0].Data
	other := &room{table: newTable(t)}
	other.now = r.now
	other.writes("alice", "Talk from before the import.")
	other.now = other.now.Add(time.Minute)
	other.upload("gm: /campaign import", file)
	other.writes("alice", "Kara pays him.")
	other.catchesUp()
	other.story().says("silver coin", "Kara pays him").lacks("before the import")
	other.in("tomb", "main").do("gm: /scene start name:the crypt").under("scene", "number=2 cast=[Mira]")
}

func TestCatchUpGivesAPlayedMessageWithItsResult(t *testing.T) {
	r := ferry(t)
	r.load("7 7 2")
	r.writes("alice", "Kara leaps. [[3]]")
	r.do("bob: /catchup").says("Kara rolls · 2 successes", "Kara leaps").lacks("What it did to you")
}

func TestTheMarkdownExportTellsParallelScenesApart(t *testing.T) {
	r := ferry(t)
	r.writes("gm", "A coin lies on the jetty.")
	r.in("crypt", "main").do("gm: /scene start name:The Crypt with:Mira")
	r.writes("gm", "A lid slides back.")
	r.inMain()
	r.writes("alice", "Kara bites it.")
	story := string(r.do("gm: /scene end summary:They crossed.", "bob: /log export").Files[0].Data)
	parts := regexp.MustCompile(`## .*|A coin|A lid|bites|They crossed`).FindAllString(story, -1)
	want := []string{"## Scene 1: The Ferry", "A coin", "bites", "They crossed", "## Scene 2: The Crypt", "A lid"}
	if !slices.Equal(parts, want) {
		t.Errorf("the export is:\n%s", story)
	}
}
