package runner

import (
	"io"
	"iter"
	"maps"
	"strings"

	"scionbot/commands/archive"
	"scionbot/commands/channels"
	"scionbot/commands/outbox"
	"scionbot/engine/posts"
	"scionbot/engine/records"
	"scionbot/storage"
)

// Export packs the whole campaign, secrets and all, as one upload. It returns archive.TooLarge if that cannot be.
func (c *Call) Export(to io.Writer, withLog bool) error {
	contents := c.contents()
	if !withLog {
		contents.Log = func(func(storage.LogEntry, error) bool) {}
		contents.Shelf = c.withoutOldPosts(contents.Shelf)
	}
	return archive.Write(to, contents, archive.Upload)
}

// withoutOldPosts keeps only the newest posts, which open rolls, calls and requests may still show.
func (c *Call) withoutOldPosts(shelf iter.Seq2[storage.Shelved, error]) iter.Seq2[storage.Shelved, error] {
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

// ExportForHost packs a campaign of any size, and writes nothing to the store.
func (c *Call) ExportForHost(to io.Writer) error {
	return archive.Write(to, c.contents(), archive.Host)
}

func (c *Call) contents() archive.Contents {
	return archive.Contents{Format: archive.Format, Records: c.gameRecords(), Shelf: c.gameShelf, Log: c.storedLog}
}

func (c *Call) gameRecords() storage.Records {
	records := maps.Clone(c.snapshot.Records)
	delete(records, channels.Key)
	delete(records, listeningKey)
	return records
}

// gameShelf yields all that is shelved but the cards, which belong to this channel's messages.
func (c *Call) gameShelf(yield func(storage.Shelved, error) bool) {
	for item, err := range c.runner.store.Browse(c.Scope(), "") {
		if partOfGame(item.Key) && !yield(item, err) {
			return
		}
	}
}

func partOfGame(shelved storage.Key) bool {
	return !strings.HasPrefix(string(shelved), outbox.ShelfPrefix)
}
