package table

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"scionbot/commands/chat"
)

// admin is the user who has Manage Server.
const admin chat.UserID = "admin"

var (
	mainChannel = chat.Place{Guild: "table", Channel: "main"}

	userLine    = regexp.MustCompile(`^@?([\pL\pN_][\pL\pM\pN_.-]*)[\s\pZ]*:(.*)$`)
	channelName = regexp.MustCompile(`^[\pL\pN_][\pL\pM\pN_.-]*$`)

	directives = []string{"!channel", "!dice", "!quiet", "!wait"}
	verbs      = []string{"click", "complete", "delete", "edit", "menu", "post", "proxy", "select", "submit"}
)

// step plays one line. Its result is nil for a line that nobody answers,
// and its error says why the line is not a valid step.
func (t *Table) step(ctx context.Context, line string) (*result, error) {
	line = strings.TrimSpace(line)
	switch {
	case line == "" || line[0] == '#':
		return nil, nil
	case line[0] == '!':
		return t.direct(ctx, line)
	}
	said := line
	if parts := userLine.FindStringSubmatch(line); parts != nil {
		t.speaker, said = userNamed(parts[1]), strings.TrimSpace(parts[2])
	} else if verb, _ := cutWord(line); t.speaker.ID == "" || !slices.Contains(verbs, strings.ToLower(verb)) {
		return nil, errors.New(`start the line with a user and a colon, as in "alice: /roll pool:7"`)
	}
	user := t.speaker
	if strings.HasPrefix(said, "/") {
		return t.command(user, said)
	}
	switch verb, rest := cutWord(said); strings.ToLower(verb) {
	case "click":
		return t.click(user, rest)
	case "select":
		return t.choose(user, rest)
	case "submit":
		return t.submit(user, rest)
	case "post":
		return t.post(user, rest)
	case "edit":
		return t.edit(user, rest)
	case "delete":
		return t.delete(user, rest)
	case "proxy":
		return t.proxy(user, rest)
	case "menu":
		return t.menu(user, rest)
	case "complete":
		return t.complete(user, rest)
	default:
		return nil, fmt.Errorf("after %q comes a /command or one of %s%s",
			user.Name+":", strings.Join(verbs, ", "), didYouMean(verb, append(t.commandNames(), verbs...)))
	}
}

func (t *Table) direct(ctx context.Context, line string) (*result, error) {
	switch directive, rest := cutWord(line); strings.ToLower(directive) {
	case "!dice":
		return nil, t.dice.load(rest)
	case "!channel":
		return nil, t.move(rest)
	case "!quiet":
		return nil, t.screen.setQuiet(rest)
	case "!wait":
		return t.wait(ctx, rest)
	default:
		return nil, unknown("directive", directive, directives)
	}
}

func (t *Table) move(text string) error {
	name, kind := cutWord(strings.ToLower(strings.TrimPrefix(text, "#")))
	if !channelName.MatchString(name) || !slices.Contains([]string{"", "thread", "private"}, kind) {
		return errors.New(
			`name a channel in one word, as in "!channel lobby", "!channel ooc thread" or "!channel whisper private"`,
		)
	}
	id := chat.ChannelID(name)
	place, known := t.channels[id]
	switch {
	case !known:
		place = chat.Place{Guild: mainChannel.Guild, Channel: id}
		if kind != "" {
			place.Parent, place.Private = mainChannel.Channel, kind == "private"
		}
	case kind == "private" && place.Parent != "" && !place.Private:
		return fmt.Errorf("#%s is already a public thread; give the private one another name", name)
	case kind != "" && place.Parent == "":
		return fmt.Errorf("#%s is already a channel; give the thread another name", name)
	}
	t.place, t.channels[id] = place, place
	return nil
}

func userNamed(word string) chat.User {
	id := chat.UserID(strings.ToLower(word))
	return chat.User{ID: id, Name: word, ManagesServer: id == admin}
}

func cutWord(text string) (word, rest string) {
	end := strings.IndexFunc(text, unicode.IsSpace)
	if end < 0 {
		return text, ""
	}
	return text[:end], strings.TrimSpace(text[end:])
}
