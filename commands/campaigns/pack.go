package campaigns

import (
	"io"
	"iter"
	"strings"

	"scionbot/commands/archive"
	"scionbot/commands/outbox"
	"scionbot/commands/runner"
	"scionbot/engine/posts"
	"scionbot/engine/records"
	"scionbot/storage"
)

// Pack writes a whole campaign, secrets and all. It returns archive.TooLarge if that passes the limits.
func Pack(c *runner.Call, to io.Writer, withLog bool, limits archive.Limits) error {
	contents := contentsOf(c)
	if !withLog {
		contents.Log = func(func(storage.LogEntry, error) bool) {}
		contents.Shelf = withoutOldPosts(c, contents.Shelf)
	}
	return archive.Write(to, contents, limits)
}

// withoutOldPosts keeps only the newest posts, which open rolls, calls and requests may still show.
func withoutOldPosts(c *runner.Call, shelf iter.Seq2[storage.Shelved, error]) iter.Seq2[storage.Shelved, error] {
	const kept = 200
	oldest := storage.Key(records.ShelfKey(posts.Record.Key, max(c.Campaign.Posts.Last()-kept, 0)))
	return func(yield func(storage.Shelved, error) bool) {
		for item, err := range shelf {
			old := strings.HasPrefix(string(item.Key), posts.Record.Key+"/") && item.Key < oldest
			if !old && !yield(item, err) {
				return
			}
		}
	}
}

func contentsOf(c *runner.Call) archive.Contents {
	held := c.Custody()
	return archive.Contents{Format: archive.Format, Records: held.Records(), Shelf: gameShelf(c), Log: c.Log().Stored}
}

// gameShelf yields all that is shelved but the cards, which belong to this channel's messages.
func gameShelf(c *runner.Call) iter.Seq2[storage.Shelved, error] {
	return func(yield func(storage.Shelved, error) bool) {
		for item, err := range c.Custody().Store.Browse(c.Scope(), "") {
			if partOfGame(item.Key) && !yield(item, err) {
				return
			}
		}
	}
}

func partOfGame(shelved storage.Key) bool {
	return !strings.HasPrefix(string(shelved), outbox.ShelfPrefix)
}
