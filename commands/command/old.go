package command

import (
	"slices"
	"strconv"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/engine/combat"
	"scionbot/engine/dice"
	"scionbot/engine/input"
	"scionbot/engine/names"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
	"scionbot/storage"
)

// OldOption is an option that is read by name.
type OldOption = Option

// OldText is an option for free text.
func OldText(name, summary string, maxLength int) Option {
	return Option{Option: chat.Option{Name: name, Summary: summary, Kind: chat.Text, MaxLength: maxLength}}
}

// OldShort is an option for a few characters, such as a new name or a damage rating.
func OldShort(name, summary string) Option { return OldText(name, summary, names.MaxLength) }

// OldName is an option for one or more names that autocomplete.
func OldName(name, summary string, topic suggest.Topic) Option {
	o := OldText(name, summary, listLength)
	o.Completes, o.Topic = true, topic
	return o
}

// OldPool is an option for a pool of dice.
func OldPool(name, summary string) Option {
	o := OldName(name, summary, suggest.OfPools)
	o.MaxLength = dice.MaxLength
	return o
}

// OldChoice is an option for one of a few words.
func OldChoice(name, summary string, choices ...string) Option {
	return Option{Option: chat.Option{Name: name, Summary: summary, Kind: chat.Text, Choices: choices}}
}

// OldNumber is an option for a whole number from low to high.
func OldNumber(name, summary string, low, high int) Option {
	return Option{Option: chat.Option{Name: name, Summary: summary, Kind: chat.Number, Min: low, Max: high}}
}

// OldSwitch is an option that is true or false.
func OldSwitch(name, summary string) Option { return oldOf(chat.Switch, name, summary) }

// OldMember is an option that names a user.
func OldMember(name, summary string) Option { return oldOf(chat.Member, name, summary) }

// OldChannel is an option that names a channel.
func OldChannel(name, summary string) Option { return oldOf(chat.Channel, name, summary) }

// OldUpload is an option for a file.
func OldUpload(name, summary string, maxBytes int) Option {
	o := oldOf(chat.Upload, name, summary)
	o.MaxBytes = maxBytes
	return o
}

func oldOf(kind chat.OptionKind, name, summary string) Option {
	return Option{Option: chat.Option{Name: name, Summary: summary, Kind: kind}}
}

// Options that several families share.
var (
	OldAs        = OldName("as", "Another character of yours; the GM may name anyone", suggest.OfControlled)
	OldRollID    = OldNumber("roll", "The roll's number, as in #41", 1, MaxID)
	OldSpecialty = OldName("specialty", "Specialties that apply: one success each", suggest.OfSpecialties)
	OldWillpower = OldSwitch("willpower", "Spend 1 Willpower for one success")
	OldVirtue    = OldName("virtue", "Spend 1 Willpower to add a Virtue's dice", suggest.OfVirtues)
	OldDeed      = OldSwitch("deed", "Spend your Legendary Deed on this roll")
	OldStunt     = OldSwitch("stunt", "Ask the GM to grade your description, for up to 3 dice on this roll")
	OldManeuver  = OldChoice("maneuver", "A special attack; /help explains each", RuleNames(result.Maneuvers())...)
	OldModifies  = OldChoice("modifies", "The number that it changes", input.Modifiable()...)
	OldAmount    = OldNumber("amount", "By how much, + or -", -combat.MaxAmount, combat.MaxAmount)
	OldMode      = OldName("mode", "Which of the power's uses", suggest.OfModes)
	OldScale     = OldNumber(
		"amount",
		"Levels, points or dice, where the power scales; the cost follows",
		1,
		combat.MaxAmount,
	)
	OldTicks = OldNumber("ticks", "How many ticks of battle it lasts; by default, the scene", 1, combat.MaxNumber)
)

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

// Ticked reports a box of a form that is ticked, or in which anything but a no was typed.
func (a Args) Ticked(name string) bool {
	return !slices.Contains([]string{"", "false", "no", "off", "0"}, names.Fold(a[name]))
}

// OldCommand is a command whose options are read by name.
type OldCommand struct {
	Name, Summary, Example string
	Access                 Access
	Options                []Option
	Reads                  func(Args) bool
	Describes              string
	Before                 func(*Call)
	Run                    Handler
}

// Info describes the command.
func (o OldCommand) Info() Info { return Info{o.Name, o.Summary, o.Example, o.Access, o.Options} }

// Read checks a request's options.
func (o OldCommand) Read(request chat.Request) (Use, error) {
	typed, err := o.Info().check(request)
	args := Args(typed)
	if err == nil && lacksStunt(o.Describes, typed) {
		return o.Info().askForStunt(o.Describes, typed), nil
	}
	use := Use{
		Access:  o.Access,
		Reads:   o.Reads != nil && o.Reads(args),
		Run:     func(c *Call) (Response, error) { c.Args = args; return o.Run(c) },
		SetPose: func(pose string) { args["pose"] = pose },
	}
	if o.Before != nil {
		use.Before = func(c *Call) { c.Args = args; o.Before(c) }
	}
	return use, err
}

// Always is Reads for a command that never changes anything.
func Always(Args) bool { return true }

// Without is Reads for a command that changes nothing unless it is given one of these options.
func Without(options ...string) func(Args) bool {
	return func(args Args) bool { return !slices.ContainsFunc(options, args.Has) }
}

// OldControl is a button whose fields are read by position.
type OldControl struct {
	Verb                       button.Verb
	Access                     Access
	Reads, Anywhere, Elsewhere bool
	Run                        Handler
}

func (o OldControl) verb() button.Verb { return o.Verb }

// Read gives what a press is to do.
func (o OldControl) Read(press button.Press, request chat.Request) Use {
	use := Use{Access: o.Access, Reads: o.Reads, Anywhere: o.Anywhere, Run: func(c *Call) (Response, error) {
		c.Args = Args{}
		for name, typed := range request.Options {
			c.Args[name] = strings.TrimSpace(typed)
		}
		return o.Run(c)
	}}
	if o.Elsewhere {
		use.Elsewhere = new(storage.Scope(press.Word(0)))
	}
	return use
}

// Pressed is the name of the character whose id is on the button.
func (c *Call) Pressed() (string, error) { return c.Campaign.NameOf(combat.ActorID(c.Press.ID)) }
