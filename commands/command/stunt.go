package command

import (
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
)

const (
	stuntOption = "stunt"
	// A form's id has no room for a command's options, so they go in a box of their own, one to a line.
	optionsBox = "options"
)

// StuntForm asks for the description of a stunt. Sending it runs the command again.
type StuntForm struct{ Command string }

// Verb names the form in its id.
func (StuntForm) Verb() button.Verb { return "stunted" }

// lacksStunt reports options that ask for a stunt, and leave out the one that describes it.
func lacksStunt(describes string, values map[string]string) bool {
	return describes != "" && values[stuntOption] == "true" && values[describes] == ""
}

func (i Info) askForStunt(describes string, values map[string]string) Use {
	var lines []string
	limit := 0
	for _, o := range i.Options {
		if o.Name == describes {
			limit = o.MaxLength
		}
		if value, given := values[o.Name]; given && o.Name != stuntOption {
			lines = append(lines, o.Name+": "+strings.Join(strings.Fields(value), " "))
		}
	}
	form := chat.Form{
		ID:    button.ID(StuntForm{Command: i.Name}),
		Title: "Describe your stunt",
		Inputs: []chat.Input{
			{Name: describes, Label: "What you do", Long: true, Required: true, MaxLength: limit},
			{Name: optionsBox, Label: "The rest of /" + i.Name, Long: true, Value: strings.Join(lines, "\n")},
		},
	}
	return Use{Access: i.Access, Reads: true, Run: func(*Call) (Response, error) { return Open(form), nil }}
}

// StuntOptions reads what was sent in a StuntForm back into a command's options.
func StuntOptions(inputs map[string]string) map[string]string {
	options := map[string]string{stuntOption: "true"}
	for line := range strings.Lines(inputs[optionsBox]) {
		name, value, _ := strings.Cut(line, ":")
		options[strings.ToLower(strings.TrimSpace(name))] = strings.TrimSpace(value)
	}
	for name, value := range inputs {
		if name != optionsBox {
			options[name] = value
		}
	}
	return options
}
