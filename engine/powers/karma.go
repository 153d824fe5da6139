package powers

import (
	"cmp"
	"slices"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/input"
	"scionbot/engine/posts"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// Karma is a question bought with Karma. It is for the player and the GM alone.
type Karma struct {
	engine.Request
	Paid character.Cost `json:"paid"`
	// Answer is empty if the GM declined, and nil until the GM has spoken.
	Answer *posts.Words  `json:"answer,omitempty"`
	Purse  *result.Purse `json:"purse,omitempty"`
}

// AskKarma pays for the Karma boon, and puts a question to the GM.
func AskKarma(c *engine.Campaign, as, question string) (q Karma, err error) {
	a, err := c.NeedScion(as)
	if err != nil {
		return q, err
	}
	i := slices.IndexFunc(a.Sheet.Powers, func(p character.Power) bool { return asks(p.Definition()) })
	if i < 0 {
		d := power.Catalogue()[slices.IndexFunc(power.Catalogue(), asks)]
		return q, refusal.New(
			"%s does not have %s, a boon of %s. If they should, add it with /power add.",
			a.Name,
			d.Name,
			d.Source,
		)
	}
	boon := a.Sheet.Powers[i]
	if err := cmp.Or(a.Sheet.Usable(boon), a.CanAct()); err != nil {
		return q, err
	}
	r := &engine.OpenRequest{Kind: engine.KarmaRequest}
	if r.Post, err = input.Post(c, a, posts.Question, "question", question); err != nil {
		return q, err
	}
	// A use of the boon that is still active, waived or not, has paid for one question.
	if !a.Using(boon.Name) {
		r.Paid = boon.Cost
	}
	c.World.EndPower(a, boon.Name)
	if err := a.Sheet.Pay(r.Paid); err != nil {
		return q, err
	}
	asked, err := c.Ask(a, r)
	return Karma{Request: asked, Paid: r.Paid, Purse: (&result.Audience{Campaign: c}).Purse(a)}, err
}

// AnswerKarma answers a question. An empty answer declines it, and gives back what it cost. For the GM.
func AnswerKarma(c *engine.Campaign, id engine.RequestID, answer string) (q Karma, err error) {
	written, err := input.Post(c, nil, posts.Question, "answer", answer)
	if err != nil {
		return q, err
	}
	r, a, err := c.CloseRequest(id, engine.KarmaRequest)
	if err != nil {
		return q, err
	}
	if written == 0 && a.Sheet != nil {
		a.Sheet.Gain(r.Paid)
	}
	return Karma{Request: c.DescribeRequest(r), Paid: r.Paid, Answer: new(c.Words(written))}, nil
}

func asks(d *power.Definition) bool { return d != nil && d.Does(power.Question) }
