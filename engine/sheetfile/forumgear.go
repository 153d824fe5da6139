package sheetfile

import (
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/character/notation"
	"scionbot/engine/names"
)

var headedKinds = map[label]character.BirthrightKind{
	relicHeading: character.Relic, guideHeading: character.Guide, retainerHeading: character.Retainer,
}

// readBelongings reads the powers, Birthrights, weapons or armour that a heading announces.
func (f *forum) readBelongings(text string, heading label) {
	sec, read := character.SectionBirthrights, f.addBirthright
	switch {
	case heading == epicHeading || heading == purviewHeading:
		sec, read = character.SectionPowers, f.addPower
	case heading == weaponHeading:
		sec, read = character.SectionWeapons, f.add
	case heading == armorHeading:
		sec, read = character.SectionArmor, f.add
	case heading < birthrightHeading:
		f.markUsed(text, false)
		return
	}
	for _, item := range sec.Items(text) {
		item = strings.TrimLeftFunc(item, func(r rune) bool { return r == '•' || isOrnament(r) })
		if len(item) > maxItem || f.endsBelongings(item) {
			f.markUsed(item, false)
			continue
		}
		held := len(f.Sheet.Birthrights)
		f.markUsed(item, read(sec, item))
		if kind, ok := headedKinds[heading]; ok && len(f.Sheet.Birthrights) > held {
			if b := &f.Sheet.Birthrights[held]; b.Kind == character.OtherBirthright {
				b.Kind = kind
			}
		}
	}
}

// endsBelongings spots a derived value, such as "Dodge DV 7", which would otherwise pass for a Birthright.
func (f *forum) endsBelongings(item string) bool {
	end := strings.IndexAny(item, "0123456789●•(")
	if end < 0 || labelOf(item[:end]) != derivedField {
		return false
	}
	f.leaveBelongings()
	return true
}

func (f *forum) leaveBelongings() {
	if f.heading > combatHeading {
		f.heading, f.relic = plainHeading, ""
	}
}

func (f *forum) add(sec character.Section, item string) bool {
	if len(f.tried) >= maxAttempts {
		return false
	}
	return f.attempt(string(sec)+item, func() error {
		// A copy is changed, since a refusal may leave a sheet half done.
		draft := *f.Sheet
		err := draft.Add(sec, item, f.rules)
		if err == nil {
			*f.Sheet = draft
		}
		return err
	})
}

// addBirthright passes over prose, and the Purviews listed beneath a relic.
func (f *forum) addBirthright(sec character.Section, item string) bool {
	if !strings.ContainsAny(item, "0123456789●•") {
		return false
	}
	head, _ := notation.CutAside(item)
	name, _ := notation.CutRating(head)
	_, kind := character.Identify(name)
	const longestName = 6
	described := f.relic != "" && aProperty.MatchString(name) || len(strings.Fields(name)) > longestName
	held := len(f.Sheet.Birthrights)
	if kind != "" || described || labelOf(name) != unlabelled || !f.add(sec, item) {
		return false
	}
	if len(f.Sheet.Birthrights) > held && f.amongBirthrights() {
		f.relic, f.companion = f.Sheet.Birthrights[held].Name, false
	}
	return true
}

// addPower takes one from the catalogue whatever is said after it, and any other only with its source in brackets.
func (f *forum) addPower(sec character.Section, item string) bool {
	name, aside := notation.CutAside(item)
	if _, after, labelled := strings.Cut(name, ":"); labelled && f.addStockPower(after) {
		return true
	}
	if aside != "" && f.add(sec, item) {
		return true
	}
	name, _, _ = strings.Cut(name, ":")
	name, _, _ = strings.Cut(name, " - ")
	return f.addStockPower(name)
}

func (f *forum) addStockPower(name string) bool {
	known, ok := stockPower(name)
	return ok && f.add(character.SectionPowers, known)
}

func (f *forum) addStockPowers(list string) (all bool) {
	all = true
	for _, name := range names.List(list) {
		all = f.addStockPower(name) && all
	}
	return all
}

// powersByLetters leaves out those that share a Purview's name, which on a sheet means the Purview.
var powersByLetters = func() map[string]string {
	index := map[string]string{}
	for _, name := range character.PowerNames() {
		if !character.IsTrait(name) {
			index[names.Letters(name)] = name
		}
	}
	return index
}()

func stockPower(typed string) (name string, ok bool) {
	if len(typed) > 2*names.MaxLength {
		return "", false
	}
	if p, taken := character.StockPower(typed); taken && p.Ability != "" {
		return p.Name, true
	}
	name, ok = powersByLetters[names.Letters(typed)]
	return name, ok
}
