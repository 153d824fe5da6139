package scenes

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
	"scionbot/engine"
	"scionbot/engine/scenes"
)

// Limits on catching up with one scene.
const (
	// mostChecked is how many of its newest kept messages are checked for edits and deletions.
	mostChecked = 2000
	// mostRead is how many messages of any kind are read, from the oldest of those on.
	mostRead = 5000
	pageSize = 300
)

// reread catches up with each titled scene that has not been read since the bot was last cut off.
// It rolls nothing that it finds.
func reread(ctx context.Context, r runner.Rereading) (caveats string, err error) {
	unread := slices.DeleteFunc(r.Campaign.TitledScenes(), func(s engine.Scene) bool {
		return s.Channel == "" || s.Ended && !r.Whole || r.Done(int(s.ID))
	})
	if len(unread) == 0 {
		return "", nil
	}
	kept, cut := scenes.KeptIn(r.Campaign, unread, mostChecked)
	for i, s := range unread {
		done := r.Begin(int(s.ID))
		caveat, failure := reading{r, s, kept[i], cut[i]}.run(ctx)
		if caveat == "" {
			done()
		} else if r.Campaign.Sees(s.ID) {
			caveats = md.Stack(caveats, md.Name(s.Title)+": "+caveat)
		}
		if !errors.Is(failure, chat.ErrGone) && !errors.Is(failure, chat.ErrForbidden) {
			err = errors.Join(err, failure) // Another try may help.
		}
	}
	return caveats, err
}

// reading is the rereading of one scene.
type reading struct {
	runner.Rereading
	scene engine.Scene
	// kept are the posts to check, oldest first, as they were before the history was read.
	kept []scenes.Kept
	// cut means that the scene has older ones too.
	cut bool
}

// run returns what could not be checked, if anything.
func (r reading) run(ctx context.Context) (caveat string, err error) {
	if r.scene.Ended && len(r.kept) == 0 {
		return "", nil
	}
	since := r.scene.Since.Add(-scenes.ClockSlack)
	if r.cut {
		since = r.kept[0].At
	}
	history, complete, err := r.read(ctx, since)
	if err != nil || len(history) == 0 {
		const unreadable = "its channel's history could not be read, so it is as the bot last heard it."
		return md.If(len(r.kept) > 0 || err != nil, unreadable), err
	}
	if err := cmp.Or(r.follow(history), r.deleteMissing(history, since, complete)); err != nil {
		return "it could not all be checked against its channel.", err
	}
	switch {
	case !complete:
		return r.tellOfGap(history[len(history)-1].At)
	case r.cut:
		return fmt.Sprintf("only its newest %d messages were checked for edits and deletions.", mostChecked), nil
	}
	return "", nil
}

// read gives the scene's messages from a time on, and reports whether that is all of them.
func (r reading) read(ctx context.Context, since time.Time) (history []chat.Written, complete bool, err error) {
	seen := map[chat.MessageID]bool{}
	for most := pageSize; len(history) < mostRead; {
		page, err := r.History.Read(ctx, r.PlaceOf(r.scene), since, most)
		if err != nil {
			return nil, false, err
		}
		had := len(history)
		for _, m := range page {
			if !seen[m.ID] && len(history) < mostRead {
				seen[m.ID] = true
				history = append(history, m)
			}
		}
		switch {
		case len(page) == 0:
			// Each page starts with the last one's end, so an empty one means that the bot may no longer read.
			return history, false, nil
		case len(page) < most && seen[page[len(page)-1].ID]:
			return history, true, nil
		case r.scene.Ended && history[len(history)-1].At.After(r.kept[len(r.kept)-1].At.Add(time.Second)):
			return history, true, nil
		case len(history) == had:
			most *= 2 // A whole page was sent in one moment.
		}
		since = page[len(page)-1].At
	}
	return history, false, nil
}

// follow keeps the messages that were missed, and the new words of those that were edited.
func (r reading) follow(history []chat.Written) error {
	known := map[chat.MessageID]scenes.Kept{}
	for _, k := range r.kept {
		known[chat.MessageID(k.Message)] = k
	}
	for _, m := range history {
		was, isKept := known[m.ID]
		text := textOf(m)
		missed := !isKept && !r.scene.Ended && (m.Author != "" || m.Repost) && !scenes.OutOfCharacter(text)
		edited := isKept && !m.Unread && text != "" && text != was.Text
		if !missed && !edited {
			continue
		}
		err := r.write(chat.Request{Kind: chat.EditRequest, Post: m}, func(c *runner.Call) (runner.Response, error) {
			if now := c.Campaign.Posts.Read(was.ID); isKept && now.Edits != was.Edits {
				return runner.Response{}, runner.ErrNothingToSay // A newer edit has arrived meanwhile.
			}
			return hear(c)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// deleteMissing deletes the posts whose messages the history shows to be gone.
func (r reading) deleteMissing(history []chat.Written, since time.Time, complete bool) error {
	present := map[chat.MessageID]bool{}
	for _, m := range history {
		present[m.ID] = true
	}
	readUpTo := history[len(history)-1].At.Add(-time.Second) // A post's time is cut to the second.
	request := chat.Request{Kind: chat.DeleteRequest}
	for _, k := range r.kept {
		covered := !k.At.Before(since) && (complete || k.At.Before(readUpTo))
		if id := chat.MessageID(k.Message); covered && !present[id] {
			request.Deleted = append(request.Deleted, id)
		}
	}
	if len(request.Deleted) == 0 {
		return nil
	}
	return r.write(request, hear)
}

// tellOfGap says that the history was too long to read to its end. After downtime it says so in the scene itself.
func (r reading) tellOfGap(readUpTo time.Time) (caveat string, err error) {
	caveat = fmt.Sprintf("the bot rereads at most %d messages, so any that it missed after %s are not in the story. "+
		"Use Apps, Play this post on one to keep it.", mostRead, md.When(readUpTo))
	if r.Whole {
		return caveat, nil
	}
	return caveat, r.write(chat.Request{}, func(c *runner.Call) (runner.Response, error) {
		c.Send(chat.Post{Message: chat.Message{Plain: true, Body: md.Small("The bot was offline, and " + caveat)}})
		return runner.Response{Unlogged: true}, nil
	})
}

func (r reading) write(request chat.Request, handle runner.Handler) error {
	m := request.Post
	request.Place = r.PlaceOf(r.scene)
	request.User = chat.User{ID: m.Author, Name: md.Either(m.Repost, r.NameOfUser(string(m.Author)), m.Name)}
	if err := r.Write(request, handle); !errors.Is(err, runner.ErrNothingToSay) {
		return err
	}
	return nil
}
