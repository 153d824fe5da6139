// Package turns holds the private panels with which a turn is taken by tapping.
package turns

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/result"
)

// Family declares the commands.
var Feature = command.Feature{
	Title:    "Your turn",
	Commands: []command.Command{turn},
	Controls: []command.Control{
		command.OldControl{Verb: button.Turn, Reads: true, Run: pressTurn},
		command.OldControl{Verb: button.Panel, Reads: true, Run: pressPanel},
		command.OldControl{Verb: button.Pick, Reads: true, Run: pick},
		command.OldControl{Verb: button.Pose, Reads: true, Run: askForPose},
		command.OldControl{Verb: button.Posed, Run: post},
		command.OldControl{Verb: button.Plan, Access: command.GM, Run: plan},
		command.OldControl{Verb: button.PostAll, Access: command.GM, Run: postForAll},
		command.OldControl{Verb: button.Defend, Reads: true, Run: defend},
		command.OldControl{Verb: button.Dice, Reads: true, Run: showDice},
	},
}

var turn = command.OldCommand{
	Name: "turn", Summary: "Take your turn by tapping; for the GM, run the round", Reads: command.Always,
	Options: []command.OldOption{command.OldAs},
	Run: func(c *command.Call) (command.Response, error) {
		a, err := open(c, 0, c.Text("as"))
		calls := (&result.Audience{Campaign: c.Campaign}).CallsOn()
		if len(calls) > 0 && (err != nil || !battles.Fighting(c.Campaign)) {
			a = command.Private(view.Call(&calls[len(calls)-1]))
			a.Data = command.Keyed("call", calls[len(calls)-1])
			return a, nil
		}
		a.Message = view.WithCalls(a.Message, calls)
		return a, err
	},
}

func pressTurn(c *command.Call) (command.Response, error) {
	return open(c, combat.BattleID(c.Press.ID), "")
}

// open gives the GM their own panel, and anyone else their character's.
func open(c *command.Call, battle combat.BattleID, as string) (command.Response, error) {
	if battle != 0 && battles.ProgressOf(c.Campaign, battle).Round == 0 {
		return command.Response{}, command.Refuse("That battle is over.")
	}
	picks, err := fighting.PicksFor(c.Campaign, fighting.AttackOrder{Turn: fighting.Turn{As: as}})
	if as == "" && c.Campaign.NeedReferee() == nil {
		if a, noBattle := c.GMPanel(battle, "", 0); noBattle == nil || err != nil {
			return a, noBattle
		}
	}
	if err != nil {
		return command.Response{}, err
	}
	return c.TurnPanel(picks, 0)
}

func pressPanel(c *command.Call) (command.Response, error) {
	return c.TurnPanel(fighting.Picks{Actor: combat.ActorID(c.Press.ID)}, 0)
}

func defend(c *command.Call) (command.Response, error) {
	mine := result.OwnCharacters(c.Campaign)
	a := command.Private(view.DefendPanel(mine))
	a.Data = command.Keyed("mine", mine)
	return a, nil
}

// showDice gives all the working of a card that has only a line for each action.
func showDice(c *command.Call) (command.Response, error) {
	var ids []combat.RollID
	for id := c.Press.ID; id <= c.Press.Number(0) && len(ids) < 2*combat.MaxSeats; id++ {
		ids = append(ids, combat.RollID(id))
	}
	o := result.Recall(c.Campaign, ids)
	if len(o.Actions) == 0 {
		return command.Response{}, command.Refuse("Those actions are over. The round's report has their working.")
	}
	m := view.Outcome(o)
	a := command.Private(chat.Message{Title: m.Title, Body: m.Body})
	a.Data = command.Data(o)
	return a, nil
}

// Redrawing makes a control that is used on a panel draw that panel afresh.
func Redrawing(run command.Handler) command.Handler {
	return func(c *command.Call) (command.Response, error) {
		a, err := run(c)
		if err != nil || a.Form != nil || a.Replaces || a.Unlogged || c.Press.From.Verb == "" ||
			c.Press.Verb == button.Defend {
			return a, err
		}
		panel := redraw(c)
		if a.Change != "" {
			panel.Body = md.Stack(md.Small(a.Change+"."), panel.Body)
		}
		a.Panel = &panel
		return a, nil
	}
}

func redraw(c *command.Call) chat.Message {
	var a command.Response
	var err error
	switch from := c.Press.From; from.Verb {
	case button.Defend:
		a, err = defend(c)
	case button.Turn:
		a, err = c.GMPanel(combat.BattleID(from.ID), "", 0)
	default:
		a, err = c.TurnPanel(fighting.Picks{Actor: combat.ActorID(from.ID)}, 0)
	}
	if err != nil {
		return chat.Message{Body: "Done. This panel is closed."}
	}
	return a.Message
}
