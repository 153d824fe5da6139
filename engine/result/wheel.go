package result

import (
	"slices"
	"strings"
	"time"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
)

// TellBattle tells a wheel: in private if asked, or if not everyone may know of it.
func TellBattle(c *engine.Campaign, b *combat.Battle, private bool) Told[Battle] {
	c.Enter(b.Scene)
	return Tell(c, private || c.Ambush(b), func(au *Audience) Battle { return au.Wheel(b) })
}

// Battle is a wheel as it stands.
type Battle struct {
	ID      combat.BattleID  `json:"-"`
	Channel combat.ChannelID `json:"-"`
	// Private means that Channel is a private thread.
	Private bool `json:"-"`
	// Round is the one now open. Tick is the present tick, and LastTick where this round will end.
	Round    int `json:"round"`
	Tick     int `json:"tick"`
	LastTick int `json:"last_tick"`
	// Seats are those standing, in wheel order.
	Seats    []Seat    `json:"seats"`
	Down     []Seat    `json:"down"`
	Clinches []Clinch  `json:"clinches,omitempty"`
	Assaults []Assault `json:"assaults,omitempty"`
	Terrain  string    `json:"terrain,omitempty"`
	Map      string    `json:"map,omitempty"`
	// Since is when the round opened. Due is zero if there is no deadline.
	Since       time.Time `json:"since"`
	Due         time.Time `json:"due,omitzero"`
	AutoResolve bool      `json:"auto_resolve,omitempty"`
}

// Seat is one combatant as it stands.
type Seat struct {
	Name      string `json:"name"`
	Group     string `json:"group,omitempty"`
	Tick      int    `json:"tick"`
	Posted    bool   `json:"posted"`
	DVPenalty int    `json:"dv_penalty"`
	Place     string `json:"place,omitempty"`
	// Awaited means that the round waits for them.
	Awaited bool `json:"awaited"`
	Away    bool `json:"away,omitempty"`
	Aimed   bool `json:"aimed,omitempty"`
	// Player is empty for those the GM runs.
	Player     combat.UserID `json:"-"`
	Visibility string        `json:"visibility"`
	Health     *Health       `json:"health,omitempty"`
	Conditions []string      `json:"conditions,omitempty"`
	Effects    []Effect      `json:"effects,omitempty"`
	// Guard counts the last action too. It is nil where the numbers are secret or not kept.
	Guard *Guard `json:"guard,omitempty"`
}

// Down reports a combatant who is known to be out of the fight.
func (s Seat) Down() bool { return s.Health != nil && s.Health.Down() }

// Effect is an active power, or a modifier. Stat is empty if it changes no number.
type Effect struct {
	Name   string         `json:"name"`
	Stat   character.Stat `json:"modifies,omitempty"`
	Amount int            `json:"amount,omitempty"`
	// Ticks is how many are left; 0 is the scene.
	Ticks int `json:"ticks,omitempty"`
	// From is the tick on which it starts, if that is still to come.
	From int `json:"from,omitempty"`
	// Line says what it does, where Stat and Amount cannot. Note is what its maker wrote.
	Line string `json:"line,omitempty"`
	Note string `json:"note,omitempty"`
}

// Clinch is one grip.
type Clinch struct {
	Holder string `json:"holder"`
	Held   string `json:"held"`
}

// Assault is a coordinated assault: on Tick, the target's DV is lower by Drop.
type Assault struct {
	Target string `json:"target"`
	Tick   int    `json:"tick"`
	Drop   int    `json:"drop"`
	// The rest are set in the report of the round in which it formed. With no Party, it failed.
	Leader string   `json:"leader,omitempty"`
	Party  []string `json:"party,omitempty"`
	Left   []string `json:"left,omitempty"`
}

// Wheel tells a battle as it stands.
func (au *Audience) Wheel(b *combat.Battle) Battle {
	k, scene := au.ClockOf(b), au.Scene(b.Scene)
	if !au.Alone && au.room == "" { // It is for the board, which is in the battle's own channel.
		au.room = scene.Channel
		defer func() { au.room = "" }()
	}
	battle := Battle{
		ID:          b.ID,
		Channel:     scene.Channel,
		Private:     scene.Private,
		Round:       b.Round,
		Tick:        b.Tick,
		LastTick:    au.World.LastTick(b),
		Seats:       []Seat{},
		Down:        []Seat{},
		Terrain:     b.Terrain,
		Map:         b.Map,
		Since:       k.Since,
		Due:         k.Due(),
		AutoResolve: au.Settings().AutoResolve && k.Idle < engine.MaxIdle,
	}

	for _, s := range au.World.Wheel(b) {
		a := au.World.Actors.Get(s.Actor)
		if au.Hides(engine.Unseen(a)) {
			continue
		}
		seat := au.Standing(a)
		seat.Place = s.Place
		seat.Posted, seat.Awaited = au.World.HasPosted(b, a.ID), au.World.Awaits(b, a.ID)
		if a.Down() {
			battle.Down = append(battle.Down, seat)
		} else {
			battle.Seats = append(battle.Seats, seat)
		}
		if holder := au.World.Actors.Get(a.Holder); holder != nil {
			battle.Clinches = append(battle.Clinches, Clinch{au.Name(combat.TargetOf(holder)), a.Name})
		}
	}
	if !au.GM && len(battle.Seats) == 0 {
		battle.LastTick = b.Tick
	}
	for _, charge := range b.Assaults {
		target := au.World.Actors.Get(charge.Target)
		if target == nil || au.Hides(engine.Unseen(target) || charge.Hidden) {
			continue
		}
		battle.Assaults = append(battle.Assaults, Assault{Target: target.Name, Tick: charge.Tick, Drop: charge.Drop})
	}
	return battle
}

// Standing describes an actor, seated or not.
func (au *Audience) Standing(a *combat.Actor) Seat {
	seat := Seat{
		Name: a.Name, Group: a.Group, Away: a.Orders.Away, Player: a.Owner, Visibility: string(a.Visibility),
		Health: au.health(a, a.Health()), Conditions: lists.Strings(a.AllConditions()), Effects: au.active(a),
	}
	if _, s := au.World.SeatOf(a.ID); s != nil {
		seat.Tick, seat.DVPenalty, seat.Aimed = s.Tick, s.Penalty, s.Aimed
	}
	if a.Guest() || au.Hides(engine.Masked(a)) {
		return seat
	}
	dodge, parry := au.dvs(a)
	after := func(dv character.Sum) int { return dv.Plus("last action", -seat.DVPenalty).Total() }
	seat.Guard = &Guard{after(dodge), after(parry), soakOf(a), a.Hardness()}
	return seat
}

// dvs returns the Dodge and Parry DVs. For someone who has no parry, both are the Dodge DV.
func (au *Audience) dvs(a *combat.Actor) (dodge, parry character.Sum) {
	dodge, parry = au.World.DVs(a)
	if parry == nil {
		parry = dodge
	}
	return dodge, parry
}

func soakOf(a *combat.Actor) character.ByType {
	of := func(t character.DamageType) int { return a.Soak(t, false).Total() }
	return character.ByType{B: of(character.Bashing), L: of(character.Lethal), A: of(character.Aggravated)}
}

func (au *Audience) active(a *combat.Actor) []Effect {
	if len(a.Effects) == 0 || au.Hides(engine.RatingsHidden(a)) {
		return nil
	}
	shown := slices.DeleteFunc(slices.Clone(a.Effects), func(e combat.Effect) bool { return !au.admitsEffect(a, e) })
	var active []Effect
	for len(shown) > 0 {
		e := shown[0]
		other := func(part combat.Effect) bool { return part.Name != e.Name || part.Power != e.Power }
		parts := slices.DeleteFunc(slices.Clone(shown), other)
		shown = slices.DeleteFunc(shown, func(part combat.Effect) bool { return !other(part) })
		effect := Effect{Name: e.Name, Stat: e.Stat, Amount: a.Amount(e.Modifier), Ticks: e.Ticks, Note: e.Note}
		if e.Power || e.On != "" || e.Lasts != "" {
			effect.Line = strings.Join(EffectLines(a, parts), "; ")
		}
		if b, _ := au.World.SeatOf(a.ID); b != nil && e.Delay > 0 {
			effect.From = b.Tick + e.Delay
		}
		active = append(active, effect)
	}
	return active
}
