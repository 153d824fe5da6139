package standin

import (
	"cmp"
	"encoding/json"
	"maps"
)

// Form is an open modal.
type Form struct {
	ID    string `json:"custom_id"`
	Title string
	// Inputs holds the boxes, each with its label.
	Inputs []Component `json:"components"`

	// inRows marks the older layout, which comes back as it went.
	inRows bool
}

func readForm(data []byte) (*Form, *refusal) {
	form := new(Form)
	if err := json.Unmarshal(data, form); err != nil {
		return nil, badBody(err.Error())
	}
	var a audit
	a.length("custom_id", form.ID, 1, 100)
	a.length("title", form.Title, 1, 45)
	a.count("inputs", len(form.Inputs), 1, 5)
	ids := map[string]bool{}
	for i, holder := range form.Inputs {
		var input Component
		switch {
		case holder.Type == labelComponent && holder.Component != nil:
			input = *holder.Component
			a.require(input.Label == "", "an input inside a label has a label")
			input.Label = holder.Label
		case holder.Type == rowComponent && len(holder.Components) == 1:
			input, form.inRows = holder.Components[0], true
		}
		a.require(input.Type == inputComponent || input.Type == checkboxComponent && !form.inRows,
			"a modal's component holds one input")
		a.length("custom_id", input.CustomID, 1, 100)
		a.unique("custom_id", input.CustomID, ids)
		if input.Type == checkboxComponent {
			a.require(input.Required == nil && input.Style == 0, "a checkbox has no style, and cannot be required")
		} else {
			a.count("style", input.Style, 1, 2)
			a.count("max_length", *cmp.Or(input.MaxLength, new(4000)), 1, 4000)
		}
		a.length("label", input.Label, 1, 45)
		a.length("placeholder", input.Placeholder, 0, 100)
		a.length("value", input.Value, 0, *cmp.Or(input.MaxLength, new(4000)))
		form.Inputs[i] = input
	}
	return form, a.verdict()
}

// Form waits for the answer, which must be a form.
func (x *Exchange) Form() Form {
	x.d.t.Helper()
	if messages := x.Wait(); x.form == nil {
		x.d.t.Fatalf("no form opened; the answer was:\n%s", messages.Text())
	}
	return *x.form
}

// Opened returns the form that is the answer so far, if it is one.
func (x *Exchange) Opened() (Form, bool) {
	x.d.mu.Lock()
	defer x.d.mu.Unlock()
	if x.form == nil {
		return Form{}, false
	}
	return *x.form, true
}

// Submit fills in the form that the exchange opened. A box left out keeps the text it opened with.
func (x *Exchange) Submit(values map[string]string) *Exchange {
	x.d.t.Helper()
	form, unused := x.Form(), maps.Clone(values)
	var a audit
	var components []object
	for _, input := range form.Inputs {
		value, given := values[input.CustomID]
		if !given {
			value = input.Value
		}
		delete(unused, input.CustomID)
		box := object{"type": input.Type, "custom_id": input.CustomID, "value": value}
		if input.Type == checkboxComponent {
			box["value"] = value == "true"
		} else {
			a.length(input.CustomID, value, 0, *cmp.Or(input.MaxLength, new(4000)))
			a.require(value != "" || input.Required != nil && !*input.Required, input.CustomID+" is required")
		}
		if form.inRows {
			components = append(components, object{"type": rowComponent, "components": []object{box}})
		} else {
			components = append(components, object{"type": labelComponent, "component": box})
		}
	}
	if len(a) > 0 || len(unused) > 0 {
		x.d.t.Fatalf("the form %q cannot be sent: problems %q, unknown boxes %q", form.Title, a, unused)
	}
	x.d.mu.Lock()
	defer x.d.mu.Unlock()
	return x.user.interact(modalSubmitted, x.channel, object{"custom_id": form.ID, "components": components}, x.source)
}
