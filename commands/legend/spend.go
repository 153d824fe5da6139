// Package legend holds the commands that spend and earn Legend: rerolls, Deeds and stunts.
package legend

import (
	"errors"
	"strconv"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/plays"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/calls"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/legend"
)

// Family declares the commands.
var Feature = command.Feature{
	Title:    "Legend and stunts",
	Commands: []command.Command{reroll, deed, stuntAsk, stuntGrant, stuntAward, stuntExchange},
	Controls: []command.Control{
		command.OldControl{
			Verb: button.Reroll,
			Run:  pressed,
		},
		command.OldControl{Verb: button.Deed, Run: pressed},
		command.OldControl{Verb: button.JoinSpend, Run: spendOnOwn},
		command.OldControl{Verb: button.CallSpend, Run: spendOnOwn},
		command.OldControl{Verb: button.Stunt, Access: command.Referee, Run: ruleOnStunt},
		command.OldControl{Verb: button.Trades, Reads: true, Run: offerTrades},
		command.OldControl{Verb: button.Trade, Run: trade},
	},
}

// defense is what /legend-reroll calls a reroll on DV.
const defense, other = "defense", "other"

var reroll = command.OldCommand{
	Name: "legend-reroll", Summary: "Spend 1 Legend to reroll your newest roll, or to defend", Example: "part:defense",
	Options: []command.OldOption{
		command.OldChoice(
			"part",
			"Which roll of an attack; defense adds half of Athletics to DV",
			string(combat.OnAttack),
			string(combat.OnDamage),
			defense,
			string(combat.OnResist),
		),
		command.OldRollID,
		command.OldAs,
	},
	Run: func(c *command.Call) (command.Response, error) {
		part := combat.Part(c.Text("part"))
		if part == defense {
			part = combat.OnDV
		}
		return spend(c, legend.Spending{Part: part, Roll: combat.RollID(c.Number("roll")), As: c.Text("as")})
	},
}

var deed = command.OldCommand{
	Name: "deed", Summary: "Once a game, add your Legend in successes to a roll or a defence", Example: "on:dv",
	Options: []command.OldOption{
		command.OldChoice(
			"on",
			"What it adds to; by default your newest roll",
			string(
				combat.OnAttack,
			),
			string(combat.OnDamage),
			string(combat.OnDV),
			string(combat.OnSoak),
			string(combat.OnResist),
			other,
		),
		command.OldRollID,
		command.OldNumber("legend", "Your Legend rating, if you have no sheet", 1, character.MaxLegend),
		command.OldAs,
	},
	Run: func(c *command.Call) (command.Response, error) {
		if c.Text("on") != other {
			return spend(
				c,
				legend.Spending{
					Deed:   true,
					Part:   combat.Part(c.Text("on")),
					Roll:   combat.RollID(c.Number("roll")),
					As:     c.Text("as"),
					Legend: c.Number("legend"),
				},
			)
		}
		a, err := command.Telling("deed", view.Deed)(legend.DeedOnOther(c.Campaign, c.Text("as"), c.Number("legend")))
		a.Log.Kind = gamelog.Rolled
		if !a.Private {
			c.Send(c.PingGMs(a.Title + ", for you to apply.")...)
		}
		return a, err
	},
}

func pressed(c *command.Call) (command.Response, error) {
	return spend(c, legend.Spending{
		Deed:    c.Press.Verb == button.Deed,
		Part:    combat.Part(c.Press.Word(0)),
		Roll:    combat.RollID(c.Press.ID),
		Strike:  new(c.Press.Number(1)),
		Careful: c.Press.Number(2) != 1,
	})
}

func spendOnOwn(c *command.Call) (command.Response, error) {
	roll, err := battles.OwnJoin(c.Campaign, combat.BattleID(c.Press.ID))
	if c.Press.Verb == button.CallSpend {
		roll, err = calls.OwnAnswer(c.Campaign, combat.CallID(c.Press.ID))
	}
	if err != nil {
		return command.Response{}, err
	}
	return spend(c, legend.Spending{Deed: c.Press.Number(0) == 1, Roll: roll})
}

func spend(c *command.Call, s legend.Spending) (command.Response, error) {
	how := "Reroll"
	switch {
	case s.Deed:
		how = "Legendary Deed"
	case s.Part == combat.OnDV:
		how = "Defensive reroll"
	}
	told, err := legend.Spend(c.Campaign, s)
	if futile, ok := errors.AsType[legend.Futile](err); ok {
		anyway := chat.Button{
			Label:  "Spend it anyway",
			ID:     button.OldID(button.Deed, s.Roll, string(s.Part), strconv.Itoa(*s.Strike), "1"),
			Danger: true,
		}
		err = runner.Advice{
			Message: chat.Message{
				Title:   "Spend your Deed?",
				Body:    md.Text(futile.Error()),
				Tone:    chat.Warning,
				Buttons: []chat.Button{anyway},
			},
		}
	}
	if err != nil {
		return command.Response{}, err
	}
	if s.Deed {
		plays.TellOwed(c, told)
	}
	return plays.Changed(c, told, how), nil
}
