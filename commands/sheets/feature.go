// Package sheets holds the commands that make, show and advance characters.
package sheets

import (
	"scionbot/commands/command"
	"scionbot/commands/runner"
	"scionbot/engine/combat"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
)

// Feature declares the commands, buttons and forms.
var Feature = command.Feature{
	Title: "Characters",
	Commands: []command.Command{
		create, set, edit, describe, sheet, show, list, use, give, importSheet, exportSheet, approve,
		retire, remove, spendXP, award, adjust,
	},
	Controls: []command.Control{
		turnPage, showPart, rollFromSheet, readPower,
		askWhoItIs, createFromForm, offerPantheons, offerGods, chooseParent, chooseRole,
		quickBuild, offerChoices, choose, openForm, saveForm,
		submit, pressApprove, askWhatToMend, sendBack, askOfVeteran, approveVeteran, takeBack, letStand,
		askWhatToBuy, quoteFromForm, buyQuoted, consent,
		pasted, save,
	},
	Hooks: runner.Hooks{Cards: []runner.CardKind{sheetCard, approvalPing}, Follow: follow},
}

const (
	maxCalling = 200
	maxTraits  = 4000
	maxXP      = 9999
)

func whoseSheet(field *string) command.Option {
	return command.Name(field, "name", "Whose; by default your own", suggest.OfSheets)
}

// nameOrOwn is the name of the character on a button. For 0 it is empty, which means the presser's own.
func nameOrOwn(c *command.Call, id combat.ActorID) (string, error) {
	if id == 0 {
		return "", nil
	}
	return c.Campaign.NameOf(id)
}

// draftOf gives the sheet on a button, and refuses anyone who may not change it.
func draftOf(c *command.Call, id combat.ActorID) (sheets.Draft, error) {
	name, err := nameOrOwn(c, id)
	if err != nil {
		return sheets.Draft{}, err
	}
	return sheets.DraftOf(c.Campaign, name, false)
}
