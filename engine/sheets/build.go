package sheets

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/lists"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// QuickBuild spends all that a sheet has unspent.
func QuickBuild(c *engine.Campaign, as string) (told result.Told[result.Sheet], err error) {
	a, err := c.NeedScion(as)
	if err != nil {
		return told, err
	}
	before := result.BudgetOf(c, a)
	a.Sheet.QuickBuild(result.RulesFor(c, a))
	after := result.BudgetOf(c, a)
	if after.XP == before.XP && after.Unspent == before.Unspent && after.Picks.Total() == before.Picks.Total() {
		return told, refusal.New("%s has nothing left that Quick build can spend.", a.Name)
	}
	c.World.Refit(a)
	return result.Told[result.Sheet]{Result: result.WholeSheet(c, a), Private: engine.RatingsHidden(a)}, nil
}

// OfferList is a list of things to choose among, few enough for one select.
type OfferList struct {
	Name   string
	Offers []Offer
}

// Offer is a power or a piece of gear on offer.
type Offer struct {
	Name, Line string
	Held       bool
}

// Choices is a sheet, with the powers and gear that it could take.
type Choices struct {
	Sheet result.Sheet
	// Lists has the stock gear last.
	Lists []OfferList
}

// listSize is the most that a select holds.
const listSize = 25

// ChoicesOf lists what a character could take. An approved one is offered only what a free pick would pay for.
func ChoicesOf(c *engine.Campaign, as string) (Choices, error) {
	a, err := c.NeedScion(as)
	if err != nil {
		return Choices{}, err
	}
	s := a.Sheet
	choices, knacks, boons := Choices{Sheet: result.WholeSheet(c, a)}, []Offer{}, []Offer{}
	for _, p := range s.Offers(c.SheetRules()) {
		offer := Offer{
			p.Name,
			result.Joined(p.Source()+result.IfSome(p.Level, " %d"), p.Definition().Text),
			slices.Contains(s.PowerNames(), p.Name),
		}
		switch {
		case s.Approved() && (offer.Held || !s.HasPick(p)):
		case p.Epic != "":
			knacks = append(knacks, offer)
		default:
			boons = append(boons, offer)
		}
	}
	choices.Lists = slices.Concat(inLists("Knacks", knacks), inLists("Boons", boons), []OfferList{gearList(s)})
	return choices, nil
}

// inLists deals offers into as many lists as they need.
func inLists(name string, offers []Offer) (dealt []OfferList) {
	for some := range slices.Chunk(offers, listSize) {
		dealt = append(dealt, OfferList{name, some})
	}
	return dealt
}

func gearList(s *character.Sheet) OfferList {
	gear := lists.Map(character.ArmorNames(), func(name string) Offer {
		armor, _ := character.StockArmor(name)
		return Offer{name, result.ArmorLine(armor), slices.Contains(s.GearNames(), name)}
	})
	weapons := lists.Map(character.WeaponNames(), func(name string) Offer {
		weapon, _ := character.StockWeapon(name)
		return Offer{name, result.WeaponLine(weapon), slices.Contains(s.GearNames(), name)}
	})
	return OfferList{"Weapons and armour", append(weapons[:min(len(weapons), listSize-len(gear))], gear...)}
}

var errStaleList = refusal.New("The sheet has changed since that list was drawn. Open it again.")

// Choose makes a character hold just those of one list's offers that are wanted.
func Choose(c *engine.Campaign, as string, list int, wanted func(string) bool) (result.Told[result.Update], error) {
	choices, err := ChoicesOf(c, as)
	if err != nil {
		return result.Told[result.Update]{}, err
	}
	if list < 0 || list >= len(choices.Lists) {
		return result.Told[result.Update]{}, errStaleList
	}
	return result.UpdateScion(c, as, func(e *result.Edit, s *character.Sheet) error {
		var mistakes []error
		for _, offer := range choices.Lists[list].Offers {
			if wanted(offer.Name) != offer.Held {
				mistakes = append(mistakes, toggle(c, e, offer, list == len(choices.Lists)-1))
			}
		}
		s.OpenPurviews()
		return refusal.All(mistakes...)
	})
}

func toggle(c *engine.Campaign, e *result.Edit, offer Offer, isGear bool) error {
	s := e.Actor.Sheet
	weapon, isWeapon := character.StockWeapon(offer.Name)
	armor, _ := character.StockArmor(offer.Name)
	switch {
	case !isGear && offer.Held:
		power, err := s.RemovePower(offer.Name)
		e.Lose(power)
		return err
	case !isGear:
		return addPower(c, e, character.PowerSpec{Name: offer.Name})
	case offer.Held:
		e.Change(offer.Name, "held", "")
		_, _, err := s.RemoveGear(offer.Name)
		return err
	}
	e.Change(offer.Name, "", offer.Line)
	return WatchForGifts(c, e, func() error {
		if isWeapon {
			return s.PutWeapon(weapon)
		}
		return s.PutArmor(armor)
	})
}

// ChangeRole sets what Quick build spends toward. A draft that is just as Quick build made it is built again.
func ChangeRole(c *engine.Campaign, as, typed string) (result.Told[result.Update], error) {
	role, err := character.ParseRole(typed)
	if err != nil {
		return result.Told[result.Update]{}, err
	}
	return result.UpdateScion(c, as, func(e *result.Edit, s *character.Sheet) error {
		e.Change("Role", string(s.PlayedRole()), string(role))
		rebuilt, err := s.Redirect(result.RulesFor(c, e.Actor), func() error { s.Role = role; return nil })
		if rebuilt {
			e.Note(rebuiltNote)
		} else {
			e.Note("Quick build will spend toward it. What is on the sheet stays.")
		}
		e.Budget = true
		return err
	})
}

const rebuiltNote = "The sheet was as Quick build had made it, so it is built again to suit."
