package plays

import (
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

// showWorking gives the working that a card leaves out: that of actions which have happened, or which share it.
var showWorking = command.Button[view.DiceButton]{
	Reads: true,
	Run: func(c *command.Call, pressed view.DiceButton) (command.Response, error) {
		key := card.Key(int(pressed.First), int(pressed.Last))
		kept, exists := card.Kept(c.Call, key)
		if !exists || c.Outbox.Get(key).Place.Channel != c.Place.Channel {
			return command.Response{}, errOver
		}
		var blocks []string
		open := result.Recall(c.Campaign, kept.IDs())
		for _, part := range kept.Parts {
			blocks = append(blocks, workingOf(part.ID, open, part.Working))
		}
		response := command.Private(chat.Message{Body: md.Spaced(blocks...), Plain: true})
		if response.Body == "" {
			return command.Response{}, errOver
		}
		response.Data = command.Data(open)
		return response, nil
	},
}

var errOver = command.Refuse("Those actions are over. The round's report has their working.")

// workingOf tells an action as it now stands if it is still open, and otherwise as it happened.
func workingOf(id combat.RollID, open result.Outcome, happened string) string {
	for _, action := range open.Actions {
		if action.ID == id {
			return view.TitledAction(action)
		}
	}
	return happened
}
