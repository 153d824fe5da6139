package battles

import (
	"errors"
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/dice"
	"scionbot/engine/records"
	"scionbot/engine/result"
)

// Rehearsal holds the dice that the GM's looks at a round have rolled. The round is resolved with them, so what
// was shown is what happens, and looking again brings no new dice. They are kept apart from the actions, where
// players would see them.
type Rehearsal struct {
	Round int          `json:"round"`
	Turns []*TurnsDice `json:"turns,omitempty"`
}

// TurnsDice are the faces that were rolled on one combatant's turns, in order. Each combatant has its own,
// so that a change to one action leaves the dice of the others alone.
type TurnsDice struct {
	Actor combat.ActorID `json:"actor"`
	Faces dice.Faces     `json:"faces"`
}

// A look is no move in the game, so undo leaves its dice alone.
var rehearsals = engine.Declare(func(*engine.Campaign) records.Kind[combat.BattleID, Rehearsal] {
	return records.Kind[combat.BattleID, Rehearsal]{
		Key: "rehearsal", Title: "the GM's look at a round", Lasting: true,
		Valid: func(_ combat.BattleID, r *Rehearsal) error {
			noFace := func(face int) bool { return face < 1 || face > 10 }
			for _, turns := range r.Turns {
				if turns == nil || slices.ContainsFunc(turns.Faces, noFace) {
					return errors.New("a die shows no face of a d10")
				}
			}
			return nil
		},
	}
})

// rehearsalOf gives a copy of the dice that are kept for a battle's open round.
func rehearsalOf(c *engine.Campaign, b *combat.Battle) *Rehearsal {
	if kept := rehearsals.In(c).Get(b.ID); kept != nil && kept.Round == b.Round {
		return records.Copy(kept)
	}
	return &Rehearsal{Round: b.Round}
}

// replay gives a combatant's kept faces, and then fresh ones, which it keeps too.
type replay struct {
	kept  *TurnsDice
	used  int
	fresh dice.Source
}

func (r *replay) Face(sides int) int {
	if r.used == len(r.kept.Faces) {
		r.kept.Faces = append(r.kept.Faces, r.fresh.Face(sides))
	}
	r.used++
	return r.kept.Faces[r.used-1]
}

// sources gives each combatant's dice for one resolution.
func (r *Rehearsal) sources(fresh dice.Source) func(combat.ActorID) dice.Source {
	replays := map[combat.ActorID]*replay{}
	return func(actor combat.ActorID) dice.Source {
		if replays[actor] == nil {
			i := slices.IndexFunc(r.Turns, func(t *TurnsDice) bool { return t.Actor == actor })
			if i < 0 {
				i = len(r.Turns)
				r.Turns = append(r.Turns, &TurnsDice{Actor: actor})
			}
			replays[actor] = &replay{kept: r.Turns[i], fresh: fresh}
		}
		return replays[actor]
	}
}

// Preview is how a round would come out if it were resolved now.
type Preview struct {
	result.Told[Report]
	// Without says what resolving it would go on without, if anything.
	Without string

	battle combat.BattleID
	dice   *Rehearsal
}

// Rehearse resolves the open round for a look. The campaign must then be discarded, and the dice kept with KeepDice
// in one that is opened afresh. For the GM.
func Rehearse(c *engine.Campaign, o ResolveOrder) (Preview, error) {
	b, err := resolvable(c, o)
	if err != nil {
		return Preview{}, err
	}
	p := Preview{battle: b.ID, dice: rehearsalOf(c, b)}
	p.Without, _ = unready(c, b)
	p.Told = resolve(c, b, resolution{dice: p.dice})
	return p, nil
}

// KeepDice keeps the dice of a preview for its round.
func (p Preview) KeepDice(c *engine.Campaign) { rehearsals.In(c).Put(p.battle, p.dice) }

func dropStaleRehearsals(c *engine.Campaign) {
	for _, id := range rehearsals.In(c).IDs() {
		if c.World.Battles.Get(id) == nil {
			rehearsals.In(c).Delete(id)
		}
	}
}
