package scenes

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
	"scionbot/engine/posts"
	"scionbot/engine/scenes"
)

// hear keeps a new message as story, or follows an edit or a deletion. Hearing one twice changes nothing.
func hear(c *runner.Call) (runner.Response, error) {
	if !c.Campaign.Started() {
		return runner.Response{}, runner.ErrNothingToSay
	}
	if c.Kind == chat.DeleteRequest {
		return hearDeletions(c)
	}
	held, err := holding(c, c.Post.ID)
	switch {
	case err != nil:
		return runner.Response{}, err
	case held.entry.Number != 0:
		return hearEdit(c, held)
	case c.Post.Repost:
		return hearRepost(c)
	}
	return keep(c)
}

// held is what the log has of a message.
type held struct {
	entry gamelog.Entry
	// post is nil if its words are no longer the message's, as when their author has been forgotten.
	id   posts.ID
	post *posts.Post
}

func holding(c *runner.Call, message chat.MessageID) (h held, err error) {
	found, err := c.Log().Tagged(gamelog.MessageTag(message), 1)
	if err != nil || len(found) == 0 {
		return h, err
	}
	h.entry = found[0]
	for _, id := range h.entry.Posts() {
		if post := c.Campaign.Posts.Read(id); post != nil && post.Message == posts.MessageID(message) {
			h.id, h.post = id, post
		}
	}
	return h, nil
}

func (h held) hasWords() bool { return h.post != nil && h.post.Text != "" }

// quietly saves a change that needs no reply and no log entry.
var quietly = runner.Response{Reply: chat.Reply{Private: true}, Unlogged: true}

// textOf is what is kept of a message. A picture is kept as its name and its description.
func textOf(m chat.Written) string {
	if m.Unread {
		return scenes.Unread
	}
	lines := []string{strings.TrimSpace(strings.ReplaceAll(m.Text, "\r\n", "\n"))}
	for _, p := range m.Pictures {
		lines = append(lines, "(Picture: "+md.Join(", ", p.Name, strings.Join(strings.Fields(p.Description), " "))+")")
	}
	return md.Stack(lines...)
}

func keep(c *runner.Call) (runner.Response, error) {
	m := c.Post
	id := scenes.Keep(c.Campaign, scenes.Message{
		ID:   posts.MessageID(m.ID),
		At:   cmp.Or(m.At, c.Now),
		Text: textOf(m),
		As:   md.If(m.Repost, m.Name),
	})
	if id == 0 {
		return runner.Response{}, runner.ErrNothingToSay
	}
	post := c.Campaign.Posts.Read(id)
	// Anyone can give a proxy any name, so only a name that is the writer's own character's stands for that character.
	speaker := md.Either(post.Actor != 0, md.Who(post.Name), md.Text(post.Name))
	return runner.Response{
		Reply: chat.Reply{Private: true},
		Story: &chat.Message{Title: speaker, Body: md.Post(id)},
		Log: gamelog.Entry{
			Kind:     gamelog.Said,
			At:       post.At,
			Kept:     true,
			Messages: []chat.Sent{{Place: c.Place, ID: m.ID}},
		},
	}, nil
}

// hearRepost keeps a proxy bot's copy of a message in place of the original, whichever is heard of first:
// the copy, or the original's deletion.
func hearRepost(c *runner.Call) (runner.Response, error) {
	if c.Post.Author == "" {
		c.ActAs(chat.UserID(scenes.WriterOf(c.Campaign, c.Post.Name)))
	}
	if c.Post.Replaces == "" {
		return keep(c)
	}
	original, err := holding(c, c.Post.Replaces)
	switch {
	case err != nil:
		return runner.Response{}, err
	case original.post != nil && original.entry.Played:
		return takeOver(c, original)
	case !original.hasWords():
		return keep(c)
	}
	c.Reword(original.id, "")
	if a, err := keep(c); err == nil {
		return a, nil
	}
	return quietly, nil
}

// takeOver makes a repost the message of the dice that its original rolled, so that they keep their words.
func takeOver(c *runner.Call, original held) (runner.Response, error) {
	replace(c, original.id, textOf(c.Post))
	post := c.Campaign.Posts.Get(original.id)
	post.Message, post.At = posts.MessageID(c.Post.ID), cmp.Or(c.Post.At, c.Now).UTC().Truncate(time.Second)
	original.entry.Messages = []chat.Sent{{Place: c.Place, ID: c.Post.ID}}
	return quietly, c.Refile(original.entry)
}

// replace gives a post words that are no edit of its author's.
func replace(c *runner.Call, id posts.ID, text string) {
	c.Reword(id, text)
	c.Campaign.Posts.Get(id).Edits = 0
}

// hearEdit follows a message that is kept already. Words that cannot be read erase nothing, and none that were
// deleted come back.
func hearEdit(c *runner.Call, h held) (runner.Response, error) {
	text := textOf(c.Post)
	switch {
	case !h.hasWords() || c.Post.Unread || text == "" || text == h.post.Text:
		return runner.Response{}, runner.ErrNothingToSay
	case !h.entry.Played && scenes.OutOfCharacter(text):
		return quietly, Retract(c, h.id, h.entry)
	case h.post.Text == scenes.Unread:
		replace(c, h.id, text)
	case c.Kind != chat.MessageRequest:
		c.Reword(h.id, text)
	case h.entry.Played && h.post.Edits == 0 && len(c.Post.Pictures) > 0:
		replace(c, h.id, text) // It has just been played, which kept only its text.
	default:
		return runner.Response{}, runner.ErrNothingToSay
	}
	return quietly, nil
}

// hearDeletions deletes the words of messages that are gone. Any dice that they rolled stay.
func hearDeletions(c *runner.Call) (runner.Response, error) {
	nothing := runner.ErrNothingToSay
	for _, message := range c.Deleted {
		h, err := holding(c, message)
		if err != nil {
			return runner.Response{}, err
		}
		if !h.hasWords() {
			continue
		}
		if err := Retract(c, h.id, h.entry); err != nil {
			return runner.Response{}, err
		}
		nothing = nil
	}
	return quietly, nothing
}

// KeepChosen keeps the message that a menu was used on. It is how words reach a bot that cannot read messages.
func KeepChosen(c *command.Call) (command.Response, error) {
	h, err := holding(c.Call, c.Post.ID)
	if err != nil {
		return command.Response{}, err
	}
	writer := c.Post.Author
	if h.post != nil {
		writer = chat.UserID(h.post.Author)
	} else if writer == "" && c.Post.Repost {
		writer = cmp.Or(chat.UserID(scenes.WriterOf(c.Campaign, c.Post.Name)), c.User.ID)
	}
	if writer != c.User.ID && !c.Campaign.IsGM() {
		return command.Response{}, command.Refuse("Only its author or a GM can keep a post.")
	}
	c.ActAs(writer)
	a, err := hear(c.Call)
	switch {
	case scenes.OutOfCharacter(c.Post.Text) && !h.hasWords():
		return command.Response{}, command.Refuse("That is out of character, so it is not kept.")
	case errors.Is(err, runner.ErrNothingToSay) && h.hasWords():
		return command.Response{}, command.Refuse("That post is in the story already, and has nothing to play.")
	case errors.Is(err, runner.ErrNothingToSay):
		return command.Response{}, command.Refuse(
			"That post has nothing to play, " +
				"and this scene keeps only what its GMs and its cast have written since it began.",
		)
	}
	a.Body = md.Either(scenes.OutOfCharacter(c.Post.Text), "That is out of character, so it is not kept.", "Kept.")
	return a, err
}

// Unkeep drops the words of a message that was kept without being played, since playing it will keep them afresh.
// It reports a message that has been played already.
func Unkeep(c *command.Call, message chat.MessageID) (played bool, err error) {
	h, err := holding(c.Call, message)
	if h.hasWords() && !h.entry.Played {
		c.Reword(h.id, "")
	}
	return h.entry.Played || h.entry.Erased, err
}
