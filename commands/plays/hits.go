package plays

import (
	"slices"
	"time"

	"scionbot/commands/chat"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/result"
)

// holdHits is how long word of a hit waits once every player has posted.
// If the GM resolves the round by then, one ping serves for both.
const holdHits = 10 * time.Minute

// hitPing tells one player of the actions that hit them, until they defend or the actions happen.
var hitPing = runner.Ping[[]combat.RollID]{
	Kind: "hit",
	Waits: func(c *runner.Call, ping runner.Pinged[[]combat.RollID]) ([]chat.Button, bool) {
		hits := view.HitsOn(combat.UserID(ping.Users[0]), view.Pending(result.Recall(c.Campaign, ping.Wait)))
		return view.DefenceButtons(hits).Buttons, len(hits) > 0
	},
}

// followHits closes the pings that the caller has just answered, and tells each player of new hits on them.
func followHits(c *runner.Call, a *runner.Response) {
	if len(a.Outcome.Strikes) == 0 {
		return
	}
	hitPing.CloseWhere(c, func(ping runner.Pinged[[]combat.RollID]) bool {
		defended := func(s result.Strike) bool { return slices.Contains(ping.Wait, s.Action) }
		return ping.Users[0] == c.User.ID && slices.ContainsFunc(a.Outcome.Strikes, defended)
	})
	var delay time.Duration
	if b := a.Outcome.Battle; b != nil && len(battles.ProgressOf(c.Campaign, b.Battle).Players) == 0 {
		delay = holdHits
	}
	for _, hits := range view.ByDefender(untoldHits(c, a.Outcome)) {
		actions := slices.Compact(lists.Map(hits, func(s result.Strike) combat.RollID { return s.Action }))
		hitPing.SendAfter(c, delay, actions, view.Attacked(hits, c.User.ID)...)
	}
}

func untoldHits(c *runner.Call, o result.Outcome) []result.Strike {
	hits := slices.DeleteFunc(view.OpenHits(view.Pending(o)), func(s result.Strike) bool { return s.Defender.Away })
	if len(hits) == 0 {
		return nil
	}
	standing := hitPing.Standing(c)
	return slices.DeleteFunc(hits, func(s result.Strike) bool {
		return slices.ContainsFunc(standing, func(ping runner.Pinged[[]combat.RollID]) bool {
			return slices.Contains(ping.Wait, s.Action) && ping.Users[0] == chat.UserID(s.Defender.User)
		})
	})
}
