package battles

import (
	"cmp"

	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/portrait"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

// longestLineup leaves room for a full wheel, with a tick for each name.
const longestLineup = 1000

var start = command.Slash[battles.BattleOrder]{
	Name:    "battle start",
	Summary: "Begin a battle in this channel or thread, and seat everyone in it",
	Example: "with:band, Jotun, Draugr",
	Access:  command.GM,
	Options: func(o *battles.BattleOrder) []command.Option {
		const with = "Who join: band, and enemies or groups, with commas. Kara@14 takes tick 14 with no roll"
		const surprised = "Those of them caught unawares: DV 0 until their first turn"
		return []command.Option{
			command.Name(&o.With, "with", with, suggest.OfSeveral).Longer(longestLineup),
			command.Name(&o.Surprised, "surprised", surprised, suggest.OfSeveral),
			command.Text(&o.Terrain, "terrain", "A line about the battlefield, or none", combat.MaxTerrain),
			command.Text(&o.Map, "map", "The https:// address of a picture for the board; or none", portrait.MaxLength),
		}
	},
	Run: startBattle,
}

func startBattle(c *command.Call, order battles.BattleOrder) (command.Response, error) {
	underWay := c.Campaign.BattleHere() != nil
	if order.With == "" && !underWay && c.Campaign.SceneHere().Titled() && c.Campaign.HomelessBattle() == nil {
		order.With = engine.Band
	}
	switch {
	case order.With != "":
		return seatEveryone(c, order, underWay)
	case order.Surprised != "":
		return command.Response{}, command.Refuse("surprised: names some of those in with:. Add that too.")
	case underWay && order.Field != battles.Field{}:
		battle, err := battles.Redescribe(c.Campaign, order.Field)
		if err != nil {
			return command.Response{}, err
		}
		return command.Tell(battle, "battle", drawField), nil
	}
	battle, err := battles.StartBattle(c.Campaign, order.Field)
	if err != nil {
		return command.Response{}, err
	}
	return pictured(battle, "A battle begins"), nil
}

func drawField(b result.Battle) chat.Message {
	return chat.Message{Body: cmp.Or(field(b), "The board shows no terrain or map now."), Plain: true}
}

func seatEveryone(c *command.Call, order battles.BattleOrder, underWay bool) (command.Response, error) {
	opening, err := battles.OpenBattle(c.Campaign, order)
	if err != nil {
		return command.Response{}, err
	}
	response, b := command.Tell(opening, "", drawOpening), opening.Result.Battle
	response.Log.Kind = gamelog.Rolled
	switch {
	case b.Round > 1 && len(opening.Result.Rolls) == 0:
		response.Title, response.Body = "More join the battle", seats(b, inBrief)
	case !opening.Private:
		response.Style = runner.AsCard
		showJoins(c.Call, &response, b.ID, b.Round)
	}
	if !opening.Private && !underWay {
		pingTurn(c.Call, view.Round{Battle: b.ID, Number: b.Round}, battleBegins(b, c.User.ID))
	}
	return response, nil
}
