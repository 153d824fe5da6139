// Package turns holds the private panels with which a turn is taken by tapping.
package turns

import (
	"scionbot/commands/calls"
	"scionbot/commands/command"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
)

// Feature declares the commands.
var Feature = command.Feature{
	Title:    "Your turn",
	Commands: []command.Command{turn},
	Controls: []command.Control{
		pressTurn, pressPower, pressPanel, pick, askForPose, post, plan, postForAll, defend,
	},
	AroundControls: redrawing,
}

var turn = command.Slash[string]{
	Name:    "turn",
	Summary: "Take your turn by tapping; for the GM, run the round",
	Reads:   true,
	Options: func(as *string) []command.Option { return []command.Option{command.As(as)} },
	Run: func(c *command.Call, as string) (command.Response, error) {
		panel, err := open(c, 0, as)
		if err != nil || !c.Campaign.Fighting() {
			if call, awaited := calls.Newest(c); awaited {
				return call, nil
			}
		}
		panel.Message = calls.AddTo(c, panel.Message)
		return panel, err
	},
}

var pressTurn = command.Button[view.TurnButton]{
	Reads: true,
	Run:   func(c *command.Call, b view.TurnButton) (command.Response, error) { return open(c, b.Battle, "") },
}

var pressPower = command.Button[view.PowerPanelButton]{
	Reads: true,
	Run: func(c *command.Call, b view.PowerPanelButton) (command.Response, error) {
		picks, offered := fighting.PicksForPower(c.Campaign, b.Actor, b.Power)
		if !offered {
			return command.Response{}, command.Refuse("You cannot use that power now. /turn shows those that you can.")
		}
		return inPlace(showPanel(c, picks, 0))
	},
}

// open gives the GM their own panel, and anyone else their character's.
func open(c *command.Call, battle combat.BattleID, as string) (command.Response, error) {
	if battle != 0 && battles.ProgressOf(c.Campaign, battle).Round == 0 {
		return command.Response{}, command.Refuse("That battle is over.")
	}
	picks, err := fighting.PicksFor(c.Campaign, fighting.AttackOrder{Turn: fighting.Turn{As: as}})
	if as == "" && c.Campaign.NeedReferee() == nil {
		if panel, noBattle := showGMPanel(c, battle, "", 0); noBattle == nil || err != nil {
			return panel, noBattle
		}
	}
	if err != nil {
		return command.Response{}, err
	}
	return showPanel(c, picks, 0)
}

// AskForTarget opens a panel that starts on what an attack with no target has said.
func AskForTarget(c *command.Call, order fighting.AttackOrder) (command.Response, error) {
	picks, err := fighting.PicksFor(c.Campaign, order)
	if err != nil {
		return showGMPanel(c, 0, "", 0)
	}
	c.Campaign.KeepPose(order.Pose)
	return showPanel(c, picks, 0)
}
