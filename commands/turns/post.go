package turns

import (
	"cmp"
	"errors"
	"strconv"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/plays"
	powercommands "scionbot/commands/powers"
	"scionbot/engine/dice"
	"scionbot/engine/fighting"
	"scionbot/engine/posts"
	"scionbot/engine/powers"
	"scionbot/engine/refusal"
)

// poseButton opens the form that posts a panel's choice. Nothing is rolled or paid until that is sent.
type poseButton struct{ Picked picked }

func (poseButton) Verb() button.Verb { return "pose" }

var askForPose = command.Button[poseButton]{
	Reads: true,
	Run: func(c *command.Call, pressed poseButton) (command.Response, error) {
		picks := pressed.Picked.picks()
		p, err := fighting.PanelOf(c.Campaign, picks)
		if err != nil || !p.Ready() {
			return inPlace(showPanel(c, picks, 0))
		}
		return command.Open(drawForm(p, c.Campaign.KeptPose())), nil
	},
}

type poseForm struct{ Picked picked }

func (poseForm) Verb() button.Verb { return "posed" }

func drawForm(p fighting.Panel, keptPose string) chat.Form {
	action := p.Action().Name
	form := chat.Form{ID: button.ID(poseForm{carry(p.Picks)}), Title: p.Me.Name + ": " + action}
	if p.Attacks {
		form.Title = action + " on " + chosen(p.TargetOptions).Name
	}
	ask := func(box chat.Input) { form.Inputs = append(form.Inputs, box) }
	ask(chat.Input{
		Name:      "pose",
		Label:     "What you do, in your words",
		Hint:      "Optional",
		Long:      true,
		Value:     keptPose,
		MaxLength: posts.MaxPose,
	})
	if p.TakesPool {
		const hint = "Such as dex+athletics. Leave it empty for no roll"
		ask(chat.Input{Name: "pool", Label: "A roll to go with it", Hint: hint, MaxLength: dice.MaxLength})
	}
	if p.Power != nil && p.Power.Scales {
		ask(chat.Input{Name: "amount", Label: "Amount: levels, points or dice", Value: "1", MaxLength: 2})
	}
	if p.Power == nil || p.Power.TakesTurn {
		ask(chat.Input{Name: "stunt", Label: "Ask the GM to grade it as a stunt", Tick: true})
	}
	return form
}

// written is what a player has put in the form.
type written struct {
	Pose, Pool, Amount string
	Stunt              bool
}

var post = command.Form[poseForm, written]{
	Boxes: func(w *written) []command.Box {
		return []command.Box{
			command.TextBox(&w.Pose, "pose"),
			command.TextBox(&w.Pool, "pool"),
			command.TextBox(&w.Amount, "amount"),
			command.TickBox(&w.Stunt, "stunt"),
		}
	},
	Run: func(c *command.Call, form poseForm, w written) (command.Response, error) {
		picks := form.Picked.picks()
		p, err := fighting.PanelOf(c.Campaign, picks)
		if err != nil {
			return command.Response{}, err
		}
		if !p.Ready() {
			return keepPose(c, picks, w.Pose, "")
		}
		posted, err := play(c, p, w)
		if why, refused := errors.AsType[refusal.Error](err); refused {
			return keepPose(c, picks, w.Pose, why)
		}
		c.Press.From = originOfPanel(picks.Actor)
		return posted, err
	},
}

// play does what a panel has chosen.
func play(c *command.Call, p fighting.Panel, w written) (command.Response, error) {
	amount, err := strconv.Atoi(cmp.Or(w.Amount, "0"))
	if err != nil || amount < 0 {
		return command.Response{}, refusal.Error("The amount is a whole number, such as 2.")
	}
	if power := p.Power; power != nil && !power.TakesTurn {
		use := powers.PowerUse{As: p.Me.Name, Name: power.Name, Pose: w.Pose}
		use.Target, use.Mode, use.Amount = power.Target, power.Mode, amount
		return powercommands.Use(c, use)
	}
	filled := fighting.Written{Pose: w.Pose, Pool: w.Pool, Amount: amount, Stunt: w.Stunt}
	told, err := fighting.PostPanel(c.Campaign, p, filled)
	if err != nil {
		return command.Response{}, err
	}
	return plays.Made(c, told), nil
}

// keepPose redraws a panel whose choice could not be posted. What was written waits for the next try.
func keepPose(c *command.Call, picks fighting.Picks, pose string, why refusal.Error) (command.Response, error) {
	c.Reset()
	letters := []rune(pose)
	c.Campaign.KeepPose(string(letters[:min(len(letters), posts.MaxPose)]))
	panel, err := inPlace(showPanel(c, picks, 0))
	panel.Body = md.Stack(md.Bold("Nothing was posted."), md.Lines(string(why)), panel.Body)
	panel.Refused, panel.Tone = true, chat.Warning
	return panel, err
}
