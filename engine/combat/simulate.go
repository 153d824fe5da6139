package combat

import (
	"slices"

	"scionbot/engine/dice"
	"scionbot/engine/records"
)

// MostRounds is where a fight that neither side can win is given up.
const MostRounds = 20

// Fight is how one fight on copies came out.
type Fight struct {
	// Won means that only players' combatants stand, and Lost that none does.
	Won, Lost bool
	Rounds    int
	// Fell says of each combatant, in the order given, whether it ended down.
	Fell []bool
}

// Simulate plays a fight among copies: the players' combatants against the rest, each making plain
// attacks with its usual weapon on a random foe.
func Simulate(combatants []*Actor, rules *Rules, source dice.Source) (f Fight) {
	w := NewWorld(&records.Book{}, source)
	w.Rules = rules
	b := w.Start(0, "")
	copies := make([]*Actor, len(combatants))
	for i, a := range combatants {
		// Only these change in a fight of plain attacks.
		copies[i] = &Actor{
			Name:       a.Name,
			Owner:      a.Owner,
			Group:      a.Group,
			Visibility: Open,
			Sheet:      a.Sheet,
			Block:      a.Block,
			Wounds:     a.Wounds,
			Conditions: slices.Clone(a.Conditions),
			Effects:    slices.DeleteFunc(slices.Clone(a.Effects), func(e Effect) bool { return e.Waits != "" }),
		}
		w.AddActor(copies[i])
		// One with no room or too many dice sits it out.
		_, _ = w.Join(b, &Roll{Roller: Roller{Actor: copies[i].ID}}, false)
	}
	for f.Rounds < MostRounds {
		band := slices.DeleteFunc(slices.Clone(copies), func(a *Actor) bool { return a.Owner == "" || a.Down() })
		foes := slices.DeleteFunc(slices.Clone(copies), func(a *Actor) bool { return a.Owner != "" || a.Down() })
		if f.Won, f.Lost = len(foes) == 0, len(band) == 0; f.Won || f.Lost {
			break
		}
		w.attackAll(b, band, foes)
		w.attackAll(b, foes, band)
		w.Resolve(b)
		f.Rounds++
	}
	for _, a := range copies {
		f.Fell = append(f.Fell, a.Down())
	}
	return f
}

// attackAll posts an attack for every turn that each attacker has in the round.
func (w *World) attackAll(b *Battle, attackers, targets []*Actor) {
	last := w.LastTick(b)
	for _, a := range attackers {
		seat := b.Seat(a.ID)
		if seat == nil || a.Object() {
			continue
		}
		for tick, first := seat.Tick, true; first || tick < last; first = false {
			target := targets[w.Dice.Face(len(targets))-1]
			action := &Action{
				ID:     RollID(w.NextID()),
				Roller: Roller{Actor: a.ID},
				Kind:   Strikes,
				Battle: b.ID,
				Attack: &Attack{Blows: []Blow{{Target: TargetOf(target)}}},
			}
			if w.declare(action) != nil {
				break
			}
			w.Actions.Put(action.ID, action)
			speed, _ := action.Pace()
			tick += speed
		}
	}
}
