package fighting

import (
	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/refusal"
)

// OddsOrder asks for the odds of a pool against a difficulty, or of an attack on a Target.
type OddsOrder struct {
	As, Pool                 string
	Difficulty               int
	Target, Weapon, Maneuver string
	// Damage, with Pool, replaces the weapon's numbers in an attack.
	Damage string
}

// Odds is a forecast. It is for the caller alone.
type Odds struct {
	combat.Chances
	// Reroll and Deed are the odds with Legend spent on the roll. Deed is nil with no sheet.
	Reroll combat.Chances  `json:"reroll"`
	Deed   *combat.Chances `json:"deed,omitempty"`

	Who        string        `json:"who"`
	Dice       character.Sum `json:"dice"`
	Auto       character.Sum `json:"auto"`
	Difficulty int           `json:"difficulty,omitempty"`
	// The rest are set for an attack.
	Target string               `json:"target,omitempty"`
	Title  string               `json:"title,omitempty"`
	DV     int                  `json:"dv,omitempty"`
	Soak   int                  `json:"soak,omitempty"`
	Type   character.DamageType `json:"type,omitempty"`
}

// fill takes the chances and the pool from a forecast.
func (o *Odds) fill(forecast combat.Forecast) {
	o.Chances, o.Reroll = forecast.Plain, forecast.Reroll
	o.Dice, o.Auto = forecast.Pool.Dice, forecast.Pool.Auto
}

// OddsOf works out exact odds. It rolls nothing, and leaves nothing to save.
func OddsOf(c *engine.Campaign, o OddsOrder) (odds Odds, err error) {
	a, err := c.Acting(o.As)
	if err != nil {
		return odds, err
	}
	deed := 0
	if a != nil && a.Sheet != nil {
		deed = a.Sheet.Legend
	}
	var forecast combat.Forecast
	switch {
	case o.Target != "":
		order := AttackOrder{
			Target:     o.Target,
			Weapon:     o.Weapon,
			Maneuver:   o.Maneuver,
			Difficulty: o.Difficulty,
			Pool:       o.Pool,
			Damage:     o.Damage,
		}
		forecast, err = attackOdds(c, a, order, deed, &odds)
	case o.Pool == "" || o.Weapon+o.Maneuver+o.Damage != "":
		err = refusal.New("Give a pool: with any difficulty:, or for an attack a target: with any weapon: " +
			"and maneuver:.")
	default:
		var check combat.PoolRoll
		if check, err = input.ReadRoll(c, a, o.Pool, input.Labelled("typed")); err == nil {
			odds.Difficulty = max(o.Difficulty, 1)
			forecast, err = combat.RollOdds(check, a, o.Difficulty, deed)
		}
	}
	odds.Who = c.Roller(a).Name
	odds.fill(forecast)
	if deed > 0 {
		odds.Deed = &forecast.Deed
	}
	return odds, err
}

func attackOdds(
	c *engine.Campaign,
	a *combat.Actor,
	o AttackOrder,
	deed int,
	odds *Odds,
) (forecast combat.Forecast, err error) {
	attack, err := declare(c, a, o, o.Target)
	if err != nil {
		return forecast, err
	}
	boost, err := input.ReadBoost(c, a, o.Boost)
	if err != nil {
		return forecast, err
	}
	target := c.World.Actors.Get(attack.Blows[0].Target.Actor)
	if engine.Masked(target) && !c.IsGM() {
		const secret = "The GM keeps the numbers of %s secret, and odds would give them away."
		return forecast, refusal.New(secret, target.Name)
	}
	action := &combat.Action{Roller: c.Roller(a), Kind: combat.Strikes, Attack: attack}
	if b, _ := c.World.SeatOf(action.Actor); b != nil {
		action.Battle = b.ID
	}
	forecast, err = c.World.AttackOdds(action, boost, deed, c.IsGM())
	odds.Target, odds.Title, odds.Type = target.Name, attack.Rule().Title, forecast.Type
	odds.DV, odds.Soak = forecast.DV.Total(), forecast.Soak.Total()
	return forecast, err
}
