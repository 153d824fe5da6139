package view

import (
	"fmt"
	"slices"
	"time"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine"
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

// Reminding writes a reminder: first its reason, then its text, and last any deadline.
func Reminding(kind engine.Reminder, waiting string, due time.Time) string {
	why := map[engine.Reminder]string{
		engine.HalfTime: "Half the time has gone.",
		engine.Overdue:  "The deadline has passed.",
		engine.Extended: "The bot was offline, and that time does not count.",
	}[kind]
	return md.Join(
		" ",
		why,
		waiting,
		md.If(kind != engine.Overdue && !due.IsZero(), "The deadline is "+md.When(due)+"."),
	)
}
