package character

import (
	"embed"
	"encoding/csv"
	"slices"
	"strings"

	"scionbot/engine/names"
	"scionbot/engine/power"
)

// The catalogue holds names and numbers of the base game, each a default that a table may override.
// The stock weapons and armour are our own.
//
//go:embed catalogue/*.csv
var catalogueFiles embed.FS

type pantheon struct {
	name    string
	virtues []Virtue
	own     Purview
	// spellings are its other names.
	spellings []string
}

type god struct {
	name, pantheon string
	associated     Associated
	// weapon is the stock weapon that the god is known by, if any, and spellings are the god's other names.
	weapon    string
	spellings []string
}

var (
	pantheons = load("pantheons", func(row []string) pantheon {
		return pantheon{row[0], cell[Virtue](row[1]), Purview(row[2]), cell[string](row[3])}
	})
	gods = load("gods", func(row []string) god {
		associated := Associated{merged(cell[string](row[4])), cell[Attribute](row[2]), cell[Purview](row[3])}
		return god{row[0], row[1], associated, row[5], cell[string](row[6])}
	})
	// commonPurviews belong to no one pantheon.
	commonPurviews = load("purviews", func(row []string) Purview { return Purview(row[0]) })

	stockWeapons = load("weapons", func(row []string) Weapon {
		damage, err := ParseDamage(row[3])
		mustLoad(err)
		return Weapon{
			Name: row[0], Ability: Ability(row[1]), Accuracy: number(row[2]), Damage: damage,
			Defense: number(row[4]), Speed: number(row[5]), Tags: cell[Tag](row[6]),
		}
	})

	stockArmor = load("armor", func(row []string) Armor {
		soak, err := ParseByType("soak", row[1])
		mustLoad(err)
		return Armor{Name: row[0], Soak: soak}
	})

	ownPurviews  = each(pantheons, func(p pantheon) Purview { return p.own })
	purviewWords = spell(KindPurview, slices.Concat(commonPurviews, ownPurviews)...)
	virtueWords  = spell(KindVirtue, allVirtues()...)
	stockWords   = slices.Concat(basicWords, epicWords, purviewWords, virtueWords)
)

func load[T any](file string, read func(row []string) T) []T {
	data, err := catalogueFiles.ReadFile("catalogue/" + file + ".csv")
	mustLoad(err)
	rows, err := csv.NewReader(strings.NewReader(string(data))).ReadAll()
	mustLoad(err)
	return each(rows[1:], read)
}

// mustLoad stops at a fault in the embedded files, which any test would meet first.
func mustLoad(err error) {
	if err != nil {
		panic("character: catalogue: " + err.Error())
	}
}

func cell[T ~string](text string) []T {
	return each(names.List(text), func(item string) T { return T(item) })
}

func merged(abilities []string) []Ability {
	return each(abilities, func(name string) Ability {
		ability, err := ParseAbility(name)
		mustLoad(err)
		return ability
	})
}

func allVirtues() []Virtue {
	var all []Virtue
	for _, p := range pantheons {
		all = append(all, p.virtues...)
	}
	return sortedSet(all)
}

// Pantheons lists those in the catalogue.
func Pantheons() []string { return each(pantheons, func(p pantheon) string { return p.name }) }

// pantheonNamed gives the zero pantheon for one that the catalogue lacks.
func pantheonNamed(typed string) pantheon {
	if i, ok := recognise(typed, Pantheons(), func(i int) []string { return pantheons[i].spellings }); ok {
		return pantheons[i]
	}
	return pantheon{}
}

// godNamed gives the zero god for one that the catalogue lacks.
func godNamed(typed string) god {
	if i, ok := recognise(typed, GodNames(), func(i int) []string { return gods[i].spellings }); ok {
		return gods[i]
	}
	return god{}
}

// LikelyGod is the catalogue's god whom a name means or misspells, or empty if it is like none.
func LikelyGod(typed string) string {
	if g := godNamed(typed); g.name != "" {
		return g.name
	}
	// Two swapped letters are too great a slip for Nearest in a name as short as Thor.
	letters := func(name string) []rune { return slices.Sorted(slices.Values([]rune(names.Letters(name)))) }
	for _, g := range gods {
		if slices.Equal(letters(typed), letters(g.name)) {
			return g.name
		}
	}
	nearest, _ := names.Nearest(typed, GodNames())
	return nearest
}

// PantheonVirtues gives a pantheon's four, or none for one that the catalogue lacks.
func PantheonVirtues(pantheon string) []Virtue { return slices.Clone(pantheonNamed(pantheon).virtues) }

// Gods lists the gods of one pantheon.
func Gods(pantheon string) []string {
	var members []string
	want := pantheonNamed(pantheon).name
	for _, g := range gods {
		if g.pantheon == want {
			members = append(members, g.name)
		}
	}
	return members
}

// GodNames lists every god in the catalogue.
func GodNames() []string { return each(gods, func(g god) string { return g.name }) }

// PowerNames lists the catalogue's knacks and boons.
func PowerNames() []string { return each(power.Catalogue(), definitionName) }

// SourceNames lists the Epic Attributes and the catalogue's Purviews.
func SourceNames() []string { return slices.Concat(epicWords, purviewWords).printed() }

// WeaponNames lists the stock weapons.
func WeaponNames() []string { return each(stockWeapons, Weapon.name) }

// StockWeapon gives the generic weapon with exactly this name.
func StockWeapon(name string) (Weapon, bool) {
	i, ok := names.FindLoosely(name, WeaponNames())
	if !ok {
		return Weapon{}, false
	}
	w := stockWeapons[i]
	w.Tags = slices.Clone(w.Tags)
	return w, true
}

// ArmorNames lists the stock armours.
func ArmorNames() []string { return each(stockArmor, Armor.name) }

// StockArmor gives the generic armour with this name, however armour is spelt.
func StockArmor(name string) (Armor, bool) {
	i, ok := names.FindLoosely(strings.ReplaceAll(names.Fold(name), "armor", "armour"), ArmorNames())
	if !ok {
		return Armor{}, false
	}
	return stockArmor[i], true
}
