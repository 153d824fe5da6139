package battles

import (
	"fmt"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

// roundPing is a ping about one round.
type roundPing = runner.Pinged[view.Round]

// turnPing tells players that a round awaits them.
var turnPing = runner.Ping[view.Round]{
	Kind: "turn",
	Waits: func(c *runner.Call, ping roundPing) ([]chat.Button, bool) {
		return []chat.Button{view.TakeMyTurn(ping.Wait.Battle)}, len(stillAwaited(c, ping)) > 0
	},
}

// resolvePing tells the GM that a round is theirs to finish.
var resolvePing = runner.Ping[view.Round]{
	Kind:     "resolve",
	Unlinked: true,
	Waits: func(c *runner.Call, ping roundPing) ([]chat.Button, bool) {
		round := ping.Wait
		progress := battles.ProgressOf(c.Campaign, round.Battle)
		return finishing(round, progress.ForGM), progress.Round == round.Number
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
			pingTurn(c, round, alertPing(alert))
			continue
		}
		resolvePing.CloseWhere(c, func(old roundPing) bool { return old.Wait.Battle == round.Battle })
		resolvePing.Send(c, round, alertPing(alert)...)
	}
}

// finishing offers the GM what a round still needs.
func finishing(round view.Round, unposted bool) []chat.Button {
	resolve := round.Resolve()
	if !unposted {
		return []chat.Button{resolve, round.Narrate()}
	}
	resolve.Primary = false
	panel := button.New("Take my turn", view.TurnButton{Battle: round.Battle})
	return []chat.Button{round.PostForAll(), resolve, round.Narrate(), panel}
}

// battleBegins pings the players whose first turn a battle awaits.
func battleBegins(b result.Battle, except chat.UserID) []chat.Post {
	return view.Ping(playersUp(b), except, "A battle begins."+postBy(b))
}

func playersUp(b result.Battle) (users []combat.UserID) {
	for _, s := range b.Seats {
		if s.Awaited || s.Posted {
			users = append(users, s.Player)
		}
	}
	return users
}

func postBy(b result.Battle) string { return md.If(!b.Due.IsZero(), " Post by "+md.When(b.Due)+".") }

// roundOpens pings the players who are up, and any who can still answer a hit.
func roundOpens(r battles.Report, also []combat.UserID, except chat.UserID) []chat.Post {
	users, lead := slices.Clone(also), fmt.Sprintf("Round %d is resolved.", r.Round)
	if !view.Won(r.Battle) {
		users = append(users, playersUp(r.Battle)...)
		lead = fmt.Sprintf("Round %d is open.", r.Battle.Round) + postBy(r.Battle)
	}
	for _, asked := range r.Unruled {
		users = append(users, asked.User)
	}
	var hit []string
	for _, s := range view.OpenHits(r.Strikes) {
		if view.CanAnswer(s) && !slices.Contains(hit, s.Target) {
			hit = append(hit, s.Target)
		}
		// Someone away is left in peace, unless the hit has felled them.
		if s.After != nil && s.After.Down() {
			users = append(users, s.Defender.User)
		}
	}
	lead += md.If(len(hit) > 0, " "+view.SomeOf(hit)+" can still defend against a hit, until posting.")
	return view.Ping(users, except, md.Join(" ", lead, view.Unruled(r.Unruled)))
}

// alertPing is the ping for a round that is ready, late or nudged.
func alertPing(a battles.Alert) []chat.Post {
	lead := fmt.Sprintf("Round %d is waiting for %s.", a.Round, view.SomeOf(a.For))
	if a.ForGM {
		lead = fmt.Sprintf("Every player has posted for round %d.", a.Round)
	}
	if a.Kind != battles.AllPosted {
		lead = view.Reminding(a.Kind, lead, a.Due)
	}
	posts := view.Ping(a.Users, "", lead)
	for i := range posts {
		posts[i].Place.Channel = chat.ChannelID(a.Channel)
	}
	return posts
}

// followGMsPost takes the GM's ping away once they have posted the round's last action, whose card has its buttons.
func followGMsPost(c *runner.Call, a *runner.Response) {
	waiting, actions := a.Outcome.Battle, a.Outcome.Actions
	if waiting == nil || len(waiting.For) > 0 || len(actions) == 0 || actions[0].Player || a.Change != "" {
		return
	}
	resolvePing.CloseWhere(c, func(ping roundPing) bool { return ping.Wait.Battle == waiting.Battle })
}
