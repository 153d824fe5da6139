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

// The verbs, with what the id names and the fields of the revision.
const (
	Reroll    Verb = "reroll"    // roll; part, strike
	Deed      Verb = "deed"      // roll; part, strike, 1 once confirmed
	Levels    Verb = "levels"    // attack; revision, strike, levels
	Spare     Verb = "spare"     // attack; revision, strike
	Grip      Verb = "grip"      // attack; revision
	Apply     Verb = "apply"     // first attack; count, 1 to close unruled stunts
	Power     Verb = "power"     // character; power key, the attack and strike that it answers
	Resolve   Verb = "resolve"   // battle; round
	Force     Verb = "force"     // battle; round
	Wheel     Verb = "wheel"     // battle
	End       Verb = "end"       // battle
	Join      Verb = "join"      // question; battle, or 0 for a new one
	Stunt     Verb = "stunt"     // request; dice
	Trades    Verb = "trades"    // nothing
	Trade     Verb = "trade"     // character; points held, Legend, Willpower
	Consent   Verb = "consent"   // request; 1 for yes
	Answer    Verb = "answer"    // request; opens the Answered form
	Answered  Verb = "answered"  // request
	Inbox     Verb = "inbox"     // entry to start from
	Sheet     Verb = "sheet"     // character; page, 1 to replace the message
	Pantheons Verb = "pantheons" // character
	Gods      Verb = "gods"      // character; pantheon
	Parent    Verb = "parent"    // character; god
	Edit      Verb = "edit"      // character; form, 1 for a retry; opens the Edited form
	Edited    Verb = "edited"    // character; form, then the version of each box
	Pasted    Verb = "pasted"    // 1 for an NPC
	Save      Verb = "save"      // import; 1 for an NPC
	Approve   Verb = "approve"   // character
	Said      Verb = "said"      // nothing
	Log       Verb = "log"       // entry to start from; kind, who, scene
	Secret    Verb = "secret"    // entry
	Delete    Verb = "delete"    // nothing
	Forget    Verb = "forget"    // nothing
	Help      Verb = "help"      // nothing; topic
	Undo      Verb = "undo"      // entry; 1 once confirmed
	Bring     Verb = "bring"     // battle
	Unlink    Verb = "unlink"    // nothing; channel
	Campaigns Verb = "campaigns" // page
	Move      Verb = "move"      // nothing; the campaign's scope
	Discard   Verb = "discard"   // nothing; the campaign's scope; asks before Discarded
	Discarded Verb = "discarded" // nothing; the campaign's scope
	Export    Verb = "export"    // nothing

	Turn       Verb = "turn"       // battle, or 0; opens the presser's panel
	Panel      Verb = "panel"      // character; opens its panel
	Pick       Verb = "pick"       // character; picks, page, which select
	Pose       Verb = "pose"       // character; picks; opens the Posed form
	Posed      Verb = "posed"      // character; picks
	Plan       Verb = "plan"       // battle; round, unit, page, which select
	PostAll    Verb = "postall"    // battle; round
	Seat       Verb = "seat"       // battle; character, or 0 for the presser's
	JoinSpend  Verb = "joinspend"  // battle; 1 for a Deed
	Withdraw   Verb = "withdraw"   // action
	Defend     Verb = "defend"     // nothing
	Stunted    Verb = "stunted"    // nothing; command
	Dice       Verb = "dice"       // first action; last
	Define     Verb = "define"     // kept form; opens the Defined form again
	Defined    Verb = "defined"    // nothing
	Reworded   Verb = "reworded"   // entry
	Mend       Verb = "mend"       // kept form; opens the Mended form
	Mended     Verb = "mended"     // kept form
	CallRoll   Verb = "callroll"   // call; pass
	CallPose   Verb = "callpose"   // call; pass; opens the CallRoll form
	CallRest   Verb = "callrest"   // call; pass
	CallClose  Verb = "callclose"  // call
	CallSpend  Verb = "callspend"  // call; 1 for a Deed
	Blocks     Verb = "blocks"     // nothing; the form for pasted stat blocks
	SaveBlocks Verb = "saveblocks" // import
	Quick      Verb = "quick"      // character, or 0 for the presser's; once confirmed, the XP that it had, plus 1
	Choices    Verb = "choices"    // character, or 0 for the presser's; page, 1 to replace the message
	Chosen     Verb = "chosen"     // character; list, page
	Submit     Verb = "submit"     // character
	Part       Verb = "part"       // character; part, 1 to replace the message
	SheetRoll  Verb = "sheetroll"  // character
	Buy        Verb = "buy"        // kept form
	Spend      Verb = "spend"      // character, or 0 for the presser's; opens the Quote form
	Quote      Verb = "quote"      // character
	NewScion   Verb = "newscion"   // nothing; opens the Create form
	Create     Verb = "create"     // nothing
	Working    Verb = "working"    // entry
)

// NamesEntry reports a verb whose id is the number of a log entry.
func (v Verb) NamesEntry() bool {
	return v == Inbox || v == Log || v == Secret || v == Undo || v == Working || v == Reworded
}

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

var escaper, unescaper = strings.NewReplacer(
	"%",
	"%%",
	".",
	"%d",
	"~",
	"%t",
), strings.NewReplacer(
	"%%",
	"%",
	"%d",
	".",
	"%t",
	"~",
)

// OldID writes the id of a button or form.
func OldID[T ~int](verb Verb, id T, fields ...string) chat.ControlID {
	escaped := make([]string, len(fields))
	for i, field := range fields {
		escaped[i] = escaper.Replace(field)
	}
	return chat.ControlID(
		strings.Join([]string{version, string(verb), strconv.Itoa(int(id)), strings.Join(escaped, ".")}, ":"),
	)
}

// OldNew makes a button whose fields are all numbers.
func OldNew[T ~int](label string, verb Verb, id T, numbers ...int) chat.Button {
	fields := make([]string, len(numbers))
	for i, n := range numbers {
		fields[i] = strconv.Itoa(n)
	}
	return chat.Button{Label: label, ID: OldID(verb, id, fields...)}
}

// Primary marks a button as the obvious next step.
func Primary(b chat.Button) chat.Button {
	b.Primary = true
	return b
}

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
	ID   int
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

// Danger marks a button as one that destroys something.
func Danger(b chat.Button) chat.Button {
	b.Danger = true
	return b
}

// Word is one field of the revision, or empty.
func (p Press) Word(i int) string {
	if i >= len(p.fields) {
		return ""
	}
	return unescaper.Replace(p.fields[i])
}

// Number is one field of the revision, or 0.
func (p Press) Number(i int) int {
	n, _ := strconv.Atoi(p.Word(i))
	return n
}
