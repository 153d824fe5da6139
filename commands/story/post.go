package story

import (
	"cmp"
	"errors"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/commands/scenes"
	"scionbot/engine/input"
	"scionbot/engine/posts"
	"scionbot/engine/suggest"
	"scionbot/storage"
)

// written is a post, with the entry that it was written in.
type written struct {
	*posts.Post
	ID    posts.ID
	Entry gamelog.Entry
}

var errNoPost = command.Refuse("There is no post or pose there to change.")

// findPost gives a post that has not been deleted and that the log holds, or refuses.
func findPost(c *command.Call, id posts.ID) (written, error) {
	post := c.Campaign.Posts.Read(id)
	tellings, err := c.Log().Tellings(id)
	if err != nil || post == nil || post.Text == "" || len(tellings) == 0 {
		return written{}, cmp.Or(err, errNoPost)
	}
	return written{post, id, tellings[len(tellings)-1]}, nil
}

// postInEntry gives the caller's first post in an entry, or failing that anyone's.
func postInEntry(c *command.Call, e gamelog.Entry) (written, error) {
	ids := slices.DeleteFunc(e.Posts(), func(id posts.ID) bool { return c.Campaign.Words(id).IsZero() })
	own := slices.IndexFunc(ids, func(id posts.ID) bool { return isOwn(c, c.Campaign.Posts.Read(id)) })
	if len(ids) == 0 || own < 0 && e.Kind == gamelog.Report {
		return written{}, errNoPost
	}
	return findPost(c, ids[max(own, 0)])
}

func postInMessage(c *command.Call) (written, error) {
	e, err := c.EntryOfMessage(c.Post.ID)
	if err != nil {
		return written{}, err
	}
	return postInEntry(c, e)
}

func isOwn(c *command.Call, post *posts.Post) bool { return chat.UserID(post.Author) == c.User.ID }

var errNotYours = command.Refuse("That is someone else's post. Only they can edit it, and they or the GM delete it.")

// recent is what "your newest post" may mean.
type recent struct {
	// standing is the newest that is neither deleted nor undone. It is zero if there is none.
	standing written
	// undone is a newer one whose roll or action was undone, and pastDeleted says that a newer one was deleted.
	undone      written
	pastDeleted bool
}

func (r recent) isClear() bool { return r.undone.ID == 0 && !r.pastDeleted }

func recentPosts(c *command.Call) (r recent, err error) {
	for id, post := range c.Campaign.OwnPostsHere() {
		w, err := findPost(c, id)
		switch {
		case post.Text == "":
			r.pastDeleted = true
		case errors.Is(err, errNoPost): // It was never shown.
		case err != nil:
			return r, err
		case !w.Entry.Undone:
			r.standing = w
			return r, nil
		case r.undone.ID == 0:
			r.undone = w
		}
	}
	if r.undone.ID == 0 {
		return r, command.Refuse("You have no post or pose here to change. Type this in the channel where it is.")
	}
	return r, nil
}

var postEdit = command.Slash[speech]{
	Name:    "post edit",
	Summary: "Mend your newest post or pose here; the dice stay",
	Example: "text:Hold the bridge.",
	Access:  command.Table,
	Options: func(s *speech) []command.Option {
		const textSummary = "The whole post as it should be; leave it out for a form"
		return []command.Option{
			command.Text(&s.Text, "text", textSummary, posts.MaxSpeech),
			command.Name(&s.As, "as", "Who should have said it", suggest.OfVoices),
		}
	},
	ReadsIf: func(s speech) bool { return s == speech{} },
	Run: func(c *command.Call, s speech) (command.Response, error) {
		r, err := recentPosts(c)
		switch {
		case err != nil:
			return command.Response{}, err
		case s == speech{} && r.standing.ID == 0:
			return openEdit(r.undone), nil
		case s == speech{}:
			return openEdit(r.standing), nil
		case !r.isClear():
			return askWhich(r, "Edit", keepEdit(c, s)), nil
		}
		return edit(c, r.standing, s)
	},
}

var postDelete = command.Slash[command.None]{
	Name: "post delete", Summary: "Take back your newest post or pose here; the dice stay", Access: command.Table,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		r, err := recentPosts(c)
		switch {
		case err != nil:
			return command.Response{}, err
		case !r.isClear():
			return askWhich(r, "Delete", 0), nil
		}
		return remove(c, r.standing)
	},
}

var editMenu = command.Slash[command.None]{
	Name: "Edit post", Access: command.Table, Reads: true,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		w, err := postInMessage(c)
		switch {
		case err != nil:
			return command.Response{}, err
		case !isOwn(c, w.Post):
			return command.Response{}, errNotYours
		}
		return openEdit(w), nil
	},
}

var deleteMenu = command.Slash[command.None]{
	Name: "Delete post", Access: command.Table,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		w, err := postInMessage(c)
		switch {
		case err != nil:
			return command.Response{}, err
		case !isOwn(c, w.Post) && !c.Campaign.IsGM():
			return command.Response{}, errNotYours
		}
		return remove(c, w)
	},
}

// editedForm holds a post's words, as they were after so many edits. A form of an earlier release has only the entry.
type editedForm struct {
	Entry storage.Entry
	Post  posts.ID
	Edits int
}

func (editedForm) Verb() button.Verb { return "reworded" }

func openEdit(w written) command.Response {
	inputs := []chat.Input{{Name: "text", Label: "What is said and done", Value: w.Text, Long: true, Required: true}}
	if w.Kind == posts.Speech {
		inputs = append(inputs, chat.Input{Name: "as", Label: "As", Value: w.Name, Required: true})
	}
	id := button.ID(editedForm{w.Entry.Number, w.ID, w.Edits})
	return command.Open(chat.Form{ID: id, Title: "Edit your post", Inputs: inputs})
}

func (f editedForm) find(c *command.Call) (written, error) {
	if f.Post != 0 {
		return findPost(c, f.Post)
	}
	e, err := c.Log().WholeEntry(f.Entry)
	if err != nil {
		return written{}, err
	}
	return postInEntry(c, e)
}

var sendEdit = command.Form[editedForm, speech]{
	Access: command.Table,
	Boxes:  speechBoxes,
	Run: func(c *command.Call, form editedForm, s speech) (command.Response, error) {
		w, err := form.find(c)
		switch {
		case err != nil:
			return command.Response{}, err
		case !isOwn(c, w.Post):
			return command.Response{}, errNotYours
		case s.Text == "":
			return command.Response{}, command.Refuse("A post needs some words. To take it back, use /post delete.")
		case form.Post != 0 && w.Edits != form.Edits:
			return askToOverwrite(w, keepEdit(c, s)), nil
		}
		return edit(c, w, s)
	},
}

// edit gives a post new words, a new speaker or both. No bracket in the words is played.
func edit(c *command.Call, w written, s speech) (command.Response, error) {
	text, err := input.Prose(string(w.Kind), cmp.Or(s.Text, w.Text), w.Limit())
	if err != nil {
		return command.Response{}, err
	}
	if md.Prose(text) == "" {
		return command.Response{}, errNoWords
	}
	response := changed(c, "Edited", w)
	// The form gives back the name that the post has, which may be no character's any more.
	newSpeaker := s.As != "" && s.As != w.Name
	if newSpeaker {
		if err := changeSpeaker(c, w, s.As); err != nil {
			return command.Response{}, err
		}
	}
	c.Reword(w.ID, text)
	respeak(c, w.ID, c.Campaign.Posts.Read(w.ID).Name != w.Name)
	return response, nil
}

func changeSpeaker(c *command.Call, w written, as string) error {
	if w.Kind != posts.Speech {
		return command.Refuse("Only a post made with /say can be given to someone else. " +
			"The GM can withdraw an action, and you can then post it as another character.")
	}
	speaker, err := speakAs(c, as)
	if err != nil {
		return err
	}
	c.Campaign.Posts.Get(w.ID).Speaker = speaker
	w.Entry.Text = gamelog.TextOf(spoken(speaker, w.ID), c.Campaign.Bearer)
	return c.Refile(w.Entry)
}

func remove(c *command.Call, w written) (command.Response, error) {
	response := changed(c, "Deleted", w)
	response.Body = md.Spaced(response.Body, md.If(w.Kind == posts.Pose || w.Kind == posts.Note, "Any dice stay."))
	return response, scenes.Retract(c.Call, w.ID, w.Entry)
}

// changed quotes the words that are about to go, so that a mistake can be seen and put right.
func changed(c *command.Call, how string, w written) command.Response {
	response := command.Private(chat.Message{Body: md.Stack(how+". It said:", md.Pose(w.Text))})
	switch cards := c.Outbox.Find(outbox.PostTag(w.ID)); {
	case len(cards) > 0 || w.Entry.Private || w.Kind == posts.Clue:
	case w.Message != "":
		response.Body = md.Spaced(response.Body, "That is in the log. The message itself is its author's to change.")
	default:
		response.Body = md.Spaced(response.Body, "That is in the log, but the bot cannot find the message, "+
			"which still reads as it did. Anyone with Manage Messages can delete it.")
	}
	response.Unlogged, response.Final, response.MayWhisper = true, true, true
	return response
}
