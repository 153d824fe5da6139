package runner

import (
	"slices"

	"scionbot/commands/cards"
	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/calls"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

func callKey(id combat.CallID) cards.Key {
	return cards.Key{Kind: cards.Call, From: int(id), To: int(id)}
}

// call draws a called roll afresh. One that is no longer kept stays as it last stood.
func (r *redrawing) call(card *cards.Card, key cards.Key) (m chat.Message, news bool) {
	call := calls.CallOf(r.Campaign, combat.CallID(key.From))
	if call == nil {
		m = view.ClosedCard(card)
		m.Body = md.Stack(m.Body, md.If(r.Undoes, md.Small("Undone.")))
		return m, false
	}
	m = view.Call(call)
	m.Title, m.Body = md.Unmarked(m.Title), md.Unmarked(m.Body)
	news = len(card.Parts) > 0 && card.Parts[0].Head != m.Body && (r.Outcome.Call != nil || r.Change != "")
	card.Title, card.Tone, card.Parts = m.Title, m.Tone, []cards.Part{{Head: m.Body}}
	return m, news
}

// callPings tells those whom a new call, or its new pass, awaits, and the GM when it is over.
func (c *Call) callPings(a *Response) []channels.Ping {
	call := a.Outcome.Call
	if call == nil || a.Private || a.Change != "" {
		return nil
	}
	if !call.Open {
		if !c.Campaign.IsGM() {
			a.Posts = append(
				a.Posts,
				view.Ping(c.Campaign.GMsOnCall(), c.User.ID, "Everyone has rolled "+md.Text(call.Pool)+".")...)
		}
		return nil
	}
	fresh := len(call.Results) == (call.Pass-1)*len(call.Waiting)
	told := slices.ContainsFunc(
		c.State.Pings,
		func(p channels.Ping) bool { return p.Wait.Call == call.ID && p.Wait.Round == call.Pass },
	)
	if !fresh || told {
		return nil
	}
	return remindOf(call, c.User.ID)
}

func remindOf(call *result.Call, except chat.UserID) []channels.Ping {
	return channels.Pings(
		channels.Wait{Kind: channels.ForCall, Call: call.ID, Round: call.Pass},
		callKey(call.ID),
		view.CallAwaits(call, except),
	)
}

// awaitsCall reports whether a call still waits for anyone whom a ping named.
func (c *Call) awaitsCall(p channels.Ping) (buttons chat.Message, waits bool) {
	call := calls.CallOf(c.Campaign, p.Wait.Call)
	named := func(user combat.UserID) bool { return slices.Contains(p.Post.Pings, chat.UserID(user)) }
	return view.CallButtons(call), call != nil && call.Pass == p.Wait.Round && slices.ContainsFunc(call.Users, named)
}

// callFallsDue gives a call's reminder or rolls at its deadline, and reports whether there was either to do.
func (c *Call) callFallsDue() (Response, bool) {
	remind, rolled := calls.FallDue(c.Campaign)
	switch {
	case remind != nil:
		return Response{Unlogged: true, Pings: remindOf(remind, "")}, true
	case rolled == nil:
		return Response{Unlogged: true}, false
	}
	call := rolled.Result.Call
	c.Place.Channel = chat.ChannelID(call.Channel)
	return Response{
		Reply:   chat.Reply{Message: view.Call(call)},
		Showing: Showing{Outcome: rolled.Result},
		Log:     gamelog.Entry{Kind: gamelog.Rolled},
	}, true
}
