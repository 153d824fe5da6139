package battles

import (
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

var end = command.Slash[combat.BattleID]{
	Name:    "battle end",
	Summary: "End the battle and its scene; wounds stay",
	Access:  command.Referee,
	Options: whichBattle,
	Run:     endBattle,
}

var pressEnd = command.Button[view.EndButton]{
	Access: command.Referee,
	Run:    func(c *command.Call, b view.EndButton) (command.Response, error) { return endBattle(c, b.Battle) },
}

func endBattle(c *command.Call, id combat.BattleID) (command.Response, error) {
	ended, err := battles.EndScene(c.Campaign, id, true)
	if err != nil {
		return command.Response{}, err
	}
	return sceneEnded(c, ended), nil
}

var endScene = command.Slash[command.None]{
	Name:    "scene end",
	Summary: "End the scene: powers, effects and passing conditions go",
	Access:  command.Referee,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		ended, err := battles.EndScene(c.Campaign, 0, false)
		if err != nil {
			return command.Response{}, err
		}
		return sceneEnded(c, ended), nil
	},
}

func sceneEnded(c *command.Call, ended result.Told[battles.SceneEnd]) command.Response {
	response := command.Tell(ended, "scene", view.SceneEnd)
	response.Log.Kind = gamelog.Staged
	c.Send(view.UnruledPings(ended.Result.Unruled, c.User.ID)...)
	return response
}
