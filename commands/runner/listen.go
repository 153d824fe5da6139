package runner

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"sync"

	"scionbot/commands/chat"
	"scionbot/engine/lists"
	"scionbot/storage"
)

// Most of a server's messages are nothing to do with the game, so the channels whose messages matter are known
// from memory. Each campaign's list is also a record, from which the memory is filled at start.

const listeningKey storage.Key = "listening"

// listening is the channels whose ordinary messages one campaign wants.
type listening struct {
	Now []chat.ChannelID `json:"now,omitempty"`
	// Before are those in which only edits and deletions still matter.
	Before []chat.ChannelID `json:"before,omitempty"`
}

// ears holds every campaign's listening.
type ears struct {
	mu      sync.RWMutex
	byScope map[storage.Scope]listening
	// now and ever count, for each channel, the campaigns that listen to it and those that do or did.
	now, ever map[chat.ChannelID]int
	// reread holds what has been read again since the bot was last cut off.
	reread map[rereadKey]bool
	// fault is why the memory could not be filled, if it could not. Each campaign mends it with its next change.
	fault error
}

type rereadKey struct {
	scope storage.Scope
	what  int
}

func (e *ears) load(store *storage.Store) {
	e.byScope, e.now, e.ever = map[storage.Scope]listening{}, map[chat.ChannelID]int{}, map[chat.ChannelID]int{}
	stored, err := store.LoadEach(listeningKey)
	for scope, value := range stored {
		var l listening
		err = cmp.Or(err, json.Unmarshal(value, &l))
		e.set(scope, l)
	}
	e.fault = err
}

func (e *ears) set(scope storage.Scope, l listening) {
	e.mu.Lock()
	defer e.mu.Unlock()
	count := func(l listening, step int) {
		for _, channel := range l.Now {
			e.now[channel] += step
		}
		for _, channel := range slices.Concat(l.Now, l.Before) {
			e.ever[channel] += step
		}
	}
	count(e.byScope[scope], -1)
	count(l, 1)
	e.byScope[scope] = l
}

func (e *ears) of(scope storage.Scope) listening {
	e.mu.RLock()
	defer e.mu.RUnlock()
	return e.byScope[scope]
}

// Listens reports whether some campaign wants a channel's new messages, and whether one wants its edits and deletions.
func (r *Runner) Listens(channel chat.ChannelID) (now, ever bool) {
	r.ears.mu.RLock()
	defer r.ears.mu.RUnlock()
	return r.ears.now[channel] > 0, r.ears.ever[channel] > 0
}

// Listen says which channels' new messages the campaign wants, from when this change is saved.
func (c *Call) Listen(channels []chat.ChannelID) {
	was := c.runner.ears.of(c.Scope())
	if slices.Equal(was.Now, channels) {
		return
	}
	before := slices.DeleteFunc(lists.Distinct(slices.Concat(was.Before, was.Now)), func(channel chat.ChannelID) bool {
		return slices.Contains(channels, channel)
	})
	c.listening = &listening{Now: channels, Before: before}
	value, err := json.Marshal(c.listening)
	c.fail(err)
	c.change.Writes = append(c.change.Writes, storage.Write{Key: listeningKey, Value: value, Lasting: true})
}

// ErrNothingToSay is a handler's answer to an ordinary message that changes nothing.
var ErrNothingToSay = errors.New("nothing to say")

// Hear passes a message, an edit or a deletion to each feature that listens.
func (r *Runner) Hear(request chat.Request) (failures error) {
	request.ID = "" // There is no reply to repeat, and so it needs no receipt.
	for _, f := range r.features {
		if f.Hear == nil {
			continue
		}
		if _, err := r.Write(request, f.Hear); !errors.Is(err, ErrNothingToSay) {
			failures = errors.Join(failures, err)
		}
	}
	return failures
}

// ActAs makes the change another user's: the one who wrote the message that it is about.
func (c *Call) ActAs(user chat.UserID) {
	if user != c.User.ID {
		c.User = chat.User{ID: user, Name: c.NameOfUser(string(user))}
		c.Campaign.Caller = c.callerIn(c.User, c.Place)
	}
}

// listenAsSaved makes the memory follow a change that has been committed.
func (c *Call) listenAsSaved() {
	if c.change.Erase {
		c.runner.ears.set(c.Scope(), listening{})
	}
	if c.listening != nil {
		c.runner.ears.set(c.Scope(), *c.listening)
	}
}
