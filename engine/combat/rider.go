package combat

import (
	"cmp"
	"slices"

	"scionbot/engine/power"
)

// Rider is an effect that waits for a hit by or on its bearer.
type Rider struct {
	When power.Verdict `json:"when"`
	// By is the attacks that set it off.
	By power.Filter `json:"by,omitempty"`
	// OnBearer makes it land on its bearer, and not on the other party.
	OnBearer bool   `json:"on_bearer,omitempty"`
	Effect   Effect `json:"effect"`
}

// Landing is an effect that one strike sets off. It follows the strike if that is worked out again.
// Only a strike makes one, and it deals its levels with no strike, so it never sets off another.
type Landing struct {
	Effect Effect `json:"effect"`
	On     Target `json:"on"`
	// NeedsWound makes it land only if a level is dealt.
	NeedsWound bool `json:"needs_wound,omitempty"`
	// Moves is true when it carries the levels that were moved off the target.
	Moves bool  `json:"moves,omitempty"`
	Given Given `json:"given,omitzero"`
	// Did is what it has come to, and empty while it has not landed.
	Did []Effect `json:"did,omitempty"`
}

// Redirect is a power that moves a hit's levels to someone else.
type Redirect struct {
	Power  string  `json:"power"`
	To     ActorID `json:"to"`
	Soaked bool    `json:"soaked,omitempty"`
}

// redirect finds the power, if any, that moves the levels of a blow off its target.
func (w *World) redirect(target *Actor, blow incoming) *Redirect {
	if e, found := target.first(power.Redirect, blow); found && e.By != 0 {
		return &Redirect{e.Name, e.By, e.Soaked}
	}
	e, found := target.first(power.Pool, blow)
	if !found {
		return nil
	}
	fittest := target
	for _, other := range w.linked(target, e) {
		if other.emptyBoxes() > fittest.emptyBoxes() {
			fittest = other
		}
	}
	if fittest.ID == target.ID {
		return nil
	}
	return &Redirect{Power: e.Name, To: fittest.ID}
}

// landings lists what a hit would set off: the attacker's riders, the target's, and the levels that are shared.
func (w *World) landings(action *Action, i int) (found []Landing) {
	s, r := &action.Strikes[i], action.rolling(i, false)
	attacker, target := w.Actors.Get(action.Actor), w.Actors.Get(s.Target.Actor)
	if !s.Circumstances.Invulnerable {
		for e := range action.bearing(attacker, power.Rider, r) {
			if e.Rider.When != power.Struck {
				found = append(found, e.landing(attacker, target, r)...)
			}
		}
	}
	for _, e := range slices.Concat(slices.Collect(target.inForce(power.Rider)), s.Wards) {
		found = append(found, e.struck(action, target, attacker, r)...)
	}
	for e := range target.bearing(power.Share, action.incoming(s, &s.Circumstances)) {
		for _, other := range w.linked(target, e) {
			if other != target {
				found = append(found, Landing{Effect: sameLevels(e.Name), On: TargetOf(other), NeedsWound: true})
			}
		}
	}
	return found
}

// struck is the landing, if any, of an effect on someone whom an attack hits.
func (e Effect) struck(action *Action, bearer, attacker *Actor, r rolling) []Landing {
	if e.Rider == nil || e.Rider.When != power.Struck || action.Hazard != nil {
		return nil
	}
	return e.landing(bearer, attacker, r)
}

// landing is that of a rider which an attack sets off, if it does and has someone to land on.
func (e Effect) landing(bearer, other *Actor, r rolling) []Landing {
	on := other
	if e.Rider.OnBearer {
		on = bearer
	}
	if on == nil || bearer == nil || !e.Rider.By.Passes(r.holds) {
		return nil
	}
	effect := e.Rider.Effect
	if effect.By = e.userOn(bearer); effect.By == on.ID {
		effect.By = 0
	}
	return []Landing{{Effect: effect, On: TargetOf(on), NeedsWound: e.Rider.When == power.Wounding}}
}

// sameLevels is harm of a hit's own levels and type.
func sameLevels(name string) Effect {
	return Effect{Name: name, Power: true, Modifier: Modifier{Stat: power.Harm, Live: power.Formula(power.Levels)}}
}

// landRiders brings all that a strike sets off into line with how it now comes out.
func (w *World) landRiders(s *Strike, o *Outcome) {
	moves := func(l Landing) bool { return l.Moves }
	if moved := s.Circumstances.Redirect; moved != nil && !slices.ContainsFunc(s.Landings, moves) {
		if to := w.Actors.Get(moved.To); to != nil {
			harm := sameLevels(moved.Power)
			harm.Soaked = moved.Soaked
			s.Landings = append(s.Landings, Landing{Effect: harm, On: TargetOf(to), NeedsWound: true, Moves: true})
		}
	}
	for i := range s.Landings {
		if on := w.Actors.Get(s.Landings[i].On.Actor); on != nil {
			w.landRider(&s.Landings[i], on, o)
		}
	}
}

func (w *World) landRider(l *Landing, on *Actor, o *Outcome) {
	levels := o.Levels
	if l.Moves {
		levels = o.Moved
	}
	e, lands := l.Effect, o.Hit && (levels > 0 || !l.NeedsWound)
	e.Amount += e.Live.Value(func(power.Word) int { return levels })
	e.Live = ""
	if e.Stat == power.Harm {
		e.To = cmp.Or(e.To, o.Type)
	}
	if !e.Instant() {
		w.landLasting(l, on, e, lands)
		return
	}
	if len(l.Did) > 0 && (!lands || l.Did[0].To != e.To) {
		w.takeBack(&l.Given, on, l.Did[0])
		l.Did = nil
	}
	if lands {
		l.Did = []Effect{w.give(&l.Given, on, e)}
	}
}

func (w *World) landLasting(l *Landing, on *Actor, e Effect, lands bool) {
	if lands && len(l.Did) > 0 && l.Did[0].Amount == e.Amount {
		return
	}
	for _, did := range l.Did {
		on.drop(did)
	}
	l.Did = nil
	if lands && len(on.Effects)+len(e.fitted(on)) <= mostEffectParts {
		l.Did = e.fitted(on)
	}
	for _, part := range l.Did {
		on.end(func(held Effect) bool { return held.like(part) && !held.Stacks })
		on.Effects = append(on.Effects, part)
	}
	on.fitWounds()
	w.afterHealthChange(on)
}
