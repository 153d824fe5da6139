// Package sheetfile reads sheets and stat blocks as people keep them, and writes them as files that it reads back.
//
// Our own TOML is read strictly. Anything else is decoded into rows (package decode), split into tokens by a
// vocabulary, and laid out so that each value follows its label. A scanner then collects candidates, and a draft or
// a stat block is made from the best of them. Whatever was not used is listed.
package sheetfile

import (
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/refusal"
	"scionbot/engine/sheetfile/decode"
)

// MaxBytes is the largest file that is read.
const MaxBytes = decode.MaxFile

// Reading is what a file turned out to hold.
type Reading struct {
	// Name is empty if the file gives none.
	Name string
	// Sheet is a draft with full pools, started at the Legend that the file states. To put it
	// at another, use StartAt, which unlike SetLegend takes back the bonuses of a higher tier.
	Sheet *character.Sheet
	// Unused is what the file held besides, which may be thousands of lines.
	Unused []Line
	// Absent says what a sheet usually has, and the file did not give.
	Absent []string
	// Notes says where the reader had to choose.
	Notes []string
	// Willpower is the rating that the file prints, or 0.
	Willpower int
	// XPLeft, LegendPoints and WillpowerPoints are what the file says is in hand, if it says.
	XPLeft, LegendPoints, WillpowerPoints *int
}

// Line is a line of the file, or the part of it that was not used. Lines count from 1.
type Line struct {
	Number int    `json:"number"`
	Text   string `json:"text"`
}

// Read takes a file of any format. The sheet has the given Legend unless the file states one.
func Read(data []byte, legend int, r character.Rules) (Reading, error) {
	file, err := decode.Open(data)
	if err != nil {
		return Reading{}, err
	}
	reading := Reading{Sheet: character.NewSheet(legend)}
	if lines := strings.Split(file.Text, "\n"); isTOML(lines) {
		err = readTOML(lines, &reading)
	} else {
		err = readAnyLayout(file, &reading, r)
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
