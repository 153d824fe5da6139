package sheets

import (
	"errors"
	"fmt"
	"strings"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/refusal"
	"scionbot/engine/internal/result"
	"scionbot/engine/internal/state"
)

// Buy spends free dots or XP on one dot of a trait, or on a specialty. A player's purchase
// of a Birthright dot becomes a Request for the GM's consent.
func Buy(c *state.Campaign, as, trait string) (told result.Told[result.Update], asked *state.Request, err error) {
	told, err = result.UpdateScion(c, as, func(e *result.Edit, s *character.Sheet) error {
		if !s.Approved() {
			return refusal.New("%s is still a draft, so just type the final rating with /character set: the bot works out the XP.", e.Actor.Name)
		}
		rules := c.SheetRules()
		rules.HalfPrice = e.Actor.HalfPrice()
		err := buy(c, e, func() (character.Purchase, error) { return s.Buy(trait, c.IsGM(), rules) })
		if errors.Is(err, character.ErrNeedsConsent) {
			asked, err = askConsent(c, e, &state.OpenRequest{Text: trait})
		}
		return err
	})
	return told, asked, err
}

func buy(c *state.Campaign, e *result.Edit, purchase func() (character.Purchase, error)) error {
	e.Budget = true
	return result.RaiseDefences(c, e, "new dot", func() error {
		willpower := e.Actor.Sheet.Willpower()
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
		e.Change(bought.Trait, "", price)
		if bought.Trait != "Willpower" {
			e.Moved("Willpower", willpower, e.Actor.Sheet.Willpower())
		}
		return nil
	})
}

func askConsent(c *state.Campaign, e *result.Edit, r *state.OpenRequest) (*state.Request, error) {
	r.Kind = state.BirthrightRequest
	asked, err := c.Ask(e.Actor, r)
	return &asked, err
}

// Consent answers a request for a Birthright dot or a power. If given, the change is made now. For the GM.
func Consent(c *state.Campaign, id state.RequestID, given bool) (result.Told[result.Update], state.Request, error) {
	r, a, err := c.CloseRequest(id, state.BirthrightRequest, state.PowerRequest)
	if err == nil {
		err = state.NeedSheet(a)
	}
	if err != nil {
		return result.Told[result.Update]{}, state.Request{}, err
	}
	told, err := result.UpdateEach(c, []*combat.Actor{a}, func(e *result.Edit) error {
		if !given {
			e.Note("The GM says not now. Nothing was spent.")
			return nil
		}
		if r.Power != nil {
			return addPower(c, e, *r.Power)
		}
		return buy(c, e, func() (character.Purchase, error) {
			if r.Birthright != nil {
				return a.Sheet.BuyBirthright(*r.Birthright, true, c.SheetRules())
			}
			return a.Sheet.Buy(r.Text, true, c.SheetRules())
		})
	})
	return told, c.DescribeRequest(r), err
}
