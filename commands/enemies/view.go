package enemies

import (
	"fmt"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/enemies"
	"scionbot/engine/lists"
	"scionbot/engine/result"
)

// blocksMessage shows what players roll against. Members of a group who are alike share an entry.
func blocksMessage(list []result.Sheet) chat.Message {
	title := "Enemies"
	if len(list) == 0 {
		return chat.Message{Title: title, Body: "None are posted. The GM adds them with " + md.Code("/enemy add") + "."}
	}
	var blocks, names []string
	for i, s := range list {
		names = append(names, s.Name)
		if i+1 < len(list) && s.Group != "" && list[i+1].Group == s.Group && block(list[i+1]) == block(s) {
			continue
		}
		heading := md.Who(names[0]) + md.If(len(names) > 1, " to "+md.Who(s.Name))
		if len(names) == len(list) {
			title, heading = heading, ""
		}
		blocks = append(blocks, md.Stack(md.If(heading != "", md.Bold(heading)), block(s)))
		names = nil
	}
	return chat.Message{Title: title, Body: md.Spaced(blocks...)}
}

func block(s result.Sheet) string {
	health, boxes := &result.Health{Wounds: s.Wounds, State: s.State}, ""
	if s.Track != nil {
		health.Boxes, health.Penalty = s.Boxes, s.Penalty
		boxes = md.If(s.Wounds.Total() == 0, md.Count(s.Boxes, "health box", "health boxes"))
	}
	numbers := "Its numbers are secret."
	if s.Guard != nil {
		numbers = md.Bold(view.Guard(s.Guard))
	}
	return md.Stack(
		numbers,
		md.Dotted(view.Capital(view.Health(health)), boxes, md.List(s.Conditions), view.Effects(s.Effects)),
		stats(s),
		md.If(s.Visibility == "masked" && s.Guard != nil, "Masked: players see no numbers."),
		md.If(s.Visibility == "unseen", "Unseen: players know nothing of it until it acts against one of them."),
		md.If(s.Player != "", "Run by "+md.User(s.Player)+"."),
	)
}

// stats is the small print of a stat block: how it attacks, and its lesser numbers.
func stats(s result.Sheet) string {
	b := s.Stats
	if b == nil {
		return ""
	}
	attack := rated("attack", b.Attack)
	numbers := md.Dotted(
		md.If(b.Legend > 0, fmt.Sprintf("Legend %d (%d/%d)", b.Legend, b.LegendPoints, b.Legend*b.Legend)),
		attack,
		md.If(attack != "", fmt.Sprintf("damage %s · Speed %d", b.Damage, b.Speed)),
		md.If(b.Ranged, "ranged"),
		rated("Join Battle", b.Join),
		rated("Strength", b.Strength),
		rated("MDV", combat.Rating{Dice: s.MDV}),
		md.If(b.Armor.Total() > 0, "armour "+view.ByType(b.Armor)),
		md.If(b.Object, "an object"),
		md.If(b.Invulnerable, "invulnerable"),
	)
	weapons := lists.Map(b.Weapons, func(w result.Item) string { return md.Small(md.Text(w.Name + ": " + w.Line)) })
	powers := md.List(lists.Map(b.Powers, func(p result.Item) string { return p.Name }))
	return md.Stack(
		md.Small(view.Capital(numbers)),
		md.Stack(weapons...),
		md.If(powers != "", md.Small("Powers: "+powers)),
	)
}

func rated(what string, r combat.Rating) string {
	successes := md.If(r.Auto > 0, fmt.Sprintf("+%ds", r.Auto))
	return md.If(r.Dice+r.Auto > 0, fmt.Sprintf("%s %d%s", what, r.Dice, successes))
}

func bestiaryMessage(b enemies.Bestiary) chat.Message {
	line := func(i result.Item) string { return md.Name(i.Name) + " " + md.Text(i.Line) }
	const advice = "Copy any with /enemy add like:. In a fair fight, four Scions win at least three times in four " +
		"with plain attacks, but one of them may well fall. For your own band, ask /odds with:."
	return chat.Message{Title: "Bestiary", Body: md.Spaced(
		view.Section("This campaign's", b.Own, line),
		view.Section("Ready-made, with how many make a fair fight", b.ReadyMade, line),
		md.Small(advice),
	)}
}
