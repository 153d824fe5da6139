package enemies

import (
	"fmt"

	"scionbot/engine"
	"scionbot/engine/bestiary"
	"scionbot/engine/lists"
	"scionbot/engine/result"
	"scionbot/engine/sheetfile"
)

// Bestiary has a line for each of the campaign's stat blocks, and for each ready-made one.
type Bestiary struct {
	Own       []result.Item `json:"own"`
	ReadyMade []result.Item `json:"ready_made"`
}

// List gives the bestiary. For the GM.
func List(c *engine.Campaign) Bestiary {
	summary := func(e sheetfile.Enemy) result.Item {
		b := e.Block
		numbers := fmt.Sprintf("DV %d, health %d, attack %d, %s", b.DV, b.Health, b.Attack.Dice, b.Damage)
		return result.Item{Name: e.Name, Line: result.Joined(times(e.Count), numbers)}
	}
	advice := func(e bestiary.Entry) result.Item { return result.Item{Name: e.Name, Line: e.Suits()} }
	return Bestiary{Own: lists.Map(own(c), summary), ReadyMade: lists.Map(bestiary.All, advice)}
}

func times(count int) string {
	if count < 2 {
		return ""
	}
	return fmt.Sprintf("× %d", count)
}
