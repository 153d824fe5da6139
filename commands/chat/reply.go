package chat

import "encoding/json"

// Tone says what kind of news a message brings. It picks the embed's colour.
type Tone string

// The tones. The zero Tone is neutral.
const (
	Good    Tone = "good"
	Bad     Tone = "bad"
	Warning Tone = "warning"
)

// Message is something to read. It may be of any length: the front end splits it.
//
// Title and Body are Discord Markdown in which users' text is already escaped
// with backslashes. They use only **bold**, *italics*, `code`, "> " quotes,
// "-# " small print, <@user>, <#channel> and <t:unix:R> or <t:unix:f>.
type Message struct {
	Title string `json:"title,omitempty"`
	Body  string `json:"body,omitempty"`
	// Plain shows it as ordinary text, which those who switch embeds off can read. It then has no Tone or Thumbnail.
	Plain bool `json:"plain,omitempty"`
	// Footer is plain text.
	Footer string `json:"footer,omitempty"`
	Tone   Tone   `json:"tone,omitempty"`
	// Thumbnail is the https address of a small picture beside the text.
	Thumbnail string `json:"thumbnail,omitempty"`
	// Buttons holds at most 25, each with an id of its own.
	Buttons []Button `json:"buttons,omitempty"`
	// Selects go above the buttons. Each takes the place of five.
	Selects []Select `json:"selects,omitempty"`
	// Picture is a PNG shown under the text.
	Picture *File `json:"-"`
	// Files are attachments, each of at most 10 MiB.
	Files []File `json:"-"`
}

// Button offers a next step. Its label is plain text.
type Button struct {
	Label   string    `json:"label"`
	ID      ControlID `json:"id"`
	Primary bool      `json:"primary,omitempty"`
	Danger  bool      `json:"danger,omitempty"`
}

// Select offers a choice among 1 to 25 things. All its text is plain.
type Select struct {
	ID      ControlID `json:"id"`
	Name    string    `json:"name"`
	Choices []Choice  `json:"choices"`
	// Most, if above 0, lets any number up to that be chosen, or none. Otherwise it is exactly one.
	Most int `json:"most,omitempty"`
}

// Choice is one option of a Select.
type Choice struct {
	Label  string `json:"label"`
	Value  string `json:"value"`
	Hint   string `json:"hint,omitempty"`
	Chosen bool   `json:"chosen,omitempty"`
}

// Card is a message in the channel that is edited as what it shows changes.
type Card struct {
	Place Place
	// ID is empty if the card is not out yet.
	ID      MessageID
	Voice   *Voice
	Message Message
}

// Form asks for up to five pieces of text. All its text is plain.
type Form struct {
	ID     ControlID
	Title  string
	Inputs []Input
}

// Input is one box of a form.
type Input struct {
	Name     string
	Label    string
	Hint     string
	Value    string
	Long     bool
	Required bool
	// MaxLength, if set, bounds the text.
	MaxLength int
	// Tick makes it a box to tick, whose value is "true" or "false".
	Tick bool
}

// Unsure is what [Reply.Shown] is told when the front end cannot know whether its reply was shown.
const Unsure MessageID = "?"

// Reply answers a request.
type Reply struct {
	Message
	// Voice, if set, is whose card a public reply is.
	// A front end that can post under that name leaves the card to the Courier.
	Voice *Voice
	// Private keeps the message to the user who asked.
	Private bool
	// Refused means that nothing changed. A refusal is always private.
	Refused bool
	// Replaces asks for the message to take the place of the private one whose
	// button was pressed, as when a page is turned.
	Replaces bool
	// Card, if set, already shows this in the channel, or soon will: the reply need not be posted there too.
	// A front end may update the card itself, but only if Shown is set.
	Card *Card
	// Panel, if set, takes the place of the private message whose control was used.
	Panel *Message
	// Shown, if set, marks the reply as a card. The front end calls it exactly once: with the public message that now
	// shows the card, with "" if none does, or with Unsure. In the last two cases the card is left to the Courier.
	Shown func(MessageID)
	// MayWhisper means that a Courier may be asked to add a private message to this reply later.
	MayWhisper bool
	// GM is a private addition to a public message. It is set only when a GM asked.
	GM *Message
	// Invites are people to add to the private thread in which the request was made. Elsewhere it is ignored.
	Invites []UserID
	// Form, if set, is opened in place of any message.
	Form *Form
	// Data gives the result that the message was drawn from, as a JSON object. It may be nil.
	Data func() (json.RawMessage, error)
}
