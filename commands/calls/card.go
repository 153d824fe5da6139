package calls

import (
	"encoding/json"
	"slices"
	"time"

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
)

var hooks = runner.Hooks{
	Cards: []runner.CardKind{card, ping},
	Witness: func(c *runner.Call, a runner.Response) {
		if a.Spoiler {
			calls.MarkSpoilers(c.Campaign, a.Outcome.Answers, view.Subjects(a.Outcome))
		}
	},
	Conclude: func(c *runner.Call) time.Time {
		calls.GiveClues(c.Campaign)
		return calls.Conclude(c.Campaign)
	},
	Follow:  follow,
	FallDue: fallDue,
}

// card shows one called roll. Its key holds the call's id twice.
// It keeps its text, so that it stays as it last stood once the call has gone with its scene.
var card = runner.Card[view.Card]{
	Kind:  "call",
	Texts: (*view.Card).Texts,
	Draw: func(c *runner.Call, key outbox.Key, kept view.Card) runner.Drawing {
		call := calls.Of(c.Campaign, combat.CallID(key.From))
		if call == nil {
			return runner.Drawing{Post: chat.Post{Message: view.ClosedCard(&kept)}}
		}
		return runner.Drawing{Post: chat.Post{Message: draw(call)}, Live: true}
	},
}

func keyOf(id combat.CallID) outbox.Key { return card.Key(int(id), int(id)) }

// follow gives a new call its card and its pings, and keeps the text of each call's card.
func follow(c *runner.Call, a *runner.Response, bearing engine.Bearing) {
	if call := calls.Of(c.Campaign, a.Outcome.Answers); call != nil && a.Subject.IsZero() {
		a.Data = withCall(a.Data, call)
		a.Subject = keyOf(call.ID)
		kept, _ := card.Kept(c, a.Subject)
		card.Show(c, a.Subject, chat.Place{}, kept)
		c.Outbox.Watched.Set(a.Subject, true)
		if a.Change == "" {
			tell(c, call)
		}
	} else if !calls.Written(c.Campaign, bearing) && len(bearing.Changed) == 0 {
		return
	}
	keys := slices.Concat(c.Outbox.Watched.Of(card.Kind), lists.Map(calls.IDs(c.Campaign), keyOf))
	for _, key := range lists.Distinct(keys) {
		revise(c, a, key)
	}
}

// withCall adds a call to the data of any reply whose rolls answer it.
func withCall(data func() (json.RawMessage, error), call *calls.Standing) func() (json.RawMessage, error) {
	return func() (_ json.RawMessage, err error) {
		var raw json.RawMessage
		fields := map[string]json.RawMessage{}
		if data != nil {
			if raw, err = data(); err == nil {
				err = json.Unmarshal(raw, &fields)
			}
		}
		if err == nil {
			fields["call"], err = json.Marshal(call)
		}
		if err != nil {
			return nil, err
		}
		return json.Marshal(fields)
	}
}

func revise(c *runner.Call, a *runner.Response, key outbox.Key) {
	kept, exists := card.Kept(c, key)
	if !exists {
		return
	}
	call := calls.Of(c.Campaign, combat.CallID(key.From))
	if call == nil {
		if a.Closes == runner.Erased {
			kept.Note("Undone.")
		}
		card.Revise(c, key, kept, false)
		c.Outbox.Watched.Set(key, false)
		return
	}
	m := draw(call)
	changed := len(kept.Parts) == 0 || kept.Parts[0].Head != m.Body || kept.Title != m.Title
	if changed || !c.Outbox.Watched.Has(key) {
		news := changed && len(kept.Parts) > 0 && (a.Outcome.Answers != 0 || a.Change != "")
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
		call := calls.Of(c.Campaign, p.Wait.Call)
		named := func(user combat.UserID) bool { return slices.Contains(p.Users, chat.UserID(user)) }
		waits := call != nil && call.Pass == p.Wait.Number && slices.ContainsFunc(call.Users, named)
		return rollButtons(call), waits
	},
}

// tell pings those whom a new call, or its new pass, awaits, and the GM when it is over.
func tell(c *runner.Call, call *calls.Standing) {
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
		ping.Send(c, now, awaits(call, c.User.ID)...)
	}
}

// Remind pings some of those whom a scene's open call awaits.
func Remind(c *runner.Call, scene combat.SceneID, users []combat.UserID) {
	call := calls.Of(c.Campaign, calls.OpenIn(c.Campaign, scene).ID)
	call.Users = users
	remindOf(c, call)
}

// remindOf pings a call's Users, in place of any older ping for the same people.
func remindOf(c *runner.Call, call *calls.Standing) {
	leftOut := func(user chat.UserID) bool { return !slices.Contains(call.Users, combat.UserID(user)) }
	awaited := calls.Of(c.Campaign, call.ID).Users
	ping.CloseWhere(c, func(old runner.Pinged[pass]) bool {
		return old.Wait.Call == call.ID && !slices.ContainsFunc(old.Users, func(user chat.UserID) bool {
			return leftOut(user) && slices.Contains(awaited, combat.UserID(user))
		})
	})
	ping.Send(c, pass{call.ID, call.Pass}, awaits(call, "")...)
}

// fallDue gives a call's reminder, or rolls for those who are still awaited at its deadline.
func fallDue(c *runner.Call, last runner.Outage) (runner.Response, bool) {
	remind, rolled := calls.FallDue(c.Campaign, last.From, last.To)
	switch {
	case remind != nil:
		remindOf(c, remind)
		return runner.Response{Unlogged: true, Showing: runner.Showing{Subject: keyOf(remind.ID)}}, true
	case rolled == nil:
		return runner.Response{}, false
	}
	call := calls.Of(c.Campaign, rolled.Result.Answers)
	return runner.Response{
		Reply:   chat.Reply{Message: draw(call)},
		Showing: runner.Showing{Outcome: rolled.Result, Style: runner.AsCard},
		Log:     gamelog.Entry{Kind: gamelog.Rolled},
	}, true
}
