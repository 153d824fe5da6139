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
	perRow     = 5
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

func applied(a result.Action) bool { return a.Applied }

func pending(a result.Action) bool { return !a.Applied && a.Lapse == "" }

// nextSteps offers what whoever reads an outcome would most likely do about it.
func nextSteps(o result.Outcome, several bool) []chat.Button {
	var next Offers
	oneOpen := !several && !slices.ContainsFunc(o.Actions, applied)
	if r := o.Roll; oneOpen && r != nil && r.Player && r.Ordinary == "" {
		next.Add(!r.Rerolled && r.Dice > 0 && r.Means.Reroll, reroll("Reroll", r.ID, combat.OnAttack, 0))
		next.Add(!r.Deed && r.Means.Deed, deed("Legendary Deed", r.ID, combat.OnAttack, 0))
	}
	if r := o.Roll; r != nil && r.CanBeTurn && !several {
		next = append(next, button.New("Make it my turn", MakeTurnButton{r.ID}))
	}
	if several {
		next = append(next, namedRerolls(o.Rolls)...)
	} else if len(o.Actions) == 1 && !o.Actions[0].Applied {
		next.forAttacker(o.Actions[0])
	}
	next.toApply(o.Actions)
	next = append(next, DefenceButtons(o.Strikes).Buttons...)
	if len(o.Stunts) > 0 {
		next = append(next, Answers(o.Stunts[0])...)
	}
	if b := o.Battle; b != nil && len(b.For) == 0 && slices.ContainsFunc(o.Actions, pending) {
		// When a player is the last to post, the GM gets this button in a ping.
		round := Round{b.Battle, b.Round}
		next.Add(!o.Actions[0].Player, round.Resolve())
		next.Add(!o.Actions[0].Player, round.Narrate())
	}
	return Fit(next)
}

// SecondThoughts offers what its maker can still do about a posted action.
func SecondThoughts(a result.Action) []chat.Button {
	a.Appliable = false
	buttons := nextSteps(result.Outcome{Actions: []result.Action{a}, Roll: a.Roll}, false)
	if a.Roll == nil && a.Kind != combat.Strikes {
		buttons = append(buttons, button.New("Withdraw", WithdrawButton{a.ID}))
	}
	return buttons
}

func reroll(label string, id combat.RollID, part combat.Part, strike int) chat.Button {
	return button.New(label, RerollButton{Roll: id, Part: part, Strike: strike})
}

func deed(label string, id combat.RollID, part combat.Part, strike int) chat.Button {
	return button.New(label, DeedButton{Roll: id, Part: part, Strike: strike})
}

// toApply offers one button for a run of attacks outside a battle, if no other lies between them.
func (o *Offers) toApply(actions []result.Action) {
	loose := slices.DeleteFunc(slices.Clone(actions), func(a result.Action) bool { return !a.Appliable })
	if len(loose) == 0 {
		return
	}
	first, last := loose[0].ID, loose[len(loose)-1].ID
	apply := button.New("Apply", ApplyButton{First: first, Count: len(loose)})
	o.Add(int(last-first) == len(loose)-1, button.Primary(apply))
}

func namedRerolls(rolls []result.Roll) (next Offers) {
	for _, r := range rolls {
		which := r.Who
		if slices.ContainsFunc(rolls, func(other result.Roll) bool { return other.Who == r.Who && other.ID != r.ID }) {
			which = fmt.Sprintf("#%d", r.ID)
		}
		open := r.Player && !r.Rerolled && r.Means.Reroll && r.Ordinary == ""
		next.Add(open, reroll("Reroll "+which, r.ID, combat.OnAttack, 0))
	}
	return next
}

// TakeMyTurn is the button that opens the presser's panel.
func TakeMyTurn(battle combat.BattleID) chat.Button {
	return button.Primary(button.New("Take my turn", TurnButton{battle}))
}

// PostForAll is the button that posts for the GM's combatants.
func (r Round) PostForAll() chat.Button {
	return button.Primary(button.New("Post for all", PostAllButton{Round: r}))
}

// Resolve is the button that resolves the round.
func (r Round) Resolve() chat.Button {
	return button.Primary(button.New(fmt.Sprintf("Resolve round %d", r.Number), ResolveButton{r}))
}

// Narrate is the button that shows the GM the outcome first.
func (r Round) Narrate() chat.Button { return button.New("Narrate", NarrateButton{r}) }

func (o *Offers) forAttacker(a result.Action) {
	for i, s := range a.Strikes {
		which := md.If(len(a.Strikes) > 1, " "+strconv.Itoa(i+1))
		if a.Player && s.Rolled {
			o.toSpendOn(a, i, which)
		}
		blow := Blow{Attack: a.ID, Revision: a.Revision, Strike: i}
		*o = append(*o, levelButtons(blow, s, which)...)
		switchTo := md.Either(slices.Contains(s.Inflicts, "disabled"), "Do not disable", "Disable")
		o.Add(s.CanCripple, button.New(switchTo+which, SpareButton{blow}))
	}
	o.Add(a.Grip != "", button.New("Use "+a.Grip, GripButton{a.ID, a.Revision}))
}

// toSpendOn offers the rerolls and the Deed for one strike. If there are two strikes, which says which one is meant.
func (o *Offers) toSpendOn(a result.Action, i int, which string) {
	s := a.Strikes[i]
	ownRoll, whichRoll := i == 0 || !twoTargets(a), md.If(!twoTargets(a), which)
	seenDamage := s.Damage != nil && FacesOf(s.Damage) != "" && !s.Damage.Rerolled
	secretDamage := s.DV == nil && !s.Harmless
	rolledDamage := s.Hit && !s.NoEffect && (seenDamage || secretDamage)
	o.Add(ownRoll && !s.Rerolled && a.Means.Reroll, reroll("Reroll attack"+whichRoll, a.ID, combat.OnAttack, i))
	o.Add(rolledDamage && a.Means.Reroll, reroll("Reroll damage"+which, a.ID, combat.OnDamage, i))
	o.Add(ownRoll && a.Means.Deed, deed("Legendary Deed"+whichRoll, a.ID, combat.OnAttack, i))
}
