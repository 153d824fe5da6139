package scenes

import (
	"slices"
	"time"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/records"
)

// presence is when each user last added to the story, in any scene.
type presence map[combat.UserID]time.Time

var presences = engine.Declare(func(*engine.Campaign) records.Kind[int, presence] {
	return records.Kind[int, presence]{
		Key: "presence", Title: "when each player last posted", Lasting: true,
		ForgetUser: func(p *presence, user combat.UserID) records.Fate {
			delete(*p, user)
			return records.Keep
		},
	}
})

func notePresence(c *engine.Campaign, at time.Time) {
	if at = at.UTC().Truncate(time.Second); !at.After(LastPosted(c, c.Caller.User)) {
		return
	}
	p := presences.In(c).Only()
	if *p == nil {
		*p = presence{}
	}
	(*p)[c.Caller.User] = at
}

// LastPosted is when a user last added to the story. It is zero if that is not known.
func LastPosted(c *engine.Campaign, user combat.UserID) time.Time {
	if p := presences.In(c).Get(0); p != nil {
		return (*p)[user]
	}
	return time.Time{}
}

// Silence is how long one player has gone without posting.
type Silence struct {
	Characters []string `json:"characters"`
	// Since is zero for a player from whom nothing has been heard.
	Since time.Time `json:"since,omitzero"`
	Away  bool      `json:"away,omitempty"`
}

// Silences lists the players of the band and of every cast, the longest silent first.
func Silences(c *engine.Campaign) []Silence {
	actors := c.TheBand()
	for _, s := range Running(c) {
		actors = lists.Distinct(append(actors, c.CastOf(s)...))
	}
	silences := lists.Map(playersOf(actors), func(user combat.UserID) Silence {
		theirs := slices.DeleteFunc(slices.Clone(actors), func(a *combat.Actor) bool { return a.Owner != user })
		return Silence{lists.Map(theirs, engine.ActorName), LastPosted(c, user), theirs[0].Orders.Away}
	})
	slices.SortStableFunc(silences, func(a, b Silence) int { return a.Since.Compare(b.Since) })
	return silences
}
