package sheets

import (
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
)

// quickButton spends all that a sheet has unspent. With no character, it means the presser's.
type quickButton struct {
	Character combat.ActorID
	// Confirms is set once the player has seen a preview: it is the XP that the sheet had then, plus 1.
	Confirms int
}

func (quickButton) Verb() button.Verb { return "quick" }

var quickBuild = command.Button[quickButton]{
	Run: func(c *command.Call, b quickButton) (command.Response, error) {
		draft, err := draftOf(c, b.Character)
		if err != nil {
			return command.Response{}, err
		}
		before := draft.Sheet
		built, err := sheets.QuickBuild(c.Campaign, before.Name)
		if err != nil {
			return command.Response{}, err
		}
		if !before.Approved {
			return present(c, built), nil
		}
		response := command.Tell(built, "sheet", func(s result.Sheet) chat.Message { return growth(before, s) })
		confirms := max(before.XP, 0) + 1
		if b.Confirms == confirms {
			return response, nil
		}
		// Only the GM can give back what an approved sheet spends, so the player sees it first,
		// and again if there is now more to spend.
		c.Reset()
		preview := command.Private(chat.Message{
			Title:   md.Text(before.Name) + ": not built yet",
			Body:    response.Body,
			Tone:    chat.Warning,
			Buttons: []chat.Button{button.Primary(button.New("Build it", quickButton{before.ID, confirms}))},
		})
		preview.Unlogged = true
		return preview, nil
	},
}

// growth shows what Quick build has added to an approved sheet.
func growth(before, after result.Sheet) chat.Message {
	raised := without(ratingsOf(after), ratingsOf(before))
	gained := without(itemNames(after.Powers), itemNames(before.Powers))
	return chat.Message{
		Title:   md.Who(after.Name) + " has grown",
		Tone:    chat.Good,
		Body:    md.Stack(md.Join(", ", raised...), md.Small(md.List(gained)), budgetInBrief(after.Budget)),
		Buttons: []chat.Button{sheetButton(after.ID)},
	}
}

func ratingsOf(s result.Sheet) []string {
	return lists.Map(slices.Concat(s.Attributes, s.Abilities, s.Purviews, s.Virtues), ratingInBrief)
}

func without(all, old []string) []string {
	return slices.DeleteFunc(all, func(item string) bool { return slices.Contains(old, item) })
}
