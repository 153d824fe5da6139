package combat

import (
	"slices"

	"scionbot/engine/lists"
	"scionbot/engine/records"
)

// postOutline is who posted an action, where, and against whom. Its JSON names are the Action's.
type postOutline struct {
	Actor   ActorID  `json:"actor"`
	Battle  BattleID `json:"battle"`
	Answers RollID   `json:"answers"`

	Target    Target          `json:"target"`
	Strikes   []strikeOutline `json:"strikes"`
	UsesPower records.Present `json:"power"`
}

type strikeOutline struct {
	Target Target `json:"target"`
}

func (a *Action) outline() postOutline {
	return postOutline{
		Actor:     a.Actor,
		Battle:    a.Battle,
		Answers:   a.Answers,
		Target:    a.Target,
		Strikes:   lists.Map(a.Strikes, func(s Strike) strikeOutline { return strikeOutline{s.Target} }),
		UsesPower: a.Power != nil,
	}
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
		struck := slices.ContainsFunc(p.Strikes, func(s strikeOutline) bool { return isInvolved(s.Target.Actor) })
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
