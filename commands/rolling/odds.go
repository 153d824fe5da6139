package rolling

import (
	"fmt"
	"strings"

	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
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
		a := command.Private(drawOdds(chances))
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
	a := command.Private(drawForecast(forecast))
	a.Data = command.Keyed("odds", forecast)
	return a, nil
}

func drawOdds(o fighting.Odds) chat.Message {
	line := func(c combat.Chances) string {
		chance := md.Bold(view.Percent(c.Chance))
		if o.Target == "" {
			return fmt.Sprintf("%s to pass · %.1f successes on average", chance, c.Mean)
		}
		fell := view.Percent(c.Fell)
		return fmt.Sprintf("%s to hit · %.1f %s on average · %s to fell", chance, c.Mean, o.Type.Name(), fell)
	}
	m := chat.Message{
		Title:  fmt.Sprintf("Odds against difficulty %d", o.Difficulty),
		Footer: "Exact, not simulated. Nothing was rolled.",
	}
	against := ""
	if o.Target != "" {
		manner := md.If(o.Title != "Attack", " ("+o.Title+")")
		m.Title = "Odds: " + md.Who(o.Who) + " attacks " + md.Who(o.Target) + manner
		against = md.Small(fmt.Sprintf("Against DV %d and soak %d, as the target stands now.", o.DV, o.Soak))
	}
	m.Body = md.Stack(
		line(o.Chances),
		md.Small(view.Pool(o.Dice.Total(), o.Dice, o.Auto.Total(), o.Auto)),
		against,
		"With a reroll: "+line(o.Reroll),
	)
	if o.Deed != nil {
		m.Body = md.Stack(m.Body, "With a Deed: "+line(*o.Deed))
	}
	return m
}

func drawForecast(o fighting.FightOdds) chat.Message {
	const method = "From %d fights on a copy, of plain attacks on random foes: " +
		"no Legend, stunts, tactics or powers but the passive. Nothing was changed."
	falls := make([]string, len(o.Falls))
	for i, f := range o.Falls {
		falls[i] = md.Text(f.Name) + " " + view.Percent(f.Chance)
	}
	undecided := fmt.Sprintf("%s are still going after %d.", view.Percent(o.Undecided), o.MostRounds)
	return chat.Message{
		Title: "The band wins " + view.Percent(o.Wins),
		Body: md.Stack(
			fmt.Sprintf("It takes %.1f rounds.", o.Rounds),
			md.If(o.Undecided > 0, undecided),
			md.Bold("Falls:")+" "+strings.Join(falls, ", "),
			md.Small(fmt.Sprintf(method, o.Fights)),
		),
	}
}
