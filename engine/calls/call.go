// Package calls is what happens between fights: called rolls and hazards.
package calls

import (
	"cmp"
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/dice"
	"scionbot/engine/input"
	"scionbot/engine/posts"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

const (
	// maxCalls is how many are kept. Past it the oldest that is over goes.
	maxCalls = 10
	// maxAnswers bounds an extended call.
	maxAnswers = 200
)

// Order asks several characters for one roll.
type Order struct {
	Pool, Who, Against, Note string
	Kind                     Kind
	Difficulty               int
	Secret                   bool
	// Clue is for those who pass. Masked hides the difficulty, and who has passed.
	Clue   string
	Masked bool
}

// RollSecretly makes a call's roll for everyone at once, for the GM's eyes alone.
// It leaves no trace in the game but its clue, for those who pass.
func RollSecretly(c *engine.Campaign, o Order) (told result.Told[*Standing], clue Handout, err error) {
	call, actors, err := draft(c, o)
	if err != nil {
		return told, clue, err
	}
	for _, a := range actors {
		roll, _ := input.RollOf(a, poolOf(call), input.Labelled("typed")) // The draft has tried it.
		rolled := c.World.Unrecorded(a, roll)
		call.Answers = append(call.Answers, Reply{Actor: a.ID, Successes: rolled.Successes, Botch: rolled.Botch})
	}
	call.Closed = true
	told = result.Tell(c, true, func(au *result.Audience) *Standing { return tell(au, call) })
	return told, call.handOut(c), nil
}

// Make asks for a roll. For the GM.
func Make(c *engine.Campaign, o Order) (told result.Told[result.Outcome], err error) {
	call, actors, err := draft(c, o)
	if err != nil {
		return told, err
	}
	if all := kept.In(c).All(); len(all) >= maxCalls {
		over := slices.IndexFunc(all, func(old *Call) bool { return len(old.Awaited(c)) == 0 })
		if over < 0 {
			return told, refusal.New("%d calls are still open. Close one first.", maxCalls)
		}
		kept.In(c).Delete(all[over].ID)
	}
	call.ID = combat.CallID(c.World.NextID())
	kept.In(c).Put(call.ID, call)
	for _, a := range actors {
		c.Introduce(a)
	}
	return answer(c, call, nil, AnswerOrder{})
}

func draft(c *engine.Campaign, o Order) (call *Call, actors []*combat.Actor, err error) {
	pool, err := input.ParsePool(c, o.Pool)
	if err != nil {
		return nil, nil, err
	}
	call = &Call{
		Scene:  c.OpenScene(),
		Author: c.Caller.User,
		Kind:   cmp.Or(o.Kind, Each),
		Dice:   pool.Dice,
		Auto:   pool.Auto,
		Traits: pool.Phrases,
		Needs:  max(o.Difficulty, 1),
		Masked: o.Masked,
	}
	if call.Clue, err = input.Post(c, nil, posts.Clue, "clue", o.Clue); err != nil {
		return nil, nil, err
	}
	if call.Note, err = input.Post(c, nil, posts.Note, "note", pool.Comment+"\n"+o.Note); err != nil {
		return nil, nil, err
	}
	if actors, err = whoIsMeant(c, o.Who); err != nil {
		return nil, nil, err
	}
	for _, a := range actors {
		roll, err := input.RollOf(a, pool.Pool, input.Labelled(""))
		switch {
		case err != nil:
			return nil, nil, refusal.New("%s: %v", a.Name, err)
		case engine.Unseen(a) && !o.Secret:
			return nil, nil, refusal.New("%s is unseen, and a call would give it away. Add secret:true.", a.Name)
		}
		call.Who = append(call.Who, a.ID)
		call.Pool = result.PoolName(roll)
	}
	switch {
	case call.Kind == Extended && o.Difficulty == 0 && o.Against == "":
		return nil, nil, refusal.New("An extended call goes on until it reaches a difficulty:. Give one.")
	case o.Against != "" && o.Difficulty != 0 && call.Kind != Extended:
		return nil, nil, refusal.New("Only a race has both a difficulty: and someone to be against:. " +
			"Add kind:extended for that, or leave one out.")
	case o.Against != "":
		err = oppose(c, call, pool.Pool, o)
	}
	return call, actors, err
}

// whoIsMeant finds those named, or else the scene's cast.
func whoIsMeant(c *engine.Campaign, who string) ([]*combat.Actor, error) {
	if s := c.SceneHere(); who == "" && s.Private && !s.Titled() {
		return nil, refusal.New("This is a private thread, so say who is in it with who:. " +
			"Or give it a cast with /scene start.")
	}
	return c.FindAll(cmp.Or(who, engine.Band))
}

// oppose makes the other side's one roll, or its first in a race: a typed pool, or someone's with the call's own.
func oppose(c *engine.Campaign, call *Call, pool dice.Pool, o Order) error {
	against := o.Against
	var rival *combat.Actor
	if typed, err := input.ParsePool(c, against); err == nil && len(typed.Phrases) == 0 {
		pool = typed.Pool
	} else if rival, err = c.FindTarget(against); err != nil {
		return err
	}
	roll, err := input.RollOf(rival, pool, input.Labelled("typed"))
	switch {
	case err != nil && rival != nil && rival.Sheet == nil:
		return refusal.New("%s has no traits to roll. Type its dice instead, as in against:6.", rival.Name)
	case err != nil:
		return err
	case rival != nil:
		call.Rival = combat.TargetOf(rival)
	}
	call.Opposed = true
	if successes := c.World.Unrecorded(rival, roll).Successes; o.Difficulty == 0 {
		call.Needs = successes + 1
	} else {
		call.Race = &Race{Pool: roll, Rolled: []int{successes}}
	}
	return nil
}

func poolOf(call *Call) dice.Pool {
	return dice.Pool{Dice: call.Dice, Auto: call.Auto, Phrases: call.Traits}
}
