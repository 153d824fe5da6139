package fighting

import (
	"scionbot/commands/command"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/suggest"
)

var act = command.OldCommand{
	Name: "act", Summary: "Post an action that is no attack", Example: "kind:guard",
	Options: []command.OldOption{
		command.OldChoice("kind", "What you do; /help explains each", command.RuleNames(fighting.Actions())...).Needed(),
		pose,
		command.OldName("target", "Who it is aimed at; needed for coordinate", suggest.OfTargets),
		command.OldPool("pool", "A roll that goes with misc or coordinate"),
		command.OldNumber("difficulty", "Successes that the roll needs", 1, combat.MaxNumber),
		command.OldSpecialty,
		command.OldWillpower,
		command.OldVirtue,
		command.OldDeed,
		speed,
		penalty,
		dash,
		interrupt,
		command.OldAs,
		command.OldStunt,
		command.OldName(
			"power",
			"With misc: the knack or boon that is your action",
			suggest.OfPowers,
		),
		command.OldScale,
		command.OldMode,
	},
	Describes: "pose",
	Run: func(c *command.Call) (command.Response, error) {
		return c.Played(fighting.Act(c.Campaign, fighting.ActOrder{
			Turn: turn(
				c,
			),
			Kind:       c.Text("kind"),
			Target:     c.Text("target"),
			Pool:       c.Text("pool"),
			Difficulty: c.Number("difficulty"),
			Power:      c.Text("power"),
			Mode:       c.Text("mode"),
			Amount:     c.Number("amount"),
		}))
	},
}

var defend = command.OldCommand{
	Name:    "defend",
	Summary: "Declare Dodge or Parry, until you change it",
	Example: "with:dodge",
	Access:  command.Table,
	Options: []command.OldOption{
		command.OldChoice("with", "best lets the bot pick for each attack", fighting.Stances()...).Needed(),
		command.OldAs,
	},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Updating("defence declared")(fighting.Defend(c.Campaign, c.Text("as"), c.Text("with")))
	},
}

var orders = command.OldCommand{
	Name:    "orders",
	Summary: "Say what your character does while you are silent",
	Example: "absent:guard defend-above:4",
	Reads:   command.Without("absent", "defend-above", "away"),
	Options: []command.OldOption{
		command.OldChoice("absent", "What to do on a turn with nothing posted", fighting.Absences()...),
		command.OldNumber(
			"defend-above",
			"Spend Legend to turn a hit into a miss while you hold more than this; -1 for never",
			-1,
			combat.MaxNumber,
		),
		command.OldSwitch("away", "Rounds do not wait for you, and no reminders come"),
		command.OldAs,
	},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Telling("orders", view.Orders)(fighting.SetOrders(c.Campaign, fighting.NewOrders{
			As: c.Text(
				"as",
			),
			Absent:      c.Text("absent"),
			DefendAbove: c.MaybeNumber("defend-above"),
			Away:        c.MaybeSwitch("away"),
		}))
	},
}
