package sheetfile

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/BurntSushi/toml"

	"scionbot/engine/character"
)

// page is a TOML file being written. It keeps the first error.
type page struct {
	bytes.Buffer
	err error
}

// put has the encoder write one key, which keeps the keys in the order of a printed sheet.
func put[T string | int | bool | []string](p *page, key string, value T) {
	if p.err == nil {
		p.err = toml.NewEncoder(p).Encode(map[string]T{key: value})
	}
}

// putSome leaves out a key that would say nothing.
func putSome[T string | int | bool](p *page, key string, value T) {
	if value != *new(T) {
		put(p, key, value)
	}
}

func (p *page) heading(text string) { p.WriteString("\n" + text + "\n") }

func texts[T any](values []T, text func(T) string) []string {
	list := make([]string, len(values))
	for i, value := range values {
		list[i] = text(value)
	}
	return list
}

// Write gives a sheet as TOML for a person to read and edit. Points in hand, approval and the ledger stay behind.
func Write(name string, s *character.Sheet, r character.Rules) ([]byte, error) {
	p := &page{}
	p.WriteString("# A Scion character sheet. Edit it freely, then bring it in with /character import.\n")
	put(p, "format", format)
	p.WriteString("\n")
	put(p, "name", name)
	if err := p.identity(s, r); err != nil {
		return nil, err
	}
	p.ratings(s)
	for _, b := range s.Birthrights {
		p.birthright(b)
	}
	for _, power := range s.Powers {
		p.power(power)
	}
	for _, w := range s.Weapons {
		p.weapon(w)
	}
	for _, a := range s.Armor {
		p.armor(a)
	}
	return p.Bytes(), p.err
}

func (p *page) identity(s *character.Sheet, r character.Rules) error {
	put(p, "calling", s.Calling)
	put(p, "parent", s.Parent)
	put(p, "pantheon", s.Pantheon)
	putSome(p, "role", string(s.Role))
	usual := character.NewSheet(s.Legend)
	if err := usual.Descend(s.Parent, s.Pantheon, ""); err != nil {
		return err
	}
	if list := s.Associated.Names(); !slices.Equal(list, usual.Associated.Names()) {
		put(p, "associated", append([]string{}, list...))
	}
	put(p, "legend", s.Legend)
	if s.Approved() {
		put(p, "xp_left", max(s.Audit(r).XP, 0))
	}
	putSome(p, "extra_willpower", s.ExtraWillpower())
	return nil
}

func (p *page) ratings(s *character.Sheet) {
	p.heading("[attributes]")
	for _, a := range character.Attributes {
		put(p, string(a), s.Attribute(a))
	}
	p.heading("[abilities]")
	for _, a := range character.Abilities {
		put(p, string(a), s.Abilities[a])
	}
	p.heading(`[specialties] # as in Melee = ["Axes", "Giants"]`)
	for _, a := range character.Abilities {
		if held := s.Specialties[a]; len(held) > 0 {
			put(p, string(a), held)
		}
	}
	p.heading("[epics] # as in Strength = 2")
	for _, a := range character.Attributes {
		putSome(p, string(a), s.Epics[a])
	}
	p.heading(`[purviews] # as in Sky = 1; one that the catalogue lacks is "purview Dreams" = 1`)
	for _, purview := range s.PurviewNames() {
		put(p, purview.Typed(), s.Purviews[purview])
	}
	p.heading("[virtues]")
	for _, v := range s.VirtueNames() {
		put(p, v.Typed(), s.Virtues[v])
	}
}

func (p *page) birthright(b character.Birthright) {
	p.heading("[[birthrights]]")
	put(p, "name", b.Name)
	put(p, "kind", string(b.Kind))
	put(p, "dots", b.Dots)
	if len(b.Purviews) > 0 {
		put(p, "purviews", texts(b.Purviews, character.Purview.Typed))
	}
	if len(b.Mimics) > 0 {
		put(
			p,
			"mimics",
			texts(
				b.Mimicked(),
				func(m character.Purview) string { return fmt.Sprintf("%s %d", m.Typed(), b.Mimics[m]) },
			),
		)
	}
	putSome(p, "transient", b.Transient)
}

// power states every number, so that the file means the same under another catalogue.
func (p *page) power(power character.Power) {
	p.heading("[[powers]]")
	put(p, "name", power.Name)
	if power.Epic != "" {
		put(p, "source", power.Source())
	} else {
		put(p, "source", power.Purview.Typed())
		put(p, "level", power.Level)
	}
	put(p, "legend", power.Cost.Legend)
	put(p, "willpower", power.Cost.Willpower)
	putSome(p, "relic", power.Relic)
	putSome(p, "modifies", string(power.Modifier.Stat))
	putSome(p, "amount", power.Modifier.Amount)
	putSome(p, "per_dot", string(power.Modifier.PerDot))
	putSome(p, "ticks", power.Modifier.Ticks)
}

func (p *page) weapon(w character.Weapon) {
	p.heading("[[weapons]]")
	put(p, "name", w.Name)
	put(p, "ability", string(w.Ability))
	put(p, "accuracy", w.Accuracy)
	put(p, "damage", w.Damage.String())
	put(p, "defense", w.Defense)
	put(p, "speed", w.Speed)
	put(p, "tags", texts(w.Tags, func(tag character.Tag) string { return string(tag) }))
	putSome(p, "relic", w.Relic)
}

func (p *page) armor(a character.Armor) {
	p.heading("[[armor]]")
	put(p, "name", a.Name)
	put(p, "soak", a.Soaks().String())
	putSome(p, "relic", a.Relic)
	if a.Hardness.Total() > 0 {
		put(p, "hardness", a.Hardness.String())
	}
}
