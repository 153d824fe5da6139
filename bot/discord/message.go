package discord

import "scionbot/commands/chat"

// Message is the body of a send or an edit. Its lists are always written, since
// an edit keeps whatever it leaves out, and must not be nil.
type Message struct {
	Content         string          `json:"content"`
	Embeds          []Embed         `json:"embeds"`
	Components      []Row           `json:"components"`
	Attachments     []Attachment    `json:"attachments"`
	AllowedMentions AllowedMentions `json:"allowed_mentions"`
	Flags           Flags           `json:"flags,omitempty"`
	Nonce           string          `json:"nonce,omitempty"`
	EnforceNonce    bool            `json:"enforce_nonce,omitempty"`
	Username        string          `json:"username,omitempty"`
	AvatarURL       string          `json:"avatar_url,omitempty"`
	// Files holds the data of Attachments, in the same order.
	Files []chat.File `json:"-"`
}

// Text returns a message that holds only content, and pings nobody.
func Text(content string) Message {
	return Message{
		Content:         content,
		Embeds:          []Embed{},
		Components:      []Row{},
		Attachments:     []Attachment{},
		AllowedMentions: AllowedMentions{Parse: []string{}},
	}
}

// Weight is the number of bytes in the message's files.
func (m Message) Weight() int {
	bytes := 0
	for _, file := range m.Files {
		bytes += len(file.Data)
	}
	return bytes
}

// Flags is a message's bit set.
type Flags int

// Ephemeral keeps an interaction's message to the user who asked.
const Ephemeral Flags = 1 << 6

// AllowedMentions lists who may be pinged.
type AllowedMentions struct {
	Parse []string      `json:"parse"`
	Users []chat.UserID `json:"users,omitempty"`
}

// Attachment names one of the files sent with a message, by its position.
type Attachment struct {
	ID       string `json:"id"`
	Filename string `json:"filename"`
	// Description is its alt text.
	Description string `json:"description,omitempty"`
}

// Embed is a coloured box of text.
type Embed struct {
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	Color       int    `json:"color"`
	Footer      Footer `json:"footer,omitzero"`
	Thumbnail   Image  `json:"thumbnail,omitzero"`
	Image       Image  `json:"image,omitzero"`
}

// Footer is the small print under an embed.
type Footer struct {
	Text string `json:"text"`
}

// Image is a picture in an embed.
type Image struct {
	URL string `json:"url"`
}

// ComponentType tells the parts of a message or a modal apart.
type ComponentType int

// The components in use.
const (
	RowComponent    ComponentType = 1
	ButtonComponent ComponentType = 2
	SelectComponent ComponentType = 3
	InputComponent  ComponentType = 4
	TickComponent   ComponentType = 23
	LabelComponent  ComponentType = 18
)

// Row is one line of buttons, or one select.
type Row struct {
	Type     ComponentType `json:"type"`
	Controls []Control     `json:"components"`
}

// Rows is the body of an edit that changes only a message's controls.
type Rows struct {
	Components      []Row           `json:"components"`
	AllowedMentions AllowedMentions `json:"allowed_mentions"`
}

// ButtonStyle is a button's colour.
type ButtonStyle int

// The styles of button.
const (
	Primary   ButtonStyle = 1
	Secondary ButtonStyle = 2
	Danger    ButtonStyle = 4
)

// Control is a button or a select.
type Control struct {
	Type     ComponentType  `json:"type"`
	CustomID chat.ControlID `json:"custom_id"`

	Style ButtonStyle `json:"style,omitempty"`
	Label string      `json:"label,omitempty"`

	Placeholder string         `json:"placeholder,omitempty"`
	Options     []SelectOption `json:"options,omitempty"`
	MinValues   *int           `json:"min_values,omitempty"`
	MaxValues   int            `json:"max_values,omitempty"`
	Required    *bool          `json:"required,omitempty"`
}

// SelectOption is one choice of a select.
type SelectOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Default     bool   `json:"default,omitempty"`
}
