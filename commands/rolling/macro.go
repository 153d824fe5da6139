package rolling

import (
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/engine"
	"scionbot/engine/rolling"
	"scionbot/engine/suggest"
)

var macroSave = command.Slash[engine.Macro]{
	Name:    "macro save",
	Summary: "Name a pool, to use wherever a pool is asked for",
	Example: "name:sneak pool:dex+stealth+1",
	Options: func(m *engine.Macro) []command.Option {
		return []command.Option{
			command.Short(&m.Name, "name", "One or more plain words").Needed(),
			command.Pool(&m.Pool, "pool", "The pool").Needed(),
		}
	},
	Run: func(c *command.Call, typed engine.Macro) (command.Response, error) {
		saved, err := rolling.SaveMacro(c.Campaign, typed.Name, typed.Pool)
		return macros("Macro saved", saved), err
	},
}

var macroList = command.Slash[command.None]{
	Name:    "macro list",
	Summary: "List your macros",
	Reads:   true,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		return macros("Your macros", c.Campaign.Macros()...), nil
	},
}

var macroDelete = command.Slash[string]{
	Name:    "macro delete",
	Summary: "Forget a macro",
	Example: "name:sneak",
	Options: func(name *string) []command.Option {
		return []command.Option{command.Name(name, "name", "Which", suggest.OfMacros).Needed()}
	},
	Run: func(c *command.Call, name string) (command.Response, error) {
		deleted, err := rolling.DeleteMacro(c.Campaign, name)
		return macros("Macro deleted", deleted), err
	},
}

func macros(title string, list ...engine.Macro) command.Response {
	m := chat.Message{Title: title}
	for _, macro := range list {
		m.Body = md.Stack(m.Body, md.Name(macro.Name)+" = "+md.Text(macro.Pool))
	}
	if len(list) == 0 {
		m.Body = "You have none here. Save one with " + md.Code("/macro save") + "."
	}
	a := command.Private(m)
	a.Data = command.Keyed("macros", list)
	return a
}
