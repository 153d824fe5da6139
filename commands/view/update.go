package view

import (
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine/character"
	"scionbot/engine/result"
)

// Update shows what changed on one character or several, under a few words on why.
func Update(why string) func(result.Update) chat.Message {
	return func(u result.Update) chat.Message {
		m := chat.Message{Title: Capital(why), Body: editedAlike(u.Of)}
		if len(u.Of) == 1 {
			m.Title, m.Body = md.Who(u.Of[0].Name)+": "+why, edited(u.Of[0])
		}
		return Beneath(m, u.Outcome)
	}
}

// editedAlike says once what is the same for several characters, and then gives each a line.
func editedAlike(all []result.Edited) string {
	lines := make([][]string, len(all))
	for i, e := range all {
		lines[i] = editedLines(e)
	}
	forAll := func(line string) bool {
		return !slices.ContainsFunc(lines, func(own []string) bool { return !slices.Contains(own, line) })
	}
	var shared, rest []string
	for i, e := range all {
		own := slices.DeleteFunc(slices.Clone(lines[i]), forAll)
		rest = append(rest, md.If(len(own) > 0, md.Bold(md.Who(e.Name))+" · "+md.Dotted(own...)))
		shared = slices.DeleteFunc(slices.Clone(lines[i]), func(line string) bool { return !forAll(line) })
	}
	if len(shared) == 0 {
		return md.Stack(rest...)
	}
	names := md.Join(", ", each(all, func(e result.Edited) string { return md.Who(e.Name) })...)
	return md.Spaced(md.Stack(md.Bold(names), md.Stack(shared...)), md.Stack(rest...))
}

func editedLines(e result.Edited) []string {
	lines := slices.Concat(each(e.Changes, change), each(e.Notes, md.Text))
	if len(lines) == 0 {
		lines = []string{"Nothing changed."}
	}
	if e.Health != nil {
		lines = append(lines, "Now "+md.Bold(Health(e.Health))+".")
	}
	if e.Budget != nil {
		lines = append(
			lines,
			md.If(freeDots(*e.Budget) != "", "Free to spend: "+freeDots(*e.Budget)),
			fmt.Sprintf("%d XP left", e.Budget.XP),
		)
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

func freeDots(b result.Budget) string {
	left := func(n int, what string) string { return md.If(n > 0, md.Count(n, what, what+"s")) }
	return md.Join(", ", left(b.Unspent.Attributes, "Attribute dot"), left(b.Unspent.Abilities, "Ability dot"),
		left(b.Unspent.Power, "power point"), left(b.Unspent.Birthrights, "Birthright dot"))
}

func edited(e result.Edited) string {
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
		body = md.Stack(body, "Now "+md.Bold(Health(e.Health))+".")
	}
	if e.Budget != nil {
		body = md.Spaced(body, Budget(*e.Budget))
	}
	return body
}

func change(c result.Change) string {
	what := md.Text(Capital(c.What))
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

// Budget is what a sheet has left to spend, and what is wrong with it.
func Budget(b result.Budget) string {
	free := func(what string, sum character.Sum) string {
		return md.If(len(sum) > 0, what+": "+strings.ReplaceAll(Reasons(sum), " + ", ", "))
	}
	return md.Stack(
		md.Bold("Left to spend:")+" "+md.Join(", ", freeDots(b), fmt.Sprintf("%d XP", b.XP)),
		md.Small(free("Free specialties to take", b.Specialties)),
		md.Small(free("Free knacks and boons to take", b.Picks)),
		md.Small(free("XP spent on", b.Spent)),
		md.Stack(each(b.Problems, func(p string) string { return "⚠ " + md.Text(p) })...),
	)
}

// UpdateNote says in a few words what an update did, for the cards that it alters. It is empty if there are none.
func UpdateNote(why string, u result.Update) string {
	if len(Subjects(u.Outcome)) == 0 || len(u.Of) == 0 {
		return ""
	}
	e := u.Of[0]
	if len(e.Changes) > 0 {
		why += ", " + md.Text(e.Changes[0].What)
	}
	return md.Text(e.Name) + ": " + why
}

// Section is a heading and a line for each item, or nothing for an empty list.
func Section[T any](title string, list []T, line func(T) string) string {
	return md.If(len(list) > 0, md.Stack(md.Bold(title), md.Stack(each(list, line)...)))
}
