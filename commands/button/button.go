// Package button writes and reads the ids of buttons and forms: version:verb:id:revision~stamp.
// All that a press needs is in the id or on disk, so a button works for as long as its message lasts.
package button

import (
	"strconv"
	"strings"

	"scionbot/commands/chat"
)

const version = "1"

// Verb says what a button does. A released verb keeps its name and its fields for ever.
type Verb string

// Epoch tells a campaign from others that were in the same channel, whose ids it reuses.
type Epoch string

// Run names one run of the bot.
type Run string

// Stamp ties a button to a campaign, and to the point in its history at which the button was made.
type Stamp struct {
	Epoch Epoch
	// Run and Point are empty on a button of format 1.
	Run   Run
	Point int
}

var (
	escaper   = strings.NewReplacer("%", "%%", ".", "%d", "~", "%t")
	unescaper = strings.NewReplacer("%%", "%", "%d", ".", "%t", "~")
)

// On stamps an id, unless it has a stamp already.
func (s Stamp) On(id chat.ControlID) chat.ControlID {
	if strings.Contains(string(id), "~") {
		return id
	}
	return id + chat.ControlID("~"+string(s.Epoch)+"."+string(s.Run)+"."+strconv.Itoa(s.Point))
}

func readStamp(text string) Stamp {
	epoch, rest, _ := strings.Cut(text, ".")
	run, rest, _ := strings.Cut(rest, ".")
	point, _, _ := strings.Cut(rest, ".")
	n, _ := strconv.Atoi(point)
	return Stamp{Epoch(epoch), Run(run), n}
}

// Press is a button's id, read.
type Press struct {
	Verb Verb
	// ID is the first of its fields, if that is a number.
	ID int
	Stamp
	// From is the panel that the button is on, if it is on one.
	From   Origin
	fields []string
}

// Read reads an id, and reports whether this release knows its form.
func Read(id chat.ControlID) (Press, bool) {
	parts := strings.SplitN(string(id), ":", 4)
	if len(parts) < 4 || parts[0] != version {
		return Press{}, false
	}
	n, err := strconv.Atoi(parts[2])
	revision, stamp, _ := strings.Cut(parts[3], "~")
	press := Press{Verb: Verb(parts[1]), ID: n, Stamp: readStamp(stamp)}
	press.fields, press.From = cutOrigin(strings.Split(revision, "."))
	return press, err == nil
}
