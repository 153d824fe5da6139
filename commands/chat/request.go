// Package chat holds what passes between the commands and a front end:
// declarations, requests, replies and notices. It knows no rules and no wire format.
package chat

import "time"

// The ids that a front end gives to things. They are opaque, and hold no spaces.
type (
	// UserID names a person.
	UserID string
	// GuildID names a server.
	GuildID string
	// ChannelID names a channel, thread or forum post.
	ChannelID string
	// MessageID names a message.
	MessageID string
	// InteractionID names one request. A repeat of it changes nothing.
	InteractionID string
	// ControlID names a button or a form, as version:verb:id:revision.
	ControlID string
)

// User is whoever made a request.
type User struct {
	ID            UserID
	Name          string
	ManagesServer bool
}

// Place is where a request was made, or where a notice goes.
type Place struct {
	Guild   GuildID   `json:"guild,omitempty"`
	Channel ChannelID `json:"channel"`
	// Parent is set only in a thread or forum post.
	Parent ChannelID `json:"parent,omitempty"`
	// Private marks a private thread.
	Private bool `json:"private,omitempty"`
}

// Permission is something that the bot needs in a channel, as Discord's settings name it.
type Permission string

// The permissions that boards, pings and in-character posts need.
const (
	ViewChannel   Permission = "View Channel"
	SendMessages  Permission = "Send Messages"
	SendInThreads Permission = "Send Messages in Threads"
	EmbedLinks    Permission = "Embed Links"
	AttachFiles   Permission = "Attach Files"
	PinMessages   Permission = "Pin Messages"
	// Membership is lacked, in place of all the others, where the app was added to a server without its bot.
	Membership Permission = "Membership"
)

// RequestKind is what a user did.
type RequestKind string

// The kinds of request.
const (
	CommandRequest RequestKind = "command"
	ButtonRequest  RequestKind = "button"
	SelectRequest  RequestKind = "select"
	FormRequest    RequestKind = "form"
	MenuRequest    RequestKind = "menu"
	// The rest tell of ordinary messages, in order within each channel. They have no private reply.
	MessageRequest RequestKind = "message"
	EditRequest    RequestKind = "edit"
	DeleteRequest  RequestKind = "delete"
)

// IsEvent reports a kind of request that tells of an ordinary message, and so asks for no answer.
func (k RequestKind) IsEvent() bool {
	return k == MessageRequest || k == EditRequest || k == DeleteRequest
}

// Request is something that a user did, or a call for autocomplete.
type Request struct {
	Kind RequestKind
	ID   InteractionID
	// Issued is when the user acted, which may be well before the request arrives.
	Issued time.Time
	User   User
	Place  Place
	// Lacks lists the permissions that the bot does not have here.
	Lacks []Permission

	// Command is a declared name, such as "stunt ask". It is empty when Control is set.
	Command string
	Control ControlID
	// Options holds a command's options or a form's inputs, by name. A switch is
	// "true" or "false"; a user or a channel is its id.
	Options map[string]string
	// Values holds what is chosen in a select.
	Values []string
	// Post is the message that a menu was used on, or that has just been sent or edited. Command names the menu.
	Post Written
	// Deleted lists the messages of a DeleteRequest, which has no User. They may be anyone's, the bot's too.
	Deleted []MessageID
	// Uploads holds the options of kind Upload, by name.
	Uploads map[string]File
	// Named gives the names of the users in its options or its post, as far as the front end knows them.
	Named map[UserID]string
	// Categories are those of the channels in Options that are categories.
	Categories []ChannelID
	// Focus names the option being typed, for autocomplete.
	Focus string
	// History, if set, lets a command read a channel before it runs.
	History History
}

// File is an upload or an attachment.
type File struct {
	Name string
	// Description is a picture's alt text.
	Description string
	// Data of an upload holds at most one byte more than its option's MaxBytes,
	// so that the command can refuse it by name.
	Data []byte
}
