package chat

// Declaration describes one command. Registration, the local table's parser,
// help and the command reference are all drawn from it.
type Declaration struct {
	// Name is one word, or a group and a subcommand: "roll", "stunt ask".
	Name    string
	Summary string
	// GM marks a command for the campaign's GMs. It is checked when the command
	// runs, since Discord does not know who they are.
	GM bool
	// Options lists the required ones first.
	Options []Option
}

// OptionKind is the type of an option's value.
type OptionKind string

// The kinds of option.
const (
	Text    OptionKind = "text"
	Number  OptionKind = "number"
	Switch  OptionKind = "switch"
	Member  OptionKind = "user"
	Channel OptionKind = "channel"
	Upload  OptionKind = "file"
)

// Option describes one option of a command.
type Option struct {
	Name     string
	Summary  string
	Kind     OptionKind
	Required bool
	// Choices, if any, are the only values that a Text option takes.
	Choices []string
	// Completes marks a Text option that has autocomplete.
	Completes bool
	// Min and Max bound a Number, both included.
	Min, Max int
	// MaxLength bounds a Text option, in characters.
	MaxLength int
	// MaxBytes bounds an Upload.
	MaxBytes int
	// Playable marks a Channel option that takes only a channel in which people can post.
	Playable bool
}
