package turns

import (
	"errors"

	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/refusal"
)

func plan(c *command.Call) (command.Response, error) {
	o := fighting.PlanOrder{
		Battle: combat.BattleID(c.Press.ID),
		Round:  c.Press.Number(0),
		Unit:   engine.OptionKey(c.Press.Word(1)),
	}
	page := c.Press.Number(2)
	switch which := c.Press.Word(3); {
	case len(c.Values) == 0:
	case c.Values[0] == view.More:
		page++
	case which == view.PickUnit:
		o.Unit = engine.OptionKey(c.Values[0])
	case which == view.PickTarget:
		o.Target = engine.OptionKey(c.Values[0])
	case which == view.PickAction:
		o.Action = engine.OptionKey(c.Values[0])
	}
	if o.Target+o.Action != "" {
		if err := fighting.SetPlan(c.Campaign, o); err != nil {
			return command.Response{}, err
		}
	}
	a, err := inPlace(c.GMPanel(o.Battle, o.Unit, page))
	if battles.ProgressOf(c.Campaign, o.Battle).Round != o.Round {
		a.Body = md.Stack(md.Bold("That round has been resolved, so nothing was changed."), a.Body)
	}
	return a, err
}

func postForAll(c *command.Call) (command.Response, error) {
	battle, round := combat.BattleID(c.Press.ID), c.Press.Number(0)
	a, err := c.Played(fighting.PostForAll(c.Campaign, battle, round))
	why, refused := errors.AsType[refusal.Error](err)
	if !refused || c.Press.From.Verb == "" {
		return a, err
	}
	c.Reset()
	a, err = inPlace(c.GMPanel(battle, "", 0))
	a.Body, a.Refused = md.Stack(md.Bold(md.Text(string(why))), a.Body), true
	return a, err
}
