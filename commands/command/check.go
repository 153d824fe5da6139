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

// Refuse makes a refusal.
func Refuse(format string, args ...any) error { return refusal.Error(fmt.Sprintf(format, args...)) }

// check tidies a request's options, and refuses any that is out of bounds. It leaves out those that are blank.
// Discord has checked most of this, but the local table and brackets have not.
func (i Info) check(request chat.Request) (map[string]string, error) {
	values := map[string]string{}
	for _, o := range i.Options {
		typed := strings.TrimSpace(request.Options[o.Name])
		if file, sent := request.Uploads[o.Name]; sent && o.Kind == chat.Upload {
			if len(file.Data) > o.MaxBytes {
				return nil, Refuse("That file is larger than the limit of %s.", size(o.MaxBytes))
			}
			values[o.Name] = "sent"
			continue
		}
		if typed == "" || o.Kind == chat.Upload {
			if o.Required {
				return nil, Refuse("/%s needs %s:, as in /%[1]s %[3]s", i.Name, o.Name, i.Example)
			}
			continue
		}
		value, err := o.check(typed)
		if err != nil {
			return nil, err
		}
		values[o.Name] = value
	}
	return values, nil
}

func size(bytes int) string {
	if bytes >= 1<<20 {
		return fmt.Sprintf("%d MiB", bytes>>20)
	}
	return fmt.Sprintf("%d KiB", bytes>>10)
}

func (o Option) check(typed string) (string, error) {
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
