// Package decode reduces a file of any format that is read to rows of cells. It gives the words no meaning.
package decode

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"scionbot/engine/plaintext"
	"scionbot/engine/refusal"
)

// The limits on a file.
const (
	// MaxFile is the largest upload. A Word or Excel file may be this large, since it can hold pictures.
	MaxFile = 2 << 20
	// MaxUnpacked is the most XML that is unpacked from one of those.
	MaxUnpacked = 4 << 20
	// MaxText is the most text that any file may hold.
	MaxText = 256 << 10
)

// Row is a line of text, a row of a table, or one value of a data file.
type Row struct {
	// Line counts from 1.
	Line int
	// Text has a tab between cells.
	Text string
	// Keys lead to a value of a data file. They are nil for any other row.
	Keys []string
}

// File is what an upload or a paste holds.
type File struct {
	// Text is the whole of a text file, and is empty for a Word or Excel file.
	Text string
	rows []Row
}

// Open refuses a file of a type that is not read, or one that is too large.
func Open(data []byte) (File, error) {
	if len(data) > MaxFile {
		return File{}, refusal.New("That file is larger than %d MiB. Send only the text of the sheet.", MaxFile>>20)
	}
	kind := mimetype.Detect(data)
	switch ending := kind.Extension(); {
	case ending == ".docx" || ending == ".xlsx" || ending == ".zip":
		rows, err := office(data)
		return File{rows: rows}, err
	case ending == ".pdf":
		return File{}, refusal.New("That is a PDF, which the bot cannot read. " +
			"Open it and copy its text, then use this command with no file and paste that.")
	case strings.HasPrefix(kind.String(), "image/"):
		return File{}, refusal.New("That is a picture (%s), which the bot cannot read. "+
			"Use this command with no file, and type or paste the text.", ending)
	case ending == ".rtf" || ending != "" && !isText(kind):
		return File{}, otherType(ending)
	}
	text, err := plaintext.Read(data, MaxText)
	return File{Text: text}, err
}

func isText(kind *mimetype.MIME) bool {
	return kind != nil && (kind.Is("text/plain") || isText(kind.Parent()))
}

func otherType(ending string) error {
	return refusal.New("That is a %s file, which the bot cannot read. "+
		"Save it as .docx, .xlsx, CSV or plain text, or copy its text and paste that.", ending)
}

func tooMuchText() error {
	return refusal.New("That file holds more than %d KiB of text. Send only what is needed.", MaxText>>10)
}

// Rows gives the rows that are not blank.
func (f File) Rows() ([]Row, error) {
	if f.Text == "" {
		return f.rows, nil
	}
	if root, err := parseData(f.Text); root != nil || err != nil {
		return flatten(root), err
	}
	if rows := separated(f.Text); rows != nil {
		return rows, nil
	}
	return marked(f.Text), nil
}

// separated reads CSV with whichever usual separator is on most lines. It gives nil for any other text.
func separated(text string) (rows []Row) {
	isEmpty := func(line string) bool { return strings.TrimSpace(line) == "" }
	lines := slices.DeleteFunc(strings.Split(text, "\n"), isEmpty)
	separator, most := ' ', 0
	for _, candidate := range ",;\t" {
		if parted := linesPartedBy(string(candidate), lines); parted > most {
			separator, most = candidate, parted
		}
	}
	if most*2 <= len(lines) || separator == '\t' && !strings.Contains(text, "\"\t") {
		return nil
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows
		} else if err != nil {
			return nil
		}
		line, _ := reader.FieldPos(0)
		rows = appendCells(rows, line, cells)
	}
}

// linesPartedBy counts the lines that look like a spreadsheet's. Prose has a space after each comma, and its lines
// do not all have as many.
func linesPartedBy(separator string, lines []string) (parted int) {
	const fewestEven = 4
	even, first := len(lines) >= fewestEven, 0
	for i, line := range lines {
		n := strings.Count(line, separator)
		if n > strings.Count(line, separator+" ") {
			parted++
		}
		if i == 0 {
			first = n
		}
		even = even && n > 0 && n == first
	}
	if even {
		return len(lines)
	}
	return parted
}

// appendCells adds a row of a table, unless it is blank. A cell of several lines is read as a list.
func appendCells(rows []Row, line int, cells []string) []Row {
	for i, cell := range cells {
		cells[i] = strings.Join(strings.Fields(unmark(strings.ReplaceAll(strings.TrimSpace(cell), "\n", "; "))), " ")
	}
	if text := strings.TrimRight(strings.Join(cells, "\t"), "\t"); text != "" {
		rows = append(rows, Row{Line: line, Text: text})
	}
	return rows
}
