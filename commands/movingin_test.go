package commands_test

import (
	"fmt"
	"maps"
	"testing"
)

// veteranSheet is a character with more on their sheet than creation gives.
const veteranSheet = `Name: %s
Parent: Thor
Legend: 5
Legend points: 11
Willpower: 7
XP left: 4
Strength 6, Dexterity 5, Stamina 5, Charisma 4, Manipulation 3, Appearance 3, Perception 4, Intelligence 3, Wits 4
Epic Strength 4, Epic Dexterity 3, Epic Stamina 3
Melee 5, Athletics 4, Awareness 3
Courage 4, Loyalty 3, Endurance 2, Expression 1`

const threeFoes = `Jotun: DV 4, soak 5B/3L, health 12, attack 10, damage 8B, speed 6

Warg: DV 5, soak 2, health 7, attack 8, damage 5L, speed 4

Draugr: DV 3, soak 4, health 9, attack 7, damage 6L, speed 5`

// sendAsFilled sends a form with what it opened with, but for some boxes.
func (tb *table) sendAsFilled(user string, opened reply, boxes map[string]string) reply {
	tb.Helper()
	inputs := map[string]string{}
	for _, box := range opened.Form.Inputs {
		inputs[box.Name] = box.Value
	}
	maps.Copy(inputs, boxes)
	return tb.press(user, opened.Form.ID, inputs)
}

// This follows the GM's guide: eight commands, and taps.
func TestARunningGameMovesInWithEightCommands(t *testing.T) {
	tb := newTable(t)
	tb.do("gm: /campaign start name:Low Water")
	for i, name := range []string{"Kara", "Leon", "Mira", "Noor"} {
		player := fmt.Sprint("player", i)
		preview := tb.upload(player+": /character import", fmt.Appendf(nil, veteranSheet, name))
		card := tb.click(player, preview.Message, "Save")
		tb.click(player, card.Message, "Admit as a veteran").refused("GM")
		form := tb.click("gm", card.Message, "Admit as a veteran")
		tb.sendAsFilled("gm", form, map[string]string{"legend": "five"}).refused("whole number")
		tb.sendAsFilled("gm", form, map[string]string{"legend": "3"}).refused("Epic Strength is 4")
		tb.sendAsFilled("gm", form, map[string]string{"damage": fmt.Sprint(i, "L")}).says("approved")
	}
	tb.click("gm", tb.upload("gm: /enemy import", []byte(threeFoes)).Message, "Save")
	tb.do("gm: /battle start with:Kara@14, Leon@12, Mira@15, Noor@13, Jotun@12, Warg@16, Draugr@17")
	tb.do("gm: /adjust who:Jotun damage:5L")

	tb.sheet("Noor").under("sheet", "approved=true xp=4 legend=5 legend_points=11 willpower=7 damage.L=3")
	tb.do("gm: /battle show").under("battle", "tick=12 seats.len=7 seats.4.name=Mira seats.4.tick=15")
	tb.do("player0: /attack target:Jotun").has("strikes.0.dv=4")
}
