// Package command is what a family of commands declares: each command once, with its
// options, who may use it and its handler.
package command

import (
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/runner"
	"scionbot/engine/combat"
)

// Family is commands that belong together, with the buttons and forms that they put up.
type Family struct {
	Title    string
	Commands []Command
	Controls []Control
	// Menus are used on a message, and have no options.
	// OnMessage, if set, is given each ordinary message with brackets in it.
	Menus     []Command
	OnMessage Handler
}

// Access is who may use a command.
type Access int

// The kinds of access.
const (
	// Anyone needs no campaign.
	Anyone Access = iota
	// Table is anyone in a campaign.
	Table
	// GM is a campaign's GMs.
	GM
	// Referee is GM, or with no campaign whoever started the battle.
	Referee
	// Steward is GM, or a member with Manage Server.
	Steward
)

// Check refuses a caller who lacks the access.
func (a Access) Check(c *runner.Call) error {
	switch {
	case a == Anyone:
		return nil
	case a == Table, a == Steward && c.User.ManagesServer:
		return c.Campaign.NeedCampaign()
	case a == Referee:
		return c.Campaign.NeedReferee()
	}
	return c.Campaign.NeedGM()
}

// Handler answers a command or a press.
type Handler func(*Call) (Response, error)

// Command is one slash command.
type Command struct {
	Name, Summary string
	// Example is options as a user would type them.
	Example string
	Access  Access
	Options []Option
	// Reads, if set, says whether a use changes nothing. Such a use never waits for the lock.
	Reads func(Args) bool
	// Describes names the option that describes a stunt. If stunt: is given without it, a form asks for it.
	Describes string
	// Before, if set, sees the campaign as it stands before any wait for the lock, and may add to the Args.
	Before func(*Call)
	Run    Handler
}

// Always is Reads for a command that never changes anything.
func Always(Args) bool { return true }

// Without is Reads for a command that changes nothing unless it is given one of these options.
func Without(options ...string) func(Args) bool {
	return func(args Args) bool { return !slices.ContainsFunc(options, args.Has) }
}

// Control is one kind of button or form.
type Control struct {
	Verb   button.Verb
	Access Access
	Reads  bool
	// Anywhere marks one that names nothing in a campaign, and so cannot go stale.
	Anywhere bool
	// Elsewhere marks one whose first field names its campaign, which need not be this channel's.
	Elsewhere bool
	Run       Handler
}

// Declaration is the command as a front end sees it.
func (c Command) Declaration() chat.Declaration {
	d := chat.Declaration{Name: c.Name, Summary: c.Summary, GM: c.Access >= GM}
	for _, o := range c.Options {
		d.Options = append(d.Options, o.Option)
	}
	return d
}

// Call is a request with its options read, or its button.
type Call struct {
	*runner.Call
	Args
	Press button.Press
}

// Pressed is the name of the character whose id is on the button.
func (c *Call) Pressed() (string, error) { return c.Campaign.NameOf(combat.ActorID(c.Press.ID)) }
