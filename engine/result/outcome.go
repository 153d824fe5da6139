package result

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/posts"
)

// Outcome is the result of anything that rolls dice, posts an action or changes either.
type Outcome struct {
	// Roll is the first of Rolls, or the roll of the first action that is no attack.
	Roll    *Roll    `json:"roll,omitempty"`
	Rolls   []Roll   `json:"rolls,omitempty"`
	Actions []Action `json:"actions,omitempty"`
	// Strikes are those of all the Actions, in order.
	Strikes []Strike `json:"strikes,omitempty"`
	// Answers is the called roll that the rolls answer, if there is one.
	Answers combat.CallID `json:"-"`
	// Battle is set when the rolls or actions belong to one.
	Battle *Waiting `json:"waiting,omitempty"`
	// Purse belongs to whoever just rolled or spent. Untracked means that they have none to spend from.
	Purse     *Purse `json:"purse,omitempty"`
	Untracked bool   `json:"untracked,omitempty"`
	// Unruled are the stunt requests that closed when their attack was applied.
	Unruled []engine.Request `json:"unruled,omitempty"`
	// Stunts are the requests for these rolls and actions that await the GM's ruling.
	Stunts []engine.Request `json:"stunts,omitempty"`
}

// Waiting is who a battle's open round still needs.
type Waiting struct {
	Battle  combat.BattleID  `json:"-"`
	Channel combat.ChannelID `json:"-"`
	Round   int              `json:"round"`
	For     []string         `json:"for"`
}

// Roll is a roll that is no attack.
type Roll struct {
	ID  combat.RollID `json:"id"`
	Who string        `json:"who"`
	// Group is the roller's, if it is one of a group.
	Group string `json:"-"`
	// Pool names what was rolled, without any rating. It is empty where that is secret.
	Pool string `json:"-"`
	Tally
	Passed bool `json:"passed"`
	// Sealed means that only the GM may know whether it passed. Passed is then false, and left out of the JSON.
	Sealed bool `json:"sealed,omitempty"`
	// Unpaid is the Legend that the stunt of a sealed roll has earned, for the GM to give.
	Unpaid int `json:"unpaid,omitempty"`
	// Difficulty is 0 when none was given.
	Difficulty int         `json:"difficulty,omitempty"`
	Against    *Against    `json:"against,omitempty"`
	Note       posts.Words `json:"note,omitzero"`
	// Ordinary is set for dice of another kind, such as 2d6+1. Successes is then their sum.
	Ordinary string `json:"ordinary,omitempty"`
	// Unapplied is a wound penalty that a pool of bare numbers did not take.
	Unapplied int `json:"unapplied,omitempty"`
	// Tick is the seat that a Join Battle roll gives.
	Tick *int `json:"tick,omitempty"`
	// Reward is the Legend that a stunt has just given back or, below 0, lost again.
	Reward int `json:"reward,omitempty"`
	// Power is the one that a plain roll is for.
	Power *PowerPlayed `json:"power,omitempty"`
	// CanBeTurn marks a roll that its roller could post as their action.
	CanBeTurn bool `json:"-"`
	// Player marks a roll that a player may want to spend Legend on.
	Player bool  `json:"-"`
	Means  Means `json:"-"`
}

// MarshalJSON implements [json.Marshaler].
func (r Roll) MarshalJSON() ([]byte, error) {
	type fields Roll
	shown := struct {
		fields
		Passed *bool `json:"passed,omitempty"`
	}{fields: fields(r)}
	if !r.Sealed {
		shown.Passed = &r.Passed
	}
	return json.Marshal(shown)
}

// Means is what a roller could spend now. With no sheet, a Deed needs its rating typed.
type Means struct{ Reroll, Deed bool }

func (au *Audience) means(a *combat.Actor) Means {
	if p := au.Purse(a); p != nil {
		return Means{p.LegendPoints > 0, p.DeedReady}
	}
	return Means{Reroll: true}
}

// Against is the mental defence that a roll had to beat. MDV is nil where it is secret.
type Against struct {
	Name string        `json:"name"`
	MDV  *int          `json:"mdv,omitempty"`
	From character.Sum `json:"from,omitempty"`
}

func playersOwn(a *combat.Actor) bool { return a == nil || a.Owner != "" }

// Roll tells a roll that is no attack.
func (au *Audience) Roll(r combat.Rolled) Roll {
	a := au.World.Actors.Get(r.Roll.Actor)
	roll := Roll{
		ID:         r.Roll.ID,
		Who:        au.rollerName(r.Roll.Roller),
		Tally:      *au.tally(a, &r.Reading),
		Passed:     r.Passed,
		Difficulty: r.Roll.Difficulty,
		Note:       au.Words(r.Roll.Note),
		CanBeTurn:  au.World.CanBeTurn(r.Roll),
		Player:     playersOwn(a),
		Means:      au.means(a),
	}
	if a != nil {
		roll.Group, roll.Power = a.Group, au.Power(a, r.Roll.Power)
	}
	if au.GM || !engine.RatingsHidden(a) {
		roll.Pool = PoolName(r.Roll.PoolRoll)
	}
	if au.hidesDifficulty(a, r.Roll.Power) {
		roll.Difficulty = 0
	}
	if au.Purse(a) != nil {
		roll.Reward = r.Reward
	}
	if a != nil && r.Roll.PoolRoll.Bare && !au.Hides(engine.RatingsHidden(a) && a.Health().Penalty > 0) {
		roll.Unapplied = a.Health().Penalty
	}
	if b := au.World.Battles.Get(r.Roll.Battle); b != nil {
		roll.Tick = new(b.Seat(a.ID).Tick)
	}
	if against := r.Roll.Against; against != nil {
		roll.Against = au.mentalDefence(against.Target, against.MDV)
	}
	if au.Hides(r.Roll.Sealed) {
		roll.Passed, roll.Sealed = false, true
		if r.Roll.Call != 0 {
			roll.Difficulty = 0
		}
	} else if r.Roll.Sealed && r.Passed && au.World.Rules.StuntLegend {
		roll.Unpaid = r.Roll.PoolRoll.Stunt
	}
	return roll
}

func (au *Audience) mentalDefence(of combat.Target, mdv character.Sum) *Against {
	against := &Against{Name: au.Name(of)}
	if target := au.World.Actors.Get(of.Actor); target != nil && !au.Hides(engine.Masked(target)) {
		against.MDV, against.From = new(mdv.Total()), au.working(target, mdv)
	}
	return against
}

// Played holds the rolls and actions from which an Outcome is built.
type Played struct {
	Rolled  []combat.Rolled
	Results []*combat.ActionResult
	// Answers is found from the rolls if it is not given.
	Answers combat.CallID
	// Spender is the actor whose purse is shown. Spent means that Legend has just been used.
	Spender *combat.Actor
	Spent   bool
	Unruled []engine.Request
}

// Scene is the one that the first of the rolls and actions belongs to. It is 0 for a new one that is part of nothing.
func (p Played) Scene(c *engine.Campaign) (scene combat.SceneID) {
	var battle combat.BattleID
	switch {
	case len(p.Rolled) > 0:
		scene, battle = p.Rolled[0].Roll.Scene, p.Rolled[0].Roll.Battle
	case len(p.Results) > 0:
		scene, battle = p.Results[0].Action.Scene, p.Results[0].Action.Battle
	}
	if b := c.World.Battles.Get(battle); b != nil {
		return b.Scene
	}
	return scene
}

// admitted leaves out the rolls and actions of scenes that the audience may not see.
func (au *Audience) admitted(p Played) Played {
	p.Rolled = slices.DeleteFunc(slices.Clone(p.Rolled), func(r combat.Rolled) bool {
		own := au.Alone && r.Roll.User == au.Caller.User
		return !own && !au.admits(r.Roll.Scene, r.Roll.Actor)
	})
	p.Results = slices.DeleteFunc(slices.Clone(p.Results), func(w *combat.ActionResult) bool {
		parties := w.Action.Parties()
		if b := au.World.Battles.Get(w.Action.Battle); b != nil {
			parties = append(parties, b.Parties()...)
		}
		return !au.admits(w.Action.Scene, parties...)
	})
	return p
}

// TellOutcome tells an Outcome, in its own scene.
// It is private if all of it is secret, or the work of the unseen.
func TellOutcome(c *engine.Campaign, p Played) Told[Outcome] {
	c.Enter(p.Scene(c))
	openRoll := func(r combat.Rolled) bool { return !r.Roll.Secret && !c.HiddenRoller(r.Roll.Roller) }
	openAction := func(r *combat.ActionResult) bool { return !c.HiddenRoller(r.Action.Roller) }
	open := slices.ContainsFunc(p.Rolled, openRoll) || slices.ContainsFunc(p.Results, openAction)
	return Tell(c, !open, func(au *Audience) Outcome { return au.Outcome(p) })
}

// Outcome tells rolls and actions, and whom their battle awaits.
func (au *Audience) Outcome(p Played) Outcome {
	o := Outcome{Purse: au.Purse(p.Spender), Untracked: p.Spent && !p.Spender.KeepsPoints()}
	o.Unruled, p = p.Unruled, au.admitted(p)
	var battle combat.BattleID
	for _, r := range p.Rolled {
		if !au.Hides(au.HiddenRoller(r.Roll.Roller)) {
			o.Rolls = append(o.Rolls, au.Roll(r))
			battle = r.Roll.Battle
		}
	}
	if len(o.Rolls) > 0 {
		o.Roll, p.Answers = &o.Rolls[0], cmp.Or(p.Answers, p.Rolled[0].Roll.Call)
	}
	o.Answers = p.Answers
	for _, w := range p.Results {
		if au.Hides(au.HiddenRoller(w.Action.Roller)) {
			continue
		}
		action := au.Action(w)
		o.Actions = append(o.Actions, action)
		o.Strikes = append(o.Strikes, action.Strikes...)
		battle = w.Action.Battle
		if o.Roll == nil {
			o.Roll = action.Roll
		}
	}
	o.Stunts = lists.Map(
		au.OpenRequests.Where(func(r *engine.OpenRequest) bool {
			return o.holds(cmp.Or(r.Roll, r.With)) && au.admits(r.Scene, r.Actor)
		}),
		au.DescribeRequest,
	)
	if b := au.World.Battles.Get(battle); b != nil {
		// Unseen combatants are left out, and the GM gets no fuller copy for that, since /battle show lists them.
		awaited := slices.DeleteFunc(au.World.Unposted(b), func(a combat.Outline) bool { return a.Unseen() && !au.GM })
		o.Battle = &Waiting{b.ID, au.ChannelOf(b), b.Round, engine.Names(awaited)}
	}
	return o
}

func (o Outcome) holds(id combat.RollID) bool {
	return slices.ContainsFunc(o.Rolls, func(r Roll) bool { return r.ID == id }) ||
		slices.ContainsFunc(o.Actions, func(a Action) bool { return a.ID == id })
}

// Recall gives those of some rolls and actions that are still open, as everyone may see them. It changes nothing.
func Recall(c *engine.Campaign, ids []combat.RollID) Outcome {
	return (&Audience{Campaign: c}).Recall(ids)
}

// Recall gives those of some rolls and actions that are still open. Secret rolls are left out.
func (au *Audience) Recall(ids []combat.RollID) Outcome {
	var p Played
	for _, id := range ids {
		if action := cmp.Or(au.World.Actions.Get(id), au.World.Landed.Get(id)); action != nil {
			p.Results = append(p.Results, au.World.PeekAction(action))
		}
		if roll := au.World.OpenRoll(id); roll != nil && !roll.Secret && !roll.Ordinary {
			p.Rolled = append(p.Rolled, au.World.PeekRoll(roll))
		}
	}
	return au.Outcome(p)
}

// PoolName writes out a pool without anyone's ratings.
func PoolName(roll combat.PoolRoll) string {
	var parts []string
	for _, term := range roll.Base.Dice {
		if term.Label == "" || term.Label == "bonus" || term.Label == "typed" {
			parts = append(parts, IfSome(term.Value, "%d dice"))
		} else {
			parts = append(parts, term.Label)
		}
	}
	return cmp.Or(strings.Join(parts, " + "), "No dice")
}
