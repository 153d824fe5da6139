package engine

import (
	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/refusal"
)

// OddsOrder asks for the odds of a pool against a difficulty, or of an attack on a Target.
type OddsOrder struct {
	As, Pool                 string
	Difficulty               int
	Target, Weapon, Maneuver string
	// Damage, with Pool, replaces the weapon's numbers in an attack.
	Damage string
}

// Chances are exact odds: of passing or hitting, the mean successes or levels, and of felling the target.
type Chances = combat.Chances

// Odds is a forecast. It is for the caller alone.
type Odds struct {
	Chances
	// Reroll and Deed are the odds with Legend spent on the roll. Deed is nil with no sheet.
	Reroll Chances  `json:"reroll"`
	Deed   *Chances `json:"deed,omitempty"`

	Who        string `json:"who"`
	Dice       Sum    `json:"dice"`
	Auto       Sum    `json:"auto"`
	Difficulty int    `json:"difficulty,omitempty"`
	// The rest are set for an attack.
	Target string               `json:"target,omitempty"`
	Title  string               `json:"title,omitempty"`
	DV     int                  `json:"dv,omitempty"`
	Soak   int                  `json:"soak,omitempty"`
	Type   character.DamageType `json:"type,omitempty"`
}

// Odds works out exact odds. It rolls nothing, and leaves nothing to save.
func (c *Campaign) Odds(o OddsOrder) (odds Odds, err error) {
	a, err := c.acting(o.As)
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
		forecast, err = c.attackOdds(a, o, deed, &odds)
	case o.Pool == "" || o.Weapon+o.Maneuver+o.Damage != "":
		err = refusal.New("Give a pool: with any difficulty:, or for an attack a target: with any weapon: and maneuver:.")
	default:
		var check combat.Check
		if check, err = c.check(a, o.Pool, labelled("typed")); err == nil {
			odds.Difficulty = max(o.Difficulty, 1)
			forecast, err = combat.RollOdds(check, a, o.Difficulty, deed)
		}
	}
	odds.Chances, odds.Reroll, odds.Who = forecast.Plain, forecast.Reroll, c.roller(a).Name
	odds.Dice, odds.Auto = forecast.Pool.Dice, forecast.Pool.Auto
	if deed > 0 {
		odds.Deed = &forecast.Deed
	}
	return odds, err
}

func (c *Campaign) attackOdds(a *combat.Actor, o OddsOrder, deed int, odds *Odds) (forecast combat.Forecast, err error) {
	attack, err := c.declare(a, AttackOrder{Weapon: o.Weapon, Maneuver: o.Maneuver, Difficulty: o.Difficulty, Pool: o.Pool, Damage: o.Damage}, o.Target)
	if err != nil {
		return forecast, err
	}
	target := c.field.Actors.Get(attack.Blows[0].Target.Actor)
	if masked(target) && !c.IsGM() {
		return forecast, refusal.New("The GM keeps the numbers of %s secret, and odds would give them away.", target.Name)
	}
	action := &combat.Action{Roller: c.roller(a), Kind: combat.Strikes, Attack: attack}
	if b, _ := c.field.SeatOf(action.Actor); b != nil {
		action.Battle = b.ID
	}
	forecast, err = c.field.AttackOdds(action, deed, c.IsGM())
	odds.Target, odds.Title, odds.Type = target.Name, attack.Move().Title, forecast.Type
	odds.DV, odds.Soak = forecast.DV.Total(), forecast.Soak.Total()
	return forecast, err
}
