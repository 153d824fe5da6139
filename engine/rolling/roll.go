// Package rolling makes plain rolls, and keeps macros.
package rolling

import (
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/calls"
	"scionbot/engine/combat"
	"scionbot/engine/dice"
	"scionbot/engine/input"
	"scionbot/engine/posts"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// RollOrder asks for a plain roll.
type RollOrder struct {
	As, Pool, Note string
	input.Boost
	// Difficulty is 0 when none is given. With a Target it adds to the MDV.
	Difficulty int
	// Target names someone whose MDV the roll must beat, and Virtues those of theirs that oppose.
	Target, Virtues string
	Secret          bool
	// Stunt asks the GM to grade the note.
	Stunt bool
	// Times is how often to roll. What is paid for goes to the first.
	Times int
	// Pose is the post that the roll was written in.
	Pose string
}

// MaxTimes is the most rolls of one pool at once.
const MaxTimes = 10

// Roll makes a plain roll, one for each member if the GM rolls as a group.
// If a call is waiting for that pool, the roll answers it.
func Roll(c *engine.Campaign, o RollOrder) (told result.Told[result.Outcome], err error) {
	actors, err := c.ActingAll(o.As)
	if err != nil {
		return told, err
	}
	pool, err := input.ParsePool(c, o.Pool)
	if err != nil {
		return told, err
	}
	if call := calls.Awaiting(c, actors, pool.Pool); call != nil && o.Target == "" {
		return answerCall(c, call, actors, pool, o)
	}
	return rollFreely(c, actors, pool, o)
}

// answerCall makes a roll that a call is waiting for, so that nobody gets a second try by typing it.
func answerCall(
	c *engine.Campaign,
	call *calls.Call,
	actors []*combat.Actor,
	pool input.Pool,
	o RollOrder,
) (told result.Told[result.Outcome], err error) {
	if o.Secret || o.Times > 1 {
		return told, refusal.New("The GM has called for that roll, which is made once and in the open. " +
			"Leave out secret: and times:.")
	}
	words := strings.TrimSpace(o.Pose + "\n" + strings.TrimSpace(pool.Comment+"\n"+o.Note))
	return calls.AnswerTyped(c, call, actors, pool.Pool, calls.AnswerOrder{Pose: words, Stunt: o.Stunt, Boost: o.Boost})
}

func rollFreely(
	c *engine.Campaign,
	actors []*combat.Actor,
	pool input.Pool,
	o RollOrder,
) (told result.Told[result.Outcome], err error) {
	draft := combat.Roll{Difficulty: o.Difficulty, Secret: o.Secret}
	if draft.Note, err = writeNote(c, actors[0], o.Pose, pool.Comment+"\n"+o.Note); err != nil {
		return told, err
	}
	if o.Times > MaxTimes || o.Times > 1 && len(actors) > 1 {
		return told, refusal.New("times: is for one roller, and at most %d.", MaxTimes)
	}
	if draft.Against, err = input.Against(c, actors[0], o.Target, o.Virtues); err != nil {
		return told, err
	}
	if o.Stunt && (pool.Plain != nil || len(actors) > 1) {
		return told, refusal.New("Stunt dice go to one roll of Scion dice. Leave out stunt:.")
	}
	if o.Stunt {
		// It is asked first, so that no refusal follows the dice. Being the next roll, this one takes it.
		if err := c.AskStuntOn(actors[0], 0, combat.NextRoll, draft.Note); err != nil {
			return told, err
		}
	}
	if pool.Plain != nil {
		told, err = rollOrdinary(c, actors, pool.Plain, draft, o.Boost)
		for i := 1; i < o.Times && err == nil; i++ {
			again, _ := rollOrdinary(c, actors, pool.Plain, draft, o.Boost)
			told.Result.Rolls = append(told.Result.Rolls, again.Result.Rolls...)
		}
		return told, err
	}
	var p result.Played
	for i, a := range slices.Repeat(actors, max(o.Times, 1)) {
		boost := o.Boost
		if i >= len(actors) {
			boost = input.Boost{Bonus: o.Bonus, Specialty: o.Specialty}
		}
		rolled, err := rollAs(c, a, pool.Pool, draft, boost)
		if err != nil {
			return told, err
		}
		p.Rolled = append(p.Rolled, rolled)
	}
	c.BindStunts()
	if len(actors) == 1 {
		p.Spender, p.Spent = actors[0], o.Willpower
	}
	return result.TellOutcome(c, p), nil
}

// writeNote stores what was written with a roll. A note that comes with a pose is the pose's last line.
func writeNote(c *engine.Campaign, a *combat.Actor, pose, typedNote string) (posts.ID, error) {
	if pose == "" {
		return input.Post(c, a, posts.Note, "note", typedNote)
	}
	note, err := input.Prose("note", typedNote, posts.MaxNote)
	if err != nil {
		return 0, err
	}
	pose, err = input.Prose("pose", pose, posts.MaxPose)
	text := strings.TrimSpace(pose + "\n" + note)
	return c.Write(posts.Post{Kind: posts.Pose, Text: text, Speaker: engine.SpeakerOf(a)}), err
}

func rollAs(
	c *engine.Campaign,
	a *combat.Actor,
	pool dice.Pool,
	roll combat.Roll,
	b input.Boost,
) (rolled combat.Rolled, err error) {
	roll.Roller = c.Roller(a)
	c.Seal(&roll)
	if !roll.Secret {
		c.Introduce(a)
	}
	if roll.PoolRoll, err = input.RollOf(a, pool, input.Labelled("typed")); err != nil {
		return rolled, err
	}
	boost, err := input.ReadBoost(c, a, b)
	if err != nil {
		return rolled, err
	}
	return c.World.Roll(&roll, boost)
}

func rollOrdinary(
	c *engine.Campaign,
	actors []*combat.Actor,
	plain *dice.Plain,
	roll combat.Roll,
	b input.Boost,
) (result.Told[result.Outcome], error) {
	if b != (input.Boost{}) || roll.Against != nil || len(actors) > 1 {
		return result.Told[result.Outcome]{}, refusal.New("Ordinary dice are only summed: they take no specialty, " +
			"Willpower, Virtue, Deed, target or group.")
	}
	roll.ID, roll.Roller, roll.Ordinary = combat.RollID(c.World.NextID()), c.Roller(actors[0]), true
	c.World.Record(&roll)
	if !roll.Secret {
		c.Introduce(actors[0])
	}
	faces, total := plain.Roll(c.World.Dice)
	shown := result.Roll{
		ID:         roll.ID,
		Who:        roll.Name,
		Tally:      result.Tally{Thrown: &result.Thrown{Dice: len(faces), Faces: faces}, Successes: total},
		Passed:     total >= roll.Needs(),
		Difficulty: roll.Difficulty,
		Note:       c.Words(roll.Note),
		Ordinary:   plain.String(),
	}
	return result.Told[result.Outcome]{
		Result:  result.Outcome{Roll: &shown, Rolls: []result.Roll{shown}},
		Private: roll.Secret || engine.Unseen(actors[0]),
	}, nil
}
