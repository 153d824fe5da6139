package character

import (
	"cmp"
	"slices"
	"strings"

	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// Tags is every weapon tag.
var Tags = []Tag{Firearm, Ranged, Autofire, Piercing, LegendDamage}

// ParseTags reads a list parted by commas or spaces, or "none".
func ParseTags(typed string) ([]Tag, error) {
	var tags []Tag
	for _, word := range tagWords(typed) {
		i, err := names.Pick("tag", word, printed(Tags))
		if err != nil {
			return nil, err
		}
		tags = append(tags, Tags[i])
	}
	return inTagOrder(tags), nil
}

func tagWords(typed string) []string {
	joined := strings.NewReplacer("legend damage", string(LegendDamage), "none", "").Replace(names.Fold(typed))
	return names.List(strings.ReplaceAll(joined, " ", ","))
}

func inTagOrder(tags []Tag) []Tag {
	return without(Tags, func(tag Tag) bool { return !slices.Contains(tags, tag) })
}

// PutWeapon adds a weapon, or replaces the one of that name.
func (s *Sheet) PutWeapon(w Weapon) (err error) {
	if w.Name, err = names.Clean("weapon", w.Name); err != nil {
		return err
	}
	if err := w.check(); err != nil {
		return err
	}
	w.Tags = inTagOrder(w.Tags)
	if !s.HasRelic(w.Relic) {
		w.Relic = ""
	}
	return stow(s, &s.Weapons, w)
}

func (w Weapon) check() error {
	if i, taken := indexOf(unarmed, w.Name); taken {
		return refusal.New("%s is an unarmed attack that everyone has; give the weapon another name.", unarmed[i].Name)
	}
	if !slices.Contains(Abilities, w.Ability) {
		return refusal.New("%s needs an Ability, such as Melee, Brawl, Marksmanship or Thrown.", names.Quote(w.Name))
	}
	for _, tag := range w.Tags {
		if !slices.Contains(Tags, tag) {
			return names.Unknown("tag", string(tag), printed(Tags))
		}
	}
	return cmp.Or(
		checkName("weapon", w.Name),
		w.Damage.check(),
		within("Accuracy", w.Accuracy, -maxRating, maxRating),
		within("Defense", w.Defense, -maxRating, maxRating),
		within("Speed", w.Speed, 1, maxRating),
	)
}

// PutArmor adds an armour, or replaces the one of that name.
func (s *Sheet) PutArmor(a Armor) (err error) {
	if a.Name, err = names.Clean("armour", a.Name); err != nil {
		return err
	}
	if err := a.check(); err != nil {
		return err
	}
	a.Soak = a.Soaks()
	if !s.HasRelic(a.Relic) {
		a.Relic = ""
	}
	return stow(s, &s.Armor, a)
}

func (a Armor) check() error {
	return cmp.Or(checkName("armour", a.Name), a.Soak.check("soak"), a.Hardness.check("hardness"))
}

func stow[T named](s *Sheet, gear *[]T, piece T) error {
	if i, ok := indexOf(*gear, piece.name()); ok {
		(*gear)[i] = piece
		return nil
	}
	if err := atMost(gearLabel, s.gearCount()+1, maxGear); err != nil {
		return err
	}
	*gear = append(*gear, piece)
	return nil
}

const gearLabel = "weapons, armours and Birthrights together"

func (s *Sheet) gearCount() int { return len(s.Weapons) + len(s.Armor) + len(s.Birthrights) }

// GearNames lists weapons, armours and Birthrights. Pieces that share a name,
// such as a relic and the weapon that it is, are told apart as "Gram (weapon)".
func (s *Sheet) GearNames() []string {
	plain := slices.Concat(
		each(s.Weapons, Weapon.name),
		each(s.Armor, Armor.name),
		each(s.Birthrights, Birthright.name),
	)
	kinds := slices.Concat(
		slices.Repeat([]string{"weapon"}, len(s.Weapons)),
		slices.Repeat([]string{"armour"}, len(s.Armor)),
		slices.Repeat([]string{"Birthright"}, len(s.Birthrights)),
	)
	distinct := slices.Clone(plain)
	for i, name := range plain {
		if _, shared := names.Find(name, slices.Concat(plain[:i], plain[i+1:])); shared {
			distinct[i] += " (" + kinds[i] + ")"
		}
	}
	return distinct
}

// RemoveGear takes one piece away. A relic takes its mimicked boons and its gear with it.
// Nothing is refunded on an approved sheet.
func (s *Sheet) RemoveGear(typed string) (name string, lost []Power, err error) {
	i, err := names.Pick("gear", typed, s.GearNames())
	if err != nil {
		return "", nil, err
	}
	switch weapons, armors := len(s.Weapons), len(s.Armor); {
	case i < weapons:
		name = discard(&s.Weapons, i)
	case i < weapons+armors:
		name = discard(&s.Armor, i-weapons)
	default:
		name = discard(&s.Birthrights, i-weapons-armors)
	}
	return name, s.settleRelics(), nil
}

// DropWeapon takes away the weapon of that name, if there is one.
func (s *Sheet) DropWeapon(name string) {
	if i, held := indexOf(s.Weapons, name); held {
		discard(&s.Weapons, i)
	}
}

// DropArmor takes away the armour of that name, if there is one.
func (s *Sheet) DropArmor(name string) {
	if i, held := indexOf(s.Armor, name); held {
		discard(&s.Armor, i)
	}
}

func discard[T named](belongings *[]T, i int) string {
	name := (*belongings)[i].name()
	*belongings = without(*belongings, func(piece T) bool { return piece.name() == name })
	return name
}
