package legend

import (
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	"scionbot/commands/requests"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/legend"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

var purpose = command.OldChoice(
	"for",
	"The next roll (default), the next attack, one posted, or a defense",
	legend.StuntPurposes()...)

var stuntAsk = command.OldCommand{
	Name:    "stunt ask",
	Summary: "Describe a stunt, and ask the GM for dice",
	Example: "description:I swing from the bell rope",
	Options: []command.OldOption{command.OldText("description", "What you try", input.MaxPose).Needed(), purpose, command.OldAs},
	Run: func(c *command.Call) (command.Response, error) {
		told, err := legend.AskStunt(c.Campaign, c.Text("as"), c.Text("description"), c.Text("for"))
		if err != nil {
			return command.Response{}, err
		}
		a := requests.Asked(c, told)
		a.Log.Kind = gamelog.Staged
		return a, nil
	},
}

var stuntGrant = command.OldCommand{
	Name: "stunt grant", Summary: "Give stunt dice", Example: "to:Kara dice:2", Access: command.Referee,
	Options: []command.OldOption{
		command.OldName(
			"to",
			"Who",
			suggest.OfAnyone,
		).Needed(),
		command.OldNumber("dice", "How many", 1, combat.MaxStuntDice).Needed(),
		purpose,
	},
	Run: func(c *command.Call) (command.Response, error) {
		told, err := legend.GrantStunt(c.Campaign, c.Text("to"), c.Number("dice"), c.Text("for"))
		return ruled(c, told, err)
	},
}

func ruleOnStunt(c *command.Call) (command.Response, error) {
	told, err := legend.RuleOnStunt(c.Campaign, engine.RequestID(c.Press.ID), c.Press.Number(0))
	return ruled(c, told, err)
}

// ruled says the GM's word on the stunt's own card.
// Nothing waits on the player, who is pinged only for what they could not see.
func ruled(c *command.Call, told result.Told[legend.Ruling], err error) (command.Response, error) {
	a, err := command.Telling("", view.Ruling)(told, err)
	r := told.Result
	a = command.Reworking(a, view.RulingNote(r), r.Outcome)
	a.Log.Inbox, a.Log.Reader, a.Style = true, chat.UserID(r.Player), runner.Quiet
	if told.Private {
		c.Send(c.Ping(r.Player, a.Title+".", view.InboxButton())...)
	}
	return a, err
}

var stuntAward = command.OldCommand{
	Name:    "stunt award",
	Summary: "Give the band stunt points, to trade for Legend and Willpower",
	Access:  command.GM,
	Options: []command.OldOption{
		command.OldNumber("amount", "Points each; by default the band's highest Legend + 4", 1, combat.MaxNumber),
	},
	Run: func(c *command.Call) (command.Response, error) {
		award, err := legend.AwardStunts(c.Campaign, c.Number("amount"))
		return command.Telling("award", view.Award)(result.Told[legend.Award]{Result: award}, err)
	},
}

var stuntExchange = command.OldCommand{
	Name:    "stunt exchange",
	Summary: "Trade stunt points: 1 for a Legend point, 2 for a Willpower point",
	Example: "legend:3 willpower:1",
	Access:  command.Table,
	Reads:   command.Without("legend", "willpower"),
	Options: []command.OldOption{
		command.OldNumber("legend", "Legend points wanted", 0, combat.MaxNumber),
		command.OldNumber("willpower", "Willpower points wanted", 0, combat.MaxNumber), command.OldAs,
	},
	Run: func(c *command.Call) (command.Response, error) {
		if !c.Has("legend") && !c.Has("willpower") {
			return offerTrades(c)
		}
		return exchange(
			c,
			c.Text("as"),
			character.Cost{Legend: c.Number("legend"), Willpower: c.Number("willpower")},
			nil,
		)
	},
}

func offerTrades(c *command.Call) (command.Response, error) {
	trades, err := legend.TradesOf(c.Campaign, c.Text("as"))
	return command.Telling("trades", view.Trades)(result.Told[legend.Trades]{Result: trades, Private: true}, err)
}

func trade(c *command.Call) (command.Response, error) {
	name, err := c.Pressed()
	if err != nil {
		return command.Response{}, err
	}
	return exchange(
		c,
		name,
		character.Cost{Legend: c.Press.Number(1), Willpower: c.Press.Number(2)},
		new(c.Press.Number(0)),
	)
}

func exchange(c *command.Call, as string, want character.Cost, held *int) (command.Response, error) {
	return command.Updating("stunt points traded")(legend.Exchange(c.Campaign, as, want, held))
}
