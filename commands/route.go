package commands

import (
	"slices"
	"strings"

	"scionbot/commands/battles"
	"scionbot/commands/button"
	"scionbot/commands/calls"
	"scionbot/commands/campaigns"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/enemies"
	"scionbot/commands/fighting"
	"scionbot/commands/gear"
	"scionbot/commands/help"
	"scionbot/commands/legend"
	"scionbot/commands/powers"
	"scionbot/commands/rolling"
	"scionbot/commands/runner"
	"scionbot/commands/sheets"
	"scionbot/commands/story"
	"scionbot/commands/turns"
	"scionbot/storage"
)

var families = withHelp(
	turns.Family, rolling.Family, fighting.Family, battles.Family, calls.Family, legend.Family, powers.Family,
	sheets.Family, gear.Family, enemies.Family, campaigns.Family,
	story.With(rolling.Family, fighting.Family, battles.Family, powers.Family),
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
func Declarations() (all []chat.Declaration) {
	for _, f := range families {
		for _, c := range f.Commands {
			all = append(all, c.Declaration())
		}
	}
	return all
}

// routed is where a request goes.
type routed struct {
	handle runner.Handler
	// before, if set, reads the campaign before the handler waits for its lock.
	before runner.Handler
	reads  bool
	// elsewhere, if set, is the campaign that it acts on in place of the channel's own.
	elsewhere storage.Scope
}

func route(request chat.Request) (routed, error) {
	switch kindOf(request) {
	case chat.ButtonRequest, chat.SelectRequest, chat.FormRequest:
		return routeControl(request)
	case chat.CommandRequest:
		return routeCommand(request)
	}
	for _, f := range families {
		if request.Kind == chat.MessageRequest && f.OnMessage != nil {
			return routed{handle: guarded(command.Anyone, f.OnMessage, command.Args{}, button.Press{})}, nil
		}
		if i := slices.IndexFunc(
			f.Menus,
			func(m command.Command) bool { return m.Name == request.Command },
		); i >= 0 &&
			request.Kind == chat.MenuRequest {
			m := f.Menus[i]
			return routed{handle: guarded(m.Access, m.Run, command.Args{}, button.Press{}), reads: m.Reads != nil}, nil
		}
	}
	return routed{}, command.Refuse("This bot has no such command. /help lists those that it has.")
}

// Menus names those that are offered on a message.
func Menus() (names []string) {
	for _, f := range families {
		for _, m := range f.Menus {
			names = append(names, m.Name)
		}
	}
	return names
}

func kindOf(request chat.Request) chat.RequestKind {
	switch {
	case request.Kind != "":
		return request.Kind
	case request.Control != "":
		return chat.ButtonRequest
	}
	return chat.CommandRequest
}

func routeCommand(request chat.Request) (routed, error) {
	c, known := commandsByName[request.Command]
	if !known {
		return routed{}, command.Refuse("This bot has no such command. /help lists those that it has.")
	}
	args, err := c.Read(request)
	if c.LacksStunt(args) {
		return routed{handle: guarded(c.Access, c.AskForStunt, args, button.Press{}), reads: true}, err
	}
	r := routed{handle: guarded(c.Access, c.Run, args, button.Press{}), reads: c.Reads != nil && c.Reads(args)}
	if c.Before != nil {
		r.before = func(call *runner.Call) (command.Response, error) {
			c.Before(&command.Call{Call: call, Args: args})
			return command.Response{}, nil
		}
	}
	return r, err
}

func routeControl(request chat.Request) (routed, error) {
	press, readable := button.Read(request.Control)
	if readable && press.Verb == button.Stunted {
		request.Command, request.Options = press.Word(0), command.StuntOptions(request.Options)
		return routeCommand(request)
	}
	control, known := controlsByVerb[press.Verb]
	if !readable || !known || control.Elsewhere && press.Word(0) == "" {
		return routed{}, command.Refuse("That button comes from a newer version of the bot. Type the command instead.")
	}
	inputs := command.Args{}
	for name, typed := range request.Options {
		inputs[name] = strings.TrimSpace(typed)
	}
	r := routed{reads: control.Reads}
	if control.Elsewhere {
		r.elsewhere = storage.Scope(press.Word(0))
	}
	r.handle = func(call *runner.Call) (command.Response, error) {
		if control.Elsewhere && call.State.Guild != request.Place.Guild {
			return command.Response{}, command.Refuse("That campaign is not on this server.")
		}
		if err := call.CheckStamp(press); err != nil && !control.Anywhere {
			return command.Response{}, err
		}
		return guarded(control.Access, turns.Redrawing(control.Run), inputs, press)(call)
	}
	return r, nil
}

func guarded(access command.Access, run command.Handler, args command.Args, press button.Press) runner.Handler {
	return func(call *runner.Call) (command.Response, error) {
		if err := access.Check(call); err != nil {
			return command.Response{}, err
		}
		return run(&command.Call{Call: call, Args: args, Press: press})
	}
}
