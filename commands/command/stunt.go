package command

import (
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
)

// A form's id has no room for a command's options, so they go in a box of their own, one to a line.
const optionsBox = "options"

// LacksStunt reports a use of a command that asks for a stunt, and does not describe it.
func (c Command) LacksStunt(args Args) bool {
	return c.Describes != "" && args.Switch(Stunt.Name) && !args.Has(c.Describes)
}

// AskForStunt opens a form for the description of a stunt. Sending it runs the command again.
func (c Command) AskForStunt(call *Call) (Response, error) {
	prose := c.Describes
	var lines []string
	limit := 0
	for _, o := range c.Options {
		if o.Name == prose {
			limit = o.MaxLength
		}
		if call.Has(o.Name) && o.Name != Stunt.Name {
			lines = append(lines, o.Name+": "+strings.Join(strings.Fields(call.Text(o.Name)), " "))
		}
	}
	return Open(chat.Form{ID: button.ID(button.Stunted, 0, c.Name), Title: "Describe your stunt", Inputs: []chat.Input{
		{Name: prose, Label: "What you do", Long: true, Required: true, MaxLength: limit},
		{Name: optionsBox, Label: "The rest of /" + c.Name, Long: true, Value: strings.Join(lines, "\n")},
	}}), nil
}

// StuntOptions reads the form of AskForStunt back into a command's options.
func StuntOptions(inputs map[string]string) map[string]string {
	options := map[string]string{Stunt.Name: "true"}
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
