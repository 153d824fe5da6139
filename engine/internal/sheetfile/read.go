// Package sheetfile reads a character from our TOML or from the text of a forum post, and writes one as TOML.
package sheetfile

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/refusal"
)

// MaxBytes is the largest file that is read.
const MaxBytes = 256 << 10

// Reading is what a file turned out to hold.
type Reading struct {
	// Name is empty if the file gives none.
	Name string
	// Sheet is a draft with full pools, started at the Legend that the file states. To put it
	// at another, use StartAt, which unlike SetLegend takes back the bonuses of a higher tier.
	Sheet *character.Sheet
	// Unused is what forum text held besides, which may be thousands of lines.
	Unused []Line
	// Notes says where the reader had to choose.
	Notes []string
	// XPLeft is what the file says is unspent, if it says.
	XPLeft *int
}

// Line is a line of the file, or the part of it that was not used. Lines count from 1.
type Line struct {
	Number int    `json:"number"`
	Text   string `json:"text"`
}

// Read takes either kind of file. The sheet has the given Legend unless the file states one.
func Read(data []byte, legend int, r character.Rules) (Reading, error) {
	text, err := decode(data)
	if err != nil {
		return Reading{}, err
	}
	reading := Reading{Sheet: character.NewSheet(legend)}
	if lines := strings.Split(text, "\n"); isTOML(lines) {
		err = readTOML(lines, &reading)
	} else {
		err = readForum(lines, &reading, r)
	}
	if err != nil {
		return Reading{}, err
	}
	reading.Sheet.Refresh(true)
	return reading, reading.Sheet.Validate()
}

// pasting undoes what comes of copying a sheet from a web page or a chat message, or of saving it on Windows.
var pasting = [][2]string{{"\r\n", "\n"}, {"\r", "\n"}, {"\u00a0", " "}, {"```toml", ""}, {"```", ""}}

func decode(data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", refusal.New("That file is larger than %d KiB; send only the sheet, as plain text.", MaxBytes>>10)
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return "", refusal.New("That file is not text; save it as plain text, in UTF-8.")
	}
	text := string(decoded)
	for _, pair := range pasting {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	if at := strings.IndexFunc(text, isNotText); at >= 0 {
		return "", atLine(strings.Count(text[:at], "\n")+1, refusal.New(
			"This is not UTF-8 text, or holds a control character; save the sheet as plain text, in UTF-8."))
	}
	return text, nil
}

func isNotText(r rune) bool {
	return r == utf8.RuneError || r < ' ' && (r < '\t' || r > '\r')
}

func atLine(number int, err error) error {
	return refusal.New("Line %d: %v", number, err)
}
