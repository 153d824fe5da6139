package view

import (
	"fmt"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/result"
)

// TurnPanel shows a character's turn. Page says which of many targets are listed.
func TurnPanel(p fighting.Panel, page int) chat.Message {
	me := p.Me
	m := chat.Message{
		Title: md.Dotted(
			md.Text(me.Name),
			md.If(p.Seated, fmt.Sprintf("round %d", p.Round)),
			md.If(p.Seated && p.Open, fmt.Sprintf("tick %d", p.Tick)),
		),
	}
	hits := OpenHits(me.Threats)
	m.Body = md.Stack(
		md.Stack(each(p.Changes, func(change string) string { return md.Bold(md.Text(change)) })...),
		md.Dotted(Capital(Health(me.Health)), md.List(me.Conditions), defenceOf(me.Guard), md.If(me.Aimed, "aiming")),
		md.Small(md.Dotted(Purse(me.Purse), Effects(me.Effects))),
		md.If(
			len(hits) > 0,
			md.Stack(
				md.Stack(each(hits[:min(len(hits), 3)], hitOnMe)...),
				md.If(p.Open && me.HasOpenHit, md.Small("Posting closes the hits of the last round.")),
			),
		),
		md.Stack(each(p.Posted.Actions, func(a result.Action) string { return "Posted: " + ActionLine(a) })...),
		turnState(p),
	)
	if len(p.Changes) > 0 || p.Obstacle != "" {
		m.Tone = chat.Warning
	}
	var next Offers
	if p.Open {
		m.Selects = turnSelects(p, page)
		next.Add(
			p.Obstacle == "",
			chat.Button{
				Label:   "Post",
				ID:      button.OldID(button.Pose, p.Picks.Actor, button.WritePicks(p.Picks)...),
				Primary: true,
			},
		)
	}
	next.Add(
		p.Battle != 0 && !p.Seated && !isDown(me.Seat),
		button.Primary(button.OldNew("Join battle", button.Seat, p.Battle, int(me.ID))),
	)
	next.Add(len(hits) > 0, button.OldNew("Defend", button.Defend, 0))
	if last := len(p.Posted.Actions) - 1; last >= 0 {
		next = append(next, secondThoughts(p.Posted.Actions[last])...)
	}
	const rows, perRow = 5, 5
	m.Buttons = button.Origin{
		Verb: button.Panel,
		ID:   int(me.ID),
	}.On(
		next[:min(len(next), perRow*(rows-len(m.Selects)))],
	)
	return m
}

// secondThoughts offers what can still be done about a posted action.
func secondThoughts(a result.Action) []chat.Button {
	a.Appliable = false
	buttons := nextSteps(result.Outcome{Actions: []result.Action{a}, Roll: a.Roll}, false)
	if a.Roll == nil && a.Kind != combat.Strikes {
		buttons = append(buttons, button.OldNew("Withdraw", button.Withdraw, a.ID))
	}
	return buttons
}

func hitOnMe(s result.Strike) string { return md.Who(s.Attacker) + " → you: " + StrikeInBrief(s) }

func defenceOf(g *result.Guard) string {
	switch {
	case g == nil:
		return ""
	case g.Parry != g.Dodge:
		return fmt.Sprintf("Dodge %d, Parry %d", g.Dodge, g.Parry)
	}
	return fmt.Sprintf("DV %d", g.Dodge)
}

// turnState is the line that says what can be done now, or how the chosen attack is likely to go.
func turnState(p fighting.Panel) string {
	switch {
	case isDown(p.Me.Seat):
		return "Nobody who is down takes a turn."
	case p.Battle != 0 && !p.Seated:
		return "A battle is under way. Roll Join Battle to take a seat."
	case !p.Open:
		return md.Small("That is all for this round.")
	case p.Obstacle != "":
		return md.Bold(md.Text(p.Obstacle))
	case p.Odds != nil:
		o := p.Odds
		return fmt.Sprintf(
			"%s: %s to hit · %.1f %s · %s to fell",
			md.Who(o.Target),
			md.Bold(Percent(o.Chance)),
			o.Mean,
			o.Type.Name(),
			Percent(o.Fell),
		)
	case p.Attacks:
		return md.Who(chosen(p.TargetOptions).Name) + ": its numbers are secret, so there are no odds."
	}
	return md.Small(md.Text(chosen(p.Actions).Hint))
}

func chosen(options []fighting.Option) fighting.Option {
	return options[max(slices.IndexFunc(options, func(o fighting.Option) bool { return o.Chosen }), 0)]
}

// The selects of a panel, as their ids name them.
const (
	PickTarget = "t"
	PickAction = "a"
	PickExtras = "x"
	PickUnit   = "u"
)

func turnSelects(p fighting.Panel, page int) (selects []chat.Select) {
	targets := slices.Clone(p.TargetOptions)
	for i, t := range p.Targets {
		targets[i].Hint = md.Unescape(
			md.Dotted(
				md.If(t.Player != "" && p.Me.Player != "", "ally"),
				defenceOf(t.Guard),
				Health(t.Health),
				md.List(t.Conditions),
			),
		)
	}
	add := func(name, which string, options []fighting.Option, most int) {
		if len(options) > 0 {
			id := button.OldID(button.Pick, p.Picks.Actor, append(button.WritePicks(p.Picks), fmt.Sprint(page), which)...)
			choices := paged(options, page)
			selects = append(selects, chat.Select{ID: id, Name: name, Choices: choices, Most: min(most, len(choices))})
		}
	}
	add("Target", PickTarget, targets, 0)
	add("Action", PickAction, p.Actions, 0)
	if p.Power != nil {
		add("Mode", PickExtras, p.Extras, 0)
		return selects
	}
	add("Extras", PickExtras, p.Extras, button.MostExtras)
	return selects
}

// More is the value of the choice that turns to a select's next page.
const More = "+"

// paged fits options to a select. Those that are chosen are on every page.
func paged(options []fighting.Option, page int) (choices []chat.Choice) {
	const most = 25
	turns := len(options) > most
	if turns {
		kept := slices.DeleteFunc(slices.Clone(options), func(o fighting.Option) bool { return !o.Chosen })
		rest := slices.DeleteFunc(slices.Clone(options), func(o fighting.Option) bool { return o.Chosen })
		pages := slices.Collect(slices.Chunk(rest, most-1-len(kept)))
		options = slices.Concat(kept, pages[max(page, 0)%len(pages)])
	}
	for _, o := range options {
		if !slices.ContainsFunc(choices, func(c chat.Choice) bool { return c.Value == string(o.Key) }) {
			choices = append(choices, chat.Choice{Label: o.Name, Value: string(o.Key), Hint: o.Hint, Chosen: o.Chosen})
		}
	}
	if turns {
		choices = append(choices, chat.Choice{Label: "More…", Value: More})
	}
	return choices
}

// GMPanel shows the GM a round: who has posted, what the GM's own will do, and the stunts to rule on.
func GMPanel(p fighting.GMPanel, page int) chat.Message {
	const mostStunts = 5
	b := p.Battle
	m := chat.Message{Title: fmt.Sprintf("Round %d · tick %d", b.Round, b.Tick)}
	names := func(keep func(result.Seat) bool) string {
		kept := slices.DeleteFunc(slices.Clone(b.Seats), func(s result.Seat) bool { return !keep(s) })
		return And(Shortened(each(kept, func(s result.Seat) string { return s.Name }), md.Listed))
	}
	posted := names(func(s result.Seat) bool { return s.Posted })
	players := names(func(s result.Seat) bool { return s.Awaited && s.Player != "" })
	m.Body = md.Stack(
		md.If(posted != "", "Posted: "+posted+"."),
		md.If(players != "", md.Bold("Waiting for "+players+".")),
		md.If(len(b.Seats) == 0, "Nobody is standing on the wheel."),
		Deadline(b),
		Section("Yours will do this", Alike(p.Plans, samePlan), planLine),
		Section(
			"Stunts to rule on, the first with the buttons",
			p.Stunts[:min(len(p.Stunts), mostStunts)],
			func(r engine.Request) string {
				return md.Stack(md.Who(r.Who)+", for "+purposes[r.For]+":", requestText(r))
			},
		),
	)

	var next Offers
	resolve := resolveButton(b.ID, b.Round)
	resolve.Primary = len(awaited(b)) == 0
	next.Add(len(p.Plans) > 0, postForAll(b.ID, b.Round))
	next.Add(len(b.Seats) > 0, resolve)
	if len(p.Stunts) > 0 {
		next = append(next, Answers(p.Stunts[0])...)
	}
	next.Add(Won(b), button.OldNew("End the battle", button.End, b.ID))
	m.Buttons = button.Origin{Verb: button.Turn, ID: int(b.ID)}.On(next)
	if p.Own != 0 {
		m.Buttons = append(m.Buttons, button.OldNew("Play "+p.OwnName, button.Panel, p.Own))
	}
	add := func(name, which string, options []fighting.Option) {
		if len(options) > 1 {
			id := button.OldID(button.Plan, b.ID, fmt.Sprint(b.Round), string(p.Unit), fmt.Sprint(page), which)
			m.Selects = append(m.Selects, chat.Select{ID: id, Name: name, Choices: paged(options, page)})
		}
	}
	add("Whose plan to change", PickUnit, p.Units)
	add("Change the target", PickTarget, p.Targets)
	add("Change the action", PickAction, p.Actions)
	return m
}

func samePlan(a, b fighting.Planned) bool {
	a.Who = b.Who
	return a.Group != "" && a == b
}

func planLine(set []fighting.Planned) string {
	p := set[0]
	who := Members(
		p.Group,
		each(set, func(p fighting.Planned) string { return p.Who }),
		md.Listed,
	) + md.If(
		p.Unseen,
		" (unseen)",
	)
	if p.Target == "" {
		return who + ": " + p.Title
	}
	return md.Join(
		" ",
		who,
		"→",
		md.Listed(p.Target),
		md.If(p.Weapon != "", "with "+md.Text(p.Weapon)),
		md.If(p.Title != "Attack", "("+p.Title+")"),
	)
}

// ChoiceTitle says what a panel has chosen, in plain text.
func ChoiceTitle(p fighting.Panel) string {
	action := chosen(p.Actions).Name
	if p.Attacks {
		return action + " on " + chosen(p.TargetOptions).Name
	}
	return p.Me.Name + ": " + action
}
