package combat

import (
	"cmp"
	"slices"

	"scionbot/engine/records"
)

func (w *World) actorKind() records.Kind[ActorID, Actor] {
	return records.Kind[ActorID, Actor]{
		Key: "actor", Title: "one of its characters",
		Valid: func(id ActorID, a *Actor) error { return cmp.Or(ownID(w, id, a.ID), w.validActor(a)) },
		ForgetUser: func(a *Actor, user UserID) records.Fate {
			if a.Owner == user {
				a.Owner = "" // only a retainer is left by now, and that is the GM's own work
			}
			return records.Keep
		},
	}
}

func (w *World) battleKind() records.Kind[BattleID, Battle] {
	return records.Kind[BattleID, Battle]{
		Key: "battle", Title: "the battle",
		Scene: func(b *Battle) *SceneID { return &b.Scene },
		Valid: func(id BattleID, b *Battle) error { return cmp.Or(ownID(w, id, b.ID), w.validBattle(b)) },
		RemoveActor: func(b *Battle, actor ActorID) records.Fate {
			if b.Seat(actor) != nil {
				w.Unseat(b, w.Actors.Get(actor))
			}
			return records.Keep
		},
		ForgetUser: func(b *Battle, user UserID) records.Fate {
			if b.Starter == user {
				b.Starter, b.Terrain, b.Map = "", "", ""
			}
			return records.Keep
		},
	}
}

func (w *World) postedKind() records.Kind[RollID, Action] {
	return records.Kind[RollID, Action]{
		Key: "action", Title: "roll #%d",
		Scene: func(a *Action) *SceneID { return &a.Scene },
		Valid: func(id RollID, a *Action) error { return cmp.Or(ownID(w, id, a.ID), w.validPosted(a)) },
		RemoveActor: func(a *Action, actor ActorID) records.Fate {
			if a.Actor == actor {
				w.cancel(a)
			}
			a.AsPosted = slices.DeleteFunc(a.AsPosted, func(p AsPosted) bool { return p.Actor == actor })
			return records.Keep
		},
		ForgetUser: func(a *Action, user UserID) records.Fate {
			if a.disown(user) && a.Actor == 0 {
				w.cancel(a)
			}
			return records.Keep
		},
	}
}

func (w *World) landedKind() records.Kind[RollID, Action] {
	return records.Kind[RollID, Action]{
		Key: "landed", Title: "roll #%d",
		Scene: func(a *Action) *SceneID { return &a.Scene },
		Valid: func(id RollID, a *Action) error { return cmp.Or(ownID(w, id, a.ID), w.validLanded(a)) },
		ForgetUser: func(a *Action, user UserID) records.Fate {
			a.disown(user)
			return records.Keep
		},
	}
}

func (w *World) rollKind() records.Kind[RollID, Roll] {
	return records.Kind[RollID, Roll]{
		Key: "roll", Title: "roll #%d", EndsWithScene: true,
		Scene:       func(r *Roll) *SceneID { return &r.Scene },
		Valid:       func(id RollID, r *Roll) error { return cmp.Or(ownID(w, id, r.ID), w.validPlain(r)) },
		RemoveActor: func(r *Roll, actor ActorID) records.Fate { return records.DropIf(r.Actor == actor) },
		ForgetUser:  func(r *Roll, user UserID) records.Fate { return records.DropIf(r.User == user) },
	}
}

func (w *World) joinKind() records.Kind[RollID, Roll] {
	return records.Kind[RollID, Roll]{
		Key: "join", Title: "roll #%d",
		Scene: func(r *Roll) *SceneID { return &r.Scene },
		Valid: func(id RollID, r *Roll) error { return cmp.Or(ownID(w, id, r.ID), w.validJoin(r)) },
		ForgetUser: func(r *Roll, user UserID) records.Fate {
			if r.User == user {
				r.User = ""
			}
			return records.Keep
		},
	}
}

// ownID checks that a record lies under its own id, and that the counter has given that out.
func ownID[ID ~int](w *World, key, own ID) error {
	return need(own == key && key > 0 && int(key) <= w.LastID(), "its id is wrong")
}
