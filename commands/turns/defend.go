package turns

import (
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/view"
	"scionbot/engine/combat"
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

// showDice gives all the working of a card that has only a line for each action.
var showDice = command.Button[view.DiceButton]{
	Reads: true,
	Run: func(c *command.Call, pressed view.DiceButton) (command.Response, error) {
		var ids []combat.RollID
		for id := pressed.First; id <= pressed.Last && len(ids) < 2*combat.MaxSeats; id++ {
			ids = append(ids, id)
		}
		open := result.ToPlayer(c.Campaign).Recall(ids)
		if len(open.Actions) == 0 {
			return command.Response{}, command.Refuse("Those actions are over. The round's report has their working.")
		}
		working := view.Outcome(open)
		response := command.Private(chat.Message{Title: working.Title, Body: working.Body})
		response.Data = command.Data(open)
		return response, nil
	},
}
