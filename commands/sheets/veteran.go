package sheets

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/engine/combat"
	"scionbot/engine/sheets"
)

// veteranButton opens the form that approves a character from another game in one step.
type veteranButton struct{ Character combat.ActorID }

func (veteranButton) Verb() button.Verb { return "veteran" }

var askOfVeteran = command.Button[veteranButton]{
	Access: command.GM,
	Reads:  true,
	Run: func(c *command.Call, b veteranButton) (command.Response, error) {
		draft, err := unapproved(c, b.Character)
		if err != nil {
			return command.Response{}, err
		}
		v, err := sheets.VeteranOf(c.Campaign, draft.Name)
		if err != nil {
			return command.Response{}, err
		}
		willpower := md.Join("/", written(cmp.Or(v.WillpowerPoints, v.Willpower)), written(v.Willpower))
		return command.Open(chat.Form{
			ID:    button.ID(veteranForm(b)),
			Title: fmt.Sprintf("Approve %.24s as a veteran", draft.Name),
			Inputs: []chat.Input{
				{Name: "xp-left", Label: "XP left", Value: written(v.XP)},
				{Name: "legend", Label: "Legend rating", Value: written(v.Legend)},
				{Name: "legend-points", Label: "Legend points in hand", Hint: "All", Value: written(v.LegendPoints)},
				{Name: "willpower", Label: "Willpower in hand, and its rating", Hint: "4/6", Value: willpower},
				{Name: "damage", Label: "Wounds", Hint: "1B/2L"},
			},
		}), nil
	},
}

func written(n *int) string {
	if n == nil {
		return ""
	}
	return strconv.Itoa(*n)
}

type veteranForm struct{ Character combat.ActorID }

func (veteranForm) Verb() button.Verb { return "veteranof" }

type veteranBoxes struct{ XP, Legend, LegendPoints, Willpower, Damage string }

var approveVeteran = command.Form[veteranForm, veteranBoxes]{
	Access: command.GM,
	Boxes: func(b *veteranBoxes) []command.Box {
		return []command.Box{
			command.TextBox(&b.XP, "xp-left"),
			command.TextBox(&b.Legend, "legend"),
			command.TextBox(&b.LegendPoints, "legend-points"),
			command.TextBox(&b.Willpower, "willpower"),
			command.TextBox(&b.Damage, "damage"),
		}
	},
	Run: func(c *command.Call, form veteranForm, boxes veteranBoxes) (command.Response, error) {
		draft, err := unapproved(c, form.Character)
		if err != nil {
			return command.Response{}, err
		}
		veteran, err := boxes.read()
		if err != nil {
			return command.Response{}, err
		}
		change, err := sheets.ApproveVeteran(c.Campaign, draft.Name, veteran)
		if err != nil {
			return command.Response{}, err
		}
		return onCard(c, command.Updated(change, "approved"), draft.ID), nil
	},
}

func (b veteranBoxes) read() (sheets.Veteran, error) {
	v := sheets.Veteran{Damage: b.Damage}
	inHand, rating, _ := strings.Cut(b.Willpower, "/")
	err := cmp.Or(
		readNumber(&v.XP, "The XP left", b.XP),
		readNumber(&v.Legend, "Legend", b.Legend),
		readNumber(&v.LegendPoints, "The number of Legend points", b.LegendPoints),
		readNumber(&v.WillpowerPoints, "Willpower", inHand),
		readNumber(&v.Willpower, "Willpower", rating),
	)
	return v, err
}

// readNumber leaves the field nil for an empty box.
func readNumber(field **int, what, typed string) error {
	if typed = strings.TrimSpace(typed); typed == "" {
		return nil
	}
	n, err := strconv.Atoi(typed)
	if err != nil || n < 0 || n > maxXP {
		return command.Refuse("%s is a whole number from 0 to %d, not '%.20s'.", what, maxXP, typed)
	}
	*field = &n
	return nil
}
