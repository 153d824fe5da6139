package battles

import (
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/suggest"
)

var start = command.Slash[battles.BattleOrder]{
	Name:    "battle start",
	Summary: "Begin a battle in this channel or thread, and seat everyone in it",
	Example: "with:band, Jotun, Draugr",
	Access:  command.GM,
	Options: func(o *battles.BattleOrder) []command.Option {
		const with = "Who roll Join Battle: band, and enemies or groups, with commas"
		const surprised = "Those of them caught unawares: DV 0 until their first turn"
		return []command.Option{
			command.Name(&o.With, "with", with, suggest.OfSeveral),
			command.Name(&o.Surprised, "surprised", surprised, suggest.OfSeveral),
		}
	},
	Run: func(c *command.Call, order battles.BattleOrder) (command.Response, error) {
		if order.With != "" {
			return open(c, order)
		}
		if order.Surprised != "" {
			return command.Response{}, command.Refuse("surprised: names some of those in with:. Add that too.")
		}
		battle, err := battles.StartBattle(c.Campaign)
		if err != nil {
			return command.Response{}, err
		}
		return pictured(battle, "A battle begins"), nil
	},
}

func open(c *command.Call, order battles.BattleOrder) (command.Response, error) {
	opening, err := battles.OpenBattle(c.Campaign, order)
	if err != nil {
		return command.Response{}, err
	}
	response, b := command.Tell(opening, "", view.Opening), opening.Result.Battle
	response.Log.Kind = gamelog.Rolled
	if !opening.Private {
		response.Style = runner.AsCard
		showJoins(c.Call, &response, b.ID, b.Round)
		pingTurn(c.Call, view.Round{Battle: b.ID, Number: b.Round}, view.BattleBegins(b, c.User.ID))
	}
	return response, nil
}
