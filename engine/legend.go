package engine

import (
	"scionbot/engine/internal/verb/legend"
)

// Spending asks for a Legend reroll or a Legendary Deed.
type Spending = legend.Spending

// Spend rerolls a roll or adds a Deed to it, or defends against an attack with either.
func (c *Campaign) Spend(s Spending) (Told[Outcome], error) { return legend.Spend(c.state, s) }

// Deed is a Legendary Deed spent on a derived value that the GM applies.
type Deed = legend.Deed

// DeedOnOther spends a Deed on any derived value, and records it for the GM.
func (c *Campaign) DeedOnOther(as string, rating int) (Told[Deed], error) {
	return legend.DeedOnOther(c.state, as, rating)
}

// StuntPurposes lists what stunt dice can be for, the default first.
func StuntPurposes() []string { return legend.StuntPurposes() }

// AskStunt puts a stunt to the GM.
func (c *Campaign) AskStunt(as, description, use string) (Told[Request], error) {
	return legend.AskStunt(c.state, as, description, use)
}

// Ruling is the GM's word on a stunt.
type Ruling = legend.Ruling

// GrantStunt gives stunt dice, which also answers the character's oldest request. For the GM.
func (c *Campaign) GrantStunt(to string, dice int, use string) (Told[Ruling], error) {
	return legend.GrantStunt(c.state, to, dice, use)
}

// RuleOnStunt answers a request with 1 to 3 dice, or with 0 for no. For the GM.
func (c *Campaign) RuleOnStunt(id RequestID, dice int) (Told[Ruling], error) {
	return legend.RuleOnStunt(c.state, id, dice)
}

// Award is stunt points given to the band.
type Award = legend.Award

// AwardStunts gives every player's character the same stunt points, in place of any left
// from the last award. With 0, that is the band's highest Legend + 4. For the GM.
func (c *Campaign) AwardStunts(points int) (Award, error) { return legend.AwardStunts(c.state, points) }

// Trades is what a character's stunt points could buy now.
type Trades = legend.Trades

// Trades gives what the character's stunt points could buy.
func (c *Campaign) Trades(as string) (Trades, error) { return legend.TradesOf(c.state, as) }

// Exchange trades stunt points for Legend and Willpower. A button gives the points that were
// held when it was drawn, and then acts only if that is still so.
func (c *Campaign) Exchange(as string, want Cost, held *int) (Told[Update], error) {
	return legend.Exchange(c.state, as, want, held)
}

// Futile is a refusal to spend a Deed that would change nothing.
type Futile = legend.Futile
