package calls

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/posts"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// AnswerOrder makes the caller's roll for a call.
type AnswerOrder struct {
	Call combat.CallID
	// Pass is the one for which the button was drawn, so that it acts once.
	Pass  int
	Pose  string
	Stunt bool
	input.Boost

	// extra is what was typed beside the traits of the pool.
	extra combat.Pool
}

func open(c *engine.Campaign, id combat.CallID, pass int) (*Call, error) {
	call := kept.In(c).Get(id)
	switch {
	case call == nil || !c.Sees(call.Scene, call.Who...) || len(call.Awaited(c)) == 0:
		return nil, refusal.New("That call is over.")
	case pass != 0 && pass != call.Pass():
		return nil, refusal.New("Everyone has rolled since that button was drawn. Use the one on the card now.")
	}
	return call, nil
}

// Answer rolls for the first of the caller's characters that a call awaits.
func Answer(c *engine.Campaign, o AnswerOrder) (told result.Told[result.Outcome], err error) {
	call, err := open(c, o.Call, o.Pass)
	if err != nil {
		return told, err
	}
	awaited := call.Awaited(c)
	mine := slices.IndexFunc(awaited, c.Owns)
	if mine < 0 {
		return told, refusal.New("This call is not waiting for any character of yours.")
	}
	return answer(c, call, awaited[mine:mine+1], o)
}

// AnswerRest rolls for everyone whom a call awaits. For the GM.
func AnswerRest(c *engine.Campaign, id combat.CallID, pass int) (told result.Told[result.Outcome], err error) {
	call, err := open(c, id, pass)
	if err != nil {
		return told, err
	}
	return answer(c, call, call.Awaited(c), AnswerOrder{})
}

// Close ends a call with the rolls that it has. For the GM.
func Close(c *engine.Campaign, id combat.CallID) (told result.Told[result.Outcome], err error) {
	call, err := open(c, id, 0)
	if err != nil {
		return told, err
	}
	call.Closed = true
	return answer(c, call, nil, AnswerOrder{})
}

// answer rolls for some actors, and then for those who are away if nobody else is awaited.
func answer(
	c *engine.Campaign,
	call *Call,
	actors []*combat.Actor,
	o AnswerOrder,
) (told result.Told[result.Outcome], err error) {
	c.Enter(call.Scene)
	p := result.Played{Answers: call.ID}
	if err := rollFor(c, call, &p, actors, o); err != nil {
		return told, err
	}
	if len(actors) == 1 {
		p.Spender = actors[0]
	}
	if rest := call.Awaited(c); !slices.ContainsFunc(rest, func(a *combat.Actor) bool { return !a.Orders.Away }) {
		if err := rollFor(c, call, &p, rest, AnswerOrder{}); err != nil {
			return told, err
		}
	}
	c.BindStunts()
	call.Closed = call.Closed || len(call.Answers) >= maxAnswers
	return result.Tell(c, false, func(au *result.Audience) result.Outcome { return au.Outcome(p) }), nil
}

func rollFor(c *engine.Campaign, call *Call, p *result.Played, actors []*combat.Actor, o AnswerOrder) (err error) {
	for _, a := range actors {
		roll := &combat.Roll{Roller: c.Roller(a), Call: call.ID, Sealed: call.Masked}
		if call.Kind == Each {
			roll.Difficulty = call.Needs
		}
		if roll.Note, err = input.Post(c, a, posts.Pose, "pose", o.Pose); err != nil {
			return err
		}
		if roll.PoolRoll, err = input.RollOf(a, poolOf(call), input.Labelled("typed")); err != nil {
			return err
		}
		if o.Stunt {
			if err := c.AskStuntOn(a, 0, combat.NextRoll, roll.Note); err != nil {
				return err
			}
		}
		boost, err := input.ReadBoost(c, a, o.Boost)
		if err != nil {
			return err
		}
		boost.Bonus = boost.Bonus.Join(o.extra)
		rolled, err := c.World.Roll(roll, boost)
		if err != nil {
			return err
		}
		call.Answers = append(call.Answers, Reply{Actor: a.ID, Roll: roll.ID})
		p.Rolled = append(p.Rolled, rolled)
	}
	call.follow(c)
	call.keepUp(c)
	return nil
}

// OwnAnswer is the caller's newest open roll for a call.
func OwnAnswer(c *engine.Campaign, id combat.CallID) (combat.RollID, error) {
	roll := c.World.Rolls.Newest(func(r *combat.Roll) bool {
		return r.Call == id && c.Owns(c.World.Actors.Get(r.Actor))
	})
	if roll == nil {
		return 0, refusal.New("You have no roll open for this call.")
	}
	return roll.ID, nil
}
