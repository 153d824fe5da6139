package runner

import (
	"bytes"
	"slices"
	"strings"

	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/engine/records"
	"scionbot/storage"
)

// Involve records that a user has a part in the campaign, so that Forget finds it.
func (c *Call) Involve(user chat.UserID) {
	if user != "" {
		c.change.Join = append(c.change.Join, storage.Member(user))
	}
}

// Forget removes the caller from every campaign and channel in the store, and returns how many that
// was. It takes each one's lock in turn, so it is for a handler that holds none.
func (k Custody) Forget() (int, error) {
	c := k.call
	places, err := c.runner.forget(c.User)
	if err != nil && !saved(err) {
		return places, err
	}
	if unlisted := c.runner.store.NoteForgotten(storage.Member(c.User.ID)); unlisted != nil {
		return places, Unscrubbed{unlisted}
	}
	return places, err
}

// ForgetAgain removes whoever asked to be forgotten after the store's file was backed up, and returns their number.
func (r *Runner) ForgetAgain() (int, error) {
	return r.store.ForgetAgain(func(m storage.Member) error {
		_, err := r.forget(chat.User{ID: chat.UserID(m)})
		return err
	})
}

func (r *Runner) forget(user chat.User) (places int, err error) {
	scopes, err := r.store.ScopesOf(storage.Member(user.ID))
	for _, scope := range scopes {
		if err == nil {
			err = r.forgetIn(scope, user)
		}
	}
	if err == nil && len(scopes) > 0 {
		err = r.scrub()
	}
	return len(scopes), err
}

func (r *Runner) forgetIn(scope storage.Scope, user chat.User) error {
	defer r.locks.lock(scope)()
	call, err := r.open(location{scope: scope}, chat.Request{User: user})
	if err != nil {
		return err
	}
	forgotten, err := gamelog.Forget(call.Log().Whole(), user.ID)
	if err != nil {
		return err
	}
	names := append(call.Campaign.Forget(forgotten.Characters...), forgotten.Names...)
	change := &call.change
	change.At, change.Forget, change.Rewrite = call.Now, true, forgotten.Rewritten
	change.Leave, change.DropTags = []storage.Member{storage.Member(user.ID)}, []storage.Tag{gamelog.InboxTag(user.ID)}
	if _, err := call.gather(false); err != nil {
		return err
	}
	if err := call.forgetSteps(append(names, string(user.ID))); err != nil {
		return err
	}
	call.forgetOnCards()
	return call.save()
}

// forgetSteps drops the undo steps that could bring back something of the caller's: their own changes, those that
// hold their id or one of their names, and those that wrote a record which forgetting has just altered.
func (c *Call) forgetSteps(traces []string) error {
	steps, err := c.Custody().Steps()
	for _, s := range steps {
		theirs := s.Entry.User == c.User.ID
		for key, before := range s.Before {
			altered := func(w storage.Write) bool { return w.Key == key }
			held := func(trace string) bool { return records.Holding(trace)(before) }
			theirs = theirs || slices.ContainsFunc(c.change.Writes, altered) || slices.ContainsFunc(traces, held)
		}
		if theirs {
			c.change.DropSteps = append(c.change.DropSteps, s.Entry.Number)
		}
	}
	return err
}

// forgetOnCards takes the caller's names out of what the cards keep.
func (c *Call) forgetOnCards() {
	user := c.User.ID
	for card := range c.Outbox.All() {
		theirs := func(n outbox.Name) bool { return n.User == user }
		forget := func(text string) string { return forgetIn(text, card.Names, user) }
		if card.Author == user {
			c.Outbox.Drop(card.Key)
			continue
		}
		was := card.Kept
		c.fail(c.runner.kinds[card.Key.Kind].forget(card, user))
		asked := card.Asker != nil && card.Asker.User == user
		if !asked && bytes.Equal(was, card.Kept) && !slices.ContainsFunc(card.Names, theirs) {
			continue
		}
		if opening := card.Opening; opening != nil {
			opening.Message.Title, opening.Message.Body = forget(opening.Message.Title), forget(opening.Message.Body)
		}
		card.Names, card.Asker, card.Wheel = slices.DeleteFunc(card.Names, theirs), nil, nil
		c.Outbox.Put(card)
	}
	c.Outbox.Sweep()
}

// forgetIn takes a user's mentions, and those of some names that are theirs, out of marked text.
func forgetIn(text string, names []outbox.Name, user chat.UserID) string {
	const someone = "someone"
	for _, n := range names {
		if n.User == user {
			text = strings.NewReplacer(md.Who(n.Name), someone, md.Listed(n.Name), someone).Replace(text)
		}
	}
	return strings.ReplaceAll(text, md.User(user), someone)
}
