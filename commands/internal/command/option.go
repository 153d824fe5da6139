package command

import (
	"scionbot/commands/internal/chat"
	"scionbot/engine"
	"scionbot/engine/dice"
)

// Option is one option of a command.
type Option struct {
	chat.Option
	// Topic or Offers gives its autocomplete.
	Topic  engine.Topic
	Offers func() []string
}

// listLength bounds an option that takes several names.
const listLength = 300

// Text is an option for free text.
func Text(name, summary string, maxLength int) Option {
	return Option{Option: chat.Option{Name: name, Summary: summary, Kind: chat.Text, MaxLength: maxLength}}
}

// Short is an option for a few characters, such as a new name or a damage rating.
func Short(name, summary string) Option { return Text(name, summary, engine.MaxName) }

// Name is an option for one or more names that autocomplete.
func Name(name, summary string, topic engine.Topic) Option {
	o := Text(name, summary, listLength)
	o.Completes, o.Topic = true, topic
	return o
}

// Pool is an option for a pool of dice.
func Pool(name, summary string) Option {
	o := Name(name, summary, engine.OfPools)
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
	As        = Name("as", "Another character of yours; the GM may name anyone", engine.OfControlled)
	RollID    = Number("roll", "The roll's number, as in #41", 1, MaxID)
	Specialty = Name("specialty", "Specialties that apply: one success each", engine.OfSpecialties)
	Willpower = Switch("willpower", "Spend 1 Willpower for one success")
	Virtue    = Name("virtue", "Spend 1 Willpower to add a Virtue's dice", engine.OfVirtues)
	Deed      = Switch("deed", "Spend your Legendary Deed on this roll")
	Stunt     = Switch("stunt", "Ask the GM to grade your description, for up to 3 dice on this roll")
	Maneuver  = Choice("maneuver", "A special attack; /help explains each", RuleNames(engine.Maneuvers())...)
	Modifies  = Choice("modifies", "The number that it changes", engine.Modifiable()...)
	Amount    = Number("amount", "By how much, + or -", -engine.MaxAmount, engine.MaxAmount)
	Mode      = Name("mode", "Which of the power's uses", engine.OfModes)
	Scale     = Number("amount", "Levels, points or dice, where the power scales; the cost follows", 1, engine.MaxAmount)
	Ticks     = Number("ticks", "How many ticks of battle it lasts; by default, the scene", 1, engine.MaxNumber)
)

// RuleNames lists the names of actions or manoeuvres.
func RuleNames(rules []engine.Rule) (names []string) {
	for _, r := range rules {
		names = append(names, r.Name)
	}
	return names
}

// Boost reads the options with which a player adds to a roll.
func (a Args) Boost() engine.Boost {
	return engine.Boost{
		Bonus:     a.Text("bonus"),
		Specialty: a.Text("specialty"),
		Virtue:    a.Text("virtue"),
		Willpower: a.Switch("willpower"),
		Deed:      a.Switch("deed"),
	}
}

// Modifier reads the options that describe an effect.
func (a Args) Modifier() engine.Modifier {
	return engine.Modifier{Modifies: a.Text("modifies"), Amount: a.Number("amount"), Ticks: a.Number("ticks"), From: a.MaybeNumber("from"),
		Lasts: a.Text("lasts"), On: a.Text("on"), Note: a.Text("note"),
	}
}

// Longer lets an option take more characters.
func (o Option) Longer(maxLength int) Option {
	o.MaxLength = maxLength
	return o
}
