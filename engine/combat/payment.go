package combat

import (
	"scionbot/engine/character"
	"scionbot/engine/dice"
	"scionbot/engine/refusal"
)

// Payment is something that an actor spent on a roll, kept so that it can come back.
type Payment struct {
	Actor   ActorID          `json:"actor"`
	Cost    character.Cost   `json:"cost,omitzero"`
	Deed    bool             `json:"deed,omitempty"`
	Channel character.Virtue `json:"channel,omitempty"`
	Stunt   Stunt            `json:"stunt,omitzero"`
	// Power marks the price of one, and Waiver that the Associated waiver went toward it.
	Power  bool `json:"power,omitempty"`
	Waiver bool `json:"waiver,omitempty"`
	// Name is that power's. Counted is true when the use has counted against its limit.
	Name    string `json:"name,omitempty"`
	Counted bool   `json:"counted,omitempty"`
}

// Payments is all that was spent on one roll or strike.
type Payments []Payment

// pay takes points from a sheet, or Legend from a stat block that has some. Anyone else keeps their own count.
func (p *Payments) pay(a *Actor, cost character.Cost) error {
	if !a.KeepsPoints() {
		return nil
	}
	*p = append(*p, Payment{Actor: a.ID, Cost: cost})
	return a.pay(cost)
}

// Deed spends a Legendary Deed and returns its successes. Without a sheet they are the stated Legend.
func (p *Payments) Deed(a *Actor, stated int) (int, error) {
	switch {
	case (a == nil || a.Sheet == nil) && stated == 0:
		return 0, refusal.New("With no sheet, a Deed needs your Legend rating. Roll first, then type /deed legend:3.")
	case a == nil || a.Sheet == nil:
		return stated, nil
	case stated != 0 && stated != a.Sheet.Legend:
		return 0, refusal.New("%s has Legend %d on the sheet. Leave out legend:.", a.Name, a.Sheet.Legend)
	case a.Sheet.Points.DeedSpent:
		return 0, refusal.New(
			"%s has used this game's Legendary Deed. It comes back with the GM's /campaign refresh.",
			a.Name,
		)
	}
	a.Sheet.Points.DeedSpent = true
	*p = append(*p, Payment{Actor: a.ID, Deed: true})
	return a.Sheet.Legend, nil
}

func (w *World) refund(t *Payments) {
	for _, p := range *t {
		a := w.Actors.Get(p.Actor)
		if a == nil {
			continue
		}
		if p.Stunt.Dice > 0 {
			a.Stunts = append(a.Stunts, p.Stunt)
		}
		if p.Counted {
			delete(a.Spent, limitKey(p.Name, 0))
		}
		a.Gain(p.Cost)
		if a.Sheet == nil {
			continue
		}
		points := &a.Sheet.Points
		points.DeedSpent = points.DeedSpent && !p.Deed
		points.WaiverSpent = points.WaiverSpent && !p.Waiver
		if points.Channels[p.Channel] > 1 {
			points.Channels[p.Channel]--
		} else {
			delete(points.Channels, p.Channel)
		}
	}
	*t = nil
}

// Boost is what a player adds to a roll as they make it.
type Boost struct {
	Bonus           Pool
	Specialty       string
	Virtue          string
	Willpower, Deed bool
}

// boost pays for a Boost and adds it to a check, with any stunt dice that were waiting for it.
func (p *Payments) boost(c *PoolRoll, a *Actor, b Boost, purposes ...Purpose) error {
	c.Bonus = b.Bonus
	if err := c.specialise(a, b.Specialty); err != nil {
		return err
	}
	if b.Willpower {
		if err := p.pay(a, character.Cost{Willpower: 1}); err != nil {
			return err
		}
		c.Extra = c.Extra.plusAuto("Willpower", 1)
	}
	if b.Virtue != "" {
		if err := p.channel(c, a, b.Virtue); err != nil {
			return err
		}
	}
	if b.Deed {
		if err := p.deedOn(c, a, 0); err != nil {
			return err
		}
	}
	p.takeStunts(c, a, purposes...)
	return c.withinLimits()
}

func (p *PoolRoll) specialise(a *Actor, typed string) (err error) {
	switch {
	case typed == "":
	case a == nil || a.Sheet == nil:
		err = refusal.New("Specialties come from a sheet. Without one, add a success for each to the pool, as in 7+1s.")
	default:
		p.Specialties, err = a.Sheet.Specialty(typed, p.Abilities)
	}
	return err
}

func (p *Payments) channel(c *PoolRoll, a *Actor, typed string) error {
	if a == nil || a.Sheet == nil {
		return refusal.New("Virtues come from a sheet. Without one, add the Virtue's dice to the pool, as in 7+3.")
	}
	rated := a.Rated()
	virtue, err := rated.Virtue(typed)
	if err != nil {
		return err
	}
	if err := a.Sheet.Channel(virtue, rated.Virtues[virtue]); err != nil {
		return err
	}
	c.Extra = c.Extra.plusDice(string(virtue), rated.Virtues[virtue])
	*p = append(*p, Payment{Actor: a.ID, Channel: virtue})
	return p.pay(a, character.Cost{Willpower: 1})
}

func (p *Payments) deedOn(c *PoolRoll, a *Actor, stated int) error {
	if c.Deed {
		return refusal.New("That roll already has a Legendary Deed.")
	}
	successes, err := p.Deed(a, stated)
	c.Extra, c.Deed = c.Extra.plusAuto("Deed", successes), true
	return err
}

// Spend is Legend used on a roll that is already made.
type Spend struct {
	// Deed is a Legendary Deed; otherwise it is a point for a reroll.
	Deed bool
	// Legend is the rating of a user with no sheet.
	Legend int
}

// spendOn rerolls a check that now has n dice, or adds a Deed to it.
func (w *World) spendOn(c *PoolRoll, n int, tens dice.Tens, a *Actor, t *Payments, s Spend) error {
	switch {
	case s.Deed:
		return t.deedOn(c, a, s.Legend)
	case c.Roll.Rerolled:
		return refusal.New("That roll has had its one reroll.")
	case n == 0:
		return refusal.New("That roll has no dice to reroll.")
	}
	if err := t.pay(a, character.Cost{Legend: 1}); err != nil {
		return err
	}
	c.Roll.Reroll(n, tens, w.Dice)
	return nil
}
