package sheets

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// Buy spends free dots or XP on one dot of a trait, or on a specialty. A player's purchase
// of a Birthright dot becomes a Request for the GM's consent.
func Buy(c *engine.Campaign, as, trait string) (result.Told[result.Update], error) {
	return result.UpdateScion(c, as, func(e *result.Edit, s *character.Sheet) error {
		if !s.Approved() {
			return refusal.New("%s is still a draft, so just type the final rating with /character set: "+
				"the bot works out the XP.", e.Actor.Name)
		}
		rules := result.RulesFor(c, e.Actor)
		err := buy(c, e, func() (character.Purchase, error) { return s.Buy(trait, c.IsGM(), rules) })
		if errors.Is(err, character.ErrNeedsConsent) {
			return askConsent(c, e, trait, nil)
		}
		return err
	})
}

func buy(c *engine.Campaign, e *result.Edit, purchase func() (character.Purchase, error)) error {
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

// askConsent asks the GM for a whole Birthright, or if that is nil for one more dot of the one named.
func askConsent(c *engine.Campaign, e *result.Edit, text string, b *character.Birthright) error {
	asked, err := c.Ask(e.Actor, &engine.OpenRequest{Kind: engine.BirthrightRequest, Text: text, Birthright: b})
	e.Asked = append(e.Asked, asked)
	return err
}

// Consent answers a request for a Birthright dot or a power. If given, the change is made now. For the GM.
func Consent(c *engine.Campaign, id engine.RequestID, given bool) (result.Told[result.Update], engine.Request, error) {
	r, a, err := c.CloseRequest(id, engine.BirthrightRequest, engine.PowerRequest)
	if err == nil {
		err = engine.NeedSheet(a)
	}
	if err != nil {
		return result.Told[result.Update]{}, engine.Request{}, err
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

// IsOnePurchase reports a list that asks for a single dot or specialty, which Buy takes.
func IsOnePurchase(c *engine.Campaign, as, list string) bool {
	a, err := c.NeedScion(as)
	if err != nil || !a.Sheet.Approved() {
		return true // Buy says why not
	}
	orders, err := a.Sheet.PurchaseOrders(list, c.SheetRules())
	if len(orders) != 1 {
		return len(orders) == 0
	}
	only := orders[0]
	oneDot := only.Times == 1 && only.Power == "" && only.Birthright == nil
	return err != nil || oneDot || only.Each == list
}

// BuyAll makes every purchase of a list, or none. A player's Birthrights become Requests for the GM's consent.
func BuyAll(c *engine.Campaign, as, list string) (result.Told[result.Update], error) {
	return result.UpdateScion(c, as, func(e *result.Edit, s *character.Sheet) error {
		orders, err := s.PurchaseOrders(list, c.SheetRules())
		if err != nil {
			return err
		}
		// A power may need a dot or another knack that stands later in the list.
		slices.SortStableFunc(orders, func(a, b character.PurchaseOrder) int {
			if a.Power == "" || b.Power == "" {
				return cmp.Compare(a.Power, b.Power)
			}
			return c.SheetRules().FoundationsFirst(a.Power, b.Power)
		})
		xp := s.Account.XP
		e.Budget = true
		err = result.RaiseDefences(c, e, "new dots", func() error {
			return refusal.All(lists.Map(orders, func(w character.PurchaseOrder) error { return grant(c, e, w) })...)
		})
		e.Note(fmt.Sprintf("In all: %d XP.", xp-s.Account.XP))
		return err
	})
}

func grant(c *engine.Campaign, e *result.Edit, w character.PurchaseOrder) error {
	s := e.Actor.Sheet
	switch {
	case w.Power != "":
		return addPower(c, e, character.PowerSpec{Name: w.Power})
	case w.Birthright != nil:
		bought, err := s.BuyBirthright(*w.Birthright, c.IsGM(), c.SheetRules())
		if !errors.Is(err, character.ErrNeedsConsent) {
			e.Change(bought.Trait, "", fmt.Sprintf("%d, for %d XP", bought.To, bought.XP))
			return err
		}
		return askConsent(c, e, fmt.Sprint(w.Each, " ", w.Birthright.Dots), w.Birthright)
	}
	var last character.Purchase
	xp := 0
	for range w.Times {
		bought, err := s.Buy(w.Each, c.IsGM(), result.RulesFor(c, e.Actor))
		if err != nil {
			return err
		}
		last, xp = bought, xp+bought.XP
	}
	price := cmp.Or(result.IfSome(xp, "for %d XP"), "free")
	if !strings.HasSuffix(last.Trait, ")") {
		price = fmt.Sprintf("%d, %s", last.To, price)
	}
	e.Change(last.Trait, "", price)
	return nil
}
