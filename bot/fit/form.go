package fit

import (
	"scionbot/bot/discord"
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
func Form(form chat.Form) (discord.Modal, bool) {
	modal := discord.Modal{CustomID: form.ID, Title: clip(form.Title, maxCaption)}
	for _, in := range form.Inputs {
		if length(in.Value) > maxValue {
			return discord.Modal{}, false
		}
		input := discord.Input{
			Type:        discord.InputComponent,
			CustomID:    in.Name,
			Style:       discord.OneLine,
			Placeholder: clip(in.Hint, maxHint),
			Value:       in.Value,
			Required:    &in.Required,
			MaxLength:   min(in.MaxLength, maxValue),
		}
		if input.MaxLength > 0 { // Discord refuses a box that starts over its own limit
			input.MaxLength = max(input.MaxLength, length(in.Value))
		}
		if in.Long {
			input.Style = discord.Paragraph
		}
		if in.Tick {
			input = discord.Input{Type: discord.TickComponent, CustomID: in.Name}
		}
		modal.Labels = append(modal.Labels,
			discord.Label{Type: discord.LabelComponent, Label: clip(in.Label, maxCaption), Input: input})
	}
	return modal, true
}

// Choices returns the values that Discord can offer. Each is its own label,
// since a client sometimes submits what it displayed.
func Choices(values []string) []discord.Choice {
	choices := []discord.Choice{}
	for _, value := range values {
		if value != "" && length(value) <= maxChoice && len(choices) < maxChoices {
			choices = append(choices, discord.Choice{Name: value, Value: value})
		}
	}
	return choices
}
