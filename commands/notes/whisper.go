package notes

import (
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/notes"
	"scionbot/engine/posts"
	"scionbot/engine/voices"
	"scionbot/storage"
)

// A whisper is a post whose log entry is private, and lists its readers.

// Whisper says something that only the caller, those named and the GMs can read.
func Whisper(c *command.Call, as, to, text string) (command.Response, error) {
	speaker, err := voices.Of(c.Campaign, as)
	if err != nil {
		return command.Response{}, err
	}
	readers, err := notes.Address(c.Campaign, to)
	if err != nil {
		return command.Response{}, err
	}
	if len(readers.Users) == 0 {
		return command.Response{}, command.Refuse("The band has nobody in it yet to whisper to.")
	}
	return whisper(c, speaker, " whispers to "+view.And(lists.Map(readers.Names, md.Listed)), readers.Users, text)
}

// CheckReaders refuses names that cannot be whispered to.
func CheckReaders(c *command.Call, to string) error {
	_, err := notes.Address(c.Campaign, to)
	return err
}

func whisper(
	c *command.Call,
	speaker posts.Speaker,
	does string,
	readers []combat.UserID,
	typed string,
) (command.Response, error) {
	text, err := input.Prose("whisper", typed, posts.MaxSpeech)
	if err != nil {
		return command.Response{}, err
	}
	if md.Prose(text) == "" {
		return command.Response{}, command.Refuse("A whisper needs some words.")
	}
	id := c.Campaign.Write(posts.Post{Kind: posts.Whisper, Text: text, Speaker: speaker})
	response := command.Private(chat.Message{Title: md.Who(speaker.Name) + does, Body: md.Post(id), Plain: true})
	response.Data = command.Keyed("voice", speaker.Voice())
	response.Log = gamelog.Entry{Kind: gamelog.Whispered, Inbox: true, Readers: userIDs(readers)}
	PingReaders(c.Call, readers, "A whisper is waiting for you.", readButton{c.NextEntry()})
	return response, nil
}

func userIDs(users []combat.UserID) []chat.UserID {
	return lists.Map(lists.Distinct(users), func(user combat.UserID) chat.UserID { return chat.UserID(user) })
}

// PingReaders posts one line with Read. A mention would add an outsider to a private thread, so anyone who is not
// known to belong here is pinged in the campaign's first channel.
func PingReaders(c *runner.Call, readers []combat.UserID, lead string, read button.Fields) {
	belongs := func(user combat.UserID) bool { return notes.InThread(c.Campaign, user) }
	inside := slices.DeleteFunc(slices.Clone(readers), func(user combat.UserID) bool { return !belongs(user) })
	outside := slices.DeleteFunc(slices.Clone(readers), belongs)
	readIt := button.Primary(button.New("Read", read))
	c.Send(view.Ping(inside, c.User.ID, lead, readIt)...)
	for _, post := range view.Ping(outside, c.User.ID, lead, readIt) {
		post.Place.Channel = c.State.First()
		c.Send(post)
	}
}

type readButton struct{ Entry storage.Entry }

func (readButton) Verb() button.Verb { return "read" }

var readWhisper = command.Button[readButton]{
	Reads: true,
	Run: func(c *command.Call, b readButton) (command.Response, error) {
		e, err := privateEntry(c, b.Entry)
		if err != nil {
			return command.Response{}, err
		}
		if len(e.Prose()) == 0 {
			return command.Response{}, command.Refuse("Its author has taken that whisper back.")
		}
		m := chat.Message{Title: e.Title, Body: e.Body, Plain: true}
		if reply, answerable := ReplyButton(c, e); answerable {
			m.Buttons = []chat.Button{reply}
		}
		return command.Private(m), nil
	},
}

// privateEntry gives a whisper or a secret roll that the caller may read.
func privateEntry(c *command.Call, number storage.Entry) (gamelog.Entry, error) {
	e, readable, err := c.Log().Entry(number)
	if err == nil && (!readable || !canBeAnswered(e)) {
		err = command.Refuse("That is not for you to read. Your own whispers are in /inbox.")
	}
	return e, err
}

func canBeAnswered(e gamelog.Entry) bool {
	return e.Private && !e.Undone && (e.Kind == gamelog.Whispered || e.Kind == gamelog.Rolled)
}

// ReplyButton answers an entry, and reports whether that is someone else's whisper or secret roll.
func ReplyButton(c *command.Call, e gamelog.Entry) (_ chat.Button, answerable bool) {
	return button.New("Reply", replyButton{e.Number}), canBeAnswered(e) && e.User != c.User.ID && e.User != ""
}

// replyButton opens a replyForm. Both name the entry that is answered.
type (
	replyButton struct{ Entry storage.Entry }
	replyForm   struct{ Entry storage.Entry }
)

func (replyButton) Verb() button.Verb { return "reply" }
func (replyForm) Verb() button.Verb   { return "replied" }

var askToReply = command.Button[replyButton]{
	Access: command.Table,
	Reads:  true,
	Run: func(c *command.Call, b replyButton) (command.Response, error) {
		if _, err := privateEntry(c, b.Entry); err != nil {
			return command.Response{}, err
		}
		text := chat.Input{Name: "text", Label: "What you whisper", Long: true, Required: true}
		return command.Open(chat.Form{ID: button.ID(replyForm(b)), Title: "Reply", Inputs: []chat.Input{text}}), nil
	},
}

var sendReply = command.Form[replyForm, string]{
	Access: command.Table,
	Boxes:  func(text *string) []command.Box { return []command.Box{command.TextBox(text, "text")} },
	Run:    reply,
}

// reply whispers to everyone who could read what it answers.
func reply(c *command.Call, f replyForm, text string) (command.Response, error) {
	e, err := privateEntry(c, f.Entry)
	if err != nil {
		return command.Response{}, err
	}
	speaker, err := voices.Of(c.Campaign, "")
	if err != nil {
		speaker = posts.Speaker{Name: c.User.Name} // A reader may have no character any more.
	}
	var readers []combat.UserID
	for _, user := range append([]chat.UserID{e.User}, e.Readers...) {
		if user != "" && user != c.User.ID {
			readers = append(readers, combat.UserID(user))
		}
	}
	does := md.Either(e.Kind == gamelog.Rolled, " answers a secret roll", " whispers back")
	return whisper(c, speaker, does, readers, text)
}

// secretRollPing tells the GM that there are secret rolls to read, and goes once they have opened their inbox.
var secretRollPing = runner.Ping[struct{}]{
	Kind:     "secret-roll",
	Unlinked: true,
	Waits: func(c *runner.Call, _ runner.Pinged[struct{}]) ([]chat.Button, bool) {
		return []chat.Button{view.InboxButton()}, notes.Unread(c.Campaign) > 0
	},
}

// AwaitGM makes the caller's secret roll wait on the GM. If quiet, the GM has been pinged about it already.
func AwaitGM(c *command.Call, quiet bool) {
	if !c.Campaign.Started() || c.Campaign.IsGM() {
		return
	}
	pinged := notes.Unread(c.Campaign) > 0
	notes.AwaitGM(c.Campaign)
	if !pinged && !quiet {
		secretRollPing.Send(c.Call, struct{}{}, c.PingGMs("Something private is waiting for you.")...)
	}
}

// MarkRead stops the secret rolls from waiting, if the caller is a GM. It is for a handler that holds no lock.
func MarkRead(c *command.Call) error {
	if !c.Campaign.IsGM() || notes.Unread(c.Campaign) == 0 {
		return nil
	}
	return c.Update(func(fresh *runner.Call) { notes.MarkRead(fresh.Campaign) })
}

// SpeakerOf gives the speaker that the caller means. A name with no record borrows the portrait of its note.
func SpeakerOf(c *command.Call, as string) (posts.Speaker, error) {
	speaker, err := voices.Of(c.Campaign, as)
	if err == nil && speaker.Portrait == "" && c.Campaign.IsGM() {
		speaker.Portrait = notes.PortraitOf(c.Campaign, speaker.Name)
	}
	return speaker, err
}
