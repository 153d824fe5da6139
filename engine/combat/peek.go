package combat

import "scionbot/engine/records"

// blankDice shows no success, for a look that must not draw on the real dice.
type blankDice struct{}

func (blankDice) Face(int) int { return 2 }

func (w *World) withBlankDice() *World {
	blank := *w
	blank.Dice = blankDice{}
	return &blank
}

// PeekAction gives an action as it last came out. It changes nothing.
func (w *World) PeekAction(action *Action) *ActionResult {
	w, action = w.withBlankDice(), records.Copy(action)
	result := &ActionResult{Action: action}
	if !action.Applied {
		result.Tick, _ = w.turnOf(action)
	}
	switch {
	case action.Attack != nil:
		result.Outcomes = w.steps(action)
	case action.HasDice():
		result.Reading = w.read(&action.Rolls[0], w.actModifiers(action))
	}
	return result
}

// PeekRoll gives a roll as it now reads. It changes nothing.
func (w *World) PeekRoll(r *Roll) Rolled {
	r = records.Copy(r)
	reading := w.withBlankDice().read(&r.PoolRoll, r.Modifiers)
	return Rolled{Roll: r, Reading: *reading, Passed: reading.Successes >= r.Needs()}
}

// DeedHelps reports whether a Deed of so many successes could change how a strike comes out.
func (w *World) DeedHelps(action *Action, strike int, part Part, successes int) bool {
	now := w.PeekAction(action).Outcomes
	if part == OnAttack {
		for i, o := range now {
			sameRoll := action.Strikes[i].RollIndex == action.Strikes[strike].RollIndex
			if hit, _ := action.Strikes[i].lands(o.Attack.Successes + successes - o.DV.Total()); hit && sameRoll {
				return true
			}
		}
		return false
	}
	tried := records.Copy(action)
	switch part {
	case OnDV:
		tried.Strikes[strike].DVDeed = successes
	case OnSoak:
		tried.Strikes[strike].SoakDeed = successes
	default:
		return true
	}
	was, then := now[strike], w.PeekAction(tried).Outcomes[strike]
	return was.Hit != then.Hit || was.Full != then.Full
}
