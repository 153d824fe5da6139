package campaigns

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/calls"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/sheets"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/campaigns"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/result"
	"scionbot/engine/scenes"
)

var show = command.Slash[command.None]{
	Name:    "campaign show",
	Summary: "Where you are, what is waiting on you, and what you missed",
	Access:  command.Table,
	Reads:   true,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		o := campaigns.OverviewOf(c.Campaign)
		missed, err := news(c, o)
		a := command.Private(chat.Message{
			Title:   md.Text(o.Name) + fmt.Sprintf(" · scene %d", o.Scene),
			Buttons: nextSteps(c, o),
			Body: md.Spaced(
				waitingOnCaller(c, o),
				ownCharacters("You play", o),
				md.If(missed != "", md.Stack(md.Bold("Since you last posted"), missed)),
				listScenes(c, o.Scenes),
				view.Section("Last posted", o.Silences, silenceLine),
				view.Section("Battles", o.Battles, battleLines),
				view.Section("The band", o.Band, bandLine),
				md.Stack(
					listGMs(o.GMs),
					"Channels: "+strings.Join(lists.Map(c.State.Channels, md.Channel), ", "),
					md.Small(listSettings(o.Settings)),
				),
			),
		})
		a.Data = command.Keyed("campaign", o)
		return a, err
	},
}

func ownCharacters(title string, o campaigns.Overview) string {
	return view.Section(title, o.Mine, func(m result.Mine) string {
		xp := o.Budgets[m.ID].XP
		return md.Stack(
			md.Dotted(md.Name(m.Name), view.Health(m.Health), md.List(m.Conditions), md.If(m.Away, "away")),
			md.Small(md.Dotted(view.Purse(m.Purse), md.If(xp > 0, fmt.Sprint(xp, " XP")), view.Effects(m.Effects))),
		)
	})
}

// listScenes gives the GM every open scene, and a player the titled ones.
func listScenes(c *command.Call, open []scenes.Scene) string {
	open = slices.DeleteFunc(
		slices.Clone(open),
		func(s scenes.Scene) bool { return s.Name == "" && !c.Campaign.IsGM() },
	)
	return view.Section("Scenes", open, func(s scenes.Scene) string {
		heading := md.Dotted(view.SceneTitle(s.Number, s.Name), view.ScenePlace(s.Channel))
		return md.Stack(heading, md.Small(view.SceneAwaits(s.Waiting)))
	})
}

func silenceLine(s scenes.Silence) string {
	last := md.Either(s.Since.IsZero(), "nothing yet", md.Ago(s.Since))
	return md.Dotted(md.List(s.Characters)+": "+last, md.If(s.Away, "away"))
}

func turnsToWrite(c *command.Call, open []scenes.Scene) (todo []string) {
	for _, s := range open {
		mine := s.Side == scenes.ForCast && slices.Contains(s.Users, combat.UserID(c.User.ID))
		if mine || s.Side == scenes.ForGM && c.Campaign.IsGM() {
			todo = append(todo, "It is your turn to write in "+md.Name(s.Name)+", in "+view.ScenePlace(s.Channel)+".")
		}
	}
	return todo
}

func battleLines(b result.Battle) string {
	round := fmt.Sprintf("Round %d in %s", b.Round, view.BattlePlace(b))
	return md.Stack(round, strings.ReplaceAll(view.Awaiting(b), "**", ""))
}

func bandLine(s result.Seat) string {
	return md.Dotted(md.Text(s.Name), md.User(s.Player), view.Condition(s), md.If(s.Away, "away"))
}

func listGMs(gms []combat.UserID) string {
	if len(gms) == 0 {
		return "There is no GM. A member with Manage Server can name one with `/campaign gm`."
	}
	return "GM: " + strings.Join(lists.Map(gms, md.User), ", ")
}

func listSettings(list []engine.Setting) string {
	list = slices.DeleteFunc(slices.Clone(list), func(s engine.Setting) bool { return s.Name == "name" })
	return md.Dotted(lists.Map(list, func(s engine.Setting) string { return md.Text(s.Name + " " + s.Value) })...)
}

// nextSteps offers a button for each thing that is waiting on the reader.
func nextSteps(c *command.Call, o campaigns.Overview) []chat.Button {
	next := view.Offers(calls.Listed(chat.Message{}, o.Calls).Buttons)
	next.Add(len(o.Mine) == 0 && !c.Campaign.IsGM(), makeACharacter())
	for _, m := range o.Mine {
		next.Add(m.Away, button.New(m.Name+" is back", view.BackButton{Actor: m.ID}))
	}
	next.Add(len(o.Battles) > 0, view.TakeMyTurn(0))
	var threats []result.Strike
	for _, m := range o.Mine {
		threats = append(threats, m.Threats...)
	}
	next = append(next, view.DefenceButtons(threats).Buttons...)
	for _, m := range o.Mine {
		next.Add(m.Purse != nil && m.Purse.StuntPoints > 0, button.New("Trade stunt points", view.TradesButton{}))
	}
	// Buttons of one label could not be told apart, so one character is offered at a time.
	if i := slices.IndexFunc(o.Mine, func(m result.Mine) bool { return sheets.HasFreeDots(o.Budgets[m.ID]) }); i >= 0 {
		next = append(next, sheets.Spending(o.Mine[i].ID, o.Budgets[o.Mine[i].ID])...)
	}
	for i, b := range o.Battles {
		label := "Show the wheel" + md.If(len(o.Battles) > 1, fmt.Sprintf(" %d", i+1))
		next = append(next, button.New(label, view.WheelButton{Battle: b.ID}))
	}
	next.Add(len(o.Requests)+o.Gifts > 0 || o.SecretRolls, view.InboxButton())
	for _, id := range o.ToApply {
		next = append(next, button.New(fmt.Sprintf("Apply #%d", id), view.ApplyButton{First: id, Count: 1}))
	}
	return view.Fit(next)
}

func waitingOnCaller(c *command.Call, o campaigns.Overview) string {
	todo := append(turnsToWrite(c, o.Scenes), waitingOnPlayer(o)...)
	if c.Campaign.IsGM() {
		todo = slices.Concat(todo, c.State.Standing(), waitingOnGM(o))
	} else if len(o.Mine) == 0 {
		todo = append(todo, "Make a character with `/character create`, or bring one with `/character import`.")
	}
	return md.Stack(md.Bold("Waiting on you"), cmp.Or(md.Stack(todo...), "Nothing."))
}

func waitingOnPlayer(o campaigns.Overview) (todo []string) {
	add := func(format string, args ...any) { todo = append(todo, fmt.Sprintf(format, args...)) }
	for _, c := range o.Calls {
		add("The call for %s in %s is waiting for %s.", md.Text(c.Pool), md.Channel(c.Channel), view.SomeOf(c.Waiting))
	}
	for _, m := range o.Mine {
		if m.Away {
			add("%s is marked as away, so no scene or round waits for them.", md.Text(m.Name))
		}
		if m.Awaited {
			add("Post an action for %s in %s, who is up on tick %d.", md.Text(m.Name), md.Channel(m.Channel), m.Tick)
		}
		if sheets.HasFreeDots(o.Budgets[m.ID]) {
			add("%s has free dots to spend.", md.Text(m.Name))
		}
		for _, s := range m.Threats {
			if s.Hit {
				const open = "You can still answer the attack by %s on %s (%s)."
				add(open, md.Who(s.Attacker), md.Who(s.Target), view.StrikeResult(s))
			}
		}
	}
	return todo
}

func waitingOnGM(o campaigns.Overview) []string {
	todo := []string{
		md.If(len(o.Requests) > 0, "Answer "+md.Count(len(o.Requests), "request", "requests")+" in `/inbox`."),
		md.If(o.SecretRolls, "Read the secret rolls in `/inbox`."),
		md.If(o.Gifts > 0, "Look over "+md.Count(o.Gifts, "change", "changes")+" to players' sheets in `/inbox`."),
		md.If(len(o.Drafts) > 0, "Approve when ready: "+md.List(o.Drafts)+"."),
		md.If(
			o.Unapplied > 0,
			"Apply or withdraw "+md.Count(o.Unapplied, "attack", "attacks")+" made outside a battle.",
		),
	}
	for _, b := range o.Battles {
		var own []string
		for _, s := range b.Seats {
			if s.Awaited && s.Player == "" {
				own = append(own, s.Name)
			}
		}
		ready := len(b.Seats) > 0 && len(view.Awaited(b)) == 0
		todo = append(todo,
			md.If(len(own) > 0, "Post for "+view.SomeOf(own)+" in "+view.BattlePlace(b)+"."),
			md.If(ready, fmt.Sprintf("Resolve round %d in %s.", b.Round, view.BattlePlace(b))),
		)
	}
	return todo
}
