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
	"scionbot/engine/result"
)

func showGMPanel(c *command.Call, battle combat.BattleID, unit fighting.OptionKey, page int) (command.Response, error) {
	if err := c.Campaign.NeedReferee(); err != nil {
		return command.Response{}, err
	}
	p, err := fighting.GMPanelOf(c.Campaign, battle, unit)
	if err != nil {
		return command.Response{}, err
	}
	response := command.Private(drawGMPanel(p, page))
	response.Data, response.Unlogged = command.Keyed("panel", p), true
	return response, nil
}

// drawGMPanel shows the GM a round: who has posted, what the GM's own will do, and the stunts to rule on.
func drawGMPanel(p fighting.GMPanel, page int) chat.Message {
	const mostStunts = 5
	b := p.Battle
	posted := seated(b, func(s result.Seat) bool { return s.Posted })
	players := seated(b, func(s result.Seat) bool { return s.Awaited && s.Player != "" })
	stunts := p.Stunts[:min(len(p.Stunts), mostStunts)]
	m := chat.Message{
		Title: fmt.Sprintf("Round %d · tick %d", b.Round, b.Tick),
		Body: md.Stack(
			md.If(posted != "", "Posted: "+posted+"."),
			md.If(players != "", md.Bold("Waiting for "+players+".")),
			md.If(len(b.Seats) == 0, "Nobody is standing on the wheel."),
			view.Deadline(b),
			squadPlans("Yours will do this", p.Squad),
			view.Section("Stunts to rule on, the first with the buttons", stunts, view.StuntAsked),
		),
		Plain:   true,
		Selects: squadSelects(p.Squad, view.Round{Battle: b.ID, Number: b.Round}, 0, page),
		Buttons: originOfGMPanel(b.ID).On(gmButtons(p)),
	}
	if p.Own != 0 {
		m.Buttons = append(m.Buttons, button.New("Play "+p.OwnName, panelButton{p.Own}))
	}
	return m
}

func gmButtons(p fighting.GMPanel) (next view.Offers) {
	b := p.Battle
	round := view.Round{Battle: b.ID, Number: b.Round}
	resolve := round.Resolve()
	resolve.Primary = !slices.ContainsFunc(b.Seats, func(s result.Seat) bool { return s.Awaited })
	next.Add(len(p.Plans) > 0, round.PostForAll())
	next.Add(len(b.Seats) > 0, resolve)
	next.Add(len(b.Seats) > 0, round.Narrate())
	if len(p.Stunts) > 0 {
		next = append(next, view.Answers(p.Stunts[0])...)
	}
	next.Add(view.Won(b), button.New("End the battle", view.EndButton{Battle: b.ID}))
	return next
}

// seated names those on the wheel whom keep accepts.
func seated(b result.Battle, keep func(result.Seat) bool) string {
	var names []string
	for _, s := range b.Seats {
		if keep(s) {
			names = append(names, s.Name)
		}
	}
	return view.And(view.Shortened(names, md.Listed))
}
