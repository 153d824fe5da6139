// Package fighting holds the commands with which a combatant acts and defends.
package fighting

import (
	"scionbot/commands/command"
	"scionbot/engine/fighting"
	"scionbot/engine/posts"
)

// Feature declares the commands.
var Feature = command.Feature{
	Title:    "Fighting",
	Commands: []command.Command{attack, act, defend, orders, amend},
	Controls: []command.Control{makeTurn, apply, pickLevels, selectLevels, typeLevels, spare, switchGrip, comeBack},
}

// The options below are shared by /attack and /act.

const maxPace = 99

func pose(t *fighting.Turn) command.Option {
	return command.Text(&t.Pose, "pose", "What your character does, in your words", posts.MaxPose)
}

func speed(t *fighting.Turn) command.Option {
	return command.MaybeNumber(&t.Speed, "speed", "Ticks that it takes, in place of the usual", 1, maxPace)
}

func penalty(t *fighting.Turn) command.Option {
	const summary = "What it takes off your DV, in place of the usual"
	return command.MaybeNumber(&t.Penalty, "dv-penalty", summary, -maxPace, maxPace)
}

func dash(t *fighting.Turn) command.Option {
	return command.Switch(&t.Dash, "dash", "Do it while dashing: -2 dice")
}

func interrupt(t *fighting.Turn) command.Option {
	return command.Switch(&t.Interrupt, "interrupt", "Break off your Aim or Guard, and act at the present tick")
}
