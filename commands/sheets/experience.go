package sheets

import (
	"fmt"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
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

var spendXP = command.Slash[traitList]{
	Name:    "xp spend",
	Summary: "Buy dots, specialties or powers, at any time, even mid-round",
	Example: "trait:Melee 5, Epic Wits 2, Courage",
	Access:  command.Table,
	Options: func(o *traitList) []command.Option {
		const summary = "A list, each with the rating wanted or else one dot more: Melee 5, Courage, Melee (Axes)"
		return []command.Option{
			command.Name(&o.Traits, "trait", summary, suggest.OfPurchases).Longer(maxTraits).Needed(),
			command.As(&o.As),
		}
	},
	Run: func(c *command.Call, o traitList) (command.Response, error) {
		if !sheets.IsOnePurchase(c.Campaign, o.As, o.Traits) {
			return quote(c, o)
		}
		change, err := sheets.Buy(c.Campaign, o.As, o.Traits)
		if err != nil {
			return command.Response{}, err
		}
		return Changed(c, change, "experience spent"), nil
	},
}

// spendButton opens the form for a list of purchases. With no character, it means the presser's.
type spendButton struct{ Character combat.ActorID }

func (spendButton) Verb() button.Verb { return "spend" }

var askWhatToBuy = command.Button[spendButton]{
	Reads: true,
	Run: func(c *command.Call, b spendButton) (command.Response, error) {
		draft, err := draftOf(c, b.Character)
		if err != nil {
			return command.Response{}, err
		}
		return command.Open(chat.Form{
			ID:    button.ID(quoteForm{draft.Sheet.ID}),
			Title: formTitle(draft),
			Inputs: []chat.Input{{
				Name:      "trait",
				Label:     "The ratings that you want; the price is next",
				Hint:      "Strength 5, Epic Wits 2, Melee 4, Melee (Axes)",
				Long:      true,
				Required:  true,
				MaxLength: maxTraits,
			}},
		}), nil
	},
}

type quoteForm struct{ Character combat.ActorID }

func (quoteForm) Verb() button.Verb { return "quote" }

var quoteFromForm = command.Form[quoteForm, string]{
	Boxes: func(traits *string) []command.Box { return []command.Box{command.TextBox(traits, "trait")} },
	Run: func(c *command.Call, form quoteForm, traits string) (command.Response, error) {
		name, err := c.Campaign.NameOf(form.Character)
		if err != nil {
			return command.Response{}, err
		}
		return quote(c, traitList{As: name, Traits: traits})
	},
}

// quote shows what a list would cost, and buys nothing yet.
func quote(c *command.Call, o traitList) (command.Response, error) {
	trial, err := sheets.BuyAll(c.Campaign, o.As, o.Traits)
	if err != nil {
		return command.Response{}, withTyped(err, o.Traits)
	}
	c.Reset()
	kept := c.Campaign.KeepForm(map[string]string{"as": trial.Result.Of[0].Name, "trait": o.Traits})
	m := view.Update("not bought yet")(result.Update{Of: trial.Result.Of})
	for _, asked := range trial.Result.Asked {
		m.Body = md.Stack(m.Body, md.Text(asked.Text)+" will wait for the GM's consent.")
	}
	m.Tone = chat.Warning
	m.Buttons = []chat.Button{button.Primary(button.New("Buy", buyButton{kept}))}
	response := command.Private(m)
	response.Unlogged = true
	return response, nil
}

type buyButton struct{ Quote engine.RequestID }

func (buyButton) Verb() button.Verb { return "buy" }

var buyQuoted = command.Button[buyButton]{
	Run: func(c *command.Call, b buyButton) (command.Response, error) {
		kept, err := c.Campaign.KeptForm(b.Quote)
		if err != nil {
			const gone = "That has been bought already, or a newer list has taken its place."
			return command.Response{}, command.Refuse(gone)
		}
		c.Campaign.TakeQuestion(b.Quote)
		change, err := sheets.BuyAll(c.Campaign, kept["as"], kept["trait"])
		if err != nil {
			return command.Response{}, err
		}
		response := Changed(c, change, "experience spent")
		response.Buttons = append(response.Buttons, growthButtons(change.Result)...)
		return response, nil
	},
}

var consent = command.Button[view.ConsentButton]{
	Access: command.GM,
	Run: func(c *command.Call, b view.ConsentButton) (command.Response, error) {
		change, asked, err := sheets.Consent(c.Campaign, b.Request, b.Given)
		if err != nil {
			return command.Response{}, err
		}
		subject := md.Either(asked.Kind == engine.PowerRequest, "power", "Birthright")
		response := command.Tell(change, "", view.Update(subject+" request answered"))
		response.Log.Inbox = true
		response.Log.Readers = []chat.UserID{chat.UserID(asked.User)}
		response.Change = md.Either(b.Given, "The GM consents", "Not now, says the GM")
		response.Style = runner.Quiet
		return response, nil
	},
}

type reward struct {
	XP, Legend int
	To         string
}

var award = command.Slash[reward]{
	Name:    "award",
	Summary: "Award experience, or a new Legend rating",
	Example: "xp:5",
	Access:  command.GM,
	Options: func(o *reward) []command.Option {
		return []command.Option{
			command.Number(&o.XP, "xp", "Experience for each", 1, maxXP),
			command.Number(&o.Legend, "legend", "The new Legend rating", 1, character.MaxLegend),
			command.Name(&o.To, "to", "Who; by default the band", suggest.OfSheets),
		}
	},
	Run: func(c *command.Call, o reward) (command.Response, error) {
		change, err := sheets.Reward(c.Campaign, o.To, o.XP, o.Legend)
		if err != nil {
			return command.Response{}, err
		}
		xp := md.If(o.XP > 0, fmt.Sprintf("%d XP", o.XP))
		legend := md.If(o.Legend > 0, fmt.Sprintf("Legend %d", o.Legend))
		response := command.Updated(change, md.Join(" and ", xp, legend)+" awarded")
		response.Buttons = append(response.Buttons, growthButtons(change.Result)...)
		response.Log.Kind = gamelog.Staged
		return response, nil
	},
}
