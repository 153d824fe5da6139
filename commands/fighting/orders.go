package fighting

import (
	"fmt"

	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/lists"
	"scionbot/engine/result"
)

type defendOptions struct{ As, With string }

var defend = command.Slash[defendOptions]{
	Name:    "defend",
	Summary: "Declare Dodge or Parry, until you change it",
	Example: "with:dodge",
	Access:  command.Table,
	Options: func(o *defendOptions) []command.Option {
		return []command.Option{
			command.Choice(&o.With, "with", "best lets the bot pick for each attack", fighting.Stances()...).Needed(),
			command.As(&o.As),
		}
	},
	Run: func(c *command.Call, o defendOptions) (command.Response, error) {
		change, err := fighting.Defend(c.Campaign, o.As, o.With)
		if err != nil {
			return command.Response{}, err
		}
		return command.Updated(change, "defence declared"), nil
	},
}

var orders = command.Slash[fighting.NewOrders]{
	Name:    "orders",
	Summary: "Say what your character does while you are silent",
	Example: "absent:guard defend-above:4",
	ReadsIf: fighting.NewOrders.OnlyAsks,
	Options: func(o *fighting.NewOrders) []command.Option {
		const defendAbove = "Spend Legend to turn a hit into a miss while you hold more than this; -1 for never"
		return []command.Option{
			command.Choice(&o.Absent, "absent", "What to do on a turn with nothing posted", fighting.Absences()...),
			command.MaybeNumber(&o.DefendAbove, "defend-above", defendAbove, -1, combat.MaxNumber),
			command.MaybeSwitch(&o.Away, "away", "Nothing waits for you, and no reminders come"),
			command.Number(&o.Days, "days", "Be away for so many days, and then awaited again", 1, fighting.MaxDays),
			command.As(&o.As),
		}
	},
	Run: giveOrders,
}

func giveOrders(c *command.Call, o fighting.NewOrders) (command.Response, error) {
	standing, err := fighting.SetOrders(c.Campaign, o)
	if err != nil {
		return command.Response{}, err
	}
	return command.Tell(standing, "orders", drawOrders), nil
}

var comeBack = command.Button[view.BackButton]{
	Run: func(c *command.Call, b view.BackButton) (command.Response, error) {
		name, err := c.Campaign.NameOf(b.Actor)
		if err != nil {
			return command.Response{}, err
		}
		return giveOrders(c, fighting.NewOrders{As: name, Away: new(false)})
	},
}

var whenAbsent = map[string]string{
	"guard":  "Guard",
	"repeat": "repeat the last attack, or Guard if that cannot be done",
	"wait":   "wait",
}

func drawOrders(list []result.Orders) chat.Message {
	o := list[0]
	defence := "Spend no Legend unasked."
	if o.DefendAbove != nil {
		const buy = "Buy a defensive reroll that turns a hit into a miss, while more than %d Legend is in hand."
		defence = fmt.Sprintf(buy, *o.DefendAbove)
	}
	presence := "Rounds and scenes wait for a post."
	if o.Away {
		presence = md.Bold("Away"+md.If(!o.Until.IsZero(), " until "+md.When(o.Until))+":") +
			" rounds and scenes do not wait, and no reminders come. End it with `/orders away:false`."
	}
	return chat.Message{
		Title: view.SomeOf(lists.Map(list, func(o result.Orders) string { return o.Who })) + ": standing orders",
		Body:  md.Stack("With nothing posted: "+md.Bold(whenAbsent[o.Absent])+".", defence, presence),
	}
}
