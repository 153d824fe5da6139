package view

import (
	"fmt"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine/enemies"
	"scionbot/engine/result"
	"scionbot/engine/sheetfile"
)

// Enemies shows what players roll against. Members of a group who are alike share an entry.
func Enemies(list []result.Sheet) chat.Message {
	if len(list) == 0 {
		return chat.Message{
			Title: "Enemies",
			Body:  "None are posted. The GM adds them with " + md.Code("/enemy add") + ".",
		}
	}
	var blocks, names []string
	title := "Enemies"
	for i, s := range list {
		names = append(names, s.Name)
		if i+1 < len(list) && s.Group != "" && list[i+1].Group == s.Group && enemy(list[i+1]) == enemy(s) {
			continue
		}
		heading := md.Who(names[0]) + md.If(len(names) > 1, " to "+md.Who(s.Name))
		if len(names) == len(list) {
			title, heading = heading, ""
		}
		blocks, names = append(blocks, md.Stack(md.If(heading != "", md.Bold(heading)), enemy(s))), nil
	}
	return chat.Message{Title: title, Body: md.Spaced(blocks...)}
}

func enemy(s result.Sheet) string {
	h := &result.Health{Wounds: s.Wounds, State: s.State}
	boxes := ""
	if s.Track != nil {
		h.Boxes, h.Penalty, boxes = s.Boxes, s.Penalty, md.If(
			s.Wounds.Total() == 0,
			md.Count(s.Boxes, "health box", "health boxes"),
		)
	}
	numbers := "Its numbers are secret."
	if s.Guard != nil {
		numbers = md.Bold(guard(s.Guard))
	}
	return md.Stack(
		numbers,
		md.Dotted(Capital(Health(h)), boxes, md.List(s.Conditions), Effects(s.Effects)),
		stats(s),
		blockWeapons(s),
		md.If(s.Visibility == "masked" && s.Guard != nil, "Masked: players see no numbers."),
		md.If(s.Visibility == "unseen", "Unseen: players know nothing of it until it acts against one of them."),
		md.If(s.Player != "", "Run by "+md.User(s.Player)+"."),
	)
}

func stats(s result.Sheet) string {
	b := s.Stats
	if b == nil {
		return ""
	}
	rated := func(what string, n, auto int) string {
		return md.If(n+auto > 0, fmt.Sprintf("%s %d", what, n)+md.If(auto > 0, fmt.Sprintf("+%ds", auto)))
	}
	attack := rated("attack", b.Attack.Dice, b.Attack.Auto)
	return md.Small(
		Capital(md.Dotted(
			attack,
			md.If(attack != "", fmt.Sprintf("damage %s · Speed %d", b.Damage, b.Speed)),
			md.If(b.Ranged, "ranged"),
			rated(
				"Join Battle",
				b.Join.Dice,
				b.Join.Auto,
			),
			rated("Strength", b.Strength.Dice, b.Strength.Auto),
			rated("MDV", s.MDV, 0),
			md.If(
				b.Armor.Total() > 0,
				"armour "+byType(b.Armor),
			),
			md.If(b.Object, "an object"),
			md.If(b.Invulnerable, "invulnerable"),
		)),
	)
}

func blockWeapons(s result.Sheet) string {
	if s.Stats == nil {
		return ""
	}
	return md.Stack(
		each(s.Stats.Weapons, func(w result.Item) string { return md.Small(md.Text(w.Name + ": " + w.Line)) })...)
}

// BlockPreview shows what an import of stat blocks read, and all that it did not.
func BlockPreview(p enemies.BlockPreview) chat.Message {
	const mostLines, longest = 8, 120
	m := Enemies(p.Sheets)
	if len(p.Sheets) == 1 {
		m.Body = md.Stack(md.Bold(m.Title), m.Body)
	}
	long := len(p.Unused) > mostLines || len(p.Notes) > mostLines ||
		slices.ContainsFunc(p.Unused, func(l sheetfile.Line) bool { return len(l.Text) > longest })
	unused := Section(
		"Not used",
		p.Unused,
		func(l sheetfile.Line) string { return fmt.Sprintf("Line %d: %s", l.Number, md.Text(l.Text)) },
	)
	if long {
		unused = "What was not used is in the file."
	}
	m.Title, m.Tone = "Read, and not saved yet", chat.Warning
	m.Body = md.Spaced(m.Body, md.Stack(each(p.Notes[:min(len(p.Notes), mostLines)], md.Text)...), unused)
	m.Files, m.Buttons = unusedFile(
		p.Unused,
		p.Notes,
		long,
	), []chat.Button{
		button.Primary(button.OldNew("Save", button.SaveBlocks, p.ID)),
	}
	return m
}

// Bestiary lists the campaign's stat blocks and the ready-made ones.
func Bestiary(own, readyMade []result.Item) chat.Message {
	line := func(i result.Item) string { return md.Name(i.Name) + " " + md.Text(i.Line) }
	return chat.Message{
		Title: "Bestiary",
		Body: md.Spaced(
			Section("This campaign's", own, line),
			Section("Ready-made, with how many make a fair fight", readyMade, line),
			md.Small(
				"Copy any with /enemy add like:. Fair is the most that the band beats three times in four with plain attacks; /odds with: asks of your own band.",
			),
		),
	}
}
