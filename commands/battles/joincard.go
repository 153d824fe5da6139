package battles

import (
	"cmp"
	"fmt"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/result"
)

// joinCard shows the Join Battle rolls of one round. Its key holds the battle and the round.
var joinCard = runner.Card[view.Card]{
	Kind:  "join",
	Texts: (*view.Card).Texts,
	Draw: func(c *runner.Call, key outbox.Key, kept view.Card) runner.Drawing {
		battle, m := combat.BattleID(key.From), view.ClosedCard(&kept)
		choices, open := battles.JoinChoicesIn(c.Campaign, battle, key.To)
		if open {
			m.Buttons = joinButtons(battle, choices)
		}
		return runner.Drawing{Post: chat.Post{Message: m}, Live: open}
	},
}

// showJoins makes a response the card of a round's Join Battle rolls, or a change to that card.
func showJoins(c *runner.Call, a *runner.Response, battle combat.BattleID, round int) {
	a.Subject = joinCard.Key(int(battle), round)
	kept, _ := joinCard.Kept(c, a.Subject)
	joinCard.Show(c, a.Subject, chat.Place{}, kept)
}

// followJoins writes the open Join Battle rolls on their cards, which keep them once the round is over.
func followJoins(c *runner.Call, a *runner.Response, bearing engine.Bearing) {
	roll := a.Outcome.Roll
	joined := roll != nil && roll.Tick != nil
	if joined && a.Subject.IsZero() {
		showJoins(c, a, a.Outcome.Battle.Battle, a.Outcome.Battle.Round)
	}
	for _, site := range battles.Sites(c.Campaign) {
		key := joinCard.Key(int(site.Battle), site.Round)
		kept, exists := joinCard.Kept(c, key)
		if !exists || !bearing.Wide && key != a.Subject {
			continue
		}
		opening, _ := battles.OpeningOf(c.Campaign, site.Battle)
		before := view.ClosedCard(&kept).Body
		m := drawOpening(opening)
		kept.Title, kept.Parts = m.Title, []view.Part{{Head: m.Body}}
		changed := before != view.ClosedCard(&kept).Body
		if key == a.Subject && joined && a.Change != "" {
			kept.Note(md.Who(roll.Who) + ": " + a.Change)
		}
		if changed || key == a.Subject || !c.Outbox.Watched.Has(key) {
			joinCard.Revise(c, key, kept, changed && (a.Change != "" || roll != nil))
		}
	}
}

// drawOpening shows who has joined a battle in its open round.
func drawOpening(o battles.Opening) chat.Message {
	b := o.Battle
	var caught []string
	for _, s := range b.Seats {
		if slices.Contains(s.Conditions, string(combat.Surprised)) {
			caught = append(caught, s.Name)
		}
	}
	surprised := md.If(len(caught) > 0, md.Bold("Surprised:")+" "+view.SomeOf(caught))
	return chat.Message{
		Title:   "Join Battle" + md.If(b.Round > 1, fmt.Sprintf(" · round %d", b.Round)),
		Body:    md.Stack(md.If(b.Round == 1, field(b)), cmp.Or(joinRows(o), "Nobody has joined yet."), surprised),
		Buttons: []chat.Button{view.TakeMyTurn(b.ID)},
	}
}

// joinRows gives a line to each who has joined, in wheel order, and one to each group.
// In the first round that is everyone, whether they rolled or not.
func joinRows(o battles.Opening) string {
	rolls := map[string]result.Roll{}
	for _, r := range o.Rolls {
		rolls[r.Who] = r
	}
	joined := slices.DeleteFunc(slices.Concat(o.Battle.Seats, o.Battle.Down), func(s result.Seat) bool {
		_, rolled := rolls[s.Name]
		return !rolled && o.Battle.Round > 1
	})
	sameGroup := func(a, b result.Seat) bool { return a.Group != "" && a.Group == b.Group }
	return md.Stack(lists.Map(view.Alike(joined, sameGroup), func(unit []result.Seat) string {
		ticks := tickMark(lists.Map(unit, func(s result.Seat) int { return s.Tick }))
		line := ticks + " " + view.Members(unit[0].Group, lists.Map(unit, nameOf), md.Who)
		if r, rolled := rolls[unit[0].Name]; rolled && len(unit) == 1 {
			total := md.Count(r.Successes, "success", "successes") + md.If(r.Botch, ", a botch")
			line = md.Dotted(line, total, view.FacesOf(&r.Tally))
		}
		return line
	})...)
}

func joinButtons(battle combat.BattleID, choices battles.JoinChoices) view.Offers {
	reroll, deed := view.JoinSpendButton{Battle: battle}, view.JoinSpendButton{Battle: battle, Deed: true}
	next := view.Offers{view.TakeMyTurn(battle)}
	next.Add(choices.Join, button.New("Join battle", view.SeatButton{Battle: battle}))
	next.Add(choices.Reroll, button.New("Reroll", reroll))
	next.Add(choices.Deed, button.New("Legendary Deed", deed))
	return next
}
