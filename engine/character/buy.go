package character

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"scionbot/engine/character/notation"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// kindBirthright lets a Birthright be named among the traits for sale.
const kindBirthright TraitKind = "Birthright"

// ErrNeedsConsent stops a Birthright purchase that lacks nothing else. The sheet is unchanged.
var ErrNeedsConsent error = refusal.Error("A new Birthright dot needs the GM's consent; " +
	"ask the GM to make this purchase for you.")

var errDraft = refusal.New("A draft buys nothing: type its final ratings with /character set, " +
	"and the XP is worked out.")

// Purchase is something bought. It is Free when unspent dots or picks paid for all of it.
type Purchase struct {
	Trait string `json:"trait"`
	To    int    `json:"to"`
	XP    int    `json:"xp"`
	Free  bool   `json:"free,omitempty"`
}

// Buy adds one dot to a trait or a Birthright, or one specialty as in "Melee (Axes)", on an approved sheet.
// Consent is the GM's, which only a Birthright needs.
func (s *Sheet) Buy(typed string, consent bool, r Rules) (Purchase, error) {
	if !s.Approved() {
		return Purchase{}, errDraft
	}
	t, entry, err := s.wanted(typed)
	switch {
	case err != nil:
		return Purchase{}, err
	case t.kind == kindBirthright:
		i, _ := indexOf(s.Birthrights, t.name)
		b := s.Birthrights[i]
		b.Dots++
		return s.BuyBirthright(b, consent, r)
	case t.kind == KindLegend:
		return Purchase{}, refusal.New("Legend cannot be bought; the GM gives it with /award.")
	case t.kind == KindAbility && len(entry.Asides) == 1 && entry.Rating == notation.Unrated:
		return s.buySpecialty(t, entry.Asides[0])
	case len(entry.Asides) > 0 || entry.Rating != notation.Unrated && entry.Rating != s.rating(t)+1:
		return Purchase{}, refusal.New("Buy one dot or one specialty at a time; %s is %d now, so type just %[1]s.",
			t, s.rating(t))
	case t.kind == KindWillpower:
		return s.buyWillpower()
	}
	return s.buyDot(t, r)
}

func (s *Sheet) wanted(typed string) (trait, notation.Entry, error) {
	known := slices.Concat(s.vocabulary(), spell(kindBirthright, each(s.Birthrights, Birthright.name)...))
	if found := known.matches(names.Fold(typed)); len(found) == 1 {
		return found[0], notation.Entry{Rating: notation.Unrated}, nil
	}
	if p, ok := StockPower(typed); ok {
		return trait{}, notation.Entry{}, refusal.New("%s is a power; buy it with /power add.", p.Name)
	}
	entries := notation.Scan(typed)
	if len(entries) != 1 || len(typed) > maxTyped {
		return trait{}, notation.Entry{}, refusal.New("Buy one thing at a time, such as Melee, " +
			"Epic Wits or Melee (Axes).")
	}
	t, err := known.resolve("trait", entries[0].Name, KindPurview, KindVirtue)
	if t.kind == kindBirthright {
		err = refusal.New("Buy one dot at a time; type just %s.", t)
	}
	return t, entries[0], err
}

// Buyable lists the names that Buy takes.
func (s *Sheet) Buyable() []string {
	var buyable []string
	for _, word := range s.vocabulary() {
		closed := word.trait.kind == KindVirtue && s.rating(word.trait) == 0 && len(s.Virtues) >= len(freeVirtues)
		closed = closed || word.trait.kind == KindLegend || s.descentFault(word.trait) != nil
		if name := word.trait.String(); !closed && !slices.Contains(buyable, name) {
			buyable = append(buyable, name)
		}
	}
	return append(buyable, each(s.Birthrights, Birthright.name)...)
}

func (s *Sheet) buyDot(t trait, r Rules) (Purchase, error) {
	to := s.rating(t) + 1
	if limit, why := s.limit(t); to > limit {
		return Purchase{}, refusal.New("%s cannot rise to %d: the limit is %d, %s.", t, to, limit, why)
	}
	if err := s.descentFault(t); err != nil {
		return Purchase{}, err
	}
	defer s.followWillpower(s.Willpower())
	paidVirtues := len(s.paidVirtueDots())
	s.rate(t, to)
	var price int
	switch a := &s.Account; t.kind {
	case KindAttribute:
		price = draw(&a.Unspent.Attributes, 1) * attributeXP
	case KindAbility:
		price = draw(&a.Unspent.Abilities, 1) * abilityXP
		if to <= r.HalfPrice[Ability(t.name)] {
			price /= 2
		}
	case KindVirtue:
		if faults := s.virtueFaults(); to == 1 && len(faults) > 0 {
			return Purchase{}, faults[0]
		}
		if len(s.paidVirtueDots()) > paidVirtues || draw(&a.UnspentVirtues, 1) > 0 {
			price, a.VirtueDots = virtueDotXP(to), min(a.VirtueDots+1, maxVirtues*maxRating)
		}
	default:
		price = draw(&a.Unspent.Power, 1) * powerDotXP(to)
	}
	if err := s.checkCounts(); err != nil {
		return Purchase{}, err
	}
	return s.charge(Purchase{Trait: t.String(), To: to, XP: price}, fmt.Sprintf("%s %d", t, to))
}

// draw takes dots from a free stock, and returns how many it could not cover.
func draw(stock *int, dots int) int {
	free := min(*stock, dots)
	*stock -= free
	return dots - free
}

func (s *Sheet) charge(p Purchase, ledgerText string) (Purchase, error) {
	if p.XP > max(s.Account.XP, 0) {
		return Purchase{}, refusal.New("%s costs %d XP, with %d left; the GM gives more with /award.",
			ledgerText, p.XP, s.Account.XP)
	}
	p.Free = p.XP == 0
	s.Account.XP -= p.XP
	s.record(-p.XP, ledgerText)
	return p, nil
}

func (s *Sheet) buySpecialty(t trait, typed string) (Purchase, error) {
	if len(names.List(typed)) != 1 {
		return Purchase{}, refusal.New("Buy one specialty at a time, as in Melee (Axes).")
	}
	changes, err := s.setSpecialties(setting{t, notation.Unrated, names.List(typed)})
	if err != nil {
		return Purchase{}, err
	}
	if len(changes) == 0 {
		return Purchase{}, refusal.New("%s already has the specialty %s; name another.", t, names.Quote(typed))
	}
	return s.buyPick(t, changes[0].Trait, specialtyXP)
}

func (s *Sheet) buyWillpower() (Purchase, error) {
	if s.Account.WillpowerShift >= 0 {
		return Purchase{}, refusal.New("XP only replaces lost Willpower, and none is lost; " +
			"each Virtue dot bought adds one.")
	}
	if err := s.AdjustWillpower(1); err != nil {
		return Purchase{}, err
	}
	bought := Purchase{Trait: "Willpower", To: s.Willpower(), XP: willpowerXP}
	return s.charge(bought, fmt.Sprintf("Willpower %d", bought.To))
}

// BuyBirthright adds or raises a Birthright on an approved sheet, and charges for the new dots.
// A change to what it opens or mimics costs nothing, but needs consent as a dot does.
func (s *Sheet) BuyBirthright(b Birthright, consent bool, r Rules) (Purchase, error) {
	if !s.Approved() {
		return Purchase{}, errDraft
	}
	b, err := b.tidy()
	if err != nil {
		return Purchase{}, err
	}
	var former Birthright
	if i, held := indexOf(s.Birthrights, b.Name); held {
		former = s.Birthrights[i]
	}
	dots := b.Dots - former.Dots
	samePurviews := slices.Equal(b.Purviews, former.Purviews)
	switch {
	case b.Transient || former.Transient:
		return Purchase{}, refusal.New("A transient Birthright is not bought; the GM sets %s with /gear birthright.",
			b.Name)
	case dots < 0:
		return Purchase{}, refusal.New("%s has %d dots, and only the GM lowers it.", b.Name, former.Dots)
	case dots == 0 && b.Kind == former.Kind && samePurviews && maps.Equal(b.Mimics, former.Mimics):
		return Purchase{}, refusal.New("%s is already just that; give it more dots to raise it.", b.Name)
	case !samePurviews && b.openingFault() != nil:
		return Purchase{}, b.openingFault()
	case dots > 0:
		if err := cmp.Or(s.birthrightFault(b), s.birthrightTotalFault(s.birthrightDots()+dots)); err != nil {
			return Purchase{}, err
		}
	}
	// The purchase is tried on a copy, so that consent is asked only for one that would succeed.
	trial := *s
	trial.Birthrights = slices.Clone(s.Birthrights)
	if err := trial.PutBirthright(b, r); err != nil {
		return Purchase{}, err
	}
	price := draw(&trial.Account.Unspent.Birthrights, dots) * birthrightXP
	bought, err := trial.charge(Purchase{Trait: b.Name, To: b.Dots, XP: price}, fmt.Sprintf("%s %d", b.Name, b.Dots))
	switch {
	case err != nil:
		return Purchase{}, err
	case !consent:
		return bought, ErrNeedsConsent
	}
	*s = trial
	return bought, nil
}

// PurchaseOrder is one item of a list of purchases.
type PurchaseOrder struct {
	// Each is what Buy takes, so many Times. If Power is set, it is bought in place of that.
	Each, Power string
	Times       int
	// Birthright is set if it is one, as it would end up.
	Birthright *Birthright
}

// PurchaseOrders reads a list such as "Melee 5, Epic Wits 2, Courage": each with the rating wanted, or one dot more.
func (s *Sheet) PurchaseOrders(list string, r Rules) (orders []PurchaseOrder, err error) {
	items := notation.Items(list)
	if _, whole := indexOf(s.Birthrights, list); whole {
		items = []string{list}
	}
	if err := cmp.Or(checkLength(list), atMost("purchases in a list", len(items), maxPowers)); err != nil {
		return nil, err
	}
	var mistakes []error
	for _, item := range items {
		order, err := s.purchaseOrder(item, r)
		orders = append(orders, order)
		mistakes = append(mistakes, err)
	}
	return orders, refusal.All(mistakes...)
}

func (s *Sheet) purchaseOrder(item string, r Rules) (PurchaseOrder, error) {
	name, rating := notation.CutRating(item)
	if _, whole := indexOf(s.Birthrights, item); whole {
		name, rating = item, notation.Unrated
	}
	if i, held := indexOf(s.Birthrights, name); held {
		b := s.Birthrights[i]
		dots := cmp.Or(max(rating, 0), b.Dots+1) - b.Dots
		if dots < 1 {
			return PurchaseOrder{}, refusal.New("%s has %d dots already.", b.Name, b.Dots)
		}
		b.Dots += dots
		return PurchaseOrder{Each: b.Name, Times: dots, Birthright: &b}, nil
	}
	if i, ok := names.FindLoosely(item, r.PowerNames()); ok && !IsTrait(item) {
		return PurchaseOrder{Power: r.PowerNames()[i], Times: 1}, nil
	}
	t, entry, err := s.wanted(item)
	switch {
	case err != nil || entry.Rating == notation.Unrated || len(entry.Asides) > 0:
		return PurchaseOrder{Each: item, Times: 1}, err
	case entry.Rating <= s.rating(t):
		return PurchaseOrder{}, refusal.New("%s is %d already; "+
			"give the rating that you want, or just %[1]s for one dot more.", t, s.rating(t))
	}
	return PurchaseOrder{Each: t.typed(), Times: min(entry.Rating-s.rating(t), maxRating)}, nil
}
