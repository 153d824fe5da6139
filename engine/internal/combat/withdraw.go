package combat

// Withdraw takes back a posted action. Any faces that it rolled wait for the repost.
func (f *Field) Withdraw(action *Action) {
	if actor := f.Actors.Get(action.Actor); actor != nil && action.HasDice() {
		actor.Carried = action.carried()
	}
	if b := f.Battles.Get(action.Battle); b != nil && action.Interrupted != nil {
		seat := b.Seat(action.Actor)
		seat.Tick, seat.Aimed = max(action.Interrupted.Tick, b.Tick), action.Interrupted.Aimed
	}
	f.cancel(action)
}

// cancel drops an action that will never happen, and gives back all that anyone spent on it.
func (f *Field) cancel(action *Action) {
	f.refund(&action.Paid)
	for i := range action.Strikes {
		f.refund(&action.Strikes[i].Paid)
	}
	f.Actions.Delete(action.ID)
}

func (a *Action) carried() *Carried {
	carried := &Carried{}
	for _, c := range a.Checks {
		carried.Checks = append(carried.Checks, c.Roll)
	}
	for _, s := range a.Strikes {
		carried.Damage = append(carried.Damage, s.Damage.Roll)
	}
	return carried
}

// takeCarried gives a repost the faces of the action that it replaces.
func (a *Action) takeCarried(actor *Actor) {
	if actor.Carried != nil && a.HasDice() {
		a.keep(actor.Carried)
		actor.Carried = nil
	}
}

func (a *Action) keep(carried *Carried) {
	for i := range min(len(a.Checks), len(carried.Checks)) {
		a.Checks[i].Roll = carried.Checks[i]
	}
	for i := range min(len(a.Strikes), len(carried.Damage)) {
		a.Strikes[i].Damage.Roll = carried.Damage[i]
	}
}
