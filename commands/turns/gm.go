package turns

import (
	"errors"
	"fmt"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/plays"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/lists"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// planSelect is one of the selects on the GM's panel.
type planSelect struct {
	view.Round
	Unit  fighting.OptionKey
	Page  int
	Which selectName
}

func (planSelect) Verb() button.Verb { return "plan" }

var plan = command.Button[planSelect]{
	Access: command.GM,
	Run: func(c *command.Call, used planSelect) (command.Response, error) {
		order := fighting.PlanOrder{Battle: used.Battle, Round: used.Number, Unit: used.Unit}
		keys, page := chosenKeys(c.Values, used.Page)
		switch {
		case len(keys) == 0:
		case used.Which == unitSelect:
			order.Unit = keys[0]
		case used.Which == targetSelect:
			order.Target = keys[0]
		case used.Which == actionSelect:
			order.Action = keys[0]
		}
		if order.Target+order.Action != "" {
			if err := fighting.SetPlan(c.Campaign, order); err != nil {
				return command.Response{}, err
			}
		}
		panel, err := inPlace(showGMPanel(c, order.Battle, order.Unit, page))
		if battles.ProgressOf(c.Campaign, order.Battle).Round != order.Round {
			panel.Body = md.Stack(md.Bold("That round has been resolved, so nothing was changed."), panel.Body)
		}
		return panel, err
	},
}

var postForAll = command.Button[view.PostAllButton]{
	Access: command.GM,
	Run: func(c *command.Call, pressed view.PostAllButton) (command.Response, error) {
		posted, err := fighting.PostForAll(c.Campaign, pressed.Battle, pressed.Number)
		if err == nil {
			return plays.Made(c, posted), nil
		}
		why, refused := errors.AsType[refusal.Error](err)
		if !refused || c.Press.From.Verb == "" {
			return command.Response{}, err
		}
		c.Reset()
		panel, err := inPlace(showGMPanel(c, pressed.Battle, "", 0))
		panel.Body, panel.Refused = md.Stack(md.Name(string(why)), panel.Body), true
		return panel, err
	},
}

func showGMPanel(c *command.Call, battle combat.BattleID, unit fighting.OptionKey, page int) (command.Response, error) {
	if err := c.Campaign.NeedReferee(); err != nil {
		return command.Response{}, err
	}
	p, err := fighting.GMPanelOf(c.Campaign, battle, unit)
	if err != nil {
		return command.Response{}, err
	}
	response := command.Private(drawGMPanel(p, page))
	response.Data, response.Unlogged = command.Keyed("panel", p), true
	return response, nil
}

// drawGMPanel shows the GM a round: who has posted, what the GM's own will do, and the stunts to rule on.
func drawGMPanel(p fighting.GMPanel, page int) chat.Message {
	const mostStunts = 5
	b := p.Battle
	posted := seated(b, func(s result.Seat) bool { return s.Posted })
	players := seated(b, func(s result.Seat) bool { return s.Awaited && s.Player != "" })
	stunts := p.Stunts[:min(len(p.Stunts), mostStunts)]
	m := chat.Message{
		Title: fmt.Sprintf("Round %d · tick %d", b.Round, b.Tick),
		Body: md.Stack(
			md.If(posted != "", "Posted: "+posted+"."),
			md.If(players != "", md.Bold("Waiting for "+players+".")),
			md.If(len(b.Seats) == 0, "Nobody is standing on the wheel."),
			view.Deadline(b),
			view.Section("Yours will do this", view.Alike(p.Plans, samePlan), planLine),
			view.Section("Stunts to rule on, the first with the buttons", stunts, view.StuntAsked),
		),
		Buttons: originOfGMPanel(b.ID).On(gmButtons(p)),
	}
	if p.Own != 0 {
		m.Buttons = append(m.Buttons, button.New("Play "+p.OwnName, panelButton{p.Own}))
	}
	add := func(name string, which selectName, options []fighting.Option) {
		if len(options) > 1 {
			id := button.ID(planSelect{view.Round{Battle: b.ID, Number: b.Round}, p.Unit, page, which})
			m.Selects = append(m.Selects, chat.Select{ID: id, Name: name, Choices: paged(options, page)})
		}
	}
	add("Whose plan to change", unitSelect, p.Units)
	add("Change the target", targetSelect, p.Targets)
	add("Change the action", actionSelect, p.Actions)
	return m
}

func gmButtons(p fighting.GMPanel) (next view.Offers) {
	b := p.Battle
	round := view.Round{Battle: b.ID, Number: b.Round}
	resolve := round.Resolve()
	resolve.Primary = !slices.ContainsFunc(b.Seats, func(s result.Seat) bool { return s.Awaited })
	next.Add(len(p.Plans) > 0, round.PostForAll())
	next.Add(len(b.Seats) > 0, resolve)
	if len(p.Stunts) > 0 {
		next = append(next, view.Answers(p.Stunts[0])...)
	}
	next.Add(view.Won(b), button.New("End the battle", view.EndButton{Battle: b.ID}))
	return next
}

// seated names those on the wheel whom keep accepts.
func seated(b result.Battle, keep func(result.Seat) bool) string {
	var names []string
	for _, s := range b.Seats {
		if keep(s) {
			names = append(names, s.Name)
		}
	}
	return view.And(view.Shortened(names, md.Listed))
}

func samePlan(a, b fighting.Planned) bool {
	a.Who = b.Who
	return a.Group != "" && a == b
}

func planLine(set []fighting.Planned) string {
	p := set[0]
	names := lists.Map(set, func(p fighting.Planned) string { return p.Who })
	who := view.Members(p.Group, names, md.Listed) + md.If(p.Unseen, " (unseen)")
	if p.Target == "" {
		return who + ": " + p.Title
	}
	with, how := md.If(p.Weapon != "", "with "+md.Text(p.Weapon)), md.If(p.Title != "Attack", "("+p.Title+")")
	return md.Join(" ", who, "→", md.Listed(p.Target), with, how)
}
