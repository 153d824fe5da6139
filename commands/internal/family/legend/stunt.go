package legend

import (
	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/command"
	"scionbot/commands/internal/gamelog"
	"scionbot/commands/internal/view"
	"scionbot/engine"
)

var purpose = command.Choice("for", "The next roll (default), the next attack, one posted, or a defense", engine.StuntPurposes()...)

var stuntAsk = command.Command{
	Name: "stunt ask", Summary: "Describe a stunt, and ask the GM for dice", Example: "description:I swing from the bell rope",
	Options: []command.Option{command.Text("description", "What you try", engine.MaxPose).Needed(), purpose, command.As},
	Run: func(c *command.Call) (command.Response, error) {
		told, err := c.Campaign.AskStunt(c.Text("as"), c.Text("description"), c.Text("for"))
		if err != nil {
			return command.Response{}, err
		}
		a := c.Asking(told)
		a.Log.Kind = gamelog.Staged
		return a, nil
	},
}

var stuntGrant = command.Command{
	Name: "stunt grant", Summary: "Give stunt dice", Example: "to:Kara dice:2", Access: command.Referee,
	Options: []command.Option{
		command.Name("to", "Who", engine.OfAnyone).Needed(), command.Number("dice", "How many", 1, engine.MaxStuntDice).Needed(), purpose,
	},
	Run: func(c *command.Call) (command.Response, error) {
		told, err := c.Campaign.GrantStunt(c.Text("to"), c.Number("dice"), c.Text("for"))
		return ruled(c, told, err)
	},
}

func ruleOnStunt(c *command.Call) (command.Response, error) {
	told, err := c.Campaign.RuleOnStunt(engine.RequestID(c.Press.ID), c.Press.Number(0))
	return ruled(c, told, err)
}

// ruled says the GM's word on the stunt's own card. Nothing waits on the player, who is pinged only for what they could not see.
func ruled(c *command.Call, told engine.Told[engine.Ruling], err error) (command.Response, error) {
	a, err := command.Telling("", view.Ruling)(told, err)
	r := told.Result
	a = command.Reworking(a, view.RulingNote(r), r.Outcome)
	a.Log.Inbox, a.Log.Reader, a.Quiet = true, chat.UserID(r.Player), true
	if told.Private {
		a.Posts = c.Ping(r.Player, a.Title+".", view.InboxButton())
	}
	return a, err
}

var stuntAward = command.Command{
	Name: "stunt award", Summary: "Give the band stunt points, to trade for Legend and Willpower", Access: command.GM,
	Options: []command.Option{command.Number("amount", "Points each; by default the band's highest Legend + 4", 1, engine.MaxNumber)},
	Run: func(c *command.Call) (command.Response, error) {
		award, err := c.Campaign.AwardStunts(c.Number("amount"))
		return command.Telling("award", view.Award)(engine.Told[engine.Award]{Result: award}, err)
	},
}

var stuntExchange = command.Command{
	Name: "stunt exchange", Summary: "Trade stunt points: 1 for a Legend point, 2 for a Willpower point", Example: "legend:3 willpower:1",
	Access: command.Table, Reads: command.Without("legend", "willpower"),
	Options: []command.Option{
		command.Number("legend", "Legend points wanted", 0, engine.MaxNumber),
		command.Number("willpower", "Willpower points wanted", 0, engine.MaxNumber), command.As,
	},
	Run: func(c *command.Call) (command.Response, error) {
		if !c.Has("legend") && !c.Has("willpower") {
			return offerTrades(c)
		}
		return exchange(c, c.Text("as"), engine.Cost{Legend: c.Number("legend"), Willpower: c.Number("willpower")}, nil)
	},
}

func offerTrades(c *command.Call) (command.Response, error) {
	trades, err := c.Campaign.Trades(c.Text("as"))
	return command.Telling("trades", view.Trades)(engine.Told[engine.Trades]{Result: trades, Private: true}, err)
}

func trade(c *command.Call) (command.Response, error) {
	name, err := c.Pressed()
	if err != nil {
		return command.Response{}, err
	}
	return exchange(c, name, engine.Cost{Legend: c.Press.Number(1), Willpower: c.Press.Number(2)}, new(c.Press.Number(0)))
}

func exchange(c *command.Call, as string, want engine.Cost, held *int) (command.Response, error) {
	return command.Updating("stunt points traded")(c.Campaign.Exchange(as, want, held))
}
