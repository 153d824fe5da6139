package view

import (
	"fmt"
	"slices"
	"strconv"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

const (
	maxButtons = 25
	// mostPicks is how many choices of levels get a button. The rest can be typed in advance.
	mostPicks = 6
)

// Fit drops repeats, and any buttons past Discord's limit. Each has a command that does the same.
func Fit(buttons []chat.Button) (kept []chat.Button) {
	for _, b := range buttons {
		if len(kept) < maxButtons && !slices.ContainsFunc(kept, func(k chat.Button) bool { return k.ID == b.ID }) {
			kept = append(kept, b)
		}
	}
	return kept
}

// Offers collects the buttons of a message.
type Offers []chat.Button

// Add offers a button if a condition holds.
func (o *Offers) Add(when bool, b chat.Button) {
	if when {
		*o = append(*o, b)
	}
}

func spend(label string, verb button.Verb, id combat.RollID, part combat.Part, strike int) chat.Button {
	return chat.Button{Label: label, ID: button.OldID(verb, id, string(part), strconv.Itoa(strike))}
}

// nextSteps offers what whoever reads an outcome would most likely do about it.
func nextSteps(o result.Outcome, several bool) []chat.Button {
	var next Offers
	if r := o.Roll; r != nil && r.Player && r.Ordinary == "" && !several && !slices.ContainsFunc(o.Actions, applied) {
		next.Add(!r.Rerolled && r.Dice > 0 && r.Means.Reroll, spend("Reroll", button.Reroll, r.ID, combat.OnAttack, 0))
		next.Add(!r.Deed && r.Means.Deed, spend("Legendary Deed", button.Deed, r.ID, combat.OnAttack, 0))
	}
	if several {
		next = append(next, namedRerolls(o.Rolls)...)
	} else if len(o.Actions) == 1 && !o.Actions[0].Applied {
		next.forAttacker(o.Actions[0])
	}
	if loose := slices.DeleteFunc(
		slices.Clone(o.Actions),
		func(a result.Action) bool { return !a.Appliable },
	); len(
		loose,
	) > 0 {
		first, last := loose[0].ID, loose[len(loose)-1].ID
		// Only a run of attacks with no other between can be applied by one button.
		next.Add(int(last-first) == len(loose)-1, button.Primary(button.OldNew("Apply", button.Apply, first, len(loose))))
	}
	next = append(next, DefenceButtons(o.Strikes).Buttons...)
	if len(o.Stunts) > 0 {
		next = append(next, Answers(o.Stunts[0])...)
	}
	if b := o.Battle; b != nil && len(b.For) == 0 && slices.ContainsFunc(o.Actions, pending) {
		// When a player is the last to post, the GM has it on a ping.
		resolve := resolveButton(b.Battle, b.Round)
		next.Add(!o.Actions[0].Player, resolve)
	}
	return Fit(next)
}

func applied(a result.Action) bool { return a.Applied }

func pending(a result.Action) bool { return !a.Applied && a.Lapse == "" }

func namedRerolls(rolls []result.Roll) (next Offers) {
	for _, r := range rolls {
		which := r.Who
		if slices.ContainsFunc(rolls, func(other result.Roll) bool { return other.Who == r.Who && other.ID != r.ID }) {
			which = fmt.Sprintf("#%d", r.ID)
		}
		next.Add(
			r.Player && !r.Rerolled && r.Means.Reroll && r.Ordinary == "",
			spend("Reroll "+which, button.Reroll, r.ID, combat.OnAttack, 0),
		)
	}
	return next
}

func takeMyTurn(battle combat.BattleID) chat.Button {
	return button.Primary(button.OldNew("Take my turn", button.Turn, battle))
}

func postForAll(battle combat.BattleID, round int) chat.Button {
	return button.Primary(button.OldNew("Post for all", button.PostAll, battle, round))
}

// TurnButtons go with a ping for those whom a round awaits.
func TurnButtons(battle combat.BattleID) chat.Message {
	return chat.Message{Buttons: []chat.Button{takeMyTurn(battle)}}
}

func showWheel(battle combat.BattleID) chat.Button {
	return button.OldNew("Show the wheel", button.Wheel, battle)
}

// ResolveButtons go with the ping that tells the GM it is time.
func ResolveButtons(battle combat.BattleID, round int, unposted bool) chat.Message {
	resolve := resolveButton(battle, round)
	if !unposted {
		return chat.Message{Buttons: []chat.Button{resolve}}
	}
	resolve.Primary = false
	return chat.Message{
		Buttons: []chat.Button{postForAll(battle, round), resolve, button.OldNew("Take my turn", button.Turn, battle)},
	}
}

func resolveButton(battle combat.BattleID, round int) chat.Button {
	return button.Primary(button.OldNew(fmt.Sprintf("Resolve round %d", round), button.Resolve, battle, round))
}

func (o *Offers) forAttacker(a result.Action) {
	for i, s := range a.Strikes {
		which := md.If(len(a.Strikes) > 1, " "+strconv.Itoa(i+1))
		ownRoll, whichRoll := i == 0 || !twoTargets(a), md.If(!twoTargets(a), which)
		rolledDamage := s.Hit && !s.NoEffect &&
			(s.Damage != nil && len(FacesOf(s.Damage)) > 0 && !s.Damage.Rerolled || s.DV == nil && !s.Harmless)
		if a.Player && s.Rolled {
			o.Add(
				ownRoll && !s.Rerolled && a.Means.Reroll,
				spend("Reroll attack"+whichRoll, button.Reroll, a.ID, combat.OnAttack, i),
			)
			o.Add(rolledDamage && a.Means.Reroll, spend("Reroll damage"+which, button.Reroll, a.ID, combat.OnDamage, i))
			o.Add(ownRoll && a.Means.Deed, spend("Legendary Deed"+whichRoll, button.Deed, a.ID, combat.OnAttack, i))
		}
		for _, n := range picks(s) {
			o.Add(
				true,
				button.OldNew(
					fmt.Sprintf("Deal %d%s", n, md.If(which != "", ", blow"+which)),
					button.Levels,
					a.ID,
					a.Revision,
					i,
					n,
				),
			)
		}
		disables := slices.Contains(s.Inflicts, "disabled")
		o.Add(
			s.CanCripple,
			button.OldNew(md.Either(disables, "Do not disable", "Disable")+which, button.Spare, a.ID, a.Revision, i),
		)
	}
	o.Add(a.Grip != "", button.OldNew("Use "+a.Grip, button.Grip, a.ID, a.Revision))
}

// picks spreads the choices of levels evenly from 1 to all, leaving out the present one.
func picks(s result.Strike) (levels []int) {
	for i := 0; s.CanPick && i < mostPicks; i++ {
		levels = append(levels, 1+i*(s.Full-1)/(mostPicks-1))
	}
	return slices.DeleteFunc(slices.Compact(levels), func(n int) bool { return n == s.Levels })
}
