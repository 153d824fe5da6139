package sheets

import (
	"scionbot/commands/button"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/engine/combat"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
)

type submitButton struct{ Character combat.ActorID }

func (submitButton) Verb() button.Verb { return "submit" }

var submit = command.Button[submitButton]{
	Run: func(c *command.Call, b submitButton) (command.Response, error) {
		draft, err := draftOf(c, b.Character)
		if err != nil {
			return command.Response{}, err
		}
		if draft.Sheet.Approved {
			return command.Response{}, command.Refuse("%s is approved already.", draft.Sheet.Name)
		}
		return present(c, result.Told[result.Sheet]{Result: draft.Sheet, Private: draft.Sheet.Player == ""}), nil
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
