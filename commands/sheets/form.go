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
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/refusal"
	"scionbot/engine/sheets"
)

// formKind is one of the two forms in which a sheet is edited. Its number is in released ids.
type formKind int

const (
	ratingsForm formKind = iota
	powersForm
)

type editOptions struct{ Part, As string }

var edit = command.Slash[editOptions]{
	Name:    "character edit",
	Summary: "Edit a sheet in a form",
	Access:  command.Table,
	Reads:   true,
	Options: func(o *editOptions) []command.Option {
		return []command.Option{
			command.Choice(&o.Part, "part", "ratings (default), or powers and gear", "ratings", "powers"),
			command.As(&o.As),
		}
	},
	Run: func(c *command.Call, o editOptions) (command.Response, error) {
		draft, err := sheets.DraftOf(c.Campaign, o.As, false)
		if err != nil {
			return command.Response{}, err
		}
		if o.Part == "powers" || o.Part == "" && draft.Locked {
			return sheetForm(draft, powersForm)
		}
		return sheetForm(draft, ratingsForm)
	},
}

type editButton struct {
	Character combat.ActorID
	Form      formKind
	// Retry fills the form with what was typed when it was last refused.
	Retry bool
}

func (editButton) Verb() button.Verb { return "edit" }

var openForm = command.Button[editButton]{
	Reads: true,
	Run: func(c *command.Call, b editButton) (command.Response, error) {
		name, err := c.Campaign.NameOf(b.Character)
		if err != nil {
			return command.Response{}, err
		}
		draft, err := sheets.DraftOf(c.Campaign, name, b.Retry)
		if err != nil {
			return command.Response{}, err
		}
		return sheetForm(draft, b.Form)
	},
}

type box struct {
	section     character.Section
	label, hint string
}

func boxes(d sheets.Draft, kind formKind) []box {
	if kind == powersForm {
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
	left := d.Sheet.Unspent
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

func sheetForm(d sheets.Draft, kind formKind) (command.Response, error) {
	if d.Locked && kind == ratingsForm {
		const locked = "%s is approved, so only the GM sets ratings freely. Buy dots with /xp spend."
		return command.Response{}, command.Refuse(locked, d.Sheet.Name)
	}
	id := editForm{Character: d.Sheet.ID, Form: kind}
	form := chat.Form{Title: formTitle(d)}
	for _, b := range boxes(d, kind) {
		form.Inputs = append(form.Inputs, chat.Input{
			Name:  string(b.section),
			Label: b.label,
			Hint:  b.hint,
			Value: cmp.Or(d.Sections[b.section], d.Blanks[b.section]),
			Long:  true,
		})
		id.Opened = append(id.Opened, boxVersion(d.Versions[b.section]))
	}
	form.ID = button.ID(id)
	return command.Open(form), nil
}

func formTitle(d sheets.Draft) string { return fmt.Sprintf("%.30s · %d XP", d.Sheet.Name, d.Sheet.XP) }

type editForm struct {
	Character combat.ActorID
	Form      formKind
	// Opened has the version of each box as the form opened, so that it overwrites no later change.
	Opened []boxVersion
}

func (editForm) Verb() button.Verb { return "edited" }

// boxVersion is written in base 36, so that five of them fit in a form's id.
type boxVersion engine.TextVersion

const versionBase = 36

// MarshalText writes the version into an id.
func (v boxVersion) MarshalText() ([]byte, error) {
	return strconv.AppendUint(nil, uint64(v), versionBase), nil
}

// UnmarshalText reads the version from an id.
func (v *boxVersion) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), versionBase, 32)
	*v = boxVersion(n)
	return err
}

// onlyZeros matches an empty box that has come back as the form filled it.
var onlyZeros = regexp.MustCompile(`^([\pL -]+ 0(, |$))+$`)

// saveForm reads its boxes itself, because an empty one clears a section and one that was not sent leaves it alone.
var saveForm = command.Button[editForm]{
	Run: func(c *command.Call, form editForm) (command.Response, error) {
		draft, err := draftOf(c, form.Character)
		if err != nil {
			return command.Response{}, err
		}
		typed, opened := sheets.Boxes{}, sheets.Versions{}
		for i, b := range boxes(draft, form.Form) {
			if i < len(form.Opened) {
				opened[b.section] = engine.TextVersion(form.Opened[i])
			}
			text, sent := c.Options[string(b.section)]
			untouched := opened[b.section] == 0 && onlyZeros.MatchString(text)
			if sent && !untouched {
				typed[b.section] = text
			}
		}
		change, err := sheets.Revise(c.Campaign, draft.Sheet.Name, typed, opened)
		if why, refused := errors.AsType[refusal.Error](err); refused {
			// One slip must not cost five boxes that were typed on a phone.
			c.Reset()
			sheets.KeepRevision(c.Campaign, draft.Sheet.ID, typed, opened)
			return offerToMend(why, form), nil
		}
		if err != nil {
			return command.Response{}, err
		}
		return drafted(c, change, "sheet edited"), nil
	},
}

func offerToMend(why refusal.Error, form editForm) command.Response {
	mend := button.New("Mend it", editButton{Character: form.Character, Form: form.Form, Retry: true})
	response := command.Private(view.Refusal(why))
	response.Body += "\nThe sheet is as it was, and what you typed is kept."
	response.Buttons = []chat.Button{button.Primary(mend)}
	response.Refused, response.Unlogged = true, true
	return response
}
