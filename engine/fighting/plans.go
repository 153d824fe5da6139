package fighting

import (
	"slices"
	"strconv"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// The options of the GM's panel that name nobody and nothing in particular.
const (
	everyone OptionKey = "all"
	inTurn   OptionKey = "turn"
	anyArm   OptionKey = "attack"
)

// GMPanel is a round as its GM sees it, with what each of the GM's combatants will do.
type GMPanel struct {
	Battle result.Battle `json:"battle"`
	Plans  []Planned     `json:"plans"`
	// Stunts await a ruling.
	Stunts []engine.Request `json:"stunts,omitempty"`
	// Own is a seated character that the GM plays, or 0.
	Own     combat.ActorID `json:"-"`
	OwnName string         `json:"-"`

	// Unit is whose plans Targets and Actions would change: one of Units.
	Unit    OptionKey `json:"-"`
	Units   []Option  `json:"-"`
	Targets []Option  `json:"-"`
	Actions []Option  `json:"-"`
}

// Planned is what one of the GM's combatants will do when the GM posts for all.
type Planned struct {
	Who    string `json:"who"`
	Group  string `json:"-"`
	Title  string `json:"title"`
	Target string `json:"target,omitempty"`
	Weapon string `json:"weapon,omitempty"`
	Unseen bool   `json:"unseen,omitempty"`
}

// PlanOrder changes the target or the action of one of a GMPanel's Units.
type PlanOrder struct {
	Battle               combat.BattleID
	Round                int
	Unit, Target, Action OptionKey
}

// unposted lists the GM's combatants that a battle awaits, in wheel order.
func unposted(c *engine.Campaign, b *combat.Battle) []*combat.Actor {
	return c.Actors(c.World.Awaited(b), func(a combat.Outline) bool { return a.Owner == "" })
}

// membersOf picks a unit's members from some actors.
// A change for everyone spares the unseen, whom an attack would give away.
func membersOf(unit OptionKey, actors []*combat.Actor) []*combat.Actor {
	if unit == everyone {
		return lists.Narrow(slices.Clone(actors), func(a *combat.Actor) bool { return !engine.Unseen(a) })
	}
	return slices.DeleteFunc(slices.Clone(actors), func(a *combat.Actor) bool {
		return unit != actorKey(a.ID) && (a.Group == "" || unit != keyOf(groupOption, a.Group))
	})
}

// GMPanelOf draws up the GM's panel for a battle, or with 0 for the one that the caller means. It changes nothing.
// For the GM.
func GMPanelOf(c *engine.Campaign, id combat.BattleID, unit OptionKey) (GMPanel, error) {
	b, err := c.BattleByID(id)
	if err != nil {
		return GMPanel{}, err
	}
	p := GMPanel{Battle: (&result.Audience{Campaign: c, GM: true}).Wheel(b)}
	p.Stunts = slices.DeleteFunc(c.Requests(), func(r engine.Request) bool { return r.Kind != engine.StuntRequest })
	if a := c.DefaultActor(); a != nil && b.Seat(a.ID) != nil {
		p.Own, p.OwnName = a.ID, a.Name
	}
	actors := unposted(c, b)
	actions := plannedActions(c, b, actors)
	p.Plans = make([]Planned, len(actors))
	for i, a := range actors {
		p.Plans[i] = describePlan(a, actions[i])
	}
	if len(actors) > 0 {
		p.offer(c, b, actors, unit)
	}
	return p, nil
}

func describePlan(a *combat.Actor, action *combat.Action) Planned {
	rule, _ := action.Kind.Rule()
	planned := Planned{Who: a.Name, Group: a.Group, Title: rule.Title, Unseen: engine.Unseen(a)}
	if attack := action.Attack; attack != nil {
		planned.Title, planned.Target = attack.Rule().Title, attack.Blows[0].Target.Name
		if a.Sheet != nil {
			planned.Weapon = attack.Blows[0].Weapon
		}
	}
	return planned
}

func (p *GMPanel) offer(c *engine.Campaign, b *combat.Battle, actors []*combat.Actor, unit OptionKey) {
	if len(actors) > 1 {
		p.Units = []Option{{Key: everyone, Name: "All of them"}}
		if len(membersOf(everyone, actors)) < len(actors) {
			p.Units[0].Name = "All but the unseen"
		}
	}
	for _, a := range actors {
		if a.Group != "" {
			p.Units = append(p.Units, Option{Key: keyOf(groupOption, a.Group), Name: "Every " + a.Group})
		}
	}
	p.Units = lists.Distinct(p.Units)
	for _, a := range actors {
		p.Units = append(p.Units, Option{Key: actorKey(a.ID), Name: a.Name})
	}
	p.Unit = choose(p.Units, unit).Key
	members := membersOf(p.Unit, actors)

	p.Targets = []Option{{Key: inTurn, Name: "The band, in turn"}}
	for _, t := range targetsOf(c, members[0], b) {
		p.Targets = append(p.Targets, Option{Key: actorKey(t.ID), Name: t.Name})
	}
	p.Actions = []Option{{Key: anyArm, Name: "Attack"}}
	if arms := weaponOptions(members[0]); len(arms) > 1 && p.Unit != everyone {
		p.Actions = arms
	}
	p.Actions = append(p.Actions, actOptions()...)
}

// SetPlan records the GM's choice for the open round. It is ignored if that is no longer the round that was meant.
// For the GM.
func SetPlan(c *engine.Campaign, o PlanOrder) error {
	b, err := c.BattleByID(o.Battle)
	if err != nil || b.Round != o.Round {
		return err
	}
	for _, a := range membersOf(o.Unit, unposted(c, b)) {
		plan := planOf(c, b, a.ID)
		if o.Target != "" {
			id, _ := strconv.Atoi(string(o.Target))
			plan.Target, plan.Dealt = combat.ActorID(id), o.Target == inTurn
			if _, acts := plainAction(plan.Action); acts {
				plan.Action = "" // naming a target means attacking it
			}
		}
		if o.Action != "" {
			plan.Action = o.Action
		}
		keepPlan(c, b, plan)
	}
	return nil
}

func plainAction(key OptionKey) (combat.Kind, bool) {
	for _, kind := range plainActions {
		if keyOf(actionOption, string(kind)) == key {
			return kind, true
		}
	}
	return "", false
}

// plannedActions gives what each actor will do. Those with no target of their own are dealt the band in turn.
func plannedActions(c *engine.Campaign, b *combat.Battle, actors []*combat.Actor) []*combat.Action {
	var band []*combat.Actor
	for _, seat := range c.World.Wheel(b) {
		if a := c.World.Actors.Get(seat.Actor); a.Owner != "" && !a.Down() && !a.Guest() {
			band = append(band, a)
		}
	}
	dealt := 0
	nextInTurn := func() *combat.Actor {
		if len(band) == 0 {
			return nil
		}
		dealt++
		return band[(dealt-1)%len(band)]
	}
	return lists.Map(actors, func(a *combat.Actor) *combat.Action { return plannedAction(c, b, a, nextInTurn) })
}

func plannedAction(
	c *engine.Campaign,
	b *combat.Battle,
	a *combat.Actor,
	nextInTurn func() *combat.Actor,
) *combat.Action {
	plan, seat := planOf(c, b, a.ID), b.Seat(a.ID)
	act := func(kind combat.Kind) *combat.Action {
		return &combat.Action{Roller: c.Roller(a), Kind: kind, Battle: b.ID}
	}
	unplanned := plan == Plan{Actor: a.ID}
	if kind, acts := plainAction(plan.Action); acts && (kind != combat.Dash || !a.Is(combat.Held)) {
		return act(kind)
	}
	// An attack would give the unseen away, so that waits for the GM's word.
	if unplanned && (engine.Unseen(a) || seat.Last == combat.Guard) {
		return act(combat.Guard)
	}
	if holder := c.World.Actors.Get(a.Holder); holder != nil {
		return allowedAttack(c, act(combat.Strikes), combat.Attack{Maneuver: combat.Release}, holder, act(combat.Guard))
	}
	target := plannedTarget(c, b, plan, seat)
	if target == nil {
		target = nextInTurn()
	}
	if target == nil {
		return act(combat.Guard)
	}
	if again := act(combat.Strikes); plan.Action == "" && c.World.Repeat(again, seat, target) {
		return again
	}
	otherwise := act(combat.Guard)
	if a.Is(combat.Disarmed) {
		otherwise = act(combat.Recover)
	}
	weapon := choose(weaponOptions(a), plan.Action).typed
	return allowedAttack(
		c,
		act(combat.Strikes),
		combat.Attack{Blows: []combat.Blow{{Weapon: weapon}}},
		target,
		otherwise,
	)
}

// plannedTarget is the one that the GM chose or else the last, if it still stands in the battle.
func plannedTarget(c *engine.Campaign, b *combat.Battle, plan Plan, seat *combat.Seat) *combat.Actor {
	id := plan.Target
	if id == 0 && !plan.Dealt && seat.Repeat != nil {
		id = seat.Repeat.Blows[0].Target.Actor
	}
	target := c.World.Actors.Get(id)
	if target == nil || target.ID == seat.Actor || target.Down() || b.Seat(id) == nil && !target.Object() {
		return nil
	}
	return target
}

func allowedAttack(
	c *engine.Campaign,
	action *combat.Action,
	attack combat.Attack,
	target *combat.Actor,
	otherwise *combat.Action,
) *combat.Action {
	if attack.Blows == nil {
		attack.Blows = make([]combat.Blow, 1)
	}
	attack.Blows[0].Target, action.Attack = combat.TargetOf(target), &attack
	if c.World.Allows(action) != nil {
		return otherwise
	}
	return action
}

// PostForAll posts what its panel shows for each of the GM's combatants that a round awaits. For the GM.
func PostForAll(c *engine.Campaign, id combat.BattleID, round int) (told result.Told[result.Outcome], err error) {
	b, err := c.BattleByID(id)
	if err != nil {
		return told, err
	}
	actors := unposted(c, b)
	switch {
	case b.Round != round:
		return told, refusal.New("That round has been resolved, and round %d is open. Nothing was posted.", b.Round)
	case len(actors) == 0:
		return told, refusal.New("All of your combatants have posted for round %d already.", b.Round)
	}
	actions := plannedActions(c, b, actors)
	return postEach(
		c,
		Turn{},
		actors,
		func(_ *combat.Actor, n, _ int) (*combat.Action, error) { return actions[n], nil },
	)
}

// PostForAbsentGM posts what PostForAll would, for a round that resolves itself. It rolls nothing yet.
func PostForAbsentGM(c *engine.Campaign, b *combat.Battle) (posted []*combat.Action) {
	actors := unposted(c, b)
	for i, action := range plannedActions(c, b, actors) {
		// There is nobody to hear a refusal, so one who cannot act just waits.
		if postOne(c, Turn{}, actors[i], action) == nil {
			posted = append(posted, action)
		}
	}
	return posted
}
