// Package archive is the file in which one whole campaign moves: gzipped JSON lines, a header with
// the records and then the log.
package archive

import (
	"cmp"
	"compress/gzip"
	"encoding/json"
	"io"

	"scionbot/commands/gamelog"
	"scionbot/storage"
)

const (
	kind   = "campaign"
	format = 2
)

type header struct {
	Kind    string                          `json:"scionbot"`
	Format  int                             `json:"format"`
	Records map[storage.Key]json.RawMessage `json:"records"`
}

type archived struct {
	gamelog.Entry
	WasUndone bool `json:"undone,omitempty"`
}

// Write packs a campaign's records and its log.
// It returns TooLarge for one that could not be read again within the limits.
func Write(to io.Writer, records storage.Records, log gamelog.Entries, limits Limits) error {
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

	head := header{kind, format, map[storage.Key]json.RawMessage{}}
	for key, value := range records {
		head.Records[key] = value
	}
	check = spent.headerLine
	if err := cmp.Or(spent.records(head.Records), lines.Encode(head)); err != nil {
		return err
	}
	for e, err := range log {
		check = func(line []byte) error { return cmp.Or(spent.entryLine(line), spent.stored(len(line), e.Tags())) }
		if err == nil {
			err = lines.Encode(archived{e, e.Undone})
		}
		if err != nil {
			return err
		}
	}
	return zip.Close()
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(data []byte) (int, error) { return f(data) }
