// Package legend holds the commands that spend and earn Legend: rerolls, Deeds and stunts.
package legend

import (
	"errors"
	"fmt"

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

// Feature declares the commands and buttons.
var Feature = command.Feature{
	Title:    "Legend and stunts",
	Commands: []command.Command{reroll, deed, stuntAsk, stuntGrant, stuntAward, stuntExchange},
	Controls: []command.Control{
		pressAward, pressReroll, pressDeed, spendOnJoin, spendOnCall, ruleOnStunt, showTrades, trade,
	},
}

const (
	// onDefense is what /legend-reroll calls a reroll on DV.
	onDefense combat.Part = "defense"
	// onOther is a Deed on a value that the GM applies.
	onOther combat.Part = "other"
)

var reroll = command.Slash[legend.Spending]{
	Name:    "legend-reroll",
	Summary: "Spend 1 Legend to reroll your newest roll, or to defend",
	Example: "part:defense",
	Options: func(s *legend.Spending) []command.Option {
		const summary = "Which roll of an attack; defense adds half of Athletics to DV"
		return []command.Option{
			command.Choice(&s.Part, "part", summary, combat.OnAttack, combat.OnDamage, onDefense, combat.OnResist),
			command.RollID(&s.Roll),
			command.As(&s.As),
		}
	},
	Run: func(c *command.Call, s legend.Spending) (command.Response, error) {
		if s.Part == onDefense {
			s.Part = combat.OnDV
		}
		return spend(c, s)
	},
}

var deed = command.Slash[legend.Spending]{
	Name:    "deed",
	Summary: "Once a game, add your Legend in successes to a roll or a defence",
	Example: "on:dv",
	Options: func(s *legend.Spending) []command.Option {
		parts := []combat.Part{combat.OnAttack, combat.OnDamage, combat.OnDV, combat.OnSoak, combat.OnResist, onOther}
		return []command.Option{
			command.Choice(&s.Part, "on", "What it adds to; by default your newest roll", parts...),
			command.RollID(&s.Roll),
			command.Number(&s.Legend, "legend", "Your Legend rating, if you have no sheet", 1, character.MaxLegend),
			command.As(&s.As),
		}
	},
	Run: func(c *command.Call, s legend.Spending) (command.Response, error) {
		if s.Part == onOther {
			return deedOnOther(c, s)
		}
		s.Deed = true
		return spend(c, s)
	},
}

func deedOnOther(c *command.Call, s legend.Spending) (command.Response, error) {
	done, err := legend.DeedOnOther(c.Campaign, s.As, s.Legend)
	if err != nil {
		return command.Response{}, err
	}
	response := command.Tell(done, "deed", deedMessage)
	response.Log.Kind = gamelog.Rolled
	if !response.Private {
		c.Send(c.PingGMs(response.Title + ", for you to apply.")...)
	}
	return response, nil
}

func deedMessage(d legend.Deed) chat.Message {
	return chat.Message{
		Title: md.Who(d.Who) + " performs a Legendary Deed",
		Tone:  chat.Good,
		Body: md.Stack(
			md.Bold(fmt.Sprintf("+%d", d.Successes))+" to one derived value, for one use. The GM applies it.",
			"Should this still fail, Fate owes a minor victory.",
		),
		Footer: view.Purse(d.Purse),
	}
}

var pressReroll = command.Button[view.RerollButton]{
	Run: func(c *command.Call, b view.RerollButton) (command.Response, error) {
		return spend(c, legend.Spending{Roll: b.Roll, Part: b.Part, Strike: &b.Strike, Careful: true})
	},
}

var pressDeed = command.Button[view.DeedButton]{
	Run: func(c *command.Call, b view.DeedButton) (command.Response, error) {
		s := legend.Spending{Deed: true, Roll: b.Roll, Part: b.Part, Strike: &b.Strike, Careful: !b.Confirmed}
		response, err := spend(c, s)
		if errors.Is(err, legend.ErrFutile) {
			b.Confirmed = true
			return command.Response{}, runner.Advice{Message: chat.Message{
				Title:   "Spend your Deed?",
				Body:    md.Text(err.Error()),
				Tone:    chat.Warning,
				Buttons: []chat.Button{button.Danger(button.New("Spend it anyway", b))},
			}}
		}
		return response, err
	},
}

var spendOnJoin = command.Button[view.JoinSpendButton]{
	Run: func(c *command.Call, b view.JoinSpendButton) (command.Response, error) {
		roll, err := battles.OwnJoin(c.Campaign, b.Battle)
		if err != nil {
			return command.Response{}, err
		}
		return spend(c, legend.Spending{Deed: b.Deed, Roll: roll})
	},
}

var spendOnCall = command.Button[view.CallSpendButton]{
	Run: func(c *command.Call, b view.CallSpendButton) (command.Response, error) {
		roll, err := calls.OwnAnswer(c.Campaign, b.Call)
		if err != nil {
			return command.Response{}, err
		}
		return spend(c, legend.Spending{Deed: b.Deed, Roll: roll})
	},
}

func spend(c *command.Call, s legend.Spending) (command.Response, error) {
	how := "Reroll"
	switch {
	case s.Deed:
		how = "Legendary Deed"
	case s.Part == combat.OnDV:
		how = "Defensive reroll"
	}
	outcome, err := legend.Spend(c.Campaign, s)
	if err != nil {
		return command.Response{}, err
	}
	if s.Deed {
		plays.TellOwed(c, outcome)
	}
	return plays.Changed(c, outcome, how), nil
}
