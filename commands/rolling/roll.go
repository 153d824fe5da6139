// Package rolling holds the commands for dice outside an attack: rolls, odds, mental defence and macros.
package rolling

import (
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/input"
	"scionbot/engine/result"
	"scionbot/engine/rolling"
	"scionbot/engine/suggest"
)

// Family declares the commands.
var Feature = command.Feature{
	Title:    "Dice",
	Commands: []command.Command{roll, odds, resist, macroSave, macroList, macroDelete},
}

var roll = command.OldCommand{
	Name: "roll", Summary: "Roll a pool of dice", Example: "pool:dex+melee difficulty:2",
	Options: []command.OldOption{
		command.OldPool("pool", "Dice or traits: 7, 7+2s, dex+melee+2, a macro, or 2d6").Needed(),
		command.OldNumber("difficulty", "Successes needed; 1 by default", 1, combat.MaxNumber),
		command.OldSpecialty, command.OldWillpower, command.OldVirtue, command.OldDeed,
		command.OldSwitch("secret", "Show it only to you and the GM"),
		command.OldText("note", "What the roll is for", input.MaxNote),
		command.OldName("target", "Someone whose MDV the roll must beat", suggest.OfTargets),
		command.OldShort("opposed-by", "The target's Virtues that oppose the compulsion"),
		command.OldAs, command.OldStunt,
		command.OldNumber("times", "Roll it so many times, and add them up", 1, rolling.MaxTimes),
	},
	Describes: "note",
	Run: func(c *command.Call) (command.Response, error) {
		a, err := c.Played(rolling.Roll(c.Campaign, rolling.RollOrder{
			As: c.Text(
				"as",
			),
			Pool:       c.Text("pool"),
			Note:       c.Text("note"),
			Boost:      c.Boost(),
			Difficulty: c.Number("difficulty"),
			Target: c.Text(
				"target",
			),
			Virtues: c.Text("opposed-by"),
			Secret:  c.Switch("secret"),
			Stunt:   c.Switch("stunt"),
			Times:   c.Number("times"),
			Pose:    c.Text("pose"),
		}))
		if err == nil && c.Switch("secret") && !c.Campaign.IsGM() {
			a.Footer += "\nSecret: kept in /inbox"
		}
		return a, err
	},
}

var odds = command.OldCommand{
	Name:    "odds",
	Summary: "Exact odds of a roll or an attack, with and without Legend",
	Example: "pool:dex+melee difficulty:3",
	Reads:   command.Always,
	Options: []command.OldOption{
		command.OldPool("pool", "The pool; with a target, it replaces your weapon's"),
		command.OldNumber("difficulty", "Successes needed, or extra difficulty on an attack", 1, combat.MaxNumber),
		command.OldName("target", "Who you would attack", suggest.OfTargets),
		command.OldName("weapon", "With what", suggest.OfWeapons),
		command.OldManeuver,
		command.OldShort("damage", "Strength + weapon, in place of your weapon's: 6L"),
		command.OldAs,
		command.OldName("with", "GM: forecast a whole fight among these, as in band, Jotun", suggest.OfSeveral),
	},
	Run: func(c *command.Call) (command.Response, error) {
		if c.Has("with") {
			return forecastFight(c)
		}
		forecast, err := fighting.OddsOf(c.Campaign, fighting.OddsOrder{
			As: c.Text("as"), Pool: c.Text("pool"), Difficulty: c.Number("difficulty"),
			Target: c.Text("target"), Weapon: c.Text("weapon"), Maneuver: c.Text("maneuver"), Damage: c.Text("damage"),
		})
		return command.Telling("odds", view.Odds)(result.Told[fighting.Odds]{Result: forecast, Private: true}, err)
	},
}

var resist = command.OldCommand{
	Name: "resist", Summary: "Show your MDV against a compulsion", Example: "virtues:Loyalty", Access: command.Table,
	Options: []command.OldOption{
		command.OldName("virtues", "Your Virtues that oppose it; the highest counts", suggest.OfVirtues),
		command.OldSwitch("deed", "Spend your Legendary Deed on it"),
		command.OldAs,
	},
	Run: func(c *command.Call) (command.Response, error) {
		told, err := rolling.Resist(c.Campaign, c.Text("as"), c.Text("virtues"), c.Switch("deed"))
		a, err := command.Telling("", view.Resistance)(told, err)
		a.Log.Kind = gamelog.Rolled
		return command.Reworking(a, a.Title, told.Result.Against), err
	},
}

func forecastFight(c *command.Call) (command.Response, error) {
	if err := c.Campaign.NeedGM(); err != nil {
		return command.Response{}, err
	}
	forecast, err := fighting.Forecast(c.Campaign, c.Text("with"))
	return command.Telling("odds", view.Forecast)(result.Told[fighting.FightOdds]{Result: forecast, Private: true}, err)
}
