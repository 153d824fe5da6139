package fighting

import (
	"scionbot/commands/command"
	"scionbot/commands/plays"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/suggest"
)

var act = command.Slash[fighting.ActOrder]{
	Name:    "act",
	Summary: "Post an action that is no attack",
	Example: "kind:guard",
	Options: func(o *fighting.ActOrder) []command.Option {
		kinds := command.RuleNames(fighting.Actions())
		return []command.Option{
			command.Choice(&o.Kind, "kind", "What you do; /help explains each", kinds...).Needed(),
			pose(&o.Turn),
			command.Name(&o.Target, "target", "Who it is aimed at; needed for coordinate", suggest.OfTargets),
			command.Pool(&o.Pool, "pool", "A roll that goes with misc or coordinate"),
			command.Number(&o.Difficulty, "difficulty", "Successes that the roll needs", 1, combat.MaxNumber),
			command.Specialty(&o.Specialty),
			command.Willpower(&o.Willpower),
			command.Virtue(&o.Virtue),
			command.Deed(&o.Deed),
			speed(&o.Turn),
			penalty(&o.Turn),
			dash(&o.Turn),
			interrupt(&o.Turn),
			command.As(&o.As),
			command.Stunt(&o.Stunt),
			command.Name(&o.Power, "power", "With misc: the knack or boon that is your action", suggest.OfPowers),
			command.Scale(&o.Amount),
			command.Mode(&o.Mode),
		}
	},
	Describes: "pose",
	Pose:      func(o *fighting.ActOrder) *string { return &o.Pose },
	Run: func(c *command.Call, order fighting.ActOrder) (command.Response, error) {
		told, err := fighting.Act(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		return plays.Made(c, told), nil
	},
}

var makeTurn = command.Button[view.MakeTurnButton]{
	Run: func(c *command.Call, pressed view.MakeTurnButton) (command.Response, error) {
		posted, err := fighting.MakeTurn(c.Campaign, pressed.Roll)
		if err != nil {
			return command.Response{}, err
		}
		return plays.Changed(c, posted, "Posted as this round's action"), nil
	},
}
