package commands

import "scionbot/commands/internal/chat"

// What a front end sends.
type (
	// Request is something that a user did, or a call for autocomplete.
	Request = chat.Request
	// RequestKind is what a user did.
	RequestKind = chat.RequestKind
	// User is whoever made a request.
	User = chat.User
	// Place is a channel or thread.
	Place = chat.Place
	// Permission is something that the bot needs in a channel.
	Permission = chat.Permission
	// File is an upload or an attachment.
	File = chat.File
	// UserID names a person.
	UserID = chat.UserID
	// GuildID names a server.
	GuildID = chat.GuildID
	// ChannelID names a channel, thread or forum post.
	ChannelID = chat.ChannelID
	// MessageID names a message that the bot posted.
	MessageID = chat.MessageID
	// InteractionID names one request.
	InteractionID = chat.InteractionID
	// ControlID names a button or a form.
	ControlID = chat.ControlID
)

// What a front end shows.
type (
	// Declaration describes one command.
	Declaration = chat.Declaration
	// Option describes one option of a command.
	Option = chat.Option
	// OptionKind is the type of an option's value.
	OptionKind = chat.OptionKind
	// Reply answers a request.
	Reply = chat.Reply
	// Message is something to read.
	Message = chat.Message
	// Tone says what kind of news a message brings.
	Tone = chat.Tone
	// Button offers a next step.
	Button = chat.Button
	// Select offers a choice among 1 to 25 things.
	Select = chat.Select
	// Choice is one option of a Select.
	Choice = chat.Choice
	// Card is a message in the channel that is edited as what it shows changes.
	Card = chat.Card
	// Form asks for up to five pieces of text.
	Form = chat.Form
	// Input is one box of a form.
	Input = chat.Input
	// Post is a message that the bot sends unasked.
	Post = chat.Post
	// Speech is an in-character post.
	Speech = chat.Speech
	// Courier carries notices to a front end.
	Courier = chat.Courier
)

// The kinds of request.
const (
	CommandRequest = chat.CommandRequest
	ButtonRequest  = chat.ButtonRequest
	SelectRequest  = chat.SelectRequest
	FormRequest    = chat.FormRequest
	MenuRequest    = chat.MenuRequest
	MessageRequest = chat.MessageRequest
)

// The kinds of option.
const (
	Text    = chat.Text
	Number  = chat.Number
	Switch  = chat.Switch
	Member  = chat.Member
	Channel = chat.Channel
	Upload  = chat.Upload
)

// The tones. The zero Tone is neutral.
const (
	Good    = chat.Good
	Bad     = chat.Bad
	Warning = chat.Warning
)

// The permissions that boards, pings and in-character posts need.
const (
	ViewChannel   = chat.ViewChannel
	SendMessages  = chat.SendMessages
	SendInThreads = chat.SendInThreads
	EmbedLinks    = chat.EmbedLinks
	AttachFiles   = chat.AttachFiles
	PinMessages   = chat.PinMessages
)

// What a Courier reports when trying again would not help.
var (
	ErrGone      = chat.ErrGone
	ErrForbidden = chat.ErrForbidden
	ErrRejected  = chat.ErrRejected
)

// What a Courier may wrap as well, to give the cause.
var (
	ErrNoAccess     = chat.ErrNoAccess
	ErrThreadLocked = chat.ErrThreadLocked
	ErrTextBlocked  = chat.ErrTextBlocked
	ErrEditsCapped  = chat.ErrEditsCapped
)

// Written is a message in a channel.
type Written = chat.Written

// Spoken is a message that holds a Speech.
type Spoken = chat.Spoken

// WebhookID names what posts under a character's name.
type WebhookID = chat.WebhookID
