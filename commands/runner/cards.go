package runner

import (
	"slices"

	"scionbot/commands/cards"
	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/battles"
	"scionbot/engine/calls"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

// Showing is how a response bears on the cards in the channel.
type Showing struct {
	// Outcome holds rolls and actions that everyone may see, as they have just come out.
	Outcome result.Outcome
	// Report is a round that has just been resolved.
	Report *battles.Report
	// Asked is a request that has just been made.
	Asked *engine.Request
	// Subject is the card that the reply is or changes, where Outcome does not say.
	Subject cards.Key
	// Change says in a few words of Markdown what was done, for each card that it alters.
	Change string
	// IsCard means that the reply is to read as its card does.
	IsCard bool
	// Quiet means that a reply with no Outcome need not be posted if a card says what it did.
	Quiet bool
	// Undoes means that the plain rolls which it closes never happened.
	Undoes bool
	// Rewords means that the Subject has been given a new pose, and the reply is no part of it.
	Rewords bool
	// Completes means that the actions which it closes have happened.
	Completes bool
}

// redrawing is one change's work on the cards.
type redrawing struct {
	*Call
	Showing
	secrets bool
	bearing engine.Bearing
	// messages holds each card that was drawn, and news lists those that now tell of the change.
	messages map[cards.Key]chat.Message
	news     []cards.Key
	notices  []channels.Notice
}

// redrawCards brings every card that a change bears on up to date. It makes the reply a card, or an edit of one.
func (c *Call) redrawCards(a *Response, bearing engine.Bearing) {
	r := &redrawing{
		Call:     c,
		Showing:  a.Showing,
		secrets:  a.offersSecrets(c),
		bearing:  bearing,
		messages: map[cards.Key]chat.Message{},
	}
	if a.Private && !a.Rewords {
		r.Showing = Showing{} // a card must not hint at it
	}
	if a.Rewords {
		r.redraw(a.Subject, false)
		a.Notices = append(a.Notices, r.notices...)
		return
	}
	own, isNew := r.ownCard()
	for _, key := range c.Cards().Keys(func(key cards.Key) bool { return key == own || r.bearsOn(key) }) {
		r.redraw(key, isNew && key == own)
	}
	if own == (cards.Key{}) && r.Quiet && len(r.news) > 0 && c.Cards().Get(r.news[0]).Message != "" {
		own = r.news[0]
	}
	if own != (cards.Key{}) {
		r.showAs(a, own, isNew)
	}
	a.Subject = own
	a.Notices = append(a.Notices, r.notices...)
	c.Cards().Trim(r.inPlay)
}

// ownCard finds the card that the reply is about. If that has no message to edit, the reply starts it afresh.
func (r *redrawing) ownCard() (key cards.Key, isNew bool) {
	ids := view.Subjects(r.Outcome)
	switch {
	case r.Subject != cards.Key{}:
		key = r.Subject
	case r.Outcome.Call != nil:
		key = callKey(r.Outcome.Call.ID)
	case len(ids) == 0:
		return key, false
	case r.Outcome.Roll != nil && r.Outcome.Roll.Tick != nil:
		key = cards.Key{Kind: cards.Opening, From: int(r.Outcome.Battle.Battle), To: r.Outcome.Battle.Round}
	default:
		key = cards.Key{Kind: cards.Play, From: int(slices.Min(ids)), To: int(slices.Max(ids))}
		if holding := r.Cards().Keys(func(k cards.Key) bool { return k.Holds(ids[0]) }); len(holding) > 0 {
			key = holding[0]
		}
	}
	card := r.Cards().Get(key)
	if card != nil && card.Message != "" && key.Kind != cards.Report {
		return key, false
	}
	if card == nil || key.Kind == cards.Report {
		card = &cards.Card{}
	}
	card.Place = r.Place
	r.Cards().Put(key, card)
	return key, true
}

func (r *redrawing) bearsOn(key cards.Key) bool {
	switch key.Kind {
	case cards.Play:
		return key.Holds(r.bearing.Changed...) || key.Holds(r.bearing.Open...) || key.Holds(view.Subjects(r.Outcome)...)
	case cards.Request:
		return r.bearing.Wide
	case cards.Sheet:
		return slices.Contains(r.bearing.Actors, combat.ActorID(key.From))
	case cards.Call:
		return r.inPlay(key) || r.bearing.Calls
	}
	return r.bearing.Wide && (r.inPlay(key) || battles.ProgressOf(r.Campaign, combat.BattleID(key.From)).Round == 0)
}

// inPlay reports a card whose buttons may have to change, however old it is.
func (r *redrawing) inPlay(key cards.Key) bool {
	switch key.Kind {
	case cards.Play:
		return key.Holds(r.bearing.Pending...)
	case cards.Call:
		return calls.CallOf(r.Campaign, combat.CallID(key.From)) != nil
	case cards.Request:
		return r.Campaign.StillAsked(engine.RequestID(key.From))
	case cards.Sheet:
		return false // its buttons go on working, and many tables never approve
	}
	const roundsBack = 2 // the report before the last loses its buttons when the last is posted
	round := battles.ProgressOf(r.Campaign, combat.BattleID(key.From)).Round
	return round > 0 && key.To >= round-roundsBack
}

func (r *redrawing) redraw(key cards.Key, isNew bool) {
	card := r.Cards().Get(key)
	if card == nil {
		return
	}
	var m chat.Message
	var news bool
	switch key.Kind {
	case cards.Play:
		m, news = r.play(card, key)
	case cards.Opening:
		m, news = r.opening(card, key)
	case cards.Call:
		m, news = r.call(card, key)
	case cards.Report:
		m = r.report(card, key, isNew)
	case cards.Request:
		m, news = r.request(card, key)
	case cards.Sheet:
		m, news = r.sheet(key)
	}
	r.messages[key] = m
	shows := cards.Checksum(m)
	if shows == card.Shows && !isNew {
		return
	}
	card.Shows, card.Sent = shows, 0
	r.Cards().Put(key, card)
	if news {
		r.news = append(r.news, key)
	}
	if !isNew {
		r.notices = append(
			r.notices,
			channels.Notice{
				Redraw: &channels.Redraw{Card: key, Message: r.Outbound(m), Shows: shows, News: news},
				Nonce:  newNonce(),
			},
		)
	}
}

// showAs makes the reply a new card, or says which message shows it already.
func (r *redrawing) showAs(a *Response, key cards.Key, isNew bool) {
	card, m := r.Cards().Get(key), r.messages[key]
	switch {
	case r.IsCard:
		a.Message = m
	case isNew:
		a.Buttons = m.Buttons
	default:
		a.Buttons = slices.DeleteFunc(
			slices.Clone(a.Buttons),
			func(chat.Button) bool { return !r.Quiet },
		)
	}
	if !isNew {
		a.Card = &chat.Card{Place: card.Place, ID: card.Message, Message: r.Outbound(m)}
	}
	runner, scope, shows := r.runner, r.Scope(), card.Shows
	a.Shown = func(id chat.MessageID) { runner.NoteShown(scope, key, id, shows) }
}
