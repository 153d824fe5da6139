package archive

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"scionbot/commands/gamelog"
	"scionbot/engine"
	"scionbot/storage"
)

// Unreadable says why a file is no archive that this program can open.
type Unreadable string

func (u Unreadable) Error() string { return string(u) }

const errCutShort = Unreadable("it is empty, damaged or cut short")

// Reader reads an untrusted archive. It holds one entry at a time, and unpacks the file again for each pass.
type Reader struct {
	// Records are still to be validated.
	Records storage.Records

	file     io.ReadSeeker
	limits   Limits
	header   budget
	upgrader *gamelog.Upgrader
}

// Open reads an archive's records. Its errors, and those of the methods, are TooLarge or Unreadable.
func Open(file io.ReadSeeker, limits Limits) (*Reader, error) {
	r := &Reader{Records: storage.Records{}, file: file, limits: limits, header: budget{Limits: limits}}
	lines, err := r.unpack()
	if err != nil {
		return nil, err
	}
	if err := r.header.headerLine(lines.Bytes()); err != nil {
		return nil, err
	}
	var head header
	switch {
	case json.Unmarshal(lines.Bytes(), &head) != nil || head.Kind != kind || head.Format < 1:
		return nil, Unreadable("it is not a file from /campaign export")
	case head.Format > format:
		return nil, Unreadable(
			fmt.Sprintf("it comes from a newer scionbot (format %d), so this bot must be upgraded first", head.Format),
		)
	}
	for key, value := range head.Records {
		r.Records[key] = value
	}
	return r, r.header.records(head.Records)
}

// unpack returns the file's lines, with the header scanned.
func (r *Reader) unpack() (*bufio.Scanner, error) {
	if _, err := r.file.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	zip, err := gzip.NewReader(r.file)
	if err != nil {
		return nil, Unreadable(
			"it is not a file from /campaign export, which ends in .scion.gz and must not be unpacked",
		)
	}
	lines := bufio.NewScanner(zip)
	lines.Buffer(nil, r.limits.Header)
	switch scanned := lines.Scan(); {
	case errors.Is(lines.Err(), bufio.ErrTooLong):
		return nil, TooLarge("its records are larger than " + size(r.limits.Header))
	case !scanned || lines.Err() != nil:
		return nil, errCutShort
	}
	return lines, nil
}

// Check reads the whole log and keeps none of it. It must pass before Log is read.
// Cast is the campaign's as it now stands.
func (r *Reader) Check(cast []engine.Bearer) error {
	r.upgrader = gamelog.NewUpgrader(cast)
	for e, err := range r.entries() {
		if err != nil {
			return err
		}
		r.upgrader.Study(e)
	}
	// What an entry takes on disk is known only once it has its facts.
	spent := r.header
	for e, err := range r.Log() {
		if err != nil {
			return err
		}
		stored, err := e.Encode()
		if err := cmp.Or(err, spent.stored(len(stored.Value), e.Tags())); err != nil {
			return err
		}
	}
	return nil
}

// Log runs through the entries as they are to be stored.
func (r *Reader) Log() gamelog.Entries {
	return func(yield func(gamelog.Entry, error) bool) {
		for e, err := range r.entries() {
			if !yield(r.upgrader.Upgrade(e), err) {
				return
			}
		}
	}
}

func (r *Reader) entries() gamelog.Entries {
	return func(yield func(gamelog.Entry, error) bool) {
		lines, err := r.unpack()
		spent := r.header
		for err == nil && lines.Scan() {
			var e gamelog.Entry
			if e, err = readEntry(lines.Bytes(), &spent); err == nil && !yield(e, nil) {
				return
			}
		}
		switch {
		case lines == nil:
		case errors.Is(lines.Err(), bufio.ErrTooLong):
			err = TooLarge("one log entry is larger than " + size(r.limits.Entry))
		case lines.Err() != nil:
			err = errCutShort
		}
		if err != nil {
			yield(gamelog.Entry{}, err)
		}
	}
}

func readEntry(line []byte, spent *budget) (gamelog.Entry, error) {
	if err := cmp.Or(spent.entryLine(line), spent.stored(len(line), nil)); err != nil {
		return gamelog.Entry{}, err
	}
	var a archived
	if json.Unmarshal(line, &a) != nil || !a.plausible() {
		return gamelog.Entry{}, Unreadable(fmt.Sprintf("line %d is damaged", spent.entries+1))
	}
	e := a.Entry
	e.Number, e.Undone, e.At, e.Text = storage.Entry(spent.entries), a.WasUndone, e.At.UTC(), withoutLinks(e.Text)
	if e.GM != nil {
		e.GM = new(withoutLinks(*e.GM))
	}
	return e, nil
}

var plainID = regexp.MustCompile(`^[^\s<>\[\]/\x00-\x1f]{0,64}$`)

// PlainID reports whether an id from a file is fit to go into a mention as it is.
func PlainID[ID ~string](id ID) bool { return id == "" || plainID.MatchString(string(id)) }

func (a archived) plausible() bool {
	const mostDice, longestName = 1 << 20, 400
	return PlainID(a.User) && PlainID(a.Reader) && PlainID(a.Channel) && len(a.Name) <= longestName &&
		a.At.Year() > 0 && a.At.Year() < 9999 && plausibleText(a.Text) && (a.GM == nil || plausibleText(*a.GM)) &&
		!slices.ContainsFunc(a.Faces[:], func(n int) bool { return n < 0 || n > mostDice })
}

func plausibleText(t gamelog.Text) bool { return len(t.Title) <= 4<<10 && t.Sound() }

// The bot's own Markdown has neither a bare bracket nor a bare "://", so only a doctored file changes here.
var unlinker = strings.NewReplacer(`\\`, `\\`, `\[`, `\[`, `[`, `\[`, `://`, `:\/\/`)

// withoutLinks is a text without any link that was put into its Markdown by hand.
func withoutLinks(t gamelog.Text) gamelog.Text {
	title, body := unlinker.Replace(t.Title), unlinker.Replace(t.Body)
	if title == t.Title && body == t.Body {
		return t
	}
	return gamelog.Text{Title: title, Body: body}
}
