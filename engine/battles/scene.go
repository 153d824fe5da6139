package battles

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/result"
)

// SceneEnd is a scene that has closed.
type SceneEnd struct {
	Scene combat.SceneID `json:"scene"`
	// Rounds is how many were resolved, and nil if there was no battle.
	Rounds *int `json:"rounds,omitempty"`
	// Dropped counts the posted actions that never happened.
	Dropped int `json:"dropped"`
	// Hurt lists the players' characters who carry wounds out of it.
	Hurt []result.Seat `json:"hurt"`
	// Apart means that it closed only for those who sat in the battle.
	Apart bool `json:"apart,omitempty"`
	// Unruled are the stunt requests that closed with their rolls.
	Unruled []engine.Request `json:"unruled,omitempty"`
}

// EndScene ends the scene here or, if nothing is going on here, the only one that is open.
// With needBattle it ends the battle that the command means instead, and that battle's scene if it is untitled.
// For the GM.
func EndScene(c *engine.Campaign, id combat.BattleID, needBattle bool) (told result.Told[SceneEnd], err error) {
	s := c.SceneHere()
	if open := c.OpenScenes(); s.ID == 0 && len(open) == 1 {
		s = open[0]
	}
	b := c.BattleIn(s.ID)
	if needBattle {
		if b, err = c.BattleByID(id); err != nil {
			return told, err
		}
		s = c.Scene(b.Scene)
	}
	var end SceneEnd
	ambush := b != nil && c.Ambush(b)
	if b != nil && !ambush {
		end.Rounds = new(b.Round - 1)
	}
	c.BindStunts()
	left, dropped := c.EndScene(s)
	end.Scene, end.Dropped, end.Unruled = c.CurrentScene().ID, dropped, c.CloseLapsedStunts()
	end.Apart = s.Channel != c.Caller.FirstChannel && b != nil
	hurt := slices.DeleteFunc(left, func(a *combat.Actor) bool { return !a.InBand() || a.Wounds.Total() == 0 })
	return result.Tell(c, ambush && end.Apart, func(au *result.Audience) SceneEnd {
		end.Hurt = lists.Map(hurt, au.Standing)
		return end
	}), nil
}
