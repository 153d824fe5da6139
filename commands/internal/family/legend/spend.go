// Package legend holds the commands that spend and earn Legend: rerolls, Deeds and stunts.
package legend

import (
	"errors"
	"strconv"

	"scionbot/commands/internal/button"
	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/command"
	"scionbot/commands/internal/gamelog"
	md "scionbot/commands/internal/markup"
	"scionbot/commands/internal/runner"
	"scionbot/commands/internal/view"
	"scionbot/engine"
)

// Family declares the commands.
var Family = command.Family{
	Title:    "Legend and stunts",
	Commands: []command.Command{reroll, deed, stuntAsk, stuntGrant, stuntAward, stuntExchange},
	Controls: []command.Control{
		{
			Verb: button.Reroll,
			Run:  pressed,
		},
		{Verb: button.Deed, Run: pressed},
		{Verb: button.JoinSpend, Run: spendOnOwn},
		{Verb: button.CallSpend, Run: spendOnOwn},
		{Verb: button.Stunt, Access: command.Referee, Run: ruleOnStunt},
		{Verb: button.Trades, Reads: true, Run: offerTrades},
		{Verb: button.Trade, Run: trade},
	},
}

// defense is what /legend-reroll calls a reroll on DV.
const defense, other = "defense", "other"

var reroll = command.Command{
	Name: "legend-reroll", Summary: "Spend 1 Legend to reroll your newest roll, or to defend", Example: "part:defense",
	Options: []command.Option{
		command.Choice(
			"part",
			"Which roll of an attack; defense adds half of Athletics to DV",
			string(engine.OnAttack),
			string(engine.OnDamage),
			defense,
			string(engine.OnResist),
		),
		command.RollID,
		command.As,
	},
	Run: func(c *command.Call) (command.Response, error) {
		part := engine.Part(c.Text("part"))
		if part == defense {
			part = engine.OnDV
		}
		return spend(c, engine.Spending{Part: part, Roll: engine.RollID(c.Number("roll")), As: c.Text("as")})
	},
}

var deed = command.Command{
	Name: "deed", Summary: "Once a game, add your Legend in successes to a roll or a defence", Example: "on:dv",
	Options: []command.Option{
		command.Choice("on", "What it adds to; by default your newest roll",
			string(engine.OnAttack), string(engine.OnDamage), string(engine.OnDV), string(engine.OnSoak), string(engine.OnResist), other),
		command.RollID, command.Number("legend", "Your Legend rating, if you have no sheet", 1, engine.MaxLegend), command.As,
	},
	Run: func(c *command.Call) (command.Response, error) {
		if c.Text("on") != other {
			return spend(
				c,
				engine.Spending{
					Deed:   true,
					Part:   engine.Part(c.Text("on")),
					Roll:   engine.RollID(c.Number("roll")),
					As:     c.Text("as"),
					Legend: c.Number("legend"),
				},
			)
		}
		a, err := command.Telling("deed", view.Deed)(c.Campaign.DeedOnOther(c.Text("as"), c.Number("legend")))
		a.Log.Kind = gamelog.Rolled
		if !a.Private {
			a.Posts = c.PingGMs(a.Title + ", for you to apply.")
		}
		return a, err
	},
}

func pressed(c *command.Call) (command.Response, error) {
	return spend(c, engine.Spending{
		Deed: c.Press.Verb == button.Deed, Part: engine.Part(c.Press.Word(0)), Roll: engine.RollID(c.Press.ID), Strike: new(c.Press.Number(1)),
		Careful: c.Press.Number(2) != 1,
	})
}

func spendOnOwn(c *command.Call) (command.Response, error) {
	roll, err := c.Campaign.OwnJoin(engine.BattleID(c.Press.ID))
	if c.Press.Verb == button.CallSpend {
		roll, err = c.Campaign.OwnAnswer(engine.CallID(c.Press.ID))
	}
	if err != nil {
		return command.Response{}, err
	}
	return spend(c, engine.Spending{Deed: c.Press.Number(0) == 1, Roll: roll})
}

func spend(c *command.Call, s engine.Spending) (command.Response, error) {
	how := "Reroll"
	switch {
	case s.Deed:
		how = "Legendary Deed"
	case s.Part == engine.OnDV:
		how = "Defensive reroll"
	}
	told, err := c.Campaign.Spend(s)
	if futile, ok := errors.AsType[engine.Futile](err); ok {
		anyway := chat.Button{Label: "Spend it anyway", ID: button.ID(button.Deed, s.Roll, string(s.Part), strconv.Itoa(*s.Strike), "1"), Danger: true}
		err = runner.Advice{
			Message: chat.Message{Title: "Spend your Deed?", Body: md.Text(futile.Error()), Tone: chat.Warning, Buttons: []chat.Button{anyway}},
		}
	}
	return c.Replayed(how, told, err)
}
