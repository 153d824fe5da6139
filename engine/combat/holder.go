package combat

import (
	"cmp"
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
)

// OwnPowers lists the powers on the actor's sheet or stat block.
func (a *Actor) OwnPowers() []character.Power {
	switch {
	case a.Sheet != nil:
		return a.Sheet.Powers
	case a.Block != nil:
		return a.Block.Powers
	}
	return nil
}

// Powers lists the actor's own powers, and then any that have been lent to it.
func (a *Actor) Powers() []character.Power {
	all := slices.Clip(a.OwnPowers())
	for i := range a.Effects {
		if e := &a.Effects[i]; e.Stat == power.Lend {
			lent, known := character.StockPower(string(e.On))
			if known && !slices.ContainsFunc(all, func(p character.Power) bool { return p.Name == lent.Name }) {
				all = append(all, lent)
			}
		}
	}
	return all
}

// PowerNames lists the names of the actor's Powers.
func (a *Actor) PowerNames() []string { return (&character.Sheet{Powers: a.Powers()}).PowerNames() }

// Power finds one of the actor's Powers by its name as it was typed.
func (a *Actor) Power(typed string) (character.Power, error) {
	powers := a.Powers()
	if len(powers) == 0 && a.Sheet == nil {
		const why = "%s has no powers. The GM gives a stat block one with /power add as:."
		return character.Power{}, refusal.New(why, a.Name)
	}
	return (&character.Sheet{Powers: powers}).Power(typed)
}

// held finds one of the actor's Powers by its exact name.
func (a *Actor) held(name string) (character.Power, bool) {
	powers := a.Powers()
	if i := slices.IndexFunc(powers, func(p character.Power) bool { return p.Name == name }); i >= 0 {
		return powers[i], true
	}
	return character.Power{}, false
}

// Usable refuses a boon for which a sheet holds no relic. A stat block needs none, and neither does a lent boon.
func (a *Actor) Usable(p character.Power) error {
	lends := func(e Effect) bool { return e.Stat == power.Lend && e.On.Names(p.Name) }
	if a.Sheet == nil || slices.ContainsFunc(a.Effects, lends) {
		return nil
	}
	return a.Sheet.Usable(p)
}

// CanUse reports a power that the actor can pay for now, and that is within its limit.
func (a *Actor) CanUse(p character.Power) bool {
	affords := p.Cost.Legend <= a.LegendPoints() && (a.Sheet == nil || p.Cost.Willpower <= a.Sheet.Points.Willpower)
	return affords && a.Usable(p) == nil && (len(a.Spent) == 0 || a.Spent[limitKey(p.Name, 0)] == "")
}

// Legend is the actor's rating. It is 0 for a stat block that was given none, and for a guest.
func (a *Actor) Legend() int {
	switch {
	case a == nil:
		return 0
	case a.Sheet != nil:
		return a.Sheet.Legend
	case a.Block != nil:
		return a.Block.Legend
	}
	return 0
}

// legendAgainst is the actor's rating as another meets it. Someone with none counts as the other's equal.
func (a *Actor) legendAgainst(other *Actor) int { return cmp.Or(a.Legend(), other.Legend(), 1) }

// reaches reports whether the actor's Legend is of some rank beside a user's.
func (a *Actor) reaches(rank power.Rank, user *Actor) bool {
	return rank.Reached(a.legendAgainst(user), user.legendAgainst(a))
}

// KeepsPoints reports that the bot counts the actor's Legend points. The actor may be nil.
func (a *Actor) KeepsPoints() bool { return a.Legend() > 0 }

// LegendPool is the most Legend points that the actor can hold.
func (a *Actor) LegendPool() int { return a.Legend() * a.Legend() }

// LegendPoints is how many the actor has in hand.
func (a *Actor) LegendPoints() int {
	if a.Sheet != nil {
		return a.Sheet.Points.Legend
	}
	return max(a.LegendPool()-a.LegendSpent, 0)
}

// pay spends points, or refuses and spends none. A stat block pays only Legend.
func (a *Actor) pay(cost character.Cost) error {
	switch {
	case a.Sheet != nil:
		return a.Sheet.Pay(cost)
	case cost.Legend > 0 && !a.KeepsPoints():
		return refusal.New("%s has no Legend to pay with. The GM gives it one with /enemy edit legend:.", a.Name)
	case cost.Legend > a.LegendPoints():
		return refusal.New("That costs %d Legend, and %s has %d in hand.", cost.Legend, a.Name, a.LegendPoints())
	}
	a.Gain(character.Cost{Legend: -cost.Legend})
	return nil
}

// Gain adds points or takes them away, within the pools. A stat block has no Willpower.
func (a *Actor) Gain(points character.Cost) {
	if a.Sheet != nil {
		a.Sheet.Gain(points)
		return
	}
	a.LegendSpent = min(max(a.LegendPool()-a.LegendPoints()-points.Legend, 0), a.LegendPool())
}

// gainFrom applies an effect that moves points, and returns how far they moved. A guest keeps their own count.
func (a *Actor) gainFrom(e Effect) int {
	points := character.Cost{Legend: e.Amount}
	if e.Stat == power.WillpowerPoints {
		points = character.Cost{Willpower: e.Amount}
	}
	before := a.pointsOf(e.Stat)
	switch {
	case a.Guest():
		return e.Amount
	case points.Willpower > 0 && a.Prevents(power.RegainingWillpower) != "":
	case e.PastFull && a.Sheet != nil:
		a.Sheet.Overfill(points)
	default:
		a.Gain(points)
	}
	return a.pointsOf(e.Stat) - before
}

// pointsOf counts the actor's Legend or Willpower points.
func (a *Actor) pointsOf(pool power.Primitive) int {
	switch {
	case pool == power.LegendPoints:
		return a.LegendPoints()
	case a.Sheet != nil:
		return a.Sheet.Points.Willpower
	}
	return 0
}

// roomFor is how many Legend or Willpower points the actor lacks.
func (a *Actor) roomFor(pool power.Primitive) int {
	switch {
	case pool == power.LegendPoints:
		return max(a.LegendPool()-a.LegendPoints(), 0)
	case a.Sheet != nil:
		return a.Sheet.Room().Willpower
	}
	return 0
}
