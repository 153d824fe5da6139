package view

import (
	"fmt"
	"strconv"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine/result"
)

// The attacker of a pulled blow may pick any number of its levels: a few by buttons, and more by a select.
// Past what a select holds, its last choice asks for the number.
const (
	mostLevelButtons = 6
	mostChoices      = 25
	// AnotherNumber is the value of that last choice.
	AnotherNumber = "+"
)

// LevelsSelect picks how many levels a pulled blow deals.
type LevelsSelect struct{ Blow }

// Verb names the select in its id.
func (LevelsSelect) Verb() button.Verb { return "deal" }

// levelButtons offers each number of levels but the present one, if they are few.
func levelButtons(blow Blow, s result.Strike, which string) (next Offers) {
	for n := 1; s.CanPick && s.Full <= mostLevelButtons && n <= s.Full; n++ {
		label := fmt.Sprintf("Deal %d%s", n, md.If(which != "", ", blow"+which))
		next.Add(n != s.Levels, button.New(label, LevelsButton{blow, n}))
	}
	return next
}

// levelSelects offers the numbers of levels for the strikes of a lone attack that have too many for buttons.
func levelSelects(actions []result.Action) (selects []chat.Select) {
	if len(actions) != 1 || !pending(actions[0]) {
		return nil
	}
	const mostSelects = 2
	a := actions[0]
	for i, s := range a.Strikes {
		if !s.CanPick || s.Full <= mostLevelButtons || len(selects) == mostSelects {
			continue
		}
		var choices []chat.Choice
		for n := 1; n <= min(s.Full, mostChoices); n++ {
			choices = append(choices, chat.Choice{Label: strconv.Itoa(n), Value: strconv.Itoa(n)})
		}
		if s.Full > mostChoices {
			choices[mostChoices-1] = chat.Choice{Label: "Another number…", Value: AnotherNumber}
		}
		selects = append(selects, chat.Select{
			ID:      button.ID(LevelsSelect{Blow{Attack: a.ID, Revision: a.Revision, Strike: i}}),
			Name:    "Levels to deal" + md.If(len(a.Strikes) > 1, fmt.Sprintf(", blow %d", i+1)),
			Choices: choices,
		})
	}
	return selects
}
