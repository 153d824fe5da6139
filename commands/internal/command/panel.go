package command

import (
	"scionbot/commands/internal/chat"
	md "scionbot/commands/internal/markup"
	"scionbot/commands/internal/view"
	"scionbot/engine"
)

// TurnPanel answers with a character's panel.
func (c *Call) TurnPanel(picks engine.Picks, page int) (Response, error) {
	p, err := c.Campaign.Panel(picks)
	if err != nil {
		return Response{}, err
	}
	a := Private(view.TurnPanel(p, page))
	if pose := c.Campaign.KeptPose(); pose != "" && p.Open {
		a.Body = md.Stack(a.Body, md.Small("Your pose is kept for the form."))
	}
	a.Data, a.Unlogged = Keyed("panel", p), true
	return a, nil
}

// GMPanel answers with the GM's panel.
func (c *Call) GMPanel(battle engine.BattleID, unit engine.OptionKey, page int) (Response, error) {
	if err := c.Campaign.NeedReferee(); err != nil {
		return Response{}, err
	}
	p, err := c.Campaign.GMPanel(battle, unit)
	if err != nil {
		return Response{}, err
	}
	return Response{Reply: chat.Reply{Message: view.GMPanel(p, page), Private: true, Data: Keyed("panel", p)}, Unlogged: true}, nil
}
