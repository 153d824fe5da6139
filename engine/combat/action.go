package combat

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/posts"
)

// Kind is a kind of action.
type Kind string

// The kinds of action.
const (
	Strikes    Kind = "attack"
	Guard      Kind = "guard"
	Misc       Kind = "misc"
	Aim        Kind = "aim"
	Dash       Kind = "dash"
	Coordinate Kind = "coordinate"
	Assault    Kind = "assault"
	Recover    Kind = "recover"
)

// ActionRule is one row of the action table.
type ActionRule struct {
	Kind    Kind
	Title   string
	Summary string

	Speed, Penalty int
	Interruptible  bool
	// Rolls allows a pool; Adjustable allows a typed Speed and DV penalty.
	Rolls, Adjustable bool
	// Clears lists the conditions that it ends.
	Clears []Condition
}

// ActionRules is every action but an attack, which takes its numbers from the weapon.
var ActionRules = []ActionRule{
	{Kind: Guard, Title: "Guard", Speed: 3, Interruptible: true,
		Summary: "Stand ready. You may interrupt it to act at the wheel's present tick."},
	{Kind: Misc, Title: "Miscellaneous action", Speed: 5, Penalty: 1, Rolls: true, Adjustable: true,
		Summary: "A boon, driving, a leap. It may carry a roll, and its own Speed and DV penalty."},
	{Kind: Aim, Title: "Aim", Speed: 3, Penalty: 1, Interruptible: true,
		Summary: "+3 dice on your next attack, unless another action comes first or you interrupt it."},
	{Kind: Dash, Title: "Dash", Speed: 3, Penalty: 2,
		Summary: "Run your Dash rate for 3 ticks. To act as you run, add dash:true to that action: it loses 2 dice."},
	{
		Kind:    Coordinate,
		Title:   "Coordinate Assault",
		Speed:   5,
		Penalty: 2,
		Rolls:   true,
		Summary: "Roll Charisma + Command against a target. " +
			"Each success brings two people, you included, to one tick, where the target's DV drops.",
	},
	{Kind: Assault, Title: "Assault",
		Summary: "Wait for an ally's Coordinate Assault. It must be your last action of the round."},
	{Kind: Recover, Title: "Recover", Speed: 5, Penalty: 1, Adjustable: true, Clears: []Condition{Prone, Disarmed},
		Summary: "Stand up, and pick up a lost weapon."},
}

// Rule finds a kind's row, and reports whether it has one.
func (k Kind) Rule() (ActionRule, bool) {
	i := slices.IndexFunc(ActionRules, func(d ActionRule) bool { return d.Kind == k })
	if i < 0 {
		return ActionRule{Kind: Strikes, Title: "Attack", Penalty: 1, Adjustable: true}, k == Strikes
	}
	return ActionRules[i], true
}

// What circumstances do to a pool.
const (
	aimDice        = 3
	dashDice       = -2
	proneDice      = -1
	twoAttacksDice = -4
)

// Target is who something is aimed at. With no Actor it is only a name that the user typed.
type Target struct {
	Actor ActorID `json:"actor,omitempty"`
	Name  string  `json:"name,omitempty"`
	Group string  `json:"group,omitempty"`
}

// TargetOf aims at an actor.
func TargetOf(a *Actor) Target { return Target{a.ID, a.Name, a.Group} }

// Pace is an action's Speed and DV penalty where the user typed them.
type Pace struct {
	Speed   *int `json:"speed,omitempty"`
	Penalty *int `json:"penalty,omitempty"`
}

// Action is what someone posted for a turn, or an attack outside any battle.
type Action struct {
	ID RollID `json:"id"`
	Roller
	Kind Kind `json:"kind"`
	// Battle and Round say when it was posted.
	Battle BattleID `json:"battle,omitempty"`
	Round  int      `json:"round,omitempty"`
	Pose   posts.ID `json:"post,omitempty"`

	Typed   Pace `json:"typed,omitzero"`
	Dashing bool `json:"dashing,omitempty"`
	// Interrupted is the seat as it was, if posting this moved it back.
	Interrupted *Interrupted `json:"interrupted,omitempty"`

	// Target and Difficulty belong to an action that is no attack.
	Target     Target `json:"target,omitzero"`
	Difficulty int    `json:"difficulty,omitempty"`
	// MDV is the target's, which a miscellaneous roll with no difficulty must beat.
	MDV Sum `json:"mdv,omitempty"`

	// Power is the one that the action uses. Powers are the effects that go with an attack.
	Power  *Use     `json:"power,omitempty"`
	Powers []Effect `json:"powers,omitempty"`
	// Answers is the attack with which this one is applied. Such an answer takes no turn.
	Answers RollID `json:"answers,omitempty"`
	// Slowness is what powers added to its Speed when it was last worked out.
	Slowness int `json:"slowness,omitempty"`

	// Hazard marks an attack that nobody made. Its one roll is empty.
	Hazard  *Hazard  `json:"hazard,omitempty"`
	Attack  *Attack  `json:"attack,omitempty"`
	Strikes []Strike `json:"strikes,omitempty"`
	// Rolls are its rolls: one, or two for two blows at one target, or none.
	Rolls []PoolRoll `json:"checks,omitempty"`
	// OtherGrip is the grapple pool that the attacker could switch to.
	OtherGrip *Pool    `json:"other_grip,omitempty"`
	Paid      Payments `json:"paid,omitempty"`
	Applied   bool     `json:"applied,omitempty"`
	// AsPosted has an entry for each combatant whom a player has edited since.
	AsPosted []AsPosted `json:"as_posted,omitempty"`
	// Revision counts the attacker's choices, so that a button for one acts once.
	Revision int `json:"revision,omitempty"`
}

// Interrupted is what an interrupt gave up.
type Interrupted struct {
	Tick  int  `json:"tick"`
	Aimed bool `json:"aimed,omitempty"`
}

// Attack is an attack as it was declared.
type Attack struct {
	// Blows has one entry, or two for two attacks, or one for each target of a power.
	Blows      []Blow   `json:"blows"`
	Maneuver   Maneuver `json:"maneuver,omitempty"`
	Burst      Burst    `json:"burst,omitempty"`
	Difficulty int      `json:"difficulty,omitempty"`
	Levels     int      `json:"levels,omitempty"`
	// Cast is set when a power stands in place of a weapon.
	Cast *Cast `json:"cast,omitempty"`

	// The rest are typed in place of the attacker's or the target's own numbers.
	Pool     *PoolRoll         `json:"pool,omitempty"`
	Damage   *character.Damage `json:"damage,omitempty"`
	DV       *int              `json:"dv,omitempty"`
	Soak     *character.ByType `json:"soak,omitempty"`
	Hardness *character.ByType `json:"hardness,omitempty"`
	// ByPlayer means that a player typed them, so they are no secret.
	ByPlayer bool `json:"by_player,omitempty"`
}

// Blow is one weapon aimed at one target.
type Blow struct {
	Target Target `json:"target,omitzero"`
	Weapon string `json:"weapon,omitempty"`
}

// Rule is the attack's manoeuvre.
func (a *Attack) Rule() ManeuverRule {
	maneuver, _ := a.Maneuver.Rule()
	return maneuver
}

// HasDice reports that the action rolled, so that only the GM may withdraw it.
func (a *Action) HasDice() bool { return len(a.Rolls) > 0 }

// MeetsMDV reports a roll that must beat its target's MDV.
func (a *Action) MeetsMDV() bool { return len(a.MDV) > 0 && a.Difficulty == 0 }

// Needs is the total that passes, for an action that is no attack.
func (a *Action) Needs() int {
	if a.MeetsMDV() {
		return a.MDV.Total() + 1
	}
	return max(a.Difficulty, 1)
}

// Targets lists whoever the action is aimed at.
func (a *Action) Targets() []Target {
	targets := []Target{a.Target}
	for _, s := range a.Strikes {
		targets = append(targets, s.Target)
	}
	if a.Power != nil {
		targets = append(targets, a.Power.Targets()...)
	}
	return targets
}

// Pace is how far the action moves its actor, and what it takes off their DV.
func (a *Action) Pace() (speed, penalty int) {
	speed, penalty = a.ownPace()
	if a.Kind == Assault {
		return 0, penalty
	}
	return max(speed+a.Slowness, 1), penalty
}

// ownPace is Pace before any power that hastens or slows the actor.
func (a *Action) ownPace() (speed, penalty int) {
	rule, _ := a.Kind.Rule()
	speed, penalty = rule.Speed, rule.Penalty
	if a.Attack != nil {
		if a.Power == nil {
			penalty = len(a.Strikes)
		}
		penalty += a.Attack.Rule().Penalty
		for _, s := range a.Strikes {
			speed = max(speed, s.Speed)
		}
	}
	if a.Power != nil && a.Power.Speed > 0 {
		speed = a.Power.Speed
	}
	if a.Typed.Speed != nil {
		speed = *a.Typed.Speed
	}
	if a.Typed.Penalty != nil {
		penalty = *a.Typed.Penalty
	}
	if a.Dashing {
		dash, _ := Dash.Rule()
		speed, penalty = max(speed, dash.Speed), max(penalty, dash.Penalty)
	}
	return max(speed, 1), penalty
}
