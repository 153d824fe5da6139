package combat

import (
	"slices"

	"scionbot/engine/internal/character"
)

// Threat is one strike that its target may still answer.
type Threat struct {
	Action *Action
	Strike int
}

// Threats lists the strikes on an actor, oldest first: hits still open, then attacks still pending.
func (f *Field) Threats(a *Actor) (threats []Threat) {
	for _, action := range slices.Concat(f.Landed.All(), f.Actions.All()) {
		for i, s := range action.Strikes {
			if s.Target.Actor == a.ID && action.HasDice() && (s.Open || !action.Applied) {
				threats = append(threats, Threat{action, i})
			}
		}
	}
	return threats
}

// Incoming is the newest strike that an actor may answer. Of two blows it prefers one that hits.
func (f *Field) Incoming(a *Actor) (*Action, int) {
	threats := f.Threats(a)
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
func (f *Field) reopen(action *Action) *Worked {
	was := slices.Clone(action.Strikes)
	w := &Worked{Action: action, Outcomes: f.steps(action)}
	for i := range w.Outcomes {
		s, o := &action.Strikes[i], &w.Outcomes[i]
		o.Was = &was[i]
		if !s.Open {
			continue
		}
		target := f.Actors.Get(s.Target.Actor)
		s.Inflicted = slices.DeleteFunc(s.Inflicted, func(c Condition) bool {
			spared := !slices.Contains(o.Inflicts, c)
			if spared {
				target.shed(c)
			}
			return spared
		})
		f.rewound(target, Wound{o.Type, o.Levels, action.ID, i})
		if !o.Hit {
			o.Reward = f.reward(&s.Stunt, target)
		}
		o.After = after(target)
	}
	for i := range action.Checks {
		if !slices.ContainsFunc(action.Strikes, func(s Strike) bool { return s.Check == i && s.Hit }) {
			w.Reward -= revoke(&action.Checks[i], f.Actors.Get(action.Actor))
		}
	}
	return w
}

// Bolster makes a change that may improve an actor's defences, such as a power or a purchase,
// and returns the attacks on it that come out differently for it, open hits included.
// A power counts once against a strike, however often it is used.
func (f *Field) Bolster(a *Actor, reason string, change func() error) ([]*Worked, error) {
	threats := f.Threats(a)
	before := make([]ward, len(threats))
	for i, t := range threats {
		before[i] = f.ward(a, t)
	}
	wasUsing := a.defensivePowers()
	if err := change(); err != nil {
		return nil, err
	}
	started := slices.DeleteFunc(a.defensivePowers(), func(p string) bool { return slices.Contains(wasUsing, p) })
	var helped []*Action
	for i, t := range threats {
		now, m := f.ward(a, t), &t.Action.Strikes[t.Strike].Moment
		if t.Action.Applied && slices.ContainsFunc(started, m.Counts) {
			continue
		}
		dv, soak := max(now.dv-before[i].dv, 0), max(now.soak-before[i].soak, 0)
		if m.defensible() != nil {
			dv = 0
		}
		m.DV, m.Soak, m.Powers = m.DV.Plus(reason, dv), m.Soak.Plus(reason, soak), append(m.Powers, started...)
		if dv+soak > 0 && !slices.Contains(helped, t.Action) {
			helped = append(helped, t.Action)
		}
	}
	reworked := make([]*Worked, len(helped))
	for i, action := range helped {
		reworked[i] = f.Work(action)
	}
	return reworked, nil
}

// ward is an actor's own protection from a strike, whatever its wounds.
type ward struct{ dv, soak int }

func (f *Field) ward(a *Actor, t Threat) ward {
	unhurt, s := *a, t.Action.Strikes[t.Strike]
	unhurt.Wounds = character.ByType{}
	kind := t.Action.Attack.Move().damageType(s.Type)
	return ward{f.bestDV(&unhurt, s.Close, kind).Total(), unhurt.Soak(kind, s.Piercing).Total()}
}

// closeHits ends an actor's chance of a late defence.
func (f *Field) closeHits(a *Actor) {
	if a.Recent == nil {
		return
	}
	for _, w := range a.Recent.Wounds {
		action := f.Landed.Get(w.Action)
		if action == nil {
			continue
		}
		action.Strikes[w.Strike].Open = false
		if !slices.ContainsFunc(action.Strikes, func(s Strike) bool { return s.Open }) {
			f.Landed.Delete(action.ID)
		}
	}
	a.Recent = nil
}

// Pending works out again every attack on an actor that is not yet applied.
func (f *Field) Pending(a *Actor) (reworked []*Worked) {
	for _, action := range f.Actions.Where(func(p *Action) bool { return p.StrikeOn(a.ID, func(*Strike) bool { return true }) >= 0 }) {
		reworked = append(reworked, f.Work(action))
	}
	return reworked
}
