package battles

import (
	"errors"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
	"scionbot/commands/scenes"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/posts"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

var resolve = command.Slash[battles.ResolveOrder]{
	Name:    "round resolve",
	Summary: "Play the round in wheel order, and open the next",
	Access:  command.Referee,
	Options: func(o *battles.ResolveOrder) []command.Option {
		const narration = "Your telling of the round, posted with its report"
		return []command.Option{
			command.Switch(&o.Force, "force", "Go on without those who have posted nothing"),
			command.Text(&o.Narration, "narration", narration, posts.Narration.Limit()),
		}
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
type forceButton struct {
	view.Round
	// Narrated brings the narration that was refused.
	Narrated bool
}

func (forceButton) Verb() button.Verb { return "force" }

var pressForce = command.Button[forceButton]{
	Access: command.Referee,
	Run: func(c *command.Call, pressed forceButton) (command.Response, error) {
		order := battles.ResolveOrder{Battle: pressed.Battle, Round: pressed.Number, Force: true}
		if pressed.Narrated {
			order.Narration = battles.KeptNarration(c.Campaign, order.Battle, order.Round)
		}
		return resolveRound(c, order)
	},
}

func goOn(u result.Unready, narrated bool) chat.Button {
	return button.New("Go on without them", forceButton{view.Round{Battle: u.Battle, Number: u.Round}, narrated})
}

func resolveRound(c *command.Call, order battles.ResolveOrder) (command.Response, error) {
	order.Issued = c.Issued
	report, err := battles.Resolve(c.Campaign, order)
	if err != nil && order.Narration != "" {
		return keepWords(c, order.Narration, err)
	}
	if unready, ok := errors.AsType[result.Unready](err); ok {
		err = runner.Advice{Message: view.Unready(unready, goOn(unready, false))}
	}
	if err != nil {
		return command.Response{}, err
	}
	response := reported(c.Call, report, false)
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
