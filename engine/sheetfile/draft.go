package sheetfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
	"scionbot/engine/sheetfile/decode"
)

// highestRating is the most dots that any trait is believed to have.
const highestRating = 13

// readAnyLayout reads a sheet as people keep it. Whatever it is not sure of, it leaves unused and lists.
func readAnyLayout(file decode.File, reading *Reading, r character.Rules) error {
	words := vocabularyOf(r)
	rows, err := layOut(file, words)
	if err != nil {
		return err
	}
	s := scan(rows, words)
	chosen := s.choose(highestRating)
	if !slices.ContainsFunc(chosen, func(c candidate) bool { return c.kind != character.KindWillpower }) {
		return refusal.New("No ratings were found in that text; " +
			"write them as in Strength: 3, Dexterity ●●●○○ or Melee (Swords) 3.")
	}
	s.identify(reading, rows)
	rated := rateAll(reading.Sheet, chosen)
	s.readPoints(reading, rated)
	for _, b := range s.birthrights {
		_, again := names.Find(b.Name, birthrightNames(reading.Sheet))
		if !again && change(reading.Sheet, func(d *character.Sheet) error { return d.PutBirthright(b.Birthright, r) }) {
			b.source.useKnown()
			b.name.use()
		}
	}
	s.learn(reading.Sheet, r)
	s.inferPurviews(reading.Sheet)
	s.arm(reading.Sheet, rated)
	s.wear(reading.Sheet, rated)
	takeStockGear(reading.Sheet, s.bareGear)
	reading.Absent, reading.Unused, reading.Notes = absent(reading.Sheet, rated), unused(rows), s.notes
	return nil
}

func birthrightNames(s *character.Sheet) []string {
	return texts(s.Birthrights, func(b character.Birthright) string { return b.Name })
}

// change reports whether a change to a sheet worked. It tries it on a copy, since a refusal may leave it half done.
func change(sheet *character.Sheet, try func(*character.Sheet) error) bool {
	draft := *sheet
	if try(&draft) != nil {
		return false
	}
	*sheet = draft
	return true
}

// rateAll puts ratings on a sheet, and returns those that it took, by trait.
func rateAll(sheet *character.Sheet, chosen []candidate) map[string]candidate {
	set := func(format string, args ...any) bool {
		return change(sheet, func(draft *character.Sheet) error {
			_, err := draft.Set(fmt.Sprintf(format, args...))
			return err
		})
	}
	rated := map[string]candidate{}
	for _, c := range chosen {
		if c.kind == character.KindLegend {
			sheet.StartAt(c.dots)
		} else if c.kind != character.KindWillpower && !set("%s %d", c.trait, c.dots) {
			continue
		}
		rated[c.trait] = c
		c.use()
		if c.dots > 0 && len(c.specialties) > 0 {
			set("%s (%s)", c.trait, strings.Join(c.specialties, ", "))
		}
	}
	return rated
}

// readPoints reads Willpower, the XP left, and the points in hand, as in "Legend 3 (4/9)" or "Legend Points: 4/9".
func (s *scanner) readPoints(reading *Reading, rated map[string]candidate) {
	number := func(st stat, trait character.TraitKind) *int {
		p, at := s.stats[st], 0
		if rest := rated[string(trait)].rest; p != nil {
			at = p.statValue(0)
		} else if p, at = rest, 1; !rest.at(0).is("(") || !rest.at(2).is("/") {
			return nil
		}
		if !p.at(at).isRating() {
			return nil
		}
		p[:min(at+1+2*btoi(p.at(at+1).is("/")), len(p))].use()
		return new(p[at].value)
	}
	reading.LegendPoints = number(legendPointsStat, character.KindLegend)
	reading.WillpowerPoints = number(willpowerPointsStat, character.KindWillpower)
	reading.XPLeft = number(xpStat, "")
	willpower := rated[string(character.KindWillpower)]
	reading.Willpower = willpower.dots
	// In "5/7" one number is the points in hand, but "5/10" is out of the most there can be.
	if rest := willpower.rest; rest.at(0).is("/") && rest.at(1).isRating() && rest[1].value != 10 {
		reading.Willpower = max(rest[1].value, willpower.dots)
		reading.WillpowerPoints = new(min(rest[1].value, willpower.dots))
		rest[:2].use()
	}
}

// learn gives a sheet the knacks and boons that were found.
func (s *scanner) learn(sheet *character.Sheet, r character.Rules) {
	added := map[string]bool{}
	for _, p := range s.powers[:min(len(s.powers), mostFound)] {
		added[p.text] = added[p.text] || change(sheet, func(draft *character.Sheet) error {
			if _, known := r.Power(p.text); known {
				_, _, err := draft.AddPower(character.PowerSpec{Name: p.text}, r)
				return err
			}
			return draft.Add(character.SectionPowers, p.text, r)
		})
		if added[p.text] {
			p.source.use()
		}
	}
}

// inferPurviews rates a Purview by its highest boon where the sheet gives it no dots, as sheets for the base game do.
func (s *scanner) inferPurviews(sheet *character.Sheet) {
	stated := sheet.PurviewNames()
	for _, p := range sheet.Powers {
		isOwnBoon := p.Purview != "" && p.Relic == ""
		if isOwnBoon && !slices.Contains(stated, p.Purview) && p.Level > sheet.Purviews[p.Purview] {
			rateAll(sheet, []candidate{{trait: p.Purview.Typed(), dots: p.Level}})
			s.note("A Purview that the text does not rate has as many dots as its highest boon.")
		}
	}
}

// arm turns printed attacks into weapons. Everyone has the unarmed ones already.
func (s *scanner) arm(sheet *character.Sheet, rated map[string]candidate) {
	seen := map[string]bool{}
	for _, a := range s.attacks {
		switch {
		case !a.isWhole() || a.name == "" || seen[names.Fold(a.name)]:
			continue
		case unarmed.MatchString(a.name):
			a.use()
			continue
		}
		_, knowsDexterity := rated[string(character.Dexterity)]
		w, sure := a.ownNumbers(sheet, knowsDexterity)
		if sure && change(sheet, func(draft *character.Sheet) error { return draft.PutWeapon(w) }) {
			seen[names.Fold(a.name)] = true
			a.use()
		} else {
			s.note("Line %d: how is %s used, and what are its own numbers? Add it with /gear weapon.", a.line(), a.name)
		}
	}
}

// ownNumbers gives a weapon's bonuses. An accuracy with no sign is the whole pool if it is nearer to Dexterity and
// the Ability than to a bonus. The damage is then a total too, with Strength and the die that every hit adds.
func (a *attack) ownNumbers(sheet *character.Sheet, knowsDexterity bool) (w character.Weapon, sure bool) {
	const usualBonus, largestBonus = 3, 6
	w = a.weapon()
	stock := character.NewWeapon(a.name, w.Damage.Type != "")
	w.Speed, w.Damage.Type = cmp.Or(w.Speed, stock.Speed), cmp.Or(w.Damage.Type, stock.Damage.Type)
	surplus := w.Accuracy - sheet.Attribute(character.Dexterity) - sheet.Abilities[w.Ability]
	isBonus := a.numbers[accuracyStat].signed || a.numbers[damageStat].signed && w.Accuracy <= largestBonus
	isTotal := !isBonus && (a.has(parryStat) && !a.has(defenseStat) && a.numbers[parryStat].value > usualBonus ||
		w.Accuracy > usualBonus && max(surplus, -surplus) < w.Accuracy-1)
	if isTotal {
		w.Accuracy, w.Damage.Auto = surplus, 0
		if !a.numbers[damageStat].signed {
			w.Damage.Dice -= 1 + sheet.Attribute(character.Strength)*btoi(!w.Has(character.Firearm))
		}
	}
	isLikely := isBonus || w.Accuracy >= -usualBonus && w.Accuracy <= largestBonus
	return w, isLikely && w.Ability != "" && w.Damage.Dice >= 0 && (!isTotal || knowsDexterity && a.has(accuracyStat))
}

// wear puts on each armour once, under the name that says most. With none, soak that Stamina does not explain is one.
func (s *scanner) wear(sheet *character.Sheet, rated map[string]candidate) {
	put := func(a character.Armor) bool {
		return change(sheet, func(draft *character.Sheet) error { return draft.PutArmor(a) })
	}
	found := s.defences.armor
	slices.SortStableFunc(found, func(x, y foundArmor) int { return btoi(x.name == "") - btoi(y.name == "") })
	for _, a := range found {
		soak := a.soak.total()
		isSame := func(worn character.Armor) bool { return worn.Soak.B == soak.B && worn.Soak.L == soak.L }
		if soak.Total() == 0 || slices.ContainsFunc(sheet.Armor, isSame) ||
			put(character.Armor{Name: cmp.Or(a.name, "Armour"), Soak: soak, Hardness: a.hardness.total()}) {
			a.soak.use()
			a.hardness.use()
		}
	}
	soak := s.defences.soak
	if _, knowsStamina := rated[string(character.Stamina)]; !knowsStamina || len(soak.values) < 2 {
		return
	}
	bashing, bashingArmor := sheet.Soak(character.Bashing)
	lethal, lethalArmor := sheet.Soak(character.Lethal)
	rest := character.ByType{B: soak.total().B - bashing.Total(), L: soak.total().L - lethal.Total()}
	switch {
	case rest == character.ByType{} || rest == character.ByType{B: bashingArmor, L: lethalArmor}:
		soak.use()
	case len(sheet.Armor) == 0 && min(rest.B, rest.L) >= 0 && put(character.Armor{Name: "Armour", Soak: rest}):
		soak.use()
		s.note("Line %d gives more soak than Stamina explains. The other %s was taken for armour: is it?",
			soak.sources[0][0].line, rest)
	}
}

// takeStockGear takes the stock weapons and armour that are listed by name alone.
func takeStockGear(sheet *character.Sheet, items []phrase) {
	for _, item := range items {
		_, held := names.Find(item.String(), sheet.GearNames())
		w, isWeapon := character.StockWeapon(item.String())
		a, isArmor := character.StockArmor(item.String())
		if isWeapon && !held && sheet.PutWeapon(w) == nil || isArmor && sheet.Armor == nil && sheet.PutArmor(a) == nil {
			item.use()
		}
	}
}

// absent says what a sheet usually has and this one did not give. An unread Attribute would pass for one dot.
func absent(sheet *character.Sheet, rated map[string]candidate) (missing []string) {
	var unread []string
	for _, a := range character.Attributes {
		if _, given := rated[string(a)]; !given {
			unread = append(unread, string(a))
		}
	}
	if all := len(character.Attributes); len(unread) > 0 {
		missing = append(missing, fmt.Sprintf("Found %d of %d Attributes. Each of these has 1 dot: %s.",
			all-len(unread), all, strings.Join(unread, ", ")))
	}
	var none []string
	for _, part := range []struct {
		name  string
		count int
	}{
		{"divine parent", len(sheet.Parent)}, {"Legend", rated[string(character.KindLegend)].dots},
		{"Abilities", len(sheet.Abilities)}, {"Virtues", len(sheet.Virtues)}, {"Epic Attributes", len(sheet.Epics)},
		{"knacks or boons", len(sheet.Powers)}, {"Birthrights", len(sheet.Birthrights)},
	} {
		if part.count == 0 {
			none = append(none, part.name)
		}
	}
	if len(none) > 0 {
		missing = append(missing, "Not found: "+strings.Join(none, ", ")+".")
	}
	return missing
}
