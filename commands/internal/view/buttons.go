package view

import (
	"fmt"
	"slices"
	"strconv"

	"scionbot/commands/internal/button"
	"scionbot/commands/internal/chat"
	md "scionbot/commands/internal/markup"
	"scionbot/engine"
)

const (
	maxButtons = 25
	// mostPicks is how many choices of levels get a button. The rest can be typed in advance.
	mostPicks = 6
)

// fit drops repeats, and any buttons past Discord's limit. Each has a command that does the same.
func fit(buttons []chat.Button) (kept []chat.Button) {
	for _, b := range buttons {
		if len(kept) < maxButtons && !slices.ContainsFunc(kept, func(k chat.Button) bool { return k.ID == b.ID }) {
			kept = append(kept, b)
		}
	}
	return kept
}

type offers []chat.Button

func (o *offers) add(when bool, b chat.Button) {
	if when {
		*o = append(*o, b)
	}
}

func spend(label string, verb button.Verb, id engine.RollID, part engine.Part, strike int) chat.Button {
	return chat.Button{Label: label, ID: button.ID(verb, id, string(part), strconv.Itoa(strike))}
}

// nextSteps offers what whoever reads an outcome would most likely do about it.
func nextSteps(o engine.Outcome) []chat.Button {
	var next offers
	if len(o.Rolls) > 1 {
		for _, r := range o.Rolls {
			next.add(r.Player && !r.Rerolled, spend("Reroll "+r.Who, button.Reroll, r.ID, engine.OnAttack, 0))
		}
	} else if r := o.Roll; r != nil && r.Player && r.Ordinary == "" && len(o.Actions) < 2 {
		next.add(!r.Rerolled && r.Dice > 0 && r.Means.Reroll, spend("Reroll", button.Reroll, r.ID, engine.OnAttack, 0))
		next.add(!r.Deed && r.Means.Deed, spend("Legendary Deed", button.Deed, r.ID, engine.OnAttack, 0))
	}
	if len(o.Actions) == 1 && !o.Actions[0].Applied {
		next.forAttacker(o.Actions[0])
	}
	if loose := slices.DeleteFunc(slices.Clone(o.Actions), func(a engine.Action) bool { return !a.Appliable }); len(loose) > 0 {
		first, last := loose[0].ID, loose[len(loose)-1].ID
		// Only a run of attacks with no other between can be applied by one button.
		next.add(int(last-first) == len(loose)-1, button.Primary(button.New("Apply", button.Apply, first, len(loose))))
	}
	next.add(o.Battle != nil && len(o.Battle.For) == 0, resolveButton(o.Battle))
	// Where several players are attacked, each finds their own answers on their own ping.
	if defenders := byDefender(o.Strikes); len(defenders) == 1 {
		next = append(next, defences(defenders[0])...)
	}
	return fit(next)
}

func resolveButton(w *engine.Waiting) chat.Button {
	if w == nil {
		return chat.Button{}
	}
	return button.Primary(button.New(fmt.Sprintf("Resolve round %d", w.Round), button.Resolve, w.Battle, w.Round))
}

func (o *offers) forAttacker(a engine.Action) {
	for i, s := range a.Strikes {
		which := md.If(len(a.Strikes) > 1, " "+strconv.Itoa(i+1))
		ownRoll, whichRoll := i == 0 || !twoTargets(a), md.If(!twoTargets(a), which)
		rolledDamage := s.Hit && !s.NoEffect && (s.Damage != nil && len(facesOf(s.Damage)) > 0 && !s.Damage.Rerolled || s.DV == nil && !s.Harmless)
		if a.Player && s.Rolled {
			o.add(ownRoll && !s.Rerolled && a.Means.Reroll, spend("Reroll attack"+whichRoll, button.Reroll, a.ID, engine.OnAttack, i))
			o.add(rolledDamage && a.Means.Reroll, spend("Reroll damage"+which, button.Reroll, a.ID, engine.OnDamage, i))
			o.add(ownRoll && a.Means.Deed, spend("Legendary Deed"+whichRoll, button.Deed, a.ID, engine.OnAttack, i))
		}
		for _, n := range picks(s) {
			o.add(true, button.New(fmt.Sprintf("Deal %d%s", n, md.If(which != "", ", blow"+which)), button.Levels, a.ID, a.Revision, i, n))
		}
		disables := slices.Contains(s.Inflicts, "disabled")
		o.add(s.CanCripple, button.New(md.If(disables, "Do not disable")+md.If(!disables, "Disable")+which, button.Spare, a.ID, a.Revision, i))
	}
	o.add(a.Grip != "", button.New("Use "+a.Grip, button.Grip, a.ID, a.Revision))
}

// picks spreads the choices of levels evenly from 1 to all, leaving out the present one.
func picks(s engine.Strike) (levels []int) {
	for i := 0; s.CanPick && i < mostPicks; i++ {
		levels = append(levels, 1+i*(s.Full-1)/(mostPicks-1))
	}
	return slices.DeleteFunc(slices.Compact(levels), func(n int) bool { return n == s.Levels })
}

// byDefender sorts the strikes that can still be answered by the player who would answer.
func byDefender(strikes []engine.Strike) (groups [][]engine.Strike) {
	for _, s := range strikes {
		if s.Defender == nil {
			continue
		}
		i := slices.IndexFunc(groups, func(g []engine.Strike) bool { return g[0].Defender.User == s.Defender.User })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], s)
	}
	return groups
}

// defences offers each target the answers that it has left.
func defences(strikes []engine.Strike) []chat.Button {
	open := slices.Concat(byDefender(strikes)...)
	if slices.ContainsFunc(open, func(s engine.Strike) bool { return s.Hit }) {
		open = slices.DeleteFunc(open, func(s engine.Strike) bool { return !s.Hit })
	}
	var o offers
	several := slices.ContainsFunc(open, func(s engine.Strike) bool { return s.Target != open[0].Target })
	for _, s := range open {
		d, against := s.Defender, md.If(len(open) > 1, fmt.Sprintf(" · %s%s #%d", md.If(several, s.Target+" vs "), s.Attacker, s.Action))
		o.add(d.Reroll > 0, spend(fmt.Sprintf("Defensive reroll +%d%s", d.Reroll, against), button.Reroll, s.Action, engine.OnDV, s.Index))
		o.add(d.ResistReroll, spend("Reroll to resist"+against, button.Reroll, s.Action, engine.OnResist, s.Index))
		o.add(d.DVDeed, spend("Deed on DV"+against, button.Deed, s.Action, engine.OnDV, s.Index))
		o.add(d.SoakDeed && len(open) == 1, spend("Deed on soak", button.Deed, s.Action, engine.OnSoak, s.Index))
		for _, p := range d.Powers {
			o.add(true, button.New(p.Name+md.If(several, " · "+s.Target), button.Power, d.Actor, int(p.Key)))
		}
	}
	return fit(o)
}
