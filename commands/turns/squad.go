package turns

import (
	"errors"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/plays"
	powercommands "scionbot/commands/powers"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/lists"
	"scionbot/engine/powers"
	"scionbot/engine/refusal"
)

// The GM's combatants and a player's followers are run in the same way: each has a plan, selects change the plans,
// and one button posts them all.

// planSelect is one of the selects that change a squad's plans.
type planSelect struct {
	view.Round
	Unit  fighting.OptionKey
	Page  int
	Which selectName
	// Leader is the character whose followers they are, and 0 for the GM's combatants.
	Leader combat.ActorID
}

func (planSelect) Verb() button.Verb { return "plan" }

var plan = command.Button[planSelect]{
	Access: command.Table,
	Run: func(c *command.Call, used planSelect) (command.Response, error) {
		order := fighting.PlanOrder{Battle: used.Battle, Round: used.Number, Leader: used.Leader, Unit: used.Unit}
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
		if quick, picked := fighting.QuickPowerOf(c.Campaign, order); picked {
			use := powers.PowerUse{As: quick.As, Name: quick.Name}
			use.Target = quick.Target
			return powercommands.Use(c, use)
		}
		if order.Target+order.Action != "" {
			if err := fighting.SetPlan(c.Campaign, order); err != nil {
				return command.Response{}, err
			}
		}
		panel, err := inPlace(showSquad(c, order, page))
		if battles.ProgressOf(c.Campaign, order.Battle).Round != order.Round {
			panel.Body = md.Stack(md.Bold("That round has been resolved, so nothing was changed."), panel.Body)
		}
		return panel, err
	},
}

var postForAll = command.Button[view.PostAllButton]{
	Access: command.Table,
	Run: func(c *command.Call, pressed view.PostAllButton) (command.Response, error) {
		order := fighting.PlanOrder{Battle: pressed.Battle, Round: pressed.Number, Leader: pressed.Leader}
		posted, err := fighting.PostForAll(c.Campaign, order)
		if err == nil {
			return plays.Made(c, posted), nil
		}
		why, refused := errors.AsType[refusal.Error](err)
		if !refused || c.Press.From.Verb == "" {
			return command.Response{}, err
		}
		c.Reset()
		panel, err := inPlace(showSquad(c, order, 0))
		panel.Body, panel.Refused = md.Stack(md.Name(string(why)), panel.Body), true
		return panel, err
	},
}

// showSquad answers with the panel that holds a squad's plans.
func showSquad(c *command.Call, o fighting.PlanOrder, page int) (command.Response, error) {
	if o.Leader == 0 {
		return showGMPanel(c, o.Battle, o.Unit, page)
	}
	return showPanel(c, fighting.Picks{Actor: o.Leader, Unit: o.Unit}, page)
}

func squadSelects(s fighting.Squad, round view.Round, leader combat.ActorID, page int) (selects []chat.Select) {
	add := func(name string, which selectName, options []fighting.Option) {
		if len(options) > 1 {
			id := button.ID(planSelect{round, s.Unit, page, which, leader})
			selects = append(selects, chat.Select{ID: id, Name: name, Choices: paged(options, page)})
		}
	}
	add("Whose plan to change", unitSelect, s.Units)
	add("Change the target", targetSelect, s.Targets)
	add("Change the action", actionSelect, s.Actions)
	return selects
}

func squadPlans(title string, s fighting.Squad) string {
	return view.Section(title, view.Alike(s.Plans, samePlan), planLine)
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
