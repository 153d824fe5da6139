// Package sheets holds the commands that make, show and advance characters.
package sheets

import (
	"errors"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/drafts"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/names"
	"scionbot/engine/portrait"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
)

// Family declares the commands.
var Feature = command.Feature{
	Title: "Characters",
	Commands: []command.Command{
		create,
		set,
		edit,
		describe,
		sheet,
		show,
		list,
		use,
		give,
		importSheet,
		exportSheet,
		approve,
		remove,
		spendXP,
		award,
		adjust,
	},
	Controls: []command.Control{
		command.OldControl{Verb: button.Sheet, Reads: true, Run: turnPage},
		command.OldControl{Verb: button.Part, Reads: true, Run: showPart},
		command.OldControl{Verb: button.SheetRoll, Run: rollFromSheet},
		command.OldControl{Verb: button.Quick, Run: quickBuild},
		command.OldControl{Verb: button.Choices, Reads: true, Run: offerChoices},
		command.OldControl{Verb: button.Chosen, Run: chosen},
		command.OldControl{Verb: button.Submit, Run: submit},
		command.OldControl{Verb: button.Buy, Run: buyList},
		command.OldControl{Verb: button.Spend, Reads: true, Run: askWhatToBuy},
		command.OldControl{Verb: button.Quote, Run: quoteForm},
		command.OldControl{Verb: button.NewScion, Access: command.Table, Reads: true, Run: askWhoItIs},
		command.OldControl{Verb: button.Create, Access: command.Table, Run: createSheet},
		command.OldControl{Verb: button.Pantheons, Reads: true, Run: offerPantheons},
		command.OldControl{Verb: button.Gods, Reads: true, Run: offerGods},
		command.OldControl{Verb: button.Parent, Run: chooseParent},
		command.OldControl{Verb: button.Edit, Reads: true, Run: pressEdit},
		command.OldControl{Verb: button.Edited, Run: edited},
		pasted,
		save,
		command.OldControl{Verb: button.Approve, Access: command.GM, Run: pressApprove},
		command.OldControl{Verb: button.Consent, Access: command.GM, Run: consent},
	},
}

const maxCalling, maxTraits = 200, 4000

var (
	parent     = command.OldName("parent", "The divine parent", suggest.OfGods)
	calling    = command.OldText("calling", "A few words on who they are", maxCalling)
	pantheon   = command.OldName("pantheon", "If the catalogue lacks the god", suggest.OfPantheons)
	associated = command.OldText(
		"associated",
		"Abilities, Epic Attributes and Purviews, in place of the catalogue's",
		maxTraits,
	)
	npc        = command.OldSwitch("npc", "GM: a sheet for you to run, which players cannot read")
	whoseSheet = command.OldName("name", "Whose; by default your own", suggest.OfSheets)
)

func identity(c *command.Call) sheets.Identity {
	return sheets.Identity{
		Name: c.Text("name"), Calling: c.Text("calling"), Parent: c.Text("parent"), Pantheon: c.Text("pantheon"),
		Associated: c.Text("associated"), Portrait: c.Text("portrait"),
	}
}

var create = command.OldCommand{
	Name:    "character create",
	Summary: "Start a character; buttons take you through the rest",
	Example: "name:Kara parent:Thor",
	Access:  command.Table,
	Options: []command.OldOption{
		command.OldShort("name", "The character's name").Needed(),
		parent,
		calling,
		pantheon,
		associated,
		npc,
	},
	Run: createSheet,
}

func createSheet(c *command.Call) (command.Response, error) {
	told, err := sheets.Create(c.Campaign, identity(c), c.Switch("npc"))
	return welcome(c, told, err)
}

// welcome answers with a new sheet's card. A sheet that replaces another keeps the card that it had.
func welcome(c *command.Call, told result.Told[result.Sheet], err error) (command.Response, error) {
	a, err := command.Telling("sheet", view.NewSheet)(told, err)
	if err != nil {
		return a, err
	}
	return drafts.StartCard(c, a, told.Result.ID), nil
}

func askWhoItIs(*command.Call) (command.Response, error) {
	return command.Open(chat.Form{ID: button.OldID(button.Create, 0), Title: "A new Scion", Inputs: []chat.Input{
		{Name: "name", Label: "Name", Required: true, MaxLength: names.MaxLength},
		{Name: "calling", Label: "Calling: a few words on who they are", Hint: "Optional", MaxLength: maxCalling},
	}}), nil
}

var set = command.OldCommand{
	Name:    "character set",
	Summary: "Type final ratings, in any order",
	Example: "traits:str 4, dex 3, epic dex 2, melee 3 (Swords), Sky 1, Courage 4",
	Access:  command.Table,
	Options: []command.OldOption{
		command.OldText("traits", "Such as: str 4, epic dex 2, melee 3 (Swords), Sky 1, Courage 4", maxTraits).Needed(),
		command.OldAs,
	},
	Run: func(c *command.Call) (command.Response, error) {
		a, err := drafts.Drafting(c,
			command.Telling("", view.Building("ratings set")),
		)(
			sheets.SetTraits(c.Campaign, c.Text("as"), c.Text("traits")),
		)
		return a, withTyped(err, c.Text("traits"))
	},
}

var describe = command.OldCommand{
	Name:    "character describe",
	Summary: "Change a name, Calling, parent or portrait",
	Example: "portrait:https://example.com/kara.png",
	Access:  command.Table,
	Options: []command.OldOption{
		command.OldShort("name", "A new name"), calling, parent, pantheon, associated,
		command.OldText("portrait", "The https address of a picture, or none", portrait.MaxLength), npc, command.OldAs,
	},
	Run: func(c *command.Call) (command.Response, error) {
		if c.Has("npc") && identity(c) != (sheets.Identity{}) {
			return command.Response{}, command.Refuse("npc: changes who may see the sheet, so give it on its own.")
		}
		if c.Has("npc") {
			return command.Updating("role changed")(sheets.SetNPC(c.Campaign, c.Text("as"), c.Switch("npc")))
		}
		return drafts.Drafting(c,
			command.Telling("", view.Building("details changed")),
		)(
			sheets.Describe(c.Campaign, c.Text("as"), identity(c)),
		)
	},
}

var show = command.OldCommand{
	Name:    "character show",
	Summary: "Show a sheet, with the working behind each derived value",
	Access:  command.Table,
	Reads:   command.Always,
	Options: []command.OldOption{whoseSheet, command.OldSwitch("public", "Show it to the whole channel")},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Telling(
			"sheet",
			view.Sheet(0),
		)(
			sheets.ShowCharacter(c.Campaign, c.Text("name"), c.Switch("public")),
		)
	},
}

func turnPage(c *command.Call) (command.Response, error) {
	name, err := c.Pressed()
	if err != nil {
		return command.Response{}, err
	}
	a, err := command.Telling("sheet", view.Sheet(c.Press.Number(0)))(sheets.ShowCharacter(c.Campaign, name, false))
	a.Replaces = c.Press.Number(1) == 1
	return a, err
}

var list = command.OldCommand{
	Name: "character list", Summary: "List the campaign's characters", Access: command.Table, Reads: command.Always,
	Run: func(c *command.Call) (command.Response, error) {
		all, plays := sheets.Characters(c.Campaign)
		a := command.Private(view.Characters(all, plays))
		a.Data = command.Keyed("sheets", all)
		return a, nil
	},
}

var use = command.OldCommand{
	Name:    "character use",
	Summary: "Choose which of your characters your commands mean",
	Example: "name:Kara",
	Access:  command.Table,
	Options: []command.OldOption{command.OldName("name", "One of yours", suggest.OfControlled).Needed()},
	Run: func(c *command.Call) (command.Response, error) {
		name, err := sheets.Play(c.Campaign, c.Text("name"))
		return command.Private(chat.Message{
			Title: "You now play " + md.Who(
				name,
			),
			Body: "In a battle's own channel, commands mean whichever of yours is seated there.",
		}), err
	},
}

var remove = command.OldCommand{
	Name:    "character delete",
	Summary: "Delete a sheet; once it is approved or in play, only the GM can",
	Example: "name:Kara",
	Access:  command.Table,
	Options: []command.OldOption{command.OldName("name", "Whose", suggest.OfSheets).Needed()},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Telling("deleted", func(name string) chat.Message {
			return chat.Message{
				Title: md.Who(name) + " is deleted",
				Body:  "If that was a mistake, the GM can " + md.Code("/undo") + " it.",
			}
		})(sheets.DeleteCharacter(c.Campaign, c.Text("name")))
	},
}

// withTyped gives a long list back with its refusal, to copy and mend.
func withTyped(err error, typed string) error {
	const worthCopying = 40
	if why, refused := errors.AsType[refusal.Error](err); refused && len(typed) > worthCopying {
		return command.Refuse("%s\nNothing was changed. You typed:\n%s", why, typed)
	}
	return err
}
