package turns

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	powercmd "scionbot/commands/powers"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/fighting"
	"scionbot/engine/input"
	"scionbot/engine/powers"
	"scionbot/engine/refusal"
)

func pick(c *command.Call) (command.Response, error) {
	picks, page := c.Press.Picks(), c.Press.Number(button.PickFields)
	var keys []engine.OptionKey
	for _, value := range c.Values {
		if value != view.More {
			keys = append(keys, engine.OptionKey(value))
		}
	}
	if slices.Contains(c.Values, view.More) {
		page++
	}
	switch which := c.Press.Word(button.PickFields + 1); {
	case which == view.PickExtras:
		picks.Extras = keys[:min(len(keys), button.MostExtras)]
	case len(keys) == 0:
	case which == view.PickTarget:
		picks.Target = keys[0]
	case which == view.PickAction:
		picks.Action, picks.Extras = keys[0], nil
	}
	return inPlace(c.TurnPanel(picks, page))
}

func inPlace(a command.Response, err error) (command.Response, error) {
	a.Replaces = true
	return a, err
}

// askForPose opens the form that posts a panel's choice. Nothing is rolled or paid yet.
func askForPose(c *command.Call) (command.Response, error) {
	p, err := fighting.PanelOf(c.Campaign, c.Press.Picks())
	if err != nil || !p.Ready() {
		return inPlace(c.TurnPanel(c.Press.Picks(), 0))
	}
	form := chat.Form{
		ID:    button.OldID(button.Posed, p.Picks.Actor, button.WritePicks(p.Picks)...),
		Title: view.ChoiceTitle(p),
		Inputs: []chat.Input{
			{
				Name:      "pose",
				Label:     "What you do, in your words",
				Hint:      "Optional",
				Long:      true,
				Value:     c.Campaign.KeptPose(),
				MaxLength: input.MaxPose,
			},
		},
	}
	if p.Power != nil && p.Power.Scales {
		form.Inputs = append(
			form.Inputs,
			chat.Input{Name: "amount", Label: "Amount: levels, points or dice", Value: "1", MaxLength: 2},
		)
	}
	if p.Power == nil || p.Power.TakesTurn {
		form.Inputs = append(
			form.Inputs,
			chat.Input{Name: "stunt", Label: "Ask the GM to grade it as a stunt", Tick: true},
		)
	}
	return command.Open(form), nil
}

func post(c *command.Call) (command.Response, error) {
	picks, pose := c.Press.Picks(), c.Text("pose")
	p, err := fighting.PanelOf(c.Campaign, picks)
	if err != nil {
		return command.Response{}, err
	}
	if !p.Ready() {
		return keepPose(c, picks, "")
	}
	var a command.Response
	amount, unreadable := strconv.Atoi(cmp.Or(c.Text("amount"), "0"))
	switch power := p.Power; {
	case unreadable != nil || amount < 0:
		err = refusal.Error("The amount is a whole number, such as 2.")
	case power != nil && !power.TakesTurn:
		a, err = powercmd.Use(c,
			powers.PowerUse{
				As:     p.Me.Name,
				Name:   power.Name,
				Target: power.Target,
				Mode:   power.Mode,
				Amount: amount,
				Pose:   pose,
			},
		)
	default:
		a, err = c.Played(fighting.PostPanel(c.Campaign, p, pose, c.Ticked("stunt"), amount))
	}
	if why, refused := errors.AsType[refusal.Error](err); refused {
		return keepPose(c, picks, why)
	}
	c.Press.From = button.Origin{Verb: button.Panel, ID: int(picks.Actor)}
	return a, err
}

// keepPose redraws a panel whose choice could not be posted. What was written waits for the next try.
func keepPose(c *command.Call, picks fighting.Picks, why refusal.Error) (command.Response, error) {
	c.Reset()
	pose := []rune(c.Text("pose"))
	c.Campaign.KeepPose(string(pose[:min(len(pose), input.MaxPose)]))
	a, err := inPlace(c.TurnPanel(picks, 0))
	a.Body = md.Stack(md.Bold("Nothing was posted."), md.Lines(string(why)), a.Body)
	a.Refused, a.Tone = true, chat.Warning
	return a, err
}
