package sheets

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/drafts"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/refusal"
	"scionbot/engine/sheets"
)

func offerPantheons(c *command.Call) (command.Response, error) {
	return offer(c, "Which pantheon?", button.Gods, sheets.Pantheons())
}

func offerGods(c *command.Call) (command.Response, error) {
	a, err := offer(c, "Which of the "+md.Text(c.Press.Word(0))+"?", button.Parent, sheets.Gods(c.Press.Word(0)))
	a.Replaces = true
	return a, err
}

// offer puts names on buttons, for the player of the character that was pressed.
func offer(c *command.Call, title string, verb button.Verb, names []string) (command.Response, error) {
	if _, err := pressedDraft(c, false); err != nil {
		return command.Response{}, err
	}
	m := chat.Message{
		Title: title,
		Body:  "For a god who is not here, type " + md.Code("/character describe parent: pantheon: associated:") + ".",
	}
	for _, name := range names {
		if verb != button.Gods || len(sheets.Gods(name)) > 0 {
			m.Buttons = append(m.Buttons, chat.Button{Label: name, ID: button.OldID(verb, c.Press.ID, name)})
		}
	}
	return command.Private(m), nil
}

func pressedDraft(c *command.Call, retry bool) (sheets.Draft, error) {
	name, err := c.Pressed()
	if err != nil {
		return sheets.Draft{}, err
	}
	return sheets.DraftOf(c.Campaign, name, retry)
}

func chooseParent(c *command.Call) (command.Response, error) {
	draft, err := pressedDraft(c, false)
	if err != nil {
		return command.Response{}, err
	}
	god := append(c.Values, c.Press.Word(0))[0]
	if draft.Sheet.Parent == god {
		return command.Response{}, command.Refuse("%s is already a child of %s.", draft.Sheet.Name, draft.Sheet.Parent)
	}
	return drafts.Drafting(c,
		command.Telling("", view.Building("parent chosen")),
	)(
		sheets.Describe(c.Campaign, draft.Sheet.Name, sheets.Identity{Parent: god}),
	)
}

var edit = command.OldCommand{
	Name:    "character edit",
	Summary: "Edit a sheet in a form",
	Access:  command.Table,
	Reads:   command.Always,
	Options: []command.OldOption{
		command.OldChoice("part", "ratings (default), or powers and gear", "ratings", "powers"),
		command.OldAs,
	},
	Run: func(c *command.Call) (command.Response, error) {
		draft, err := sheets.DraftOf(c.Campaign, c.Text("as"), false)
		if err != nil {
			return command.Response{}, err
		}
		if c.Text("part") == "powers" || draft.Locked && !c.Has("part") {
			return form(draft, view.PowersForm)
		}
		return form(draft, view.RatingsForm)
	},
}

func pressEdit(c *command.Call) (command.Response, error) {
	draft, err := pressedDraft(c, c.Press.Number(1) == 1)
	if err != nil {
		return command.Response{}, err
	}
	return form(draft, c.Press.Number(0))
}

type box struct {
	section     character.Section
	label, hint string
}

func boxes(d sheets.Draft, which int) []box {
	left := d.Sheet.Unspent
	if which == view.PowersForm {
		return []box{
			{
				character.SectionPowers,
				fmt.Sprintf("Knacks and boons (%d free to take)", d.Sheet.Picks.Total()),
				"Holy Rampage, Sky's Grace, Karma (Samsara 1, 1L)",
			},
			{character.SectionWeapons, "Weapons, one a line", "Sword\nMaul: Melee, +0, 6B, Defense +0, Speed 6"},
			{character.SectionArmor, "Armour, one a line", "Biker jacket: soak 2B/1L"},
		}
	}
	virtues := "Courage 4, Loyalty 3, Endurance 2, Vengeance 1"
	if len(d.Virtues) > 0 {
		virtues = "At least three of " + strings.Join(d.Virtues, ", ") + ", as in " + d.Virtues[0] + " 4"
	}
	return []box{
		{
			character.SectionAttributes,
			fmt.Sprintf("Attributes (%d dots left; each starts at 1)", left.Attributes),
			"str 4, dex 4, sta 3, cha 3, man 2, app 2, per 3, int 2, wits 4",
		},
		{
			character.SectionAbilities,
			fmt.Sprintf("Abilities (%d dots left)", left.Abilities),
			"melee 4 (Axes), athletics 3, awareness 3",
		},
		{
			character.SectionEpics,
			fmt.Sprintf("Epic Attributes and Purviews (%d left)", left.Power),
			"epic str 2, epic sta 2, Sky 2",
		},
		{character.SectionVirtues, "Four Virtues, rated 4, 3, 2 and 1", virtues},
		{
			character.SectionBirthrights,
			fmt.Sprintf("Birthrights (%d dots left)", left.Birthrights),
			"Storm Ring 2 (relic: Sky)\nRaven 3 (guide)",
		},
	}
}

// versionBase keeps five versions short enough for a form's id.
const versionBase = 36

func form(d sheets.Draft, which int) (command.Response, error) {
	if d.Locked && which == view.RatingsForm {
		return command.Response{}, command.Refuse(
			"%s is approved, so only the GM sets ratings freely. Buy dots with /xp spend.",
			d.Sheet.Name,
		)
	}
	fields := []string{strconv.Itoa(which)}
	f := chat.Form{Title: fmt.Sprintf("%.30s · %d XP", d.Sheet.Name, d.Sheet.XP)}
	for _, b := range boxes(d, which) {
		f.Inputs = append(
			f.Inputs,
			chat.Input{
				Name:  string(b.section),
				Label: b.label,
				Hint:  b.hint,
				Value: cmp.Or(d.Sections[b.section], d.Blanks[b.section]),
				Long:  true,
			},
		)
		fields = append(fields, strconv.FormatUint(uint64(d.Versions[b.section]), versionBase))
	}
	f.ID = button.OldID(button.Edited, d.Sheet.ID, fields...)
	return command.Open(f), nil
}

func edited(c *command.Call) (command.Response, error) {
	draft, err := pressedDraft(c, false)
	if err != nil {
		return command.Response{}, err
	}
	typed, opened := map[character.Section]string{}, map[character.Section]engine.TextVersion{}
	for i, b := range boxes(draft, c.Press.Number(0)) {
		if version, err := strconv.ParseUint(c.Press.Word(i+1), versionBase, 32); err == nil {
			opened[b.section] = engine.TextVersion(version)
		}
		if text, sent := c.Options[string(b.section)]; sent &&
			(text == "" || !onlyZeros.MatchString(text) || opened[b.section] != 0) {
			typed[b.section] = text
		}
	}
	a, err := drafts.Proposing(c, view.Building("sheet edited"))(sheets.Revise(c.Campaign, draft.Sheet.Name, typed, opened))
	refusal, refused := errors.AsType[refusal.Error](err)
	if !refused {
		return a, err
	}
	// One slip must not cost five boxes typed on a phone.
	c.Reset()
	sheets.KeepRevision(c.Campaign, draft.Sheet.ID, typed, opened)
	a = command.Private(view.Refusal(refusal))
	a.Body += "\nThe sheet is as it was, and what you typed is kept."
	a.Buttons = []chat.Button{button.Primary(button.OldNew("Mend it", button.Edit, draft.Sheet.ID, c.Press.Number(0), 1))}
	a.Refused, a.Unlogged = true, true
	return a, nil
}

// onlyZeros matches an empty box that has come back as the form filled it.
var onlyZeros = regexp.MustCompile(`^([\pL -]+ 0(, |$))+$`)
