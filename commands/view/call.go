package view

import (
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/result"
)

// CallRoll makes the presser's roll for one pass of a call. The form that asks for a pose has the same id.
type CallRoll struct {
	Call combat.CallID
	Pass int
}

// CallPose opens that form.
type CallPose CallRoll

// CallRest rolls for everyone whom a pass of a call still awaits.
type CallRest CallRoll

// CallClose ends a call with the rolls that it has.
type CallClose struct{ Call combat.CallID }

// CallSpend spends a reroll or a Deed on the presser's own answer to a call.
type CallSpend struct {
	Call combat.CallID
	Deed bool
}

// Verb names the button in its id.
func (CallRoll) Verb() button.Verb { return "callroll" }

// Verb names the button in its id.
func (CallPose) Verb() button.Verb { return "callpose" }

// Verb names the button in its id.
func (CallRest) Verb() button.Verb { return "callrest" }

// Verb names the button in its id.
func (CallClose) Verb() button.Verb { return "callclose" }

// Verb names the button in its id.
func (CallSpend) Verb() button.Verb { return "callspend" }

func addsUp(c *result.Call) bool { return c.Kind != string(engine.CallKinds[0]) }

// Call shows a called roll, with a line for each who has rolled.
func Call(c *result.Call) chat.Message {
	goal := fmt.Sprintf("difficulty %d", c.Needs)
	if c.Rival != "" {
		goal = fmt.Sprintf("to beat %d from %s", c.Needs-1, md.Who(c.Rival))
	}
	m := chat.Message{
		Title:   md.Dotted(md.If(c.ID == 0, "Secret"), md.Text(c.Pool), md.If(addsUp(c), c.Kind), goal),
		Buttons: callButtons(c),
	}
	const mostLines = 16
	shown := c.Results[max(len(c.Results)-mostLines, 0):]
	m.Body = md.Stack(
		md.Words(c.Note),
		md.Stack(each(shown, func(r result.CallResult) string { return callLine(c, r) })...),
		md.If(
			addsUp(c) && len(c.Results) > 0,
			md.Bold(fmt.Sprintf("%d of %d", c.Total, c.Needs)+md.If(c.Passed || !c.Open, ": "+passOrFail(c.Passed))),
		),
		md.If(
			c.Open,
			md.Small("Waiting for "+SomeOf(c.Waiting)+"."+md.If(!c.Due.IsZero(), " Roll by "+md.When(c.Due)+".")),
		),
		md.If(!c.Open && len(c.Results) == 0, "Closed with no rolls."),
	)
	if c.Passed {
		m.Tone = chat.Good
	}
	return m
}

func callLine(c *result.Call, r result.CallResult) string {
	outcome := successes(r.Successes)
	if r.Botch {
		outcome = "a botch"
	}
	if !addsUp(c) {
		outcome = md.Bold(passOrFail(r.Passed)) + ", " + outcome
	}
	if r.Roll == nil {
		return md.Who(r.Name) + ": " + outcome
	}
	return md.Stack(
		md.Dotted(
			md.Who(r.Name)+": "+outcome,
			FacesOf(&r.Roll.Tally),
			automatic(r.Roll.Thrown),
			md.If(r.Roll.Rerolled, "rerolled"),
			md.If(r.Roll.Deed, "Deed"),
		),
		note(r.Roll),
	)
}

// automatic names the successes that no die shows.
func automatic(t *result.Thrown) string {
	if t == nil || t.Auto == 0 {
		return ""
	}
	return md.Join(": ", fmt.Sprintf("%d automatic", t.Auto), Reasons(t.AutoFrom))
}

func callButtons(c *result.Call) []chat.Button {
	can := func(spend func(*result.Roll) bool) bool {
		return slices.ContainsFunc(c.Results, func(r result.CallResult) bool {
			return r.Roll != nil && r.Roll.Player && (!r.Passed || c.Open) && spend(r.Roll)
		})
	}
	next := Offers(CallButtons(c).Buttons)
	next.Add(c.Open, button.New("With a pose", CallPose{c.ID, c.Pass}))
	next.Add(
		can(func(r *result.Roll) bool { return !r.Rerolled && r.Means.Reroll }),
		button.New("Reroll", CallSpend{Call: c.ID}),
	)
	next.Add(
		can(func(r *result.Roll) bool { return !r.Deed && r.Means.Deed }),
		button.New("Legendary Deed", CallSpend{Call: c.ID, Deed: true}),
	)
	next.Add(c.Open, button.New("Roll for the rest", CallRest{c.ID, c.Pass}))
	next.Add(c.Open, button.New("Close", CallClose{c.ID}))
	return next
}

// CallButtons go with a ping for those whom a call awaits.
func CallButtons(c *result.Call) chat.Message {
	if c == nil || !c.Open {
		return chat.Message{}
	}
	return chat.Message{
		Buttons: []chat.Button{button.Primary(button.New("Make the roll", CallRoll{c.ID, c.Pass}))},
	}
}

// CallAwaits pings the players whose roll a call is waiting for.
func CallAwaits(c *result.Call, except chat.UserID) []chat.Post {
	posts := Ping(c.Users, except, "The GM calls for "+md.Text(c.Pool)+md.If(c.Pass > 1, " again")+".")
	for i := range posts {
		posts[i].Place.Channel = chat.ChannelID(c.Channel)
	}
	return posts
}

// WithCalls adds to a private message the calls that await its reader.
func WithCalls(m chat.Message, calls []result.Call) chat.Message {
	const most = 2
	for _, c := range calls[max(len(calls)-most, 0):] {
		m.Body = md.Stack(md.Bold("Called: "+md.Text(c.Pool))+", waiting for "+SomeOf(c.Waiting)+".", m.Body)
		if len(m.Buttons) < 5 {
			m.Buttons = append(m.Buttons, CallButtons(&c).Buttons...)
		}
	}
	return m
}

// Felled pings the players whom a hazard has put down, and who can still answer it.
func Felled(strikes []result.Strike, except chat.UserID) []chat.Post {
	var users []combat.UserID
	for _, s := range OpenHits(strikes) {
		if s.After != nil && s.After.Down() {
			users = append(users, s.Defender.User)
		}
	}
	return Ping(users, except, "The hazard puts you down, unless you can answer it.")
}

// Forecast shows how a fight is likely to go.
func Forecast(o fighting.FightOdds) chat.Message {
	falls := make([]string, len(o.Falls))
	for i, f := range o.Falls {
		falls[i] = md.Text(f.Name) + " " + Percent(f.Chance)
	}
	return chat.Message{
		Title: "The band wins " + Percent(o.Wins),
		Body: md.Stack(
			fmt.Sprintf("It takes %.1f rounds.", o.Rounds),
			md.If(o.Undecided > 0, fmt.Sprintf("%s are still going after %d.", Percent(o.Undecided), o.MostRounds)),
			md.Bold("Falls:")+" "+strings.Join(falls, ", "),
			md.Small(
				fmt.Sprintf(
					"From %d fights on a copy, of plain attacks on random foes: no Legend, stunts, tactics or powers but the passive. Nothing was changed.",
					o.Fights,
				),
			),
		),
	}
}
