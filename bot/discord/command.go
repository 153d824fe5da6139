package discord

// Command is a slash command as it is registered.
type Command struct {
	// ID is given by Discord.
	ID               string      `json:"id,omitempty"`
	Name             string      `json:"name"`
	Type             CommandType `json:"type,omitempty"`
	Description      string      `json:"description,omitempty"`
	Options          []Option    `json:"options,omitempty"`
	Contexts         []Scope     `json:"contexts"`
	IntegrationTypes []Scope     `json:"integration_types"`
}

// Names lists what can be typed: each of a command's subcommands, or else the command itself. A menu has none.
func (c Command) Names() (names []string) {
	if c.Type == MessageMenu || c.ID == "" {
		return nil
	}
	for _, option := range c.Options {
		if option.Type == SubcommandOption {
			names = append(names, c.Name+" "+option.Name)
		}
	}
	if names == nil {
		names = []string{c.Name}
	}
	return names
}

// CommandType is left out for a slash command.
type CommandType int

// MessageMenu is the type of a command that is offered on a message.
const MessageMenu CommandType = 3

// Scope is where a command is installed or may be used.
type Scope int

// InServers is the only Scope in use.
const InServers Scope = 0

// OptionType is the type of an option's value.
type OptionType int

// The types of option in use.
const (
	SubcommandOption OptionType = 1
	StringOption     OptionType = 3
	IntegerOption    OptionType = 4
	BooleanOption    OptionType = 5
	UserOption       OptionType = 6
	ChannelOption    OptionType = 7
	AttachmentOption OptionType = 11
)

// Option is an option or a subcommand as it is registered.
type Option struct {
	Type         OptionType    `json:"type"`
	Name         string        `json:"name"`
	Description  string        `json:"description"`
	Required     bool          `json:"required,omitempty"`
	Choices      []Choice      `json:"choices,omitempty"`
	Autocomplete bool          `json:"autocomplete,omitempty"`
	MinValue     *int          `json:"min_value,omitempty"`
	MaxValue     *int          `json:"max_value,omitempty"`
	MaxLength    int           `json:"max_length,omitempty"`
	ChannelTypes []ChannelType `json:"channel_types,omitempty"`
	Options      []Option      `json:"options,omitempty"`
}
