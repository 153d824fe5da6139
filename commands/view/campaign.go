package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

// GMs names a campaign's GMs.
func GMs(gms []combat.UserID) string {
	if len(gms) == 0 {
		return "There is no GM. A member with Manage Server can name one with " + md.Code("/campaign gm") + "."
	}
	return "GM: " + strings.Join(each(gms, md.User), ", ")
}

// Started welcomes a new campaign.
func Started(o result.Overview, thread bool) chat.Message {
	return chat.Message{
		Title: md.Text(o.Name) + " begins",
		Tone:  chat.Good,
		Body: md.Stack(
			GMs(o.GMs),
			md.Either(thread, "It covers this thread alone.", "It covers this channel and its threads."),
			md.Bold(
				"Players:",
			)+" tap below, or use "+md.Code(
				"/character import",
			)+" for a sheet of your own or a ready-made one.",
			md.Bold(
				"GM:",
			)+" ask for rolls with "+md.Code(
				"/call",
			)+". For a fight, try "+md.Code(
				"/enemy add name:Hound like:Ash Hound",
			)+
				", then "+md.Code(
				"/battle start with:band, Hound",
			)+".",
			md.Small(
				"Epic Dexterity adds to DV and Dash. For the bare formulas, type "+md.Code(
					"/campaign set setting:epic_dv value:off",
				)+". "+
					md.Code(
						"/campaign show",
					)+" lists every setting.",
			),
		),
		Buttons: []chat.Button{button.Primary(button.New("Make a character", NewScionButton{}))},
	}
}

func settings(list []engine.Setting) string {
	list = slices.DeleteFunc(slices.Clone(list), func(s engine.Setting) bool { return s.Name == "name" })
	return md.Dotted(each(list, func(s engine.Setting) string { return md.Text(s.Name + " " + s.Value) })...)
}

// Return is what someone coming back to a campaign needs besides its Overview. Its text is Markdown.
type Return struct {
	GM bool
	// News is what has happened to the reader's characters since they last posted.
	News string
	// Story is what everyone has written since then.
	Story string
	// Linked lists the campaign's channels, and Troubles what the GM should mend.
	Linked   []chat.ChannelID
	Troubles []string
}

// Overview tells someone where they are, what is waiting on them, and what they missed.
func Overview(o result.Overview, r Return) chat.Message {
	m := chat.Message{Title: md.Text(o.Name) + fmt.Sprintf(" · scene %d", o.Scene)}
	todo := slices.DeleteFunc(
		slices.Concat(waitingOnPlayer(o), waitingOnGM(o, r)),
		func(line string) bool { return line == "" },
	)
	if len(o.Mine) == 0 && !r.GM {
		todo = append(
			todo,
			"Make a character with "+md.Code(
				"/character create",
			)+", or bring one with "+md.Code(
				"/character import",
			)+".",
		)
	}
	if len(todo) == 0 {
		todo = []string{"Nothing."}
	}
	m.Body = md.Spaced(
		Section("Waiting on you", todo, func(line string) string { return line }),
		Section("You play", o.Mine, func(c result.Mine) string {
			return md.Stack(
				md.Dotted(md.Name(c.Name), Health(c.Health), md.List(c.Conditions), md.If(c.Away, "away")),
				md.Small(md.Dotted(Purse(c.Purse), Effects(c.Effects))),
			)
		}),
		md.If(r.News != "", md.Stack(md.Bold("Since you last posted"), r.News)),
		Section("Battles", o.Battles, func(b result.Battle) string {
			return md.Stack(
				fmt.Sprintf("Round %d in %s", b.Round, BattlePlace(b)),
				strings.ReplaceAll(Awaiting(b), "**", ""),
			)
		}),
		Section("The band", o.Band, func(s result.Seat) string {
			return md.Dotted(md.Text(s.Name), md.User(s.Player), Condition(s), md.If(s.Away, "away"))
		}),
		md.Stack(
			GMs(o.GMs),
			"Channels: "+strings.Join(each(r.Linked, md.Channel), ", "),
			md.Small(settings(o.Settings)),
		),
	)

	next := Offers(WithCalls(chat.Message{}, o.Calls).Buttons)
	if len(o.Battles) > 0 {
		next = append(next, TakeMyTurn(0))
	}
	var threats []result.Strike
	for _, c := range o.Mine {
		threats = append(threats, c.Threats...)
	}
	defend := DefenceButtons(threats)
	next = append(next, defend.Buttons...)
	for _, c := range o.Mine {
		next.Add(c.Purse != nil && c.Purse.StuntPoints > 0, button.New("Trade stunt points", TradesButton{}))
	}
	for i, b := range o.Battles {
		next.Add(
			true,
			button.New("Show the wheel"+md.If(len(o.Battles) > 1, fmt.Sprintf(" %d", i+1)), WheelButton{b.ID}),
		)
	}
	next.Add(len(o.Requests) > 0, InboxButton())
	for _, id := range o.ToApply {
		next.Add(true, button.New(fmt.Sprintf("Apply #%d", id), ApplyButton{First: id, Count: 1}))
	}
	m.Buttons = Fit(next)
	return m
}

func waitingOnPlayer(o result.Overview) (todo []string) {
	for _, c := range o.Calls {
		todo = append(
			todo,
			fmt.Sprintf(
				"The call for %s in %s is waiting for %s.",
				md.Text(c.Pool),
				md.Channel(c.Channel),
				SomeOf(c.Waiting),
			),
		)
	}
	for _, c := range o.Mine {
		todo = append(
			todo,
			md.If(
				c.Awaited,
				fmt.Sprintf(
					"Post an action for %s in %s, who is up on tick %d.",
					md.Text(c.Name),
					md.Channel(c.Channel),
					c.Tick,
				),
			),
		)
		for _, s := range c.Threats {
			todo = append(
				todo,
				md.If(
					s.Hit,
					fmt.Sprintf(
						"You can still answer the attack by %s on %s (%s).",
						md.Who(s.Attacker),
						md.Who(s.Target),
						StrikeResult(s),
					),
				),
			)
		}
	}
	return todo
}

func waitingOnGM(o result.Overview, r Return) []string {
	if !r.GM {
		return nil
	}
	todo := slices.Concat(r.Troubles, []string{
		md.If(
			len(o.Requests) > 0,
			"Answer "+md.Count(len(o.Requests), "request", "requests")+" in "+md.Code("/inbox")+".",
		),
		md.If(len(o.Drafts) > 0, "Approve when ready: "+md.List(o.Drafts)+"."),
		md.If(
			o.Unapplied > 0,
			"Apply or withdraw "+md.Count(o.Unapplied, "attack", "attacks")+" made outside a battle.",
		),
	})
	for _, b := range o.Battles {
		own := slices.DeleteFunc(
			slices.Clone(b.Seats),
			func(s result.Seat) bool { return !s.Awaited || s.Player != "" },
		)
		todo = append(
			todo,
			md.If(
				len(own) > 0,
				"Post for "+SomeOf(each(own, func(s result.Seat) string { return s.Name }))+" in "+BattlePlace(b)+".",
			),
			md.If(
				len(b.Seats) > 0 && len(awaited(b)) == 0,
				fmt.Sprintf("Resolve round %d in %s.", b.Round, BattlePlace(b)),
			),
		)
	}
	return todo
}

// CatchUp tells someone the story that they missed, what it did to them, and what is waiting on them.
func CatchUp(o result.Overview, r Return) chat.Message {
	todo := md.Stack(slices.Concat(waitingOnPlayer(o), waitingOnGM(o, r))...)
	return chat.Message{
		Title:   "Since you last posted",
		Buttons: Overview(o, r).Buttons,
		Body: md.Spaced(
			cmp.Or(r.Story, "Nothing has been written."),
			md.If(r.News != "", md.Stack(md.Bold("What it did to you"), r.News)),
			md.Stack(md.Bold("Waiting on you"), cmp.Or(todo, "Nothing.")),
		),
	}
}

// NewScionButton opens the form that starts a character.
type NewScionButton struct{}

// Verb names the button in its id.
func (NewScionButton) Verb() button.Verb { return "newscion" }

// TradesButton shows the presser what their stunt points can buy.
type TradesButton struct{}

// Verb names the button in its id.
func (TradesButton) Verb() button.Verb { return "trades" }
