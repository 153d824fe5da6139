package engine

import (
	"cmp"
	"errors"
	"slices"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

var errTransient = refusal.New("Only the GM marks a Birthright as transient, or changes one that is.")

// named finds the piece of gear that a name already belongs to, or else gives the fallback.
func named[T any](list []T, name func(T) string, typed string, fallback T) T {
	if i, ok := names.Find(typed, each(list, name)); ok {
		return list[i]
	}
	return fallback
}

func weaponName(w character.Weapon) string         { return w.Name }
func armorName(a character.Armor) string           { return a.Name }
func birthrightName(b character.Birthright) string { return b.Name }

// WeaponOrder describes a weapon. What is empty or nil stays as it is, or comes from the stock weapon of that name.
type WeaponOrder struct {
	As, Name, Ability, Damage, Tags string
	Accuracy, Defense, Speed        *int
}

// PutWeapon adds a weapon, or changes the one of that name.
func (c *Campaign) PutWeapon(o WeaponOrder) (Told[Update], error) {
	return c.updateScion(o.As, func(e *edit, s *character.Sheet) error {
		w := named(s.Weapons, weaponName, o.Name, character.NewWeapon(o.Name))
		_, owned := names.Find(o.Name, each(s.Weapons, weaponName))
		_, stock := character.StockWeapon(o.Name)
		if !owned && !stock && o.Damage == "" {
			return refusal.New("Give the weapon's own damage:, such as 3L. The bot has generic numbers only for %s.", joined(character.WeaponNames()...))
		}
		w.Accuracy, w.Defense, w.Speed = *cmp.Or(o.Accuracy, &w.Accuracy), *cmp.Or(o.Defense, &w.Defense), *cmp.Or(o.Speed, &w.Speed)
		if err := cmp.Or(
			given(&w.Ability, o.Ability, character.ParseAbility), given(&w.Damage, o.Damage, character.ParseDamage), given(&w.Tags, o.Tags, character.ParseTags),
		); err != nil {
			return err
		}
		if err := s.PutWeapon(w); err != nil {
			return err
		}
		w = named(s.Weapons, weaponName, o.Name, w)
		e.change(w.Name, "", weaponLine(w))
		if !owned && o.Damage == "" {
			e.note("These are the bot's own generic numbers. To use your book's, type /gear weapon again with them.")
		}
		return nil
	})
}

// PutArmor adds an armour, or changes the one of that name.
func (c *Campaign) PutArmor(as, name, soak, hardness string) (Told[Update], error) {
	if soak+hardness == "" {
		return Told[Update]{}, refusal.New("Give the armour's soak:, such as 2 or 3B/2L, or its hardness:.")
	}
	return c.updateScion(as, func(e *edit, s *character.Sheet) error {
		a := named(s.Armor, armorName, name, character.Armor{Name: name})
		if err := cmp.Or(given(&a.Soak, soak, byType("soak")), given(&a.Hardness, hardness, byType("hardness"))); err != nil {
			return err
		}
		if err := s.PutArmor(a); err != nil {
			return err
		}
		e.change(named(s.Armor, armorName, name, a).Name, "", armorLine(a))
		if len(s.Armor) > 1 {
			e.note("Armours do not stack: the best against each type counts.")
		}
		return nil
	})
}

// BirthrightKinds lists the kinds of Birthright.
func BirthrightKinds() []string { return texts(character.BirthrightKinds) }

// BirthrightOrder describes a Birthright. What is empty or nil stays as it is.
type BirthrightOrder struct {
	As, Name, Kind, Purviews, Mimics string
	Dots                             *int
	Transient                        *bool
}

// PutBirthright adds a Birthright, or changes the one of that name. The GM gives freely, as does a
// player on a draft. On an approved sheet a player buys, and that becomes a Request for the GM's consent.
func (c *Campaign) PutBirthright(o BirthrightOrder) (told Told[Update], asked *Request, err error) {
	told, err = c.updateScion(o.As, func(e *edit, s *character.Sheet) error {
		b := named(s.Birthrights, birthrightName, o.Name, character.Birthright{Name: o.Name, Dots: 1})
		if (o.Transient != nil || b.Transient) && !c.IsGM() {
			return errTransient
		}
		b.Kind, b.Dots, b.Transient = cmp.Or(character.BirthrightKind(o.Kind), b.Kind), *cmp.Or(o.Dots, &b.Dots), *cmp.Or(o.Transient, &b.Transient)
		if err := cmp.Or(given(&b.Purviews, o.Purviews, character.ParsePurviews), given(&b.Mimics, o.Mimics, character.ParseMimics)); err != nil {
			return err
		}
		if c.needDraft(e.actor, "") == nil {
			return changeBirthright(e, b.Name, func() error { return s.PutBirthright(b, c.sheetRules()) })
		}
		err := changeBirthright(e, b.Name, func() error { _, err := s.BuyBirthright(b, false, c.sheetRules()); return err })
		if errors.Is(err, character.ErrNeedsConsent) {
			b.Kind = cmp.Or(b.Kind, character.Relic)
			asked, err = c.askConsent(e, &request{Text: b.Name + ": " + birthrightLine(b), Birthright: &b})
		}
		return err
	})
	return told, asked, err
}

// changeBirthright makes a change to one, and records it with any mimicked boons that it loses.
func changeBirthright(e *edit, name string, change func() error) error {
	s := e.actor.Sheet
	had := slices.Clone(s.Powers)
	if err := change(); err != nil {
		return err
	}
	b := named(s.Birthrights, birthrightName, name, character.Birthright{})
	e.change(b.Name, "", birthrightLine(b))
	for _, power := range had {
		if !slices.Contains(s.PowerNames(), power.Name) {
			e.lose(power)
		}
	}
	e.budget = true
	return nil
}

// RemoveGear takes a weapon, an armour or a Birthright off a sheet.
func (c *Campaign) RemoveGear(as, name string) (Told[Update], error) {
	return c.updateScion(as, func(e *edit, s *character.Sheet) error {
		name, lost, err := s.RemoveGear(name)
		e.change(name, "held", "")
		for _, power := range lost {
			e.lose(power)
		}
		return err
	})
}
