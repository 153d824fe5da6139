package commands_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"

	"scionbot/commands/chat"
)

// control is a button or a select on someone's screen.
type control struct {
	chat.Select
	// reader is the one user who sees it, or empty for everyone.
	reader string
}

func (s *simulation) oneOf(list ...string) string { return list[s.random.IntN(len(list))] }

// keepControls notes what can be tapped on a message.
func (s *simulation) keepControls(m chat.Message, reader string) {
	for _, b := range m.Buttons {
		if b.Label != "End the battle" && b.Label != "Redo" && !strings.HasPrefix(b.Label, "Undo") {
			s.controls = append(s.controls, control{chat.Select{ID: b.ID, Name: b.Label}, reader})
		}
	}
	for _, list := range m.Selects {
		if slices.ContainsFunc(list.Choices, func(c chat.Choice) bool { return c.Chosen && c.Label == "Zzyzx" }) {
			return // to plan an attack for the unseen one is to reveal it
		}
		s.controls = append(s.controls, control{list, reader})
	}
}

// tap uses one of the newest controls, or now and then a stale one.
func (s *simulation) tap() chat.Request {
	recent := s.controls[max(len(s.controls)-[]int{4, 4, 12, 100}[s.random.IntN(4)], 0):]
	used := recent[s.random.IntN(len(recent))]
	user := used.reader
	if user == "" {
		user = s.oneOf("gm", "alice", "bob", "dave")
	}
	request := s.from(user)
	request.Kind, request.Control = chat.ButtonRequest, used.ID
	if len(used.Choices) > 0 {
		request.Kind = chat.SelectRequest
		order := s.random.Perm(len(used.Choices))
		picks := min(1+s.random.IntN(2), max(used.Most, 1), len(used.Choices))
		for _, i := range order[:picks] {
			request.Values = append(request.Values, used.Choices[i].Value)
		}
	}
	s.history = append(s.history, fmt.Sprintf("%s: tap %s (%s) %v", user, used.Name, used.ID, request.Values))
	return request
}

// prose is a line that nobody has written before.
func (s *simulation) prose() string {
	s.written++
	return "Verse " + strings.Map(func(digit rune) rune { return digit - '0' + 'a' }, fmt.Sprint(s.written)) + " ends."
}

// fillIn sends the form that is open.
func (s *simulation) fillIn() chat.Request {
	request := s.from(s.formUser)
	request.Kind, request.Control = chat.FormRequest, s.form.ID
	for _, input := range s.form.Inputs {
		switch {
		case input.Tick:
			request.Options[input.Name] = s.oneOf("false", "false", "true")
		case input.Name == "pose" || input.Name == "text":
			request.Options[input.Name] = s.prose()
		case input.Name == "trait":
			request.Options[input.Name] = "Athletics, Wits"
		default:
			request.Options[input.Name] = input.Value
		}
	}
	s.form = nil
	s.history = append(s.history, fmt.Sprintf("%s: submit %s %v", s.formUser, request.Control, request.Options))
	return request
}

// write sends an ordinary message, or uses the menu on an earlier one.
func (s *simulation) write() chat.Request {
	if len(s.messages) > 0 && s.random.IntN(3) == 0 {
		post := s.messages[s.random.IntN(len(s.messages))]
		request := s.from(s.oneOf(string(post.Author), string(post.Author), "gm", "bob"))
		request.Kind, request.Command, request.Post = chat.MenuRequest, "Play this post", post
		s.history = append(s.history, fmt.Sprintf("%s: menu on %s", request.User.ID, post.Text))
		return request
	}
	request := s.from(s.oneOf("alice", "bob", "gm"))
	brackets := s.expand(
		"[[{attack FOE|attack FOE stunt:true|attack Zzyzy|5 vs 2|guard|wits+awareness|use Untouchable}]]",
	)
	request.Kind = chat.MessageRequest
	request.Post = chat.Written{
		ID:     chat.MessageID("m" + request.ID),
		At:     s.now,
		Author: request.User.ID,
		Text:   s.prose() + " " + brackets,
	}
	s.messages = append(s.messages, request.Post)
	s.history = append(s.history, fmt.Sprintf("%s: post %s", request.User.ID, request.Post.Text))
	return request
}

// checkOnce holds a request that changed the game to doing so only once, however it comes again.
func (s *simulation) checkOnce(request chat.Request) {
	if request.Post.ID != "" && s.played[request.Post.ID] {
		s.Errorf("%q was played twice", request.Post.Text)
	}
	s.played[request.Post.ID] = true
	if s.random.IntN(10) == 0 {
		s.history = append(s.history, "!restart")
		s.restart()
	}
	before, drawn := s.game(), s.dice.drawn
	if request.Kind == chat.FormRequest && strings.Contains(string(request.Control), ":posed:") {
		request.ID = s.from("").ID // as from a second device
	}
	if again := s.send(request); s.dice.drawn != drawn || !cmp.Equal(before, s.game()) {
		s.Errorf("it was done twice: %s", again.text())
	}
}

// notePose remembers the prose of a request that was accepted.
func (s *simulation) notePose(request chat.Request) {
	for _, text := range []string{request.Options["pose"], request.Post.Text} {
		if verse, _, ok := strings.Cut(text, " ends."); ok {
			s.verses = append(s.verses, verse+" ends.")
		}
	}
}

// checkStory finds every pose that was accepted in the log.
func (s *simulation) checkStory() {
	s.restart()
	log := s.wholeLog()
	for _, verse := range s.verses {
		if !strings.Contains(log, verse) {
			s.Errorf("the log has lost %q", verse)
		}
	}
}
