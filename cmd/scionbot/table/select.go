package table

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"scionbot/commands/chat"
)

// selectList is a select as --json prints it.
type selectList struct {
	Name    string   `json:"name"`
	Options []string `json:"options"`
	Chosen  []string `json:"chosen,omitempty"`
}

func listed(s chat.Select) selectList {
	list := selectList{Name: s.Name}
	for _, c := range s.Choices {
		list.Options = append(list.Options, c.Label)
		if c.Chosen {
			list.Chosen = append(list.Chosen, c.Label)
		}
	}
	return list
}

func (s selectList) String() string {
	options := slices.Clone(s.Options)
	for i, option := range options {
		if slices.Contains(s.Chosen, option) {
			options[i] = "✓ " + option
		}
	}
	return s.Name + " ▾ " + strings.Join(options, " | ")
}

// option is one choice of one of a message's selects.
type option struct {
	in     chat.Select
	choice chat.Choice
}

func (m *message) option(text string) (option, bool) {
	var all []option
	for _, s := range m.selects {
		for _, choice := range s.Choices {
			all = append(all, option{s, choice})
		}
	}
	i := matchLabel(all, func(o option) string { return o.choice.Label }, text)
	if i < 0 {
		return option{}, false
	}
	return all[i], true
}

// choose picks options by label. Those of one select that takes several go together; the rest go one after another.
func (t *Table) choose(user chat.User, text string) (answer *result, err error) {
	if label, rest, ok := cutQuoted(text, false); ok && rest == "" {
		text = label
	}
	if text == "" {
		return nil, errors.New(`say which option, as in "select Jotun"`)
	}
	labels := strings.Split(text, ",")
	for len(labels) > 0 && (answer == nil || answer.OK) {
		on := t.server.findSelects(user.ID)
		if on == nil {
			return refused("%s can see no message with a select.", user.Name), nil
		}
		if _, whole := on.option(text); whole && answer == nil {
			labels = []string{text}
		}
		first, found := on.option(labels[0])
		if !found {
			return refused("%s can see no option with %q in it.", user.Name, strings.TrimSpace(labels[0])), nil
		}
		request := t.newRequest(user, cmp.Or(t.channels[on.place.Channel], on.place))
		request.Kind, request.Control, request.Values = chat.SelectRequest, first.in.ID, []string{first.choice.Value}
		labels = slices.DeleteFunc(labels[1:], func(label string) bool {
			next, found := on.option(label)
			together := found && next.in.ID == first.in.ID && len(request.Values) < first.in.Most
			if together {
				request.Values = append(request.Values, next.choice.Value)
			}
			return together
		})
		answer = t.handle(request, on)
	}
	return answer, nil
}
