package archive

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"scionbot/storage"
)

// Unreadable says why a file is no archive that this program can open.
type Unreadable string

func (u Unreadable) Error() string { return string(u) }

const (
	errCutShort  = Unreadable("it is empty, damaged or cut short")
	errNotPacked = Unreadable("it is not a file from /campaign export, " +
		"which ends in .scion.gz and must not be unpacked")
)

func damagedEntry(number storage.Entry) error {
	return Unreadable(fmt.Sprintf("log entry %d is damaged", number))
}

// reader holds one line of an archive at a time, and unpacks the file again for each pass.
type reader struct {
	file   io.ReadSeeker
	limits Limits
	// header is what the header has used of the limits.
	header budget
}

// Read opens an untrusted archive of any format up to this one. Its contents are within the limits, but are
// otherwise still to be checked. Its errors, and those of the shelf and the log, are TooLarge or Unreadable.
func Read(file io.ReadSeeker, limits Limits) (Contents, error) {
	r := reader{file: file, limits: limits, header: budget{Limits: limits}}
	lines, err := r.unpack()
	if err != nil {
		return Contents{}, err
	}
	if err := r.header.headerLine(lines.Bytes()); err != nil {
		return Contents{}, err
	}
	var head header
	switch {
	case json.Unmarshal(lines.Bytes(), &head) != nil || head.Kind != kind || head.Format < 1:
		return Contents{}, Unreadable("it is not a file from /campaign export")
	case head.Format > Format:
		const newer = "it comes from a newer scionbot (format %d), so this bot must be upgraded first"
		return Contents{}, Unreadable(fmt.Sprintf(newer, head.Format))
	}
	if err := r.header.records(head.Records); err != nil {
		return Contents{}, err
	}
	records := storage.Records{}
	for key, value := range head.Records {
		records[key] = value
	}
	return Contents{Format: head.Format, Records: records, Shelf: r.shelf, Log: r.log}, nil
}

// unpack returns the file's lines, with the header scanned.
func (r reader) unpack() (*bufio.Scanner, error) {
	if _, err := r.file.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	zip, err := gzip.NewReader(r.file)
	if err != nil {
		return nil, errNotPacked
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

// lines yields each line after the header, while they stay within the limits. A line lasts until the next is read.
func (r reader) lines(yield func([]byte, error) bool) {
	lines, err := r.unpack()
	if err != nil {
		yield(nil, err)
		return
	}
	for spent := r.header; err == nil && lines.Scan() && lines.Err() == nil; {
		line := lines.Bytes()
		if isShelved(line) {
			err = spent.record(line)
		} else {
			err = cmp.Or(spent.entryLine(line), spent.stored(len(line), nil))
		}
		if err == nil && !yield(line, nil) {
			return
		}
	}
	switch {
	case errors.Is(lines.Err(), bufio.ErrTooLong):
		err = TooLarge("one log entry is larger than " + size(r.limits.Entry))
	case lines.Err() != nil:
		err = errCutShort
	}
	if err != nil {
		yield(nil, err)
	}
}

func isShelved(line []byte) bool { return bytes.HasPrefix(line, []byte(shelfMark)) }

func (r reader) shelf(yield func(storage.Shelved, error) bool) {
	for line, err := range r.lines {
		if err == nil && !isShelved(line) {
			return
		}
		var item shelfLine
		if err == nil && (json.Unmarshal(line, &item) != nil || item.Value == nil) {
			err = Unreadable("one of its records is damaged")
		}
		if !yield(storage.Shelved{Key: item.Key, Value: item.Value}, err) || err != nil {
			return
		}
	}
}

func (r reader) log(yield func(storage.LogEntry, error) bool) {
	var number storage.Entry
	for line, err := range r.lines {
		if isShelved(line) {
			continue
		}
		number++
		var state struct {
			Undone bool `json:"undone"`
		}
		if err == nil && (!bytes.HasPrefix(line, []byte("{")) || json.Unmarshal(line, &state) != nil) {
			err = damagedEntry(number)
		}
		if !yield(storage.LogEntry{Number: number, Value: bytes.Clone(line), Undone: state.Undone}, err) || err != nil {
			return
		}
	}
}
