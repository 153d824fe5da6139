package battles

import (
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
)

// Site says where a battle is and how far it has got, without working out its wheel.
type Site struct {
	Battle combat.BattleID
	Round  int
	Scene  engine.Scene
	// HasBoard is false for a battle of which players may not know, and for one that has no channel.
	HasBoard bool
}

// Sites lists every battle. It is for keeping cards up to date, and never for a reply.
func Sites(c *engine.Campaign) []Site {
	return lists.Map(c.World.Battles.All(), func(b *combat.Battle) Site {
		return Site{Battle: b.ID, Round: b.Round, Scene: c.Scene(b.Scene), HasBoard: hasBoard(c, b)}
	})
}

func hasBoard(c *engine.Campaign, b *combat.Battle) bool { return c.ChannelOf(b) != "" && !c.Ambush(b) }
