package combat

import "slices"

// Charge is a coordinated assault that is about to fall.
type Charge struct {
	Target ActorID `json:"target"`
	Tick   int     `json:"tick"`
	// Drop comes off the target's DV on that tick.
	Drop int `json:"drop"`
	// Hidden marks one that the unseen lead.
	Hidden bool `json:"hidden,omitempty"`
}

// Party is how a Coordinate Assault turned out. With no Members, it failed.
type Party struct {
	Charge
	Against Target
	Leader  *Actor
	// Members are the leader and those who found room; Left are those who did not.
	Members, Left []*Actor
}

// formAssaults gathers each party on the latest of its seats. Anyone left over was waiting.
func (r *resolution) formAssaults() {
	r.battle.Assaults = nil
	free := slices.DeleteFunc(
		slices.Clone(r.followers),
		func(w *ActionResult) bool { return r.Actors.Get(w.Action.Actor).Down() },
	)
	for _, w := range r.followers {
		r.battle.Seat(w.Action.Actor).Tick = r.last
	}
	for _, order := range r.orders {
		party := Party{Leader: r.Actors.Get(order.Action.Actor), Against: order.Action.Target}
		target, room := r.actualTarget(party.Against, r.battle.ID), 2*order.Reading.Successes
		if target != nil && room > 0 && !party.Leader.Down() {
			party.Members, party.Against = []*Actor{party.Leader}, TargetOf(target)
			free = slices.DeleteFunc(free, func(w *ActionResult) bool {
				return party.enlist(r.Actors.Get(w.Action.Actor), w.Action, order.Action, room)
			})
			party.Charge = r.gather(party.Members, Charge{
				Target: target.ID,
				Drop:   min(len(party.Members), order.Reading.Successes),
				Hidden: party.Leader.Visibility == Unseen,
			})
		}
		r.round.Assaults = append(r.round.Assaults, party)
	}
}

// enlist takes in an ally who follows this order, if there is room. An assault that names
// nobody follows any coordinator on its own side.
func (p *Party) enlist(ally *Actor, assault, order *Action, room int) bool {
	named := assault.Target.Actor
	follows := named == order.Target.Actor || named == order.Actor ||
		named == 0 && (ally.Owner == "") == (p.Leader.Owner == "")
	switch {
	case !follows || ally.ID == p.Against.Actor:
	case len(p.Members) < room:
		p.Members = append(p.Members, ally)
		return true
	default:
		p.Left = append(p.Left, ally)
	}
	return false
}

func (r *resolution) gather(members []*Actor, charge Charge) Charge {
	for _, a := range members {
		charge.Tick = max(charge.Tick, r.battle.Seat(a.ID).Tick)
	}
	for _, a := range members {
		r.battle.Seat(a.ID).Tick = charge.Tick
	}
	r.battle.Assaults = append(r.battle.Assaults, charge)
	return charge
}

// assaultOn is what the strongest assault takes off a target's DV on a tick.
func (w *World) assaultOn(battle BattleID, target ActorID, tick int) (drop int) {
	if b := w.Battles.Get(battle); b != nil {
		for _, c := range b.Assaults {
			if c.Target == target && c.Tick == tick {
				drop = max(drop, c.Drop)
			}
		}
	}
	return drop
}
