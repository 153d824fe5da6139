package drafts

import (
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/requests"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
)

// SheetChanged is Updated, except that a change to a draft is shown on the draft's card.
func SheetChanged(c *command.Call, told result.Told[result.Update], why string) command.Response {
	a, _ := Drafting(c, command.Updating(why))(told, nil)
	return a
}

// Drafting takes an answer about a change to a sheet. If that is a draft, the change is shown on its card.
func Drafting(c *command.Call, answer func(result.Told[result.Update], error) (command.Response, error),
) func(result.Told[result.Update], error) (command.Response, error) {
	return func(told result.Told[result.Update], err error) (command.Response, error) {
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
			a = OnCard(c, a, sheet.Result.ID)
		}
		return a, nil
	}
}

// Buying is Updating for a purchase, which may instead have become a request for the GM's consent.
func Buying(c *command.Call, why string) func(result.Told[result.Update], *engine.Request, error) (command.Response, error) {
	return func(told result.Told[result.Update], asked *engine.Request, err error) (command.Response, error) {
		if err == nil && asked != nil {
			return requests.Asked(c, result.Told[engine.Request]{Result: *asked}), nil
		}
		return Drafting(c, command.Updating(why))(told, err)
	}
}

// Proposing is Telling for a change to a sheet, parts of which may wait for the GM's consent.
func Proposing(c *command.Call, draw func(result.Update) chat.Message,
) func(result.Told[result.Update], error) (command.Response, error) {
	return Drafting(c, func(told result.Told[result.Update], err error) (command.Response, error) {
		if err != nil {
			return command.Response{}, err
		}
		u := told.Result
		if len(u.Asked) == 1 && len(u.Of[0].Changes) == 0 {
			return requests.Asked(c, result.Told[engine.Request]{Result: u.Asked[0]}), nil
		}
		a := command.Tell(told, "", draw)
		if len(u.Asked) > 0 {
			a.Message, a.Log.Inbox = view.WithRequests(a.Message, u.Asked), true
			requests.PingGM(c, u.Asked[0], false)
		}
		return a, nil
	})
}
