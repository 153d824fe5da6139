package notes

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// Readers are those whom a note or a whisper is addressed to.
type Readers struct {
	// Band means that it was addressed to the band, and so may be posted here. That is Everyone, unless this is a
	// private thread with a cast of its own.
	Band, Everyone bool
	// Actors are the players' characters among them.
	Actors []combat.ActorID
	Names  []string
	// Users are the people behind them. The GMs stand for anyone who has no player.
	Users []combat.UserID
}

// Address reads a list of names, in which "band" and "GM" may stand.
func Address(c *engine.Campaign, typed string) (r Readers, err error) {
	if engine.IsBand(typed) {
		scene := c.SceneHere()
		r.Band, r.Everyone = true, !scene.Private || !scene.Titled()
		band, _ := c.FindAll(typed) // A note can be for a band that nobody has joined yet.
		r.add(c, band)
		return r, nil
	}
	items := names.List(typed)
	if _, isName := names.Find(typed, engine.Names(c.Known())); isName {
		items = []string{typed}
	}
	for _, item := range items {
		if folded := names.Fold(item); folded == "gm" || folded == "the gm" {
			r.Names = append(r.Names, "the GM")
			r.Users = append(r.Users, c.GMsOnCall()...)
			continue
		}
		actors, err := c.FindAll(item)
		if err != nil {
			return r, err
		}
		r.add(c, actors)
	}
	if len(r.Names) == 0 {
		return r, refusal.New("Name who it is for: one or more characters, the band, or the GM.")
	}
	r.Names, r.Users = lists.Distinct(r.Names), lists.Distinct(r.Users)
	return r, nil
}

func (r *Readers) add(c *engine.Campaign, actors []*combat.Actor) {
	for _, a := range actors {
		r.Actors = append(r.Actors, a.ID)
		r.Names = append(r.Names, a.Name)
		if a.Owner == "" {
			r.Users = append(r.Users, c.GMsOnCall()...)
		} else {
			r.Users = append(r.Users, a.Owner)
		}
	}
}

// InThread reports whether a user is known to belong in the place where the caller typed.
// In a private thread, that is so only of the GMs and the players of its cast.
func InThread(c *engine.Campaign, user combat.UserID) bool {
	scene := c.SceneHere()
	plays := func(a *combat.Actor) bool { return a.Owner == user }
	return !scene.Private || slices.Contains(c.GMs(), user) || slices.ContainsFunc(c.CastOf(scene), plays)
}
