package runner

import (
	"cmp"
	"slices"

	"scionbot/commands/cards"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

func (r *redrawing) play(card *cards.Card, key cards.Key) (m chat.Message, news bool) {
	if len(card.Parts) == 0 {
		view.StartCard(card, r.Outcome)
		card.Began = r.snapshot.Last + 1
	}
	open := result.Recall(r.Campaign, card.IDs())
	for i := range card.Parts {
		news = r.revise(card, &card.Parts[i], open) || news
	}
	if key.Holds(view.Subjects(r.Outcome)...) {
		card.Entry, card.Secrets = r.snapshot.Last+1, card.Secrets || r.secrets
	}
	return view.PlayCard(card, open), news
}

// revise brings one part of a card up to date, and reports whether it now tells of the change.
func (r *redrawing) revise(card *cards.Card, part *cards.Part, open result.Outcome) bool {
	was := *part
	changed := slices.Contains(r.bearing.Changed, part.ID)
	stillOpen := slices.Contains(view.Subjects(open), part.ID)
	switch {
	case view.Redraw(card, part, r.Outcome):
	case r.Report != nil && view.Close(card, part, *r.Report):
		return false
	case !changed || stillOpen && r.Change == "":
		return false
	case stillOpen:
		view.Redraw(card, part, open)
		if !was.Pending && !part.Pending && was.Result == part.Result && (!part.Plain || was.Tail == part.Tail) {
			*part = was // it has only been opened to Legend again, or closed to it
			return false
		}
	case r.Completes || !part.Pending && (!r.Undoes || !part.Plain):
		part.Pending = false
		return false
	default:
		view.Void(card, part, cmp.Or(r.Change, "It never happened"))
		return r.Change != ""
	}
	if r.Change != "" {
		card.Note(view.ChangeNote(card, r.Change, was, *part))
	}
	return r.Change != "" || was.Pending != part.Pending && was.Result != ""
}

func (r *redrawing) opening(card *cards.Card, key cards.Key) (m chat.Message, news bool) {
	opening, open := battles.OpeningOf(r.Campaign, combat.BattleID(key.From))
	if !open || opening.Battle.Round != key.To {
		return view.ClosedCard(card), false
	}
	before := view.ClosedCard(card).Body
	view.DrawOpening(card, opening)
	news = before != view.ClosedCard(card).Body && (r.Change != "" || r.Outcome.Roll != nil)
	if roll := r.Outcome.Roll; roll != nil && roll.Tick != nil && r.Change != "" {
		card.Note(md.Unmarked(md.Who(roll.Who) + ": " + r.Change))
	}
	return view.OpeningCard(card, opening), news
}

func (r *redrawing) report(card *cards.Card, key cards.Key, isNew bool) chat.Message {
	if isNew {
		card.Entry, card.Won = r.snapshot.Last+1, view.Won(r.Report.Battle)
		for _, s := range r.Report.Strikes {
			if s.Defender != nil && !slices.Contains(card.IDs(), s.Action) {
				card.Parts = append(card.Parts, cards.Part{ID: s.Action})
			}
		}
	}
	battle := combat.BattleID(key.From)
	return view.ReportButtons(
		card,
		battle,
		battles.ProgressOf(r.Campaign, battle).Round-key.To,
		result.Recall(r.Campaign, card.IDs()),
	)
}

func (r *redrawing) request(card *cards.Card, key cards.Key) (m chat.Message, news bool) {
	id := engine.RequestID(key.From)
	if r.Asked != nil && r.Asked.ID == id {
		view.DrawRequest(card, *r.Asked)
	}
	if len(card.Parts) == 0 {
		return m, false
	}
	asked, wasAsked := r.Campaign.StillAsked(id), card.Parts[0].Pending
	card.Parts[0].Pending = asked
	if asked != wasAsked {
		card.Note(md.Unmarked(cmp.Or(r.Change, "Closed with no answer")))
	}
	return view.RequestCard(card, id), asked != wasAsked && r.Change != ""
}
