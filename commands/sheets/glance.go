package sheets

import (
	"cmp"
	"fmt"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/plays"
	"scionbot/commands/view"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/result"
	"scionbot/engine/rolling"
	"scionbot/engine/sheets"
)

// showing is the input of a command that shows a sheet.
type showing struct {
	Name   string
	Public bool
}

func showingOptions(o *showing) []command.Option {
	return []command.Option{whoseSheet(&o.Name), command.Switch(&o.Public, "public", "Show it to the whole channel")}
}

var sheet = command.Slash[showing]{
	Name:    "sheet",
	Summary: "Your sheet on one screen, with the rest a tap away",
	Access:  command.Table,
	Reads:   true,
	Options: showingOptions,
	Run: func(c *command.Call, o showing) (command.Response, error) {
		shown, err := sheets.ShowCharacter(c.Campaign, o.Name, o.Public)
		if err != nil {
			return command.Response{}, err
		}
		draw := func(s result.Sheet) chat.Message { return sheetPart(c, s, glancePart, o.Public) }
		return command.Tell(shown, "sheet", draw), nil
	},
}

// part is one of the screens of /sheet. Its number is in released ids.
type part int

const (
	glancePart part = iota
	traitsPart
	powersPart
	gearPart
	experiencePart
)

var parts = [...]struct {
	label string
	body  func(result.Sheet) string
}{
	glancePart:     {"At a glance", glance},
	traitsPart:     {"Traits", traitsInBrief},
	powersPart:     {"Powers", powersInBrief},
	gearPart:       {"Gear", gearInBrief},
	experiencePart: {"XP", experience},
}

type partButton struct {
	Character combat.ActorID
	Part      part
	Replaces  bool
}

func (partButton) Verb() button.Verb { return "part" }

var showPart = command.Button[partButton]{
	Reads: true,
	Run: func(c *command.Call, b partButton) (command.Response, error) {
		shown, err := showPrivately(c, b.Character)
		if err != nil {
			return command.Response{}, err
		}
		draw := func(s result.Sheet) chat.Message { return sheetPart(c, s, b.Part, false) }
		response := command.Tell(shown, "sheet", draw)
		response.Replaces = b.Replaces
		return response, nil
	},
}

func showPrivately(c *command.Call, id combat.ActorID) (result.Told[result.Sheet], error) {
	name, err := c.Campaign.NameOf(id)
	if err != nil {
		return result.Told[result.Sheet]{}, err
	}
	return sheets.ShowCharacter(c.Campaign, name, false)
}

type rollSelect struct{ Character combat.ActorID }

func (rollSelect) Verb() button.Verb { return "sheetroll" }

var rollFromSheet = command.Button[rollSelect]{
	Run: func(c *command.Call, b rollSelect) (command.Response, error) {
		name, err := c.Campaign.NameOf(b.Character)
		if err != nil {
			return command.Response{}, err
		}
		if len(c.Values) == 0 {
			return command.Response{}, command.Refuse("Pick a pool to roll.")
		}
		rolled, err := rolling.Roll(c.Campaign, rolling.RollOrder{As: name, Pool: c.Values[0]})
		if err != nil {
			return command.Response{}, err
		}
		response := plays.Made(c, rolled)
		// The sheet is drawn afresh, so that the same pool can be picked again.
		if shown, err := showPrivately(c, b.Character); err == nil {
			response.Panel = new(sheetPart(c, shown.Result, glancePart, false))
		}
		return response, nil
	},
}

// sheetPart shows one part of a sheet. From a public one the others open in private, and everyone keeps this one.
func sheetPart(c *command.Call, s result.Sheet, shown part, public bool) chat.Message {
	shown = min(max(shown, glancePart), experiencePart)
	m := chat.Message{Title: md.Text(s.Name), Body: parts[shown].body(s), Footer: standing(s)}
	for i, other := range parts {
		if part(i) != shown {
			id := partButton{Character: s.ID, Part: part(i), Replaces: !public}
			m.Buttons = append(m.Buttons, button.New(other.label, id))
		}
	}
	if public {
		return m
	}
	if shown == experiencePart && s.Approved {
		m.Buttons = append(m.Buttons, Spending(s.ID, s.Budget)...)
	}
	m.Selects = []chat.Select{{ID: button.ID(rollSelect{s.ID}), Name: "Roll…", Choices: usualRolls(s)}}
	if shown == powersPart && len(s.Powers) > 0 {
		m.Selects = powerSelects(s.ID, sheets.PowersOn(c.Campaign, s))
	}
	return m
}

// glance fits one phone screen, whatever the sheet holds.
func glance(s result.Sheet) string {
	const mostAttacks = 3
	attack := func(i result.Item) string { return md.Name(i.Name) + " " + md.Text(i.Line) }
	parent := md.If(s.Parent != "", "child of "+md.Text(s.Parent))
	return md.Stack(
		md.Small(md.Dotted(rank(s), parent)),
		points(s),
		track(s),
		md.Dotted(view.Guard(s.Guard), fmt.Sprintf("MDV %d", s.MDV)),
		md.Stack(lists.Map(s.Attacks[:min(len(s.Attacks), mostAttacks)], attack)...),
		md.If(len(s.Conditions) > 0, "Conditions: "+md.List(s.Conditions)),
		md.If(len(s.Effects) > 0, "Active: "+effectsInBrief(s.Effects)),
	)
}

// effectsInBrief gives a few effects in full, and only the first names of many.
func effectsInBrief(effects []result.Effect) string {
	const most = 4
	if len(effects) <= most {
		return view.Effects(effects)
	}
	active := lists.Distinct(lists.Map(effects, func(e result.Effect) string { return e.Name }))
	more := md.If(len(active) > most, fmt.Sprintf(" and %d more", len(active)-most))
	return md.List(active[:min(len(active), most)]) + more
}

func traitsInBrief(s result.Sheet) string {
	line := func(title string, list []result.Rating) string {
		return md.If(len(list) > 0, md.Stack(md.Bold(title), md.Join(", ", lists.Map(list, ratingInBrief)...)))
	}
	return md.Stack(
		line("Attributes", s.Attributes),
		line("Abilities", s.Abilities),
		line("Purviews", s.Purviews),
		line("Virtues", s.Virtues),
	)
}

func ratingInBrief(r result.Rating) string {
	epic := md.If(r.Epic > 0, fmt.Sprintf("(Epic %d)", r.Epic))
	return md.Join(" ", md.Text(r.Name), fmt.Sprint(r.Dots), epic, specialties(r))
}

func powersInBrief(s result.Sheet) string {
	const mostInFull = 16
	if len(s.Powers) > mostInFull {
		return md.List(itemNames(s.Powers))
	}
	return cmp.Or(md.Stack(lists.Map(s.Powers, namedLine)...), "No knacks or boons yet.")
}

func namedLine(i result.Item) string { return md.Name(i.Name) + ": " + md.Text(i.Line) }

func gearInBrief(s result.Sheet) string {
	return md.Spaced(
		view.Section("Weapons", s.Weapons, namedLine),
		view.Section("Armour", s.Armor, namedLine),
		view.Section("Birthrights", s.Birthrights, namedLine),
	)
}

func experience(s result.Sheet) string { return md.Spaced(view.Budget(s.Budget), ledger(s)) }

// usualAttributes pairs each Ability with what it is most often rolled with. The rest go with Intelligence.
var usualAttributes = map[character.Ability]string{
	"Athletics":     "Dexterity",
	"Brawl":         "Strength",
	"Control":       "Dexterity",
	"Larceny":       "Dexterity",
	"Marksmanship":  "Dexterity",
	"Melee":         "Dexterity",
	"Stealth":       "Dexterity",
	"Thrown":        "Dexterity",
	"Fortitude":     "Stamina",
	"Survival":      "Stamina",
	"Awareness":     "Perception",
	"Empathy":       "Perception",
	"Investigation": "Perception",
	"Animal Ken":    "Charisma",
	"Command":       "Charisma",
	"Presence":      "Charisma",
	"Politics":      "Manipulation",
	"Integrity":     "Willpower",
}

// usualRolls offers the two commonest pools, and then one for each Ability, best first.
func usualRolls(s result.Sheet) []chat.Choice {
	bestFirst := func(a, b result.Rating) int { return b.Dots - a.Dots }
	pools := []string{"Perception + Awareness", "Strength + Athletics"}
	for _, a := range slices.SortedStableFunc(slices.Values(s.Abilities), bestFirst) {
		pools = append(pools, cmp.Or(usualAttributes[character.Ability(a.Name)], "Intelligence")+" + "+a.Name)
	}
	return choicesOf(lists.Distinct(pools), "")
}
