package discord

import "scionbot/commands/chat"

// CallbackType says how an interaction is first answered.
type CallbackType int

// The ways to answer.
const (
	SendMessage   CallbackType = 4
	DeferMessage  CallbackType = 5
	DeferUpdate   CallbackType = 6
	UpdateMessage CallbackType = 7
	OfferChoices  CallbackType = 8
	OpenModal     CallbackType = 9
)

// Callback is the first answer to an interaction.
type Callback struct {
	Type CallbackType `json:"type"`
	Data CallbackData `json:"data,omitempty"`
}

// CallbackData is a Message, a Deferral, a Modal or Choices.
type CallbackData interface{ callbackData() }

func (Message) callbackData()  {}
func (Deferral) callbackData() {}
func (Modal) callbackData()    {}
func (Choices) callbackData()  {}

// Deferral promises a message, and fixes who will see it.
type Deferral struct {
	Flags Flags `json:"flags"`
}

// Choices answers autocomplete. None is an empty list, never nil.
type Choices struct {
	Choices []Choice `json:"choices"`
}

// Choice is one value that an option offers.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Modal is a form.
type Modal struct {
	CustomID chat.ControlID `json:"custom_id"`
	Title    string         `json:"title"`
	Labels   []Label        `json:"components"`
}

// Label captions one box of a modal.
type Label struct {
	Type  ComponentType `json:"type"`
	Label string        `json:"label"`
	Input Input         `json:"component"`
}

// InputStyle is the height of a box.
type InputStyle int

// The styles of box.
const (
	OneLine   InputStyle = 1
	Paragraph InputStyle = 2
)

// Input is one box of a modal.
type Input struct {
	Type        ComponentType `json:"type"`
	CustomID    string        `json:"custom_id"`
	Style       InputStyle    `json:"style,omitempty"`
	MaxLength   int           `json:"max_length,omitempty"`
	Placeholder string        `json:"placeholder,omitempty"`
	Value       string        `json:"value,omitempty"`
	// Required is nil for a box to tick, which cannot be.
	Required *bool `json:"required,omitempty"`
}

// Answered is what Discord says of a callback, when asked.
type Answered struct {
	Interaction struct {
		Message chat.MessageID `json:"response_message_id"`
	} `json:"interaction"`
}
