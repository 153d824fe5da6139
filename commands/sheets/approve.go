package sheets

import (
	"fmt"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/posts"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
)

type submitButton struct{ Character combat.ActorID }

func (submitButton) Verb() button.Verb { return "submit" }

var submit = command.Button[submitButton]{
	Run: func(c *command.Call, b submitButton) (command.Response, error) {
		draft, err := unapproved(c, b.Character)
		if err != nil {
			return command.Response{}, err
		}
		return present(c, result.Told[result.Sheet]{Result: draft, Private: draft.Player == ""}), nil
	},
}

// present shows a finished draft, and tells the GM.
func present(c *command.Call, draft result.Told[result.Sheet]) command.Response {
	s := draft.Result
	response := command.Tell(draft, "sheet", submitted)
	if !draft.Private {
		askApproval(c, s)
	}
	return onCard(c, response, s.ID)
}

var approve = command.Slash[sheets.Approval]{
	Name:    "character approve",
	Summary: "End creation: from now on the player buys dots with XP",
	Example: "name:Kara",
	Access:  command.GM,
	Options: func(o *sheets.Approval) []command.Option {
		const veteran = "For a veteran from another game: the XP that they have left"
		return []command.Option{
			command.Name(&o.Name, "name", "Whose", suggest.OfSheets).Needed(),
			command.Switch(&o.Force, "force", "Approve it despite its problems"),
			command.MaybeNumber(&o.XPLeft, "xp-left", veteran, 0, maxXP),
		}
	},
	Run: approveSheet,
}

type approveButton struct{ Character combat.ActorID }

func (approveButton) Verb() button.Verb { return "approve" }

var pressApprove = command.Button[approveButton]{
	Access: command.GM,
	Run: func(c *command.Call, b approveButton) (command.Response, error) {
		name, err := c.Campaign.NameOf(b.Character)
		if err != nil {
			return command.Response{}, err
		}
		return approveSheet(c, sheets.Approval{Name: name})
	},
}

func approveSheet(c *command.Call, approval sheets.Approval) (command.Response, error) {
	change, err := sheets.Approve(c.Campaign, approval)
	if err != nil {
		return command.Response{}, err
	}
	response := command.Updated(change, "approved")
	response.Body = md.Stack(response.Body, md.Small("From now on, buy dots with "+md.Code("/xp spend")+"."))
	return onCard(c, response, change.Result.Of[0].ID), nil
}

type sendBackButton struct{ Character combat.ActorID }

func (sendBackButton) Verb() button.Verb { return "sendback" }

var askWhatToMend = command.Button[sendBackButton]{
	Access: command.GM,
	Reads:  true,
	Run: func(c *command.Call, b sendBackButton) (command.Response, error) {
		draft, err := playersDraft(c, b.Character)
		if err != nil {
			return command.Response{}, err
		}
		note := chat.Input{Name: "note", Label: "What should change", Long: true, MaxLength: posts.MaxNote}
		return command.Open(chat.Form{
			ID:     button.ID(sendBackForm(b)),
			Title:  fmt.Sprintf("Send back %.30s", draft.Name),
			Inputs: []chat.Input{note},
		}), nil
	},
}

type sendBackForm struct{ Character combat.ActorID }

func (sendBackForm) Verb() button.Verb { return "sentback" }

var sendBack = command.Form[sendBackForm, string]{
	Access: command.GM,
	Boxes:  func(note *string) []command.Box { return []command.Box{command.TextBox(note, "note")} },
	Run: func(c *command.Call, form sendBackForm, note string) (command.Response, error) {
		draft, err := playersDraft(c, form.Character)
		if err != nil {
			return command.Response{}, err
		}
		words, err := input.Post(c.Campaign, nil, posts.Note, "note", note)
		if err != nil {
			return command.Response{}, err
		}
		closeApprovalPing(c, draft.ID)
		response := command.Public(chat.Message{
			Title:   md.Who(draft.Name) + " is sent back",
			Body:    md.Stack(md.Post(words), "The draft is still its player's to change."),
			Tone:    chat.Warning,
			Buttons: []chat.Button{editRatings(draft.ID), choosePowers(draft.ID), sendToGM(draft.ID)},
		})
		c.Send(c.Ping(draft.Player, "The GM asks for changes to "+md.Who(draft.Name)+".")...)
		return response, nil
	},
}

// playersDraft is a sheet that can be sent back.
func playersDraft(c *command.Call, id combat.ActorID) (result.Sheet, error) {
	s, err := unapproved(c, id)
	if err == nil && s.Player == "" {
		return s, command.Refuse("%s is an NPC, so there is no player to send it back to.", s.Name)
	}
	return s, err
}

func unapproved(c *command.Call, id combat.ActorID) (result.Sheet, error) {
	draft, err := draftOf(c, id)
	if err == nil && draft.Sheet.Approved {
		return draft.Sheet, command.Refuse("%s is approved already.", draft.Sheet.Name)
	}
	return draft.Sheet, err
}
