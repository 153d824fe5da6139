package sheetfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/character/notation"
	"scionbot/engine/names"
)

// arms is what has been printed of weapons and soak. It can be read only once the ratings are known.
type arms struct {
	attacks []attack
	// soak is the first total, with the line that gave it.
	soak     character.ByType
	soakLine Line
}

var (
	soakLabel = regexp.MustCompile(`(?i)^[•\s]*([\pL'’ ]{0,40}?)\s*\b(soak|armou?r)\b(?: soak)?\s*[:=]?\s*(.*)`)
	onlySoak  = regexp.MustCompile(
		`(?i)^([\pL\d'’ -]{2,50}?)\s*[:(]\s*(?:soak:?\s*)?(\+?\d+ ?[BLA]\b[\s,/+]*){2,3}\)?(?:[,.;].*)?$`,
	)
)

// readArms notes a line of attacks, soak or armour, and reports whether it was one.
func (f *forum) readArms(l Line) bool {
	if found := attacksIn(l); len(found) > 0 {
		for _, a := range found {
			if a.name == "" || slices.Contains([]string{"stats", "statistics", "weapon"}, names.Fold(a.name)) {
				a.name = f.relic
			}
			f.attacks = append(f.attacks, a)
		}
		return true
	}
	if len(l.Text) > maxItem || !strings.ContainsAny(l.Text, "0123456789") {
		return false
	}
	if m := soakLabel.FindStringSubmatch(l.Text); m != nil {
		return f.readSoak(l, m[1], m[2], m[3])
	}
	if m := onlySoak.FindStringSubmatch(l.Text); m != nil && f.heading >= birthrightHeading {
		soak, _ := soakIn(l.Text[len(m[1]):])
		return f.wear(m[1], soak)
	}
	return false
}

func (f *forum) readSoak(l Line, whose, word, numbers string) bool {
	total, aside := notation.CutAside(numbers)
	soak, parts := soakIn(total)
	switch {
	case parts < 2 || strings.Contains(strings.ToLower(numbers), "hardness"):
		return false
	case !strings.EqualFold(word, "soak"):
		name, _, named := strings.Cut(total, ":")
		if !named {
			name = strings.TrimSpace(whose + " " + word)
		}
		return f.wear(name, soak)
	case f.relic != "":
		return f.wear(f.relic, soak)
	case f.soakLine.Number != 0:
		return false
	}
	f.soak, f.soakLine = soak, l
	if worn, parts := soakIn(aside); parts >= 2 {
		name := strings.Trim(aside[:strings.IndexAny(aside, "+0123456789")], " ,:")
		f.wear(cmp.Or(name, "Armour"), worn)
	}
	return true
}

// wear adds an armour once, under the name that says most.
func (f *forum) wear(name string, soak character.ByType) bool {
	same := slices.IndexFunc(
		f.Sheet.Armor,
		func(a character.Armor) bool { return a.Soak.B == soak.B && a.Soak.L == soak.L },
	)
	if same < 0 {
		return f.attempt(
			"armour "+name,
			func() error { return f.Sheet.PutArmor(character.Armor{Name: name, Soak: soak}) },
		)
	}
	if clean, err := names.Clean(
		"armour",
		name,
	); err == nil &&
		strings.HasPrefix(names.Fold(f.Sheet.Armor[same].Name), "armo") {
		f.Sheet.Armor[same].Name = clean
	}
	return true
}

// settleArms turns printed totals into a weapon's and an armour's own numbers.
func (f *forum) settleArms() {
	seen := map[string]bool{}
	for _, a := range f.attacks {
		if unarmed.MatchString(a.name) {
			continue
		}
		if seen[names.Fold(a.name)] || a.name == "" || !f.arm(a) {
			f.Unused = append(f.Unused, a.line)
		}
		seen[names.Fold(a.name)] = true
	}
	if f.soakLine.Number == 0 || len(f.Sheet.Armor) > 0 {
		return
	}
	bashing, _ := f.Sheet.Soak(character.Bashing)
	lethal, _ := f.Sheet.Soak(character.Lethal)
	rest := character.ByType{B: f.soak.B - bashing.Total(), L: f.soak.L - lethal.Total()}
	_, knowsStamina := f.ratings[string(character.Stamina)]
	if knowsStamina && min(rest.B, rest.L) >= 0 && rest.Total() > 0 && f.wear("Armour", rest) {
		f.note(
			"Line %d gives more soak than Stamina explains. The other %s was taken for armour: is it?",
			f.soakLine.Number,
			rest,
		)
	} else if rest.Total() != 0 {
		f.Unused = append(f.Unused, f.soakLine)
	}
}

func (f *forum) arm(a attack) bool {
	const largestBonus = 4
	ability, tags, sure := a.use()
	w := character.Weapon{
		Name:     a.name,
		Ability:  ability,
		Tags:     tags,
		Accuracy: a.accuracy,
		Damage:   a.damage,
		Defense:  a.defense,
		Speed:    cmp.Or(a.speed, 5),
	}
	if !a.signed && (a.accuracy > largestBonus || a.parry > 0) {
		s := f.Sheet
		w.Accuracy -= s.Attribute(character.Dexterity) + s.Abilities[ability]
		w.Damage.Dice, w.Damage.Auto = w.Damage.Dice-1, 0
		if !w.Has(character.Firearm) {
			w.Damage.Dice -= s.Attribute(character.Strength)
		}
	}
	if !sure || w.Damage.Dice < 0 {
		f.note(
			"Line %d: how is %s used, and what are its own numbers? Add it with /gear weapon.",
			a.line.Number,
			a.name,
		)
		return false
	}
	return f.attempt("weapon "+a.name, func() error { return f.Sheet.PutWeapon(w) })
}
