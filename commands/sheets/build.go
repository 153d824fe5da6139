package sheets

import (
	"cmp"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/drafts"
	md "scionbot/commands/markup"
	"scionbot/commands/plays"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/result"
	"scionbot/engine/rolling"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
)

// pressedOrOwn is the name of the character on the button, or empty for the presser's own.
func pressedOrOwn(c *command.Call) (string, error) {
	if c.Press.ID == 0 {
		return "", nil
	}
	return c.Pressed()
}

func quickBuild(c *command.Call) (command.Response, error) {
	name, err := pressedOrOwn(c)
	if err != nil {
		return command.Response{}, err
	}
	before, err := sheets.DraftOf(c.Campaign, name, false)
	if err != nil {
		return command.Response{}, err
	}
	told, err := sheets.QuickBuild(c.Campaign, name)
	switch {
	case err != nil:
		return command.Response{}, err
	case !before.Sheet.Approved:
		return present(c, told), nil
	}
	a := command.Tell(told, "sheet", view.Grown(before.Sheet))
	// What an approved sheet spends, only the GM can give back.
	// So it is shown first, and again if there is now more to spend.
	if confirms := max(before.Sheet.XP, 0) + 1; c.Press.Number(0) != confirms {
		c.Reset()
		a = command.Private(chat.Message{
			Title: md.Text(told.Result.Name) + ": not built yet", Body: a.Body, Tone: chat.Warning,
			Buttons: []chat.Button{button.Primary(button.OldNew("Build it", button.Quick, told.Result.ID, confirms))},
		})
		a.Unlogged = true
	}
	return a, nil
}

func submit(c *command.Call) (command.Response, error) {
	draft, err := pressedDraft(c, false)
	if err != nil {
		return command.Response{}, err
	}
	if draft.Sheet.Approved {
		return command.Response{}, command.Refuse("%s is approved already.", draft.Sheet.Name)
	}
	return present(c, result.Told[result.Sheet]{Result: draft.Sheet, Private: draft.Sheet.Player == ""}), nil
}

// present shows a draft that has been built, and tells the GM.
func present(c *command.Call, told result.Told[result.Sheet]) command.Response {
	a, s := command.Tell(told, "sheet", view.Built), told.Result
	if !told.Private {
		drafts.AskApproval(c, s)
	}
	return drafts.OnCard(c, a, s.ID)
}

func offerChoices(c *command.Call) (command.Response, error) {
	name, err := pressedOrOwn(c)
	if err != nil {
		return command.Response{}, err
	}
	choices, err := sheets.ChoicesOf(c.Campaign, name)
	if err != nil {
		return command.Response{}, err
	}
	a := command.Private(view.Choices(choices, c.Press.Number(0)))
	a.Replaces = c.Press.Number(1) == 1
	return a, nil
}

func chosen(c *command.Call) (command.Response, error) {
	name, err := c.Pressed()
	if err != nil {
		return command.Response{}, err
	}
	told, err := sheets.Choose(
		c.Campaign,
		name,
		c.Press.Number(0),
		func(offer string) bool { return slices.Contains(c.Values, view.OfferKey(offer)) },
	)
	if err != nil {
		return command.Response{}, err
	}
	choices, err := sheets.ChoicesOf(c.Campaign, name)
	a := command.Private(view.Choices(choices, c.Press.Number(1)))
	a.Replaces, a.Data = true, command.Keyed("sheet", choices.Sheet)
	a.Story, a.Log.Private = new(view.Update("powers and gear chosen")(told.Result)), told.Private
	return a, err
}

var sheet = command.OldCommand{
	Name:    "sheet",
	Summary: "Your sheet on one screen, with the rest a tap away",
	Access:  command.Table,
	Reads:   command.Always,
	Options: []command.OldOption{whoseSheet, command.OldSwitch("public", "Show it to the whole channel")},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Telling(
			"sheet",
			view.Glance(0, c.Switch("public")),
		)(
			sheets.ShowCharacter(c.Campaign, c.Text("name"), c.Switch("public")),
		)
	},
}

func showPart(c *command.Call) (command.Response, error) {
	name, err := c.Pressed()
	if err != nil {
		return command.Response{}, err
	}
	a, err := command.Telling(
		"sheet",
		view.Glance(c.Press.Number(0), false),
	)(
		sheets.ShowCharacter(c.Campaign, name, false),
	)
	a.Replaces = c.Press.Number(1) == 1
	return a, err
}

func rollFromSheet(c *command.Call) (command.Response, error) {
	name, err := c.Pressed()
	if err != nil || len(c.Values) == 0 {
		return command.Response{}, cmp.Or(err, command.Refuse("Pick a pool to roll."))
	}
	told, err := rolling.Roll(c.Campaign, rolling.RollOrder{As: name, Pool: c.Values[0]})
	if err != nil {
		return command.Response{}, err
	}
	a := plays.Made(c, told)
	if told, gone := sheets.ShowCharacter(c.Campaign, name, false); gone == nil {
		a.Panel = new(view.Glance(0, false)(told.Result)) // so that the same pool can be picked again
	}
	return a, nil
}

var give = command.OldCommand{
	Name:    "character give",
	Summary: "Hand a sheet to another player",
	Example: "name:Kara to:@sam",
	Access:  command.Table,
	Options: []command.OldOption{
		command.OldName("name", "One of yours; the GM may name any", suggest.OfSheets).Needed(),
		command.OldMember("to", "Its new player").Needed(),
	},
	Run: func(c *command.Call) (command.Response, error) {
		to := c.Text("to")
		c.Involve(chat.UserID(to))
		a, err := command.Updating("handed over")(sheets.Give(c.Campaign, c.Text("name"), combat.UserID(to)))
		a.Body = md.User(to) + " plays them now."
		return a, err
	},
}
