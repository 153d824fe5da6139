package battles

import (
	"errors"

	"scionbot/commands/internal/button"
	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/command"
	"scionbot/commands/internal/desk"
	md "scionbot/commands/internal/markup"
	"scionbot/commands/internal/view"
	"scionbot/engine"
)

var resolve = command.Command{
	Name: "round resolve", Summary: "Play the round in wheel order, and open the next", Access: command.Referee,
	Options: []command.Option{command.Switch("force", "Go on without those who have posted nothing")},
	Run:     resolveRound,
}

func resolveRound(c *command.Call) (command.Answer, error) {
	told, err := c.Campaign.Resolve(engine.ResolveOrder{
		Battle: engine.BattleID(c.Press.ID), Round: c.Press.Number(0), Issued: c.Issued,
		Force: c.Switch("force") || c.Press.Verb == button.Force,
	})
	if unready, ok := errors.AsType[engine.Unready](err); ok {
		m := view.Refusal(unready.Refusal)
		m.Buttons = []chat.Button{button.New("Go on without them", button.Force, unready.Battle, unready.Round)}
		err = desk.Advice{Message: m}
	}
	if err != nil {
		return command.Answer{}, err
	}
	a := desk.Reported(told, nil, c.User.ID)
	a.Data = command.Data(told.Result)
	return a, nil
}

var withdraw = command.Command{
	Name: "round withdraw", Summary: "Take back the last action posted; one that rolled dice needs the GM",
	Options: []command.Option{command.Name("who", "Whose; by default your own", engine.OfControlled)},
	Run: func(c *command.Call) (command.Answer, error) {
		return command.Telling("withdrawn", view.Withdrawn)(c.Campaign.Withdraw(c.Text("who")))
	},
}

var nudge = command.Command{
	Name: "round nudge", Summary: "Ping those whom the round is waiting for",
	Options: []command.Option{command.Name("who", "Only this one", engine.OfAnyone)},
	Run: func(c *command.Call) (command.Answer, error) {
		alert, err := c.Campaign.Nudge(c.Text("who"))
		a := command.Private(chat.Message{Title: "Nudge sent", Body: "For " + md.If(alert.ForGM, "the GM") + md.If(!alert.ForGM, md.List(alert.For)) + "."})
		a.Data, a.Posts = command.Keyed("nudge", alert), view.Alert(alert)
		return a, err
	},
}
