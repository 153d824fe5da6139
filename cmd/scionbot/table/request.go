package table

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/chat"
)

// openForm is a form that a user has yet to submit.
type openForm struct {
	*chat.Form
	place chat.Place
	// from is the message whose button opened it, if one did.
	from *message
}

func (t *Table) newRequest(user chat.User, place chat.Place) chat.Request {
	return chat.Request{
		ID:     chat.InteractionID(t.server.newID()),
		Issued: t.now, User: user, Place: place,
		Options: map[string]string{},
	}
}

func (t *Table) command(user chat.User, text string) (*result, error) {
	declaration, values, err := t.readCommand(text)
	if err != nil {
		return nil, err
	}
	request := t.commandRequest(user, declaration, values)
	for _, v := range values {
		if v.option.Kind != chat.Upload {
			continue
		}
		file, err := readUpload(t.folder, v.text, v.option.MaxBytes)
		if err != nil {
			return refused("That file cannot be read: %v. Paths start at the script's folder.", err), nil
		}
		request.Uploads[v.option.Name] = file
	}
	return t.handle(request, nil), nil
}

func (t *Table) commandRequest(user chat.User, declaration chat.Declaration, values []value) chat.Request {
	request := t.newRequest(user, t.place)
	request.Kind = chat.CommandRequest
	request.Command, request.Uploads = declaration.Name, map[string]chat.File{}
	for _, v := range values {
		switch name := v.option.Name; v.option.Kind {
		case chat.Upload:
		case chat.Switch, chat.Member, chat.Channel:
			request.Options[name] = strings.ToLower(strings.TrimLeft(v.text, "@#"))
		default:
			request.Options[name] = v.text
		}
	}
	return request
}

func (t *Table) click(user chat.User, text string) (*result, error) {
	if label, rest, ok := cutQuoted(text, false); ok && rest == "" {
		text = label
	}
	if text == "" {
		return nil, errors.New(`say which button, as in "click Reroll"`)
	}
	on, control := t.server.findButton(user.ID, t.place, text)
	if on == nil {
		return refused("%s can see no button with %q on it.", user.Name, text), nil
	}
	// A notice knows only its channel's id, and Discord would say the rest.
	request := t.newRequest(user, cmp.Or(t.channels[on.place.Channel], on.place))
	request.Kind, request.Control = chat.ButtonRequest, control
	return t.handle(request, on), nil
}

func (t *Table) submit(user chat.User, text string) (*result, error) {
	form, open := t.forms[user.ID]
	if !open {
		return refused("%s has no form open. Use the command or button that opens it first.", user.Name), nil
	}
	request := t.newRequest(user, form.place)
	request.Kind, request.Control = chat.FormRequest, form.ID
	var fields []chat.Option
	for _, input := range form.Inputs {
		fields = append(fields, chat.Option{Name: input.Name, Kind: chat.Text})
		request.Options[input.Name] = input.Value
	}
	values, err := readValues(text, fields)
	if err != nil {
		return nil, err
	}
	for _, v := range values {
		request.Options[v.option.Name] = v.text
	}
	return t.handle(request, form.from), nil
}

func (t *Table) complete(user chat.User, text string) (*result, error) {
	declaration, values, err := t.readCommand(text)
	if err != nil {
		return nil, err
	}
	if len(values) == 0 {
		return nil, errors.New(`end with the option to complete, as in "complete /attack target:jo"`)
	}
	offers := append([]string{}, t.offers(user, declaration, values)...)
	answer := newResult(strings.Join(offers, "\n"))
	answer.Private = true
	answer.Data, err = json.Marshal(map[string][]string{"choices": offers})
	t.report(err)
	return answer, nil
}

// offers lists what Discord would offer for the last of the values.
func (t *Table) offers(user chat.User, declaration chat.Declaration, values []value) []string {
	last := values[len(values)-1]
	switch {
	case last.option.Completes:
		request := t.commandRequest(user, declaration, values)
		request.Focus = last.option.Name
		return t.service.Complete(request)
	case last.option.Kind == chat.Switch:
		return startingWith(last.text, []string{"true", "false"})
	}
	return startingWith(last.text, last.option.Choices)
}

func startingWith(prefix string, words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return !strings.HasPrefix(strings.ToLower(word), strings.ToLower(prefix))
	})
}

func (t *Table) commandNames() []string {
	var names []string
	for _, declaration := range t.declarations {
		names = append(names, "/"+declaration.Name)
	}
	return names
}

// readCommand reads "/stunt ask description:...".
func (t *Table) readCommand(text string) (chat.Declaration, []value, error) {
	first, afterFirst := cutWord(text)
	second, afterSecond := cutWord(afterFirst)
	name, rest := strings.ToLower(first), afterFirst
	names := t.commandNames()
	group := startingWith(name+" ", names)
	if second != "" && !strings.Contains(second, ":") && !slices.Contains(names, name) {
		name, rest = name+" "+strings.ToLower(second), afterSecond
	}
	if i := slices.Index(names, name); i >= 0 {
		values, err := readValues(rest, t.declarations[i].Options)
		if err != nil {
			err = fmt.Errorf("%s: %w", name, err)
		}
		return t.declarations[i], values, err
	}
	if len(group) > 0 && !strings.Contains(name, " ") {
		return chat.Declaration{}, nil, fmt.Errorf("%s needs a second word; choose from %s", name,
			strings.Join(group, ", "))
	}
	if len(group) > 0 {
		return chat.Declaration{}, nil, unknown("command", name, group)
	}
	hint := didYouMean(name, names)
	if hint == "" {
		hint = didYouMean(first, names)
	}
	if hint == "" {
		hint = "; /help lists them"
	}
	return chat.Declaration{}, nil, fmt.Errorf("no command %.50q%s", name, hint)
}
