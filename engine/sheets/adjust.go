package sheets

import (
	"cmp"
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

const maxConditions = 12

// Adjustment changes wounds and points by hand. Its numbers are added, or taken off if negative.
type Adjustment struct {
	Who string
	// Damage is levels such as 2L or 1B/2L. Heal is the same, or "all".
	Damage, Heal      string
	Legend, Willpower int
	Rulings
}

// Rulings are the adjustments that only the GM may make.
type Rulings struct {
	WillpowerDots, XP, Stunts int
	// Deed and Waiver give one back if true, and spend it if false.
	Deed, Waiver *bool
	// Condition is set, or cleared if it is already held or is written as "not prone" or "-prone".
	Condition string
}

var (
	errNoAdjustment = refusal.New("Say what to change, such as damage:2L, heal:all or legend:-1.")
	errRulings      = refusal.New("Only the GM changes Willpower dots, XP, stunt points, Deeds, " +
		"waivers and conditions.")
)

// Adjust changes wounds, points or conditions, for someone, a group or the band.
func Adjust(c *engine.Campaign, adj Adjustment) (result.Told[result.Update], error) {
	switch {
	case adj == Adjustment{Who: adj.Who}:
		return result.Told[result.Update]{}, errNoAdjustment
	case adj.Rulings != Rulings{} && !c.IsReferee():
		return result.Told[result.Update]{}, errRulings
	}
	actors, err := c.NeedActors(adj.Who)
	if err != nil {
		return result.Told[result.Update]{}, err
	}
	named := actors
	if adj.Heal != "" {
		actors = c.WithFollowers(adj.Who, named)
	}
	return result.UpdateEach(c, actors, func(e *result.Edit) error {
		adj := adj
		if !slices.Contains(named, e.Actor) {
			adj = Adjustment{Heal: adj.Heal} // The band's followers share its healing, and nothing else.
		}
		before := e.Actor.Health()
		wounds := e.Actor.Wounds
		heal, damage, err := adj.levelsFor(e.Actor)
		if err != nil {
			return err
		}
		err = WatchForGifts(c, e, func() error {
			wound(c, e.Actor, heal, healing)
			return adjustPoints(e, adj)
		})
		wound(c, e.Actor, damage, harming)
		noteWounds(e, wounds)
		err = cmp.Or(err, adjustCondition(c, e, adj.Condition))
		e.Health = e.Actor.Health() != before
		return err
	})
}

var damageTypes = []character.DamageType{character.Bashing, character.Lethal, character.Aggravated}

// levels reads health levels, which must state their type.
func levels(what, typed string) (character.ByType, error) {
	if typed == "" {
		return character.ByType{}, nil
	}
	if !strings.ContainsAny(names.Fold(typed), "bla") {
		const untyped = "Say which kind of %s: 2B for bashing, 2L for lethal or 2A for aggravated."
		return character.ByType{}, refusal.New(untyped, what)
	}
	return character.ParseByType(what, typed)
}

// levelsFor reads the levels to be healed and dealt.
func (adj Adjustment) levelsFor(a *combat.Actor) (heal, damage character.ByType, err error) {
	if a.Guest() && adj.Damage+adj.Heal != "" {
		return heal, damage, refusal.New("%s has no sheet, so their player tracks their health.", a.Name)
	}
	// A late defence replays this, perhaps on other wounds, so "all" is more than any track holds.
	heal = character.ByType{B: combat.MaxHealth, L: combat.MaxHealth, A: combat.MaxHealth}
	if names.Fold(adj.Heal) != "all" {
		if heal, err = levels("healing", adj.Heal); err != nil {
			return heal, damage, err
		}
	}
	damage, err = levels("damage", adj.Damage)
	return heal, damage, err
}

// The signs of the levels in a wound.
const harming, healing = 1, -1

func wound(c *engine.Campaign, a *combat.Actor, levels character.ByType, sign int) {
	for _, t := range damageTypes {
		if levels.Of(t) > 0 {
			c.World.Wound(a, combat.Wound{Type: t, Levels: sign * levels.Of(t)})
		}
	}
}

func noteWounds(e *result.Edit, before character.ByType) {
	for _, t := range damageTypes {
		e.Moved("Wounds, "+t.Name(), before.Of(t), e.Actor.Wounds.Of(t))
	}
}

// adjustBlockLegend changes the Legend points of a stat block, which has no other points.
func adjustBlockLegend(e *result.Edit, points int) error {
	a := e.Actor
	before := a.LegendPoints()
	if before+points < 0 {
		return refusal.New("%s has only %d Legend points.", a.Name, before)
	}
	a.Gain(character.Cost{Legend: points})
	e.Moved("Legend points", before, a.LegendPoints())
	return nil
}

func adjustPoints(e *result.Edit, adj Adjustment) error {
	onlyLegend := adj.Willpower == 0 && adj.Rulings == Rulings{Condition: adj.Condition}
	switch {
	case onlyLegend && adj.Legend == 0:
		return nil
	case onlyLegend && e.Actor.Block != nil && e.Actor.LegendPool() > 0:
		return adjustBlockLegend(e, adj.Legend)
	}
	if err := engine.NeedSheet(e.Actor); err != nil {
		return err
	}
	s := e.Actor.Sheet
	before, dots := s.Points, s.Willpower()
	if adj.WillpowerDots != 0 {
		if err := s.AdjustWillpower(adj.WillpowerDots); err != nil {
			return err
		}
	}
	if err := s.Pay(character.Cost{Legend: max(-adj.Legend, 0), Willpower: max(-adj.Willpower, 0)}); err != nil {
		return err
	}
	if room := s.Room(); adj.Legend > room.Legend || adj.Willpower > room.Willpower {
		e.Note("No pool goes past its maximum.")
	}
	s.Gain(character.Cost{Legend: max(adj.Legend, 0), Willpower: max(adj.Willpower, 0)})
	if s.Points.Stunts+adj.Stunts < 0 {
		return refusal.New("%s has only %d stunt points.", e.Actor.Name, s.Points.Stunts)
	}
	s.Points.Stunts = min(s.Points.Stunts+adj.Stunts, combat.MaxNumber)
	if adj.Deed != nil {
		s.Points.DeedSpent = !*adj.Deed
	}
	if adj.Waiver != nil {
		s.Points.WaiverSpent = !*adj.Waiver
	}
	e.Moved("Willpower", dots, s.Willpower())
	e.Points(before)
	return awardXP(e, adj.XP, "From the GM")
}

func awardXP(e *result.Edit, xp int, why string) error {
	if xp == 0 {
		return nil
	}
	e.Budget = true
	e.Change("XP", "", result.IfSome(xp, "%+d"))
	return e.Actor.Sheet.AwardXP(xp, why)
}

func adjustCondition(c *engine.Campaign, e *result.Edit, typed string) error {
	if typed == "" {
		return nil
	}
	label, off := names.Fold(typed), false
	for _, prefix := range []string{"-", "not ", "no ", "clear "} {
		if rest, found := strings.CutPrefix(label, prefix); found {
			label, off = rest, true
		}
	}
	label, on := strings.CutPrefix(label, "+")
	label, err := names.Clean("condition", label)
	if err != nil {
		return err
	}
	a, condition := e.Actor, combat.Condition(label)
	switch {
	case a.Is(condition) && !on:
		c.World.Relieve(a, condition)
		e.Change(label, "set", "cleared")
	case off:
		return refusal.New("%s is not %s.", a.Name, label)
	case len(a.Conditions) >= maxConditions && !slices.Contains(combat.Conditions, condition):
		return refusal.New("%s has %d conditions, which is the limit. Clear one by naming it again.",
			a.Name, maxConditions)
	case c.World.Inflict(a, condition):
		e.Change(label, "", "set")
	}

	return nil
}

// Reward gives XP or a new Legend rating to someone, or by default to the band. For the GM.
func Reward(c *engine.Campaign, to string, xp, legend int) (result.Told[result.Update], error) {
	if xp == 0 && legend == 0 {
		return result.Told[result.Update]{}, refusal.New("Say what to award: xp:, or the new rating as legend:.")
	}
	rewarded, err := c.FindAllInBand(cmp.Or(to, engine.Band))
	if err != nil {
		return result.Told[result.Update]{}, err
	}
	return result.UpdateEach(c, rewarded, func(e *result.Edit) error {
		if err := engine.NeedSheet(e.Actor); err != nil {
			return err
		}
		if s := e.Actor.Sheet; legend != 0 {
			before, was := s.Points, s.Legend
			bonuses, err := s.SetLegend(legend)
			if err != nil {
				return err
			}
			e.Moved("Legend", was, legend)
			e.Points(before)
			e.Notes, e.Budget = bonuses, len(bonuses) > 0
		}
		return awardXP(e, xp, "Awarded")
	})
}
