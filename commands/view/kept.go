package view

import (
	"strings"

	"scionbot/commands/chat"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/storage"
)

// Card is the text that a card of rolls, actions or a request keeps, in Markdown with its marks.
type Card struct {
	Title  string    `json:"title,omitempty"`
	Parts  []Part    `json:"parts,omitempty"`
	Footer string    `json:"footer,omitempty"`
	Tone   chat.Tone `json:"tone,omitempty"`
	// Acts marks a card of actions. Speaker is whose post it is, if it is anyone's.
	Acts    bool     `json:"acts,omitempty"`
	Speaker *Speaker `json:"speaker,omitempty"`
	// Changes say what has been done to it, oldest first.
	Changes []string `json:"changes,omitempty"`
	// Asks is the kind of request that it shows, if it shows one.
	Asks engine.RequestKind `json:"asks,omitempty"`
	// Secrets offers the GM the numbers that it leaves out, which are in the log's Entry.
	Secrets bool          `json:"secrets,omitempty"`
	Entry   storage.Entry `json:"entry,omitempty"`
}

// Part is one roll or action on a card.
type Part struct {
	ID  combat.RollID `json:"id,omitempty"`
	Who string        `json:"who,omitempty"`
	// Result is how it came out, in a few words.
	Result string `json:"result,omitempty"`
	// Head is its outcome, and Tail the working that is on show.
	Head string `json:"head,omitempty"`
	Pose string `json:"pose,omitempty"`
	Tail string `json:"tail,omitempty"`
	// Working is that of an action which has happened. It is behind a button.
	Working string `json:"working,omitempty"`
	// MissedWith is the group of one who has simply missed. Such parts share a line.
	MissedWith string `json:"missed_with,omitempty"`
	// Plain marks a roll that is no action.
	Plain bool `json:"plain,omitempty"`
	// Pending marks an action that has yet to happen, or a request that has yet to be answered.
	Pending bool `json:"pending,omitempty"`
}

// unbold makes a result fit to be quoted in small print.
func (p *Part) unbold() { p.Result = strings.ReplaceAll(p.Result, "**", "") }

// IDs lists the card's rolls and actions.
func (card *Card) IDs() []combat.RollID {
	return lists.Map(card.Parts, func(p Part) combat.RollID { return p.ID })
}

// Note says on the card what has been done to it.
func (card *Card) Note(change string) {
	const most = 4
	card.Changes = append(card.Changes, change)
	card.Changes = card.Changes[max(len(card.Changes)-most, 0):]
}

// Texts points to each piece of the card's Markdown.
func (card *Card) Texts() []*string {
	texts := []*string{&card.Title}
	if card.Speaker != nil {
		texts = append(texts, &card.Speaker.Name)
	}
	for i := range card.Parts {
		p := &card.Parts[i]
		texts = append(texts, &p.Who, &p.Result, &p.Head, &p.Pose, &p.Tail, &p.Working)
	}
	for i := range card.Changes {
		texts = append(texts, &card.Changes[i])
	}
	return texts
}
