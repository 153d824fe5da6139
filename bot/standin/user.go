package standin

import (
	"slices"
	"strings"
)

// User is a member of every server. Set its fields before it acts.
type User struct {
	ID, Name string
	// Nick and GlobalName are shown in place of Name, if set.
	Nick, GlobalName string
	Permissions      Permission

	d *Discord
}

// User makes a user, who is no moderator.
func (d *Discord) User(name string) *User {
	d.mu.Lock()
	defer d.mu.Unlock()
	u := &User{ID: d.snowflake(), Name: name, Permissions: ViewChannel | SendMessages, d: d}
	d.users = append(d.users, u)
	return u
}

// DM makes a channel for direct messages to the bot.
func (u *User) DM() *Channel { return u.d.add(&Channel{Name: u.Name, kind: directMessage}) }

// Type sends a command, such as `/roll pool:dex + melee note:"colons: need quotes"`.
// A user, a channel or an upload is given by name. The test fails if Discord's client would not send it.
func (u *User) Type(in *Channel, line string, uploads ...File) *Exchange {
	u.d.t.Helper()
	// On a busy machine a bot connects before its commands have been taken.
	u.d.Await("the commands to be registered", u.d.hasCommands)
	x, err := u.TryType(in, line, uploads...)
	if err != nil {
		u.d.t.Fatalf("%s cannot type %s: %v", u.Name, line, err)
	}
	return x
}

func (d *Discord) hasCommands() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(d.commands) > 0
}

// TryType is Type with an error in place of a failure. Any goroutine may call it.
func (u *User) TryType(in *Channel, line string, uploads ...File) (*Exchange, error) {
	return u.send(commandTyped, &typing{d: u.d, channel: in, uploads: uploads}, line)
}

// Complete returns what autocomplete offers for the last option of a line.
func (u *User) Complete(in *Channel, line string) []string {
	u.d.t.Helper()
	u.d.Await("the commands to be registered", u.d.hasCommands)
	x, err := u.send(optionFocused, &typing{d: u.d, channel: in, completing: true}, line)
	if err != nil {
		u.d.t.Fatalf("%s cannot complete %s: %v", u.Name, line, err)
	}
	x.Wait()
	return x.choices
}

func (u *User) send(kind int, t *typing, line string) (*Exchange, error) {
	u.d.mu.Lock()
	defer u.d.mu.Unlock()
	data, err := t.parse(line)
	if err != nil {
		return nil, err
	}
	return u.interact(kind, t.channel, data, nil), nil
}

// Send sends an interaction of any type, with any data.
func (u *User) Send(in *Channel, kind int, data map[string]any) *Exchange {
	u.d.mu.Lock()
	defer u.d.mu.Unlock()
	return u.interact(kind, in, data, nil)
}

// Click presses the newest button that the user can see whose label holds some text.
func (u *User) Click(in *Channel, label string) *Exchange {
	u.d.t.Helper()
	for _, m := range slices.Backward(in.SeenBy(u)) {
		if _, ok := m.button(label); ok {
			return u.ClickOn(m, label)
		}
	}
	u.d.t.Fatalf("%s sees no button %q in %s", u.Name, label, in.Name)
	return nil
}

// ClickOn presses a button of a message as it was when it was read, as a stale screen would.
func (u *User) ClickOn(m Message, label string) *Exchange {
	u.d.t.Helper()
	button, ok := m.button(label)
	if !ok {
		u.d.t.Fatalf("%s sees no button %q on that message, which has %q", u.Name, label, m.Buttons())
	}
	return u.use(m, object{"custom_id": button.CustomID, "component_type": buttonComponent})
}

// Select chooses options, by their whole labels, in the newest select that the user can see with the first of them.
func (u *User) Select(in *Channel, labels ...string) *Exchange {
	u.d.t.Helper()
	for _, m := range slices.Backward(in.SeenBy(u)) {
		for _, s := range m.Selects() {
			var values []string
			for _, option := range s.Options {
				if slices.Contains(labels, option.Label) {
					values = append(values, option.Value)
				}
			}
			if least, most := s.limits(); len(values) == len(labels) && len(values) >= least && len(values) <= most {
				return u.use(m, object{"custom_id": s.CustomID, "component_type": selectComponent, "values": values})
			}
		}
	}
	u.d.t.Fatalf("%s sees no select that takes %q in %s", u.Name, labels, in.Name)
	return nil
}

// Press uses the control with an id, as if a message held it. With values, it is a select.
// The message may have been deleted since it was read.
func (u *User) Press(m Message, id string, values ...string) *Exchange {
	u.d.mu.Lock()
	defer u.d.mu.Unlock()
	data := object{"custom_id": id, "component_type": buttonComponent}
	if values != nil {
		data["component_type"], data["values"] = selectComponent, values
	}
	source := &m
	if at := slices.IndexFunc(m.Channel.messages, func(other *Message) bool { return other.ID == m.ID }); at >= 0 {
		source = m.Channel.messages[at]
	}
	return u.interact(buttonPressed, m.Channel, data, source)
}

func (u *User) use(m Message, data object) *Exchange {
	u.d.t.Helper()
	u.d.mu.Lock()
	defer u.d.mu.Unlock()
	at := slices.IndexFunc(m.Channel.messages, func(other *Message) bool { return other.ID == m.ID })
	if at < 0 || m.Private() && m.OnlyFor != u {
		u.d.t.Fatalf("%s cannot see that message", u.Name)
	}
	return u.interact(buttonPressed, m.Channel, data, m.Channel.messages[at])
}

// button prefers a label that matches exactly.
func (m Message) button(label string) (Component, bool) {
	buttons := m.buttons()
	at := slices.IndexFunc(buttons, func(b Component) bool { return b.Label == label })
	if at < 0 {
		at = slices.IndexFunc(buttons, func(b Component) bool { return strings.Contains(b.Label, label) })
	}
	if at < 0 {
		return Component{}, false
	}
	return buttons[at], true
}

func (u *User) json() object {
	orNull := func(text string) any {
		if text == "" {
			return nil
		}
		return text
	}
	return object{
		"user": object{"id": u.ID, "username": u.Name, "global_name": orNull(u.GlobalName)},
		"nick": orNull(u.Nick), "permissions": u.Permissions.String(), "roles": []string{},
	}
}
