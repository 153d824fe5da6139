package powers

import (
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/plays"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/posts"
	"scionbot/engine/powers"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

var use = command.Slash[powers.PowerUse]{
	Name:    "power use",
	Summary: "Pay for a knack or boon, roll for it and apply it; in a battle, a boon is your turn",
	Example: "name:Holy Rampage waive:true",
	Access:  command.Table,
	Options: func(o *powers.PowerUse) []command.Option {
		const most = combat.MaxNumber
		return []command.Option{
			heldPower(&o.Name),
			command.Switch(&o.Waive, "waive", "Spend your once-a-game Associated waiver on its base cost"),
			command.Number(&o.Extra.Legend, "extra-legend", "Legend spent beyond the base", 0, most),
			command.Number(&o.Extra.Willpower, "extra-willpower", "Willpower spent beyond the base", 0, most),
			command.As(&o.As),
			command.Name(&o.Target, "target", "Whom it is for: one, a list, a group or band", suggest.OfSeveral),
			command.Scale(&o.Amount),
			command.Mode(&o.Mode),
			command.Text(&o.Pose, "pose", "What you do, in your words", posts.MaxPose),
		}
	},
	Pose: func(o *powers.PowerUse) *string { return &o.Pose },
	Run:  Use,
}

var useButton = command.Button[view.PowerButton]{
	Run: func(c *command.Call, b view.PowerButton) (command.Response, error) {
		name, err := c.Campaign.NameOf(b.Actor)
		if err != nil {
			return command.Response{}, err
		}
		strike := combat.StrikeRef{Action: b.Action, Strike: b.Strike}
		return Use(c, powers.PowerUse{As: name, Key: b.Power, Against: strike})
	},
}

// Use pays for a power and plays it. One that only alters a card is told on that card, unless it has a pose.
func Use(c *command.Call, use powers.PowerUse) (command.Response, error) {
	if powers.IsAction(c.Campaign, use) {
		return post(c, use)
	}
	told, err := powers.UsePower(c.Campaign, use)
	if err != nil {
		return command.Response{}, err
	}
	a, u := command.Tell(told, "", drawUse), told.Result
	a.Log.Kind = gamelog.Staged
	c.Campaign.OpenScene()
	own := ownRoll(u)
	if !told.Private && (own.Roll != nil || use.Pose != "") {
		a.Log.Kind = gamelog.Rolled // With dice or words, it is its user's turn in the scene.
	}
	altered := len(u.Actions)+len(u.Rolls) > len(own.Rolls)
	if altered {
		a.Change = useNote(u.Power)
	}
	switch {
	case own.Roll != nil:
		a.Outcome = own
		if !altered {
			a.Style = runner.AsCard
		}
	case use.Pose == "":
		a = command.Reworking(a, a.Change, u.Outcome)
	}
	return a, nil
}

// post makes a power its user's action.
func post(c *command.Call, use powers.PowerUse) (command.Response, error) {
	told, err := fighting.Act(c.Campaign, fighting.ActOrder{
		Turn:  fighting.Turn{As: use.As, Pose: use.Pose},
		Kind:  string(combat.Misc),
		Power: use.Name, Target: use.Target, Mode: use.Mode, Amount: use.Amount,
		Waive: use.Waive, Extra: use.Extra,
	})
	if err != nil {
		return command.Response{}, err
	}
	return plays.Made(c, told), nil
}

var end = command.Slash[named]{
	Name:    "power end",
	Summary: "End an active power before the scene does",
	Example: "name:Untouchable Opponent",
	Access:  command.Table,
	Options: func(o *named) []command.Option {
		return []command.Option{
			command.Name(&o.Name, "name", "Which power", suggest.OfEffects).Needed(),
			command.As(&o.As),
		}
	},
	Run: func(c *command.Call, o named) (command.Response, error) {
		change, err := powers.EndPower(c.Campaign, o.As, o.Name)
		if err != nil {
			return command.Response{}, err
		}
		return command.Updated(change, "power ended"), nil
	},
}

// drawUse shows a power, its roll, and the rolls and attacks that it has changed.
func drawUse(u result.Update) chat.Message {
	p, rest := u.Power, u.Outcome
	m := chat.Message{Title: view.PowerTitle(p), Body: md.Stack(md.Words(p.Pose), view.PowerLines(p))}
	if own := ownRoll(u); own.Roll != nil {
		m, rest.Rolls = view.Outcome(own), u.Rolls[1:]
		rest.Roll, rest.Purse = nil, nil
		if len(rest.Rolls) > 0 {
			rest.Roll = &rest.Rolls[0]
		}
	}
	return view.Beneath(m, rest)
}

// ownRoll is the outcome of a power's own roll alone. It is empty if the power has none.
func ownRoll(u result.Update) result.Outcome {
	if u.Roll == nil || u.Roll.Power == nil || u.Roll.Power.Name != u.Power.Name {
		return result.Outcome{}
	}
	return result.Outcome{Roll: u.Roll, Rolls: u.Rolls[:1], Purse: u.Purse}
}

// useNote says who used what, for the cards that it alters.
func useNote(p *result.PowerPlayed) string { return md.Text(p.Who) + " uses " + md.Text(p.Name) }
