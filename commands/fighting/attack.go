// Package fighting holds the commands with which a combatant acts and defends.
package fighting

import (
	"errors"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/command"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/input"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

// Family declares the commands.
var Feature = command.Feature{
	Title:    "Fighting",
	Commands: []command.Command{attack, act, defend, orders, amend},
	Controls: []command.Control{
		command.OldControl{Verb: button.Apply, Access: command.GM, Run: apply},
		command.OldControl{Verb: button.Levels, Run: choose},
		command.OldControl{Verb: button.Spare, Run: choose},
		command.OldControl{Verb: button.Grip, Run: choose},
	},
}

const maxPace = 99

var (
	speed     = command.OldNumber("speed", "Ticks that it takes, in place of the usual", 1, maxPace)
	penalty   = command.OldNumber("dv-penalty", "What it takes off your DV, in place of the usual", -maxPace, maxPace)
	dash      = command.OldSwitch("dash", "Do it while dashing: -2 dice")
	interrupt = command.OldSwitch("interrupt", "Break off your Aim or Guard, and act at the present tick")
	pose      = command.OldText("pose", "What your character does, in your words", input.MaxPose)
	bonus     = command.OldShort("bonus", "Extra dice or successes: 2, -1, 1s")
)

func turn(c *command.Call) fighting.Turn {
	t := fighting.Turn{
		As: c.Text("as"), Pose: c.Text("pose"), Boost: c.Boost(), Speed: c.MaybeNumber("speed"),
		Dash: c.Switch("dash"), Interrupt: c.Switch("interrupt"), Stunt: c.Switch("stunt"),
	}
	if n := c.Number("dv-penalty"); c.Has("dv-penalty") {
		t.Penalty = new(max(n, -n)) // tables write it both ways
	}
	return t
}

var attack = command.OldCommand{
	Name:    "attack",
	Summary: "Attack: rolls to hit and damage, and posts it for the round",
	Example: "target:Jotun pose:Kara swings low.",
	Options: []command.OldOption{
		command.OldName("target", "Who; a group takes a list, dealt in turn", suggest.OfTargets),
		command.OldName("weapon", "With what; by default your first", suggest.OfWeapons),
		pose, command.OldManeuver, bonus, command.OldSpecialty, command.OldWillpower, command.OldVirtue, command.OldDeed,
		command.OldNumber("difficulty", "Extra difficulty that the GM asks for", 0, combat.MaxNumber),
		command.OldNumber("levels", "Levels to deal with pull or crippling", 1, combat.MaxNumber),
		command.OldName("second-target", "Attack another too, or the same one twice", suggest.OfTargets),
		command.OldName("second-weapon", "The weapon for the second attack", suggest.OfWeapons),
		command.OldChoice("burst", "Automatic fire: +1 die or +2", string(combat.ShortBurst), string(combat.LongBurst)),
		dash, interrupt,
		command.OldPool("pool", "An attack pool in place of the weapon's: 9+2s, int+occult"),
		command.OldShort("damage", "Strength + weapon, in place of the sheet's: 6L, 6L+2s"),
		speed, penalty,
		command.OldNumber("dv", "A DV in place of the target's", 0, combat.MaxNumber),
		command.OldShort("soak", "Soak in place of the target's: 3, or 5B/3L/1A"),
		command.OldShort("hardness", "Hardness in place of the target's"),
		command.OldAs, command.OldStunt,
	},
	Describes: "pose",
	Run: func(c *command.Call) (command.Response, error) {
		order := attackOrder(c)
		if a, opened := askForTarget(c, order); opened {
			return a, nil
		}
		return c.Played(fighting.Attack(c.Campaign, order))
	},
}

func attackOrder(c *command.Call) fighting.AttackOrder {
	return fighting.AttackOrder{
		Turn:         turn(c),
		Target:       c.Text("target"),
		Weapon:       c.Text("weapon"),
		SecondTarget: c.Text("second-target"),
		SecondWeapon: c.Text("second-weapon"),
		Maneuver: c.Text(
			"maneuver",
		),
		Burst:      c.Text("burst"),
		Difficulty: c.Number("difficulty"),
		Levels:     c.Number("levels"),
		Pool: c.Text(
			"pool",
		),
		Damage:   c.Text("damage"),
		Soak:     c.Text("soak"),
		Hardness: c.Text("hardness"),
		DV:       c.MaybeNumber("dv"),
	}
}

// onPanel lists the options of /attack that a panel can take over.
var onPanel = []string{"as", "weapon", "pose", "maneuver", "specialty", "willpower", "virtue", "deed", "stunt"}

// askForTarget opens a panel for an attack that names no target, if the panel can say all that was typed.
func askForTarget(c *command.Call, order fighting.AttackOrder) (a command.Response, opened bool) {
	for name := range c.Args {
		if !slices.Contains(onPanel, name) || order.Maneuver == "unstoppable" {
			return a, false
		}
	}
	picks, err := fighting.PicksFor(c.Campaign, order)
	if err != nil {
		a, err = c.GMPanel(0, "", 0)
		return a, err == nil
	}
	c.Campaign.KeepPose(order.Pose)
	a, err = c.TurnPanel(picks, 0)
	return a, err == nil
}

func apply(c *command.Call) (command.Response, error) {
	first, count := combat.RollID(c.Press.ID), c.Press.Number(0)
	told, err := fighting.Apply(
		c.Campaign,
		fighting.ApplyOrder{First: first, Count: count, CloseStunts: c.Press.Number(1) == 1},
	)
	if unready, ok := errors.AsType[result.Unready](err); ok {
		err = runner.Advice{Message: view.Unready(unready, button.OldNew("Apply anyway", button.Apply, first, count, 1))}
	}
	a, err := c.Replayed("Applied", told, err)
	a.Completes = true
	return a, err
}

func choose(c *command.Call) (command.Response, error) {
	told, err := fighting.Choose(c.Campaign, combat.RollID(c.Press.ID), c.Press.Number(0), combat.Choice{
		Strike: c.Press.Number(
			1,
		),
		Levels: c.Press.Number(2),
		Spare:  c.Press.Verb == button.Spare,
		Grip:   c.Press.Verb == button.Grip,
	})
	return c.Replayed("Choice made", told, err)
}

var amend = command.OldCommand{
	Name:    "amend",
	Summary: "Correct an open roll or attack, keeping its dice",
	Example: "who:Kara specialty:Giants",
	Access:  command.Referee,
	Options: []command.OldOption{
		command.OldName("who", "Whose newest roll", suggest.OfAnyone), command.OldRollID,
		command.OldName("target", "The right target", suggest.OfTargets),
		command.OldShort("bonus", "The right bonus, in place of any typed: 2, -1, 1s, or 0"),
		command.OldName("specialty", "The right specialties, in place of any named", suggest.OfSpecialties),
		command.OldManeuver,
		command.OldNumber("difficulty", "The right difficulty", 0, combat.MaxNumber),
	},
	Run: func(c *command.Call) (command.Response, error) {
		told, err := fighting.Amend(c.Campaign, fighting.AmendOrder{
			Who: c.Text("who"), Roll: combat.RollID(c.Number("roll")), Target: c.Text("target"), Bonus: c.Text("bonus"),
			Specialty: c.Text("specialty"), Maneuver: c.Text("maneuver"), Difficulty: c.MaybeNumber("difficulty"),
		})
		return c.Replayed("Amended", told, err)
	},
}
