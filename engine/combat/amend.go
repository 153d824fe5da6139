package combat

import "scionbot/engine/refusal"

// Amendment is the GM's correction of an open roll. A nil or empty field leaves that part alone.
type Amendment struct {
	Target     *Target
	Bonus      *Pool
	Specialty  string
	Maneuver   Maneuver
	Difficulty *int
}

// AmendRoll corrects a plain or Join Battle roll, keeping its faces.
func (w *World) AmendRoll(r *Roll, m Amendment) (Rolled, error) {
	if r.Ordinary {
		return Rolled{}, refusal.New("Roll #%d was of ordinary dice, which cannot be amended.", r.ID)
	}
	if m.Maneuver != "" {
		return Rolled{}, refusal.New("Roll #%d is not an attack, so it has no manoeuvre.", r.ID)
	}
	if m.Bonus != nil {
		r.PoolRoll.Bonus = *m.Bonus
	}
	if m.Difficulty != nil {
		r.Difficulty = *m.Difficulty
	}
	if err := r.PoolRoll.specialise(w.Actors.Get(r.Actor), m.Specialty); err != nil {
		return Rolled{}, err
	}
	if err := r.PoolRoll.withinLimits(); err != nil {
		return Rolled{}, err
	}
	return w.Reread(r), nil
}

// AmendAction corrects a posted action in place, keeping its faces.
func (w *World) AmendAction(action *Action, m Amendment) (*ActionResult, error) {
	if !action.HasDice() {
		return nil, refusal.New("That action rolled no dice. Withdraw it and post it again.")
	}
	amend := w.amendAct
	if action.Attack != nil {
		amend = w.amendAttack
	}
	if err := amend(action, m); err != nil {
		return nil, err
	}
	if m.Bonus != nil {
		action.Rolls[0].Bonus = *m.Bonus
	}
	if err := action.specialise(w.Actors.Get(action.Actor), m.Specialty); err != nil {
		return nil, err
	}
	if err := action.Rolls[0].withinLimits(); err != nil {
		return nil, err
	}
	action.Revision++
	w.meetTargets(action)
	return w.WorkOut(action), nil
}

func (w *World) amendAct(action *Action, m Amendment) error {
	if m.Maneuver != "" {
		return refusal.New("That action is not an attack, so it has no manoeuvre.")
	}
	if m.Target != nil {
		action.Target, action.MDV = *m.Target, nil
		if action.Power != nil {
			action.Power.Touches = []Touch{{Target: *m.Target}}
		}
	}
	if m.Difficulty != nil {
		action.Difficulty = *m.Difficulty
	}
	return w.legalAct(action)
}

func (w *World) amendAttack(action *Action, m Amendment) error {
	attack := action.Attack
	if m.Difficulty != nil {
		attack.Difficulty = *m.Difficulty
	}
	if m.Target != nil {
		old := action.Strikes[0].Target
		if action.Power != nil {
			action.Power.Touches[0].Target = *m.Target
		}
		for i := range action.Strikes {
			if s := &action.Strikes[i]; s.Target == old && old != *m.Target {
				w.release(s)
				s.Target, s.Reactions, attack.Blows[i].Target = *m.Target, Reactions{}, *m.Target
			}
		}
	}
	grappled := attack.Rule().Grapples()
	if m.Maneuver != "" {
		attack.Maneuver, attack.Levels = m.Maneuver, 0
	}
	if grappled != attack.Rule().Grapples() {
		return w.rearm(action)
	}
	if m.Target == nil && m.Maneuver == "" {
		return nil
	}
	return w.legal(action)
}

// rearm swaps a weapon for a grip, or the other way, keeping all that was rolled and spent.
func (w *World) rearm(action *Action) error {
	old, oldStrike := action.Rolls[0], action.Strikes[0]
	action.Attack.Burst = ""
	if err := w.declare(action); err != nil {
		return err
	}
	if !action.HasDice() {
		return refusal.New("A holder lets go with no roll. Withdraw this attack, and post the release.")
	}
	old.Base, old.Abilities, old.Specialties = action.Rolls[0].Base, action.Rolls[0].Abilities, nil
	oldStrike.Damage.Base = action.Strikes[0].Damage.Base
	action.Rolls[0] = old
	action.Strikes[0].Damage, action.Strikes[0].Reactions = oldStrike.Damage, oldStrike.Reactions
	return nil
}
