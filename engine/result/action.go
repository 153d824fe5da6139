package result

import (
	"slices"
	"strconv"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/posts"
)

// Action is a posted action, provisional or applied.
type Action struct {
	ID    combat.RollID `json:"id"`
	Who   string        `json:"who"`
	Kind  combat.Kind   `json:"kind"`
	Title string        `json:"title"`
	Pose  posts.Words   `json:"pose,omitzero"`
	// Typed is what a player typed in place of a character's or an enemy's own numbers.
	Typed []Item `json:"typed,omitempty"`
	// Target belongs to an action that is no attack.
	Target string `json:"target,omitempty"`
	// Tick is when it falls, and nil outside a battle.
	Tick        *int `json:"tick,omitempty"`
	Speed       int  `json:"speed"`
	Penalty     int  `json:"dv_penalty"`
	TypedPace   bool `json:"typed_pace,omitempty"`
	Interrupted bool `json:"interrupted,omitempty"`
	// Yards is how far a dash goes in a tick, where that is known.
	Yards   int          `json:"yards,omitempty"`
	Strikes []Strike     `json:"-"`
	Roll    *Roll        `json:"roll,omitempty"`
	Power   *PowerPlayed `json:"power,omitempty"`
	Applied bool         `json:"applied,omitempty"`
	// Lapse, if set, is why it never happened.
	Lapse  combat.Lapse `json:"lapse,omitempty"`
	Reward int          `json:"reward,omitempty"`
	// Again is the tick of a further turn this round, if there is one to post for.
	Again *int `json:"again,omitempty"`
	// Actor has a sheet or a stat block, and perhaps a Group. It is 0 for anyone else, and for a hazard.
	Actor combat.ActorID `json:"-"`
	Group string         `json:"-"`
	// Grip names the Attribute to which a grapple could switch.
	Grip     string `json:"-"`
	Revision int    `json:"-"`
	Player   bool   `json:"-"`
	Means    Means  `json:"-"`
	// Appliable marks an attack outside a battle that awaits the GM's Apply.
	Appliable bool `json:"-"`
}

// typedNumbers lists what a player typed for an attack on someone whose numbers the bot has.
func (au *Audience) typedNumbers(attack *combat.Attack) (typed []Item) {
	hasNumbers := func(b combat.Blow) bool {
		target := au.World.Actors.Get(b.Target.Actor)
		return target != nil && !target.Guest()
	}
	if !attack.ByPlayer || !slices.ContainsFunc(attack.Blows, hasNumbers) {
		return nil
	}
	if attack.DV != nil {
		typed = append(typed, Item{"DV", strconv.Itoa(*attack.DV)})
	}
	if attack.Difficulty != 0 {
		typed = append(typed, Item{"difficulty", strconv.Itoa(attack.Difficulty)})
	}
	if attack.Damage != nil {
		typed = append(typed, Item{"damage", attack.Damage.String()})
	}
	if attack.Soak != nil {
		typed = append(typed, Item{"soak", attack.Soak.String()})
	}
	if attack.Hardness != nil {
		typed = append(typed, Item{"hardness", attack.Hardness.String()})
	}
	return typed
}

// Action tells an action as it has been worked out.
func (au *Audience) Action(w *combat.ActionResult) Action {
	posted, a := w.Action, au.World.Actors.Get(w.Action.Actor)
	rule, _ := posted.Kind.Rule()
	action := Action{
		ID:          posted.ID,
		Who:         au.rollerName(posted.Roller),
		Kind:        posted.Kind,
		Title:       rule.Title,
		Pose:        au.Words(posted.Pose),
		Target:      au.Name(posted.Target),
		TypedPace:   posted.Typed != combat.Pace{},
		Interrupted: posted.Interrupted != nil,
		Applied:     posted.Applied,
		Lapse:       w.Lapse,
		Revision:    posted.Revision,
		Grip:        otherGrip(posted),
		Player:      playersOwn(a),
		Means:       au.means(a),
		Appliable:   au.Started() && posted.Battle == 0 && !posted.Applied && w.Lapse == "",
	}
	action.Speed, action.Penalty = posted.Pace()
	if a != nil && !a.Guest() && posted.Hazard == nil && action.Who == a.Name {
		action.Actor, action.Group = a.ID, a.Group
	}
	if posted.Attack != nil {
		action.Title, action.Typed = posted.Attack.Rule().Title, au.typedNumbers(posted.Attack)
	}
	if action.Power = au.Power(a, posted.Power); action.Power != nil {
		action.Title, action.Target = action.Power.Name, Joined(action.Power.Targets...)
	}
	if au.Purse(a) != nil {
		action.Reward = w.Reward
		if posted.Dashing || posted.Kind == combat.Dash {
			action.Yards = au.World.Dash(a).Total()
		}
	}
	if b := au.World.Battles.Get(posted.Battle); b != nil && !posted.Applied && w.Lapse == "" {
		action.Tick = new(w.Tick)
		if next, open := au.World.NextTurn(b, b.Seat(posted.Actor)); open {
			action.Again = &next
		}
	}
	for i := range w.Outcomes {
		action.Strikes = append(action.Strikes, au.strike(posted, i, &w.Outcomes[i]))
	}
	if w.Reading != nil {
		action.Roll = au.rollOf(a, w, action)
	}
	return action
}

// otherGrip names the Attribute to which a grapple could still switch, if there is one.
func otherGrip(posted *combat.Action) string {
	if posted.OtherGrip == nil || !posted.HasDice() || posted.Applied || len(posted.OtherGrip.Dice) == 0 {
		return ""
	}
	return posted.OtherGrip.Dice[0].Label
}

// rollOf is the roll of an action that is no attack.
func (au *Audience) rollOf(a *combat.Actor, w *combat.ActionResult, action Action) *Roll {
	posted := w.Action
	roll := &Roll{
		ID: posted.ID, Who: action.Who, Tally: *au.tally(a, w.Reading), Difficulty: posted.Difficulty,
		Passed: w.Reading.Successes >= posted.Needs(), Player: action.Player, Means: action.Means,
	}
	if au.hidesDifficulty(a, posted.Power) {
		roll.Difficulty = 0
	}
	if posted.MeetsMDV() {
		roll.Against = au.mentalDefence(posted.Target, posted.MDV)
	}
	return roll
}

// PortraitOf gives the portrait of someone who has acted in the open, if they still have one.
func PortraitOf(c *engine.Campaign, id combat.ActorID) string {
	if a := c.World.Actors.Get(id); a != nil {
		return a.Portrait
	}
	return ""
}
