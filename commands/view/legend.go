package view

import (
	"fmt"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

var purposes = map[string]string{
	"next":    "the next roll",
	"attack":  "the next attack",
	"posted":  "the attack already posted",
	"defense": "defence against one attack",
}

// StuntPurpose says what a stunt's dice are for.
func StuntPurpose(purpose string) string { return "For " + purposes[purpose] + "." }

// StuntButton rules on a stunt. With no dice it says no.
type StuntButton struct {
	Request engine.RequestID
	Dice    int
}

// Verb names the button in its id.
func (StuntButton) Verb() button.Verb { return "stunt" }

// ConsentButton answers a request for a Birthright or a power.
type ConsentButton struct {
	Request engine.RequestID
	Given   bool
}

// Verb names the button in its id.
func (ConsentButton) Verb() button.Verb { return "consent" }

// Request shows something that a player has asked, with the GM's possible answers as buttons.
func Request(r engine.Request) chat.Message {
	asks := map[engine.RequestKind]string{
		engine.StuntRequest:      "for a stunt",
		engine.KarmaRequest:      "a Karma question",
		engine.BirthrightRequest: "to buy a Birthright dot",
		engine.PowerRequest:      "for a power that differs from the catalogue or the sheet",
	}
	return chat.Message{
		Title: md.Who(r.Who) + " asks " + asks[r.Kind], Body: md.Stack(requestText(r), requestTerms(r)),
		Footer: requestFooter(r.ID), Buttons: Answers(r),
	}
}

func requestText(r engine.Request) string {
	if r.Post != 0 {
		return md.Post(r.Post)
	}
	return md.Quote(r.Text)
}

// StuntAsked says who asks for a stunt, what for, and in what words.
func StuntAsked(r engine.Request) string {
	return md.Stack(md.Who(r.Who)+", for "+purposes[r.For]+":", requestText(r))
}

func requestFooter(id engine.RequestID) string { return fmt.Sprintf("The GM answers · #%d", id) }

func requestTerms(r engine.Request) string {
	switch r.Kind {
	case engine.StuntRequest:
		return StuntPurpose(r.For)
	case engine.KarmaRequest:
		return ""
	}
	return "Nothing is spent or changed until the GM consents."
}

// Answers are the GM's buttons for a request.
func Answers(r engine.Request) (buttons []chat.Button) {
	switch r.Kind {
	case engine.StuntRequest:
		for n := 1; n <= combat.MaxStuntDice; n++ {
			buttons = append(buttons, button.Primary(button.New(dice(n), StuntButton{r.ID, n})))
		}
		return append(buttons, button.New("No", StuntButton{Request: r.ID}))
	case engine.KarmaRequest:
		return []chat.Button{
			button.Primary(button.New("Answer", AnswerButton{r.ID})),
			button.New("Decline", AnswerForm{r.ID}),
		}
	}
	return []chat.Button{
		button.Primary(button.New("Consent", ConsentButton{Request: r.ID, Given: true})),
		button.New("Not now", ConsentButton{Request: r.ID}),
	}
}

// WithRequests adds requests, and the GM's answers to them, to a message.
func WithRequests(m chat.Message, requests []engine.Request) chat.Message {
	for _, r := range requests {
		asked, number := Request(r), md.If(len(requests) > 1, fmt.Sprintf("#%d ", r.ID))
		m.Body = md.Spaced(m.Body, md.Stack(md.Bold(md.Join(" ", md.Text(number), asked.Title)), asked.Body))
		for _, b := range asked.Buttons {
			b.Label = number + b.Label
			m.Buttons = append(m.Buttons, b)
		}
	}
	return m
}

// Unready says why the GM might not want to go on yet, and offers to.
func Unready(u result.Unready, goOn chat.Button) chat.Message {
	m := Refusal(u.Refusal)
	m.Buttons = []chat.Button{goOn}
	if u.Unruled != 0 {
		m.Buttons = slices.Concat(
			Answers(engine.Request{ID: u.Unruled, Kind: engine.StuntRequest}),
			m.Buttons,
			[]chat.Button{InboxButton()},
		)
	}
	return m
}

// Unruled tells of the stunt requests that have closed with no ruling.
func Unruled(requests []engine.Request) string {
	who := slices.Compact(each(requests, func(r engine.Request) string { return r.Who }))
	return md.If(
		len(who) > 0,
		"The stunt of "+AllOf(who)+" closed with its roll before the GM had ruled, and brings no dice.",
	)
}

// UnruledPings tells the players whose stunt requests have closed with no ruling.
func UnruledPings(requests []engine.Request, except chat.UserID) []chat.Post {
	var players []combat.UserID
	for _, r := range requests {
		players = append(players, r.User)
	}
	return Ping(players, except, Unruled(requests))
}

// Percent writes a chance, and never rounds one to certainty.
func Percent(p float64) string {
	const rounding = 1e-12
	switch {
	case p > 0 && p < 0.001:
		return "under 0.1%"
	case p > 0.999 && p < 1-rounding:
		return "over 99.9%"
	}
	return fmt.Sprintf("%.1f%%", 100*p)
}
