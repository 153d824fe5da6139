package command

import (
	"encoding/json"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/cards"
	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
)

// Response is a reply, with all that is to be logged and sent because of it.
type Response = runner.Response

// Data gives a result as a reply's data, when it is asked for.
func Data[T any](result T) func() (json.RawMessage, error) {
	return func() (json.RawMessage, error) { return json.Marshal(result) }
}

// Keyed is Data for a result that goes under one key.
func Keyed[T any](key string, result T) func() (json.RawMessage, error) {
	return Data(map[string]T{key: result})
}

// Public answers everyone in the channel.
func Public(m chat.Message) Response { return Response{Reply: chat.Reply{Message: m}} }

// Private answers only the caller.
func Private(m chat.Message) Response { return Response{Reply: chat.Reply{Message: m, Private: true}} }

// Open answers with a form.
func Open(form chat.Form) Response { return Response{Reply: chat.Reply{Form: &form, Private: true}} }

// Tell draws a result for its readers, and again for the GM if they were told less.
// The result is the reply's data: under the key, or if that is empty as it is.
func Tell[T any](told result.Told[T], key string, draw func(T) chat.Message) Response {
	a := Response{Reply: chat.Reply{Message: draw(told.Result), Private: told.Private, Data: Data(told.Result)}}
	if key != "" {
		a.Data = Keyed(key, told.Result)
	}
	if told.ForGM != nil {
		a.Full = new(draw(*told.ForGM))
	}
	return a
}

// Telling is Tell for a method's two results: Telling("", view.Outcome)(c.Campaign.Roll(order)).
func Telling[T any](key string, draw func(T) chat.Message) func(result.Told[T], error) (Response, error) {
	return func(told result.Told[T], err error) (Response, error) {
		if err != nil {
			return Response{}, err
		}
		return Tell(told, key, draw), nil
	}
}

// Updated answers with a change to a character, headed by a few words on why.
func Updated(told result.Told[result.Update], why string) Response {
	return Reworking(Tell(told, "", view.Update(why)), view.UpdateNote(why, told.Result), told.Result.Outcome)
}

// SheetChanged is Updated, except that a change to a draft is shown on the draft's card.
func (c *Call) SheetChanged(told result.Told[result.Update], why string) Response {
	a, _ := c.Drafting(Updating(why))(told, nil)
	return a
}

// Updating is Telling for a change to a character, headed by a few words on why.
func Updating(why string) func(result.Told[result.Update], error) (Response, error) {
	return func(told result.Told[result.Update], err error) (Response, error) {
		if err != nil {
			return Response{}, err
		}
		return Reworking(Tell(told, "", view.Update(why)), view.UpdateNote(why, told.Result), told.Result.Outcome), nil
	}
}

// Drafting takes an answer about a change to a sheet. If that is a draft, the change is shown on its card.
func (c *Call) Drafting(
	answer func(result.Told[result.Update], error) (Response, error),
) func(result.Told[result.Update], error) (Response, error) {
	return func(told result.Told[result.Update], err error) (Response, error) {
		a, err := answer(told, err)
		if err != nil || len(told.Result.Of) != 1 || len(told.Result.Asked) > 0 {
			return a, err
		}
		if sheet, err := sheets.ShowCharacter(
			c.Campaign,
			told.Result.Of[0].Name,
			false,
		); err == nil &&
			!sheet.Result.Approved {
			a = c.OnSheetCard(a, sheet.Result.ID)
		}
		return a, nil
	}
}

// Played answers with rolls or actions that have just been made: a card, a log entry, and pings for
// whoever they wait on.
func (c *Call) Played(told result.Told[result.Outcome], err error) (Response, error) {
	if err != nil {
		return Response{}, err
	}
	a := c.shown(told, view.Outcome)
	for _, r := range told.Result.Stunts {
		if r.User == combat.UserID(c.User.ID) {
			a.Pings = append(a.Pings, c.askGM(r, told.Private)...)
			a.Log.Inbox = true
		}
	}
	return a, nil
}

// Replayed answers with rolls or actions that have changed, and says how on their card.
func (c *Call) Replayed(change string, told result.Told[result.Outcome], err error) (Response, error) {
	if err != nil {
		return Response{}, err
	}
	a := c.shown(told, view.Led(change))
	a.Change = change
	return a, nil
}

func (c *Call) shown(told result.Told[result.Outcome], draw func(result.Outcome) chat.Message) Response {
	a, o := Tell(told, "", draw), told.Result
	a.Outcome, a.IsCard, a.Alarms = o, true, true
	a.Log.Kind, a.Log.Inbox = gamelog.Rolled, told.Private && (len(o.Rolls) > 0 || o.Call != nil)
	if len(o.Actions) > 0 && o.Battle != nil && !o.Actions[0].Applied {
		a.Log.Kind, a.Log.Battle = gamelog.Posted, o.Battle.Battle
	}
	a.Secrets = slices.ContainsFunc(
		o.Strikes,
		func(s result.Strike) bool { return s.DV == nil || s.Rolled && s.Thrown == nil },
	)
	if told.Private {
		return a
	}
	a.Posts = view.UnruledPings(o.Unruled, c.User.ID)
	deed := c.Switch("deed") || c.Command == "deed" || c.Press.Verb == button.Deed
	if owed := view.Owed(o); owed != "" && deed {
		a.Posts = append(a.Posts, c.PingGMs(owed)...)
	}
	return a
}

// Reworking makes a response say its change on the cards of the rolls and attacks that it altered,
// in place of a new message.
func Reworking(a Response, change string, o result.Outcome) Response {
	a.Outcome, a.Change, a.Alarms = o, change, true
	return a
}

// askGM pings the GM about a request, until it is answered.
func (c *Call) askGM(r engine.Request, private bool) []channels.Ping {
	posts := c.PingGMs(view.Request(r).Title+".", view.Answers(r)...)
	if private {
		posts = c.PingGMs("Something private is waiting for you.", view.InboxButton())
	}
	return channels.Pings(channels.Wait{Kind: channels.ForRuling, Request: r.ID}, cards.Key{}, posts)
}

// PingGMs addresses one line of Markdown to the GM who is answering, or to all if none has yet.
// It never pings the caller.
func (c *Call) PingGMs(lead string, buttons ...chat.Button) []chat.Post {
	return view.Ping(c.Campaign.GMsOnCall(), c.User.ID, lead, buttons...)
}

// Ping addresses one line of Markdown to a player, unless that is the caller.
func (c *Call) Ping(user combat.UserID, lead string, buttons ...chat.Button) []chat.Post {
	return view.Ping([]combat.UserID{user}, c.User.ID, lead, buttons...)
}

// Asking shows a request with the GM's answers as buttons, pings the GM, and keeps it in the inbox.
func (c *Call) Asking(told result.Told[engine.Request]) Response {
	a, r := Tell(told, "request", view.Request), told.Result
	a.Log.Inbox = true
	if !told.Private {
		a.Asked, a.Subject = &r, cards.Key{Kind: cards.Request, From: int(r.ID), To: int(r.ID)}
		a.Pings = c.askGM(r, false)
	}
	return a
}

// Buying is Updating for a purchase, which may instead have become a request for the GM's consent.
func (c *Call) Buying(why string) func(result.Told[result.Update], *engine.Request, error) (Response, error) {
	return func(told result.Told[result.Update], asked *engine.Request, err error) (Response, error) {
		if err == nil && asked != nil {
			return c.Asking(result.Told[engine.Request]{Result: *asked}), nil
		}
		return c.Drafting(Updating(why))(told, err)
	}
}

// Proposing is Telling for a change to a sheet, parts of which may wait for the GM's consent.
func (c *Call) Proposing(
	draw func(result.Update) chat.Message,
) func(result.Told[result.Update], error) (Response, error) {
	return c.Drafting(func(told result.Told[result.Update], err error) (Response, error) {
		if err != nil {
			return Response{}, err
		}
		u := told.Result
		if len(u.Asked) == 1 && len(u.Of[0].Changes) == 0 {
			return c.Asking(result.Told[engine.Request]{Result: u.Asked[0]}), nil
		}
		a := Tell(told, "", draw)
		if len(u.Asked) > 0 {
			a.Message, a.Log.Inbox = view.WithRequests(a.Message, u.Asked), true
			a.Pings = c.askGM(u.Asked[0], false)
		}
		return a, nil
	})
}
