package fighting

import (
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// Withdrawn is an action that was taken back.
type Withdrawn struct {
	Who   string `json:"who"`
	Title string `json:"title"`
	// Carried means that its faces wait for the repost.
	Carried bool `json:"carried"`
	// Rerolled means that a reroll among them stays paid for.
	Rerolled bool          `json:"rerolled,omitempty"`
	Purse    *result.Purse `json:"purse,omitempty"`
}

// Withdraw takes back the last action that someone, or each member of a group, has posted.
func Withdraw(c *engine.Campaign, who string) (told result.Told[[]Withdrawn], err error) {
	actors, err := c.NeedActors(who)
	if err != nil {
		return told, err
	}
	var taken []*combat.Action
	seen := false
	for _, a := range lists.Narrow(actors, func(a *combat.Actor) bool { return len(c.World.Posted(a.ID)) > 0 }) {
		posted := c.World.Posted(a.ID)
		if len(posted) == 0 {
			return told, refusal.New("%s has no action posted.", a.Name)
		}
		last := posted[len(posted)-1]
		if last.HasDice() && !c.IsReferee() {
			return told, refusal.New("That action has rolled its dice, so only the GM can withdraw it or /amend it. " +
				"Its faces are kept either way.")
		}
		c.Enter(last.Scene)
		c.World.Withdraw(last)
		c.UnbindStunts(last)
		taken = append(taken, last)
		seen = seen || !engine.Unseen(a)
	}
	return result.Tell(c, !seen, func(au *result.Audience) (list []Withdrawn) {
		for _, action := range taken {
			if a := c.World.Actors.Get(action.Actor); !au.Hides(engine.Unseen(a)) {
				rule, _ := action.Kind.Rule()
				list = append(list, Withdrawn{
					Who: a.Name, Title: rule.Title, Carried: action.HasDice(), Rerolled: action.Rerolled(),
					Purse: au.Purse(a),
				})
			}
		}
		return list
	}), nil
}

// LastPostedBy names whoever posted an action, provided that it is the last that they have posted.
func LastPostedBy(c *engine.Campaign, id combat.RollID) (string, error) {
	action := c.World.Actions.Get(id)
	if action == nil {
		return "", refusal.New("That action has happened, or been withdrawn already.")
	}
	name, err := c.NameOf(action.Actor)
	if err != nil {
		return "", err
	}
	if posted := c.World.Posted(action.Actor); len(posted) == 0 || posted[len(posted)-1].ID != id {
		return "", refusal.New("A later action has been posted, and must be withdrawn first.")
	}
	return name, nil
}
