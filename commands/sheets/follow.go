package sheets

import (
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
)

// sheetCard shows a character while it is being made. Its key holds the character's id twice.
// It keeps whether the sheet has been approved, since from then on the card is left alone.
var sheetCard = runner.Card[bool]{
	Kind: "sheet",
	Draw: func(c *runner.Call, key outbox.Key, _ bool) runner.Drawing {
		sheet, public := publicSheet(c, combat.ActorID(key.From))
		if !public {
			gone := chat.Message{Body: md.Small("This character has left the band.")}
			return runner.Drawing{Post: chat.Post{Message: gone}}
		}
		return runner.Drawing{Post: chat.Post{Message: cardMessage(sheet)}}
	},
}

func sheetKey(id combat.ActorID) outbox.Key { return sheetCard.Key(int(id), int(id)) }

// publicSheet is a sheet that everyone may read, if the character still has one.
func publicSheet(c *runner.Call, id combat.ActorID) (sheet result.Sheet, public bool) {
	name, err := c.Campaign.NameOf(id)
	if err != nil {
		return sheet, false
	}
	told, err := sheets.ShowCharacter(c.Campaign, name, true)
	return told.Result, err == nil && !told.Private
}

// startCard makes a response the card of a new sheet. A sheet that replaces another keeps the card that it had.
func startCard(c *command.Call, a command.Response, id combat.ActorID) command.Response {
	if c.Outbox.Get(sheetKey(id)) != nil {
		return onCard(c, a, id)
	}
	if !a.Private {
		a.Subject = sheetKey(id)
		sheetCard.Show(c.Call, a.Subject, chat.Place{}, false)
	}
	return a
}

// onCard makes a step in making a character an edit of its card, and not a new message.
// In a fight every change to a sheet is posted, since the table has to know of it.
func onCard(c *command.Call, a command.Response, id combat.ActorID) command.Response {
	card := c.Outbox.Get(sheetKey(id))
	rolled := len(view.Subjects(a.Outcome)) > 0
	if !a.Private && card != nil && card.Out() && !c.Campaign.Fighting() && !rolled {
		a.Subject, a.Style = card.Key, runner.Quiet
	}
	return a
}

func follow(c *runner.Call, a *runner.Response, bearing engine.Bearing) {
	followSheets(c, a, bearing)
	mentionApplicants(c, a)
}

// followSheets has a draft's card drawn again whenever the draft changes.
func followSheets(c *runner.Call, a *runner.Response, bearing engine.Bearing) {
	for _, id := range bearing.Actors {
		key := sheetKey(id)
		wasApproved, exists := sheetCard.Kept(c, key)
		if !exists || wasApproved && a.Subject != key && a.Closes != runner.Erased {
			continue
		}
		sheet, public := publicSheet(c, id)
		sheetCard.Revise(c, key, public && sheet.Approved, a.Subject == key)
	}
}

// approvalPing tells the GM of a finished draft, until it is approved.
var approvalPing = runner.Ping[combat.ActorID]{
	Kind: "approval",
	Waits: func(c *runner.Call, ping runner.Pinged[combat.ActorID]) ([]chat.Button, bool) {
		sheet, public := publicSheet(c, ping.Wait)
		return append([]chat.Button{sheetButton(ping.Wait)}, verdictButtons(ping.Wait)...), public && !sheet.Approved
	},
}

// askApproval pings the GM about a draft, in place of any earlier ping about it.
func askApproval(c *command.Call, sheet result.Sheet) {
	closeApprovalPing(c, sheet.ID)
	approvalPing.Send(c.Call, sheet.ID, c.PingGMs(md.Who(sheet.Name)+" awaits your approval.")...)
}

func closeApprovalPing(c *command.Call, id combat.ActorID) {
	approvalPing.CloseWhere(c.Call, func(old runner.Pinged[combat.ActorID]) bool { return old.Wait == id })
}

// mentionApplicants has a reply about the band say which drafts it left out.
func mentionApplicants(c *runner.Call, a *runner.Response) {
	applicants := lists.Map(c.Campaign.LeftOut(), engine.ActorName)
	if len(applicants) == 0 || a.Refused {
		return
	}
	a.Body = md.Stack(a.Body, md.Small("Left out until approved: "+view.SomeOf(applicants)+"."))
	if a.Style == runner.AsCard {
		a.Style = runner.Beside
	}
}
