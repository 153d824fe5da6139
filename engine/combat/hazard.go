package combat

import "scionbot/engine/character"

// Hazard is harm that no one deals: fire, a fall, a trap.
type Hazard struct {
	// Difficulty is what a resisting roll needs to escape it, and 0 if there is none.
	Difficulty int `json:"difficulty,omitempty"`
}

// hazardName stands where an attacker's name would.
const hazardName = "Hazard"

// Endanger applies a hazard to one victim, who resists with a roll if given one. The hit stays open as any other does.
func (w *World) Endanger(
	by UserID,
	victim *Actor,
	damage character.Damage,
	soaked bool,
	resist *PoolRoll,
	difficulty int,
) *ActionResult {
	target := TargetOf(victim)
	action := &Action{
		ID:     RollID(w.NextID()),
		Roller: Roller{User: by, Name: hazardName},
		Kind:   Strikes,
		Hazard: &Hazard{},
		Rolls:  []PoolRoll{{}},
		Attack: &Attack{Blows: []Blow{{Target: target}}},
		Strikes: []Strike{
			{Target: target, Type: damage.Type, Damage: PoolRoll{Base: Numbers("hazard", damage.Dice, damage.Auto)}},
		},
	}
	if !soaked {
		action.Attack.Soak = &character.ByType{}
	}
	if resist != nil {
		resist.Base = resist.Base.Join(victim.modifiers(rolling{roll: resist, resists: true}))
		action.Strikes[0].Resist, action.Hazard.Difficulty = *resist, max(difficulty, 1)
	}
	result := w.Apply(action)
	result.NeverShown()
	return result
}

// meetHazard makes the victim's roll, if there is one. On a pass nothing more happens.
func (w *World) meetHazard(h *Hazard, s *Strike, o *Outcome) {
	o.Hit = true
	if h.Difficulty > 0 {
		o.Resist = w.read(&s.Resist, Pool{})
		o.Hit = o.Resist.Successes < h.Difficulty
	}
}
