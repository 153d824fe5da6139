package command

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"scionbot/commands/chat"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// Args is a command's options, checked against its declaration and tidied. One that is blank is absent.
type Args map[string]string

// Has reports whether an option was given.
func (a Args) Has(name string) bool { return a[name] != "" }

// Text is an option's value, or empty.
func (a Args) Text(name string) string { return a[name] }

// Number is an option's value, or 0.
func (a Args) Number(name string) int {
	n, _ := strconv.Atoi(a[name]) // Read has checked it
	return n
}

// Switch is an option's value, or false.
func (a Args) Switch(name string) bool { return a[name] == "true" }

// MaybeNumber is an option's value, or nil.
func (a Args) MaybeNumber(name string) *int {
	if !a.Has(name) {
		return nil
	}
	return new(a.Number(name))
}

// MaybeSwitch is an option's value, or nil.
func (a Args) MaybeSwitch(name string) *bool {
	if !a.Has(name) {
		return nil
	}
	return new(a.Switch(name))
}

// Refuse makes a refusal.
func Refuse(format string, args ...any) error { return refusal.Error(fmt.Sprintf(format, args...)) }

// Read checks a request's options. Discord has checked most of this, but the local table has not.
func (c Command) Read(request chat.Request) (Args, error) {
	args := Args{}
	for _, o := range c.Options {
		typed := strings.TrimSpace(request.Options[o.Name])
		if file, sent := request.Uploads[o.Name]; sent && o.Kind == chat.Upload {
			if len(file.Data) > o.MaxBytes {
				return nil, Refuse("That file is larger than the limit of %s.", size(o.MaxBytes))
			}
			args[o.Name] = "sent"
			continue
		}
		if typed == "" || o.Kind == chat.Upload {
			if o.Required {
				return nil, Refuse("/%s needs %s:, as in /%[1]s %[3]s", c.Name, o.Name, c.Example)
			}
			continue
		}
		value, err := o.read(typed)
		if err != nil {
			return nil, err
		}
		args[o.Name] = value
	}
	return args, nil
}

func size(bytes int) string {
	if bytes >= 1<<20 {
		return fmt.Sprintf("%d MiB", bytes>>20)
	}
	return fmt.Sprintf("%d KiB", bytes>>10)
}

func (o Option) read(typed string) (string, error) {
	switch {
	case !utf8.ValidString(typed):
		return "", Refuse("%s: holds bytes that are not text.", o.Name)
	case o.MaxLength > 0 && utf8.RuneCountInString(typed) > o.MaxLength:
		return "", Refuse(
			"%s: has %d characters, and the limit is %d.",
			o.Name,
			utf8.RuneCountInString(typed),
			o.MaxLength,
		)
	case o.Kind == chat.Number:
		n, err := strconv.Atoi(strings.TrimPrefix(names.Fold(typed), "#"))
		if err != nil && !errors.Is(err, strconv.ErrRange) || n < o.Min || n > o.Max {
			return "", Refuse("%s: is a whole number from %d to %d, not '%.20s'.", o.Name, o.Min, o.Max, typed)
		}
		return strconv.Itoa(n), nil
	case o.Kind == chat.Switch:
		i := slices.Index([]string{"false", "true", "no", "yes", "off", "on"}, names.Fold(typed))
		if i < 0 {
			return "", Refuse("%s: is true or false, not '%.20s'.", o.Name, typed)
		}
		return strconv.FormatBool(i%2 == 1), nil
	case len(o.Choices) > 0:
		i, err := names.Pick(o.Name+": choice", typed, o.Choices)
		if err != nil {
			return "", err
		}
		return o.Choices[i], nil
	}
	return typed, nil
}

// Ticked reports a box of a form that is ticked, or in which anything but a no was typed.
func (a Args) Ticked(name string) bool {
	return !slices.Contains([]string{"", "false", "no", "off", "0"}, names.Fold(a[name]))
}
