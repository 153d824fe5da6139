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
	Squad
	// Stunts await a ruling.
	Stunts []engine.Request `json:"stunts,omitempty"`
	// Own is a seated character that the GM plays, or 0.
	Own     combat.ActorID `json:"-"`
	OwnName string         `json:"-"`
}

// Squad is combatants for whom one tap posts: the GM's, or a player's followers.
type Squad struct {
	Plans []Planned `json:"plans"`
	// Unit is whose plans Targets and Actions would change: one of Units.
	Unit    OptionKey `json:"-"`
	Units   []Option  `json:"-"`
	Targets []Option  `json:"-"`
	Actions []Option  `json:"-"`
}

// Planned is what one of a Squad will do when it is posted for.
type Planned struct {
	Who    string `json:"who"`
	Group  string `json:"-"`
	Title  string `json:"title"`
	Target string `json:"target,omitempty"`
	Weapon string `json:"weapon,omitempty"`
	Unseen bool   `json:"unseen,omitempty"`
}

// PlanOrder changes the target or the action of one of a Squad's Units.
type PlanOrder struct {
	Battle combat.BattleID
	Round  int
	// Leader is the character whose followers are meant, and 0 for the GM's combatants.
	Leader               combat.ActorID
	Unit, Target, Action OptionKey
}

// unposted lists the GM's combatants that a battle awaits, in wheel order.
func unposted(c *engine.Campaign, b *combat.Battle) []*combat.Actor {
	return c.Actors(c.World.Awaited(b), func(a combat.Outline) bool { return a.Owner == "" })
}

// followers lists the stat blocks of a character's player that a battle awaits, in wheel order.
func followers(c *engine.Campaign, b *combat.Battle, leader *combat.Actor) []*combat.Actor {
	return c.Actors(c.World.Awaited(b), func(a combat.Outline) bool {
		return a.Block != nil && a.Owner != "" && a.Owner == leader.Owner && a.ID != leader.ID && !a.Unseen()
	})
}

// ledBy lists a character's followers or, with no leader, the GM's combatants. The caller must control them.
func ledBy(c *engine.Campaign, b *combat.Battle, leader combat.ActorID) ([]*combat.Actor, error) {
	if leader == 0 {
		return unposted(c, b), c.NeedGM()
	}
	name, err := c.NameOf(leader)
	if err != nil {
		return nil, err
	}
	a, err := c.NeedActor(name)
	if err != nil {
		return nil, err
	}
	return followers(c, b, a), nil
}

// followersSquad gives the plans of a character's followers, or nil if the round awaits none.
func followersSquad(c *engine.Campaign, b *combat.Battle, leader *combat.Actor, unit OptionKey) *Squad {
	if awaited := followers(c, b, leader); len(awaited) > 0 {
		return new(squadOf(c, b, awaited, unit))
	}
	return nil
}

func squadOf(c *engine.Campaign, b *combat.Battle, actors []*combat.Actor, unit OptionKey) Squad {
	s := Squad{Plans: make([]Planned, len(actors))}
	for i, action := range plannedActions(c, b, actors) {
		s.Plans[i] = describePlan(actors[i], action)
	}
	if len(actors) > 0 {
		s.offer(c, b, actors, unit)
	}
	return s
}

// membersOf picks a unit's members from some actors.
// A plan for everyone leaves the unseen out, since an attack would give them away.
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
	p.Squad = squadOf(c, b, unposted(c, b), unit)
	return p, nil
}

func describePlan(a *combat.Actor, action *combat.Action) Planned {
	rule, _ := action.Kind.Rule()
	planned := Planned{Who: a.Name, Group: a.Group, Title: rule.Title, Unseen: engine.Unseen(a)}
	if use := action.Power; use != nil {
		planned.Title = use.Name
		if aimed := use.Targets(); len(aimed) > 0 && aimed[0].Actor != a.ID {
			planned.Target = result.Joined(lists.Map(aimed, func(t combat.Target) string { return t.Name })...)
		}
	}
	if attack := action.Attack; attack != nil {
		planned.Title, planned.Target = attack.Rule().Title, attack.Blows[0].Target.Name
		if a.Sheet != nil {
			planned.Weapon = attack.Blows[0].Weapon
		}
	}
	return planned
}

func (s *Squad) offer(c *engine.Campaign, b *combat.Battle, actors []*combat.Actor, unit OptionKey) {
	if len(actors) > 1 {
		s.Units = []Option{{Key: everyone, Name: "All of them"}}
		if len(membersOf(everyone, actors)) < len(actors) {
			s.Units[0].Name = "All but the unseen"
		}
	}
	for _, a := range actors {
		if a.Group != "" {
			s.Units = append(s.Units, Option{Key: keyOf(groupOption, a.Group), Name: "Every " + a.Group})
		}
	}
	s.Units = lists.Distinct(s.Units)
	for _, a := range actors {
		s.Units = append(s.Units, Option{Key: actorKey(a.ID), Name: a.Name})
	}
	s.Unit = choose(s.Units, unit).Key
	members := membersOf(s.Unit, actors)

	s.Targets = []Option{{Key: inTurn, Name: "The band, in turn"}}
	if members[0].Owner != "" {
		s.Targets[0].Name = "The foes, in turn"
	}
	for _, t := range targetsOf(c, members[0], b) {
		s.Targets = append(s.Targets, Option{Key: actorKey(t.ID), Name: t.Name})
	}
	s.Actions = []Option{{Key: anyArm, Name: "Attack"}}
	if arms := weaponOptions(members[0]); len(arms) > 1 && s.Unit != everyone {
		s.Actions = arms
	}
	if s.Unit != everyone {
		s.Actions = append(s.Actions, powerOptions(members[0], true)...)
	}
	s.Actions = append(s.Actions, lists.Map(plainActions, actOption)...)
}

// SetPlan records a choice for the open round. It is ignored if that is no longer the round that was meant.
func SetPlan(c *engine.Campaign, o PlanOrder) error {
	b, err := c.BattleByID(o.Battle)
	if err != nil || b.Round != o.Round {
		return err
	}
	actors, err := ledBy(c, b, o.Leader)
	if err != nil {
		return err
	}
	for _, a := range membersOf(o.Unit, actors) {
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

// plannedActions gives what each actor will do. Those with no target of their own are dealt the foes in turn,
// starting with any in the same place.
func plannedActions(c *engine.Campaign, b *combat.Battle, actors []*combat.Actor) []*combat.Action {
	standing := slices.DeleteFunc(onWheel(c, b), func(t *combat.Actor) bool {
		return t.Down() || t.Guest() || engine.Unseen(t)
	})
	dealt := map[string]int{}
	return lists.Map(actors, func(a *combat.Actor) *combat.Action {
		foes, place := likelyFoes(b, a, standing), b.Seat(a.ID).Place
		return plannedAction(c, b, a, func() *combat.Actor {
			if target := plannedTarget(c, b, a, foes); target != nil || len(foes) == 0 {
				return target
			}
			dealt[place]++
			return foes[(dealt[place]-1)%len(foes)]
		})
	})
}

func plannedAction(
	c *engine.Campaign,
	b *combat.Battle,
	a *combat.Actor,
	pickTarget func() *combat.Actor,
) *combat.Action {
	plan, seat := planOf(c, b, a.ID), b.Seat(a.ID)
	act := func(kind combat.Kind) *combat.Action {
		return &combat.Action{Roller: c.Roller(a), Kind: kind, Battle: b.ID}
	}
	unplanned := plan == Plan{Actor: a.ID}
	if kind, acts := plainAction(plan.Action); acts && (kind != combat.Dash || !a.Is(combat.Held)) {
		return act(kind)
	}
	if a.Is(combat.Inactive) || a.Is(combat.Fleeing) {
		return act(combat.Guard)
	}
	if p, found := plannedPower(a, plan.Action); found {
		action := act(combat.Misc)
		if action.Power = plannedUse(c, b, a, p, pickTarget); action.Power != nil {
			return action
		}
	}
	// An attack would give the unseen away, so that waits for the GM's word.
	if unplanned && (engine.Unseen(a) || seat.Last == combat.Guard) {
		return act(combat.Guard)
	}
	if holder := c.World.Actors.Get(a.Holder); holder != nil {
		return allowedAttack(c, act(combat.Strikes), combat.Attack{Maneuver: combat.Release}, holder, act(combat.Guard))
	}
	target := pickTarget()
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
	blow := combat.Blow{Weapon: choose(weaponOptions(a), plan.Action).typed}
	return allowedAttack(c, act(combat.Strikes), combat.Attack{Blows: []combat.Blow{blow}}, target, otherwise)
}

// plannedTarget is the one that was chosen, or else the last, if it still stands in the battle.
// A last target who is elsewhere gives way to any foe who is at hand.
func plannedTarget(c *engine.Campaign, b *combat.Battle, a *combat.Actor, likely []*combat.Actor) *combat.Actor {
	plan, seat := planOf(c, b, a.ID), b.Seat(a.ID)
	id := plan.Target
	if id == 0 && !plan.Dealt && seat.Repeat != nil {
		id = seat.Repeat.Blows[0].Target.Actor
	}
	target := c.World.Actors.Get(id)
	switch {
	case target == nil, target == a, target.Down(), b.Seat(id) == nil && !target.Object():
		return nil
	case engine.Unseen(target) && a.Owner != "":
		return nil
	case plan.Target == 0 && isFoe(a, target) && !slices.Contains(likely, target):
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

// PostForAll posts what its panel shows for each of a Squad that a round awaits. It reads no unit, target or action.
func PostForAll(c *engine.Campaign, o PlanOrder) (told result.Told[result.Outcome], err error) {
	b, err := c.BattleByID(o.Battle)
	if err != nil {
		return told, err
	}
	actors, err := ledBy(c, b, o.Leader)
	switch {
	case err != nil:
		return told, err
	case b.Round != o.Round:
		return told, refusal.New("That round has been resolved, and round %d is open. Nothing was posted.", b.Round)
	case len(actors) == 0:
		return told, refusal.New("All of your combatants have posted for round %d already.", b.Round)
	}
	actions := plannedActions(c, b, actors)
	planned := func(a *combat.Actor, n, _ int) (*combat.Action, error) { return payPlanned(c, a, actions[n]) }
	return postEach(c, Turn{}, actors, planned)
}

// PostForAbsentGM posts what PostForAll would, for a round that resolves itself. It rolls nothing yet.
func PostForAbsentGM(c *engine.Campaign, b *combat.Battle) (posted []*combat.Action) {
	actors := unposted(c, b)
	for i, planned := range plannedActions(c, b, actors) {
		action, err := payPlanned(c, actors[i], planned)
		// There is nobody to hear a refusal, so one who cannot act just waits.
		if err == nil && postOne(c, Turn{}, actors[i], action) == nil {
			posted = append(posted, action)
		}
	}
	return posted
}
