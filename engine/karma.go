package engine

import (
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

const karma = "Karma"

// Question is a Karma question. It is for the player and the GM alone.
type Question struct {
	Request
	Paid Cost `json:"paid"`
	// Answer is empty if the GM declined, and nil until the GM has spoken.
	Answer *string `json:"answer,omitempty"`
	Purse  *Purse  `json:"purse,omitempty"`
}

// AskKarma pays for the Karma boon, and puts a question to the GM.
func (c *Campaign) AskKarma(as, question string) (q Question, err error) {
	a, err := c.scion(as)
	if err != nil {
		return q, err
	}
	if _, has := names.Find(karma, a.Sheet.PowerNames()); !has {
		return q, refusal.New("%s does not have Karma, a boon of Samsara. If they should, add it with /power add.", a.Name)
	}
	power, err := a.Sheet.Power(karma)
	if err != nil {
		return q, err
	}
	if err := a.Sheet.Usable(power); err != nil {
		return q, err
	}
	r := &request{Kind: KarmaRequest}
	if r.Text, err = prose("question", question, MaxPose); err != nil {
		return q, err
	}
	// A use of the boon that is still active, waived or not, has paid for one question.
	if !a.Using(karma) {
		r.Paid = power.Cost
	}
	a.EndPower(karma)
	if err := a.Sheet.Pay(r.Paid); err != nil {
		return q, err
	}
	asked, err := c.ask(a, r)
	return Question{Request: asked, Paid: r.Paid, Purse: (&lens{Campaign: c}).purse(a)}, err
}

// AnswerKarma answers a question. An empty answer declines it, and gives back what it cost. For the GM.
func (c *Campaign) AnswerKarma(id RequestID, answer string) (q Question, err error) {
	if answer, err = prose("answer", answer, MaxPose); err != nil {
		return q, err
	}
	r, a, err := c.answer(id, KarmaRequest)
	if err != nil {
		return q, err
	}
	if answer == "" && a.Sheet != nil {
		a.Sheet.Gain(r.Paid)
	}
	return Question{Request: c.describe(r), Paid: r.Paid, Answer: &answer}, nil
}
