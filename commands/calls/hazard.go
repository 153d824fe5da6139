package calls

import (
	"scionbot/commands/command"
	"scionbot/commands/plays"
	"scionbot/engine/calls"
	"scionbot/engine/combat"
	"scionbot/engine/posts"
)

var hazard = command.Slash[calls.HazardOrder]{
	Name:    "hazard",
	Summary: "Fire, a fall or a trap: rolls to resist, damage and soak for everyone in it",
	Example: "damage:6L resist:dex+athletics difficulty:3",
	Access:  command.GM,
	Options: func(o *calls.HazardOrder) []command.Option {
		return []command.Option{
			command.Short(&o.Damage, "damage", "Its dice and type: 6L").Needed(),
			who(&o.Who),
			command.Pool(&o.Resist, "resist", "The roll that escapes it"),
			command.Number(&o.Difficulty, "difficulty", "Successes that escape it; 1 by default", 1, combat.MaxNumber),
			command.MaybeSwitch(&o.Soak, "soak", "false: no soak counts"),
			command.Text(&o.Note, "note", "What it is", posts.MaxNote),
		}
	},
	Run: func(c *command.Call, order calls.HazardOrder) (command.Response, error) {
		told, err := calls.Hazard(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		a := plays.Made(c, told)
		c.Send(felled(a.Outcome.Strikes, c.User.ID)...)
		return a, nil
	},
}
