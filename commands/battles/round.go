package battles

import (
	"cmp"
	"errors"
	"strconv"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

var resolve = command.OldCommand{
	Name: "round resolve", Summary: "Play the round in wheel order, and open the next", Access: command.Referee,
	Options: []command.OldOption{command.OldSwitch("force", "Go on without those who have posted nothing")},
	Before:  noteOpenRound, Run: resolveRound,
}

// The battle and round that were open when a typed command arrived. If it had to wait for another GM's, it meant those.
const meantBattle, meantRound = "meant-battle", "meant-round"

func noteOpenRound(c *command.Call) {
	if told, err := battles.ShowBattle(c.Campaign, 0); err == nil {
		c.Args[meantBattle], c.Args[meantRound] = strconv.Itoa(int(told.Result.ID)), strconv.Itoa(told.Result.Round)
	}
}

func resolveRound(c *command.Call) (command.Response, error) {
	told, err := battles.Resolve(c.Campaign, battles.ResolveOrder{
		Battle: combat.BattleID(
			cmp.Or(c.Press.ID, c.Number(meantBattle)),
		),
		Round:  cmp.Or(c.Press.Number(0), c.Number(meantRound)),
		Issued: c.Issued,
		Force:  c.Switch("force") || c.Press.Verb == button.Force,
	})
	if unready, ok := errors.AsType[result.Unready](err); ok {
		err = runner.Advice{
			Message: view.Unready(
				unready,
				button.OldNew("Go on without them", button.Force, unready.Battle, unready.Round),
			),
		}
	}
	if err != nil {
		return command.Response{}, err
	}
	a := runner.Reported(told, nil, c.User.ID)
	a.Data = command.Data(told.Result)
	return a, nil
}

var withdraw = command.OldCommand{
	Name: "round withdraw", Summary: "Take back the last action posted; one that rolled dice needs the GM",
	Options: []command.OldOption{command.OldName("who", "Whose; by default your own", suggest.OfControlled)},
	Run: func(c *command.Call) (command.Response, error) {
		return withdrawFor(c, c.Text("who"))
	},
}

func withdrawFor(c *command.Call, who string) (command.Response, error) {
	a, err := command.Telling("withdrawn", view.Withdrawn)(fighting.Withdraw(c.Campaign, who))
	a.Change, a.Quiet = "Withdrawn", true
	return a, err
}

func pressWithdraw(c *command.Call) (command.Response, error) {
	id := combat.RollID(c.Press.ID)
	open := result.Recall(c.Campaign, []combat.RollID{id}).Actions
	if len(open) == 0 || open[0].Applied {
		return command.Response{}, command.Refuse("That action has happened, or been withdrawn already.")
	}
	picks, err := fighting.PicksFor(c.Campaign, fighting.AttackOrder{Turn: fighting.Turn{As: open[0].Who}})
	if err != nil {
		return command.Response{}, err
	}
	if p, err := fighting.PanelOf(c.Campaign, picks); err != nil || p.Picks.Seen.Newest != id {
		return command.Response{}, command.Refuse("A later action has been posted, and must be withdrawn first.")
	}
	return withdrawFor(c, open[0].Who)
}

var nudge = command.OldCommand{
	Name: "round nudge", Summary: "Ping those whom the round is waiting for",
	Options: []command.OldOption{command.OldName("who", "Only this one", suggest.OfAnyone)},
	Run: func(c *command.Call) (command.Response, error) {
		alert, err := battles.Nudge(c.Campaign, c.Text("who"))
		a := command.Private(
			chat.Message{
				Title: "Nudge sent",
				Body:  "For " + md.Either(alert.ForGM, "the GM", view.Everyone(alert.For)) + ".",
			},
		)
		a.Data, a.Pings = command.Keyed("nudge", alert), runner.AlertPings(alert)
		return a, err
	},
}
