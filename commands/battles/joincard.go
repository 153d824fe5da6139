package battles

import (
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
)

// joinCard shows the Join Battle rolls of one round. Its key holds the battle and the round.
var joinCard = runner.Card[view.Card]{
	Kind:  "join",
	Texts: (*view.Card).Texts,
	Draw: func(c *runner.Call, key outbox.Key, kept view.Card) runner.Drawing {
		opening, open := battles.OpeningOf(c.Campaign, combat.BattleID(key.From))
		if !open || opening.Battle.Round != key.To {
			return runner.Drawing{Post: chat.Post{Message: view.ClosedCard(&kept)}}
		}
		return runner.Drawing{Post: chat.Post{Message: view.OpeningCard(&kept, opening)}, Live: true}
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
		view.DrawOpening(&kept, opening)
		changed := before != view.ClosedCard(&kept).Body
		if key == a.Subject && joined && a.Change != "" {
			kept.Note(md.Who(roll.Who) + ": " + a.Change)
		}
		if changed || key == a.Subject || !c.Outbox.Watched.Has(key) {
			joinCard.Revise(c, key, kept, changed && (a.Change != "" || roll != nil))
		}
	}
}
