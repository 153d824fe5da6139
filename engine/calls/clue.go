package calls

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/notes"
	"scionbot/engine/posts"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// GiveClues gives each call's clue to those who have come to pass it, by a roll or by a reroll.
func GiveClues(c *engine.Campaign) {
	for _, call := range kept.In(c).Where(func(call *Call) bool { return call.Clue != 0 }) {
		// Calls and notes take their ids from one counter, so the call's id is free to be its note's.
		call.giveClue(c, notes.ID(call.ID))
	}
}

// giveClue reports whether anyone was given the note. With a full notebook, the call's card still has the clue.
func (call *Call) giveClue(c *engine.Campaign, id notes.ID) bool {
	call.follow(c)
	told, text := lists.Distinct(slices.Concat(call.Told, call.passers())), c.Words(call.Clue).Text
	if len(told) == len(call.Told) || text == "" {
		return false
	}
	call.Told = told
	return notes.Give(c, notes.Clue{ID: id, Author: call.Author, Heading: c.Words(call.Note).Text, Text: text}, told)
}

// passers lists those who have passed. Where the rolls add up, that is all who rolled or none.
func (call *Call) passers() (passers []combat.ActorID) {
	together := call.Kind != Each && call.score().passed
	for _, a := range call.Answers {
		if together || call.Kind == Each && a.Successes >= call.Needs {
			passers = append(passers, a.Actor)
		}
	}
	return passers
}

// Handout is a clue that a secret call has given, and the players who may now read it.
type Handout struct {
	Note    notes.ID
	Players []combat.UserID
}

func (call *Call) handOut(c *engine.Campaign) (h Handout) {
	if call.Clue == 0 {
		return h
	}
	if h.Note = notes.ID(c.World.NextID()); call.giveClue(c, h.Note) {
		h.Players = lists.Map(call.Told, func(id combat.ActorID) combat.UserID { return c.World.Actors.Get(id).Owner })
	}
	return h
}

// Finding is what a call has told the caller.
type Finding struct {
	// Passed means that a character of theirs has passed. Clue is set only then, or for a GM.
	Passed bool        `json:"passed"`
	Clue   posts.Words `json:"clue,omitzero"`
	// Whole is the call with nothing hidden. It is set only for a GM.
	Whole *Standing `json:"-"`
}

// FindingOf gives what the caller has learnt from a call.
func FindingOf(c *engine.Campaign, id combat.CallID) (Finding, error) {
	call := kept.In(c).Get(id)
	if call == nil || call.Clue == 0 && !call.Masked {
		return Finding{}, refusal.New("That call is over. Any clue that you found is in /note show.")
	}
	call.follow(c)
	own := func(actor combat.ActorID) bool {
		a := c.World.Actors.Get(actor)
		return a != nil && c.Owns(a)
	}
	found := Finding{Passed: slices.ContainsFunc(slices.Concat(call.Told, call.passers()), own)}
	if c.IsGM() {
		found.Whole = tell(&result.Audience{Campaign: c, GM: true}, call)
	}
	switch {
	case found.Passed || c.IsGM():
		found.Clue = c.Words(call.Clue)
	case !slices.ContainsFunc(call.Answers, func(a Reply) bool { return own(a.Actor) }):
		return found, refusal.New("That is for those who have made the roll.")
	}
	return found, nil
}
