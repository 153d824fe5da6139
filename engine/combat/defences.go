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

// mostOffers is as many powers as fit on a message beside the other defences. Any more can still be typed.
const mostOffers = 20

// Defences lists what the actor can afford against a strike as it now comes out.
func (w *World) Defences(a *Actor, action *Action, s *Strike, o *Outcome) (d Defences) {
	for _, p := range a.Powers() {
		if offer, helps := w.offer(a, p, action, s, o); helps {
			d.Powers = append(d.Powers, offer)
		}
		if len(d.Powers) == mostOffers {
			break
		}
	}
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
	return d
}

// tapped is a power as one tap would use it, or nil if it has a roll, an action or a choice, or defends nobody.
func (w *World) tapped(a *Actor, p character.Power, hazard bool) *casting {
	d := p.Definition()
	if p.Modifier.Stat != "" {
		if !slices.Contains(defences, p.Modifier.Stat) {
			return nil
		}
		d = Playing(p, "")
	}
	switch {
	case d == nil || d.Roll != "" || d.Speed > 0 || len(d.Modes) > 0 || d.Target.NeedsName():
		return nil
	case d.Trigger == power.WhenHarmed && !hazard: // Only its user knows whether an attack is that kind of harm.
		return nil
	case !d.Trigger.Defends() && (!d.Trigger.AtOnce() || d.Target != power.Self):
		return nil
	case !d.Trigger.Defends() && !slices.ContainsFunc(defences, d.Does):
		return nil
	}
	return &casting{Use: &Use{Name: p.Name, Amount: 1}, w: w, user: a, def: d}
}

// offer weighs a power against one hit.
func (w *World) offer(a *Actor, p character.Power, action *Action, s *Strike, o *Outcome) (offer Offer, helps bool) {
	c := w.tapped(a, p, action.Hazard != nil)
	if c == nil || !a.CanUse(p) {
		return offer, false
	}
	threat := Threat{action, action.indexOf(s)}
	effects, answers := c.triggered(a), c.def.Trigger.Defends()
	if answers && !threat.admits(effects) || !answers && s.countsAlready(a, p.Name, action.Applied) {
		return offer, false
	}
	offer.Power = p
	raisable := s.Circumstances.defensible() == nil
	blow := threat.incoming()
	for _, e := range effects {
		if e.Stat == power.Prevent && answers {
			raisable = raisable || e.On.Names(s.Circumstances.Helpless)
			helps = helps || e.On.Names(s.Circumstances.Helpless) || slices.ContainsFunc(o.Inflicts, e.keepsOff)
		}
		if e.bearsOn(blow) && (answers || slices.Contains(defences, e.Stat)) {
			helps = offer.weigh(e, o, raisable) || helps
		}
	}
	return offer, helps
}

// weigh notes what one effect would do to a hit, and reports whether it would help.
func (offer *Offer) weigh(e Effect, o *Outcome, dvCounts bool) bool {
	switch e.Stat {
	case power.DV:
		offer.Turns = dvCounts && o.Threshold <= e.Amount
		return dvCounts && e.Amount > 0
	case power.Soak, power.Hardness, power.Blunt:
		return e.Amount > 0
	case power.Convert, power.Negate:
		offer.Stops = e.Stat == power.Negate
		return o.Levels > 0
	}
	return false
}

func (a *Action) indexOf(s *Strike) int {
	for i := range a.Strikes {
		if s == &a.Strikes[i] {
			return i
		}
	}
	return 0
}

// countsAlready reports a power that is in use, or was when the hit landed.
func (s *Strike) countsAlready(a *Actor, name string, landed bool) bool {
	return a.Using(name) || landed && s.Circumstances.Counts(name)
}

func (e Effect) keepsOff(c Condition) bool { return e.On.Names(string(c)) }

// CanReroll reports a roll that was made, and has not had its one reroll.
func (r *Reading) CanReroll() bool { return r != nil && !r.Rerolled }
