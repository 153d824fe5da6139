package commands

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
)

// routes finds what a request names among the features.
var routes = index(features)

type router struct {
	commands, menus map[string]command.Command
	controls        map[button.Verb]command.Control
	aroundControls  []func(command.Handler) command.Handler
	onMessage       command.Handler
}

// route stops the program at its start if two features use one name, since one would silently take the other's place.
func route[Name ~string, Target any](routes map[Name]Target, name Name, target Target) {
	if _, taken := routes[name]; taken {
		panic("two features declare " + name)
	}
	routes[name] = target
}

func index(features []command.Feature) router {
	r := router{
		commands: map[string]command.Command{},
		menus:    map[string]command.Command{},
		controls: map[button.Verb]command.Control{},
	}
	for _, f := range features {
		for _, c := range f.Commands {
			route(r.commands, c.Info().Name, c)
		}
		for _, m := range f.Menus {
			route(r.menus, m.Info().Name, m)
		}
		for _, c := range f.Controls {
			route(r.controls, command.VerbOf(c), c)
		}
		if f.AroundControls != nil {
			r.aroundControls = append(r.aroundControls, f.AroundControls)
		}
		if f.OnMessage != nil {
			r.onMessage = f.OnMessage
		}
	}
	return r
}

// route reads a request, and gives what is to be done about it.
func (r router) route(request chat.Request) (command.Use, error) {
	switch request.Kind {
	case chat.CommandRequest:
		return readCommand(r.commands[request.Command], request)
	case chat.MenuRequest:
		return readCommand(r.menus[request.Command], request)
	case chat.MessageRequest:
		return command.Use{Run: r.onMessage}, nil
	}
	return r.routeControl(request)
}

func readCommand(c command.Command, request chat.Request) (command.Use, error) {
	if c == nil {
		return command.Use{}, command.Refuse("This bot has no such command. /help lists those that it has.")
	}
	return c.Read(request)
}

var errNewerButton = command.Refuse("That button comes from a newer version of the bot. Type the command instead.")

func (r router) routeControl(request chat.Request) (command.Use, error) {
	press, readable := button.Read(request.Control)
	if readable && press.Verb == (command.StuntForm{}).Verb() {
		request.Options = command.StuntOptions(request.Options)
		return readCommand(r.commands[button.Decode[command.StuntForm](press).Command], request)
	}
	control, known := r.controls[press.Verb]
	if !readable || !known {
		return command.Use{}, errNewerButton
	}
	use := control.Read(press, request)
	if use.Elsewhere != nil && *use.Elsewhere == "" {
		return command.Use{}, errNewerButton
	}
	// A stale button is refused as stale, whoever pressed it, so access is checked only after its stamp.
	access, run := use.Access, use.Run
	for _, wrap := range r.aroundControls {
		run = wrap(run)
	}
	use.Access = command.Anyone
	use.Run = func(c *command.Call) (command.Response, error) {
		if use.Elsewhere != nil && c.State.Guild != request.Place.Guild {
			return command.Response{}, command.Refuse("That campaign is not on this server.")
		}
		if err := c.CheckStamp(press); err != nil && !use.Anywhere {
			return command.Response{}, err
		}
		if err := access.Check(c.Call); err != nil {
			return command.Response{}, err
		}
		c.Press = press
		return run(c)
	}
	return use, nil
}
