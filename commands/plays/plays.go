// Package plays shows rolls and actions, whichever command made them: their cards, and the pings for hits.
package plays

import (
	"slices"

	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	"scionbot/commands/outbox"
	"scionbot/commands/requests"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/calls"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

// Feature has no commands of its own.
var Feature = command.Feature{Controls: []command.Control{showWorking}, Hooks: runner.Hooks{
	Cards: []runner.CardKind{card, hitPing},
	Follow: func(c *runner.Call, a *runner.Response, bearing engine.Bearing) {
		followCards(c, a, bearing)
		followHits(c, a)
	},
}}

// Made answers with rolls or actions that have just been made, and pings whoever they wait on.
func Made(c *command.Call, told result.Told[result.Outcome]) command.Response {
	a := answer(c, told, view.Outcome)
	for _, r := range told.Result.Stunts {
		if r.User == combat.UserID(c.User.ID) {
			requests.PingGM(c, r, told.Private)
			a.Log.Inbox = true
		}
	}
	TellOwed(c, told)
	return a
}

// Changed answers with rolls or actions that have changed, and says how on their card.
func Changed(c *command.Call, told result.Told[result.Outcome], change string) command.Response {
	a := answer(c, told, view.Led(change))
	a.Change = change
	for _, id := range view.Subjects(a.Outcome) {
		hidden := func(shown *outbox.Card) bool { return shown.Spoiler }
		a.Spoiler = a.Spoiler || slices.ContainsFunc(c.Outbox.Find(RollTag(id)), hidden) ||
			calls.IsSpoiler(c.Campaign, a.Outcome.Answers, id)
	}
	return a
}

// TellOwed pings the GM about what a Legendary Deed has left for them to apply.
func TellOwed(c *command.Call, told result.Told[result.Outcome]) {
	if owed := view.Owed(told.Result); owed != "" && !told.Private {
		c.Send(c.PingGMs(owed)...)
	}
}

func answer(
	c *command.Call,
	told result.Told[result.Outcome],
	draw func(result.Outcome) chat.Message,
) command.Response {
	a, o := command.Tell(told, "", draw), told.Result
	a.Outcome, a.Style = o, runner.AsCard
	a.Log.Kind = gamelog.Rolled
	a.Log.Inbox = told.Private && len(o.Rolls) > 0
	if len(o.Actions) > 0 && o.Battle != nil && !o.Actions[0].Applied {
		a.Log.Kind, a.Log.Battle = gamelog.Posted, o.Battle.Battle
	}
	if !told.Private {
		c.Send(view.UnruledPings(o.Unruled, c.User.ID)...)
	}
	return a
}
