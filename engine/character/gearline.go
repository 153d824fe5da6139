package character

import (
	"fmt"
	"regexp"
	"strings"

	"scionbot/engine/names"
)

const (
	weaponExample = "Axe: Melee, +1, 5L, Defense +1, Speed 5"
	armorExample  = "Mail: 2B/3L, hardness 1"
)

// fillingStock is how many stock weapons, from the first, also fill in what a weapon with its own damage leaves out.
// The rest do not, so that a line or a file written before they were stocked means what it did.
const fillingStock = 9

// NewWeapon gives the stock weapon of that name, or else a Melee weapon of Speed 5 that still needs its damage.
func NewWeapon(name string, hasOwnDamage bool) Weapon {
	_, fills := names.Find(name, WeaponNames()[:fillingStock])
	if w, ok := StockWeapon(name); ok && (fills || !hasOwnDamage) {
		return w
	}
	return Weapon{Name: name, Ability: Melee, Speed: 5}
}

func (w Weapon) line() string {
	full := w.fullLine()
	if stock, ok := StockWeapon(w.Name); ok && strings.EqualFold(stock.fullLine(), full) {
		return w.Name
	}
	return full
}

func (w Weapon) fullLine() string {
	line := fmt.Sprintf("%s: %s, %+d, %s, Defense %+d, Speed %d",
		w.Name, w.Ability, w.Accuracy, w.Damage, w.Defense, w.Speed)
	return strings.Join(append([]string{line}, printed(w.Tags)...), ", ")
}

// cutNumbers parts an item at its first colon. Later ones, as in "Speed: 5", mean nothing.
func cutNumbers(item string) (name, numbers string) {
	name, numbers, _ = strings.Cut(item, ":")
	return strings.TrimSpace(name), strings.ReplaceAll(numbers, ":", " ")
}

func parseWeapon(item string) (Weapon, error) {
	name, numbers := cutNumbers(item)
	var own Weapon
	for _, part := range names.List(numbers) {
		own.readNumber(names.Fold(part))
	}
	w := NewWeapon(name, own.Damage.Type != "")
	var tags []Tag
	for _, part := range names.List(numbers) {
		if w.readNumber(names.Fold(part)) {
			continue
		}
		if ability, err := ParseAbility(part); err == nil {
			w.Ability = ability
			continue
		}
		more, err := ParseTags(part)
		if err != nil {
			return Weapon{}, unreadableItem(part, weaponExample)
		}
		tags = append(tags, more...)
		w.Tags = tags
	}
	if w.Damage.Type == "" {
		return Weapon{}, unreadableItem(item, weaponExample+", or name a stock weapon: "+names.Or(WeaponNames()))
	}
	return w, nil
}

var weaponNumberPattern = regexp.MustCompile(`^(|acc|accuracy|def|defen[sc]e|spd|speed) ?([+-]?\d+)$`)

func (w *Weapon) readNumber(part string) bool {
	m := weaponNumberPattern.FindStringSubmatch(part)
	switch {
	case m == nil:
		damage, err := ParseDamage(strings.TrimPrefix(strings.TrimPrefix(part, "damage"), "dmg"))
		if err == nil {
			w.Damage = damage
		}
		return err == nil
	case strings.HasPrefix(m[1], "d"):
		w.Defense = number(m[2])
	case strings.HasPrefix(m[1], "s"):
		w.Speed = number(m[2])
	default:
		w.Accuracy = number(m[2])
	}
	return true
}

func (a Armor) line() string {
	if a.Hardness == (ByType{}) {
		return fmt.Sprintf("%s: %s", a.Name, a.Soaks())
	}
	return fmt.Sprintf("%s: %s, hardness %s", a.Name, a.Soaks(), a.Hardness)
}

func parseArmor(item string) (a Armor, err error) {
	name, numbers := cutNumbers(item)
	soak, hardness, hard := strings.Cut(names.Fold(numbers), "hardness")
	soak = strings.Trim(strings.TrimPrefix(soak, "soak"), " ,;")
	if stock, ok := StockArmor(name); ok && soak == "" && !hard {
		return stock, nil
	}
	if soak == "" && !hard {
		return Armor{}, unreadableItem(item, armorExample)
	}
	a.Name = name
	if soak != "" {
		a.Soak, err = ParseByType("soak", soak)
	}
	if hard && err == nil {
		a.Hardness, err = ParseByType("hardness", hardness)
	}
	return a, err
}
