package engine

import (
	"slices"

	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

// absentWait cancels a standing order.
const absentWait = "wait"

// Absences lists what a character can be ordered to do on a turn with nothing posted.
func Absences() []string {
	return []string{string(combat.AbsentGuard), string(combat.AbsentRepeat), absentWait}
}

// Stances lists the defences that can be declared.
func Stances() []string { return texts([]combat.Stance{combat.Best, combat.Dodge, combat.Parry}) }

// Orders are a character's standing orders.
type Orders struct {
	Who string `json:"who"`
	// Absent is one of Absences.
	Absent string `json:"absent"`
	// DefendAbove is nil if no Legend is to be spent.
	DefendAbove *int `json:"defend_above,omitempty"`
	Away        bool `json:"away"`
}

// NewOrders changes standing orders. An empty or nil field stays as it is; a DefendAbove below 0 cancels that order.
type NewOrders struct {
	As, Absent  string
	DefendAbove *int
	Away        *bool
}

func ordersOf(a *combat.Actor) Orders {
	o := Orders{a.Name, string(a.Orders.Absent), a.Orders.DefendAbove, a.Orders.Away}
	if o.Absent == "" {
		o.Absent = absentWait
	}
	return o
}

// SetOrders changes the standing orders of someone or of a group, and gives them as they now are.
// With nothing to change it only gives them, in private.
func (c *Campaign) SetOrders(n NewOrders) (told Told[[]Orders], err error) {
	actors, err := c.everyone(n.As)
	if err != nil {
		return told, err
	}
	if n.Absent != "" && !slices.Contains(Absences(), n.Absent) {
		return told, names.Unknown("standing order", n.Absent, Absences())
	}
	for _, a := range actors {
		if err := n.give(a); err != nil {
			return told, err
		}
	}
	private := n == NewOrders{As: n.As} || slices.ContainsFunc(actors, func(a *combat.Actor) bool { return a.Owner == "" })
	return Told[[]Orders]{Result: each(actors, ordersOf), Private: private}, nil
}

func (n NewOrders) give(a *combat.Actor) error {
	switch n.Absent {
	case "":
	case absentWait:
		a.Orders.Absent = ""
	default:
		a.Orders.Absent = combat.Absent(n.Absent)
	}
	if n.Away != nil {
		a.Orders.Away = *n.Away
	}
	switch {
	case n.DefendAbove == nil:
	case *n.DefendAbove < 0:
		a.Orders.DefendAbove = nil
	case a.Sheet == nil:
		return needSheet(a)
	default:
		a.Orders.DefendAbove = n.DefendAbove
	}
	return nil
}

// Defend declares Dodge or Parry, or leaves the choice to the bot. It holds until changed.
func (c *Campaign) Defend(as, with string) (Told[Update], error) {
	if !slices.Contains(Stances(), with) {
		return Told[Update]{}, names.Unknown("defence", with, Stances())
	}
	return c.updateAll(as, func(e *edit) error {
		a, stance := e.actor, combat.Stance(with)
		if _, parry := c.field.DVs(a); a.Guest() || stance == combat.Parry && parry == nil {
			return refusal.New("The bot has no separate Parry DV for %s.", a.Name)
		}
		if a.Stance = stance; stance == combat.Best {
			a.Stance = ""
		}
		e.change("Defence", "", with)
		e.reworked = c.field.Pending(a)
		return nil
	})
}
