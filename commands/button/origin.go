package button

import (
	"regexp"
	"slices"
	"strconv"

	"scionbot/commands/chat"
)

// Origin is a private panel, named by the control that opens it. A press there redraws it.
type Origin struct {
	Verb Verb
	ID   int
}

// originField cannot be mistaken for an ordinary field, in which a % is followed only by d, t or another %.
var originField = regexp.MustCompile(`^%o([a-z]+)(\d+)$`)

// On marks buttons as being on the panel.
func (o Origin) On(buttons []chat.Button) []chat.Button {
	marked := slices.Clone(buttons)
	for i := range marked {
		marked[i].ID += chat.ControlID(".%o" + string(o.Verb) + strconv.Itoa(o.ID))
	}
	return marked
}

func cutOrigin(fields []string) ([]string, Origin) {
	last := len(fields) - 1
	parts := originField.FindStringSubmatch(fields[last])
	if parts == nil {
		return fields, Origin{}
	}
	id, _ := strconv.Atoi(parts[2]) // Too large a number names nothing.
	return fields[:last], Origin{Verb(parts[1]), id}
}
