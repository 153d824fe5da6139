package turns

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
)

func originOfPanel(character combat.ActorID) button.Origin {
	return button.Origin{Verb: panelButton{}.Verb(), ID: int(character)}
}

func originOfGMPanel(battle combat.BattleID) button.Origin {
	return button.Origin{Verb: view.TurnButton{}.Verb(), ID: int(battle)}
}

// inPlace makes a panel take the place of the one that was pressed.
func inPlace(panel command.Response, err error) (command.Response, error) {
	panel.Replaces = true
	return panel, err
}

// redrawing makes a control that is used on a panel draw that panel afresh.
func redrawing(run command.Handler) command.Handler {
	return func(c *command.Call) (command.Response, error) {
		response, err := run(c)
		opensAnother := response.Form != nil || response.Unlogged || c.Press.Verb == view.DefendButton{}.Verb()
		if err != nil || opensAnother || response.Replaces || c.Press.From.Verb == "" {
			return response, err
		}
		panel := redraw(c, c.Press.From)
		if response.Change != "" {
			panel.Body = md.Stack(md.Small(response.Change+"."), panel.Body)
		}
		response.Panel = &panel
		return response, nil
	}
}

func redraw(c *command.Call, from button.Origin) chat.Message {
	var panel command.Response
	var err error
	switch from.Verb {
	case view.DefendButton{}.Verb():
		panel = showDefences(c)
	case view.TurnButton{}.Verb():
		panel, err = showGMPanel(c, combat.BattleID(from.ID), "", 0)
	default:
		panel, err = showPanel(c, fighting.Picks{Actor: combat.ActorID(from.ID)}, 0)
	}
	if err != nil {
		return chat.Message{Body: "Done. This panel is closed."}
	}
	return panel.Message
}
