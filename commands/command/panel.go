package command

import (
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
)

// TurnPanel answers with a character's panel.
func (c *Call) TurnPanel(picks fighting.Picks, page int) (Response, error) {
	p, err := fighting.PanelOf(c.Campaign, picks)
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
func (c *Call) GMPanel(battle combat.BattleID, unit engine.OptionKey, page int) (Response, error) {
	if err := c.Campaign.NeedReferee(); err != nil {
		return Response{}, err
	}
	p, err := fighting.GMPanelOf(c.Campaign, battle, unit)
	if err != nil {
		return Response{}, err
	}
	return Response{
		Reply:    chat.Reply{Message: view.GMPanel(p, page), Private: true, Data: Keyed("panel", p)},
		Unlogged: true,
	}, nil
}
