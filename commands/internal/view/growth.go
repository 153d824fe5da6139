package view

import (
	"slices"

	"scionbot/commands/internal/button"
	"scionbot/commands/internal/chat"
	md "scionbot/commands/internal/markup"
	"scionbot/engine"
)

func spendXP(id engine.ActorID) chat.Button { return button.New("Spend XP", button.Spend, id) }

// Growing is Update with the next steps for approved sheets that have something to spend.
func Growing(why string) func(engine.Update) chat.Message {
	return func(u engine.Update) chat.Message {
		has := func(something func(engine.Budget) bool) bool {
			return slices.ContainsFunc(u.Of, func(e engine.Edited) bool { return e.Budget != nil && e.Budget.Approved && something(*e.Budget) })
		}
		m := Update(why)(u)
		next := offers(m.Buttons)
		next.add(has(func(b engine.Budget) bool { return b.XP > 0 || hasFreeDots(b) }), spendXP(0))
		next.add(has(hasUnspent), button.New("Choose powers", button.Choices, 0, 0))
		next.add(has(hasUnspent), button.New("Quick build", button.Quick, 0))
		m.Buttons = next
		return m
	}
}

// Grown shows what Quick build has added to an approved sheet.
func Grown(before engine.Sheet) func(engine.Sheet) chat.Message {
	return func(s engine.Sheet) chat.Message {
		raised := slices.DeleteFunc(ratingsOf(s), func(now engine.Rating) bool {
			return slices.ContainsFunc(ratingsOf(before), func(was engine.Rating) bool { return ratingInBrief(was) == ratingInBrief(now) })
		})
		gained := slices.DeleteFunc(slices.Clone(s.Powers), func(now engine.Item) bool {
			return slices.ContainsFunc(before.Powers, func(was engine.Item) bool { return was.Name == now.Name })
		})
		return chat.Message{
			Title: md.Who(s.Name) + " has grown", Tone: chat.Good, Buttons: []chat.Button{sheetButton(s.ID)},
			Body: md.Stack(md.Join(", ", each(raised, ratingInBrief)...), powerNames(gained), budget(totalsAndProblems(s.Budget))),
		}
	}
}

func ratingsOf(s engine.Sheet) []engine.Rating {
	return slices.Concat(s.Attributes, s.Abilities, s.Purviews, s.Virtues)
}
