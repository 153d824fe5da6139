package plays

import (
	"cmp"
	"slices"
	"strconv"
	"sync"

	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/commands/outbox"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

// card shows the rolls or actions that one command made. Its key holds the first and the last of them.
// It keeps their text, since a roll's record goes once the roll can no longer change.
var card = runner.Card[view.Card]{
	Kind:  "play",
	Texts: (*view.Card).Texts,
	Draw: func(c *runner.Call, _ outbox.Key, kept view.Card) runner.Drawing {
		if kept.Speaker.Forgotten() {
			return runner.Drawing{Gone: true} // The name over a message cannot be changed.
		}
		open := result.Recall(c.Campaign, kept.IDs())
		return runner.Drawing{
			Post: chat.Post{Voice: kept.Speaker.Voice(c.Campaign), Message: view.PlayCard(&kept, open)},
			Live: len(view.Subjects(open)) > 0,
		}
	},
}

// RollTag finds the card of a roll or an action.
func RollTag(id combat.RollID) outbox.Tag { return outbox.Tag("roll-" + strconv.Itoa(int(id))) }

func cardsOf(c *runner.Call, ids []combat.RollID) (keys []outbox.Key) {
	for _, id := range ids {
		for _, key := range c.Outbox.Tagged(RollTag(id)) {
			if !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// followCards gives new rolls and actions their card, and says on older cards what has become of theirs.
func followCards(c *runner.Call, a *runner.Response, bearing engine.Bearing) {
	own := view.Subjects(a.Outcome)
	if a.Subject.IsZero() && len(own) > 0 {
		a.Subject = ownCard(c, a.Outcome, own)
	}
	change := revision{Call: c, Response: a, changed: bearing.Changed}
	for _, key := range cardsOf(c, slices.Concat(own, bearing.Changed)) {
		change.revise(key)
	}
	if !bearing.Wide && onlyAttacks(*a) {
		c.Outbox.Spare(card.Kind)
		for _, key := range cardsOf(c, c.Campaign.Entangled(own[0])) {
			c.Outbox.Touch(key)
		}
	}
}

// onlyAttacks reports the commonest change of all: one plain attack, in a round that still waits for others.
// It can alter no card but those of the actions that it is entangled with.
func onlyAttacks(a runner.Response) bool {
	o := a.Outcome
	if a.Log.Kind != gamelog.Posted || len(o.Actions) != 1 || o.Battle == nil || len(o.Battle.For) == 0 {
		return false
	}
	action := o.Actions[0]
	return len(o.Rolls) == 0 && action.Kind == combat.Strikes && action.Power == nil && !action.Applied
}

// ownCard finds the card that a reply is about, or starts one.
func ownCard(c *runner.Call, o result.Outcome, ids []combat.RollID) outbox.Key {
	for _, key := range c.Outbox.Tagged(RollTag(ids[0])) {
		if kept, exists := card.Kept(c, key); exists {
			card.Show(c, key, chat.Place{}, kept)
			return key
		}
	}
	key := card.Key(int(slices.Min(ids)), int(slices.Max(ids)))
	card.Show(c, key, chat.Place{}, view.StartCard(o))
	for _, id := range ids {
		c.Outbox.Tag(key, RollTag(id))
	}
	return key
}

// Close shrinks the cards of actions that have happened to their pose and outcome.
func Close(c *runner.Call, happened []result.Action) {
	for _, action := range happened {
		for _, key := range c.Outbox.Tagged(RollTag(action.ID)) {
			if kept, exists := card.Kept(c, key); exists {
				kept.Close(action)
				card.Revise(c, key, kept, false)
			}
		}
	}
}

// revision is one change's work on the cards.
type revision struct {
	*runner.Call
	*runner.Response
	// changed are the rolls and actions that it wrote or closed.
	changed []combat.RollID
}

func (r revision) revise(key outbox.Key) {
	kept, exists := card.Kept(r.Call, key)
	if !exists {
		return
	}
	open := sync.OnceValue(func() result.Outcome { return result.Recall(r.Campaign, kept.IDs()) })
	news := false
	for i := range kept.Parts {
		news = r.revisePart(&kept, &kept.Parts[i], open) || news
	}
	own := view.Subjects(r.Outcome)
	if slices.ContainsFunc(kept.IDs(), func(id combat.RollID) bool { return slices.Contains(own, id) }) {
		kept.Entry, kept.Secrets = r.NextEntry(), kept.Secrets || r.hidesNumbers()
		r.Outbox.Tag(key, outbox.EntryTag(kept.Entry))
	}
	card.Revise(r.Call, key, kept, news)
}

// hidesNumbers reports a player's attack on a masked enemy, to whose numbers the GM needs a way.
func (r revision) hidesNumbers() bool {
	masked := func(s result.Strike) bool { return s.DV == nil || s.Rolled && s.Thrown == nil }
	return r.Full != nil && !r.Campaign.IsGM() && slices.ContainsFunc(r.Outcome.Strikes, masked)
}

// revisePart brings one part of a card up to date, and reports whether it now tells of the change.
func (r revision) revisePart(kept *view.Card, part *view.Part, open func() result.Outcome) bool {
	was := *part
	stillOpen := func() bool { return slices.Contains(view.Subjects(open()), part.ID) }
	switch {
	case view.Redraw(kept, part, r.Outcome):
	case !slices.Contains(r.changed, part.ID) || stillOpen() && r.Change == "":
		return false
	case stillOpen():
		view.Redraw(kept, part, open())
		if readsTheSame(was, *part) {
			*part = was // It has only been opened to Legend again, or closed to it.
			return false
		}
	case r.Closes == runner.Happened || !part.Pending && (r.Closes != runner.Erased || !part.Plain):
		part.Pending = false
		return false
	default:
		view.Void(kept, part, cmp.Or(r.Change, "It never happened"))
		return r.Change != ""
	}
	if r.Change != "" {
		kept.Note(view.ChangeNote(kept, r.Change, was, *part))
	}
	return r.Change != "" || was.Pending != part.Pending && was.Result != ""
}

func readsTheSame(was, now view.Part) bool {
	return !was.Pending && !now.Pending && was.Result == now.Result && (!now.Plain || was.Tail == now.Tail)
}
