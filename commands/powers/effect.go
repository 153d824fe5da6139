package powers

import (
	"scionbot/commands/command"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/posts"
	"scionbot/engine/powers"
	"scionbot/engine/suggest"
)

// newEffect is the input of /effect add.
type newEffect struct {
	Name, Who string
	input.Modifier
}

var effectAdd = command.Slash[newEffect]{
	Name:    "effect add",
	Summary: "Put a bonus or penalty on someone, for some ticks, the scene or longer",
	Example: "name:Battle Cry who:Jotun modifies:dice amount:-2 ticks:5",
	Options: func(o *newEffect) []command.Option {
		const fromSummary = "The tick on which it starts; by default the present one"
		const lastsSummary = "In place of ticks; next turn is the bearer's, and always is until it is removed"
		return []command.Option{
			command.Short(&o.Name, "name", "What to call it").Needed(),
			bearer(&o.Who),
			command.Modifies(&o.Modifies),
			command.Amount(&o.Amount),
			command.Ticks(&o.Ticks),
			command.MaybeNumber(&o.From, "from", fromSummary, 0, combat.MaxTick),
			command.Choice(&o.Lasts, "lasts", lastsSummary, input.Spans()...),
			command.Name(&o.On, "on", "Only rolls that name this trait", suggest.OfAbilities),
			command.Text(&o.Note, "note", "What it is about: a curse, a Fatebond, a debt", posts.MaxNote),
		}
	},
	Run: func(c *command.Call, o newEffect) (command.Response, error) {
		change, err := powers.AddEffect(c.Campaign, o.Who, o.Name, o.Modifier)
		if err != nil {
			return command.Response{}, err
		}
		return command.Updated(change, "effect added"), nil
	},
}

var effectRemove = command.Slash[named]{
	Name:    "effect remove",
	Summary: "End an effect",
	Example: "name:Battle Cry who:Jotun",
	Options: func(o *named) []command.Option {
		return []command.Option{
			command.Name(&o.Name, "name", "Which effect", suggest.OfEffects).Needed(),
			bearer(&o.As),
		}
	},
	Run: func(c *command.Call, o named) (command.Response, error) {
		change, err := powers.RemoveEffect(c.Campaign, o.As, o.Name)
		if err != nil {
			return command.Response{}, err
		}
		return command.Updated(change, "effect ended"), nil
	},
}

func bearer(field *string) command.Option {
	return command.Name(field, "who", "By default you; the GM may name anyone, a group or band", suggest.OfControlled)
}
