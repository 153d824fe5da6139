package fit

import (
	"scionbot/bot/internal/wire"
	"scionbot/commands/chat"
)

const (
	maxCaption = 45
	maxHint    = 100
	maxValue   = 4000
	maxChoices = 25
	maxChoice  = 100
)

// Form returns a form as a modal, or false if a box starts with more text than
// Discord allows: cutting it would lose the rest when the form came back.
func Form(form chat.Form) (wire.Modal, bool) {
	modal := wire.Modal{CustomID: form.ID, Title: clip(form.Title, maxCaption)}
	for _, in := range form.Inputs {
		if length(in.Value) > maxValue {
			return wire.Modal{}, false
		}
		input := wire.Input{
			Type:     wire.InputComponent,
			CustomID: in.Name,
			Style:    wire.OneLine,
			Placeholder: clip(
				in.Hint,
				maxHint,
			),
			Value:     in.Value,
			Required:  &in.Required,
			MaxLength: min(in.MaxLength, maxValue),
		}
		if input.MaxLength > 0 { // Discord refuses a box that starts over its own limit
			input.MaxLength = max(input.MaxLength, length(in.Value))
		}
		if in.Long {
			input.Style = wire.Paragraph
		}
		if in.Tick {
			input = wire.Input{Type: wire.TickComponent, CustomID: in.Name}
		}
		modal.Labels = append(
			modal.Labels,
			wire.Label{Type: wire.LabelComponent, Label: clip(in.Label, maxCaption), Input: input},
		)
	}
	return modal, true
}

// Choices returns the values that Discord can offer. Each is its own label,
// since a client sometimes submits what it displayed.
func Choices(values []string) []wire.Choice {
	choices := []wire.Choice{}
	for _, value := range values {
		if value != "" && length(value) <= maxChoice && len(choices) < maxChoices {
			choices = append(choices, wire.Choice{Name: value, Value: value})
		}
	}
	return choices
}
