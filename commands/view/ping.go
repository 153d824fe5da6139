package view

import (
	"fmt"
	"slices"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

// Ping addresses one line to some users, leaving out whoever caused it. With nobody left it is no post.
func Ping(users []combat.UserID, except chat.UserID, lead string, buttons ...chat.Button) []chat.Post {
	post := chat.Post{Lead: lead, Message: chat.Message{Buttons: buttons}}
	for _, u := range users {
		if id := chat.UserID(u); id != "" && id != except && !slices.Contains(post.Pings, id) {
			post.Pings = append(post.Pings, id)
		}
	}
	if len(post.Pings) == 0 {
		return nil
	}
	return []chat.Post{post}
}

// Attacked pings a player about the hits on them.
func Attacked(hits []result.Strike, except chat.UserID) []chat.Post {
	s := hits[0]
	lead := fmt.Sprintf("%s attacks %s. %s, as things stand.", md.Who(s.Attacker), md.Who(s.Target), StrikeResult(s))
	if len(hits) > 1 {
		lead = fmt.Sprintf("%d blows hit you, as things stand.", len(hits))
	}
	return Ping([]combat.UserID{s.Defender.User}, except, lead)
}

// BattleBegins pings the players whose first turn a battle awaits.
func BattleBegins(b result.Battle, except chat.UserID) []chat.Post {
	return Ping(awaitedPlayers(b), except, "A battle begins."+postBy(b))
}

func awaitedPlayers(b result.Battle) (users []combat.UserID) {
	for _, s := range b.Seats {
		if s.Awaited || s.Posted {
			users = append(users, s.Player)
		}
	}
	return users
}

func postBy(b result.Battle) string { return md.If(!b.Due.IsZero(), " Post by "+md.When(b.Due)+".") }

// RoundOpens pings the players who are up, and any who can still answer a hit.
func RoundOpens(r battles.Report, also []combat.UserID, except chat.UserID) []chat.Post {
	users := slices.Clone(also)
	lead := fmt.Sprintf("Round %d is resolved.", r.Round)
	if !Won(r.Battle) {
		users, lead = append(
			users,
			awaitedPlayers(r.Battle)...), fmt.Sprintf(
			"Round %d is open.",
			r.Battle.Round,
		)+postBy(
			r.Battle,
		)
	}
	for _, asked := range r.Unruled {
		users = append(users, asked.User)
	}
	var hit []string
	for _, s := range OpenHits(r.Strikes) {
		if len(answersTo(s)) > 0 && !slices.Contains(hit, s.Target) {
			hit = append(hit, s.Target)
		}
		// Someone away is left in peace, unless the hit has felled them.
		if s.After != nil && s.After.Down() {
			users = append(users, s.Defender.User)
		}
	}
	lead += md.If(len(hit) > 0, " "+SomeOf(hit)+" can still defend against a hit, until posting.")
	return Ping(users, except, md.Join(" ", lead, unruled(r.Unruled)))
}

// Alert is the ping for a round that is ready, late or nudged.
func Alert(a battles.Alert) []chat.Post {
	names := SomeOf(a.For)
	var lead string
	switch {
	case a.ForGM:
		lead = fmt.Sprintf("Every player has posted for round %d.", a.Round)
	case a.Kind == battles.Overdue:
		lead = fmt.Sprintf("Round %d is waiting for %s.", a.Round, names)
	default:
		lead = fmt.Sprintf(
			"Round %d is waiting for %s.",
			a.Round,
			names,
		) + md.If(
			!a.Due.IsZero(),
			" The deadline is "+md.When(a.Due)+".",
		)
	}
	if a.Kind == battles.Extended {
		lead = "The bot was offline, and that time does not count. " + lead + md.If(
			a.ForGM,
			" The deadline is "+md.When(a.Due)+".",
		)
	}
	lead = md.If(
		a.Kind == battles.Overdue,
		"The deadline has passed. ",
	) + md.If(
		a.Kind == battles.HalfTime,
		"Half the time has gone. ",
	) + lead
	posts := Ping(a.Users, "", lead)
	for i := range posts {
		posts[i].Place.Channel = chat.ChannelID(a.Channel)
	}
	return posts
}
