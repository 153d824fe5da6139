package legend

import (
	"cmp"
	"slices"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

const (
	// awardOverLegend is added to the band's highest Legend for the usual award.
	awardOverLegend = 4
	// willpowerPrice is in stunt points.
	willpowerPrice = 2
)

// Award is stunt points given to the band.
type Award struct {
	Points  int             `json:"points"`
	To      []string        `json:"to"`
	Players []combat.UserID `json:"-"`
}

// AwardStunts gives every player's character the same stunt points, in place of any left
// from the last award. With 0, that is the band's highest Legend + 4. For the GM.
func AwardStunts(c *engine.Campaign, points int) (Award, error) {
	members, err := c.WholeBand()
	if err != nil {
		return Award{}, err
	}
	points = cmp.Or(
		points,
		slices.Max(lists.Map(members, func(a *combat.Actor) int { return a.Sheet.Legend }))+awardOverLegend,
	)
	for _, a := range members {
		a.Sheet.Points.Stunts = points
	}
	players := lists.Map(members, func(a *combat.Actor) combat.UserID { return a.Owner })
	return Award{points, lists.Map(members, engine.ActorName), lists.Distinct(players)}, nil
}

// Trades is what a character's stunt points could buy now.
type Trades struct {
	Actor  combat.ActorID `json:"-"`
	Who    string         `json:"who"`
	Points int            `json:"stunt_points"`
	// Most is the most of each that would fit and could be paid for, taken alone.
	Most character.Cost `json:"most"`
	// Mix is the most Legend, with the Willpower that the change would buy.
	Mix   character.Cost `json:"mix"`
	Purse *result.Purse  `json:"purse,omitempty"`
}

// TradesOf gives what the character's stunt points could buy.
func TradesOf(c *engine.Campaign, as string) (Trades, error) {
	a, err := c.NeedScion(as)
	if err != nil {
		return Trades{}, err
	}
	held, room := a.Sheet.Points.Stunts, a.Sheet.Room()
	most := character.Cost{Legend: min(held, room.Legend), Willpower: min(held/willpowerPrice, room.Willpower)}
	mix := character.Cost{Legend: most.Legend, Willpower: min((held-most.Legend)/willpowerPrice, room.Willpower)}
	return Trades{
		Actor: a.ID, Who: a.Name, Points: held, Most: most,
		Mix: mix, Purse: (&result.Audience{Campaign: c, GM: c.IsGM()}).Purse(a),
	}, nil
}

// Exchange trades stunt points for Legend and Willpower. A button gives the points that were
// held when it was drawn, and then acts only if that is still so.
func Exchange(c *engine.Campaign, as string, want character.Cost, held *int) (result.Told[result.Update], error) {
	return result.UpdateScion(c, as, func(e *result.Edit, s *character.Sheet) error {
		price, room, before := want.Legend+willpowerPrice*want.Willpower, s.Room(), s.Points
		switch {
		case held != nil && *held != before.Stunts:
			return refusal.New("That trade has been made, or your stunt points have changed since. " +
				"Type /stunt exchange for fresh choices.")
		case want.Legend < 0 || want.Willpower < 0 || price == 0:
			return refusal.New("Say how many points you want, as legend: or willpower:.")
		case price > before.Stunts:
			return refusal.New("That costs %d stunt points, and %s has %d. Legend is 1 a point, and Willpower 2.",
				price, e.Actor.Name, before.Stunts)
		case want.Willpower > 0 && e.Actor.Prevents(power.RegainingWillpower) != "":
			return refusal.New("%s keeps %s from regaining Willpower.",
				e.Actor.Prevents(power.RegainingWillpower), e.Actor.Name)
		case want.Legend > room.Legend:
			return refusal.New("That would overfill the Legend pool, which has room for %d.", room.Legend)
		case want.Willpower > room.Willpower:
			return refusal.New("That would overfill the Willpower pool, which has room for %d.", room.Willpower)
		}
		s.Points.Stunts -= price
		s.Gain(want)
		e.Points(before)
		return nil
	})
}
