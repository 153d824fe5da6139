package command

import (
	"encoding/json"

	"scionbot/commands/chat"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/result"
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

// Updated answers with a change to a character, headed by a few words on why.
func Updated(told result.Told[result.Update], why string) Response {
	return Reworking(Tell(told, "", view.Update(why)), view.UpdateNote(why, told.Result), told.Result.Outcome)
}

// Reworking makes a response say its change on the cards of the rolls and attacks that it altered,
// in place of a new message.
func Reworking(a Response, change string, o result.Outcome) Response {
	a.Outcome, a.Change = o, change
	return a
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
