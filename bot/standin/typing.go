package standin

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// optionStart matches what may be the start of an option, or a quoted value, which hides any such start.
var optionStart = regexp.MustCompile(`(?:^|\s)([-\w]+):(?:\s*"[^"]*")?`)

// typing is a command being typed, which Discord's own client checks before it sends anything.
type typing struct {
	d       *Discord
	channel *Channel
	uploads []File
	// completing means that the last option has the focus, and that others may be missing.
	completing            bool
	attachments, channels object
}

// parse returns the data of the interaction that a line such as "/attack target:Jotun" causes.
func (t *typing) parse(line string) (object, error) {
	name, rest, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
	c, ok := named(t.d.commands, name)
	if !ok {
		return nil, fmt.Errorf("/%s is not registered", name)
	}
	t.attachments, t.channels = object{}, object{}
	options, err := t.options(c, rest)
	return object{
		"id":       ApplicationID,
		"type":     1,
		"name":     name,
		"options":  options,
		"resolved": object{"attachments": t.attachments, "channels": t.channels},
	}, err
}

func named(list []command, name string) (command, bool) {
	at := slices.IndexFunc(list, func(c command) bool { return c.Name == name })
	if at < 0 {
		return command{}, false
	}
	return list[at], true
}

func (t *typing) options(c command, text string) ([]object, error) {
	if len(c.Options) > 0 && c.Options[0].branches() {
		name, rest, _ := strings.Cut(text, " ")
		sub, ok := named(c.Options, name)
		if !ok {
			return nil, fmt.Errorf("%s has no subcommand %q", c.Name, name)
		}
		options, err := t.options(sub, rest)
		return []object{{"type": sub.Type, "name": name, "options": options}}, err
	}
	values, err := divide(c, text)
	if err != nil {
		return nil, err
	}
	for _, o := range c.Options {
		if o.Required && !t.completing &&
			!slices.ContainsFunc(values, func(v typed) bool { return v.option.Name == o.Name }) {
			return nil, fmt.Errorf("%s is required", o.Name)
		}
	}
	options := []object{}
	for i, v := range values {
		option := object{"type": v.option.Type, "name": v.option.Name}
		if t.completing && i == len(values)-1 {
			if !v.option.Autocomplete {
				return nil, fmt.Errorf("%s has no autocomplete", v.option.Name)
			}
			option["value"], option["focused"] = v.text, true
		} else if option["value"], err = t.value(v.option, v.text); err != nil {
			return nil, fmt.Errorf("%s: %w", v.option.Name, err)
		}
		options = append(options, option)
	}
	return options, nil
}

type typed struct {
	option command
	text   string
}

// divide splits text at the command's options: each value runs up to the next.
func divide(c command, text string) ([]typed, error) {
	var values []typed
	end := len(text)
	for _, match := range slices.Backward(optionStart.FindAllStringSubmatchIndex(text, -1)) {
		option, ok := named(c.Options, text[match[2]:match[3]])
		if !ok {
			continue
		}
		if slices.ContainsFunc(values, func(v typed) bool { return v.option.Name == option.Name }) {
			return nil, fmt.Errorf("%s is given twice", option.Name)
		}
		value := strings.TrimSpace(text[match[3]+1 : end])
		if len(value) >= 2 && value[0] == '"' && value[len(value)-1] == '"' {
			value = value[1 : len(value)-1]
		}
		values, end = slices.Insert(values, 0, typed{option, value}), match[0]
	}
	if stray := strings.TrimSpace(text[:end]); stray != "" {
		return nil, fmt.Errorf("%q is no option of %s", stray, c.Name)
	}
	return values, nil
}

func (t *typing) value(o command, text string) (any, error) {
	if len(o.Choices) > 0 && !slices.ContainsFunc(o.Choices, func(c choice) bool { return c.value() == text }) {
		return nil, fmt.Errorf("%q is not among the choices", text)
	}
	switch o.Type {
	case integerOption:
		n, err := strconv.ParseInt(text, 10, 64)
		if err == nil && (o.MinValue != nil && n < *o.MinValue || o.MaxValue != nil && n > *o.MaxValue) {
			err = errors.New("out of range")
		}
		return n, err
	case booleanOption:
		return strconv.ParseBool(text)
	case userOption:
		return t.user(strings.TrimPrefix(text, "@"))
	case channelOption:
		id, err := t.sibling(strings.TrimPrefix(text, "#"))
		if err != nil {
			return nil, err
		}
		chosen := t.d.channels[fmt.Sprint(id)]
		if len(o.ChannelTypes) > 0 && !slices.Contains(o.ChannelTypes, chosen.kind) {
			return nil, errors.New("the option does not offer that kind of channel")
		}
		t.channels[chosen.ID] = chosen.json(false)
		return id, nil
	case attachmentOption:
		return t.upload(text)
	}
	if n := utf8.RuneCountInString(text); n == 0 || n > *cmp.Or(o.MaxLength, new(6000)) {
		return nil, errors.New("empty or too long")
	}
	return text, nil
}

func (t *typing) user(name string) (string, error) {
	for _, u := range t.d.users {
		if u.Name == name {
			return u.ID, nil
		}
	}
	return "", fmt.Errorf("nobody is called %q", name)
}

func (t *typing) sibling(name string) (string, error) {
	for _, c := range t.d.channels {
		if c.Name == name && c.guild == t.channel.guild {
			return c.ID, nil
		}
	}
	return "", fmt.Errorf("no channel here is called %q", name)
}

func (t *typing) upload(name string) (string, error) {
	at := slices.IndexFunc(t.uploads, func(f File) bool { return f.Name == name })
	if at < 0 {
		return "", fmt.Errorf("no upload is called %q", name)
	}
	file, id := t.uploads[at], t.d.snowflake()
	t.d.uploads[id] = file.Data
	signed := fmt.Sprintf("https://cdn.discordapp.com/ephemeral-attachments/%s/%s/%s?hm=%s", t.channel.ID, id,
		url.PathEscape(name), id)
	t.attachments[id] = object{"id": id, "filename": name, "size": len(file.Data), "url": cmp.Or(file.URL, signed)}
	return id, nil
}
