package fighting

import (
	"scionbot/commands/command"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/suggest"
)

var act = command.Command{
	Name: "act", Summary: "Post an action that is no attack", Example: "kind:guard",
	Options: []command.Option{
		command.Choice("kind", "What you do; /help explains each", command.RuleNames(fighting.Actions())...).Needed(),
		pose,
		command.Name("target", "Who it is aimed at; needed for coordinate", suggest.OfTargets),
		command.Pool("pool", "A roll that goes with misc or coordinate"),
		command.Number("difficulty", "Successes that the roll needs", 1, combat.MaxNumber),
		command.Specialty,
		command.Willpower,
		command.Virtue,
		command.Deed,
		speed,
		penalty,
		dash,
		interrupt,
		command.As,
		command.Stunt,
		command.Name(
			"power",
			"With misc: the knack or boon that is your action",
			suggest.OfPowers,
		),
		command.Scale,
		command.Mode,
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

var defend = command.Command{
	Name:    "defend",
	Summary: "Declare Dodge or Parry, until you change it",
	Example: "with:dodge",
	Access:  command.Table,
	Options: []command.Option{
		command.Choice("with", "best lets the bot pick for each attack", fighting.Stances()...).Needed(),
		command.As,
	},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Updating("defence declared")(fighting.Defend(c.Campaign, c.Text("as"), c.Text("with")))
	},
}

var orders = command.Command{
	Name:    "orders",
	Summary: "Say what your character does while you are silent",
	Example: "absent:guard defend-above:4",
	Reads:   command.Without("absent", "defend-above", "away"),
	Options: []command.Option{
		command.Choice("absent", "What to do on a turn with nothing posted", fighting.Absences()...),
		command.Number(
			"defend-above",
			"Spend Legend to turn a hit into a miss while you hold more than this; -1 for never",
			-1,
			combat.MaxNumber,
		),
		command.Switch("away", "Rounds do not wait for you, and no reminders come"),
		command.As,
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
