package result

import (
	"slices"
	"strconv"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
)

// Lose ends a power that has left the sheet, and records that.
func (e *Edit) Lose(power character.Power) {
	e.world.EndPower(e.Actor, power.Name)
	e.Change(power.Name, power.Source(), "")
}

// Points records how the points in hand have moved.
func (e *Edit) Points(before character.Points) {
	now := e.Actor.Sheet.Points
	e.purse = true
	e.Moved("Legend points", before.Legend, now.Legend)
	e.Moved("Willpower points", before.Willpower, now.Willpower)
	e.Moved("Stunt points", before.Stunts, now.Stunts)
	e.Change("Legendary Deed", readiness(before.DeedSpent), readiness(now.DeedSpent))
	e.Change("Associated waiver", readiness(before.WaiverSpent), readiness(now.WaiverSpent))
}

func readiness(spent bool) string {
	if spent {
		return "spent"
	}
	return "ready"
}

// Update is what a command changed on one character or enemy, or on several.
type Update struct {
	Of []Edited `json:"updates"`
	// Asked are the changes that wait for the GM's consent.
	Asked []engine.Request `json:"asked,omitempty"`
	// Power is set if the change is the use of one.
	Power *PowerPlayed `json:"used,omitempty"`
	// Outcome holds any attacks on them that now come out differently.
	Outcome
}

// Edited is the changes to one character or enemy.
type Edited struct {
	ID      combat.ActorID `json:"-"`
	Name    string         `json:"name"`
	Changes []Change       `json:"changes"`
	Notes   []string       `json:"notes,omitempty"`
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
	// HasPast means that its file gave numbers from another game.
	HasPast bool `json:"-"`
}

// Edit gathers the changes to one actor.
type Edit struct {
	Actor   *combat.Actor
	world   *combat.World
	changes []Change
	Notes   []string
	// These say what the reply should show as it now stands.
	Health, Budget, purse bool
	Results               []*combat.ActionResult
	Asked                 []engine.Request
}

// Note adds a sentence to the reply.
func (e *Edit) Note(text string) { e.Notes = append(e.Notes, text) }

// Change records a change, if it is one.
func (e *Edit) Change(what, from, to string) {
	if from != to {
		e.changes = append(e.changes, Change{what, from, to})
	}
}

// Moved is Change for a number.
func (e *Edit) Moved(what string, from, to int) { e.Change(what, strconv.Itoa(from), strconv.Itoa(to)) }

// UpdateEach makes a change to each actor and tells of it: in public, unless all their ratings are secret.
func UpdateEach(c *engine.Campaign, actors []*combat.Actor, change func(*Edit) error) (Told[Update], error) {
	edits := make([]*Edit, len(actors))
	for i, a := range actors {
		edits[i] = &Edit{Actor: a, world: c.World}
		if err := c.Edit(a, func() error { return change(edits[i]) }); err != nil {
			return Told[Update]{}, err
		}
		c.World.Refit(a)
	}
	readable := func(a *combat.Actor) bool { return !engine.RatingsHidden(a) && !c.Offstage(a.Outline()) }
	private := !slices.ContainsFunc(actors, readable)
	return Tell(c, private, func(au *Audience) (u Update) {
		var p Played
		for _, e := range edits {
			if !au.Hides(!readable(e.Actor) && !au.Owns(e.Actor)) {
				u.Of = append(u.Of, au.edited(e))
				p.Results = append(p.Results, e.Results...)
				u.Asked = append(u.Asked, e.Asked...)
			}
		}
		if len(actors) == 1 && edits[0].purse {
			p.Spender = actors[0]
		}
		u.Outcome = au.Outcome(p)
		return u
	}), nil
}

func (au *Audience) edited(e *Edit) Edited {
	edited := Edited{ID: e.Actor.ID, Name: e.Actor.Name, Changes: append([]Change{}, e.changes...), Notes: e.Notes}
	if e.Health {
		edited.Health = au.health(e.Actor, e.Actor.Health())
	}
	if e.Budget {
		edited.Budget = new(BudgetOf(au.Campaign, e.Actor))
	}
	return edited
}

// UpdateScion changes one sheet that the caller controls, and tells of the change.
func UpdateScion(c *engine.Campaign, as string, change func(*Edit, *character.Sheet) error) (Told[Update], error) {
	a, err := c.NeedScion(as)
	if err != nil {
		return Told[Update]{}, err
	}
	return UpdateEach(c, []*combat.Actor{a}, func(e *Edit) error { return change(e, a.Sheet) })
}

// UpdateAll changes one actor, a group or the band, and tells of the change. The caller must control them all.
func UpdateAll(c *engine.Campaign, who string, change func(*Edit) error) (Told[Update], error) {
	actors, err := c.NeedActors(who)
	if err != nil {
		return Told[Update]{}, err
	}
	return UpdateEach(c, actors, change)
}

// RaiseDefences makes a change that counts as a defence, even a late one.
func RaiseDefences(c *engine.Campaign, e *Edit, reason string, change func() error) (err error) {
	e.Results, err = c.World.RaiseDefences(e.Actor, reason, change)
	return err
}

// PointsSince is how a sheet's points have moved.
func PointsSince(a *combat.Actor, before character.Points) Edited {
	e := &Edit{Actor: a}
	e.Points(before)
	return Edited{ID: a.ID, Name: a.Name, Changes: append([]Change{}, e.changes...)}
}
