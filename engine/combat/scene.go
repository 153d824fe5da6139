package combat

import (
	"maps"
	"slices"

	"scionbot/engine/lists"
	"scionbot/engine/power"
)

// Origin is where an effect was made. Unless it lasts for the game or longer, it ends with that scene or battle.
type Origin struct {
	Scene SceneID `json:"scene"`
	// Battle is the one in which its bearer sat.
	Battle BattleID `json:"battle,omitempty"`
	// Private marks one that was made in a private thread.
	Private bool `json:"private,omitempty"`
}

// label is what an effect is called in a roll's working, which anyone may come to read.
// A power's name is no secret, since it is on its user's sheet.
func (e Effect) label() string {
	if e.Origin.Private && !e.Power {
		return "private effect"
	}
	return e.Name
}

// EndBattle ends a battle with its effects and its open rolls, and what was posted in it never happens.
// It returns how many of those actions the players knew of.
//
// Hits from the last round stay open, or their targets could never answer them.
func (w *World) EndBattle(b *Battle) (dropped int) {
	dropped = w.cancelWhere(func(a *Action) bool { return a.Battle == b.ID })
	w.Rolls.DeleteWhere(func(r *Roll) bool { return r.Scene == b.Scene && int(r.ID) > int(b.ID) })
	w.endEffects(func(made Origin) bool { return made.Battle == b.ID })
	for _, seat := range slices.Clone(b.Seats) {
		w.closeJoin(seat)
		a := w.Actors.Get(seat.Actor)
		maps.DeleteFunc(a.Spent, func(_ string, span power.Span) bool { return span == power.Battle })
		w.standDown(a)
	}
	w.Battles.Delete(b.ID)
	return dropped
}

// EndScene ends the effects that were made in a scene, and the attacks that are pending in it outside a battle.
// It returns how many of those attacks the players knew of.
func (w *World) EndScene(scene SceneID) (dropped int) {
	w.endEffects(func(made Origin) bool { return made.Scene == scene })
	return w.cancelWhere(func(a *Action) bool { return a.Scene == scene })
}

func (w *World) cancelWhere(such func(*Action) bool) (seen int) {
	for _, action := range w.Actions.Where(such) {
		w.cancel(action)
		if actor := w.Actors.Get(action.Actor); actor == nil || actor.Visibility != Unseen {
			seen++
		}
	}
	return seen
}

func (w *World) endEffects(such func(Origin) bool) {
	for _, a := range w.Actors.All() {
		a.end(func(e Effect) bool { return such(e.Origin) && !outlastsScene(e.Lasts) })
	}
	w.Upkeep()
}

func outlastsScene(span power.Span) bool { return span == power.Game || span == power.Always }

// standDown clears what a fight leaves on someone: kept faces, and conditions such as prone. A guest goes.
func (w *World) standDown(a *Actor) {
	if a.Carried != nil {
		w.refund(&a.Carried.Rerolls)
	}
	a.Carried = nil
	for _, c := range slices.Clone(a.Conditions) {
		if c.passing() {
			a.clear(c)
		}
	}
	if a.Guest() {
		w.RemoveActor(a)
	}
}

// LeaveScene readies someone for their next scene: they stand down, and once-a-scene powers come back.
// Unless they have just been in a battle, the hits on them close too.
func (w *World) LeaveScene(a *Actor, fought bool) {
	maps.DeleteFunc(a.Spent, func(_ string, span power.Span) bool { return !outlastsScene(span) })
	if !fought {
		w.closeHits(a)
		w.standDown(a)
	}
}

// TookPart lists those who have something open in a scene: a roll, an attack made or met, or an effect.
func (w *World) TookPart(scene SceneID) (actors []ActorID) {
	for _, r := range w.Rolls.Where(func(r *Roll) bool { return r.Scene == scene }) {
		actors = append(actors, r.Actor)
	}
	for _, a := range slices.Concat(w.Actions.All(), w.Landed.All()) {
		if a.Scene == scene {
			actors = append(actors, a.Parties()...)
		}
	}
	for _, a := range w.Actors.All() {
		if slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.Origin.Scene == scene }) {
			actors = append(actors, a.ID)
		}
	}
	return actors
}

// Parties lists who takes an action, and whom it is aimed at.
func (a *Action) Parties() []ActorID {
	return append(lists.Map(a.Targets(), func(t Target) ActorID { return t.Actor }), a.Actor)
}

// Parties lists those who sit in a battle.
func (b *Battle) Parties() []ActorID {
	return lists.Map(b.Seats, func(s *Seat) ActorID { return s.Actor })
}

// EndGame closes the plain rolls and gives back Deeds, waivers and channels, and the pools too if asked.
func (w *World) EndGame(pools bool) {
	for _, id := range w.Rolls.IDs() {
		w.Rolls.Delete(id)
	}
	for _, a := range w.Actors.All() {
		a.end(func(e Effect) bool { return e.Lasts == power.Game })
		a.Spent = nil
		if a.Sheet != nil {
			a.Sheet.Refresh(pools)
		} else if pools {
			a.LegendSpent = 0
		}
	}
	w.Upkeep()
}
