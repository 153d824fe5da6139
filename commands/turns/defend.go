package turns

import (
	"scionbot/commands/command"
	"scionbot/commands/view"
	"scionbot/engine/result"
)

var defend = command.Button[view.DefendButton]{
	Reads: true,
	Run:   func(c *command.Call, _ view.DefendButton) (command.Response, error) { return showDefences(c), nil },
}

func showDefences(c *command.Call) command.Response {
	mine := result.OwnCharacters(c.Campaign)
	response := command.Private(view.DefendPanel(mine))
	response.Data = command.Keyed("mine", mine)
	return response
}
