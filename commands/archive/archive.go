// Package archive is the file in which one whole campaign moves. It is gzipped JSON lines: a header with the records,
// then the shelf, then the log.
package archive

import (
	"cmp"
	"compress/gzip"
	"encoding/json"
	"io"
	"iter"

	"scionbot/commands/gamelog"
	"scionbot/storage"
)

// Format is that of the archives which this program writes.
const Format = 3

const kind = "campaign"

// Contents is a campaign as it is stored. The shelf and the log may be too large to hold, and can be read many times.
type Contents struct {
	Format  int
	Records storage.Records
	Shelf   iter.Seq2[storage.Shelved, error]
	Log     iter.Seq2[storage.LogEntry, error]
}

type header struct {
	Kind    string                          `json:"scionbot"`
	Format  int                             `json:"format"`
	Records map[storage.Key]json.RawMessage `json:"records"`
}

// shelfMark begins every line of the shelf, and no line of the log.
const shelfMark = `{"shelf":`

type shelfLine struct {
	Key   storage.Key     `json:"shelf"`
	Value json.RawMessage `json:"value"`
}

type logLine struct {
	gamelog.Entry
	WasUndone bool `json:"undone,omitempty"`
}

// Write packs a campaign. It returns TooLarge for one that could not be read again within the limits.
func Write(to io.Writer, contents Contents, limits Limits) error {
	spent := budget{Limits: limits}
	zip := gzip.NewWriter(writerFunc(func(packed []byte) (int, error) {
		if err := spent.packed(len(packed)); err != nil {
			return 0, err
		}
		return to.Write(packed)
	}))
	var check func(line []byte) error
	lines := json.NewEncoder(writerFunc(func(line []byte) (int, error) {
		if err := check(line); err != nil {
			return 0, err
		}
		return zip.Write(line)
	}))
	lines.SetEscapeHTML(false)

	head := header{kind, Format, map[storage.Key]json.RawMessage{}}
	for key, value := range contents.Records {
		head.Records[key] = value
	}
	check = spent.headerLine
	if err := cmp.Or(spent.records(head.Records), lines.Encode(head)); err != nil {
		return err
	}
	check = spent.record
	for item, err := range contents.Shelf {
		if err == nil {
			err = lines.Encode(shelfLine{item.Key, item.Value})
		}
		if err != nil {
			return err
		}
	}
	for e, err := range gamelog.Decoded(contents.Log) {
		check = func(line []byte) error { return cmp.Or(spent.entryLine(line), spent.stored(len(line), e.Tags())) }
		if err == nil {
			err = lines.Encode(logLine{e, e.Undone})
		}
		if err != nil {
			return err
		}
	}
	return zip.Close()
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(data []byte) (int, error) { return f(data) }
