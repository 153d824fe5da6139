package battles

import (
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

// pictured answers with a battle's wheel and its picture. News, if there is any, leads the title.
func pictured(battle result.Told[result.Battle], news string) command.Response {
	response := command.Tell(battle, "battle", func(b result.Battle) chat.Message { return drawWheel(b, numbered) })
	response.Title, response.Wheel = md.Dotted(news, response.Title), dialOf(battle.Result)
	return response
}

var show = command.Slash[command.None]{
	Name:    "battle show",
	Summary: "Show the wheel, who has posted, and what to roll against",
	Reads:   true,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		battle, err := battles.ShowBattle(c.Campaign, 0)
		if err != nil {
			return command.Response{}, err
		}
		return pictured(battle, ""), nil
	},
}

var showWheel = command.Button[view.WheelButton]{
	Reads: true,
	Run: func(c *command.Call, pressed view.WheelButton) (command.Response, error) {
		battle, err := battles.ShowBattle(c.Campaign, pressed.Battle)
		if err != nil {
			return command.Response{}, err
		}
		// The answer is private, so the GM can have their own view of the wheel, picture and all.
		if battle.ForGM != nil && c.Campaign.IsGM() {
			battle.Result, battle.ForGM = *battle.ForGM, nil
		}
		battle.Private = true
		return pictured(battle, ""), nil
	},
}

type seatOptions struct {
	Who  string
	Tick int
}

func whoseSeat(field *string) command.Option {
	return command.Name(field, "who", "A combatant or a group, or a list of those", suggest.OfSeveral).Needed()
}

var move = command.Slash[seatOptions]{
	Name:    "battle move",
	Summary: "Put a seat on another tick",
	Example: "who:Kara tick:3",
	Access:  command.Referee,
	Options: func(o *seatOptions) []command.Option {
		return []command.Option{
			whoseSeat(&o.Who),
			command.Number(&o.Tick, "tick", "The present tick, or a later one", 0, combat.MaxTick).Needed(),
		}
	},
	Run: func(c *command.Call, o seatOptions) (command.Response, error) {
		moved, err := battles.MoveSeat(c.Campaign, o.Who, o.Tick)
		if err != nil {
			return command.Response{}, err
		}
		return reseated(moved, "moved on the wheel"), nil
	},
}

var remove = command.Slash[seatOptions]{
	Name:    "battle remove",
	Summary: "Take someone off the wheel",
	Example: "who:Draugr 2",
	Access:  command.Referee,
	Options: func(o *seatOptions) []command.Option { return []command.Option{whoseSeat(&o.Who)} },
	Run: func(c *command.Call, o seatOptions) (command.Response, error) {
		removed, err := battles.RemoveSeat(c.Campaign, o.Who)
		if err != nil {
			return command.Response{}, err
		}
		return reseated(removed, "left the battle"), nil
	},
}

func reseated(change result.Told[battles.Reseating], what string) command.Response {
	return command.Tell(change, "", func(r battles.Reseating) chat.Message {
		return chat.Message{
			Title:   view.SomeOf(r.Who) + " " + what,
			Body:    md.Spaced(seats(r.Battle, inBrief), entanglements(r.Battle)),
			Buttons: []chat.Button{view.TakeMyTurn(r.Battle.ID)},
		}
	})
}
