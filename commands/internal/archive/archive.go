package journal

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/storage"
)

// An archive is one whole campaign as gzipped JSON lines: a header with the records, then the log.
const (
	archiveKind   = "campaign"
	archiveFormat = 1
	// MaxArchiveBytes is the most that Discord takes in one file.
	MaxArchiveBytes = 10 << 20
	maxUnpacked     = 128 << 20
	maxLine         = 16 << 20
	maxEntries      = 500_000
	maxRecords      = 5_000
)

type header struct {
	Kind    string                          `json:"scionbot"`
	Format  int                             `json:"format"`
	Records map[storage.Key]json.RawMessage `json:"records"`
}

type archived struct {
	Entry
	WasUndone bool `json:"undone,omitempty"`
}

const errTooLarge = engine.Refusal("This campaign is too large for one file on Discord. Whoever hosts the bot can copy it with scionbot backup.")

// capped passes on no more than an import would unpack.
type capped struct {
	io.Writer
	bytes, lines int
}

func (c *capped) Write(line []byte) (int, error) {
	if c.bytes, c.lines = c.bytes+len(line), c.lines+1; c.bytes >= maxUnpacked || c.lines > maxEntries || len(line) >= maxLine {
		return 0, errTooLarge
	}
	return c.Writer.Write(line)
}

// WriteArchive packs a campaign's records and its log. It refuses one that could not be imported again.
func WriteArchive(records storage.Records, log Entries) ([]byte, error) {
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	lines := json.NewEncoder(&capped{Writer: zip})
	head := header{archiveKind, archiveFormat, map[storage.Key]json.RawMessage{}}
	for key, value := range records {
		head.Records[key] = value
	}
	if err := lines.Encode(head); err != nil {
		return nil, err
	}
	for e, err := range log {
		if err == nil {
			err = lines.Encode(archived{e, e.Undone})
		}
		if err != nil {
			return nil, err
		}
	}
	err := zip.Close()
	if packed.Len() > MaxArchiveBytes {
		return nil, errTooLarge
	}
	return packed.Bytes(), err
}

func unreadable(format string, args ...any) error {
	return engine.Refusal("That file cannot be imported: " + fmt.Sprintf(format, args...) + ". Nothing was changed.")
}

// ReadArchive unpacks an untrusted archive. Its errors are refusals. The records are still to be validated.
func ReadArchive(data []byte) (storage.Records, []Entry, error) {
	zip, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, nil, unreadable("it is not a file from /campaign export, which ends in .scion.gz and must not be unpacked")
	}
	unpacked := &io.LimitedReader{R: zip, N: maxUnpacked}
	lines := bufio.NewScanner(unpacked)
	lines.Buffer(nil, maxLine)
	records, err := readHeader(lines)
	if err != nil {
		return nil, nil, err
	}
	var log []Entry
	for lines.Scan() && len(log) <= maxEntries {
		var line archived
		if json.Unmarshal(lines.Bytes(), &line) != nil || !line.plausible() {
			err = unreadable("line %d is damaged", len(log)+2)
			break
		}
		log = append(log, line.defanged(storage.Entry(len(log)+1)))
	}
	switch {
	case unpacked.N == 0 || len(log) > maxEntries || errors.Is(lines.Err(), bufio.ErrTooLong):
		return nil, nil, unreadable("it unpacks to more than %d MiB or %d log entries", maxUnpacked>>20, maxEntries)
	case lines.Err() != nil:
		return nil, nil, unreadable("it is damaged or cut short")
	}
	return records, log, err
}

func readHeader(lines *bufio.Scanner) (storage.Records, error) {
	var head header
	switch {
	case !lines.Scan() || lines.Err() != nil:
		return nil, unreadable("it is empty, damaged or cut short")
	case json.Unmarshal(lines.Bytes(), &head) != nil || head.Kind != archiveKind || head.Format < 1:
		return nil, unreadable("it is not a file from /campaign export")
	case head.Format > archiveFormat:
		return nil, unreadable("it comes from a newer scionbot (format %d), so this bot must be upgraded first", head.Format)
	case len(head.Records) > maxRecords:
		return nil, unreadable("it holds more than %d records", maxRecords)
	}
	records := storage.Records{}
	for key, value := range head.Records {
		records[key] = value
	}
	return records, nil
}

var plainID = regexp.MustCompile(`^[^\s<>\[\]/]{0,64}$`)

// PlainID reports whether an id from a file is fit to go into a mention as it is.
func PlainID[ID ~string](id ID) bool { return plainID.MatchString(string(id)) }

func (a archived) plausible() bool {
	const mostDice, longestName = 1 << 20, 400
	return PlainID(a.User) && PlainID(a.Reader) && PlainID(a.Channel) && len(a.Name) <= longestName &&
		a.At.Year() > 0 && a.At.Year() < 9999 && a.fits() && (a.GM == nil || a.GM.fits()) &&
		!slices.ContainsFunc(a.Faces[:], func(n int) bool { return n < 0 || n > mostDice })
}

// fits allows several times the longest report.
func (t Text) fits() bool { return len(t.Title) <= 4<<10 && len(t.Body) <= 1<<20 }

// The bot's own Markdown has neither a bare bracket nor a bare "://", so only a doctored file changes here.
var defanger = strings.NewReplacer(`\\`, `\\`, `\[`, `\[`, `[`, `\[`, `://`, `:\/\/`)

// defanged is the entry without any link that was put into its Markdown by hand.
func (a archived) defanged(number storage.Entry) Entry {
	e := a.Entry
	e.At = e.At.UTC()
	e.Number, e.Undone, e.Text = number, a.WasUndone, Text{defanger.Replace(e.Title), defanger.Replace(e.Body)}
	if e.GM != nil {
		e.GM = &Text{defanger.Replace(e.GM.Title), defanger.Replace(e.GM.Body)}
	}
	return e
}
