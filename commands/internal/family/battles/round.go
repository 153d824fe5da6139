package battles

import (
	"cmp"
	"errors"
	"strconv"

	"scionbot/commands/internal/button"
	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/command"
	md "scionbot/commands/internal/markup"
	"scionbot/commands/internal/runner"
	"scionbot/commands/internal/view"
	"scionbot/engine"
)

var resolve = command.Command{
	Name: "round resolve", Summary: "Play the round in wheel order, and open the next", Access: command.Referee,
	Options: []command.Option{command.Switch("force", "Go on without those who have posted nothing")},
	Before:  noteOpenRound, Run: resolveRound,
}

// The battle and round that were open when a typed command arrived. If it had to wait for another GM's, it meant those.
const meantBattle, meantRound = "meant-battle", "meant-round"

func noteOpenRound(c *command.Call) {
	if told, err := c.Campaign.ShowBattle(0); err == nil {
		c.Args[meantBattle], c.Args[meantRound] = strconv.Itoa(int(told.Result.ID)), strconv.Itoa(told.Result.Round)
	}
}

func resolveRound(c *command.Call) (command.Response, error) {
	told, err := c.Campaign.Resolve(engine.ResolveOrder{
		Battle: engine.BattleID(cmp.Or(c.Press.ID, c.Number(meantBattle))), Round: cmp.Or(c.Press.Number(0), c.Number(meantRound)), Issued: c.Issued,
		Force: c.Switch("force") || c.Press.Verb == button.Force,
	})
	if unready, ok := errors.AsType[engine.Unready](err); ok {
		err = runner.Advice{Message: view.Unready(unready, button.New("Go on without them", button.Force, unready.Battle, unready.Round))}
	}
	if err != nil {
		return command.Response{}, err
	}
	a := runner.Reported(told, nil, c.User.ID)
	a.Data = command.Data(told.Result)
	return a, nil
}

var withdraw = command.Command{
	Name: "round withdraw", Summary: "Take back the last action posted; one that rolled dice needs the GM",
	Options: []command.Option{command.Name("who", "Whose; by default your own", engine.OfControlled)},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Telling("withdrawn", view.Withdrawn)(c.Campaign.Withdraw(c.Text("who")))
	},
}

var nudge = command.Command{
	Name: "round nudge", Summary: "Ping those whom the round is waiting for",
	Options: []command.Option{command.Name("who", "Only this one", engine.OfAnyone)},
	Run: func(c *command.Call) (command.Response, error) {
		alert, err := c.Campaign.Nudge(c.Text("who"))
		a := command.Private(chat.Message{Title: "Nudge sent", Body: "For " + md.If(alert.ForGM, "the GM") + md.If(!alert.ForGM, view.Everyone(alert.For)) + "."})
		a.Data, a.Posts = command.Keyed("nudge", alert), view.Alert(alert)
		return a, err
	},
}
