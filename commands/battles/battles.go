// Package battles holds the commands that run the wheel: opening a battle, joining it, its rounds and its end.
package battles

import "scionbot/commands/command"

// Feature declares the commands.
var Feature = command.Feature{
	Title: "Battles and rounds",
	Commands: []command.Command{
		join, show, list, start, bring, place, move, remove, end, resolve, withdraw, nudge,
	},
	Controls: []command.Control{
		chooseBattle, takeSeat, showWheel, pressBring, pressEnd, pressResolve, pressForce, pressWithdraw,
		pressNarrate, pressWrite, narrate,
	},
	Hooks: hooks,
}
