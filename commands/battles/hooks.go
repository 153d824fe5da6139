package battles

import (
	"time"

	"scionbot/commands/runner"
	"scionbot/engine"
	"scionbot/engine/battles"
)

var hooks = runner.Hooks{
	Cards: []runner.CardKind{board, joinCard, reportCard, turnPing, resolvePing},
	Conclude: func(c *runner.Call) time.Time {
		alerts, wake := battles.Conclude(c.Campaign)
		sendAlerts(c, alerts...)
		return wake
	},
	Follow: func(c *runner.Call, a *runner.Response, bearing engine.Bearing) {
		openBoards(c)
		followJoins(c, a, bearing)
		followReports(c)
		followGMsPost(c, a)
	},
	FallDue: fallDue,
}

// fallDue allows for an outage, gives a reminder, or resolves a round at its deadline.
func fallDue(c *runner.Call, last runner.Outage) (runner.Response, bool) {
	if alerts := battles.Excuse(c.Campaign, last.From, last.To); len(alerts) > 0 {
		sendAlerts(c, alerts...)
		return runner.Response{Unlogged: true}, true
	}
	alert, report := battles.FallDue(c.Campaign)
	switch {
	case alert != nil:
		sendAlerts(c, *alert)
		return runner.Response{Unlogged: true}, true
	case report != nil:
		return reported(c, *report, true), true
	}
	return runner.Response{}, false
}
