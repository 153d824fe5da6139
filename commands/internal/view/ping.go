package view

import (
	"cmp"
	"fmt"
	"slices"

	"scionbot/commands/internal/button"
	"scionbot/commands/internal/chat"
	md "scionbot/commands/internal/markup"
	"scionbot/engine"
)

// Ping addresses one line to some users, leaving out whoever caused it. With nobody left it is no post.
func Ping(users []engine.UserID, except chat.UserID, lead string, buttons ...chat.Button) []chat.Post {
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

// Attacked pings each player under attack, once, with the answers that they have.
func Attacked(strikes []engine.Strike, except chat.UserID) (posts []chat.Post) {
	for _, theirs := range byDefender(strikes) {
		lead := fmt.Sprintf("%s attacks %s. %s, as things stand.", md.Who(theirs[0].Attacker), md.Who(theirs[0].Target), result(theirs[0]))
		if len(theirs) > 1 {
			hits := len(slices.DeleteFunc(slices.Clone(theirs), func(s engine.Strike) bool { return !s.Hit }))
			lead = fmt.Sprintf("%d blows are aimed at you. As things stand, %s.", len(theirs), cmp.Or(md.If(hits == 0, "none hits"), md.Count(hits, "hits", "hit")))
		}
		posts = append(posts, Ping([]engine.UserID{theirs[0].Defender.User}, except, lead, defences(theirs)...)...)
	}
	return posts
}

// RoundOpens pings the players who are up, and any who can still answer a hit.
func RoundOpens(r engine.Report, also []engine.UserID, except chat.UserID) []chat.Post {
	users := slices.Clone(also)
	for _, s := range r.Battle.Seats {
		if !s.Away {
			users = append(users, s.Player)
		}
	}
	for _, asked := range r.Unruled {
		users = append(users, asked.User)
	}
	var hit []string
	for _, s := range r.Strikes {
		if s.Defender != nil && !slices.Contains(hit, s.Target) {
			hit = append(hit, s.Target)
		}
		// Someone away is left in peace, unless the hit has felled them.
		if s.Defender != nil && s.After != nil && s.After.Down() {
			users = append(users, s.Defender.User)
		}
	}
	lead := fmt.Sprintf("Round %d is open.", r.Battle.Round) + md.If(!r.Battle.Due.IsZero(), " Post by "+md.When(r.Battle.Due)+".")
	buttons := defences(r.Strikes)
	lead += md.If(len(buttons) > 0, " "+someOf(hit)+" can still defend against a hit, until posting.")
	return Ping(users, except, md.Join(" ", lead, unruled(r.Unruled)), buttons...)
}

// Alert is the ping for a round that is ready, late or nudged.
func Alert(a engine.Alert) []chat.Post {
	names := someOf(a.For)
	var lead string
	switch {
	case a.ForGM:
		lead = fmt.Sprintf("Every player has posted for round %d.", a.Round) + md.If(names != "", " Still to post: "+names+".")
	case a.Kind == engine.Overdue:
		lead = fmt.Sprintf("Round %d is waiting for %s.", a.Round, names)
	default:
		lead = fmt.Sprintf("Round %d is waiting for %s.", a.Round, names) + md.If(!a.Due.IsZero(), " The deadline is "+md.When(a.Due)+".")
	}
	if a.Kind == engine.Extended {
		lead = "The bot was offline, and that time does not count. " + lead + md.If(a.ForGM, " The deadline is "+md.When(a.Due)+".")
	}
	lead = md.If(a.Kind == engine.Overdue, "The deadline has passed. ") + md.If(a.Kind == engine.HalfTime, "Half the time has gone. ") + lead
	next := button.New("Show the wheel", button.Wheel, a.Battle)
	if a.ForGM {
		next = resolveButton(&a.Waiting)
	}
	posts := Ping(a.Users, "", lead, next)
	for i := range posts {
		posts[i].Place.Channel = chat.ChannelID(a.Channel)
	}
	return posts
}
