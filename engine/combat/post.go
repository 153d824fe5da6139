package combat

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
)

// ActionResult is an action as it now comes out.
type ActionResult struct {
	Action *Action
	// Tick is when it falls, in a battle.
	Tick int
	// Outcomes has one entry for each strike of an attack.
	Outcomes []Outcome
	// Reading is the roll of an action that is no attack.
	Reading *Reading
	// Reward is the Legend that the actor's stunt gave back.
	Reward int
	// Answers are the attacks that were applied with it.
	Answers []*ActionResult
	// Lapse, if set, is why it never happened.
	Lapse Lapse
}

// NeverShown drops the comparison with an earlier result that nobody saw.
func (r *ActionResult) NeverShown() {
	for i := range r.Outcomes {
		r.Outcomes[i].Was = nil
	}
}

// Post checks an action against the rules, takes its costs and queues it. It rolls nothing: WorkOut does.
// An action that is no attack comes with its Rolls, if it rolls.
func (w *World) Post(action *Action, boost Boost, interrupt bool) error {
	actor := w.Actors.Get(action.Actor)
	action.ID = RollID(w.NextID())
	if actor != nil && actor.Down() {
		return refusal.New("%s is down and takes no actions until healed.", actor.Name)
	}
	if err := w.takeTurn(action, interrupt); err != nil {
		return err
	}
	check := w.legalAct
	if action.Attack != nil {
		check = w.declare
	}
	if err := check(action); err != nil {
		return err
	}
	if err := action.payFor(actor, boost); err != nil {
		return err
	}
	w.queue(action, actor)
	return nil
}

// takeTurn refuses a post that could have no turn this round, and moves the seat of one that interrupts.
func (w *World) takeTurn(action *Action, interrupt bool) error {
	b := w.Battles.Get(action.Battle)
	if b == nil && interrupt {
		return refusal.New("There is nothing to interrupt outside a battle.")
	}
	if b == nil {
		return nil
	}
	action.Round = b.Round
	seat, queue := b.Seat(action.Actor), w.Queue(b, action.Actor)
	if len(queue) > 0 {
		switch next, open := w.NextTurn(b, seat); {
		case interrupt:
			return refusal.New("Only your first action of a round can interrupt, and %s has posted one.", action.Name)
		case queue[len(queue)-1].Kind == Assault:
			return refusal.New(
				"An assault is the last action of a round, and %s has posted one. Take it back with /round withdraw.",
				action.Name,
			)
		case len(queue) >= MostTurns:
			return refusal.New("%s has posted %d actions for this round, which is the limit.", action.Name, MostTurns)
		case !open:
			return refusal.New(
				"%s has posted for this round. Another turn would fall on tick %d, "+
					"and only one before the round's last tick, %d, counts.",
				action.Name,
				next,
				w.LastTick(b),
			)
		}
	}
	if !interrupt {
		return nil
	}
	if last, _ := seat.Last.Rule(); !last.Interruptible {
		return refusal.New(
			"Only an Aim or a Guard can be interrupted, and the last action of %s was neither.",
			action.Name,
		)
	}
	if seat.Tick > b.Tick {
		action.Interrupted = &Interrupted{seat.Tick, seat.Aimed}
		seat.Tick, seat.Aimed = b.Tick, false
	}
	return nil
}

// NextTurn is the tick that a seat reaches after all that it has posted, and whether that turn is in this round.
func (w *World) NextTurn(b *Battle, seat *Seat) (tick int, open bool) {
	queue := w.Queue(b, seat.Actor)
	tick = seat.Tick
	for _, action := range queue {
		speed, _ := action.Pace()
		tick += speed
	}
	if len(queue) == 0 {
		return tick, true
	}
	return tick, tick < w.LastTick(b) && queue[len(queue)-1].Kind != Assault && len(queue) < MostTurns
}

func (w *World) legalAct(action *Action) error {
	rule, _ := action.Kind.Rule()
	actor := w.Actors.Get(action.Actor)
	coordinating := slices.ContainsFunc(w.Posted(action.Actor), func(a *Action) bool { return a.Kind == Coordinate })
	switch {
	case action.HasDice() && !rule.Rolls:
		return refusal.New("%s rolls no dice. Leave out pool:, or post it as kind:misc.", rule.Title)
	case action.Typed != Pace{} && !rule.Adjustable:
		return refusal.New("%s has a fixed Speed and DV penalty. To set your own, post it as kind:misc.", rule.Title)
	case w.hindrance(action) == IsHeld:
		return refusal.New("%s is held, and cannot dash. Break free with /attack maneuver:release.", actor.Name)
	case action.Kind == Assault && coordinating:
		return refusal.New("%s is coordinating this assault, and so is already in it.", actor.Name)
	case action.Kind == Misc:
		w.meetMDV(action)
	case action.Kind != Coordinate:
	case action.Target.Actor == 0 || action.Target.Actor == actor.ID:
		return refusal.New("Coordinate Assault needs an opponent: add target:.")
	case action.HasDice():
	case actor.Sheet == nil:
		return refusal.New("%s has no sheet, so type the Charisma + Command dice as pool:.", actor.Name)
	default:
		pool := scion{actor.Rated()}.traits(character.Charisma, character.Command)
		action.Rolls = []PoolRoll{{Base: pool, Abilities: []character.Ability{character.Command}}}
	}
	return nil
}

// meetMDV notes the mental defence of whoever a miscellaneous roll is aimed at.
func (w *World) meetMDV(action *Action) {
	target := w.Actors.Get(action.Target.Actor)
	if action.HasDice() && action.Power == nil && action.MDV == nil && target != nil && !target.Guest() {
		action.MDV = target.MeetCompulsion(w.Actors.Get(action.Actor), nil)
	}
}

// stuntPurposes are those of the waiting stunt dice that the action's first roll takes.
func (a *Action) stuntPurposes() []Purpose {
	if a.Attack != nil {
		return []Purpose{NextRoll, NextAttack}
	}
	return []Purpose{NextRoll}
}

// payFor buys the boosts. Those that can be had only once go to the first roll.
func (a *Action) payFor(actor *Actor, boost Boost) error {
	if !a.HasDice() {
		if boost.Willpower || boost.Deed || boost.Virtue != "" || boost.Specialty != "" {
			return refusal.New("That action rolls no dice, so there is nothing to add to.")
		}
		return nil
	}
	specialty := boost.Specialty
	boost.Specialty = ""
	if err := a.specialise(actor, specialty); err != nil {
		return err
	}
	a.Rolls[0].Bonus = boost.Bonus
	r := a.firstRoll(actor)
	r.add(actor.takeWaiting(power.OnRoll, r.takes))
	return a.Paid.boost(&a.Rolls[0], actor, boost, a.stuntPurposes()...)
}

// specialise adds specialties to each roll that they belong to. It refuses if that is none.
func (a *Action) specialise(actor *Actor, typed string) error {
	err := a.Rolls[0].specialise(actor, typed)
	if len(a.Rolls) > 1 && a.Rolls[1].specialise(actor, typed) == nil {
		return nil
	}
	return err
}

// queue records an action, and does what posting does to its actor and targets.
func (w *World) queue(action *Action, actor *Actor) {
	loose := w.posts.Records(func(p postOutline) bool { return p.Battle == 0 })
	if action.Battle == 0 && len(loose) >= MaxOpen {
		w.cancel(loose[0])
	}
	w.Actions.Put(action.ID, action)
	action.Slowness = actor.slowness()
	if actor != nil && action.Answers == 0 {
		w.closeHits(actor)
		action.takeCarried(actor)
	}
	w.meetTargets(action)
}

// meetTargets reveals an unseen actor that acts against a player, and sets waiting powers and stunts on the attack.
func (w *World) meetTargets(action *Action) {
	actor := w.Actors.Get(action.Actor)
	w.Reveal(actor, action.Targets())
	w.readCircumstances(action)
	if action.takePowers(actor, w.Actors.Get) {
		w.readCircumstances(action)
	}
	for i := range action.Strikes {
		if s := &action.Strikes[i]; s.Circumstances.defensible() == nil && action.HasDice() {
			s.Paid.takeStunts(&s.Stunt, w.Actors.Get(s.Target.Actor), Defense)
		}
	}
}

// Show changes how much players know of an actor. The unseen do not set tick 0, so seats may move.
func (w *World) Show(a *Actor, v Visibility) {
	a.Visibility = v
	if b, _ := w.SeatOf(a.ID); b != nil {
		w.Reseat(b)
	}
}

// WorkOut works an action out, rolling any dice that it lacks: a pending one against things as they now stand,
// and an applied one against things as they stood.
func (w *World) WorkOut(action *Action) *ActionResult {
	if action.Applied {
		return w.reopen(action)
	}
	result := &ActionResult{Action: action}
	result.Tick, _ = w.turnOf(action)
	action.Slowness = w.onTick(action.Actor, action.Battle, result.Tick).slowness()
	if action.Attack != nil {
		w.daunt(action)
		w.readCircumstances(action)
		result.Outcomes = w.steps(action)
	} else if action.HasDice() {
		result.Reading = w.read(&action.Rolls[0], w.actModifiers(action))
	}
	return result
}
