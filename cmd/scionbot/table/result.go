package table

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/chat"
)

// result is what one step brought about, as --json prints it.
type result struct {
	Line    int  `json:"line"`
	OK      bool `json:"ok"`
	Private bool `json:"private"`
	// Edits means that the text is on a card which was already in the channel.
	Edits bool `json:"edits,omitempty"`
	content
	GMText  string          `json:"gm_text,omitempty"`
	Notices []notice        `json:"notices"`
	Data    json.RawMessage `json:"data"`
}

// content is a message as plain text, the labels of its buttons and the paths of its files.
type content struct {
	Text    string       `json:"text"`
	Buttons []string     `json:"buttons"`
	Selects []selectList `json:"selects,omitempty"`
	Files   []string     `json:"files"`
}

func textContent(text string) content {
	return content{Text: text, Buttons: []string{}, Files: []string{}}
}

func (c content) String() string {
	lines := []string{c.Text}
	for _, s := range c.Selects {
		lines = append(lines, s.String())
	}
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
func (t *Table) handle(request chat.Request, pressed *message) *result {
	reply, fault := t.service.Handle(request)
	t.report(fault)
	user, answer := request.User.ID, newResult("")
	delete(t.forms, user)
	if reply.Form != nil {
		t.forms[user] = openForm{reply.Form, request.Place, pressed}
		answer.Private, answer.Text = true, formText(reply.Form)
		return answer
	}

	answer.OK, answer.Private = !reply.Refused, reply.Private || reply.Refused && request.Kind != chat.MessageRequest
	onPanel := pressed != nil && pressed.reader == user
	if onPanel && (reply.Replaces || reply.Panel != nil) {
		t.server.remove(pressed)
	}
	if onPanel && reply.Panel != nil {
		_, _, fault = t.server.reply(request.Place, user, *reply.Panel)
		t.report(fault)
	}
	t.show(request, reply, answer)
	if reply.GM != nil {
		aside, _, fault := t.server.reply(request.Place, user, *reply.GM)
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

// show puts a reply on the screen: as a new message, or on its card.
func (t *Table) show(request chat.Request, reply chat.Reply, answer *result) {
	reader := everyone
	if answer.Private || reply.Card != nil {
		reader = request.User.ID
	}
	onScreen := reply.Message
	if reply.Card != nil && slices.Equal(reply.Buttons, reply.Card.Message.Buttons) {
		onScreen.Buttons = nil
	}
	shown, id, fault := t.server.reply(request.Place, reader, onScreen)
	t.report(fault)
	answer.content = shown
	if reply.Card != nil {
		if reply.Shown != nil && reply.Card.ID != "" {
			t.server.raise(*reply.Card)
		}
		answer.Edits, id = true, reply.Card.ID
		answer.Buttons = labels(reply.Buttons)
	}
	if answer.Private && reply.Card == nil {
		id = ""
	}
	if reply.Shown != nil {
		reply.Shown(id)
	}
}

func labels(buttons []chat.Button) []string {
	list := []string{}
	for _, b := range buttons {
		list = append(list, b.Label)
	}
	return list
}

func formText(form *chat.Form) string {
	lines, usage := []string{form.Title}, "Answer with: submit"
	for _, input := range form.Inputs {
		line := input.Name + ": " + input.Label
		if input.Tick {
			line += " (true or false)"
		}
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
