package sheets

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/view"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
)

type roleSelect struct{ Character combat.ActorID }

func (roleSelect) Verb() button.Verb { return "role" }

// roleChoices offers the roles, with the one that Quick build would use now chosen.
func roleChoices(s result.Sheet) chat.Select {
	choices := lists.Map(character.Roles(), func(role character.Role) chat.Choice {
		return chat.Choice{
			Label:  view.Capital(string(role)),
			Value:  string(role),
			Hint:   "Quick build favours " + result.Joined(lists.Strings(role.Attributes())...),
			Chosen: role == s.Role,
		}
	})
	return chat.Select{ID: button.ID(roleSelect{s.ID}), Name: "Role", Choices: choices}
}

var chooseRole = command.Button[roleSelect]{
	Run: func(c *command.Call, b roleSelect) (command.Response, error) {
		name, err := c.Campaign.NameOf(b.Character)
		if err != nil {
			return command.Response{}, err
		}
		if len(c.Values) == 0 {
			return command.Response{}, command.Refuse("Pick a role.")
		}
		change, err := sheets.ChangeRole(c.Campaign, name, c.Values[0])
		if err != nil {
			return command.Response{}, err
		}
		return drafted(c, change, "role chosen"), nil
	},
}
