package combat

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/records"
)

// AsPosted is what a player can change about a combatant for nothing, as it was when an action was posted. The
// action goes on using it, so that nobody edits a miss into a hit, or a hit into a miss.
// An action has one only for a combatant who has been edited since.
type AsPosted struct {
	Actor ActorID `json:"actor"`
	// Sheet holds only what bears on a fight. It is nil for a stat block.
	Sheet *character.Sheet `json:"sheet,omitempty"`
	// Effects are those that are no power, with the ticks that they had left on Tick.
	Effects []Effect `json:"effects,omitempty"`
	Tick    int      `json:"tick,omitempty"`
}

// InBounds is called by records.Bounded.
func (p AsPosted) InBounds() error {
	if p.Sheet == nil {
		return nil
	}
	err := p.Sheet.Validate()
	for _, held := range p.Sheet.Powers {
		err = cmp.Or(err, ValidPower(held.Own))
	}
	return err
}

func (w *World) asPosted(a *Actor) AsPosted {
	p := AsPosted{Actor: a.ID}
	if b, _ := w.SeatOf(a.ID); b != nil {
		p.Tick = b.Tick
	}
	if s := a.Sheet; s != nil {
		p.Sheet = &character.Sheet{
			Legend: s.Legend, Attributes: s.Attributes, Abilities: s.Abilities, Epics: s.Epics, Purviews: s.Purviews,
			Weapons: s.Weapons, Armor: s.Armor, Birthrights: s.Birthrights, Powers: s.Powers,
		}
	}
	for _, e := range a.Effects {
		if !e.Power {
			e.Note = ""
			p.Effects = append(p.Effects, e)
		}
	}
	return *records.Copy(&p)
}

// involving lists the pending actions that an actor makes or is struck by.
func (w *World) involving(id ActorID) []*Action {
	strikes := func(s Strike) bool { return s.Target.Actor == id }
	return w.Actions.Where(func(a *Action) bool { return a.Actor == id || slices.ContainsFunc(a.Strikes, strikes) })
}

func (a *Action) asPosted(id ActorID) *AsPosted {
	if i := slices.IndexFunc(a.AsPosted, func(p AsPosted) bool { return p.Actor == id }); i >= 0 {
		return &a.AsPosted[i]
	}
	return nil
}

// EditFreely makes a change of a player's own. Actions that are already posted count only what was paid for.
func (w *World) EditFreely(a *Actor, change func() error) error {
	pending := w.involving(a.ID)
	if len(pending) == 0 {
		return change()
	}
	// The actions can share one copy, since whatever is done to it is done for all, and to do that twice is harmless.
	before, shared := w.asPosted(a), w.asPosted(a)
	for _, action := range pending {
		if action.asPosted(a.ID) == nil {
			action.AsPosted = append(action.AsPosted, shared)
		}
	}
	if err := change(); err != nil {
		return err
	}
	after := w.asPosted(a)
	unedited := func(p AsPosted) bool { return reflect.DeepEqual(p, after) }
	for _, action := range pending {
		// A player gains ratings and powers on an approved sheet only by buying them.
		if a.Sheet != nil && a.Sheet.Approved() {
			action.asPosted(a.ID).followRatings(before, after)
		}
		action.AsPosted = slices.DeleteFunc(action.AsPosted, unedited)
	}
	return nil
}

// EditByRight makes a change that counts even for actions that are already posted: the GM's, or a purchase.
func (w *World) EditByRight(a *Actor, change func() error) error {
	edited := slices.DeleteFunc(w.involving(a.ID), func(action *Action) bool { return action.asPosted(a.ID) == nil })
	if len(edited) == 0 {
		return change()
	}
	before := w.asPosted(a)
	if err := change(); err != nil {
		return err
	}
	after := w.asPosted(a)
	for _, action := range edited {
		p := action.asPosted(a.ID)
		p.followRatings(before, after)
		p.followBelongings(before, after)
	}
	return nil
}

func (p *AsPosted) followRatings(before, after AsPosted) {
	s, was, now := p.Sheet, before.Sheet, after.Sheet
	if s == nil || was == nil || now == nil {
		return
	}
	if was.Legend != now.Legend {
		s.Legend = now.Legend
	}
	s.Attributes = follow(s.Attributes, was.Attributes, now.Attributes)
	s.Abilities = follow(s.Abilities, was.Abilities, now.Abilities)
	s.Epics = follow(s.Epics, was.Epics, now.Epics)
	s.Purviews = follow(s.Purviews, was.Purviews, now.Purviews)
	s.Powers = followList(s.Powers, was.Powers, now.Powers, func(p character.Power) string { return p.Name })
	s.Birthrights = followList(s.Birthrights, was.Birthrights, now.Birthrights,
		func(b character.Birthright) string { return b.Name })
}

func (p *AsPosted) followBelongings(before, after AsPosted) {
	p.Effects = (&Actor{Effects: p.Effects}).asOf(after.Tick - p.Tick).Effects
	p.Tick = after.Tick
	p.Effects = followList(p.Effects, before.Effects, after.Effects, func(e Effect) string { return e.Name })
	if s, was, now := p.Sheet, before.Sheet, after.Sheet; s != nil && was != nil && now != nil {
		s.Weapons = followList(s.Weapons, was.Weapons, now.Weapons, func(w character.Weapon) string { return w.Name })
		s.Armor = followList(s.Armor, was.Armor, now.Armor, func(a character.Armor) string { return a.Name })
	}
}

// follow gives kept the new rating of each trait that differs between was and now.
func follow[Trait comparable](kept, was, now map[Trait]int) map[Trait]int {
	followed := map[Trait]int{}
	maps.Copy(followed, kept)
	maps.DeleteFunc(followed, func(trait Trait, _ int) bool { return was[trait] != now[trait] })
	for trait, dots := range now {
		if dots != was[trait] {
			followed[trait] = dots
		}
	}
	if len(followed) == 0 {
		return nil
	}
	return followed
}

// followList adds, replaces or drops each of kept's items that differs between was and now.
func followList[T any](kept, was, now []T, name func(T) string) []T {
	if reflect.DeepEqual(was, now) {
		return kept
	}
	byName := func(list []T) map[string][]T {
		named := map[string][]T{}
		for _, item := range list {
			named[name(item)] = append(named[name(item)], item)
		}
		return named
	}
	old, fresh := byName(was), byName(now)
	unchanged := func(item T) bool { return reflect.DeepEqual(old[name(item)], fresh[name(item)]) }
	kept = slices.DeleteFunc(slices.Clone(kept), func(item T) bool { return !unchanged(item) })
	return append(kept, slices.DeleteFunc(slices.Clone(now), unchanged)...)
}

// facing is an actor as an action meets it, on the tick on which that falls. It is only to be read.
func (w *World) facing(action *Action, id ActorID, tick int) *Actor {
	a, posted := w.onTick(id, action.Battle, tick), action.asPosted(id)
	if a == nil || posted == nil {
		return a
	}
	met := *a
	if a.Sheet != nil && posted.Sheet != nil {
		met.Sheet = posted.Sheet
	}
	powers := slices.DeleteFunc(slices.Clone(a.Effects), func(e Effect) bool { return !e.Power })
	met.Effects = slices.Concat(powers, (&Actor{Effects: posted.Effects}).asOf(tick-posted.Tick).Effects)
	return &met
}
