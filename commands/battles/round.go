package battles

import (
	"errors"
	"scionbot/commands/scenes"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

var resolve = command.Slash[battles.ResolveOrder]{
	Name:    "round resolve",
	Summary: "Play the round in wheel order, and open the next",
	Access:  command.Referee,
	Options: func(o *battles.ResolveOrder) []command.Option {
		return []command.Option{command.Switch(&o.Force, "force", "Go on without those who have posted nothing")}
	},
	// A command that has to wait for another GM's still means the round that was open when it arrived.
	Before: func(c *command.Call, o *battles.ResolveOrder) {
		if battle, err := battles.ShowBattle(c.Campaign, 0); err == nil {
			o.Battle, o.Round = battle.Result.ID, battle.Result.Round
		}
	},
	Run: resolveRound,
}

var pressResolve = command.Button[view.ResolveButton]{
	Access: command.Referee,
	Run: func(c *command.Call, pressed view.ResolveButton) (command.Response, error) {
		return resolveRound(c, battles.ResolveOrder{Battle: pressed.Battle, Round: pressed.Number})
	},
}

// forceButton resolves a round although someone has yet to post.
type forceButton struct{ view.Round }

func (forceButton) Verb() button.Verb { return "force" }

var pressForce = command.Button[forceButton]{
	Access: command.Referee,
	Run: func(c *command.Call, pressed forceButton) (command.Response, error) {
		return resolveRound(c, battles.ResolveOrder{Battle: pressed.Battle, Round: pressed.Number, Force: true})
	},
}

func resolveRound(c *command.Call, order battles.ResolveOrder) (command.Response, error) {
	order.Issued = c.Issued
	report, err := battles.Resolve(c.Campaign, order)
	if unready, ok := errors.AsType[result.Unready](err); ok {
		goOn := button.New("Go on without them", forceButton{view.Round{Battle: unready.Battle, Number: unready.Round}})
		err = runner.Advice{Message: view.Unready(unready, goOn)}
	}
	if err != nil {
		return command.Response{}, err
	}
	response := reported(c.Call, report, nil)
	response.Data = command.Data(report.Result)
	return response, nil
}

var nudge = command.Slash[string]{
	Name:    "round nudge",
	Summary: "Ping those whom the round or the scene is waiting for",
	Options: func(who *string) []command.Option {
		return []command.Option{command.Name(who, "who", "Only this one", suggest.OfAnyone)}
	},
	Run: func(c *command.Call, who string) (command.Response, error) {
		if scenes.TakesNudge(c) {
			return scenes.Nudge(c, who)
		}
		alert, err := battles.Nudge(c.Campaign, who)
		if err != nil {
			return command.Response{}, err
		}
		nudged := md.Either(alert.ForGM, "the GM", view.Everyone(alert.For))
		response := command.Private(chat.Message{Title: "Nudge sent", Body: "For " + nudged + "."})
		response.Data = command.Keyed("nudge", alert)
		sendAlerts(c.Call, alert)
		return response, nil
	},
}
