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
		return withdrawFor(c, c.Text("who"))
	},
}

func withdrawFor(c *command.Call, who string) (command.Response, error) {
	a, err := command.Telling("withdrawn", view.Withdrawn)(c.Campaign.Withdraw(who))
	a.Change, a.Quiet = "Withdrawn", true
	return a, err
}

func pressWithdraw(c *command.Call) (command.Response, error) {
	id := engine.RollID(c.Press.ID)
	open := c.Campaign.Recall([]engine.RollID{id}).Actions
	if len(open) == 0 || open[0].Applied {
		return command.Response{}, command.Refuse("That action has happened, or been withdrawn already.")
	}
	picks, err := c.Campaign.PicksFor(engine.AttackOrder{Turn: engine.Turn{As: open[0].Who}})
	if err != nil {
		return command.Response{}, err
	}
	if p, err := c.Campaign.Panel(picks); err != nil || p.Picks.Seen.Newest != id {
		return command.Response{}, command.Refuse("A later action has been posted, and must be withdrawn first.")
	}
	return withdrawFor(c, open[0].Who)
}

var nudge = command.Command{
	Name: "round nudge", Summary: "Ping those whom the round is waiting for",
	Options: []command.Option{command.Name("who", "Only this one", engine.OfAnyone)},
	Run: func(c *command.Call) (command.Response, error) {
		alert, err := c.Campaign.Nudge(c.Text("who"))
		a := command.Private(chat.Message{Title: "Nudge sent", Body: "For " + md.Either(alert.ForGM, "the GM", view.Everyone(alert.For)) + "."})
		a.Data, a.Pings = command.Keyed("nudge", alert), runner.AlertPings(alert)
		return a, err
	},
}
