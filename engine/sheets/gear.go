package sheets

import (
	"cmp"
	"errors"
	"slices"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

var errTransient = refusal.New("Only the GM marks a Birthright as transient, or changes one that is.")

// find is the piece of gear that has a name, or nil.
func find[T any](list []T, name func(T) string, typed string) *T {
	if i, ok := names.Find(typed, lists.Map(list, name)); ok {
		return &list[i]
	}
	return nil
}

// named is a copy of the piece of gear that has a name, or else the fallback.
func named[T any](list []T, name func(T) string, typed string, fallback T) T {
	return *cmp.Or(find(list, name, typed), &fallback)
}

// WeaponOrder describes a weapon. What is empty or nil stays as it is, or comes from the stock weapon of that name.
type WeaponOrder struct {
	As, Name, Ability, Damage, Tags, Relic string
	Accuracy, Defense, Speed               *int
}

// PutWeapon adds a weapon, or changes the one of that name.
func PutWeapon(c *engine.Campaign, o WeaponOrder) (result.Told[result.Update], error) {
	return result.UpdateScion(c, o.As, func(e *result.Edit, s *character.Sheet) error {
		generic := find(s.Weapons, result.WeaponName, o.Name) == nil && o.Damage == ""
		if _, stock := character.StockWeapon(o.Name); generic && !stock {
			const lacksDamage = "Give the weapon's own damage:, such as 3L. The bot has generic numbers only for %s."
			return refusal.New(lacksDamage, result.Joined(character.WeaponNames()...))
		}
		w := named(s.Weapons, result.WeaponName, o.Name, character.NewWeapon(o.Name, o.Damage != ""))
		w.Accuracy = *cmp.Or(o.Accuracy, &w.Accuracy)
		w.Defense = *cmp.Or(o.Defense, &w.Defense)
		w.Speed = *cmp.Or(o.Speed, &w.Speed)
		err := cmp.Or(
			input.Given(&w.Ability, o.Ability, character.ParseAbility),
			input.Given(&w.Damage, o.Damage, character.ParseDamage),
			input.Given(&w.Tags, o.Tags, character.ParseTags),
			input.Given(&w.Relic, o.Relic, s.RelicNamed),
		)
		if err != nil {
			return err
		}
		if err := WatchForGifts(c, e, func() error { return s.PutWeapon(w) }); err != nil {
			return err
		}
		w = named(s.Weapons, result.WeaponName, o.Name, w)
		e.Change(w.Name, "", result.WeaponLine(w))
		if generic {
			e.Note("These are the bot's own generic numbers. To use your book's, type /gear weapon again with them.")
		}
		return nil
	})
}

// ArmorOrder describes an armour. What is empty stays as it is, or comes from the stock armour of that name.
type ArmorOrder struct{ As, Name, Soak, Hardness, Relic string }

// PutArmor adds an armour, or changes the one of that name.
func PutArmor(c *engine.Campaign, o ArmorOrder) (result.Told[result.Update], error) {
	return result.UpdateScion(c, o.As, func(edit *result.Edit, sheet *character.Sheet) error {
		armor := named(sheet.Armor, result.ArmorName, o.Name, character.Armor{Name: o.Name})
		onlyTying := o.Relic != "" && find(sheet.Armor, result.ArmorName, o.Name) != nil
		if o.Soak+o.Hardness == "" && !onlyTying {
			stock, known := character.StockArmor(o.Name)
			if !known {
				return refusal.New("Give the armour's soak:, such as 2 or 3B/2L, or its hardness:. "+
					"The bot has generic numbers only for %s.", result.Joined(character.ArmorNames()...))
			}
			armor.Soak = stock.Soak
		}
		err := cmp.Or(
			input.Given(&armor.Soak, o.Soak, input.ByType("soak")),
			input.Given(&armor.Hardness, o.Hardness, input.ByType("hardness")),
			input.Given(&armor.Relic, o.Relic, sheet.RelicNamed),
		)
		if err != nil {
			return err
		}
		if err := WatchForGifts(c, edit, func() error { return sheet.PutArmor(armor) }); err != nil {
			return err
		}
		edit.Change(named(sheet.Armor, result.ArmorName, o.Name, armor).Name, "", result.ArmorLine(armor))
		if len(sheet.Armor) > 1 {
			edit.Note("Armours do not stack: the best against each type counts.")
		}
		return nil
	})
}

// BirthrightOrder describes a Birthright. What is empty or nil stays as it is.
type BirthrightOrder struct {
	As, Name, Purviews, Mimics string
	Kind                       character.BirthrightKind
	Dots                       *int
	Transient                  *bool
	// Like is the stat block that followers or a creature start from, and Count how many there are.
	Like  string
	Count int
}

// PutBirthright adds a Birthright, or changes the one of that name. The GM gives freely, as does a
// player on a draft. On an approved sheet a player buys, and that becomes a Request for the GM's consent.
func PutBirthright(c *engine.Campaign, o BirthrightOrder) (result.Told[result.Update], error) {
	return updateSheet(c, o.As, func(e *result.Edit, s *character.Sheet) error {
		b := named(s.Birthrights, result.BirthrightName, o.Name, character.Birthright{Name: o.Name, Dots: 1})
		if (o.Transient != nil || b.Transient) && !c.IsGM() {
			return errTransient
		}
		b.Kind = cmp.Or(o.Kind, b.Kind)
		b.Dots = *cmp.Or(o.Dots, &b.Dots)
		b.Transient = *cmp.Or(o.Transient, &b.Transient)
		err := cmp.Or(
			input.Given(&b.Purviews, o.Purviews, character.ParsePurviews),
			input.Given(&b.Mimics, o.Mimics, character.ParseMimics),
		)
		if err != nil {
			return err
		}
		if c.NeedDraft(e.Actor, "") != nil {
			return buyBirthright(c, e, b, o)
		}
		if err := changeBirthright(e, b.Name, func() error { return s.PutBirthright(b, c.SheetRules()) }); err != nil {
			return err
		}
		return bringFollowers(c, e, named(s.Birthrights, result.BirthrightName, o.Name, b), o)
	})
}

// buyBirthright is a player's change to a Birthright of their approved sheet.
func buyBirthright(c *engine.Campaign, e *result.Edit, b character.Birthright, o BirthrightOrder) error {
	if o.Like != "" || o.Count > 0 {
		return refusal.New("On an approved sheet the GM gives a Birthright its stat blocks. " +
			"Leave out like: and count:.")
	}
	err := changeBirthright(e, b.Name, func() error {
		_, err := e.Actor.Sheet.BuyBirthright(b, false, c.SheetRules())
		return err
	})
	if errors.Is(err, character.ErrNeedsConsent) {
		b.Kind = cmp.Or(b.Kind, character.Relic)
		return askConsent(c, e, b.Name+": "+result.BirthrightLine(b), &b)
	}
	return err
}

// changeBirthright makes a change to one, and records it with any mimicked boons that it loses.
func changeBirthright(e *result.Edit, name string, change func() error) error {
	s := e.Actor.Sheet
	had := slices.Clone(s.Powers)
	if err := change(); err != nil {
		return err
	}
	b := named(s.Birthrights, result.BirthrightName, name, character.Birthright{})
	e.Change(b.Name, "", result.BirthrightLine(b))
	for _, power := range had {
		if !slices.Contains(s.PowerNames(), power.Name) {
			e.Lose(power)
		}
	}
	e.Budget = true
	return nil
}

// RemoveGear takes a weapon, an armour or a Birthright off a sheet.
func RemoveGear(c *engine.Campaign, as, name string) (result.Told[result.Update], error) {
	return updateSheet(c, as, func(e *result.Edit, s *character.Sheet) error {
		name, lost, err := s.RemoveGear(name)
		e.Change(name, "held", "")
		for _, power := range lost {
			e.Lose(power)
		}
		return err
	})
}
