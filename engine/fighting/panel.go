package fighting

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// Picks are what has been chosen on a character's panel. An empty one starts on its default.
type Picks struct {
	Actor combat.ActorID
	// Seen is how things stood when the panel was drawn, and zero for a new panel.
	Seen           TurnState
	Target, Action OptionKey
	Extras         []OptionKey
	// Unit is which of the followers the selects would change.
	Unit OptionKey
}

// TurnState tells one state of a character's turn from the next, so that a panel acts once.
type TurnState struct {
	// Round is 1 outside a battle.
	Round int
	// Newest is the character's newest action, and Points its Legend and Willpower points together.
	Newest combat.RollID
	Points int
}

// Panel is a character's turn, with all that may be chosen for it. It is for the caller alone.
type Panel struct {
	Picks Picks       `json:"-"`
	Me    result.Mine `json:"me"`
	// Battle is 0 if there is none. With one, Seated is false for someone who has yet to join.
	Battle combat.BattleID `json:"-"`
	Round  int             `json:"round,omitempty"`
	Seated bool            `json:"seated"`
	// Open means that there is a turn to post for, on Tick.
	Open   bool           `json:"open"`
	Tick   int            `json:"tick"`
	Posted result.Outcome `json:"posted,omitzero"`

	// Targets are as the caller may know them, each beside its option.
	Targets       []result.Seat `json:"-"`
	TargetOptions []Option      `json:"targets,omitempty"`
	Actions       []Option      `json:"actions,omitempty"`
	// Quick are the powers that take no turn. At most one of them and the Actions is chosen.
	Quick  []Option `json:"quick,omitempty"`
	Extras []Option `json:"extras,omitempty"`
	// Followers is set once the character has posted, if the round still awaits any of its player's stat blocks.
	Followers *Squad `json:"followers,omitempty"`

	// Attacks means that the choice is an attack. Odds is nil for any other, and where the target is masked.
	Attacks bool  `json:"-"`
	Odds    *Odds `json:"odds,omitempty"`
	// TakesPool means that the choice may carry a roll whose pool is typed.
	TakesPool bool `json:"-"`
	// Power is set if the choice is a power.
	Power *PowerChoice `json:"-"`
	// Obstacle is why the choice cannot be posted, if it cannot.
	Obstacle string `json:"obstacle,omitempty"`
	// Changes say what has happened to the Picks since they were made.
	Changes []string `json:"changes,omitempty"`

	attack AttackOrder
	act    ActOrder
}

// PicksFor starts a panel on whatever an attack that lacks a target has said.
func PicksFor(c *engine.Campaign, o AttackOrder) (Picks, error) {
	a, err := c.NeedActor(o.As)
	if err != nil {
		return Picks{}, err
	}
	picks := Picks{Actor: a.ID}
	if o.Weapon != "" && !a.Guest() {
		arm, err := a.Profile().Arm(o.Weapon)
		if err != nil {
			return Picks{}, err
		}
		picks.Action = keyOf(weaponOption, arm.Name)
	}
	for _, extra := range extraOptions(a, o.Weapon) {
		if o.asksFor(extra) {
			picks.Extras = append(picks.Extras, extra.Key)
		}
	}
	return picks, nil
}

func (o AttackOrder) asksFor(extra Option) bool {
	begins := func(typed string) bool {
		return typed != "" && strings.HasPrefix(names.Fold(extra.typed), names.Fold(typed))
	}
	switch extra.kind {
	case maneuverOption:
		return o.Maneuver == extra.typed
	case specialtyOption:
		return slices.ContainsFunc(names.List(o.Specialty), begins)
	case virtueOption:
		return begins(o.Virtue)
	}
	return extra.kind == willpowerOption && o.Willpower || extra.kind == deedOption && o.Deed
}

// PanelOf draws up a character's panel. It changes nothing.
func PanelOf(c *engine.Campaign, picks Picks) (p Panel, err error) {
	name, err := c.NameOf(picks.Actor)
	if err != nil {
		return p, err
	}
	a, err := c.NeedActor(name)
	if err != nil {
		return p, err
	}
	au := result.ToCaller(c)
	b, seat := c.World.SeatOf(a.ID)
	posted := lists.Map(c.World.Posted(a.ID), func(action *combat.Action) combat.RollID { return action.ID })
	p = Panel{Me: au.Mine(a), Posted: au.Recall(posted), Seated: b != nil, Open: !a.Down()}
	p.Picks = Picks{Actor: a.ID, Seen: turnStateOf(a, b, posted)}
	if b != nil {
		var turnLeft bool
		p.Tick, turnLeft = c.World.NextTurn(b, seat)
		p.Battle, p.Round, p.Open = b.ID, b.Round, p.Open && turnLeft
	} else if other, err := c.Battle(); err == nil {
		p.Battle, p.Round, p.Open = other.ID, other.Round, false
	}
	if p.Open {
		p.offer(au, a, picks)
		p.weigh(c, a)
	}
	if b != nil && !c.World.Awaits(b, a.ID) {
		p.Followers = followersSquad(c, b, a, picks.Unit)
	}
	p.noteChanges(picks)
	return p, nil
}

func turnStateOf(a *combat.Actor, b *combat.Battle, posted []combat.RollID) TurnState {
	m := TurnState{Round: 1, Newest: slices.Max(append(posted, a.Settled))}
	if b != nil {
		m.Round = b.Round
	}
	if a.Sheet != nil {
		m.Points = a.Sheet.Points.Legend + a.Sheet.Points.Willpower
	}
	return m
}

// offer lists the options, settles the picks on them, and writes the order that they come to.
func (p *Panel) offer(au *result.Audience, a *combat.Actor, picks Picks) {
	b, seat := au.World.SeatOf(a.ID)
	targets, last := targetsOf(au.Campaign, a, b), lastBlow(au.Campaign, a)
	target := p.offerTargets(au, targets, picks.Target, firstTarget(b, a, targets, last.Target.Actor))
	usual := keyOf(weaponOption, last.Weapon)
	if b != nil && len(likelyFoes(b, a, targets)) == 0 && picks.Target == "" {
		usual = keyOf(actionOption, string(combat.Guard))
	}
	action := p.offerActions(au.Campaign, a, b, picks.Action, usual)
	p.Picks.Target, p.Picks.Action, p.Attacks = target.Key, action.Key, action.kind == weaponOption
	if action.kind == powerOption {
		p.offerPower(a, action.typed, picks, targets, fallenFriends(au.Campaign, a, b))
		p.act = ActOrder{Turn: Turn{As: a.Name}, Kind: string(combat.Misc)}
		p.act.Power, p.act.Target, p.act.Mode = p.Power.Name, p.Power.Target, p.Power.Mode
		return
	}
	if b != nil {
		p.Extras = interruptOptions(b, seat, len(p.Posted.Actions))
	}
	p.attack, p.act = AttackOrder{Turn: Turn{As: a.Name}}, ActOrder{Kind: action.typed}
	switch kind := combat.Kind(action.typed); {
	case p.Attacks:
		p.attack.Target, p.attack.Weapon = target.Name, action.typed
		p.Extras = slices.Concat(p.Extras, extraOptions(a, action.typed), secondTargetOptions(a, targets, target.Name))
	case kind == combat.Coordinate:
		p.act.Target, p.TakesPool = target.Name, a.Sheet == nil
		p.Extras = append(p.Extras, paidOptions(a.Sheet)...)
	case kind == combat.Misc:
		p.Targets, p.TargetOptions, p.TakesPool = nil, nil, true
		p.Extras = append(p.Extras, paidOptions(a.Sheet)...)
	default:
		p.Targets, p.TargetOptions = nil, nil
	}
	for i := range p.Extras {
		if slices.Contains(picks.Extras, p.Extras[i].Key) {
			p.add(&p.Extras[i])
		}
	}
	p.act.Turn = p.attack.Turn
}

// offerTargets lists the targets, and gives the one picked or else the usual one. That may be none.
func (p *Panel) offerTargets(au *result.Audience, all []*combat.Actor, picked OptionKey, usual *combat.Actor) Option {
	b := au.World.Battles.Get(p.Battle)
	for _, t := range all {
		standing := au.Standing(t)
		if b != nil && b.Seat(t.ID) != nil {
			standing.Place = b.Seat(t.ID).Place
		}
		p.Targets = append(p.Targets, standing)
		p.TargetOptions = append(p.TargetOptions, Option{Key: actorKey(t.ID), Name: t.Name, typed: t.Name})
	}
	if usual != nil {
		return chooseOnly(p.TargetOptions, picked, actorKey(usual.ID))
	}
	return chooseOnly(p.TargetOptions, picked)
}

// offerActions lists what takes a turn and, apart, the powers that do not. It gives the one that is chosen.
func (p *Panel) offerActions(c *engine.Campaign, a *combat.Actor, b *combat.Battle, keys ...OptionKey) Option {
	p.Actions = weaponOptions(a)
	if b != nil {
		p.Actions = append(p.Actions, actOptions(c, a, b)...)
	}
	for _, option := range powerOptions(a, b != nil) {
		if option.quick {
			p.Quick = append(p.Quick, option)
		} else {
			p.Actions = append(p.Actions, option)
		}
	}
	if quick := chooseOnly(p.Quick, keys[0]); quick.Chosen {
		return quick
	}
	return choose(p.Actions, keys...)
}

// lastBlow is that of the actor's newest attack, posted or made.
func lastBlow(c *engine.Campaign, a *combat.Actor) combat.Blow {
	isOwnAttack := func(p *combat.Action) bool { return p.Actor == a.ID && p.Attack != nil }
	if action := c.World.Actions.Newest(isOwnAttack); action != nil {
		return action.Attack.Blows[0]
	}
	if _, seat := c.World.SeatOf(a.ID); seat != nil && seat.Repeat != nil {
		return seat.Repeat.Blows[0]
	}
	return combat.Blow{}
}

func (p *Panel) add(extra *Option) {
	extra.Chosen = true
	p.Picks.Extras = append(p.Picks.Extras, extra.Key)
	o := &p.attack
	switch extra.kind {
	case maneuverOption:
		if o.Maneuver != "" {
			p.Obstacle = "An attack takes one manoeuvre. Untick the other."
		}
		o.Maneuver = extra.typed
	case virtueOption:
		if o.Virtue != "" {
			p.Obstacle = "A roll channels one Virtue. Untick the other."
		}
		o.Virtue = extra.typed
	case secondOption:
		if o.SecondTarget != "" {
			p.Obstacle = "A turn holds two attacks at most. Untick the third."
		}
		o.SecondTarget = cmp.Or(extra.typed, o.Target)
	case specialtyOption:
		o.Specialty = result.Joined(o.Specialty, extra.typed)
	}
	o.Willpower = o.Willpower || extra.kind == willpowerOption
	o.Deed = o.Deed || extra.kind == deedOption
	o.Interrupt = o.Interrupt || extra.kind == interruptOption
}

// weigh finds the odds of a chosen attack, or what stands in its way.
func (p *Panel) weigh(c *engine.Campaign, a *combat.Actor) {
	switch {
	case len(p.Actions) == 0:
		p.Obstacle = "With no sheet, type the numbers: /attack pool:9 damage:6L dv:4 soak:3."
	case len(p.TargetOptions) > 0 && !slices.ContainsFunc(p.TargetOptions, func(o Option) bool { return o.Chosen }):
		p.Obstacle = "No foe is standing. To aim at anyone else, pick them as the target."
	case p.Attacks && p.attack.Target == "", p.act.Kind == string(combat.Coordinate) && p.act.Target == "":
		p.Obstacle = "There is nobody standing to attack."
	}
	if p.Power != nil && p.Obstacle == "" {
		p.weighPower(c, a)
	}
	if !p.Attacks || p.Obstacle != "" {
		return
	}
	id, _ := strconv.Atoi(string(p.Picks.Target))
	if engine.Masked(c.World.Actors.Get(combat.ActorID(id))) && !c.IsGM() {
		return
	}
	odds := Odds{Who: a.Name}
	forecast, err := attackOdds(c, a, p.attack, 0, &odds)
	if why, refused := errors.AsType[refusal.Error](err); refused {
		p.Obstacle = string(why)
		return
	}
	odds.fill(forecast)
	p.Odds = &odds
}

func (p *Panel) noteChanges(was Picks) {
	seen, now := was.Seen, p.Picks.Seen
	note := func(changed bool, text string) {
		if changed && seen != (TurnState{}) {
			p.Changes = append(p.Changes, text)
		}
	}
	sameRound := seen.Round == now.Round
	note(!sameRound && p.Seated, fmt.Sprintf("Round %d is open now.", now.Round))
	note(!sameRound && !p.Seated, "That battle is over for "+p.Me.Name+".")
	note(sameRound && now.Newest > seen.Newest, p.Me.Name+" has posted since this panel was drawn.")
	note(sameRound && now.Newest < seen.Newest, "The last action of "+p.Me.Name+" was taken back.")
	note(p.Power != nil && now.Points != seen.Points, "Points have been spent or gained since this panel was drawn.")
	if p.Open {
		_, notActor := strconv.Atoi(string(was.Target))
		aimed := p.Attacks || len(p.Targets) > 0
		note(aimed && notActor == nil && was.Target != p.Picks.Target, "That target is out of the fight.")
		note(cmp.Or(was.Action, p.Picks.Action) != p.Picks.Action, "That weapon or power is no longer at hand.")
		note(p.Power == nil && len(p.Picks.Extras) < len(was.Extras), "An extra that was ticked can no longer be had.")
	}
}

// Action is the action or the power that is chosen.
func (p Panel) Action() (action Option) {
	for _, option := range slices.Concat(p.Actions, p.Quick) {
		if option.Chosen {
			action = option
		}
	}
	return action
}

// Ready reports a choice that can be posted just as it was made.
func (p Panel) Ready() bool { return p.Open && p.Obstacle == "" && len(p.Changes) == 0 }

// Written is what a player puts in the form that posts a panel's choice.
type Written struct {
	Pose, Pool string
	Amount     int
	Stunt      bool
}

// PostPanel posts the attack or action that a panel has chosen, as Attack or Act would.
func PostPanel(c *engine.Campaign, p Panel, w Written) (result.Told[result.Outcome], error) {
	if p.Attacks {
		p.attack.Pose, p.attack.Stunt = w.Pose, w.Stunt
		return Attack(c, p.attack)
	}
	p.act.Pose = w.Pose
	p.act.Stunt = w.Stunt
	p.act.Amount = w.Amount
	p.act.Pool = w.Pool
	return Act(c, p.act)
}
