package rolling

import (
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/engine"
	"scionbot/engine/rolling"
	"scionbot/engine/suggest"
)

var macroSave = command.OldCommand{
	Name:    "macro save",
	Summary: "Name a pool, to use wherever a pool is asked for",
	Example: "name:sneak pool:dex+stealth+1",
	Options: []command.OldOption{
		command.OldShort("name", "One or more plain words").Needed(),
		command.OldPool("pool", "The pool").Needed(),
	},
	Run: func(c *command.Call) (command.Response, error) {
		saved, err := rolling.SaveMacro(c.Campaign, c.Text("name"), c.Text("pool"))
		return macros("Macro saved", saved), err
	},
}

var macroList = command.OldCommand{
	Name: "macro list", Summary: "List your macros", Reads: command.Always,
	Run: func(c *command.Call) (command.Response, error) {
		return macros("Your macros", c.Campaign.Macros()...), nil
	},
}

var macroDelete = command.OldCommand{
	Name: "macro delete", Summary: "Forget a macro", Example: "name:sneak",
	Options: []command.OldOption{command.OldName("name", "Which", suggest.OfMacros).Needed()},
	Run: func(c *command.Call) (command.Response, error) {
		deleted, err := rolling.DeleteMacro(c.Campaign, c.Text("name"))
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
