package battles

import (
	"slices"

	"scionbot/commands/chat"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
)

// roundPing is a ping about one round.
type roundPing = runner.Pinged[view.Round]

// turnPing tells players that a round awaits them.
var turnPing = runner.Ping[view.Round]{
	Kind: "turn",
	Waits: func(c *runner.Call, ping roundPing) ([]chat.Button, bool) {
		return view.TurnButtons(ping.Wait.Battle).Buttons, len(stillAwaited(c, ping)) > 0
	},
}

// resolvePing tells the GM that a round is theirs to finish.
var resolvePing = runner.Ping[view.Round]{
	Kind:     "resolve",
	Unlinked: true,
	Waits: func(c *runner.Call, ping roundPing) ([]chat.Button, bool) {
		round := ping.Wait
		progress := battles.ProgressOf(c.Campaign, round.Battle)
		return view.ResolveButtons(round.Battle, round.Number, progress.ForGM).Buttons, progress.Round == round.Number
	},
}

// stillAwaited lists those whom a ping named and who have yet to post, or to answer a hit that felled them.
func stillAwaited(c *runner.Call, ping roundPing) []chat.UserID {
	progress := battles.ProgressOf(c.Campaign, ping.Wait.Battle)
	if progress.Round != ping.Wait.Number {
		return nil
	}
	awaited := slices.Concat(progress.Players, progress.Felled)
	return slices.DeleteFunc(slices.Clone(ping.Users), func(user chat.UserID) bool {
		return !slices.Contains(awaited, combat.UserID(user))
	})
}

// pingTurn pings players about a round. An older ping goes if these reach everyone whom it still waits for.
func pingTurn(c *runner.Call, round view.Round, posts []chat.Post) {
	for _, post := range posts {
		missed := func(user chat.UserID) bool { return !slices.Contains(post.Pings, user) }
		turnPing.CloseWhere(c, func(old roundPing) bool {
			return old.Wait.Battle == round.Battle && !slices.ContainsFunc(stillAwaited(c, old), missed)
		})
		turnPing.Send(c, round, post)
	}
}

// sendAlerts pings about rounds that are ready, late or nudged.
func sendAlerts(c *runner.Call, alerts ...battles.Alert) {
	for _, alert := range alerts {
		round := view.Round{Battle: alert.Battle, Number: alert.Round}
		if !alert.ForGM {
			pingTurn(c, round, view.Alert(alert))
			continue
		}
		resolvePing.CloseWhere(c, func(old roundPing) bool { return old.Wait.Battle == round.Battle })
		resolvePing.Send(c, round, view.Alert(alert)...)
	}
}
