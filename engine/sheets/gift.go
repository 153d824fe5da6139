package sheets

import (
	"errors"
	"reflect"
	"slices"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/records"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// GiftID names a gift.
type GiftID int

// gift is one thing that a player gave their own approved sheet without paying. It has taken effect, and is kept
// until the GM takes it back or lets it stand.
type gift struct {
	ID    GiftID         `json:"id"`
	Actor combat.ActorID `json:"actor"`
	// Line says what it was when it was given.
	Line string `json:"line"`

	Healed character.ByType `json:"healed,omitzero"`
	Points character.Cost   `json:"points,omitzero"`
	// Weapon, Armor and Effect name one that was added or changed.
	Weapon string `json:"weapon,omitempty"`
	Armor  string `json:"armor,omitempty"`
	Effect string `json:"effect,omitempty"`
	// FormerWeapon and FormerArmor are what it replaced, if anything.
	FormerWeapon *character.Weapon `json:"former_weapon,omitempty"`
	FormerArmor  *character.Armor  `json:"former_armor,omitempty"`
}

// maxGifts is how many are kept for one character. Past that, the oldest stands.
const maxGifts = 25

var gifts = engine.Declare(func(c *engine.Campaign) records.Kind[GiftID, gift] {
	return records.Kind[GiftID, gift]{
		Key:   "gift",
		Title: "a change that waits for the GM",
		Valid: func(id GiftID, g *gift) error {
			if g.ID != id || c.World.Actors.Get(g.Actor) == nil {
				return errors.New("its id is wrong, or its character is missing")
			}
			return nil
		},
		RemoveActor: func(g *gift, actor combat.ActorID) records.Fate { return records.DropIf(g.Actor == actor) },
	}
})

// WatchForGifts makes a change that costs nothing. If a player makes it to their approved sheet or its followers,
// whatever they gain by it waits in the GM's inbox.
func WatchForGifts(c *engine.Campaign, e *result.Edit, change func() error) error {
	a := e.Actor
	if c.IsReferee() || !answersToGM(c, a) {
		return change()
	}
	before := records.Copy(a)
	if err := change(); err != nil {
		return err
	}
	gained := slices.Concat(recovery(before, a), newGear(before, a), newEffects(before, a))
	for _, g := range gained {
		g.ID, g.Actor = GiftID(c.World.NextID()), a.ID
		gifts.In(c).Put(g.ID, &g)
	}
	kept := gifts.In(c).Where(func(g *gift) bool { return g.Actor == a.ID })
	for _, old := range kept[:max(len(kept)-maxGifts, 0)] {
		gifts.In(c).Delete(old.ID)
	}
	if len(gained) > 0 && !slices.Contains(e.Notes, giftNote) {
		e.Note(giftNote)
	}
	return nil
}

const giftNote = "The GM will see this, and can take it back."

// answersToGM reports an approved sheet, or a stat block that belongs to one.
func answersToGM(c *engine.Campaign, a *combat.Actor) bool {
	if a.Master != 0 {
		a = c.World.Actors.Get(a.Master)
	} else if a.Summoned != nil {
		a = c.World.Actors.Get(a.Summoned.By)
	}
	return a != nil && a.Sheet != nil && a.Sheet.Approved()
}

func recovery(before, after *combat.Actor) []gift {
	was, is := before.Wounds, after.Wounds
	g := gift{Healed: character.ByType{B: max(was.B-is.B, 0), L: max(was.L-is.L, 0), A: max(was.A-is.A, 0)}}
	g.Points.Legend = max(after.LegendPoints()-before.LegendPoints(), 0)
	if after.Sheet != nil {
		g.Points.Willpower = max(after.Sheet.Points.Willpower-before.Sheet.Points.Willpower, 0)
	}
	g.Line = result.Joined(
		result.IfSome(g.Healed.B, "healed %d bashing"),
		result.IfSome(g.Healed.L, "healed %d lethal"),
		result.IfSome(g.Healed.A, "healed %d aggravated"),
		result.IfSome(g.Points.Legend, "%+d Legend"),
		result.IfSome(g.Points.Willpower, "%+d Willpower"),
	)
	if g.Line == "" {
		return nil
	}
	return []gift{g}
}

func newGear(before, after *combat.Actor) (gained []gift) {
	if after.Sheet == nil {
		return nil
	}
	for _, w := range after.Sheet.Weapons {
		if former := find(before.Sheet.Weapons, result.WeaponName, w.Name); !reflect.DeepEqual(former, &w) {
			line := w.Name + " (" + result.WeaponLine(w) + ")"
			gained = append(gained, gift{Line: line, Weapon: w.Name, FormerWeapon: former})
		}
	}
	for _, a := range after.Sheet.Armor {
		if former := find(before.Sheet.Armor, result.ArmorName, a.Name); former == nil || *former != a {
			line := a.Name + " (" + result.ArmorLine(a) + ")"
			gained = append(gained, gift{Line: line, Armor: a.Name, FormerArmor: former})
		}
	}
	return gained
}

func newEffects(before, after *combat.Actor) (gained []gift) {
	for _, e := range after.Effects {
		if !e.Power && e.Amount >= 0 && !reflect.DeepEqual(before.Effect(e.Name), &e) {
			line := result.Joined("the effect "+e.Name, result.EffectLine(after, e))
			gained = append(gained, gift{Line: line, Effect: e.Name})
		}
	}
	return gained
}

// Gift is something that a player gave themselves, as the GM's inbox shows it.
type Gift struct {
	ID   GiftID `json:"id"`
	Who  string `json:"who"`
	What string `json:"what"`
}

// Gifts lists those that wait for the GM, newest first. For a player there are none.
func Gifts(c *engine.Campaign) []Gift {
	if !c.IsGM() {
		return nil
	}
	waiting := lists.Map(gifts.In(c).All(), func(g *gift) Gift {
		return Gift{ID: g.ID, Who: c.World.Outlines.Get(g.Actor).Name, What: g.Line}
	})
	slices.Reverse(waiting)
	return waiting
}

// LetStand closes the gifts from one id to another, and changes no sheet. For the GM.
func LetStand(c *engine.Campaign, first, last GiftID) {
	gifts.In(c).DeleteWhere(func(g *gift) bool { return first <= g.ID && g.ID <= last })
}

// TakeBack reverses a gift, as far as it is still there to take. For the GM.
func TakeBack(c *engine.Campaign, id GiftID) (result.Told[result.Update], error) {
	g := gifts.In(c).Get(id)
	if g == nil {
		return result.Told[result.Update]{}, refusal.New("That has been taken back already, or left to stand.")
	}
	gifts.In(c).Delete(id)
	return result.UpdateEach(c, []*combat.Actor{c.World.Actors.Get(g.Actor)}, func(e *result.Edit) error {
		takeRecovery(c, e, g)
		if effect := e.Actor.Effect(g.Effect); effect != nil && !effect.ByGM {
			c.EnterPrivateSceneOf(*effect)
			e.Change(effect.Name, "active", "ended")
			e.Actor.Lift(*effect)
		}
		return takeGear(e, g)
	})
}

func takeRecovery(c *engine.Campaign, e *result.Edit, g *gift) {
	a := e.Actor
	wounds := a.Wounds
	wound(c, a, g.Healed, harming)
	noteWounds(e, wounds)
	e.Health = g.Healed.Total() > 0
	if a.Sheet == nil || g.Points == (character.Cost{}) {
		a.LegendSpent += g.Points.Legend
		return
	}
	before := a.Sheet.Points
	a.Sheet.Gain(character.Cost{Legend: -g.Points.Legend, Willpower: -g.Points.Willpower})
	e.Points(before)
}

func takeGear(e *result.Edit, g *gift) error {
	s := e.Actor.Sheet
	switch {
	case s == nil:
	case find(s.Weapons, result.WeaponName, g.Weapon) != nil:
		if w := g.FormerWeapon; w != nil {
			e.Change(w.Name, "", result.WeaponLine(*w))
			return s.PutWeapon(*w)
		}
		e.Change(g.Weapon, "held", "")
		s.DropWeapon(g.Weapon)
	case find(s.Armor, result.ArmorName, g.Armor) != nil:
		if a := g.FormerArmor; a != nil {
			e.Change(a.Name, "", result.ArmorLine(*a))
			return s.PutArmor(*a)
		}
		e.Change(g.Armor, "held", "")
		s.DropArmor(g.Armor)
	}
	return nil
}
