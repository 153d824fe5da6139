package character

import (
	"cmp"
	"slices"

	"scionbot/engine/names"
)

// Role is the part that a character plays in the band. It guides Quick build, and no rule reads it.
type Role string

// roleTraits is what a role is built on. Each list has the most important first.
type roleTraits struct {
	role       Role
	attributes []Attribute
	abilities  []Ability
	purviews   []Purview
	weapon     string
	knacks     []string
}

// The roles that Quick build treats in a way of their own.
const (
	fighter Role = "fighter"
	shooter Role = "shooter"
	sneak   Role = "sneak"
	mystic  Role = "mystic"
)

var (
	roles = load("roles", func(row []string) roleTraits {
		return roleTraits{
			role:       Role(row[0]),
			attributes: cell[Attribute](row[1]),
			abilities:  cell[Ability](row[2]),
			purviews:   cell[Purview](row[3]),
			weapon:     row[4],
			knacks:     cell[string](row[5]),
		}
	})
	// stapleKnacks serve any role, two for each Epic Attribute.
	stapleKnacks = load("staples", func(row []string) string { return row[0] })
)

// Roles lists them all.
func Roles() []Role { return each(roles, func(r roleTraits) Role { return r.role }) }

// ParseRole reads a role's name, or the start of it.
func ParseRole(typed string) (Role, error) {
	i, err := names.Pick("role", typed, printed(Roles()))
	if err != nil {
		return "", err
	}
	return Roles()[i], nil
}

// Attributes lists the three that the role is built on.
func (r Role) Attributes() []Attribute { return slices.Clone(r.traits().attributes) }

func (r Role) traits() roleTraits { return roles[max(slices.Index(Roles(), r), 0)] }

// PlayedRole is the role that was chosen, or else the one that suits the parent best.
func (s *Sheet) PlayedRole() Role {
	emblem, has := StockWeapon(godNamed(s.Parent).weapon)
	score := func(r roleTraits) int {
		if has && !emblem.Close() && r.role == shooter {
			return r.suits(s.Associated) + 2
		}
		return r.suits(s.Associated)
	}
	best := slices.MaxFunc(roles, func(a, b roleTraits) int { return cmp.Compare(score(a), score(b)) })
	return cmp.Or(s.Role, best.role)
}

// suits scores how much of a role a parent passes on. The role's first Ability is its mark, and counts most.
// A mystic is made by Purviews as the others are by Epic Attributes.
func (r roleTraits) suits(parent Associated) int {
	epic, purview := 3, 1
	if r.role == mystic {
		epic, purview = 1, 3
	}
	return epic*shared(r.attributes, parent.Epics) + purview*shared(r.purviews, parent.Purviews) +
		shared(r.abilities, parent.Abilities) + 3*shared(r.abilities[:1], parent.Abilities)
}

func shared[T comparable](some, others []T) int {
	return len(without(some, func(item T) bool { return !slices.Contains(others, item) }))
}

// fittingWeapon is the parent's own weapon if the role can use it, or else the role's.
func (s *Sheet) fittingWeapon() Weapon {
	role := s.PlayedRole()
	favours := func(a Ability) bool { return slices.Contains(s.Associated.Abilities, a) }
	emblem, has := StockWeapon(godNamed(s.Parent).weapon)
	name := role.traits().weapon
	switch {
	case has && role.canUse(emblem):
		return emblem
	case role == fighter && favours(Brawl) && !favours(Melee):
		name = "Brass knuckles"
	case role == shooter && favours("Thrown") && !favours("Marksmanship"):
		name = "Javelin"
	}
	weapon, _ := StockWeapon(name)
	return weapon
}

func (r Role) canUse(w Weapon) bool {
	const quick = 4
	switch r {
	case fighter:
		return w.Close()
	case shooter:
		return !w.Close()
	case sneak:
		return w.Speed <= quick
	}
	return true
}
