package combat

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/power"
)

// Defences is what the target of a strike could still answer it with.
type Defences struct {
	// Reroll is what a defensive reroll would add, and 0 if none can be made.
	Reroll                         int
	DVDeed, SoakDeed, ResistReroll bool
	// RerollTurns and DeedTurns say which of the first two would make a hit a miss.
	RerollTurns, DeedTurns bool
	Powers                 []Offer
}

// Offer is a power that could answer a strike.
// Turns means that it would make a hit a miss, and Stops that no level would be dealt.
type Offer struct {
	Power        character.Power
	Turns, Stops bool
}

// Answerable reports a strike that was rolled, and is pending or still open.
func (a *Action) Answerable(s *Strike) bool { return a.HasDice() && (s.Open || !a.Applied) }

// Defences lists what the actor can afford against a strike as it now comes out.
func (w *World) Defences(a *Actor, action *Action, s *Strike, o *Outcome) (d Defences) {
	if a.Sheet == nil {
		return d
	}
	points := a.Sheet.Points
	raisable := s.Circumstances.defensible() == nil
	if raisable && s.Reroll == 0 && points.Legend > 0 {
		d.Reroll = a.RerollWorth()
	}
	d.DVDeed = raisable && !points.DeedSpent
	d.RerollTurns = o.Hit && o.Threshold <= d.Reroll
	d.DeedTurns = o.Hit && o.Threshold <= a.Sheet.Legend
	d.SoakDeed = o.Levels > 0 && !points.DeedSpent
	d.ResistReroll = (!action.Applied || action.Hazard != nil) && points.Legend > 0 &&
		(o.Resist.CanReroll() || o.Contest.CanReroll())
	for _, p := range a.Sheet.Powers {
		if offer, helps := w.offer(a, p, action, s, o); helps && a.Sheet.Affords(p) {
			d.Powers = append(d.Powers, offer)
		}
	}
	return d
}

// tappedEffects are what a power would do at one tap: with no roll, no action and no choice.
// Answers means that it is made for a hit.
func (w *World) tappedEffects(a *Actor, p character.Power) (effects []Effect, answers bool) {
	if p.Modifier.Stat != "" {
		return []Effect{{Name: p.Name, Modifier: p.Modifier}}, false
	}
	d := p.Definition()
	if d == nil || !d.Automated() || d.Roll != "" || d.Speed > 0 || len(d.Modes) > 0 {
		return nil, false
	}
	if answers = d.Trigger.Defends(); !answers && (d.Trigger != power.OnUse || d.Target != power.Self) {
		return nil, false
	}
	return (&casting{Use: &Use{Name: p.Name, Amount: 1}, w: w, user: a, def: d}).triggered(a), answers
}

// offer weighs a power against one hit.
func (w *World) offer(a *Actor, p character.Power, action *Action, s *Strike, o *Outcome) (offer Offer, helps bool) {
	effects, answers := w.tappedEffects(a, p)
	if answers && !s.admits(effects) || !answers && s.countsAlready(a, p.Name, action.Applied) {
		return offer, false
	}
	offer.Power = p
	raisable := s.Circumstances.defensible() == nil
	for _, e := range effects {
		amount := a.Amount(e.Modifier)
		switch e.Modifier.Stat {
		case power.Prevent:
			if raisable = e.On.Names(
				s.Circumstances.Helpless,
			); answers && !raisable &&
				!slices.ContainsFunc(o.Inflicts, e.keepsOff) {
				return offer, false
			}
			helps = helps || answers
		case power.DV:
			helps, offer.Turns = helps || raisable && amount > 0, raisable && o.Threshold <= amount
		case power.Soak, power.Hardness:
			helps = helps || amount > 0 && e.On.Names(o.Type.Name())
		case power.Convert, power.Negate:
			helps, offer.Stops = helps || answers && o.Levels > 0, e.Modifier.Stat == power.Negate
		}
	}
	return offer, helps
}

// countsAlready reports a power that is in use, or was when the hit landed.
func (s *Strike) countsAlready(a *Actor, name string, landed bool) bool {
	return a.Using(name) || landed && s.Circumstances.Counts(name)
}

func (e Effect) keepsOff(c Condition) bool { return e.On.Names(string(c)) }

// CanReroll reports a roll that was made, and has not had its one reroll.
func (r *Reading) CanReroll() bool { return r != nil && !r.Rerolled }
