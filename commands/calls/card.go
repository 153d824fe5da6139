package calls

import (
	"slices"

	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/calls"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/result"
)

var hooks = runner.Hooks{Cards: []runner.CardKind{card, ping}, Follow: follow, FallDue: fallDue}

// card shows one called roll. Its key holds the call's id twice.
// It keeps its text, so that it stays as it last stood once the call has gone with its scene.
var card = runner.Card[view.Card]{
	Kind:  "call",
	Texts: (*view.Card).Texts,
	Draw: func(c *runner.Call, key outbox.Key, kept view.Card) runner.Drawing {
		call := calls.CallOf(c.Campaign, combat.CallID(key.From))
		if call == nil {
			return runner.Drawing{Post: chat.Post{Message: view.ClosedCard(&kept)}}
		}
		return runner.Drawing{Post: chat.Post{Message: view.Call(call)}, Live: true}
	},
}

func keyOf(id combat.CallID) outbox.Key { return card.Key(int(id), int(id)) }

// follow gives a new call its card and its pings, and keeps the text of each call's card.
func follow(c *runner.Call, a *runner.Response, bearing engine.Bearing) {
	if call := a.Outcome.Call; call != nil && a.Subject.IsZero() {
		a.Subject = keyOf(call.ID)
		kept, _ := card.Kept(c, a.Subject)
		card.Show(c, a.Subject, chat.Place{}, kept)
		c.Outbox.Watched.Set(a.Subject, true)
		if a.Change == "" {
			tell(c, call)
		}
	} else if !bearing.Calls && len(bearing.Changed) == 0 {
		return
	}
	keys := slices.Concat(c.Outbox.Watched.Of(card.Kind), lists.Map(c.Campaign.Calls.IDs(), keyOf))
	for _, key := range lists.Distinct(keys) {
		revise(c, a, key)
	}
}

func revise(c *runner.Call, a *runner.Response, key outbox.Key) {
	kept, exists := card.Kept(c, key)
	if !exists {
		return
	}
	call := calls.CallOf(c.Campaign, combat.CallID(key.From))
	if call == nil {
		if a.Closes == runner.Erased {
			kept.Note("Undone.")
		}
		card.Revise(c, key, kept, false)
		c.Outbox.Watched.Set(key, false)
		return
	}
	m := view.Call(call)
	changed := len(kept.Parts) == 0 || kept.Parts[0].Head != m.Body || kept.Title != m.Title
	if changed || !c.Outbox.Watched.Has(key) {
		news := changed && len(kept.Parts) > 0 && (a.Outcome.Call != nil || a.Change != "")
		card.Revise(c, key, view.Card{Title: m.Title, Tone: m.Tone, Parts: []view.Part{{Head: m.Body}}}, news)
		c.Outbox.Watched.Set(key, true)
	}
}

// pass is one time round of a call.
type pass struct {
	Call   combat.CallID `json:"call"`
	Number int           `json:"pass"`
}

// ping tells players that a call awaits their roll.
var ping = runner.Ping[pass]{
	Kind: "called",
	Waits: func(c *runner.Call, p runner.Pinged[pass]) ([]chat.Button, bool) {
		call := calls.CallOf(c.Campaign, p.Wait.Call)
		named := func(user combat.UserID) bool { return slices.Contains(p.Users, chat.UserID(user)) }
		waits := call != nil && call.Pass == p.Wait.Number && slices.ContainsFunc(call.Users, named)
		return view.CallButtons(call).Buttons, waits
	},
}

// tell pings those whom a new call, or its new pass, awaits, and the GM when it is over.
func tell(c *runner.Call, call *result.Call) {
	if !call.Open {
		if !c.Campaign.IsGM() {
			c.Send(view.Ping(c.Campaign.GMsOnCall(), c.User.ID, "Everyone has rolled "+md.Text(call.Pool)+".")...)
		}
		return
	}
	now := pass{call.ID, call.Pass}
	nobodyHasRolled := len(call.Results) == (call.Pass-1)*len(call.Waiting)
	told := slices.ContainsFunc(ping.Standing(c), func(p runner.Pinged[pass]) bool { return p.Wait == now })
	if nobodyHasRolled && !told {
		ping.Send(c, now, view.CallAwaits(call, c.User.ID)...)
	}
}

// fallDue gives a call's reminder, or rolls for those who are still awaited at its deadline.
func fallDue(c *runner.Call, _ runner.Outage) (runner.Response, bool) {
	remind, rolled := calls.FallDue(c.Campaign)
	switch {
	case remind != nil:
		ping.CloseWhere(c, func(old runner.Pinged[pass]) bool { return old.Wait.Call == remind.ID })
		ping.Send(c, pass{remind.ID, remind.Pass}, view.CallAwaits(remind, "")...)
		return runner.Response{Unlogged: true, Showing: runner.Showing{Subject: keyOf(remind.ID)}}, true
	case rolled == nil:
		return runner.Response{}, false
	}
	call := rolled.Result.Call
	return runner.Response{
		Reply:   chat.Reply{Message: view.Call(call)},
		Showing: runner.Showing{Outcome: rolled.Result, Style: runner.AsCard},
		Log:     gamelog.Entry{Kind: gamelog.Rolled},
	}, true
}
