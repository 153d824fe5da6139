package story

import (
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/chronicle"
	"scionbot/commands/command"
	"scionbot/commands/inline"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/notes"
	"scionbot/engine/posts"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
)

// chronicleSource gathers what the chronicle needs besides the log.
func (p player) chronicleSource(c *command.Call, title string, secrets bool) chronicle.Source {
	return chronicle.Source{
		Title:   title,
		Secrets: secrets,
		Cast:    cast(c),
		Notes:   notebook(c, secrets),
		Scene: func(id combat.SceneID) chronicle.Scene {
			scene := c.Campaign.Scene(id)
			return chronicle.Scene{Title: scene.Title, Summary: scene.Summary, Private: scene.Private && secrets}
		},
		Post: c.Campaign.Posts.Read,
		Prose: func(post *posts.Post, played bool) string {
			if played {
				_, prose := inline.Read(post.Text, anyPool{p})
				return prose
			}
			_, prose := p.read(c, post.Text, "")
			return prose
		},
		NameOf: c.NameOfUser,
	}
}

// anyPool takes all brackets for commands. A post that was played may have used macros that the reader lacks.
type anyPool struct{ player }

func (anyPool) MeansPool(string) bool { return true }

func cast(c *command.Call) (members []chronicle.Member) {
	for _, sheet := range sheets.EverPlayed(c.Campaign) {
		lineage := md.If(sheet.Parent != "", "child of "+sheet.Parent)
		members = append(members, chronicle.Member{
			Actor:    sheet.ID,
			Name:     sheet.Name,
			Portrait: sheet.Portrait,
			Player:   c.NameOfUser(string(sheet.Player)),
			Billing:  view.Capital(md.Join(", ", sheet.Calling, lineage)),
			Facts:    shortSheet(sheet),
		})
	}
	return members
}

// shortSheet is what a reader would want to know of a character, which is no more than a few lines.
func shortSheet(sheet result.Sheet) []chronicle.Fact {
	const mostAbilities = 5
	var epics, abilities []string
	for _, r := range sheet.Attributes {
		if r.Epic > 0 {
			epics = append(epics, fmt.Sprint(r.Name, " ", r.Epic))
		}
	}
	best := slices.SortedStableFunc(
		slices.Values(sheet.Abilities),
		func(a, b result.Rating) int { return b.Dots - a.Dots },
	)
	for _, r := range best[:min(len(best), mostAbilities)] {
		if r.Dots > 0 {
			abilities = append(abilities, fmt.Sprint(r.Name, " ", r.Dots))
		}
	}
	named := func(items ...result.Item) string {
		return strings.Join(lists.Distinct(lists.Map(items, func(i result.Item) string { return i.Name })), ", ")
	}
	// The last of everyone's weapons are their bare hands.
	carried := sheet.Weapons[:len(sheet.Weapons)-len(new(character.Sheet).Arms())]
	facts := []chronicle.Fact{
		{Label: "Legend", Text: fmt.Sprintf("%d, %s", sheet.Legend, sheet.Tier)},
		{Label: "Epic", Text: strings.Join(epics, ", ")},
		{Label: "Best at", Text: strings.Join(abilities, ", ")},
		{Label: "Powers", Text: named(sheet.Powers...)},
		{Label: "Has", Text: named(slices.Concat(sheet.Birthrights, carried)...)},
	}
	return slices.DeleteFunc(facts, func(f chronicle.Fact) bool { return f.Text == "" })
}

// notebook gives the band's notes, oldest first. With secrets it gives every note, and the GM's half of each.
func notebook(c *command.Call, secrets bool) (pages []chronicle.Note) {
	for _, listed := range slices.Backward(notes.List(c.Campaign)) {
		note, err := notes.Read(c.Campaign, listed.ID)
		if err != nil || !note.Band && !secrets {
			continue
		}
		pages = append(pages, chronicle.Note{
			Title:    note.Title,
			Portrait: note.Portrait,
			Text:     note.Text,
			Private:  !note.Band,
			Secret:   md.If(secrets, note.Secret),
		})
	}
	return pages
}
