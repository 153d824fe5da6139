package archive

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"

	"scionbot/storage"
)

// Limits bound what an archive can cost. Each is applied before the part that it bounds is decoded.
type Limits struct {
	// Packed is the file, and Stored what it would take on disk, in bytes.
	Packed, Stored int
	Entries        int
	Records        int
	// Header is the bytes of all the records, Record those of one, and Entry those of one log entry.
	Header, Record, Entry int
	// A value of two bytes can take a thousand once decoded, so these count the values of the same three.
	HeaderValues, RecordValues, EntryValues int
}

// MaxUpload is the most that Discord takes in one file.
const MaxUpload = 10 << 20

var (
	// Upload is for a file from anyone at all.
	Upload = Limits{
		Packed: MaxUpload, Stored: 96 << 20, Entries: 200_000, Records: 5000,
		Header: 8 << 20, Record: 256 << 10, Entry: 1 << 20,
		HeaderValues: 250_000, RecordValues: 5000, EntryValues: 25_000,
	}
	// Host is for a file that the host has chosen to trust with their disk.
	Host = Limits{
		Packed: math.MaxInt, Stored: math.MaxInt, Entries: math.MaxInt, Records: 50_000,
		Header: 64 << 20, Record: 4 << 20, Entry: 16 << 20,
		HeaderValues: 4_000_000, RecordValues: 100_000, EntryValues: 100_000,
	}
)

// TooLarge names the limit that an archive passes.
type TooLarge string

func (t TooLarge) Error() string { return string(t) }

func size(bytes int) string {
	if bytes >= 1<<20 {
		return fmt.Sprintf("%d MiB", bytes>>20)
	}
	return fmt.Sprintf("%d KiB", bytes>>10)
}

// budget is what one pass over an archive has used of the limits.
type budget struct {
	Limits
	packedBytes, storedBytes, entries int
}

func (b *budget) packed(bytes int) error {
	b.packedBytes += bytes
	if b.packedBytes > b.Packed {
		return TooLarge("it is larger than " + size(b.Packed))
	}
	return nil
}

func (b *budget) headerLine(line []byte) error {
	return within("its records are", line, b.Header, b.HeaderValues)
}

func (b *budget) records(records map[storage.Key]json.RawMessage) error {
	if len(records) > b.Records {
		return TooLarge(fmt.Sprintf("it holds more than %d records", b.Records))
	}
	for _, record := range records {
		if err := b.record(record); err != nil {
			return err
		}
	}
	return nil
}

func (b *budget) entryLine(line []byte) error {
	b.entries++
	if b.entries > b.Entries {
		return TooLarge(fmt.Sprintf("it holds more than %d log entries", b.Entries))
	}
	return within("one log entry is", line, b.Entry, b.EntryValues)
}

func (b *budget) record(value []byte) error {
	return cmp.Or(within("one record is", value, b.Record, b.RecordValues), b.stored(len(value), nil))
}

// stored counts a value as the data file lays it out: at least two to a run of whole pages, and a key for each tag.
func (b *budget) stored(bytes int, tags []storage.Tag) error {
	const page, key = 4096, 64
	bytes += key
	together := max(page/bytes, 2)
	b.storedBytes += (bytes*together + page - 1) / page * page / together
	for _, tag := range tags {
		b.storedBytes += key + len(tag)
	}
	if b.storedBytes > b.Stored {
		return TooLarge("it unpacks to more than " + size(b.Stored))
	}
	return nil
}

func within(subject string, text []byte, maxBytes, maxValues int) error {
	switch {
	case len(text) >= maxBytes:
		return TooLarge(subject + " larger than " + size(maxBytes))
	case len(text) > maxValues && countValues(text) > maxValues:
		return TooLarge(fmt.Sprintf("%s made of more than %d values", subject, maxValues))
	}
	return nil
}

// countValues counts the items of all the lists and objects in some JSON, without decoding it.
func countValues(text []byte) (values int) {
	quoted := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case !quoted && (c == ',' || c == '[' || c == '{'):
			values++
		}
	}
	return values
}
