package command

import (
	"scionbot/commands/chat"
	"scionbot/engine/combat"
	"scionbot/engine/dice"
	"scionbot/engine/input"
	"scionbot/engine/names"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

// Option is one option of a command.
type Option struct {
	chat.Option
	// Topic or Offers gives its autocomplete.
	Topic  suggest.Topic
	Offers func() []string
}

// listLength bounds an option that takes several names.
const listLength = 300

// Text is an option for free text.
func Text(name, summary string, maxLength int) Option {
	return Option{Option: chat.Option{Name: name, Summary: summary, Kind: chat.Text, MaxLength: maxLength}}
}

// Short is an option for a few characters, such as a new name or a damage rating.
func Short(name, summary string) Option { return Text(name, summary, names.MaxLength) }

// Name is an option for one or more names that autocomplete.
func Name(name, summary string, topic suggest.Topic) Option {
	o := Text(name, summary, listLength)
	o.Completes, o.Topic = true, topic
	return o
}

// Pool is an option for a pool of dice.
func Pool(name, summary string) Option {
	o := Name(name, summary, suggest.OfPools)
	o.MaxLength = dice.MaxLength
	return o
}

// Choice is an option for one of a few words.
func Choice(name, summary string, choices ...string) Option {
	return Option{Option: chat.Option{Name: name, Summary: summary, Kind: chat.Text, Choices: choices}}
}

// Number is an option for a whole number from low to high.
func Number(name, summary string, low, high int) Option {
	return Option{Option: chat.Option{Name: name, Summary: summary, Kind: chat.Number, Min: low, Max: high}}
}

// Switch is an option that is true or false.
func Switch(name, summary string) Option { return of(chat.Switch, name, summary) }

// Member is an option that names a user.
func Member(name, summary string) Option { return of(chat.Member, name, summary) }

// Channel is an option that names a channel.
func Channel(name, summary string) Option { return of(chat.Channel, name, summary) }

// Upload is an option for a file.
func Upload(name, summary string, maxBytes int) Option {
	o := of(chat.Upload, name, summary)
	o.MaxBytes = maxBytes
	return o
}

func of(kind chat.OptionKind, name, summary string) Option {
	return Option{Option: chat.Option{Name: name, Summary: summary, Kind: kind}}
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

// MaxID bounds the number of a roll or a log entry.
const MaxID = 1 << 30

// Options that several families share.
var (
	As        = Name("as", "Another character of yours; the GM may name anyone", suggest.OfControlled)
	RollID    = Number("roll", "The roll's number, as in #41", 1, MaxID)
	Specialty = Name("specialty", "Specialties that apply: one success each", suggest.OfSpecialties)
	Willpower = Switch("willpower", "Spend 1 Willpower for one success")
	Virtue    = Name("virtue", "Spend 1 Willpower to add a Virtue's dice", suggest.OfVirtues)
	Deed      = Switch("deed", "Spend your Legendary Deed on this roll")
	Stunt     = Switch("stunt", "Ask the GM to grade your description, for up to 3 dice on this roll")
	Maneuver  = Choice("maneuver", "A special attack; /help explains each", RuleNames(result.Maneuvers())...)
	Modifies  = Choice("modifies", "The number that it changes", input.Modifiable()...)
	Amount    = Number("amount", "By how much, + or -", -combat.MaxAmount, combat.MaxAmount)
	Mode      = Name("mode", "Which of the power's uses", suggest.OfModes)
	Scale     = Number(
		"amount",
		"Levels, points or dice, where the power scales; the cost follows",
		1,
		combat.MaxAmount,
	)
	Ticks = Number("ticks", "How many ticks of battle it lasts; by default, the scene", 1, combat.MaxNumber)
)

// RuleNames lists the names of actions or manoeuvres.
func RuleNames(rules []result.Rule) (names []string) {
	for _, r := range rules {
		names = append(names, r.Name)
	}
	return names
}

// Boost reads the options with which a player adds to a roll.
func (a Args) Boost() input.Boost {
	return input.Boost{
		Bonus:     a.Text("bonus"),
		Specialty: a.Text("specialty"),
		Virtue:    a.Text("virtue"),
		Willpower: a.Switch("willpower"),
		Deed:      a.Switch("deed"),
	}
}

// Modifier reads the options that describe an effect.
func (a Args) Modifier() input.Modifier {
	return input.Modifier{
		Modifies: a.Text("modifies"),
		Amount:   a.Number("amount"),
		Ticks:    a.Number("ticks"),
		From:     a.MaybeNumber("from"),
		Lasts:    a.Text("lasts"),
		On:       a.Text("on"),
		Note:     a.Text("note"),
	}
}

// Longer lets an option take more characters.
func (o Option) Longer(maxLength int) Option {
	o.MaxLength = maxLength
	return o
}
