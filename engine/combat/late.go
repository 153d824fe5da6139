package combat

import (
	"slices"

	"scionbot/engine/character"
)

// Threat is one strike that its target may still answer.
type Threat struct {
	Action *Action
	Strike int
}

// Threats lists the strikes on an actor, oldest first: hits still open, then attacks still pending.
func (w *World) Threats(a *Actor) (threats []Threat) {
	for _, action := range slices.Concat(w.Landed.All(), w.Actions.All()) {
		for i, s := range action.Strikes {
			if s.Target.Actor == a.ID && action.HasDice() && (s.Open || !action.Applied) {
				threats = append(threats, Threat{action, i})
			}
		}
	}
	return threats
}

// Incoming is the newest strike that an actor may answer. Of two blows it prefers one that hits.
func (w *World) Incoming(a *Actor) (*Action, int) {
	threats := w.Threats(a)
	if len(threats) == 0 {
		return nil, 0
	}
	newest := threats[len(threats)-1].Action
	return newest, newest.StrikeOn(a.ID, func(*Strike) bool { return true })
}

// StrikeOn picks the strike of this action that a target would answer: the first hit that it
// still can, else the first that it can, else the first. It is -1 if none is on that target.
func (a *Action) StrikeOn(target ActorID, can func(*Strike) bool) int {
	return a.bestStrike(func(s *Strike) bool { return s.Target.Actor == target && (s.Open || !a.Applied) },
		can, func(s *Strike) bool { return s.Hit })
}

// bestStrike is the first strike to pass the most of the tests, taken in order, or -1 if none passes the first.
func (a *Action) bestStrike(tests ...func(*Strike) bool) int {
	best, most := -1, 0
	for i := range a.Strikes {
		passed := 0
		for passed < len(tests) && tests[passed](&a.Strikes[i]) {
			passed++
		}
		if passed > most {
			best, most = i, passed
		}
	}
	return best
}

// reopen works out an applied attack again after a late defence, and gives back the difference.
func (w *World) reopen(action *Action) *ActionResult {
	was := slices.Clone(action.Strikes)
	result := &ActionResult{Action: action, Outcomes: w.steps(action)}
	for i := range result.Outcomes {
		s, o := &action.Strikes[i], &result.Outcomes[i]
		o.Was = &was[i]
		if !s.Open {
			continue
		}
		target := w.Actors.Get(s.Target.Actor)
		s.Inflicted = slices.DeleteFunc(s.Inflicted, func(c Condition) bool {
			spared := !slices.Contains(o.Inflicts, c)
			if spared {
				target.clear(c)
			}
			return spared
		})
		w.rewound(target, Wound{o.Type, o.Levels, action.ID, i})
		w.landRiders(s, o)
		if !o.Hit {
			o.Reward = w.reward(&s.Stunt, target)
		}
		o.After = after(target)
	}
	for i := range action.Rolls {
		if !slices.ContainsFunc(action.Strikes, func(s Strike) bool { return s.RollIndex == i && s.Hit }) {
			result.Reward -= revoke(&action.Rolls[i], w.Actors.Get(action.Actor))
		}
	}
	return result
}

// RaiseDefences makes a change that may improve an actor's defences, such as a power or a purchase,
// and returns the attacks on it that come out differently for it, open hits included.
// A power counts once against a strike, however often it is used.
func (w *World) RaiseDefences(a *Actor, reason string, change func() error) ([]*ActionResult, error) {
	threats := w.Threats(a)
	before := make([]protection, len(threats))
	for i, t := range threats {
		before[i] = w.protectionOf(a, t)
	}
	wasUsing := a.defensivePowers()
	if err := w.EditByRight(a, change); err != nil {
		return nil, err
	}
	started := slices.DeleteFunc(a.defensivePowers(), func(p string) bool { return slices.Contains(wasUsing, p) })
	var helped []*Action
	for i, t := range threats {
		now, m := w.protectionOf(a, t), &t.Action.Strikes[t.Strike].Circumstances
		if t.Action.Applied && slices.ContainsFunc(started, m.Counts) {
			continue
		}
		dv, soak := max(now.dv-before[i].dv, 0), max(now.soak-before[i].soak, 0)
		if m.defensible() != nil {
			dv = 0
		}
		m.DV, m.Soak, m.Powers = m.DV.Plus(reason, dv), m.Soak.Plus(reason, soak), append(m.Powers, started...)
		harder := now.hardness > max(before[i].hardness, m.Hardness)
		if harder {
			m.Hardness = now.hardness
		}
		if (dv+soak > 0 || harder) && !slices.Contains(helped, t.Action) {
			helped = append(helped, t.Action)
		}
	}
	reworked := make([]*ActionResult, len(helped))
	for i, action := range helped {
		reworked[i] = w.WorkOut(action)
	}
	return reworked, nil
}

// protection is an actor's own protection from a strike, whatever its wounds.
type protection struct{ dv, soak, hardness int }

func (w *World) protectionOf(a *Actor, t Threat) protection {
	unhurt, blow := *a, t.incoming()
	unhurt.Wounds = character.ByType{}
	return protection{
		dv:       w.bestDV(&unhurt, blow).Total(),
		soak:     unhurt.soakAgainst(blow, t.strike().Circumstances.Piercing).Total(),
		hardness: unhurt.Hardness().Of(blow.Type),
	}
}

// closeHits ends an actor's chance of a late defence.
func (w *World) closeHits(a *Actor) {
	if a.Recent == nil {
		return
	}
	for _, wound := range a.Recent.Wounds {
		action := w.Landed.Get(wound.Action)
		if action == nil {
			continue
		}
		action.Strikes[wound.Strike].Open = false
		if !slices.ContainsFunc(action.Strikes, func(s Strike) bool { return s.Open }) {
			w.Landed.Delete(action.ID)
		}
	}
	a.Recent = nil
}

// Pending works out again every attack on an actor that is not yet applied.
func (w *World) Pending(a *Actor) (reworked []*ActionResult) {
	strikes := func(p *Action) bool { return p.StrikeOn(a.ID, func(*Strike) bool { return true }) >= 0 }
	for _, action := range w.Actions.Where(strikes) {
		reworked = append(reworked, w.WorkOut(action))
	}
	return reworked
}
