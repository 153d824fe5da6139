package turns

import (
	"fmt"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/lists"
	"scionbot/engine/result"
)

// panelButton opens a character's panel.
type panelButton struct{ Character combat.ActorID }

func (panelButton) Verb() button.Verb { return "panel" }

var pressPanel = command.Button[panelButton]{
	Reads: true,
	Run: func(c *command.Call, pressed panelButton) (command.Response, error) {
		return showPanel(c, fighting.Picks{Actor: pressed.Character}, 0)
	},
}

// pickSelect is one of the selects on a character's panel.
type pickSelect struct {
	Picked picked
	Page   int
	Which  selectName
}

func (pickSelect) Verb() button.Verb { return "pick" }

var pick = command.Button[pickSelect]{
	Reads: true,
	Run: func(c *command.Call, used pickSelect) (command.Response, error) {
		picks := used.Picked.picks()
		keys, page := chosenKeys(c.Values, used.Page)
		switch {
		case used.Which == extrasSelect:
			picks.Extras = keys[:min(len(keys), mostExtras)]
		case len(keys) == 0:
		case used.Which == targetSelect:
			picks.Target = keys[0]
		case used.Which == actionSelect, used.Which == quickSelect:
			picks.Action, picks.Extras = keys[0], nil
		}
		return inPlace(showPanel(c, picks, page))
	},
}

// showPanel answers with a character's panel. Page says which of many options are listed.
func showPanel(c *command.Call, picks fighting.Picks, page int) (command.Response, error) {
	p, err := fighting.PanelOf(c.Campaign, picks)
	if err != nil {
		return command.Response{}, err
	}
	response := command.Private(drawPanel(p, page))
	if c.Campaign.KeptPose() != "" && p.Open {
		response.Body = md.Stack(response.Body, md.Small("Your pose is kept for the form."))
	}
	response.Data, response.Unlogged = command.Keyed("panel", p), true
	return response, nil
}

func drawPanel(p fighting.Panel, page int) chat.Message {
	me := p.Me
	round, tick := fmt.Sprintf("round %d", p.Round), fmt.Sprintf("tick %d", p.Tick)
	m := chat.Message{Title: md.Dotted(md.Text(me.Name), md.If(p.Seated, round), md.If(p.Seated && p.Open, tick))}
	m.Plain = true
	posted := lists.Map(p.Posted.Actions, func(a result.Action) string { return "Posted: " + view.ActionLine(a) })
	health := view.Capital(view.Health(me.Health))
	m.Body = md.Stack(
		md.Stack(lists.Map(p.Changes, md.Name)...),
		md.Dotted(health, md.List(me.Conditions), view.Defences(me.Guard), md.If(me.Aimed, "aiming")),
		md.Small(md.Dotted(view.Purse(me.Purse), view.Effects(me.Effects))),
		hitsOnMe(p),
		md.Stack(posted...),
		prospects(p),
		followersPlans(p),
	)
	if len(p.Changes) > 0 || p.Obstacle != "" {
		m.Tone = chat.Warning
	}
	if p.Open {
		m.Selects = panelSelects(p, page)
	} else if p.Followers != nil {
		m.Selects = squadSelects(*p.Followers, view.Round{Battle: p.Battle, Number: p.Round}, me.ID, page)
	}
	const rows, perRow = 5, 5
	buttons := panelButtons(p)
	buttons = buttons[:min(len(buttons), perRow*(rows-len(m.Selects)))]
	m.Buttons = originOfPanel(me.ID).On(buttons)
	return m
}

func panelButtons(p fighting.Panel) (next view.Offers) {
	seat := view.SeatButton{Battle: p.Battle, Character: p.Me.ID}
	forAll := view.PostAllButton{Round: view.Round{Battle: p.Battle, Number: p.Round}, Leader: p.Me.ID}
	next.Add(p.Open && p.Obstacle == "", button.Primary(button.New("Post", poseButton{carry(p.Picks)})))
	next.Add(p.Followers != nil, button.Primary(button.New("Post for all", forAll)))
	next.Add(p.Battle != 0 && !p.Seated && !p.Me.Down(), button.Primary(button.New("Join battle", seat)))
	next.Add(len(view.OpenHits(p.Me.Threats)) > 0, button.New("Defend", view.DefendButton{}))
	if last := len(p.Posted.Actions) - 1; last >= 0 {
		next = append(next, view.SecondThoughts(p.Posted.Actions[last])...)
	}
	return next
}

func followersPlans(p fighting.Panel) string {
	if p.Followers == nil {
		return ""
	}
	return squadPlans("Your followers will do this", *p.Followers)
}

func hitsOnMe(p fighting.Panel) string {
	const mostHits = 3
	hits := view.OpenHits(p.Me.Threats)
	if len(hits) == 0 {
		return ""
	}
	lines := lists.Map(hits[:min(len(hits), mostHits)], func(s result.Strike) string {
		return md.Who(s.Attacker) + " → you: " + view.StrikeInBrief(s)
	})
	warning := md.If(p.Open && p.Me.HasOpenHit, md.Small("Posting closes the hits of the last round."))
	return md.Stack(md.Stack(lines...), warning)
}

// prospects is the line that says what can be done now, or how the chosen attack is likely to go.
func prospects(p fighting.Panel) string {
	switch {
	case p.Me.Down():
		return "Nobody who is down takes a turn."
	case p.Battle != 0 && !p.Seated:
		return "A battle is under way. Roll Join Battle to take a seat."
	case !p.Open:
		return md.If(p.Followers == nil, md.Small("That is all for this round."))
	case p.Obstacle != "":
		return md.Name(p.Obstacle)
	case p.Odds != nil:
		o := p.Odds
		return md.Who(o.Target) + ": " + md.Dotted(
			md.Bold(view.Percent(o.Chance))+" to hit",
			fmt.Sprintf("%.1f %s", o.Mean, o.Type.Name()),
			view.Percent(o.Fell)+" to fell",
		)
	case p.Attacks:
		return md.Who(chosen(p.TargetOptions).Name) + ": its numbers are secret, so there are no odds."
	}
	return md.Small(md.Text(p.Action().Hint))
}

func panelSelects(p fighting.Panel, page int) (selects []chat.Select) {
	targets := slices.Clone(p.TargetOptions)
	for i, t := range p.Targets {
		ally := md.If(t.Player != "" && p.Me.Player != "", "ally")
		state := md.Dotted(view.Defences(t.Guard), view.Health(t.Health), md.List(t.Conditions))
		targets[i].Hint = md.Unescape(md.Dotted(ally, md.Text(t.Place), state))
	}
	add := func(name string, which selectName, options []fighting.Option, most int) {
		if len(options) > 0 {
			id, choices := button.ID(pickSelect{carry(p.Picks), page, which}), paged(options, page)
			selects = append(selects, chat.Select{ID: id, Name: name, Choices: choices, Most: min(most, len(choices))})
		}
	}
	add("Target", targetSelect, targets, 0)
	add("Action", actionSelect, p.Actions, 0)
	if p.Power != nil {
		add("Mode", extrasSelect, p.Extras, 0)
	} else {
		add("Extras", extrasSelect, p.Extras, mostExtras)
	}
	add("Or a power that takes no turn", quickSelect, p.Quick, 0)
	return selects
}
