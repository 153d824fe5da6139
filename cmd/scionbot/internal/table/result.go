package table

import (
	"encoding/json"
	"fmt"
	"strings"

	"scionbot/commands"
)

// result is what one step brought about, as --json prints it.
type result struct {
	Line    int  `json:"line"`
	OK      bool `json:"ok"`
	Private bool `json:"private"`
	content
	GMText  string          `json:"gm_text,omitempty"`
	Notices []notice        `json:"notices"`
	Data    json.RawMessage `json:"data"`
}

// content is a message as plain text, the labels of its buttons and the paths of its files.
type content struct {
	Text    string   `json:"text"`
	Buttons []string `json:"buttons"`
	Files   []string `json:"files"`
}

func textContent(text string) content {
	return content{Text: text, Buttons: []string{}, Files: []string{}}
}

func (c content) String() string {
	lines := []string{c.Text}
	if len(c.Buttons) > 0 {
		lines = append(lines, "["+strings.Join(c.Buttons, "] [")+"]")
	}
	for _, path := range c.Files {
		lines = append(lines, "Saved "+path)
	}
	return joinLines(lines...)
}

func newResult(text string) *result {
	return &result{OK: true, content: textContent(text), Data: json.RawMessage("{}")}
}

// refused is the table's own refusal, of a step that Discord would not let anyone take.
func refused(format string, args ...any) *result {
	r := newResult(fmt.Sprintf(format, args...))
	r.OK, r.Private = false, true
	return r
}

// handle sends a request. pressed is the message whose button made it, if any.
func (t *Table) handle(request commands.Request, pressed *message) *result {
	reply, fault := t.service.Handle(request)
	t.report(fault)
	user, answer := request.User.ID, newResult("")
	delete(t.forms, user)
	if reply.Form != nil {
		t.forms[user] = openForm{reply.Form, request.Place}
		answer.Private, answer.Text = true, formText(reply.Form)
		return answer
	}

	answer.OK, answer.Private = !reply.Refused, reply.Private || reply.Refused
	if reply.Replaces && pressed != nil && pressed.reader == user {
		t.chat.remove(pressed)
	}
	reader := everyone
	if answer.Private {
		reader = user
	}
	answer.content, fault = t.chat.reply(request.Place, reader, reply.Message)
	t.report(fault)
	if reply.GM != nil {
		aside, fault := t.chat.reply(request.Place, user, *reply.GM)
		t.report(fault)
		answer.GMText = aside.String()
	}
	if reply.Data != nil {
		data, fault := reply.Data()
		t.report(fault)
		if fault == nil && len(data) > 0 {
			answer.Data = data
		}
	}
	return answer
}

func formText(form *commands.Form) string {
	lines, usage := []string{form.Title}, "Answer with: submit"
	for _, input := range form.Inputs {
		line := input.Name + ": " + input.Label
		if input.Required {
			line += " (required)"
		}
		if input.Hint != "" {
			line += " · " + input.Hint
		}
		lines = append(lines, line, indent("    ", input.Value))
		usage += " " + input.Name + ":..."
	}
	return joinLines(append(lines, usage)...)
}
