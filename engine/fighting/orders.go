package fighting

import (
	"slices"
	"time"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// Absences lists what a character can be ordered to do on a turn with nothing posted.
func Absences() []string {
	return []string{string(combat.AbsentGuard), string(combat.AbsentRepeat), result.AbsentWait}
}

// Stances lists the defences that can be declared.
func Stances() []string {
	return lists.Strings([]combat.Stance{combat.Best, combat.Dodge, combat.Parry})
}

// MaxDays is the longest absence that ends by itself.
const MaxDays = 365

// NewOrders changes standing orders. An empty or nil field stays as it is; a DefendAbove below 0 cancels that order.
type NewOrders struct {
	As, Absent  string
	DefendAbove *int
	Away        *bool
	// Days is how long to be away for. It implies Away.
	Days int
}

// OnlyAsks reports orders that change nothing.
func (n NewOrders) OnlyAsks() bool { return n == NewOrders{As: n.As} }

// SetOrders changes the standing orders of someone or of a group, and gives them as they now are.
// With nothing to change it only gives them, in private.
func SetOrders(c *engine.Campaign, n NewOrders) (told result.Told[[]result.Orders], err error) {
	actors, err := c.NeedActors(n.As)
	if err != nil {
		return told, err
	}
	if n.Absent != "" && !slices.Contains(Absences(), n.Absent) {
		return told, names.Unknown("standing order", n.Absent, Absences())
	}
	for _, a := range actors {
		if err := n.give(a, c.Caller.Now); err != nil {
			return told, err
		}
	}
	private := n.OnlyAsks() || slices.ContainsFunc(actors, func(a *combat.Actor) bool { return a.Owner == "" })
	return result.Told[[]result.Orders]{Result: lists.Map(actors, result.OrdersOf), Private: private}, nil
}

func (n NewOrders) give(a *combat.Actor, now time.Time) error {
	switch n.Absent {
	case "":
	case result.AbsentWait:
		a.Orders.Absent = ""
	default:
		a.Orders.Absent = combat.Absent(n.Absent)
	}
	switch {
	case n.Days > 0 && n.Away != nil && !*n.Away:
		return refusal.New("days: is how long you are away for. Leave out away:false, or leave out days:.")
	case n.Days > 0:
		a.Orders.Away, a.Orders.Until = true, now.UTC().AddDate(0, 0, n.Days).Truncate(time.Second)
	case n.Away != nil:
		a.Orders.Away, a.Orders.Until = *n.Away, time.Time{}
	}
	switch {
	case n.DefendAbove == nil:
	case *n.DefendAbove < 0:
		a.Orders.DefendAbove = nil
	case a.Sheet == nil:
		return engine.NeedSheet(a)
	default:
		a.Orders.DefendAbove = n.DefendAbove
	}
	return nil
}

// Defend declares Dodge or Parry, or leaves the choice to the bot. It holds until changed.
func Defend(c *engine.Campaign, as, with string) (result.Told[result.Update], error) {
	if !slices.Contains(Stances(), with) {
		return result.Told[result.Update]{}, names.Unknown("defence", with, Stances())
	}
	return result.UpdateAll(c, as, func(e *result.Edit) error {
		a, stance := e.Actor, combat.Stance(with)
		if _, parry := c.World.DVs(a); a.Guest() || stance == combat.Parry && parry == nil {
			return refusal.New("The bot has no separate Parry DV for %s.", a.Name)
		}
		a.Stance = stance
		if stance == combat.Best {
			a.Stance = ""
		}
		e.Change("Defence", "", with)
		e.Results = c.World.Pending(a)
		return nil
	})
}
