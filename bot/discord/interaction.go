package discord

import (
	"encoding/json"
	"strings"

	"scionbot/commands/chat"
)

// InteractionType says what the user did.
type InteractionType int

// What users do.
const (
	Ping           InteractionType = 1
	CommandTyped   InteractionType = 2
	ButtonPressed  InteractionType = 3
	OptionFocused  InteractionType = 4
	ModalSubmitted InteractionType = 5
)

// Interaction is the payload of an INTERACTION_CREATE event.
type Interaction struct {
	ID             chat.InteractionID `json:"id"`
	Application    ApplicationID      `json:"application_id"`
	Type           InteractionType    `json:"type"`
	Token          string             `json:"token"`
	Guild          chat.GuildID       `json:"guild_id"`
	ChannelID      chat.ChannelID     `json:"channel_id"`
	Channel        Channel            `json:"channel"`
	Member         Member             `json:"member"`
	AppPermissions Permissions        `json:"app_permissions"`
	Data           InteractionData    `json:"data"`
	// Message is the one whose button was pressed.
	Message Sent `json:"message"`
}

// InteractionData is what was typed, pressed or filled in.
type InteractionData struct {
	Name      string         `json:"name"`
	Options   []Argument     `json:"options"`
	CustomID  chat.ControlID `json:"custom_id"`
	Parts     []FormPart     `json:"components"`
	Component ComponentType  `json:"component_type"`
	Values    []string       `json:"values"`
	// Target is the message that a menu was used on.
	Target   chat.MessageID `json:"target_id"`
	Resolved struct {
		Messages    map[chat.MessageID]Chat    `json:"messages"`
		Channels    map[chat.ChannelID]Channel `json:"channels"`
		Attachments map[string]Upload          `json:"attachments"`
		Users       map[chat.UserID]Person     `json:"users"`
		Members     map[chat.UserID]Member     `json:"members"`
	} `json:"resolved"`
}

// FormPart is one part of a form as it comes back: an input, or a label or a row round some.
type FormPart struct {
	CustomID string     `json:"custom_id"`
	Value    Scalar     `json:"value"`
	Values   []Scalar   `json:"values"`
	Input    *FormPart  `json:"component"`
	Inputs   []FormPart `json:"components"`
}

// UnmarshalJSON leaves a part of an unknown shape empty.
func (p *FormPart) UnmarshalJSON(raw []byte) error {
	type fields FormPart
	if json.Unmarshal(raw, (*fields)(p)) != nil {
		*p = FormPart{}
	}
	return nil // The other parts can still be read.
}

// Fill adds the part's values by name. Several choices take a line each.
func (p FormPart) Fill(values map[string]string) {
	if p.CustomID != "" {
		lines := []string{string(p.Value)}
		for _, value := range p.Values {
			lines = append(lines, string(value))
		}
		values[p.CustomID] = strings.TrimPrefix(strings.Join(lines, "\n"), "\n")
	}
	if p.Input != nil {
		p.Input.Fill(values)
	}
	for _, input := range p.Inputs {
		input.Fill(values)
	}
}

// Argument is an option with its value, or a subcommand with its options.
type Argument struct {
	Type    OptionType `json:"type"`
	Name    string     `json:"name"`
	Value   Scalar     `json:"value"`
	Focused bool       `json:"focused"`
	Options []Argument `json:"options"`
}

// Scalar is a JSON string, number or boolean, as text. Anything else is empty.
type Scalar string

// UnmarshalJSON implements [json.Unmarshaler].
func (s *Scalar) UnmarshalJSON(raw []byte) error {
	if raw[0] == '"' || raw[0] == 'n' {
		return json.Unmarshal(raw, (*string)(s))
	}
	if raw[0] != '{' && raw[0] != '[' {
		*s = Scalar(raw)
	}
	return nil
}

// Upload is a file given to a command. Its address is signed, and expires.
type Upload struct {
	Filename string `json:"filename"`
	URL      string `json:"url"`
}

// Sent is a message that Discord holds.
type Sent struct {
	ID    chat.MessageID `json:"id"`
	Flags Flags          `json:"flags"`
	// Webhook is the application's own id for an answer to an interaction.
	Webhook chat.WebhookID `json:"webhook_id"`
}
