package engine

import (
	"scionbot/engine/internal/verb/fighting"
)

// ActOrder asks for an action that is no attack.
type ActOrder = fighting.ActOrder

// Act posts an action that is no attack, one for each member if the GM acts as a group.
func (c *Campaign) Act(o ActOrder) (Told[Outcome], error) { return fighting.Act(c.state, o) }

// Withdrawn is an action that was taken back.
type Withdrawn = fighting.Withdrawn

// Withdraw takes back the last action that someone, or each member of a group, has posted.
func (c *Campaign) Withdraw(who string) (Told[[]Withdrawn], error) {
	return fighting.Withdraw(c.state, who)
}

// AmendOrder corrects an open roll or a posted action, named by its Roll or by Who made it.
type AmendOrder = fighting.AmendOrder

// Amend corrects a roll or an action and keeps its faces. Each part given replaces the old one. For the GM.
func (c *Campaign) Amend(o AmendOrder) (Told[Outcome], error) { return fighting.Amend(c.state, o) }

// Turn is what any posted action may say besides what it is.
type Turn = fighting.Turn

// AttackOrder asks for an attack. Its text fields are as the user typed them.
type AttackOrder = fighting.AttackOrder

// Attack posts an attack, one for each member if the GM attacks as a group. Its result is provisional.
func (c *Campaign) Attack(o AttackOrder) (Told[Outcome], error) { return fighting.Attack(c.state, o) }

// Apply makes pending attacks from outside a battle happen: count of them, from the first.
// It returns Unready if that would close a stunt request that awaits a ruling. For the GM.
func (c *Campaign) Apply(first RollID, count int) (Told[Outcome], error) {
	return fighting.Apply(c.state, first, count)
}

// ApplyAnyway is Apply that closes such requests. For the GM.
func (c *Campaign) ApplyAnyway(first RollID, count int) (Told[Outcome], error) {
	return fighting.ApplyAnyway(c.state, first, count)
}

// Choose makes an attacker's choice on a pending attack, as it stood at a revision.
func (c *Campaign) Choose(id RollID, revision int, choice Choice) (Told[Outcome], error) {
	return fighting.Choose(c.state, id, revision, choice)
}

// OddsOrder asks for the odds of a pool against a difficulty, or of an attack on a Target.
type OddsOrder = fighting.OddsOrder

// Odds is a forecast. It is for the caller alone.
type Odds = fighting.Odds

// Odds works out exact odds. It rolls nothing, and leaves nothing to save.
func (c *Campaign) Odds(o OddsOrder) (Odds, error) { return fighting.OddsOf(c.state, o) }

// Absences lists what a character can be ordered to do on a turn with nothing posted.
func Absences() []string { return fighting.Absences() }

// Stances lists the defences that can be declared.
func Stances() []string { return fighting.Stances() }

// NewOrders changes standing orders. An empty or nil field stays as it is; a DefendAbove below 0 cancels that order.
type NewOrders = fighting.NewOrders

// SetOrders changes the standing orders of someone or of a group, and gives them as they now are.
// With nothing to change it only gives them, in private.
func (c *Campaign) SetOrders(n NewOrders) (Told[[]Orders], error) {
	return fighting.SetOrders(c.state, n)
}

// Defend declares Dodge or Parry, or leaves the choice to the bot. It holds until changed.
func (c *Campaign) Defend(as, with string) (Told[Update], error) {
	return fighting.Defend(c.state, as, with)
}

// Actions lists every action that is no attack.
func Actions() []Rule { return fighting.Actions() }
