package runner

import (
	"io"
	"maps"
	"strings"

	"scionbot/commands/archive"
	"scionbot/commands/channels"
	"scionbot/commands/outbox"
	"scionbot/storage"
)

// Export packs the whole campaign, secrets and all, as one upload. It returns archive.TooLarge if that cannot be.
func (c *Call) Export(to io.Writer, withLog bool) error {
	contents := c.contents()
	if !withLog {
		contents.Log = func(func(storage.LogEntry, error) bool) {}
	}
	return archive.Write(to, contents, archive.Upload)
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
