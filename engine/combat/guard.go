package combat

import (
	"scionbot/engine/character"
	"scionbot/engine/power"
)

// dodge is the actor's Dodge before wounds and penalties: its own, or the best among those united with it.
func (w *World) dodge(a *Actor) Sum {
	dodge := a.Profile().Dodge(w.Rules.EpicDV)
	for e := range a.inForce(power.Unite) {
		for _, other := range w.linked(a, e) {
			dodge = raisedTo(dodge, e.Name, other.Profile().Dodge(w.Rules.EpicDV))
		}
	}
	return dodge.Join(a.sum(power.Dodge, incoming{}))
}

// parry is as dodge, and false if the actor has nothing to parry with. Bare hands meet only bashing blows.
func (w *World) parry(a *Actor, against character.DamageType) (parry Sum, has bool) {
	bareHands := against == character.Bashing
	parry, has = a.Profile().Parry(w.Rules.EpicDV, bareHands, a.Dropped)
	for e := range a.inForce(power.Unite) {
		for _, other := range w.linked(a, e) {
			theirs, can := other.Profile().Parry(w.Rules.EpicDV, bareHands, other.Dropped)
			parry, has = raisedTo(parry, e.Name, theirs), has || can
		}
	}
	return parry, has
}

func raisedTo(own Sum, reason string, other Sum) Sum {
	return own.Plus(reason, max(other.Total()-own.Total(), 0))
}

// bestDV is the declared defence, or else the better of those that suit the attack.
func (w *World) bestDV(a *Actor, blow incoming) Sum {
	dv := w.dodge(a)
	switch {
	case blow.Area || a.Stance == Dodge:
	case a.Stance == Parry:
		if parry, has := w.parry(a, character.Bashing); has {
			dv = parry
		}
	case a.canParry(blow):
		if parry, has := w.parry(a, blow.Type); has && parry.Total() > dv.Total() {
			dv = parry
		}
	}
	return a.asItStands(dv, blow)
}

func (a *Actor) canParry(blow incoming) bool {
	if blow.InReach {
		return true
	}
	_, allowed := a.first(power.Parry, blow)
	return allowed
}

func (a *Actor) asItStands(dv Sum, blow incoming) Sum {
	return dv.Join(a.sum(power.DV, blow)).Plus(woundsLabel, -a.Health().Penalty)
}

// DVs are an actor's Dodge and Parry with wounds and effects, but not its last action.
// Parry is nil for one who has none.
func (w *World) DVs(a *Actor) (dodge, parry Sum) {
	stand := func(dv Sum) Sum { return a.asItStands(dv, incoming{}) }
	if why := a.helpless(); why != "" {
		stand = func(Sum) Sum { return Sum{{Label: why}} }
	}
	if best, has := w.parry(a, character.Bashing); has {
		parry = stand(best)
	}
	return stand(w.dodge(a)), parry
}

const armorLabel, piercedLabel = "armour", "pierced armour"

// Soak is what the actor takes off damage of one type.
func (a *Actor) Soak(kind character.DamageType, piercing bool) Sum {
	return a.soakAgainst(incoming{Type: kind}, piercing)
}

func (a *Actor) soakAgainst(blow incoming, piercing bool) Sum {
	soak, armor := a.Profile().Soak(blow.Type)
	if piercing {
		soak = soak.Plus(piercedLabel, character.Half(armor))
	} else {
		soak = soak.Plus(armorLabel, armor)
	}
	blow.Soaked = soak.Total() > 0
	return soak.Join(a.sum(power.Soak, blow))
}
