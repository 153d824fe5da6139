package engine

import (
	"slices"
	"strconv"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
)

// Update is what a command changed on one character or enemy, or on several.
type Update struct {
	Of []Edited `json:"updates"`
	// Asked are the changes that wait for the GM's consent.
	Asked []Request `json:"asked,omitempty"`
	// Outcome holds any attacks on them that now come out differently.
	Outcome
}

// Edited is the changes to one character or enemy.
type Edited struct {
	ID      ActorID  `json:"-"`
	Name    string   `json:"name"`
	Changes []Change `json:"changes"`
	Notes   []string `json:"notes,omitempty"`
	// Health and Budget are set when the command bears on them.
	Health *Health `json:"health,omitempty"`
	Budget *Budget `json:"budget,omitempty"`
}

// Change is one thing that changed, in plain text. From is empty for something new, and To for something gone.
type Change struct {
	What string `json:"what"`
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
}

// Budget is what a sheet has left to spend, and what is wrong with it.
type Budget struct {
	character.Audit
	Approved bool `json:"approved"`
}

// edit gathers the changes to one actor.
type edit struct {
	actor   *combat.Actor
	changes []Change
	notes   []string
	// These say what the reply should show as it now stands.
	health, budget, purse bool
	reworked              []*combat.Worked
	asked                 []Request
}

func (e *edit) note(text string) { e.notes = append(e.notes, text) }

func (e *edit) change(what, from, to string) {
	if from != to {
		e.changes = append(e.changes, Change{what, from, to})
	}
}

func (e *edit) moved(what string, from, to int) { e.change(what, strconv.Itoa(from), strconv.Itoa(to)) }

// update makes a change to each actor and tells of it: in public, unless all their ratings are secret.
func (c *Campaign) update(actors []*combat.Actor, change func(*edit) error) (Told[Update], error) {
	edits := make([]*edit, len(actors))
	for i, a := range actors {
		edits[i] = &edit{actor: a}
		if err := change(edits[i]); err != nil {
			return Told[Update]{}, err
		}
		c.field.Refit(a)
	}
	private := !slices.ContainsFunc(actors, func(a *combat.Actor) bool { return !veiled(a) })
	return tell(c, private, func(l *lens) (u Update) {
		var p play
		for _, e := range edits {
			if !l.hides(veiled(e.actor) && !l.owns(e.actor)) {
				u.Of, p.worked = append(u.Of, l.edited(e)), append(p.worked, e.reworked...)
				u.Asked = append(u.Asked, e.asked...)
			}
		}
		if len(actors) == 1 && edits[0].purse {
			p.spender = actors[0]
		}
		u.Outcome = l.outcome(p)
		return u
	}), nil
}

func (l *lens) edited(e *edit) Edited {
	edited := Edited{ID: e.actor.ID, Name: e.actor.Name, Changes: append([]Change{}, e.changes...), Notes: e.notes}
	if e.health {
		edited.Health = l.health(e.actor, e.actor.Health())
	}
	if e.budget {
		edited.Budget = new(l.budget(e.actor.Sheet))
	}
	return edited
}

func (c *Campaign) budget(s *character.Sheet) Budget {
	return Budget{s.Audit(c.sheetRules()), s.Approved()}
}

// updateScion is update for one sheet that the caller controls.
func (c *Campaign) updateScion(as string, change func(*edit, *character.Sheet) error) (Told[Update], error) {
	a, err := c.scion(as)
	if err != nil {
		return Told[Update]{}, err
	}
	return c.update([]*combat.Actor{a}, func(e *edit) error { return change(e, a.Sheet) })
}

// updateAll is update for someone, a group or the band, all of whom the caller controls.
func (c *Campaign) updateAll(who string, change func(*edit) error) (Told[Update], error) {
	actors, err := c.everyone(who)
	if err != nil {
		return Told[Update]{}, err
	}
	return c.update(actors, change)
}

// bolster makes a change that counts as a defence, even a late one.
func (c *Campaign) bolster(e *edit, reason string, change func() error) (err error) {
	e.reworked, err = c.field.Bolster(e.actor, reason, change)
	return err
}
