package battles

import (
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/fighting"
	"scionbot/engine/lists"
	"scionbot/engine/suggest"
)

var withdraw = command.Slash[string]{
	Name:    "round withdraw",
	Summary: "Take back the last action posted; one that rolled dice needs the GM",
	Options: func(who *string) []command.Option {
		return []command.Option{command.Name(who, "who", "Whose; by default your own", suggest.OfControlled)}
	},
	Run: withdrawFor,
}

var pressWithdraw = command.Button[view.WithdrawButton]{
	Run: func(c *command.Call, pressed view.WithdrawButton) (command.Response, error) {
		who, err := fighting.LastPostedBy(c.Campaign, pressed.Action)
		if err != nil {
			return command.Response{}, err
		}
		return withdrawFor(c, who)
	},
}

func withdrawFor(c *command.Call, who string) (command.Response, error) {
	withdrawn, err := fighting.Withdraw(c.Campaign, who)
	if err != nil {
		return command.Response{}, err
	}
	response := command.Tell(withdrawn, "withdrawn", drawWithdrawn)
	response.Change, response.Style = "Withdrawn", runner.Quiet
	return response, nil
}

func drawWithdrawn(list []fighting.Withdrawn) chat.Message {
	first := list[0]
	who := view.SomeOf(lists.Map(list, func(w fighting.Withdrawn) string { return w.Who }))
	kept := md.If(first.Rerolled, ", but for a reroll, which stays with its dice")
	carried := md.If(first.Carried, " Its dice are kept for the next action that rolls.")
	return chat.Message{
		Title:  who + ": " + first.Title + " withdrawn",
		Body:   "Anything spent on it has come back" + kept + "." + carried,
		Footer: md.If(len(list) == 1, view.Purse(first.Purse)),
	}
}
