package legend

import (
	"cmp"
	"fmt"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/legend"
)

var stuntAward = command.Slash[int]{
	Name:    "stunt award",
	Summary: "Give the band stunt points, to trade for Legend and Willpower",
	Access:  command.GM,
	Options: func(points *int) []command.Option {
		const summary = "Points each; by default the band's highest Legend + 4"
		return []command.Option{command.Number(points, "amount", summary, 1, combat.MaxNumber)}
	},
	Run: func(c *command.Call, points int) (command.Response, error) {
		award, err := legend.AwardStunts(c.Campaign, points)
		if err != nil {
			return command.Response{}, err
		}
		response := command.Public(awardMessage(award))
		response.Data = command.Keyed("award", award)
		return response, nil
	},
}

func awardMessage(a legend.Award) chat.Message {
	return chat.Message{
		Title: md.Count(a.Points, "stunt point", "stunt points") + " each",
		Tone:  chat.Good,
		Body: md.Stack(
			"For "+view.AllOf(a.To)+".",
			"Trade 1 for a Legend point, or 2 for a Willpower point, until the next award.",
		),
		Buttons: []chat.Button{button.Primary(button.New("Trade stunt points", view.TradesButton{}))},
	}
}

type exchange struct {
	As                string
	Legend, Willpower *int
}

// onlyLooks reports that nothing was asked for, so that the trades on offer are shown.
func (o exchange) onlyLooks() bool { return o.Legend == nil && o.Willpower == nil }

var stuntExchange = command.Slash[exchange]{
	Name:    "stunt exchange",
	Summary: "Trade stunt points: 1 for a Legend point, 2 for a Willpower point",
	Example: "legend:3 willpower:1",
	Access:  command.Table,
	Options: func(o *exchange) []command.Option {
		return []command.Option{
			command.MaybeNumber(&o.Legend, "legend", "Legend points wanted", 0, combat.MaxNumber),
			command.MaybeNumber(&o.Willpower, "willpower", "Willpower points wanted", 0, combat.MaxNumber),
			command.As(&o.As),
		}
	},
	ReadsIf: exchange.onlyLooks,
	Run: func(c *command.Call, o exchange) (command.Response, error) {
		if o.onlyLooks() {
			return offerTrades(c, o.As)
		}
		want := character.Cost{Legend: *cmp.Or(o.Legend, new(0)), Willpower: *cmp.Or(o.Willpower, new(0))}
		return makeTrade(c, o.As, want, nil)
	},
}

var showTrades = command.Button[view.TradesButton]{
	Reads: true,
	Run:   func(c *command.Call, _ view.TradesButton) (command.Response, error) { return offerTrades(c, "") },
}

func offerTrades(c *command.Call, as string) (command.Response, error) {
	trades, err := legend.TradesOf(c.Campaign, as)
	if err != nil {
		return command.Response{}, err
	}
	response := command.Private(tradesMessage(trades))
	response.Data = command.Keyed("trades", trades)
	return response, nil
}

func tradesMessage(t legend.Trades) chat.Message {
	var offers view.Offers
	offer := func(legend, willpower int) {
		label := md.Join(", ",
			md.If(legend > 0, fmt.Sprintf("+%d Legend", legend)),
			md.If(willpower > 0, fmt.Sprintf("+%d Willpower", willpower)),
		)
		offers.Add(label != "", button.New(label, tradeButton{t.Actor, t.Points, legend, willpower}))
	}
	offer(t.Most.Legend, t.Mix.Willpower)
	offer(t.Most.Legend, 0)
	offer(min(t.Most.Legend, 1), 0)
	offer(0, t.Most.Willpower)
	offer(0, min(t.Most.Willpower, 1))

	typed := md.Code("/stunt exchange legend:2 willpower:1")
	body := "Legend is 1 a point, and Willpower 2. For another mix, type " + typed + "."
	if len(offers) == 0 {
		const full = "the pools are full. They keep until the next award."
		const tooFew = "too few points, or no room for them."
		body = "There is nothing to buy with them now: " + md.Either(t.Points > 1, full, tooFew)
	}
	return chat.Message{
		Title:   md.Who(t.Who) + " has " + md.Count(t.Points, "stunt point", "stunt points"),
		Body:    body,
		Footer:  view.Purse(t.Purse),
		Buttons: view.Fit(offers),
	}
}

type tradeButton struct {
	Character combat.ActorID
	// Held is the stunt points in hand when the button was drawn, so that a second press trades nothing.
	Held              int
	Legend, Willpower int
}

func (tradeButton) Verb() button.Verb { return "trade" }

var trade = command.Button[tradeButton]{
	Run: func(c *command.Call, b tradeButton) (command.Response, error) {
		name, err := c.Campaign.NameOf(b.Character)
		if err != nil {
			return command.Response{}, err
		}
		return makeTrade(c, name, character.Cost{Legend: b.Legend, Willpower: b.Willpower}, &b.Held)
	},
}

func makeTrade(c *command.Call, as string, want character.Cost, held *int) (command.Response, error) {
	change, err := legend.Exchange(c.Campaign, as, want, held)
	if err != nil {
		return command.Response{}, err
	}
	return command.Updated(change, "stunt points traded"), nil
}

var pressAward = command.Button[view.AwardButton]{
	Access: command.GM,
	Run:    func(c *command.Call, _ view.AwardButton) (command.Response, error) { return stuntAward.Run(c, 0) },
}
