package combat

import (
	"slices"

	"scionbot/engine/records"
)

// postOutline is who posted an action, where, and against whom. Its JSON names are the Action's.
type postOutline struct {
	Actor   ActorID  `json:"actor"`
	Battle  BattleID `json:"battle"`
	Answers RollID   `json:"answers"`

	Target targetOutline `json:"target"`
	// Only a power strikes more than twice.
	Strikes   [2]strikeOutline `json:"strikes"`
	UsesPower records.Present  `json:"power"`
}

type strikeOutline struct {
	Target targetOutline `json:"target"`
}

type targetOutline struct {
	Actor ActorID `json:"actor"`
}

func (a *Action) outline() postOutline {
	p := postOutline{Actor: a.Actor, Battle: a.Battle, Answers: a.Answers, UsesPower: a.Power != nil}
	p.Target.Actor = a.Target.Actor
	for i := range min(len(a.Strikes), len(p.Strikes)) {
		p.Strikes[i].Target.Actor = a.Strikes[i].Target.Actor
	}
	return p
}

// takesTurnOf reports an action that is an actor's turn in a battle, and no answer to someone else's.
func (p postOutline) takesTurnOf(b *Battle, actor ActorID) bool {
	return p.Actor == actor && p.Battle == b.ID && p.Answers == 0
}

// Posted lists an actor's waiting actions, in the order in which they will happen.
func (w *World) Posted(actor ActorID) []*Action {
	return w.posts.Records(func(p postOutline) bool { return p.Actor == actor })
}

// Queue lists the actions that an actor has posted for a battle.
func (w *World) Queue(b *Battle, actor ActorID) []*Action {
	return w.posts.Records(func(p postOutline) bool { return p.takesTurnOf(b, actor) })
}

// HasPosted reports whether an actor's Queue holds anything.
func (w *World) HasPosted(b *Battle, actor ActorID) bool {
	_, found := w.posts.Newest(func(p postOutline) bool { return p.takesTurnOf(b, actor) })
	return found
}

// Entangled lists the open actions that share an attacker or a target with a pending one, itself included.
func (w *World) Entangled(id RollID) (entangled []RollID) {
	involved := w.Actions.Get(id).parties()
	isInvolved := func(actor ActorID) bool { return slices.Contains(involved, actor) }
	mayBe := func(p postOutline) bool {
		struck := isInvolved(p.Strikes[0].Target.Actor) || isInvolved(p.Strikes[1].Target.Actor)
		return struck || isInvolved(p.Actor) || isInvolved(p.Target.Actor) || bool(p.UsesPower)
	}
	for _, action := range slices.Concat(w.posts.Records(mayBe), w.Landed.All()) {
		if slices.ContainsFunc(action.parties(), isInvolved) {
			entangled = append(entangled, action.ID)
		}
	}
	return entangled
}

// parties are the action's actor, and those of its targets who are actors too.
func (a *Action) parties() []ActorID {
	parties := []ActorID{a.Actor}
	for _, target := range a.Targets() {
		if target.Actor != 0 {
			parties = append(parties, target.Actor)
		}
	}
	return parties
}
