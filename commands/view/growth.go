package view

import (
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

func spendXP(id combat.ActorID) chat.Button { return button.OldNew("Spend XP", button.Spend, id) }

// Growing is Update with the next steps for approved sheets that have something to spend.
func Growing(why string) func(result.Update) chat.Message {
	return func(u result.Update) chat.Message {
		has := func(something func(result.Budget) bool) bool {
			return slices.ContainsFunc(
				u.Of,
				func(e result.Edited) bool { return e.Budget != nil && e.Budget.Approved && something(*e.Budget) },
			)
		}
		m := Update(why)(u)
		next := Offers(m.Buttons)
		next.Add(has(func(b result.Budget) bool { return b.XP > 0 || hasFreeDots(b) }), spendXP(0))
		next.Add(has(hasUnspent), button.OldNew("Choose powers", button.Choices, 0, 0))
		next.Add(has(hasUnspent), button.OldNew("Quick build", button.Quick, 0))
		m.Buttons = next
		return m
	}
}

// Grown shows what Quick build has added to an approved sheet.
func Grown(before result.Sheet) func(result.Sheet) chat.Message {
	return func(s result.Sheet) chat.Message {
		raised := slices.DeleteFunc(ratingsOf(s), func(now result.Rating) bool {
			return slices.ContainsFunc(
				ratingsOf(before),
				func(was result.Rating) bool { return ratingInBrief(was) == ratingInBrief(now) },
			)
		})
		gained := slices.DeleteFunc(slices.Clone(s.Powers), func(now result.Item) bool {
			return slices.ContainsFunc(before.Powers, func(was result.Item) bool { return was.Name == now.Name })
		})
		return chat.Message{
			Title:   md.Who(s.Name) + " has grown",
			Tone:    chat.Good,
			Buttons: []chat.Button{sheetButton(s.ID)},
			Body: md.Stack(
				md.Join(", ", each(raised, ratingInBrief)...),
				powerNames(gained),
				budget(totalsAndProblems(s.Budget)),
			),
		}
	}
}

func ratingsOf(s result.Sheet) []result.Rating {
	return slices.Concat(s.Attributes, s.Abilities, s.Purviews, s.Virtues)
}
