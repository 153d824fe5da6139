package engine

import (
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/input"
	"scionbot/engine/internal/lists"
	"scionbot/engine/internal/result"
	"scionbot/engine/internal/state"
	"scionbot/engine/internal/verb/fighting"
	"scionbot/engine/internal/verb/scenes"
)

type (
	// CallID names a called roll.
	CallID = combat.CallID
	// Call is a called roll as it stands.
	Call = result.Call
	// CallResult is one roll for a call.
	CallResult = result.CallResult
	// CallOrder asks several characters for one roll.
	CallOrder = scenes.CallOrder
	// AnswerOrder makes the caller's roll for a call.
	AnswerOrder = scenes.AnswerOrder
	// HazardOrder is fire, a fall or a trap.
	HazardOrder = scenes.HazardOrder
	// FightOdds is how a fight is likely to go.
	FightOdds = fighting.FightOdds
)

// CallKinds lists the ways in which a call is judged. The first is that each rolls alone.
func CallKinds() []string { return lists.Strings(state.CallKinds) }

// Spans lists how long an effect can last, besides some ticks.
func Spans() []string { return input.Spans() }

// MakeCall asks for a roll or, in secret, makes it for everyone. For the GM.
func (c *Campaign) MakeCall(o CallOrder) (Told[Outcome], error) { return scenes.MakeCall(c.state, o) }

// AnswerCall rolls for the first of the caller's characters that a call awaits.
func (c *Campaign) AnswerCall(o AnswerOrder) (Told[Outcome], error) { return scenes.Answer(c.state, o) }

// AnswerRest rolls for everyone whom one pass of a call awaits. For the GM.
func (c *Campaign) AnswerRest(id CallID, pass int) (Told[Outcome], error) {
	return scenes.AnswerRest(c.state, id, pass)
}

// CloseCall ends a call with the rolls that it has. For the GM.
func (c *Campaign) CloseCall(id CallID) (Told[Outcome], error) { return scenes.Close(c.state, id) }

// CallOf gives a call as everyone may see it, or nil if it is no longer kept.
func (c *Campaign) CallOf(id CallID) *Call { return scenes.CallOf(c.state, id) }

// CallsOn lists the open calls that await the caller.
func (c *Campaign) CallsOn() []Call { return (&result.Audience{Campaign: c.state}).CallsOn() }

// OwnAnswer is the caller's newest open roll for a call.
func (c *Campaign) OwnAnswer(id CallID) (RollID, error) { return scenes.OwnAnswer(c.state, id) }

// CallFallDue gives a call to remind people of, or rolls for the silent at a call's deadline. Both results may be nil.
func (c *Campaign) CallFallDue() (*Call, *Told[Outcome]) { return scenes.FallDue(c.state) }

// Hazard applies one to each victim in turn. For the GM.
func (c *Campaign) Hazard(o HazardOrder) (Told[Outcome], error) { return scenes.Hazard(c.state, o) }

// ForecastFight plays a fight among those named many times over, on copies. For the GM.
func (c *Campaign) ForecastFight(with string) (FightOdds, error) {
	return fighting.Forecast(c.state, with)
}
