package view

import (
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/internal/button"
	"scionbot/commands/internal/chat"
	md "scionbot/commands/internal/markup"
	"scionbot/engine"
)

// Update shows what changed on one character or several, under a few words on why.
func Update(why string) func(engine.Update) chat.Message {
	return func(u engine.Update) chat.Message {
		m := chat.Message{Title: why}
		for _, e := range u.Of {
			if len(u.Of) > 1 && e.Budget != nil {
				e.Budget = totals(*e.Budget)
			}
			m.Body = md.Spaced(m.Body, md.Stack(md.If(len(u.Of) > 1, md.Bold(md.Who(e.Name))), edited(e)))
		}
		if len(u.Of) == 1 {
			m.Title = md.Who(u.Of[0].Name) + ": " + why
		}
		m.Title = capital(m.Title)
		return beneath(m, u.Outcome)
	}
}

// Building is Update with buttons for the next steps in making a character.
func Building(why string) func(engine.Update) chat.Message {
	return func(u engine.Update) chat.Message {
		m := Update(why)(u)
		if len(u.Of) == 1 && u.Of[0].Budget != nil && !u.Of[0].Budget.Approved {
			m.Buttons = draftButtons(u.Of[0].ID, *u.Of[0].Budget)
		}
		return m
	}
}

func edited(e engine.Edited) string {
	// A long list of ratings reads better run together than down a phone's screen.
	const longList = 6
	separator := "\n"
	if len(e.Changes) > longList && len(e.Changes[0].To) < 3 {
		separator = ", "
	}
	body := md.Stack(strings.Join(each(e.Changes, change), separator), md.Stack(each(e.Notes, md.Text)...))
	if body == "" {
		body = "Nothing changed."
	}
	if e.Health != nil {
		body = md.Stack(body, "Now "+md.Bold(health(e.Health))+".")
	}
	if e.Budget != nil {
		body = md.Spaced(body, budget(*e.Budget))
	}
	return body
}

func change(c engine.Change) string {
	what := md.Text(capital(c.What))
	switch {
	case c.What == "Name" && c.From != "" && c.To != "":
		return fmt.Sprintf("Name %s → %s", md.Who(c.From), md.Bold(md.Who(c.To)))
	case c.To == "":
		return what + ": removed"
	case c.From == "":
		return what + ": " + md.Bold(md.Text(strings.ReplaceAll(c.To, "\n", "; ")))
	}
	return fmt.Sprintf("%s %s → %s", what, md.Text(c.From), md.Name(c.To))
}

// budget is what a sheet has left to spend, and what is wrong with it.
func budget(b engine.Budget) string {
	left := func(n int, what string) string { return md.If(n > 0, md.Count(n, what, what+"s")) }
	free := func(what string, sum engine.Sum) string {
		return md.If(len(sum) > 0, what+": "+strings.ReplaceAll(reasons(sum), " + ", ", "))
	}
	return md.Stack(
		md.Bold("Left to spend:")+" "+md.Join(", ", left(b.Unspent.Attributes, "Attribute dot"), left(b.Unspent.Abilities, "Ability dot"),
			left(b.Unspent.Power, "power point"), left(b.Unspent.Birthrights, "Birthright dot"), fmt.Sprintf("%d XP", b.XP)),
		md.Small(free("Free specialties to take", b.Specialties)), md.Small(free("Free knacks and boons to take", b.Picks)),
		md.Small(free("XP spent on", b.Spent)),
		md.Stack(each(b.Problems, func(p string) string { return "⚠ " + md.Text(p) })...))
}

// totals is a budget without its lists, for a reply about several sheets.
func totals(b engine.Budget) *engine.Budget {
	b.Specialties, b.Picks, b.Spent, b.Problems = nil, nil, nil, nil
	return &b
}

// The two forms in which a sheet is edited.
const (
	RatingsForm = 0
	PowersForm  = 1
)

func draftButtons(id engine.ActorID, b engine.Budget) []chat.Button {
	ratings, powers := button.New("Edit ratings", button.Edit, id, RatingsForm), button.New("Choose powers", button.Choices, id, 0)
	ratings.Primary = b.Unspent.Attributes+b.Unspent.Abilities+b.Unspent.Power > 0 || len(b.Problems) > 0
	powers.Primary = !ratings.Primary && len(b.Picks) > 0
	var next offers
	next.add(hasUnspent(b), button.New("Quick build", button.Quick, id))
	next = append(next, ratings, powers, button.New("Powers and gear", button.Edit, id, PowersForm), button.New("Show sheet", button.Sheet, id, 0))
	next.add(!ratings.Primary, button.New("Approve (GM)", button.Approve, id))
	return next
}

// Risen adds the next steps for those whom an award has given dots to spend.
func Risen(m chat.Message, u engine.Update) chat.Message {
	if slices.ContainsFunc(u.Of, func(e engine.Edited) bool { return e.Budget != nil && e.Budget.Approved && hasUnspent(*e.Budget) }) {
		m.Body = md.Stack(m.Body, md.Small("Spend it in one list: /xp spend trait:Strength 6, Epic Wits 3, Melee 6"))
		m.Buttons = append(m.Buttons, button.New("Choose powers", button.Choices, 0, 0), button.New("Quick build", button.Quick, 0))
	}
	return m
}

// Orders shows standing orders.
func Orders(list []engine.Orders) chat.Message {
	o := list[0]
	absent := map[string]string{"guard": "Guard", "repeat": "repeat the last attack, or Guard if that cannot be done", "wait": "wait"}[o.Absent]
	defend := "Spend no Legend unasked."
	if o.DefendAbove != nil {
		defend = fmt.Sprintf("Buy a defensive reroll that turns a hit into a miss, while more than %d Legend is in hand.", *o.DefendAbove)
	}
	return chat.Message{
		Title: someOf(each(list, func(o engine.Orders) string { return o.Who })) + ": standing orders",
		Body: md.Stack("With nothing posted: "+md.Bold(absent)+".", defend,
			md.If(o.Away, md.Bold("Away:")+" rounds do not wait, and no reminders come. End it with "+md.Code("/orders away:false")+"."),
			md.If(!o.Away, "Rounds wait for a post.")),
	}
}

// UpdateNote says in a few words what an update did, for the cards that it alters. It is empty if there are none.
func UpdateNote(why string, u engine.Update) string {
	if len(Subjects(u.Outcome)) == 0 || len(u.Of) == 0 {
		return ""
	}
	e := u.Of[0]
	if len(e.Changes) > 0 {
		why += ", " + md.Text(e.Changes[0].What)
	}
	return md.Text(e.Name) + ": " + why
}
