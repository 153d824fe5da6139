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
	// Effort measures the work of playing it, in which an ordinary attack counts 1.
	Effort int
}

// Simulate plays a fight among copies: the players' combatants against the rest, each making plain
// attacks with its usual weapon on a random foe. It gives up as soon as its Effort is past mostEffort.
func Simulate(combatants []*Actor, rules *Rules, source dice.Source, mostEffort int) (f Fight) {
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
		if f.Effort += w.effortOf(b); f.Effort > mostEffort {
			break
		}
		w.Resolve(b)
		f.Rounds++
	}
	for _, a := range copies {
		f.Fell = append(f.Fell, a.Down())
	}
	return f
}

// effortOf estimates the work of resolving a round. Each turn looks through the seats and all that is posted,
// and its attack rolls dice and weighs effects.
func (w *World) effortOf(b *Battle) (effort int) {
	const perUnit = 100
	posted := w.Actions.All()
	for _, action := range posted {
		rolled := action.Rolls[0].Base.Join(action.Strikes[0].Damage.Base)
		effort += perUnit + len(b.Seats) + len(posted) + rolled.Dice.Total() + rolled.Auto.Total()
		for _, id := range []ActorID{action.Actor, action.Strikes[0].Target.Actor} {
			a := w.Actors.Get(id)
			if effort += len(a.Effects); a.Sheet != nil {
				effort += len(a.Sheet.Powers) + len(a.Sheet.Weapons)
			} else {
				effort += a.Block.Health / 10
			}
		}
	}
	return effort/perUnit + len(b.Seats)/10 + 1
}

// attackAll posts an attack for every turn that each attacker has in the round.
func (w *World) attackAll(b *Battle, attackers, targets []*Actor) {
	last := w.LastTick(b)
	for _, a := range attackers {
		seat := b.Seat(a.ID)
		if seat == nil || a.Object() {
			continue
		}
		for tick, turn := seat.Tick, 0; turn == 0 || tick < last && turn < MostTurns; turn++ {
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
