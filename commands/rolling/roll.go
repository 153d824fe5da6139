// Package rolling holds the commands for dice outside an attack: rolls, odds, mental defence and macros.
package rolling

import (
	"fmt"

	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/notes"
	"scionbot/commands/plays"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/posts"
	"scionbot/engine/rolling"
	"scionbot/engine/suggest"
)

// Feature declares the commands.
var Feature = command.Feature{
	Title:    "Dice",
	Commands: []command.Command{roll, odds, resist, macroSave, macroList, macroDelete},
}

var roll = command.Slash[rolling.RollOrder]{
	Name:    "roll",
	Summary: "Roll a pool of dice",
	Example: "pool:dex+melee difficulty:2",
	Options: func(o *rolling.RollOrder) []command.Option {
		return []command.Option{
			command.Pool(&o.Pool, "pool", "Dice or traits: 7, 7+2s, dex+melee+2, a macro, or 2d6").Needed(),
			command.Number(&o.Difficulty, "difficulty", "Successes needed; 1 by default", 1, combat.MaxNumber),
			command.Specialty(&o.Specialty),
			command.Willpower(&o.Willpower),
			command.Virtue(&o.Virtue),
			command.Deed(&o.Deed),
			command.Switch(&o.Secret, "secret", "Show it only to you and the GM"),
			command.Text(&o.Note, "note", "What the roll is for", posts.MaxNote),
			command.Name(&o.Target, "target", "Someone whose MDV the roll must beat", suggest.OfTargets),
			command.Short(&o.Virtues, "opposed-by", "The target's Virtues that oppose the compulsion"),
			command.As(&o.As),
			command.Stunt(&o.Stunt),
			command.Number(&o.Times, "times", "Roll it so many times, and add them up", 1, rolling.MaxTimes),
		}
	},
	Describes: "note",
	Pose:      func(o *rolling.RollOrder) *string { return &o.Pose },
	Run: func(c *command.Call, order rolling.RollOrder) (command.Response, error) {
		told, err := rolling.Roll(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		a := plays.Made(c, told)
		if order.Secret && !c.Campaign.IsGM() {
			a.Footer += "\nSecret: kept in /inbox"
			notes.AwaitGM(c, order.Stunt)
		}
		return a, nil
	},
}

var resist = command.Slash[rolling.ResistOrder]{
	Name:    "resist",
	Summary: "Show your MDV against a compulsion",
	Example: "virtues:Loyalty",
	Access:  command.Table,
	Options: func(o *rolling.ResistOrder) []command.Option {
		return []command.Option{
			command.Name(&o.Virtues, "virtues", "Your Virtues that oppose it; the highest counts", suggest.OfVirtues),
			command.Switch(&o.Deed, "deed", "Spend your Legendary Deed on it"),
			command.As(&o.As),
		}
	},
	Run: func(c *command.Call, order rolling.ResistOrder) (command.Response, error) {
		told, err := rolling.Resist(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		a := command.Tell(told, "", drawResistance)
		a.Log.Kind = gamelog.Rolled
		return command.Reworking(a, a.Title, told.Result.Against), nil
	},
}

func drawResistance(r rolling.Resistance) chat.Message {
	m := chat.Message{
		Title:  md.Who(r.Who) + " resists",
		Footer: view.Purse(r.Purse),
		Body: md.Stack(
			md.Bold(fmt.Sprintf("MDV %d", r.MDV)),
			md.Small(view.Explained("MDV", r.MDV, r.From)),
			md.If(r.Deed, "Should this still fail, Fate owes a minor victory."),
		),
	}
	return view.Beneath(m, r.Against)
}
