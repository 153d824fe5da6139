package command

import (
	"strconv"

	"scionbot/commands/chat"
	"scionbot/engine"
	"scionbot/engine/dice"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/suggest"
)

// Option is one option of a command, tied to the field that it fills. An option that is left out fills nothing.
type Option struct {
	chat.Option
	// Topic, Offers or Suggests gives its autocomplete.
	Topic    suggest.Topic
	Offers   func() []string
	Suggests func(*engine.Campaign) []string

	// fill is given a value that has been checked.
	fill func(value string, upload chat.File)
}

// listLength bounds an option that takes several names.
const listLength = 300

func of(kind chat.OptionKind, name, summary string, fill func(value string)) Option {
	return Option{
		Option: chat.Option{Name: name, Summary: summary, Kind: kind},
		fill:   func(value string, _ chat.File) { fill(value) },
	}
}

func word[S ~string](field *S, kind chat.OptionKind, name, summary string) Option {
	return of(kind, name, summary, func(value string) { *field = S(value) })
}

// Text is an option for free text.
func Text[S ~string](field *S, name, summary string, maxLength int) Option {
	return word(field, chat.Text, name, summary).Longer(maxLength)
}

// Short is an option for a few characters, such as a new name or a damage rating.
func Short[S ~string](field *S, name, summary string) Option {
	return Text(field, name, summary, names.MaxLength)
}

// Name is an option for one or more names that autocomplete.
func Name[S ~string](field *S, name, summary string, topic suggest.Topic) Option {
	o := Text(field, name, summary, listLength)
	o.Completes, o.Topic = true, topic
	return o
}

// Pool is an option for a pool of dice.
func Pool(field *string, name, summary string) Option {
	return Name(field, name, summary, suggest.OfPools).Longer(dice.MaxLength)
}

// Choice is an option for one of a few words.
func Choice[S ~string](field *S, name, summary string, choices ...S) Option {
	o := word(field, chat.Text, name, summary)
	o.Choices = lists.Strings(choices)
	return o
}

// Number is an option for a whole number from low to high.
func Number[N ~int | ~uint64](field *N, name, summary string, low, high int) Option {
	return number(name, summary, low, high, func(n int) { *field = N(n) })
}

// MaybeNumber is a Number for which leaving it out differs from giving 0.
func MaybeNumber(field **int, name, summary string, low, high int) Option {
	return number(name, summary, low, high, func(n int) { *field = &n })
}

func number(name, summary string, low, high int, fill func(int)) Option {
	o := of(chat.Number, name, summary, func(value string) {
		n, _ := strconv.Atoi(value) // It has been checked.
		fill(n)
	})
	o.Min, o.Max = low, high
	return o
}

// Switch is an option that is true or false.
func Switch(field *bool, name, summary string) Option {
	return of(chat.Switch, name, summary, func(value string) { *field = value == "true" })
}

// MaybeSwitch is a Switch for which leaving it out differs from giving false.
func MaybeSwitch(field **bool, name, summary string) Option {
	return of(chat.Switch, name, summary, func(value string) { *field = new(value == "true") })
}

// Member is an option that names a user.
func Member[ID ~string](field *ID, name, summary string) Option {
	return word(field, chat.Member, name, summary)
}

// Channel is an option that names a channel.
func Channel[ID ~string](field *ID, name, summary string) Option {
	return word(field, chat.Channel, name, summary)
}

// Upload is an option for a file.
func Upload(field **chat.File, name, summary string, maxBytes int) Option {
	return Option{
		Option: chat.Option{Name: name, Summary: summary, Kind: chat.Upload, MaxBytes: maxBytes},
		fill:   func(_ string, upload chat.File) { *field = &upload },
	}
}

// Needed makes an option required.
func (o Option) Needed() Option {
	o.Required = true
	return o
}

// ForPlay keeps a Channel option to those in which people can post.
func (o Option) ForPlay() Option {
	o.Playable = true
	return o
}

// Longer sets how many characters an option takes.
func (o Option) Longer(maxLength int) Option {
	o.MaxLength = maxLength
	return o
}

// Offering gives an option autocomplete from a list that no campaign changes.
func (o Option) Offering(offers func() []string) Option {
	o.Completes, o.Offers = true, offers
	return o
}

// Suggesting gives an option autocomplete from names that a feature keeps. They must be those that the caller may know.
func (o Option) Suggesting(names func(*engine.Campaign) []string) Option {
	o.Completes, o.Suggests = true, names
	return o
}
