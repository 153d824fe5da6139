package battles

import (
	"scionbot/commands/command"
	"scionbot/commands/scenes"
	"scionbot/commands/view"
	"scionbot/engine/combat"
)

var end = command.Slash[combat.BattleID]{
	Name:    "battle end",
	Summary: "End the battle, and its scene if that has no title; wounds stay",
	Access:  command.Referee,
	Options: whichBattle,
	Run:     scenes.EndBattle,
}

var pressEnd = command.Button[view.EndButton]{
	Access: command.Referee,
	Run: func(c *command.Call, b view.EndButton) (command.Response, error) {
		return scenes.EndBattle(c, b.Battle)
	},
}
