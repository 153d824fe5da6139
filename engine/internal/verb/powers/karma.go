package powers

import (
	"scionbot/engine/internal/character"
	"scionbot/engine/internal/input"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
	"scionbot/engine/internal/result"
	"scionbot/engine/internal/state"
)

const karma = "Karma"

// Question is a Karma question. It is for the player and the GM alone.
type Question struct {
	state.Request
	Paid character.Cost `json:"paid"`
	// Answer is empty if the GM declined, and nil until the GM has spoken.
	Answer *string       `json:"answer,omitempty"`
	Purse  *result.Purse `json:"purse,omitempty"`
}

// AskKarma pays for the Karma boon, and puts a question to the GM.
func AskKarma(c *state.Campaign, as, question string) (q Question, err error) {
	a, err := c.NeedScion(as)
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
	r := &state.OpenRequest{Kind: state.KarmaRequest}
	if r.Text, err = input.Prose("question", question, input.MaxPose); err != nil {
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
	asked, err := c.Ask(a, r)
	return Question{Request: asked, Paid: r.Paid, Purse: (&result.Audience{Campaign: c}).Purse(a)}, err
}

// AnswerKarma answers a question. An empty answer declines it, and gives back what it cost. For the GM.
func AnswerKarma(c *state.Campaign, id state.RequestID, answer string) (q Question, err error) {
	if answer, err = input.Prose("answer", answer, input.MaxPose); err != nil {
		return q, err
	}
	r, a, err := c.CloseRequest(id, state.KarmaRequest)
	if err != nil {
		return q, err
	}
	if answer == "" && a.Sheet != nil {
		a.Sheet.Gain(r.Paid)
	}
	return Question{Request: c.DescribeRequest(r), Paid: r.Paid, Answer: &answer}, nil
}
