// Package sheetfile reads a character from our TOML or from the text of a forum post, and writes one as TOML.
package sheetfile

import (
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/plaintext"
	"scionbot/engine/refusal"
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
	// Willpower is the rating that forum text prints, or 0.
	Willpower int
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
	text, err := plaintext.Read(data, MaxBytes)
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

func atLine(number int, err error) error {
	return refusal.New("Line %d: %v", number, err)
}
