package command

import (
	"encoding/json"
	"slices"

	"scionbot/commands/internal/button"
	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/gamelog"
	"scionbot/commands/internal/runner"
	"scionbot/commands/internal/view"
	"scionbot/engine"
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
func Tell[T any](told engine.Told[T], key string, draw func(T) chat.Message) Response {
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
func Telling[T any](key string, draw func(T) chat.Message) func(engine.Told[T], error) (Response, error) {
	return func(told engine.Told[T], err error) (Response, error) {
		if err != nil {
			return Response{}, err
		}
		return Tell(told, key, draw), nil
	}
}

// Updating is Telling for a change to a character, headed by a few words on why.
func Updating(why string) func(engine.Told[engine.Update], error) (Response, error) {
	return Telling("", view.Update(why))
}

// Playing is Telling for rolls and actions. It files them in the log, and tells the GM of a Deed that failed.
// With alarm, it pings the players who are attacked.
func (c *Call) Playing(draw func(engine.Outcome) chat.Message, alarm bool) func(engine.Told[engine.Outcome], error) (Response, error) {
	return func(told engine.Told[engine.Outcome], err error) (Response, error) {
		if err != nil {
			return Response{}, err
		}
		a, o := Tell(told, "", draw), told.Result
		a.Log.Kind, a.Log.Inbox = gamelog.Rolled, told.Private && len(o.Rolls) > 0
		if len(o.Actions) > 0 && o.Battle != nil && !o.Actions[0].Applied {
			a.Log.Kind, a.Log.Battle = gamelog.Posted, o.Battle.Battle
		}
		a.Secrets = slices.ContainsFunc(o.Strikes, func(s engine.Strike) bool { return s.DV == nil || s.Rolled && s.Thrown == nil })
		if told.Private {
			return a, nil
		}
		if alarm {
			a.Posts = view.Attacked(o.Strikes, c.User.ID)
		}
		a.Posts = append(a.Posts, view.UnruledPings(o.Unruled, c.User.ID)...)
		if owed := view.Owed(o); owed != "" && (c.Switch("deed") || c.Command == "deed" || c.Press.Verb == button.Deed) {
			a.Posts = append(a.Posts, c.PingGMs(owed)...)
		}
		return a, nil
	}
}

// PingGMs addresses one line of Markdown to the GM who is answering, or to all if none has yet. It never pings the caller.
func (c *Call) PingGMs(lead string, buttons ...chat.Button) []chat.Post {
	return view.Ping(c.Campaign.GMsOnCall(), c.User.ID, lead, buttons...)
}

// Ping addresses one line of Markdown to a player, unless that is the caller.
func (c *Call) Ping(user engine.UserID, lead string, buttons ...chat.Button) []chat.Post {
	return view.Ping([]engine.UserID{user}, c.User.ID, lead, buttons...)
}

// Asking shows a request with the GM's answers as buttons, pings the GM, and keeps it in the inbox.
func (c *Call) Asking(told engine.Told[engine.Request]) Response {
	a := Tell(told, "request", view.Request)
	a.Log.Inbox = true
	if !told.Private {
		a.Posts = c.PingGMs(a.Title + ".")
	}
	return a
}

// Buying is Updating for a purchase, which may instead have become a request for the GM's consent.
func (c *Call) Buying(why string) func(engine.Told[engine.Update], *engine.Request, error) (Response, error) {
	return func(told engine.Told[engine.Update], asked *engine.Request, err error) (Response, error) {
		if err == nil && asked != nil {
			return c.Asking(engine.Told[engine.Request]{Result: *asked}), nil
		}
		return Updating(why)(told, err)
	}
}

// Proposing is Telling for a change to a sheet, parts of which may wait for the GM's consent.
func (c *Call) Proposing(draw func(engine.Update) chat.Message) func(engine.Told[engine.Update], error) (Response, error) {
	return func(told engine.Told[engine.Update], err error) (Response, error) {
		if err != nil {
			return Response{}, err
		}
		u := told.Result
		if len(u.Asked) == 1 && len(u.Of[0].Changes) == 0 {
			return c.Asking(engine.Told[engine.Request]{Result: u.Asked[0]}), nil
		}
		a := Tell(told, "", draw)
		if len(u.Asked) > 0 {
			a.Message, a.Log.Inbox = view.WithRequests(a.Message, u.Asked), true
			a.Posts = c.PingGMs(view.Request(u.Asked[0]).Title + ".")
		}
		return a, nil
	}
}
