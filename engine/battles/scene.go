package battles

import (
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/result"
)

// SceneEnd is a scene that has closed.
type SceneEnd struct {
	Scene int `json:"scene"`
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

// EndScene closes the scene and any battle that the command means; a button may name the battle. A battle away
// from the campaign's first channel closes it only for those who sat there. With needBattle it refuses if
// there is none. For the GM.
func EndScene(c *engine.Campaign, id combat.BattleID, needBattle bool) (told result.Told[SceneEnd], err error) {
	b, err := c.BattleByID(id)
	if err != nil && needBattle {
		return told, err
	}
	forAll := b == nil || isFirstChannel(c, b.Channel) || !needBattle && isFirstChannel(c, c.Caller.Channel)
	end := SceneEnd{Scene: c.Scene(), Apart: !forAll}
	if b != nil && !c.Ambush(b) {
		end.Rounds = new(b.Round - 1)
	}
	hurt := c.World.Actors.Where(func(a *combat.Actor) bool {
		return a.InBand() && a.Wounds.Total() > 0 && c.World.LeavesScene(a.ID, b, forAll)
	})
	private := !forAll && (c.Ambush(b) || c.PrivateElsewhere(b))
	c.BindStunts()
	end.Dropped = c.World.EndScene(b, forAll)
	c.Calls.DeleteWhere(func(*engine.Call) bool { return forAll })

	end.Unruled = c.CloseLapsedStunts()
	c.EditRules().Scene++
	return result.Tell(c, private, func(au *result.Audience) SceneEnd {
		end.Hurt = lists.Map(hurt, au.Standing)
		return end
	}), nil
}

func isFirstChannel(c *engine.Campaign, channel combat.ChannelID) bool {
	return c.Caller.FirstChannel == "" || channel == c.Caller.FirstChannel
}
