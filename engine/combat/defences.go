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
	powers, threat := a.Powers(), Threat{action, action.indexOf(s)}
	for i := range powers {
		if offer, helps := w.offer(a, &powers[i], threat, o); helps {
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

// atOneTap reports a power that could defend its user with no roll, no action and no choice.
func atOneTap(d *power.Definition, hazard bool) bool {
	switch {
	case d == nil || d.Roll != "" || d.Speed > 0 || len(d.Modes) > 0 || d.Target.NeedsName():
		return false
	case d.Trigger == power.WhenHarmed: // Only its user knows whether an attack is that kind of harm.
		return hazard
	case d.Trigger == power.WhenHit:
		return true
	}
	return d.Trigger.AtOnce() && d.Target == power.Self && slices.ContainsFunc(defences, d.Does)
}

// offer weighs a power against one hit. Every card does this for each power on a sheet, so it works out a number
// only for an effect that bears on the hit.
func (w *World) offer(a *Actor, p *character.Power, threat Threat, o *Outcome) (offer Offer, helps bool) {
	d, mayDefend := asDefence(p)
	if !mayDefend || !atOneTap(d, threat.Action.Hazard != nil) || !a.CanUse(*p) {
		return offer, false
	}
	s := threat.strike()
	blow, answers := threat.incoming(), d.Trigger.Defends()
	inUse := hasPower(s.Wards, p.Name) || !answers && s.countsAlready(a, p.Name, threat.Action.Applied)
	if inUse || !d.While.Passes(func(word string) bool { return blow.holds(word) || a.is(word) }) {
		return offer, false
	}
	offer.Power = *p
	c := casting{Use: &Use{Name: p.Name, Amount: 1}, w: w, user: a, def: d}
	raisable := s.Circumstances.defensible() == nil
	for i := range d.Effects {
		switch e := &d.Effects[i]; {
		case e.When != power.Worked || e.Passive:
		case e.Do == power.Prevent && answers:
			lifts := s.Circumstances.Helpless != "" && e.On.Names(s.Circumstances.Helpless)
			keepsOff := func(inflicted Condition) bool { return e.On.Names(string(inflicted)) }
			raisable, helps = raisable || lifts, helps || lifts || slices.ContainsFunc(o.Inflicts, keepsOff)
		case (answers || slices.Contains(defences, e.Do)) && e.On.Passes(blow.holds):
			helps = offer.weigh(e.Do, c.value(e.Amount, a), o, raisable) || helps
		}
	}
	return offer, helps
}

// asDefence is how a power plays. It reports false for a typed modifier that changes no defence.
func asDefence(p *character.Power) (*power.Definition, bool) {
	switch {
	case p.Modifier.Stat == "":
		return p.Definition(), true
	case slices.Contains(defences, p.Modifier.Stat):
		return Playing(*p, ""), true
	}
	return nil, false
}

// weigh notes what one effect would do to a hit, and reports whether it would help.
func (offer *Offer) weigh(do power.Primitive, amount int, o *Outcome, dvCounts bool) bool {
	switch do {
	case power.DV:
		offer.Turns = dvCounts && o.Threshold <= amount
		return dvCounts && amount > 0
	case power.Soak, power.Hardness, power.Blunt:
		return amount > 0
	case power.Convert, power.Negate:
		offer.Stops = do == power.Negate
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

// CanReroll reports a roll that was made, and has not had its one reroll.
func (r *Reading) CanReroll() bool { return r != nil && !r.Rerolled }
