package fighting

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/plays"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

var amend = command.Slash[fighting.AmendOrder]{
	Name:    "amend",
	Summary: "Correct an open roll or attack, keeping its dice",
	Example: "who:Kara specialty:Giants",
	Access:  command.Referee,
	Options: func(o *fighting.AmendOrder) []command.Option {
		const specialties = "The right specialties, in place of any named"
		return []command.Option{
			command.Name(&o.Who, "who", "Whose newest roll", suggest.OfAnyone),
			command.RollID(&o.Roll),
			command.Name(&o.Target, "target", "The right target", suggest.OfTargets),
			command.Short(&o.Bonus, "bonus", "The right bonus, in place of any typed: 2, -1, 1s, or 0"),
			command.Name(&o.Specialty, "specialty", specialties, suggest.OfSpecialties),
			command.Maneuver(&o.Maneuver),
			command.MaybeNumber(&o.Difficulty, "difficulty", "The right difficulty", 0, combat.MaxNumber),
		}
	},
	Run: func(c *command.Call, order fighting.AmendOrder) (command.Response, error) {
		amended, err := fighting.Amend(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		return plays.Changed(c, amended, "Amended"), nil
	},
}

var apply = command.Button[view.ApplyButton]{
	Access: command.GM,
	Run: func(c *command.Call, pressed view.ApplyButton) (command.Response, error) {
		applied, err := fighting.Apply(c.Campaign, fighting.ApplyOrder(pressed))
		if unready, ok := errors.AsType[result.Unready](err); ok {
			pressed.CloseStunts = true
			err = runner.Advice{Message: view.Unready(unready, button.New("Apply anyway", pressed))}
		}
		if err != nil {
			return command.Response{}, err
		}
		response := plays.Changed(c, applied, "Applied")
		response.Closes = runner.Happened
		return response, nil
	},
}

var pickLevels = command.Button[view.LevelsButton]{
	Run: func(c *command.Call, pressed view.LevelsButton) (command.Response, error) {
		return choose(c, pressed.Blow, combat.Choice{Levels: pressed.Levels})
	},
}

var selectLevels = command.Button[view.LevelsSelect]{
	Run: func(c *command.Call, used view.LevelsSelect) (command.Response, error) {
		if !slices.Contains(c.Values, view.AnotherNumber) {
			return deal(c, used.Blow, strings.Join(c.Values, ""))
		}
		const mostDigits = 4
		ask := command.Open(chat.Form{
			ID:     button.ID(levelsForm(used)),
			Title:  "Pull the blow",
			Inputs: []chat.Input{{Name: "levels", Label: "Levels to deal", Required: true, MaxLength: mostDigits}},
		})
		ask.Unlogged = true
		return ask, nil
	},
}

type levelsForm struct{ view.Blow }

func (levelsForm) Verb() button.Verb { return "dealt" }

var typeLevels = command.Form[levelsForm, string]{
	Boxes: func(levels *string) []command.Box { return []command.Box{command.TextBox(levels, "levels")} },
	Run: func(c *command.Call, form levelsForm, levels string) (command.Response, error) {
		return deal(c, form.Blow, levels)
	},
}

func deal(c *command.Call, blow view.Blow, typed string) (command.Response, error) {
	levels, err := strconv.Atoi(typed)
	if err != nil || levels < 1 || levels > combat.MaxNumber {
		return command.Response{}, command.Refuse("The levels are a whole number from 1 to %d.", combat.MaxNumber)
	}
	return choose(c, blow, combat.Choice{Levels: levels})
}

var spare = command.Button[view.SpareButton]{
	Run: func(c *command.Call, pressed view.SpareButton) (command.Response, error) {
		return choose(c, pressed.Blow, combat.Choice{Spare: true})
	},
}

var switchGrip = command.Button[view.GripButton]{
	Run: func(c *command.Call, pressed view.GripButton) (command.Response, error) {
		return choose(c, view.Blow{Attack: pressed.Attack, Revision: pressed.Revision}, combat.Choice{Grip: true})
	},
}

func choose(c *command.Call, blow view.Blow, choice combat.Choice) (command.Response, error) {
	choice.Strike = blow.Strike
	chosen, err := fighting.Choose(c.Campaign, blow.Attack, blow.Revision, choice)
	if err != nil {
		return command.Response{}, err
	}
	return plays.Changed(c, chosen, "Choice made"), nil
}
