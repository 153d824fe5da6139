package commands

import (
	"strings"

	"scionbot/commands/internal/button"
	"scionbot/commands/internal/command"
	"scionbot/commands/internal/desk"
	"scionbot/commands/internal/family/battles"
	"scionbot/commands/internal/family/campaign"
	"scionbot/commands/internal/family/enemies"
	"scionbot/commands/internal/family/fighting"
	"scionbot/commands/internal/family/gear"
	"scionbot/commands/internal/family/help"
	"scionbot/commands/internal/family/legend"
	"scionbot/commands/internal/family/powers"
	"scionbot/commands/internal/family/rolling"
	"scionbot/commands/internal/family/sheets"
	"scionbot/commands/internal/family/story"
)

var families = withHelp(
	rolling.Family, fighting.Family, battles.Family, legend.Family, powers.Family,
	sheets.Family, gear.Family, enemies.Family, story.Family, campaign.Family,
)

var commandsByName, controlsByVerb = index()

func withHelp(families ...command.Family) []command.Family {
	return append(families, help.For(families))
}

func index() (map[string]command.Command, map[button.Verb]command.Control) {
	commands, controls := map[string]command.Command{}, map[button.Verb]command.Control{}
	for _, f := range families {
		for _, c := range f.Commands {
			commands[c.Name] = c
		}
		for _, c := range f.Controls {
			controls[c.Verb] = c
		}
	}
	return commands, controls
}

// Declarations lists every command.
func Declarations() (all []Declaration) {
	for _, f := range families {
		for _, c := range f.Commands {
			all = append(all, c.Declaration())
		}
	}
	return all
}

// route finds a request's handler, and says whether it only reads.
func route(request Request) (handle desk.Handler, reads bool, err error) {
	if request.Control != "" {
		return routeControl(request)
	}
	c, known := commandsByName[request.Command]
	if !known {
		return nil, false, command.Refuse("This bot has no such command. /help lists those that it has.")
	}
	args, err := c.Read(request)
	return guarded(c.Access, c.Run, args, button.Press{}), c.Reads != nil && c.Reads(args), err
}

func routeControl(request Request) (desk.Handler, bool, error) {
	press, readable := button.Read(request.Control)
	control, known := controlsByVerb[press.Verb]
	if !readable || !known {
		return nil, false, command.Refuse("That button comes from a newer version of the bot. Type the command instead.")
	}
	inputs := command.Args{}
	for name, typed := range request.Options {
		inputs[name] = strings.TrimSpace(typed)
	}
	return func(call *desk.Call) (command.Answer, error) {
		if !control.Anywhere && press.Epoch != call.Epoch() {
			return command.Answer{}, command.Refuse("That button belongs to a game that is no longer in this channel. Type the command instead.")
		}
		return guarded(control.Access, control.Run, inputs, press)(call)
	}, control.Reads, nil
}

func guarded(access command.Access, run command.Handler, args command.Args, press button.Press) desk.Handler {
	return func(call *desk.Call) (command.Answer, error) {
		if err := access.Check(call); err != nil {
			return command.Answer{}, err
		}
		return run(&command.Call{Call: call, Args: args, Press: press})
	}
}
