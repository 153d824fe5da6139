package rolling

import (
	"scionbot/commands/command"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/suggest"
)

type oddsOptions struct {
	fighting.OddsOrder
	// With names the sides of a whole fight. If it is given, the other options are not used.
	With string
}

var odds = command.Slash[oddsOptions]{
	Name:    "odds",
	Summary: "Exact odds of a roll or an attack, with and without Legend",
	Example: "pool:dex+melee difficulty:3",
	Reads:   true,
	Options: func(o *oddsOptions) []command.Option {
		const difficultySummary = "Successes needed, or extra difficulty on an attack"
		const withSummary = "GM: forecast a whole fight among these, as in band, Jotun"
		return []command.Option{
			command.Pool(&o.Pool, "pool", "The pool; with a target, it replaces your weapon's"),
			command.Number(&o.Difficulty, "difficulty", difficultySummary, 1, combat.MaxNumber),
			command.Name(&o.Target, "target", "Who you would attack", suggest.OfTargets),
			command.Name(&o.Weapon, "weapon", "With what", suggest.OfWeapons),
			command.Maneuver(&o.Maneuver),
			command.Short(&o.Damage, "damage", "Strength + weapon, in place of your weapon's: 6L"),
			command.As(&o.As),
			command.Name(&o.With, "with", withSummary, suggest.OfSeveral),
		}
	},
	Run: func(c *command.Call, o oddsOptions) (command.Response, error) {
		if o.With != "" {
			return forecastFight(c, o.With)
		}
		chances, err := fighting.OddsOf(c.Campaign, o.OddsOrder)
		if err != nil {
			return command.Response{}, err
		}
		a := command.Private(view.Odds(chances))
		a.Data = command.Keyed("odds", chances)
		return a, nil
	},
}

func forecastFight(c *command.Call, with string) (command.Response, error) {
	if err := c.Campaign.NeedGM(); err != nil {
		return command.Response{}, err
	}
	forecast, err := fighting.Forecast(c.Campaign, with)
	if err != nil {
		return command.Response{}, err
	}
	a := command.Private(view.Forecast(forecast))
	a.Data = command.Keyed("odds", forecast)
	return a, nil
}
