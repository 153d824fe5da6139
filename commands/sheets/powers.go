package sheets

import (
	"fmt"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
)

// powerSelect is one of the lists of a sheet's powers. List only tells their ids apart.
type powerSelect struct {
	Character combat.ActorID
	List      int
}

func (powerSelect) Verb() button.Verb { return "sheetpower" }

var readPower = command.Button[powerSelect]{
	Reads: true,
	Run: func(c *command.Call, b powerSelect) (command.Response, error) {
		shown, err := showPrivately(c, b.Character)
		if err != nil {
			return command.Response{}, err
		}
		held := sheets.PowersOn(c.Campaign, shown.Result)
		picked := func(p result.PowerEntry) bool { return slices.Contains(c.Values, offerKey(p.Name)) }
		i := slices.IndexFunc(held, picked)
		if i < 0 {
			return command.Response{}, command.Refuse("That power is no longer on the sheet.")
		}
		m, key := view.PowerEntry(held[i]), result.KeyOf(held[i].Name)
		_, usable := fighting.PicksForPower(c.Campaign, b.Character, key)
		var next view.Offers
		next.Add(usable, button.Primary(button.New("Use it", view.PowerPanelButton{Actor: b.Character, Power: key})))
		next.Add(true, button.New("All powers", partButton{Character: b.Character, Part: powersPart, Replaces: true}))
		m.Buttons, m.Selects = next, powerSelects(b.Character, held)
		response := command.Private(m)
		response.Replaces, response.Data = true, command.Keyed("power", held[i])
		return response, nil
	},
}

// powerSelects offers each power with a line on what it does, in as many lists as fit beside a row of buttons.
func powerSelects(id combat.ActorID, held []result.PowerEntry) (selects []chat.Select) {
	const perList, mostLists = 25, 4
	for some := range slices.Chunk(held[:min(len(held), perList*mostLists)], perList) {
		first := len(selects)*perList + 1
		span := md.If(len(held) > perList, fmt.Sprintf(" (%d to %d)", first, first+len(some)-1))
		list := chat.Select{ID: button.ID(powerSelect{id, len(selects)}), Name: "Read or use a power" + span}
		for _, p := range some {
			list.Choices = append(list.Choices, chat.Choice{Label: p.Name, Value: offerKey(p.Name), Hint: p.Text})
		}
		selects = append(selects, list)
	}
	return selects
}
