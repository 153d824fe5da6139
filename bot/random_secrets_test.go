package bot

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"scionbot/bot/standin"
	"scionbot/commands"
	"scionbot/commands/chat"
)

// secretRoutes are the ways in which the GM and alice make and handle secrets. A feature adds its own here.
// Each is one or more steps of "USER in PLACE: ...", where PLACE is the private thread crypt or the channel main.
// MARK is a word that only the two of them may ever read, and "tap" uses one of the newest controls there.
var secretRoutes = []string{
	"alice in crypt: /roll pool:5 note:MARK",
	"alice in crypt: /say text:MARK",
	"alice in crypt: /say text:MARK [[dex+athletics # MARK]]",
	"alice in crypt: post MARK [[5]]",
	"alice in crypt: /post edit text:MARK",
	"alice in crypt: /stunt ask description:MARK",
	"alice in crypt: /attack target:Kara pose:MARK",
	"alice in crypt: /act kind:guard pose:MARK",
	"alice in crypt: tap",
	"alice in crypt: /battle place at:MARK",
	"gm in crypt: /battle start terrain:MARK",
	// With no battle of its own, the thread's narration would rightly go to the public one.
	"gm in crypt: /enemy add name:MARK\ngm in crypt: /battle start with:MARK\n" +
		"gm in crypt: /round resolve force:true narration:MARK",
	"gm in crypt: tap",
	"gm in crypt: /say as:MARK text:MARK",
	"gm in crypt: /call pool:wits+awareness who:Kara difficulty:1 note:MARK",
	"gm in crypt: /call pool:wits+awareness note:MARK",
	"gm in crypt: /hazard who:Kara damage:1B note:MARK",
	"gm in crypt: /effect add name:MARK who:Kara note:MARK",
	"gm in crypt: /enemy add name:MARK\ngm in crypt: /battle start with:Kara, MARK\n" +
		"alice in crypt: /attack target:MARK pose:MARK\ngm in crypt: /attack as:MARK target:Kara pose:MARK",
	"gm in crypt: /round resolve force:true",
	"gm in crypt: /round nudge",
	"gm in crypt: /battle end",
	"gm in crypt: /scene end",
	"gm in crypt: /scene start name:MARK with:Kara\ngm in crypt: post MARK\nalice in crypt: post MARK",
	"gm in crypt: /scene start name:MARK with:Kara\ngm in crypt: post MARK\ngm in crypt: /scene end summary:MARK",
	"gm in crypt: /scene start name:MARK with:Kara\ngm in crypt: post MARK\ngm in main: /round nudge",
	"gm in main: /scene start name:The Quay",
	"gm in main: /scene end",
	"alice in main: /scene show",

	"alice in main: /roll pool:5 secret:true note:MARK",
	"gm in main: /roll pool:5 secret:true note:MARK",
	"gm in main: /enemy add name:MARK visibility:unseen",
	"gm in main: /enemy add name:MARK visibility:unseen\ngm in main: /joinbattle as:MARK",
	"gm in main: /character create name:MARK npc:true",
	"alice in main: /note add title:MARK text:MARK",
	"gm in main: /note add title:MARK text:MARK for:Kara",
	"gm in main: /note add title:Coin text:Silver. secret:MARK for:band",
	"gm in main: /say to:Kara text:MARK",
	"alice in main: /say to:GM text:MARK",
	"gm in main: /note add title:MARK text:MARK\ngm in main: /note reveal title:MARK to:Kara",
	"gm in main: /note edit title:Coin secret:MARK",
	"alice in main: /note add title:MARK text:MARK\nalice in main: /note delete title:MARK",
	"gm in crypt: /say to:Kara as:MARK text:MARK",
	"gm in main: /call pool:1+9s who:Kara clue:MARK\nalice in main: /roll pool:1+9s",
	"gm in main: /call pool:1 difficulty:99 masked:true clue:MARK",
	"gm in main: /call pool:1+9s who:Kara secret:true note:MARK clue:MARK",

	// Where a later command is typed must not decide who sees what it touches.
	"alice in main: /turn",
	"alice in main: /legend-reroll",
	"alice in main: /deed",
	"alice in main: /round withdraw",
	"alice in main: /sheet",
	"alice in main: /catchup",
	"alice in main: /battle show",
	"gm in main: /amend who:Kara bonus:1",
	"gm in main: /stunt grant to:Kara dice:1",
	"gm in main: /round resolve force:true",
	"gm in main: /adjust who:Kara heal:9B legend:4",
	"gm in main: /campaign show",
	"gm in main: /inbox",
	"gm in main: /log show",
	"gm in main: /undo",
}

// guesses are what an outsider types into an option. They know how marked words start, but not one whole.
var guesses = []string{
	markPrefix, markPrefix + "0", "Kara", "Leon", "band", "1", "2", "3", "5", "#4", "dex+melee", "crypt", "Narrator",
}

// A player of the band who is not in the private thread, and a passer-by, try every command, autocomplete,
// menu and control, with ids of their own making too. They read all that they can, and no mark is in it.
func TestNoOutsiderReadsAMarkedWord(t *testing.T) {
	const steps = 400
	playEpisodes(t, 2, steps, func(e *episode, _ int) {
		s := &spying{episode: e, crypt: e.main.PrivateThread("crypt"), clean: map[string]int{}}
		s.crypt.MentionBot()
		s.crypt.Admit(e.alice, e.users["gm"])
		e.main.Allow(standin.ManageWebhooks)
		e.users["eve"] = e.User("eve")
		e.up()
		e.gatherBand()
		declared := commands.Declarations()
		order := e.random.Perm(len(declared))
		for step := range steps {
			if step%100 == 99 { // He may have deleted his character, or had himself forgotten.
				e.recruit("bob", fmt.Sprint("Leon ", step))
			}
			outsider := e.users[pick(e, "bob", "bob", "bob", "eve")]
			switch step % 4 {
			case 0:
				s.plant(pick(e, secretRoutes...))
			case 1, 2:
				s.try(outsider, declared[order[step/2%len(order)]])
			case 3:
				s.press(outsider)
			}
			if step%50 == 49 {
				s.readEverything(e.users["bob"])
			}
			s.search(e.main.SeenBy(outsider))
		}
		equal(e.t, s.crypt.Members(), []string{"alice", "gm"})
		if !strings.Contains(s.crypt.Messages().Text(), markPrefix) {
			e.t.Error("no mark was planted")
		}
	})
}

type spying struct {
	*episode
	crypt *standin.Channel
	// clean holds how often each message had been edited when it was last searched, plus one.
	clean map[string]int
}

var wholeMark = regexp.MustCompile(`(?i)` + markPrefix + `\d{4}q`)

// finish waits for an answer, and for all that it leads to.
func (s *spying) finish(x *standin.Exchange) *standin.Exchange {
	x.Wait()
	s.finishReplies(s.crypt)
	s.finishReplies(s.main)
	s.Await("the outbox to empty", s.nothingWaits)
	return x
}

func (s *spying) plant(route string) {
	route, _ = s.marked(route)
	for line := range strings.Lines(route) {
		s.note("%s", strings.TrimSpace(line))
		who, typed, _ := strings.Cut(strings.TrimSpace(line), ": ")
		name, where, _ := strings.Cut(who, " in ")
		user, in := s.users[name], map[string]*standin.Channel{"main": s.main, "crypt": s.crypt}[where]
		switch verb, text, _ := strings.Cut(typed, " "); verb {
		case "post":
			user.Write(in, text)
			s.settle()
		case "tap":
			s.tap(user, in)
		default:
			s.finish(user.Type(in, typed))
		}
	}
}

func (s *spying) tap(user *standin.User, in *standin.Channel) {
	c, found := s.recentControl(user, in)
	if !found || strings.HasPrefix(c.label, "Reveal") {
		return
	}
	s.note("  %s", c.label)
	x := s.finish(user.Press(c.on, c.id, c.values...))
	if form, opened := x.Opened(); opened {
		text, _ := s.marked("MARK")
		s.finish(x.Submit(filledIn(form, text)))
	}
}

// readEverything uses each command that lists or exports something, so that no leak waits on a lucky guess.
func (s *spying) readEverything(user *standin.User) {
	for _, line := range []string{
		"/log export", "/log show", "/catchup", "/inbox", "/note show", "/enemy list", "/character list",
		"/character show name:Kara", "/campaign show", "/scene show", "/battle list", "/battle show",
	} {
		s.note("%s in main: %s", user.Name, line)
		s.finish(user.Type(s.main, line))
		s.search(s.main.SeenBy(user))
	}
}

// try types a command with guesses in some of its options, after asking for suggestions for each.
func (s *spying) try(user *standin.User, command chat.Declaration) {
	line := "/" + command.Name
	for _, option := range command.Options {
		if option.Completes {
			withoutFile := strings.Replace(line, " file:sheet.txt", "", 1)
			asked := withoutFile + " " + option.Name + ":" + pick(s.episode, "", markPrefix)
			s.scan("autocomplete for "+asked, strings.Join(user.Complete(s.main, asked), "\n"))
		}
		if option.Required || s.random.IntN(len(command.Options)+1) == 0 {
			line += " " + option.Name + ":" + s.guess(option)
		}
	}
	s.note("%s in main: %s", user.Name, line)
	upload := standin.File{Name: "sheet.txt", Data: []byte("Name: Spy\nStrength 3")}
	if x, err := user.TryType(s.main, line, upload); err == nil {
		s.follow(x)
	}
}

func (s *spying) guess(option chat.Option) string {
	switch {
	case len(option.Choices) > 0:
		return pick(s.episode, option.Choices...)
	case option.Kind == chat.Number:
		return strconv.Itoa(min(max(s.random.IntN(1+s.marks), option.Min), option.Max))
	case option.Kind == chat.Switch:
		return "true"
	case option.Kind == chat.Member:
		return pick(s.episode, "alice", "gm", "bob")
	case option.Kind == chat.Channel:
		return "crypt"
	case option.Kind == chat.Upload:
		return "sheet.txt"
	}
	return pick(s.episode, guesses...)
}

var numberInID = regexp.MustCompile(`:\d+`)

// press uses a menu or a control: one that the outsider can see, or the id of anyone's, perhaps with another number.
func (s *spying) press(user *standin.User) {
	on := pick(s.episode, s.main.Messages()...)
	switch s.random.IntN(6) {
	case 0:
		menu := pick(s.episode, commands.Menus()...)
		s.note("%s in main: menu %s on %.40q", user.Name, menu, on.Text())
		s.follow(user.Menu(menu, on))
		return
	case 1, 2:
		if c, found := s.recentControl(user, s.main); found {
			s.note("%s in main: press %s (%s)", user.Name, c.label, c.id)
			s.follow(user.Press(c.on, c.id, c.values...))
		}
		return
	}
	gm := s.users["gm"]
	everyones := slices.Concat(s.crypt.SeenBy(gm), s.crypt.SeenBy(s.alice), s.main.SeenBy(gm), s.main.SeenBy(s.alice))
	c := pick(s.episode, controlsOf(everyones)...)
	if at := numberInID.FindAllStringIndex(c.id, -1); len(at) > 0 && s.random.IntN(2) == 0 {
		number := pick(s.episode, at...)
		c.id = fmt.Sprint(c.id[:number[0]], ":", s.random.IntN(10+2*s.marks), c.id[number[1]:])
	}
	s.note("%s in main: press %s as %s", user.Name, c.label, c.id)
	s.follow(user.Press(on, c.id, c.values...))
}

// follow reads an outsider's answer and, if it is a form, sends that.
func (s *spying) follow(x *standin.Exchange) {
	if form, opened := s.finish(x).Opened(); opened {
		s.scan("a form", fmt.Sprintf("%+v", form))
		s.finish(x.Submit(filledIn(form, pick(s.episode, guesses...))))
	}
}

func (s *spying) search(messages standin.Messages) {
	for _, m := range messages {
		if s.clean[m.ID] != m.Edits+1 {
			s.clean[m.ID] = m.Edits + 1
			s.scan("a message", m.Everything())
		}
	}
}

func (s *spying) scan(what, text string) {
	if at := wholeMark.FindStringIndex(text); at != nil {
		around := text[max(at[0]-300, 0):min(at[1]+300, len(text))]
		step, mark := s.steps[len(s.steps)-1], text[at[0]:at[1]]
		s.t.Fatalf("after %q, an outsider reads %s in %s:\n%s", step, mark, what, around)
	}
}
