package command

import (
	"slices"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/engine/names"
	"scionbot/storage"
)

// Control is a kind of button, select or form, whatever its fields are. Button and Form declare one.
type Control interface {
	// Read gives what is to be done about a press.
	Read(button.Press, chat.Request) Use
	verb() button.Verb
}

// VerbOf is the verb in the ids that a control answers.
func VerbOf(c Control) button.Verb { return c.verb() }

// Button declares what a button or a select does. B holds the fields of its id.
// What is chosen in a select is in the call's Values.
type Button[B button.Fields] struct {
	Access Access
	// Reads marks one that changes nothing.
	Reads bool
	// Anywhere marks one that names nothing in a campaign, and so cannot go stale.
	Anywhere bool
	// Elsewhere, if set, gives the campaign that it acts on, which need not be this channel's.
	Elsewhere func(B) storage.Scope
	Run       func(*Call, B) (Response, error)
}

func (Button[B]) verb() button.Verb { return (*new(B)).Verb() }

// Read fills a B from the id that was pressed.
func (b Button[B]) Read(press button.Press, _ chat.Request) Use {
	fields := button.Decode[B](press)
	use := Use{
		Access:   b.Access,
		Reads:    b.Reads,
		Anywhere: b.Anywhere,
		Run:      func(c *Call) (Response, error) { return b.Run(c, fields) },
	}
	if b.Elsewhere != nil {
		use.Elsewhere = new(b.Elsewhere(fields))
	}
	return use
}

// Form declares what sending a form does. B holds the fields of its id, and its boxes fill a T.
type Form[B button.Fields, T any] struct {
	Access Access
	// Reads and Anywhere are as for a Button.
	Reads, Anywhere bool
	Boxes           func(*T) []Box
	Run             func(*Call, B, T) (Response, error)
}

func (Form[B, T]) verb() button.Verb { return (*new(B)).Verb() }

// Read fills a B from the form's id, and a T from what was typed.
func (f Form[B, T]) Read(press button.Press, request chat.Request) Use {
	fields := button.Decode[B](press)
	var input T
	for _, box := range f.Boxes(&input) {
		box.fill(strings.TrimSpace(request.Options[box.name]))
	}
	return Use{
		Access:   f.Access,
		Reads:    f.Reads,
		Anywhere: f.Anywhere,
		Run:      func(c *Call) (Response, error) { return f.Run(c, fields, input) },
	}
}

// Box ties one of a form's inputs to the field that it fills.
type Box struct {
	name string
	fill func(typed string)
}

// TextBox is a box for text.
func TextBox[S ~string](field *S, name string) Box {
	return Box{name, func(typed string) { *field = S(typed) }}
}

// TickBox is a box to tick. Where a client shows it as text, anything but a no counts as a tick.
func TickBox(field *bool, name string) Box {
	return Box{name, func(typed string) {
		*field = !slices.Contains([]string{"", "false", "no", "off", "0"}, names.Fold(typed))
	}}
}
