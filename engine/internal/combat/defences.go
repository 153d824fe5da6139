package combat

import "scionbot/engine/internal/character"

// Defences is what the target of a strike could still answer it with.
type Defences struct {
	// Reroll is what a defensive reroll would add, and 0 if none can be made.
	Reroll                         int
	DVDeed, SoakDeed, ResistReroll bool
	// RerollTurns and DeedTurns say which of the first two would make a hit a miss.
	RerollTurns, DeedTurns bool
	// Powers names those not yet active that would add to soak, or to a DV that can be raised.
	Powers []character.Power
}

// Answerable reports a strike that was rolled, and is pending or still open.
func (a *Action) Answerable(s *Strike) bool { return a.HasDice() && (s.Open || !a.Applied) }

// Defences lists what the actor can afford against a strike as it now comes out.
func (a *Actor) Defences(action *Action, s *Strike, o *Outcome) (d Defences) {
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
	d.ResistReroll = !action.Applied && points.Legend > 0 && (o.Resist.CanReroll() || o.Contest.CanReroll())
	for _, p := range a.Sheet.Powers {
		helps := p.Modifier.Stat == character.StatDV && raisable || p.Modifier.Stat == character.StatSoak
		counted := a.Using(p.Name) || action.Applied && s.Circumstances.Counts(p.Name)
		if helps && !counted {
			d.Powers = append(d.Powers, p)
		}
	}
	return d
}

// CanReroll reports a roll that was made, and has not had its one reroll.
func (r *Reading) CanReroll() bool { return r != nil && !r.Rerolled }
