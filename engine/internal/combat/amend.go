package combat

import "scionbot/engine/internal/refusal"

// Amendment is the GM's correction of an open roll. A nil or empty field leaves that part alone.
type Amendment struct {
	Target     *Target
	Bonus      *Pool
	Specialty  string
	Maneuver   Maneuver
	Difficulty *int
}

// AmendRoll corrects a plain or Join Battle roll, keeping its faces.
func (f *Field) AmendRoll(r *Roll, m Amendment) (Rolled, error) {
	if r.Ordinary {
		return Rolled{}, refusal.New("Roll #%d was of ordinary dice, which cannot be amended.", r.ID)
	}
	if m.Maneuver != "" {
		return Rolled{}, refusal.New("Roll #%d is not an attack, so it has no manoeuvre.", r.ID)
	}
	if m.Bonus != nil {
		r.Check.Bonus = *m.Bonus
	}
	if m.Difficulty != nil {
		r.Difficulty = *m.Difficulty
	}
	if err := r.Check.specialise(f.Actors.Get(r.Actor), m.Specialty); err != nil {
		return Rolled{}, err
	}
	if err := r.Check.withinLimits(); err != nil {
		return Rolled{}, err
	}
	return f.Reread(r), nil
}

// AmendAction corrects a posted action in place, keeping its faces.
func (f *Field) AmendAction(action *Action, m Amendment) (*Worked, error) {
	if !action.HasDice() {
		return nil, refusal.New("That action rolled no dice. Withdraw it and post it again.")
	}
	amend := f.amendAct
	if action.Attack != nil {
		amend = f.amendAttack
	}
	if err := amend(action, m); err != nil {
		return nil, err
	}
	if m.Bonus != nil {
		action.Checks[0].Bonus = *m.Bonus
	}
	if err := action.specialise(f.Actors.Get(action.Actor), m.Specialty); err != nil {
		return nil, err
	}
	if err := action.Checks[0].withinLimits(); err != nil {
		return nil, err
	}
	action.Revision++
	f.confront(action)
	return f.Work(action), nil
}

func (f *Field) amendAct(action *Action, m Amendment) error {
	if m.Maneuver != "" {
		return refusal.New("That action is not an attack, so it has no manoeuvre.")
	}
	if m.Target != nil {
		action.Target, action.MDV = *m.Target, nil
	}
	if m.Difficulty != nil {
		action.Difficulty = *m.Difficulty
	}
	return f.legalAct(action)
}

func (f *Field) amendAttack(action *Action, m Amendment) error {
	attack := action.Attack
	if m.Difficulty != nil {
		attack.Difficulty = *m.Difficulty
	}
	if m.Target != nil {
		old := action.Strikes[0].Target
		for i := range action.Strikes {
			if s := &action.Strikes[i]; s.Target == old && old != *m.Target {
				f.refund(&s.Paid)
				s.Target, s.Answer, attack.Blows[i].Target = *m.Target, Answer{}, *m.Target
			}
		}
	}
	grappled := attack.Move().Grapples()
	if m.Maneuver != "" {
		attack.Maneuver, attack.Levels = m.Maneuver, 0
	}
	if grappled != attack.Move().Grapples() {
		return f.rearm(action)
	}
	if m.Target == nil && m.Maneuver == "" {
		return nil
	}
	return f.legal(action)
}

// rearm swaps a weapon for a grip, or the other way, keeping all that was rolled and spent.
func (f *Field) rearm(action *Action) error {
	old, oldStrike := action.Checks[0], action.Strikes[0]
	action.Attack.Burst = ""
	if err := f.declare(action); err != nil {
		return err
	}
	if !action.HasDice() {
		return refusal.New("A holder lets go with no roll. Withdraw this attack, and post the release.")
	}
	old.Base, old.Abilities, old.Specialties = action.Checks[0].Base, action.Checks[0].Abilities, nil
	oldStrike.Damage.Base = action.Strikes[0].Damage.Base
	action.Checks[0] = old
	action.Strikes[0].Damage, action.Strikes[0].Answer = oldStrike.Damage, oldStrike.Answer
	return nil
}
