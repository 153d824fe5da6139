package engine

import (
	"cmp"
	"slices"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

const (
	// awardOverLegend is added to the band's highest Legend for the usual award.
	awardOverLegend = 4
	// willpowerPrice is in stunt points.
	willpowerPrice = 2
)

// StuntPurposes lists what stunt dice can be for, the default first.
func StuntPurposes() []string { return texts(combat.Purposes) }

func purpose(typed string) (combat.Purpose, error) {
	i, err := names.Pick("use for stunt dice", cmp.Or(typed, string(combat.NextRoll)), StuntPurposes())
	if err != nil {
		return "", err
	}
	return combat.Purposes[i], nil
}

// AskStunt puts a stunt to the GM.
func (c *Campaign) AskStunt(as, description, use string) (told Told[Request], err error) {
	a, err := c.someone(as)
	if err != nil {
		return told, err
	}
	r := &request{Kind: StuntRequest}
	if r.For, err = purpose(use); err != nil {
		return told, err
	}
	if r.Text, err = prose("description", description, MaxPose); err != nil {
		return told, err
	}
	if r.For == combat.PostedAttack && c.postedAttack(a.ID) == 0 {
		return told, refusal.New("%s has no attack posted. Ask for:attack, and the dice go to the next one.", a.Name)
	}
	c.introduce(a)
	told.Private = unseen(a)
	told.Result, err = c.ask(a, r)
	c.bindStunts()
	return told, err
}

// Ruling is the GM's word on a stunt.
type Ruling struct {
	Who    string `json:"who"`
	Player UserID `json:"-"`
	// Dice is 0 for no.
	Dice int    `json:"dice"`
	For  string `json:"for"`
	// Late means that the roll which they were for has closed, so they go nowhere.
	Late bool `json:"late,omitempty"`
	// Outcome holds the roll or the attack to which the dice went at once, if they did.
	Outcome
}

// GrantStunt gives stunt dice, which also answers the character's oldest request. For the GM.
func (c *Campaign) GrantStunt(to string, dice int, use string) (Told[Ruling], error) {
	a, err := c.find(to)
	if err != nil {
		return Told[Ruling]{}, err
	}
	stunt := combat.Stunt{Dice: dice}
	if stunt.For, err = purpose(use); err != nil {
		return Told[Ruling]{}, err
	}
	c.takeCall()
	c.bindStunts()
	asked := c.requests.Where(func(r *request) bool { return r.Actor == a.ID && r.Kind == StuntRequest })
	if len(asked) == 0 {
		return c.rule(a, stunt, 0)
	}
	r := asked[max(slices.IndexFunc(asked, func(r *request) bool { return use != "" && r.For == stunt.For }), 0)]
	c.requests.Delete(r.ID)
	if use == "" || stunt.For == r.For {
		return c.rule(a, combat.Stunt{Dice: dice, For: r.For}, r.Roll)
	}
	// The GM has named another use, which counts from the asking too.
	return c.rule(a, stunt, c.field.FirstRollAfter(RollID(r.ID), a.ID, stunt.For))
}

// RuleOnStunt answers a request with 1 to 3 dice, or with 0 for no. For the GM.
func (c *Campaign) RuleOnStunt(id RequestID, dice int) (Told[Ruling], error) {
	c.bindStunts()
	r, a, err := c.answer(id, StuntRequest)
	if err != nil {
		return Told[Ruling]{}, err
	}
	return c.rule(a, combat.Stunt{Dice: dice, For: r.For}, r.Roll)
}

// rule gives stunt dice to a roll that has been made, or with 0 to whatever they are for.
func (c *Campaign) rule(a *combat.Actor, stunt combat.Stunt, to RollID) (Told[Ruling], error) {
	if stunt.Dice < 0 || stunt.Dice > combat.MaxStuntDice {
		return Told[Ruling]{}, refusal.New("A stunt is worth 1 to %d dice.", combat.MaxStuntDice)
	}
	ruling := Ruling{Who: a.Name, Player: a.Owner, Dice: stunt.Dice, For: string(stunt.For)}
	var p play
	roll, action := c.field.OpenRoll(to), c.field.Actions.Get(to)
	switch {
	case stunt.Dice == 0:
	case roll != nil:
		p.rolled = append(p.rolled, c.field.GrantToRoll(roll, stunt.Dice))
	case action != nil && action.HasDice():
		p.worked = append(p.worked, c.field.GrantToAction(action, stunt.Dice))
	case to != 0:
		ruling.Late = true
	default:
		worked, err := c.field.Grant(a, stunt)
		if err != nil {
			return Told[Ruling]{}, err
		}
		if worked != nil {
			p.worked = append(p.worked, worked)
		}
	}
	build := func(l *lens) Ruling {
		ruling.Outcome = l.outcome(p)
		return ruling
	}
	if roll != nil && roll.Secret && a.Owner != "" {
		// Its player reads it too, so it is cut as for them.
		told := tell(c, false, build)
		told.Private = true
		return told, nil
	}
	return tell(c, unseen(a) || c.offstage(a) || roll != nil && roll.Secret, build), nil
}

// Award is stunt points given to the band.
type Award struct {
	Points  int      `json:"points"`
	To      []string `json:"to"`
	Players []UserID `json:"-"`
}

// AwardStunts gives every player's character the same stunt points, in place of any left
// from the last award. With 0, that is the band's highest Legend + 4. For the GM.
func (c *Campaign) AwardStunts(points int) (Award, error) {
	members, err := c.wholeBand()
	if err != nil {
		return Award{}, err
	}
	points = cmp.Or(points, slices.Max(each(members, func(a *combat.Actor) int { return a.Sheet.Legend }))+awardOverLegend)
	for _, a := range members {
		a.Sheet.Points.Stunts = points
	}
	return Award{points, each(members, actorName), distinct(each(members, func(a *combat.Actor) UserID { return a.Owner }))}, nil
}

// Trades is what a character's stunt points could buy now.
type Trades struct {
	Actor  ActorID `json:"-"`
	Who    string  `json:"who"`
	Points int     `json:"stunt_points"`
	// Most is the most of each that would fit and could be paid for, taken alone.
	Most Cost `json:"most"`
	// Mix is the most Legend, with the Willpower that the change would buy.
	Mix   Cost   `json:"mix"`
	Purse *Purse `json:"purse,omitempty"`
}

// Trades gives what the character's stunt points could buy.
func (c *Campaign) Trades(as string) (Trades, error) {
	a, err := c.scion(as)
	if err != nil {
		return Trades{}, err
	}
	held, room := a.Sheet.Points.Stunts, a.Sheet.Room()
	most := Cost{Legend: min(held, room.Legend), Willpower: min(held/willpowerPrice, room.Willpower)}
	mix := Cost{Legend: most.Legend, Willpower: min((held-most.Legend)/willpowerPrice, room.Willpower)}
	return Trades{a.ID, a.Name, held, most, mix, (&lens{Campaign: c, gm: c.IsGM()}).purse(a)}, nil
}

// Exchange trades stunt points for Legend and Willpower. A button gives the points that were
// held when it was drawn, and then acts only if that is still so.
func (c *Campaign) Exchange(as string, want Cost, held *int) (Told[Update], error) {
	return c.updateScion(as, func(e *edit, s *character.Sheet) error {
		price, room, before := want.Legend+willpowerPrice*want.Willpower, s.Room(), s.Points
		switch {
		case held != nil && *held != before.Stunts:
			return refusal.New("That trade has been made, or your stunt points have changed since. Type /stunt exchange for fresh choices.")
		case want.Legend < 0 || want.Willpower < 0 || price == 0:
			return refusal.New("Say how many points you want, as legend: or willpower:.")
		case price > before.Stunts:
			return refusal.New("That costs %d stunt points, and %s has %d. Legend is 1 a point, and Willpower 2.", price, e.actor.Name, before.Stunts)
		case want.Legend > room.Legend:
			return refusal.New("That would overfill the Legend pool, which has room for %d.", room.Legend)
		case want.Willpower > room.Willpower:
			return refusal.New("That would overfill the Willpower pool, which has room for %d.", room.Willpower)
		}
		s.Points.Stunts -= price
		s.Gain(want)
		e.points(before)
		return nil
	})
}

// points records how the points in hand have moved.
func (e *edit) points(before character.Points) {
	now := e.actor.Sheet.Points
	e.purse = true
	e.moved("Legend points", before.Legend, now.Legend)
	e.moved("Willpower points", before.Willpower, now.Willpower)
	e.moved("Stunt points", before.Stunts, now.Stunts)
	e.change("Legendary Deed", readiness(before.DeedSpent), readiness(now.DeedSpent))
	e.change("Associated waiver", readiness(before.WaiverSpent), readiness(now.WaiverSpent))
}

func readiness(spent bool) string {
	if spent {
		return "spent"
	}
	return "ready"
}
