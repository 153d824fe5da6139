package battles

import (
	"errors"
	"fmt"
	"hash/crc32"
	"time"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/posts"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// Narrating a round takes three steps: Narrate shows the GM its outcome, Write it opens a form, and sending the form
// resolves the round, provided that the outcome is still the one that was shown.

var pressNarrate = command.Button[view.NarrateButton]{
	Access: command.Referee,
	Run: func(c *command.Call, pressed view.NarrateButton) (command.Response, error) {
		preview, err := look(c, pressed.Round)
		if err != nil {
			return command.Response{}, err
		}
		return showPreview(preview, pressed.Round), nil
	},
}

// look resolves a round and takes that back, keeping only the dice.
func look(c *command.Call, round view.Round) (battles.Preview, error) {
	preview, err := battles.Rehearse(c.Campaign, battles.ResolveOrder{Battle: round.Battle, Round: round.Number})
	c.Reset()
	if err == nil {
		preview.KeepDice(c.Campaign)
	}
	return preview, err
}

// shown names a round, and the outcome that the GM was shown for it.
type shown struct {
	view.Round
	Outcome uint32
}

// sumOf tells one outcome from another, by all that the GM is shown of it.
func sumOf(report result.Told[battles.Report]) uint32 {
	r := report.Result
	r.Battle.Due = time.Time{}
	return crc32.ChecksumIEEE([]byte(drawReport(r).Body + secrets(report)))
}

func showPreview(p battles.Preview, round view.Round) command.Response {
	body := view.Quoted(outcome(p.Result))
	if hidden := secrets(p.Told); hidden != "" {
		body = md.Spaced(body, md.Stack(md.Bold("Only you see this"), hidden))
	}
	write := button.Primary(button.New("Write it", writeButton{shown{round, sumOf(p.Told)}}))
	resolve := round.Resolve()
	resolve.Primary = false
	if p.Without != "" {
		body = md.Spaced(md.Name(p.Without+" This goes on without them."), body)
		resolve = button.New("Resolve without them", forceButton{Round: round})
	}
	response := command.Private(chat.Message{
		Title:   fmt.Sprintf("How round %d comes out", round.Number),
		Body:    md.Stack(body, md.If(view.Won(p.Result.Battle), md.Bold("One side is left standing."))),
		Footer:  "Nothing has happened yet. These dice are kept, however you resolve it.",
		Plain:   true,
		Buttons: []chat.Button{write, resolve},
	})
	response.Data, response.Unlogged = command.Keyed("preview", p.Result), true
	return response
}

type writeButton struct{ Shown shown }

func (writeButton) Verb() button.Verb { return "write" }

var pressWrite = command.Button[writeButton]{
	Access: command.Referee,
	Reads:  true,
	Run: func(c *command.Call, pressed writeButton) (command.Response, error) {
		round := pressed.Shown.Round
		if battles.ProgressOf(c.Campaign, round.Battle).Round != round.Number {
			return command.Response{}, command.Refuse("Round %d is not open any more.", round.Number)
		}
		return command.Open(chat.Form{
			ID:    button.ID(narrationForm(pressed)),
			Title: fmt.Sprintf("Round %d", round.Number),
			Inputs: []chat.Input{{
				Name:      "narration",
				Label:     "What happens, in your words",
				Hint:      "Sending this resolves the round",
				Value:     battles.KeptNarration(c.Campaign, round.Battle, round.Number),
				Long:      true,
				Required:  true,
				MaxLength: posts.Narration.Limit(),
			}},
		}), nil
	},
}

type narrationForm struct{ Shown shown }

func (narrationForm) Verb() button.Verb { return "narrated" }

var narrate = command.Form[narrationForm, string]{
	Access: command.Referee,
	Boxes:  func(narration *string) []command.Box { return []command.Box{command.TextBox(narration, "narration")} },
	Run: func(c *command.Call, form narrationForm, narration string) (command.Response, error) {
		round := form.Shown.Round
		preview, err := look(c, round)
		if err != nil {
			return keepWords(c, narration, err)
		}
		if sumOf(preview.Told) != form.Shown.Outcome {
			battles.KeepNarration(c.Campaign, narration)
			again := showPreview(preview, round)
			const changed = "The outcome has changed since you looked, so nothing was resolved. Your words are kept."
			again.Body, again.Replaces, again.Refused = md.Spaced(md.Bold(changed), again.Body), true, true
			return again, nil
		}
		order := battles.ResolveOrder{Battle: round.Battle, Round: round.Number, Force: true, Narration: narration}
		response, err := resolveRound(c, order)
		if err == nil && !response.Refused {
			response.Full = nil // The GM has just read it.
			response.Panel = &chat.Message{Body: fmt.Sprintf("Round %d is told.", round.Number), Plain: true}
		}
		return response, err
	},
}

// keepWords answers for a narration that was refused. It hands the words back, and keeps them for the next form.
func keepWords(c *command.Call, narration string, err error) (command.Response, error) {
	var m chat.Message
	if unready, ok := errors.AsType[result.Unready](err); ok {
		m = view.Unready(unready, goOn(unready, true))
	} else if why, refused := errors.AsType[refusal.Error](err); refused {
		m = view.Refusal(why)
	} else {
		return command.Response{}, err
	}
	c.Reset()
	battles.KeepNarration(c.Campaign, narration)
	m.Body = md.Spaced(m.Body, md.Bold("Your narration was not posted. It is kept for Write it:"), md.Prose(narration))
	response := command.Private(m)
	response.Refused, response.Unlogged = true, true
	return response, nil
}
