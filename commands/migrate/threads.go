package migrate

import (
	"context"
	"maps"
	"slices"

	"scionbot/commands/chat"
	"scionbot/storage"
)

// Format 1 did not record that an entry was made in a private thread, so anyone could read it.

// doubts is the scope whose shelf lists, for each campaign, the threads that only Discord can tell about.
const doubts storage.Scope = "threads in doubt"

// confineThreads keeps to its thread all that was said in one which any later data shows to be private.
func confineThreads(c *campaign) {
	private, used := map[string]bool{}, map[string]bool{}
	for _, record := range c.versions("battle", "call", "request", "card", "home") {
		notePrivatePlaces(record, private)
	}
	for _, n := range c.notices {
		notePrivatePlaces(n.object, private)
	}
	for e := range c.log() {
		channel := e.text("channel")
		used[channel], private[channel] = true, private[channel] || e.flag("private_thread")
		notePrivatePlaces(e.object["messages"], private)
	}

	linked, _ := c.records["home"]["channels"].([]any)
	if len(linked) > 0 {
		first, _ := linked[0].(string)
		delete(private, first) // a campaign that is played wholly in a private thread hides nothing from itself
	}
	c.confineLog(private)
	for _, record := range c.versions("battle", "call", "request") {
		if private[record.text("channel")] {
			record["private"] = true
		}
	}

	maps.DeleteFunc(used, func(channel string, _ bool) bool {
		return channel == "" || private[channel] || len(linked) == 0 || slices.Contains(linked, any(channel))
	})
	if len(used) > 0 {
		list := storage.Write{Key: storage.Key(c.scope), Value: c.encode(object{"threads": used})}
		c.fail(c.store.Commit(storage.Change{Scope: doubts, Shelve: []storage.Write{list}}))
	}
}

// notePrivatePlaces looks through some JSON for every object that names a channel and says that it is private.
func notePrivatePlaces(value any, private map[string]bool) {
	inner, _ := value.([]any)
	if o := asObject(value); o != nil {
		if channel := o.text("channel"); channel != "" && o.flag("private") {
			private[channel] = true
		}
		inner = slices.Collect(maps.Values(o))
	}
	for _, value := range inner {
		notePrivatePlaces(value, private)
	}
}

func (c *campaign) confineLog(private map[string]bool) {
	if !slices.Contains(slices.Collect(maps.Values(private)), true) {
		return
	}
	c.editLog(func(e entry) {
		if private[e.text("channel")] {
			e.object["private_thread"] = true
		}
	})
}

// IsPrivate asks Discord whether a channel is a private thread.
type IsPrivate = func(context.Context, chat.ChannelID) (bool, error)

// AskAboutThreads finishes an upgrade: it confines what was said in the threads that Discord alone knows to be
// private. It must run before the store serves anyone. It does nothing once it has succeeded.
func AskAboutThreads(ctx context.Context, store *storage.Store, isPrivate IsPrivate) error {
	for list, err := range store.Browse(doubts, "") {
		if err != nil {
			return err
		}
		c := &campaign{store: store, scope: storage.Scope(list.Key)}
		private := map[string]bool{}
		for thread := range c.decode(list.Value).child("threads") {
			if private[thread], err = isPrivate(ctx, chat.ChannelID(thread)); err != nil {
				return err
			}
		}
		c.confineLog(private)
		c.confineScenes(private)
		if c.flush(); c.err != nil {
			return c.err
		}
		if err := store.Commit(storage.Change{Scope: doubts, Shelve: []storage.Write{{Key: list.Key}}}); err != nil {
			return err
		}
	}
	return nil
}

func (c *campaign) confineScenes(private map[string]bool) {
	snapshot, err := c.store.Load(c.scope)
	c.fail(err)
	for key, value := range snapshot.Records {
		if kindOf(key) != "scene" {
			continue
		}
		if scene := c.decode(value); private[scene.text("channel")] {
			scene["private"] = true
			c.batch.Writes = append(c.batch.Writes, storage.Write{Key: key, Value: c.encode(scene), Lasting: true})
		}
	}
}
