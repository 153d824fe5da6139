package combat

import "scionbot/engine/refusal"

// CanBeTurn reports a plain roll that its roller could post as their action: one made in the open, in this round of
// a battle that awaits them.
func (w *World) CanBeTurn(r *Roll) bool {
	if r.Secret || r.Ordinary || r.Battle != 0 || r.Call != 0 || r.Power != nil {
		return false
	}
	b, _ := w.SeatOf(r.Actor)
	if b == nil || int(r.ID) <= max(int(b.ID), b.OpenedAfter) || r.Scene != 0 && r.Scene != b.Scene {
		return false
	}
	return w.Awaits(b, r.Actor)
}

// MakeTurn posts a plain roll as a miscellaneous action. It keeps its number, its dice and all that was spent on it.
func (w *World) MakeTurn(r *Roll) (*Action, error) {
	if !w.CanBeTurn(r) {
		return nil, refusal.New("Only a roll from this round can become the turn of someone who has yet to post.")
	}
	b, _ := w.SeatOf(r.Actor)
	action := &Action{
		ID: r.ID, Roller: r.Roller, Kind: Misc, Battle: b.ID, Round: b.Round,
		Pose: r.Note, Difficulty: r.Difficulty, Rolls: []PoolRoll{r.PoolRoll}, Paid: r.Paid,
	}
	if against := r.Against; against != nil {
		action.Target, action.MDV, action.Difficulty = against.Target, against.MDV.Plus("difficulty", r.Difficulty), 0
	}
	w.Rolls.Delete(r.ID)
	w.Actions.Put(action.ID, action)
	w.closeHits(w.Actors.Get(r.Actor))
	w.meetTargets(action)
	return action, nil
}
