package sheets

import (
	"errors"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/requests"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
)

// Changed answers with a change to a sheet, headed by a few words on why. A change to a draft is shown on the draft's
// card, and any part that needs the GM's consent is put to the GM.
func Changed(c *command.Call, change result.Told[result.Update], why string) command.Response {
	update := change.Result
	if len(update.Asked) == 1 && len(update.Of[0].Changes) == 0 {
		return requests.Asked(c, result.Told[engine.Request]{Result: update.Asked[0]})
	}
	response := command.Updated(change, why)
	if len(update.Asked) > 0 {
		response.Message = view.WithRequests(response.Message, update.Asked)
		response.Log.Inbox = true
		requests.PingGM(c, update.Asked[0], false)
		return response
	}
	if len(update.Of) == 1 && sheets.IsDraft(c.Campaign, update.Of[0].ID) {
		return onCard(c, response, update.Of[0].ID)
	}
	return response
}

// drafted is Changed, with buttons for the next steps in making the character.
func drafted(c *command.Call, change result.Told[result.Update], why string) command.Response {
	response := Changed(c, change, why)
	if of := change.Result.Of; len(of) == 1 && of[0].Budget != nil && !of[0].Budget.Approved {
		response.Buttons = draftButtons(of[0].ID, *of[0].Budget)
	}
	return response
}

// growthButtons are the next steps for approved sheets that have something to spend. Each means the presser's own.
func growthButtons(update result.Update) []chat.Button {
	anyHas := func(something func(result.Budget) bool) bool {
		return slices.ContainsFunc(update.Of, func(e result.Edited) bool {
			return e.Budget != nil && e.Budget.Approved && something(*e.Budget)
		})
	}
	var next view.Offers
	next.Add(anyHas(canBuy), button.New("Spend XP", spendButton{}))
	next.Add(anyHas(hasUnspent), button.New("Choose powers", choicesButton{}))
	next.Add(anyHas(hasUnspent), button.New("Quick build", quickButton{}))
	return next
}

func canBuy(b result.Budget) bool { return b.XP > 0 || HasFreeDots(b) }

// Spending offers the ways in which an approved sheet can spend what it has.
func Spending(id combat.ActorID, b result.Budget) (next view.Offers) {
	next.Add(canBuy(b), button.New("Spend XP", spendButton{id}))
	next.Add(len(b.Picks) > 0, choosePowers(id))
	next.Add(HasFreeDots(b), button.New("Quick build", quickButton{Character: id}))
	return next
}

// withTyped gives a long list back with its refusal, so that it can be copied and mended.
func withTyped(err error, typed string) error {
	const worthCopying = 40
	if why, refused := errors.AsType[refusal.Error](err); refused && len(typed) > worthCopying {
		return command.Refuse("%s\nNothing was changed. You typed:\n%s", why, typed)
	}
	return err
}
