package sheets

import (
	"fmt"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/drafts"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
)

var approve = command.OldCommand{
	Name:    "character approve",
	Summary: "End creation: from now on the player buys dots with XP",
	Example: "name:Kara",
	Access:  command.GM,
	Options: []command.OldOption{
		command.OldName(
			"name",
			"Whose",
			suggest.OfSheets,
		).Needed(),
		command.OldSwitch("force", "Approve it despite its problems"),
		command.OldNumber("xp-left", "For a veteran from another game: the XP that they have left", 0, maxXP),
	},
	Run: func(c *command.Call) (command.Response, error) { return approveNamed(c, c.Text("name")) },
}

func pressApprove(c *command.Call) (command.Response, error) {
	name, err := c.Pressed()
	if err != nil {
		return command.Response{}, err
	}
	return approveNamed(c, name)
}

func approveNamed(c *command.Call, name string) (command.Response, error) {
	told, err := sheets.Approve(c.Campaign, name, c.Switch("force"), c.MaybeNumber("xp-left"))
	a, err := command.Updating("approved")(told, err)
	if err != nil {
		return a, err
	}
	a.Body = md.Stack(a.Body, md.Small("From now on, buy dots with "+md.Code("/xp spend")+"."))
	return drafts.OnCard(c, a, told.Result.Of[0].ID), nil
}

const maxXP = 9999

var spendXP = command.OldCommand{
	Name:    "xp spend",
	Summary: "Buy dots, specialties or powers, at any time, even mid-round",
	Example: "trait:Melee 5, Epic Wits 2, Courage",
	Access:  command.Table,
	Options: []command.OldOption{
		command.OldName(
			"trait",
			"A list, each with the rating wanted or else one dot more: Melee 5, Courage, Melee (Axes)",
			suggest.OfPurchases,
		).
			Longer(
				maxTraits,
			).Needed(),
		command.OldAs,
	},
	Run: func(c *command.Call) (command.Response, error) {
		if !sheets.IsOnePurchase(c.Campaign, c.Text("as"), c.Text("trait")) {
			return quote(c, c.Text("as"))
		}
		return drafts.Buying(c, "experience spent")(sheets.Buy(c.Campaign, c.Text("as"), c.Text("trait")))
	},
}

func consent(c *command.Call) (command.Response, error) {
	told, asked, err := sheets.Consent(c.Campaign, engine.RequestID(c.Press.ID), c.Press.Number(0) == 1)
	a, err := command.Telling(
		"",
		view.Update(md.Either(asked.Kind == engine.PowerRequest, "power", "Birthright")+" request answered"),
	)(
		told,
		err,
	)
	a.Log.Inbox, a.Log.Reader = true, chat.UserID(asked.User)
	a.Change, a.Style = md.Either(c.Press.Number(0) == 1, "The GM consents", "Not now, says the GM"), runner.Quiet
	return a, err
}

func askWhatToBuy(c *command.Call) (command.Response, error) {
	name, err := pressedOrOwn(c)
	if err != nil {
		return command.Response{}, err
	}
	draft, err := sheets.DraftOf(c.Campaign, name, false)
	if err != nil {
		return command.Response{}, err
	}
	s := draft.Sheet
	return command.Open(
		chat.Form{
			ID:    button.OldID(button.Quote, s.ID),
			Title: fmt.Sprintf("%.30s · %d XP", s.Name, s.XP),
			Inputs: []chat.Input{
				{
					Name:      "trait",
					Label:     "The ratings that you want; the price is next",
					Hint:      "Strength 5, Epic Wits 2, Melee 4, Melee (Axes)",
					Long:      true,
					Required:  true,
					MaxLength: maxTraits,
				},
			},
		},
	), nil
}

func quoteForm(c *command.Call) (command.Response, error) {
	name, err := c.Pressed()
	if err != nil {
		return command.Response{}, err
	}
	return quote(c, name)
}

// quote shows what a list would cost, and buys nothing yet.
func quote(c *command.Call, as string) (command.Response, error) {
	told, err := sheets.BuyAll(c.Campaign, as, c.Text("trait"))
	if err != nil {
		return command.Response{}, withTyped(err, c.Text("trait"))
	}
	c.Reset()
	id := c.Campaign.KeepForm(map[string]string{"as": told.Result.Of[0].Name, "trait": c.Text("trait")})
	told.Result.Outcome = result.Outcome{}
	m := view.Update("not bought yet")(told.Result)
	for _, asked := range told.Result.Asked {
		m.Body = md.Stack(m.Body, md.Text(asked.Text)+" will wait for the GM's consent.")
	}
	m.Tone, m.Buttons = chat.Warning, []chat.Button{button.Primary(button.OldNew("Buy", button.Buy, id))}
	a := command.Private(m)
	a.Unlogged = true
	return a, nil
}

func buyList(c *command.Call) (command.Response, error) {
	id := engine.RequestID(c.Press.ID)
	kept, err := c.Campaign.KeptForm(id)
	if err != nil {
		return command.Response{}, command.Refuse("That has been bought already, or a newer list has taken its place.")
	}
	c.Campaign.TakeQuestion(id)
	told, err := sheets.BuyAll(c.Campaign, kept["as"], kept["trait"])
	a, err := drafts.Proposing(c, view.Growing("experience spent"))(told, err)
	a.Change = view.UpdateNote("experience spent", told.Result)
	return a, err
}

var award = command.OldCommand{
	Name: "award", Summary: "Award experience, or a new Legend rating", Example: "xp:5", Access: command.GM,
	Options: []command.OldOption{
		command.OldNumber(
			"xp",
			"Experience for each",
			1,
			maxXP,
		),
		command.OldNumber("legend", "The new Legend rating", 1, character.MaxLegend),
		command.OldName("to", "Who; by default the band", suggest.OfSheets),
	},
	Run: func(c *command.Call) (command.Response, error) {
		what := md.Join(
			" and ",
			md.If(c.Has("xp"), c.Text("xp")+" XP"),
			md.If(c.Has("legend"), "Legend "+c.Text("legend")),
		)
		told, err := sheets.Reward(c.Campaign, c.Text("to"), c.Number("xp"), c.Number("legend"))
		a, err := command.Updating(what+" awarded")(told, err)
		a.Message, a.Log.Kind = view.Growing(what+" awarded")(told.Result), gamelog.Staged
		return a, err
	},
}

func shift(name, summary string) command.OldOption {
	return command.OldNumber(name, summary, -combat.MaxNumber, combat.MaxNumber)
}

var adjust = command.OldCommand{
	Name: "adjust", Summary: "Change wounds, points or conditions by hand", Example: "heal:2B legend:-1",
	Options: []command.OldOption{
		command.OldName("who", "By default you; the GM may name anyone, a group or band", suggest.OfControlled),
		command.OldShort("damage", "Levels taken: 2L"),
		command.OldShort("heal", "Levels healed: 2L, or all"),
		shift("legend", "Legend points, + or -"),
		shift("willpower", "Willpower points, + or -"),
		shift(
			"willpower-dots",
			"GM: Willpower dots, + or -",
		),
		shift("xp", "GM: experience, + or -"),
		shift("stunts", "GM: stunt points, + or -"),
		command.OldSwitch("deed", "GM: true gives the Legendary Deed back, false spends it"),
		command.OldSwitch("waiver", "GM: true gives the Associated waiver back, false spends it"),
		command.OldName(
			"condition",
			"GM: set one, such as prone or dead; name it again to clear it",
			suggest.OfConditions,
		),
	},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Updating("adjusted")(sheets.Adjust(c.Campaign, sheets.Adjustment{
			Who: c.Text(
				"who",
			),
			Damage:    c.Text("damage"),
			Heal:      c.Text("heal"),
			Legend:    c.Number("legend"),
			Willpower: c.Number("willpower"),
			Rulings: sheets.Rulings{
				WillpowerDots: c.Number("willpower-dots"), XP: c.Number("xp"), Stunts: c.Number("stunts"),
				Deed: c.MaybeSwitch("deed"), Waiver: c.MaybeSwitch("waiver"), Condition: c.Text("condition"),
			},
		}))
	},
}
