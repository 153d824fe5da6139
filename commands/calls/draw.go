package calls

import (
	"fmt"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/calls"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/result"
)

// rollButton makes the presser's roll for one pass of a call. The form that asks for a pose has the same id.
type rollButton struct {
	Call combat.CallID
	Pass int
}

// poseButton opens that form.
type poseButton rollButton

// restButton rolls for everyone whom a pass of a call still awaits.
type restButton rollButton

// closeButton ends a call with the rolls that it has.
type closeButton struct{ Call combat.CallID }

func (rollButton) Verb() button.Verb { return "callroll" }

func (poseButton) Verb() button.Verb { return "callpose" }

func (restButton) Verb() button.Verb { return "callrest" }

func (closeButton) Verb() button.Verb { return "callclose" }

func addsUp(c *calls.Standing) bool { return c.Kind != calls.Each }

// draw shows a called roll, and whom it still awaits.
func draw(c *calls.Standing) chat.Message {
	m := drawRolls(c)
	due := md.If(!c.Due.IsZero(), " Roll by "+md.When(c.Due)+".")
	m.Body = md.Stack(m.Body, md.If(c.Open, md.Small("Waiting for "+view.SomeOf(c.Waiting)+"."+due)))
	m.Buttons = callButtons(c)
	return m
}

// drawRolls is the part of a call that stays true, and so goes in the log. It has a line for each who has rolled.
func drawRolls(c *calls.Standing) chat.Message {
	m := chat.Message{
		Title: md.Dotted(md.If(c.ID == 0, "Secret"), md.Text(c.Pool), md.If(addsUp(c), string(c.Kind)), goal(c)),
		Plain: true,
	}
	const mostLines = 16
	shown := c.Results[max(len(c.Results)-mostLines, 0):]
	line := func(r calls.Result) string { return barredIf(r.Spoiler, callLine(c, r)) }
	// A total would give away a roll that is behind bars.
	anySpoiler := slices.ContainsFunc(c.Results, func(r calls.Result) bool { return r.Spoiler })
	m.Body = md.Stack(
		md.Words(c.Note),
		md.Stack(lists.Map(shown, line)...),
		md.If(addsUp(c) && len(c.Results) > 0 || c.RivalTotal != nil, barredIf(anySpoiler, md.Bold(total(c)))),
		md.If(!c.Open && len(c.Results) == 0, "Closed with no rolls."),
	)
	return m
}

func barredIf(spoiler bool, text string) string { return md.Either(spoiler, md.Spoiler(text), text) }

func goal(c *calls.Standing) string {
	switch {
	case c.Masked:
		return md.If(c.Rival != "", "against "+md.Who(c.Rival))
	case c.RivalTotal != nil:
		return fmt.Sprintf("a race to %d against %s", c.Needs, md.Who(c.Rival))
	case c.Rival != "":
		return fmt.Sprintf("to beat %d from %s", c.Needs-1, md.Who(c.Rival))
	}
	return fmt.Sprintf("difficulty %d", c.Needs)
}

func total(c *calls.Standing) string {
	if c.RivalTotal != nil {
		winner := md.Either(c.Passed, ": the band wins", ": the band loses")
		totals := fmt.Sprintf("The band has %d, and %s %d", c.Total, md.Who(c.Rival), *c.RivalTotal)
		return totals + md.If(!c.Open && !c.Masked, winner)
	}
	if c.Masked {
		return fmt.Sprintf("%d in all", c.Total)
	}
	return fmt.Sprintf("%d of %d", c.Total, c.Needs) + md.If(c.Passed || !c.Open, ": "+view.PassOrFail(c.Passed))
}

func callLine(c *calls.Standing, r calls.Result) string {
	outcome := view.Successes(r.Successes)
	if r.Botch {
		outcome = "a botch"
	}
	if !addsUp(c) && !c.Masked {
		outcome = md.Bold(view.PassOrFail(r.Passed)) + ", " + outcome
	}
	if r.Roll == nil {
		return md.Who(r.Name) + ": " + outcome
	}
	return md.Stack(
		md.Dotted(
			md.Who(r.Name)+": "+outcome,
			view.FacesOf(&r.Roll.Tally),
			automatic(r.Roll.Thrown),
			md.If(r.Roll.Rerolled, "rerolled"),
			md.If(r.Roll.Deed, "Deed"),
		),
		md.Words(r.Roll.Note),
	)
}

// automatic names the successes that no die shows.
func automatic(t *result.Thrown) string {
	if t == nil || t.Auto == 0 {
		return ""
	}
	return md.Join(": ", fmt.Sprintf("%d automatic", t.Auto), view.Reasons(t.AutoFrom))
}

func callButtons(c *calls.Standing) []chat.Button {
	can := func(spend func(*result.Roll) bool) bool {
		return slices.ContainsFunc(c.Results, func(r calls.Result) bool {
			return r.Roll != nil && r.Roll.Player && (!r.Passed || c.Open) && spend(r.Roll)
		})
	}
	next := view.Offers(rollButtons(c))
	next.Add(c.Readable, button.New("Read", readButton{c.ID}))
	next.Add(c.Open, button.New("With a pose", poseButton{c.ID, c.Pass}))
	canReroll := can(func(r *result.Roll) bool { return !r.Rerolled && r.Means.Reroll })
	canDeed := can(func(r *result.Roll) bool { return !r.Deed && r.Means.Deed })
	next.Add(canReroll, button.New("Reroll", view.CallSpendButton{Call: c.ID}))
	next.Add(canDeed, button.New("Legendary Deed", view.CallSpendButton{Call: c.ID, Deed: true}))
	next.Add(c.Open, button.New("Roll for the rest", restButton{c.ID, c.Pass}))
	next.Add(c.Open, button.New("Close", closeButton{c.ID}))
	return next
}

// rollButtons go with a ping or a list for those whom a call awaits.
func rollButtons(c *calls.Standing) []chat.Button {
	if c == nil || !c.Open {
		return nil
	}
	return []chat.Button{button.Primary(button.New("Make the roll", rollButton{c.ID, c.Pass}))}
}

// awaits pings the players whose roll a call is waiting for.
func awaits(c *calls.Standing, except chat.UserID) []chat.Post {
	return view.Ping(c.Users, except, "The GM calls for "+md.Text(c.Pool)+md.If(c.Pass > 1, " again")+".")
}

// Listed adds to a private message the calls that await its reader.
func Listed(m chat.Message, open []calls.Standing) chat.Message {
	const most = 2
	for _, c := range open[max(len(open)-most, 0):] {
		m.Body = md.Stack(md.Bold("Called: "+md.Text(c.Pool))+", waiting for "+view.SomeOf(c.Waiting)+".", m.Body)
		if len(m.Buttons) < 5 {
			m.Buttons = append(m.Buttons, rollButtons(&c)...)
		}
	}
	return m
}

// felled pings the players whom a hazard has put down, and who can still answer it.
func felled(strikes []result.Strike, except chat.UserID) []chat.Post {
	var users []combat.UserID
	for _, s := range view.OpenHits(strikes) {
		if s.After != nil && s.After.Down() {
			users = append(users, s.Defender.User)
		}
	}
	return view.Ping(users, except, "The hazard puts you down, unless you can answer it.")
}
