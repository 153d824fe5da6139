// Package command is how a feature declares itself: each command, button and form once, with who may use it, the
// struct that its input fills, and its handler.
package command

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/runner"
	"scionbot/storage"
)

// Feature is commands that belong together, with the buttons and forms that they put up.
type Feature struct {
	// Title heads the feature's commands in /help.
	Title    string
	Commands []Command
	Controls []Control
	// Menus are used on a message, and have no options.
	Menus []Command
	// OnMessage, if set, is given each ordinary message with brackets in it.
	OnMessage Handler
	// AroundControls, if set, wraps the handler of every control, whichever feature that belongs to.
	AroundControls func(Handler) Handler
	// Hooks are its cards, pings and timers.
	Hooks runner.Hooks
}

// Call is a request with its campaign open.
type Call struct {
	*runner.Call
	// Press is the control that was used, if one was.
	Press button.Press
}

// Handler answers a request whose input has been read.
type Handler func(*Call) (Response, error)

// Use is one use of a command or a control, ready to run.
type Use struct {
	Access Access
	// Reads means that it changes nothing, and so need not wait for the campaign's lock.
	Reads bool
	// Anywhere means that it names nothing in a campaign, and so cannot go stale.
	Anywhere bool
	// Elsewhere, if set, is the campaign that it acts on in place of this channel's.
	Elsewhere *storage.Scope
	// Before, if set, sees the campaign as it stands before any wait for the lock.
	Before func(*Call)
	// SetPose, if set, gives the command the prose that was written round its brackets.
	SetPose func(string)
	Run     Handler
}

// Command is a slash command, whatever its options are. Slash declares one.
type Command interface {
	Info() Info
	// Read checks a request's options, and gives what is to be done with them.
	Read(chat.Request) (Use, error)
}

// Info describes a command, for help, autocomplete and registration.
type Info struct {
	Name, Summary, Example string
	Access                 Access
	Options                []Option
}

// Declaration is the command as a front end sees it.
func (i Info) Declaration() chat.Declaration {
	d := chat.Declaration{Name: i.Name, Summary: i.Summary, GM: i.Access >= GM}
	for _, o := range i.Options {
		d.Options = append(d.Options, o.Option)
	}
	return d
}

// None is the input of a command that has no options.
type None struct{}

// Slash declares a command whose options fill a T, which is often the engine's own order.
type Slash[T any] struct {
	Name, Summary string
	// Example is options as a user would type them.
	Example string
	Access  Access
	// Options lists the options, each with the field that it fills. Required ones come first.
	Options func(*T) []Option
	// Reads marks a command that never changes anything, and ReadsIf one for which that depends on its options.
	Reads   bool
	ReadsIf func(T) bool
	// Describes names the option that describes a stunt. If stunt: is given without it, a form asks for it.
	Describes string
	// Pose, if set, points to the field for the prose that was written round the command's brackets.
	Pose func(*T) *string
	// Before, if set, sees the campaign as it stands before any wait for the lock, and may add to the input.
	Before func(*Call, *T)
	Run    func(*Call, T) (Response, error)
}

// Info describes the command.
func (s Slash[T]) Info() Info { return s.filling(new(T)) }

func (s Slash[T]) filling(input *T) Info {
	info := Info{Name: s.Name, Summary: s.Summary, Example: s.Example, Access: s.Access}
	if s.Options != nil {
		info.Options = s.Options(input)
	}
	return info
}

// Read checks a request's options, and fills a T from them.
func (s Slash[T]) Read(request chat.Request) (Use, error) {
	var input T
	info := s.filling(&input)
	values, err := info.check(request)
	if err != nil {
		return Use{}, err
	}
	if lacksStunt(s.Describes, values) {
		return info.askForStunt(s.Describes, values), nil
	}
	for _, o := range info.Options {
		if value, given := values[o.Name]; given {
			o.fill(value, request.Uploads[o.Name])
		}
	}
	use := Use{
		Access: s.Access,
		Reads:  s.Reads || s.ReadsIf != nil && s.ReadsIf(input),
		Run:    func(c *Call) (Response, error) { return s.Run(c, input) },
	}
	if s.Before != nil {
		use.Before = func(c *Call) { s.Before(c, &input) }
	}
	if s.Pose != nil {
		use.SetPose = func(pose string) { *s.Pose(&input) = pose }
	}
	return use, nil
}
