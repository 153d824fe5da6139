package engine

import (
	"cmp"
	"slices"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

// Turn is what any posted action may say besides what it is.
type Turn struct {
	As, Pose string
	Boost
	// Speed and Penalty, if set, replace the action's own.
	Speed, Penalty  *int
	Dash, Interrupt bool
}

// AttackOrder asks for an attack. Its text fields are as the user typed them.
type AttackOrder struct {
	Turn
	// Target is one name, or for a group a list that is dealt in turn.
	Target, Weapon             string
	SecondTarget, SecondWeapon string
	Maneuver, Burst            string
	Difficulty, Levels         int

	// The rest replace the attacker's or the target's own numbers.
	Pool, Damage, Soak, Hardness string
	DV                           *int
}

// Attack posts an attack, one for each member if the GM attacks as a group. Its result is provisional.
func (c *Campaign) Attack(o AttackOrder) (Told[Outcome], error) {
	return c.post(o.Turn, []combat.Condition{combat.Held, combat.Disarmed}, func(a *combat.Actor, n, of int) (*combat.Action, error) {
		targets := []string{o.Target}
		if _, whole := names.Find(o.Target, each(c.findable(o.Target), actorName)); !whole && len(names.List(o.Target)) > 1 {
			targets = names.List(o.Target)
		}
		if len(targets) > 1 && of == 1 && a != nil && a.Group == "" {
			return nil, refusal.New("A list of targets is for a group. To attack two, put the other in second-target:.")
		}
		attack, err := c.declare(a, o, targets[n%len(targets)])
		if err != nil {
			return nil, err
		}
		b, err := c.arena(a, each(attack.Blows, func(b combat.Blow) combat.Target { return b.Target })...)
		return &combat.Action{Kind: combat.Strikes, Attack: attack, Battle: b}, err
	})
}

// post posts one action for each actor, as build makes it for the nth of them. A group leaves
// out its members who are in one of the conditions. No die is rolled until all are accepted.
func (c *Campaign) post(t Turn, unfit []combat.Condition, build func(a *combat.Actor, n, of int) (*combat.Action, error)) (told Told[Outcome], err error) {
	actors, err := c.actingAll(t.As)
	if err != nil {
		return told, err
	}
	pose, err := prose("pose", t.Pose, MaxPose)
	if err != nil {
		return told, err
	}
	actors = c.readyToPost(actors, unfit)
	var posted []*combat.Action
	for n, a := range actors {
		action, err := build(a, n, len(actors))
		if err != nil {
			return told, err
		}
		action.Roller, action.Typed, action.Dashing = c.roller(a), combat.Pace{Speed: t.Speed, Penalty: t.Penalty}, t.Dash
		if n == 0 {
			action.Pose = pose
		}
		boost, err := c.boost(a, t.Boost)
		if err != nil {
			return told, err
		}
		if err := c.field.Post(action, boost, t.Interrupt); err != nil {
			return told, err
		}
		posted = append(posted, action)
		c.introduce(a)
	}
	p := play{worked: each(posted, c.field.Work)}
	if len(actors) == 1 {
		p.spender, p.spent = actors[0], t.Willpower
	}
	return c.report(p), nil
}

// readyToPost narrows a group to those who stand, sit in a battle and have not posted,
// as far as any do. If none does, the first member's refusal says why.
func (c *Campaign) readyToPost(group []*combat.Actor, unfit []combat.Condition) []*combat.Actor {
	if len(group) == 1 {
		return group
	}
	seated := func(a *combat.Actor) bool { b, _ := c.field.SeatOf(a.ID); return b != nil }
	return narrow(group,
		func(a *combat.Actor) bool { return !a.Down() },
		seated,
		func(a *combat.Actor) bool { b := c.battleHere(); return b != nil && b.Seat(a.ID) != nil },
		func(a *combat.Actor) bool { return seated(a) && len(c.field.Posted(a.ID)) == 0 },
		func(a *combat.Actor) bool {
			b, seat := c.field.SeatOf(a.ID)
			if b == nil {
				return false
			}
			_, open := c.field.NextTurn(b, seat)
			return open
		},
		func(a *combat.Actor) bool { return !slices.ContainsFunc(unfit, a.Is) })
}

// narrow applies each test in turn, skipping any that would leave nothing.
func narrow[T any](items []T, tests ...func(T) bool) []T {
	for _, test := range tests {
		if slices.ContainsFunc(items, test) {
			items = slices.DeleteFunc(items, func(item T) bool { return !test(item) })
		}
	}
	return items
}

// declare reads an attack's options.
func (c *Campaign) declare(a *combat.Actor, o AttackOrder, target string) (attack *combat.Attack, err error) {
	attack = &combat.Attack{Burst: combat.Burst(o.Burst), Difficulty: o.Difficulty, Levels: o.Levels, DV: o.DV}
	attack.ByPlayer = !c.IsGM() && (o.DV != nil || o.Difficulty != 0 || o.Damage+o.Soak+o.Hardness != "")
	if attack.Maneuver, err = c.maneuver(o.Maneuver); err != nil {
		return nil, err
	}
	first, err := c.target(target, o.DV != nil)
	if err != nil {
		return nil, err
	}
	attack.Blows = []combat.Blow{{Target: first, Weapon: o.Weapon}}
	if o.SecondTarget != "" || o.SecondWeapon != "" {
		second, err := c.target(cmp.Or(o.SecondTarget, target), o.DV != nil)
		if err != nil {
			return nil, err
		}
		attack.Blows = append(attack.Blows, combat.Blow{Target: second, Weapon: cmp.Or(o.SecondWeapon, o.Weapon)})
	}
	for i, blow := range attack.Blows {
		if blow.Weapon != "" && (a == nil || a.Guest()) {
			if attack.Blows[i].Weapon, err = names.Clean("weapon", blow.Weapon); err != nil {
				return nil, err
			}
		}
	}
	return attack, cmp.Or(
		optional(&attack.Pool, o.Pool, func(typed string) (combat.Check, error) { return c.check(a, typed, reading{"typed", true}) }),
		optional(&attack.Damage, o.Damage, character.ParseDamage),
		optional(&attack.Soak, o.Soak, byType("soak")),
		optional(&attack.Hardness, o.Hardness, byType("hardness")),
	)
}

// optional reads what was typed, if anything was.
func optional[T any](into **T, typed string, read func(string) (T, error)) error {
	if typed == "" {
		return nil
	}
	*into = new(T)
	return given(*into, typed, read)
}

// given replaces a value with what was typed, if anything was.
func given[T any](into *T, typed string, read func(string) (T, error)) (err error) {
	if typed != "" {
		*into, err = read(typed)
	}
	return err
}

func byType(what string) func(string) (ByType, error) {
	return func(typed string) (ByType, error) { return character.ParseByType(what, typed) }
}

func (c *Campaign) maneuver(typed string) (combat.Maneuver, error) {
	move, known := combat.Maneuver(typed).Move()
	switch {
	case !known:
		return "", names.Unknown("manoeuvre", typed, each(combat.Moves, func(m combat.Move) string { return string(m.Name) }))
	case move.Unstoppable && !c.referee():
		return "", refusal.New("Only the GM can make an attack unstoppable.")
	}
	return combat.Maneuver(typed), nil
}

// target finds who is aimed at. With a typed DV, a name that is nothing like any known one is only a label.
func (c *Campaign) target(typed string, labelled bool) (combat.Target, error) {
	if typed == "" {
		return combat.Target{}, nil
	}
	a, err := c.findTarget(typed)
	if err == nil {
		return combat.TargetOf(a), nil
	}
	if _, alike := names.Nearest(typed, each(c.known(), actorName)); alike || !labelled || isMention(typed) {
		return combat.Target{}, err
	}
	name, err := names.Clean("target", typed)
	return combat.Target{Name: name}, err
}

// arena is the battle that an attack belongs to, if any. In one, attacker and target must both be seated.
func (c *Campaign) arena(a *combat.Actor, targets ...combat.Target) (BattleID, error) {
	b := c.battleHere()
	if a != nil {
		if own, _ := c.field.SeatOf(a.ID); own != nil {
			b = own
		}
	}
	for _, t := range targets {
		if theirs, _ := c.field.SeatOf(t.Actor); b == nil {
			b = theirs
		}
	}
	if b == nil {
		return 0, nil
	}
	if a == nil || b.Seat(a.ID) == nil {
		return 0, refusal.New("%s has no seat in this battle. Take one with /joinbattle first.", c.roller(a).Name)
	}
	for _, t := range targets {
		if target := c.field.Actors.Get(t.Actor); target != nil && !target.Object() && b.Seat(t.Actor) == nil {
			return 0, refusal.New("%s has no seat in this battle, and so cannot be a target. The GM seats them with /joinbattle as:%[1]s.", target.Name)
		}
	}
	return b.ID, nil
}

// Apply makes pending attacks from outside a battle happen: count of them, from the first.
// It returns Unready if that would close a stunt request that awaits a ruling. For the GM.
func (c *Campaign) Apply(first RollID, count int) (Told[Outcome], error) {
	asked := c.stuntsOn(func(id RollID) bool { return id >= first && id < first+RollID(count) && c.field.Actions.Get(id) != nil })
	if len(asked) > 0 {
		return Told[Outcome]{}, Unready{Refusal: Refusal(unruledWarning(asked)), Unruled: asked[0].ID}
	}
	return c.ApplyAnyway(first, count)
}

// ApplyAnyway is Apply that closes such requests. For the GM.
func (c *Campaign) ApplyAnyway(first RollID, count int) (Told[Outcome], error) {
	c.bindStunts()
	var p play
	for _, action := range c.field.Actions.Where(func(a *combat.Action) bool {
		return a.Battle == 0 && a.ID >= first && a.ID < first+RollID(count)
	}) {
		p.worked = append(p.worked, c.field.Apply(action))
	}
	if len(p.worked) == 0 {
		return Told[Outcome]{}, refusal.New("That attack has already been applied or withdrawn, or its scene has ended.")
	}
	c.takeCall()
	p.unruled = c.closeLapsedStunts()
	return c.report(p), nil
}

// Choice is a decision that the rules leave to an attacker after the roll.
type Choice = combat.Choice

// Choose makes an attacker's choice on a pending attack, as it stood at a revision.
func (c *Campaign) Choose(id RollID, revision int, choice Choice) (Told[Outcome], error) {
	action := c.field.Actions.Get(id)
	if action == nil || action.Attack == nil || choice.Strike < 0 || choice.Strike >= len(action.Strikes) {
		return Told[Outcome]{}, closed(id)
	}
	if err := c.needRoller(action.Roller, id, false); err != nil {
		return Told[Outcome]{}, err
	}
	if action.Revision != revision {
		return Told[Outcome]{}, refusal.New("That choice has been made already. To change it, use the buttons on the newest message for this attack.")
	}
	worked, err := c.field.Choose(action, choice)
	if err != nil {
		return Told[Outcome]{}, err
	}
	return c.report(play{worked: []*combat.Worked{worked}, spender: c.field.Actors.Get(action.Actor)}), nil
}
