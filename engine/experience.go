package engine

import (
	"errors"
	"fmt"
	"strings"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/refusal"
)

// Buy spends free dots or XP on one dot of a trait, or on a specialty. A player's purchase
// of a Birthright dot becomes a Request for the GM's consent.
func (c *Campaign) Buy(as, trait string) (told Told[Update], asked *Request, err error) {
	told, err = c.updateScion(as, func(e *edit, s *character.Sheet) error {
		if !s.Approved() {
			return refusal.New("%s is still a draft, so just type the final rating with /character set: the bot works out the XP.", e.actor.Name)
		}
		err := c.buy(e, func() (character.Purchase, error) { return s.Buy(trait, c.IsGM(), c.sheetRules()) })
		if errors.Is(err, character.ErrNeedsConsent) {
			asked, err = c.askConsent(e, &request{Text: trait})
		}
		return err
	})
	return told, asked, err
}

func (c *Campaign) buy(e *edit, purchase func() (character.Purchase, error)) error {
	e.budget = true
	return c.bolster(e, "new dot", func() error {
		willpower := e.actor.Sheet.Willpower()
		bought, err := purchase()
		if err != nil {
			return err
		}
		price := fmt.Sprintf("for %d XP", bought.XP)
		if bought.Free {
			price = "with a free dot"
		}
		if !strings.HasSuffix(bought.Trait, ")") {
			price = fmt.Sprintf("%d, %s", bought.To, price)
		}
		e.change(bought.Trait, "", price)
		if bought.Trait != "Willpower" {
			e.moved("Willpower", willpower, e.actor.Sheet.Willpower())
		}
		return nil
	})
}

func (c *Campaign) askConsent(e *edit, r *request) (*Request, error) {
	r.Kind = BirthrightRequest
	asked, err := c.ask(e.actor, r)
	return &asked, err
}

// Consent answers a request for a Birthright dot or a power. If given, the change is made now. For the GM.
func (c *Campaign) Consent(id RequestID, given bool) (Told[Update], Request, error) {
	r, a, err := c.answer(id, BirthrightRequest, PowerRequest)
	if err == nil {
		err = needSheet(a)
	}
	if err != nil {
		return Told[Update]{}, Request{}, err
	}
	told, err := c.update([]*combat.Actor{a}, func(e *edit) error {
		if !given {
			e.note("The GM says not now. Nothing was spent.")
			return nil
		}
		if r.Power != nil {
			return c.addPower(e, *r.Power)
		}
		return c.buy(e, func() (character.Purchase, error) {
			if r.Birthright != nil {
				return a.Sheet.BuyBirthright(*r.Birthright, true, c.sheetRules())
			}
			return a.Sheet.Buy(r.Text, true, c.sheetRules())
		})
	})
	return told, c.describe(r), err
}
