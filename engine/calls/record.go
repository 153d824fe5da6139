package calls

import (
	"errors"
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/posts"
	"scionbot/engine/records"
)

// Kind is how the rolls of a call are judged.
type Kind string

// The kinds of call.
const (
	Each     Kind = "each"
	Together Kind = "together"
	Extended Kind = "extended"
)

// Kinds lists them.
var Kinds = []Kind{Each, Together, Extended}

// Call is a roll that the GM has asked of several characters.
type Call struct {
	ID     combat.CallID  `json:"id"`
	Scene  combat.SceneID `json:"scene"`
	Author combat.UserID  `json:"author,omitempty"`
	Kind   Kind           `json:"kind"`
	// Pool is as it is shown. The next three are how it is rolled.
	Pool   string   `json:"pool"`
	Dice   int      `json:"dice,omitempty"`
	Auto   int      `json:"auto,omitempty"`
	Traits []string `json:"traits,omitempty"`
	Note   posts.ID `json:"post,omitempty"`
	// Clue is what those who pass learn, and Told lists those who have been given it.
	Clue posts.ID         `json:"clue,omitempty"`
	Told []combat.ActorID `json:"told,omitempty"`
	// Masked keeps the difficulty, and who has passed, for the GM.
	Masked bool `json:"masked,omitempty"`
	// Needs is the total that passes. With a Rival, and no Race, it is one more than the other side rolled.
	Needs   int              `json:"needs"`
	Opposed bool             `json:"opposed,omitempty"`
	Rival   combat.Target    `json:"rival,omitzero"`
	Race    *Race            `json:"race,omitempty"`
	Who     []combat.ActorID `json:"who"`
	Answers []Reply          `json:"answers,omitempty"`
	Closed  bool             `json:"closed,omitempty"`
}

// Reply is one roll for a call, as it last stood.
type Reply struct {
	Actor     combat.ActorID `json:"actor"`
	Roll      combat.RollID  `json:"roll,omitempty"`
	Successes int            `json:"successes"`
	Botch     bool           `json:"botch,omitempty"`
	// Spoiler means that it is shown behind spoiler bars.
	Spoiler bool `json:"spoiler,omitempty"`
}

var kept = engine.Declare(callKind)

func callKind(c *engine.Campaign) records.Kind[combat.CallID, Call] {
	return records.Kind[combat.CallID, Call]{
		Key: "call", Title: "a called roll", EndsWithScene: true,
		Scene: func(call *Call) *combat.SceneID { return &call.Scene },
		Valid: func(id combat.CallID, call *Call) error {
			if id != call.ID || !slices.Contains(Kinds, call.Kind) ||
				slices.ContainsFunc(call.Who, func(a combat.ActorID) bool { return c.World.Actors.Get(a) == nil }) {
				return errors.New("it is not a call that could be made")
			}
			return nil
		},
		RemoveActor: func(call *Call, actor combat.ActorID) records.Fate {
			call.Who = slices.DeleteFunc(call.Who, func(a combat.ActorID) bool { return a == actor })
			call.Told = slices.DeleteFunc(call.Told, func(a combat.ActorID) bool { return a == actor })
			call.Answers = slices.DeleteFunc(call.Answers, func(a Reply) bool { return a.Actor == actor })
			if call.Rival.Actor == actor && c.World.Actors.Get(actor).Owner != "" {
				call.Rival.Name = combat.Forgotten // Its player may ask to be forgotten, now or later.
			}
			return records.DropIf(len(call.Who) == 0)
		},
		ForgetUser: func(call *Call, user combat.UserID) records.Fate {
			if call.Author == user {
				call.Author = ""
			}
			return records.Keep
		},
	}
}

// follow brings a call's answers up to date with those of its rolls that are still open.
func (call *Call) follow(c *engine.Campaign) {
	for i, answer := range call.Answers {
		if roll := c.World.Rolls.Get(answer.Roll); roll != nil {
			now := c.World.PeekRoll(roll).Reading
			call.Answers[i].Successes, call.Answers[i].Botch = now.Successes, now.Botch
		}
	}
}

// Total is the successes of all the answers.
func (call *Call) Total() (total int) {
	for _, a := range call.Answers {
		total += a.Successes
	}
	return total
}

func (call *Call) rollsBy(actor combat.ActorID) (n int) {
	for _, a := range call.Answers {
		if a.Actor == actor {
			n++
		}
	}
	return n
}

// Pass counts the times that everyone has been asked to roll, from 1.
func (call *Call) Pass() int {
	if call.Kind != Extended || len(call.Who) == 0 {
		return 1
	}
	return 1 + slices.Min(lists.Map(call.Who, call.rollsBy))
}

// Awaited lists those who have yet to roll. It is empty once the call is over.
func (call *Call) Awaited(c *engine.Campaign) (awaited []*combat.Actor) {
	if call.Closed || call.score().decided {
		return nil
	}
	pass := call.Pass()
	for _, id := range call.Who {
		if call.rollsBy(id) < pass {
			awaited = append(awaited, c.World.Actors.Get(id))
		}
	}
	return awaited
}

// IDs lists the calls that are kept, oldest first.
func IDs(c *engine.Campaign) []combat.CallID { return kept.In(c).IDs() }

// Written reports whether a change wrote or dropped any call.
func Written(c *engine.Campaign, bearing engine.Bearing) bool {
	return slices.ContainsFunc(bearing.Writes, func(w records.Write) bool {
		_, wrote := kept.In(c).Wrote(w)
		return wrote
	})
}

// OpenIn is the oldest call of a scene that still awaits anyone, or nil.
func OpenIn(c *engine.Campaign, scene combat.SceneID) *Call {
	for _, call := range kept.In(c).All() {
		if call.Scene == scene && len(call.Awaited(c)) > 0 {
			return call
		}
	}
	return nil
}
