package combat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/names"
	"scionbot/engine/power"
	"scionbot/engine/records"
)

// MaxActors is the most sheets and stat blocks in a campaign.
const MaxActors = 200

// Summoned says which power keeps a stat block in play.
type Summoned struct {
	By    ActorID `json:"by"`
	Power string  `json:"power"`
	// Replaced is true once a later use has taken its place. It then goes when the round is over.
	Replaced bool `json:"replaced,omitempty"`
}

// summons reports whether one of the actor's powers still keeps stat blocks in play.
func (a *Actor) summons(name string) bool {
	return slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.Stat == power.Summon && e.Name == name })
}

// followers lists the stat blocks of the chosen Birthright.
func (c *casting) followers() []*Actor {
	return c.w.Actors.Where(func(a *Actor) bool {
		return a.Master == c.user.ID && a.Block != nil && names.Fold(cmp.Or(a.Group, a.Name)) == names.Fold(c.Mode)
	})
}

// summon adds an effect's stat blocks, as many as there is room for, and counts all that the use has added.
// After a better roll it gives those that are there their new numbers.
func (c *casting) summon(e *power.Effect) int {
	model, count := c.model(e), 1
	if e.Amount != "" {
		count = c.value(e.Amount, c.user)
	}
	if e.What == power.TheirFollowers {
		count *= len(c.followers())
	}
	if model == nil {
		return 0
	}
	if len(c.Summoned) == 0 && !e.Stacks {
		c.dismissEarlier()
	}
	for _, id := range c.Summoned {
		if a := c.w.Actors.Get(id); a != nil {
			a.Block = records.Copy(model)
		}
	}
	for count = min(count, MaxSeats); len(c.Summoned) < count && c.hasRoomFor(model); {
		a := &Actor{Owner: c.user.Owner, Visibility: c.user.Visibility, Block: records.Copy(model)}
		a.Summoned = &Summoned{By: c.user.ID, Power: c.Name}
		c.name(a, count > 1)
		if e.What == power.ACopy || e.What == power.APlainCopy {
			a.LegendSpent = a.LegendPool()
		}
		if e.On != "" {
			a.Effects = []Effect{{Name: c.Name, Modifier: Modifier{Stat: power.Negate}, On: e.On, Lasts: power.Always}}
		}
		c.w.AddActor(a)
		c.seatBeside(a)
		c.Summoned = append(c.Summoned, a.ID)
	}
	return len(c.Summoned)
}

// dismissEarlier sends away what the last use summoned. In the middle of a round that has to wait for its end.
func (c *casting) dismissEarlier() {
	for _, a := range c.w.Outlines.Records(func(o Outline) bool { return bool(o.IsSummoned) }) {
		if a.Summoned.By == c.user.ID && a.Summoned.Power == c.Name {
			a.Summoned.Replaced = true
		}
	}
	if !c.onTick {
		c.w.Upkeep()
	}
}

func (c *casting) hasRoomFor(model *StatBlock) bool {
	b, _ := c.w.SeatOf(c.user.ID)
	return len(c.w.Actors.IDs()) < MaxActors && (b == nil || model.Object || len(b.Seats) < MaxSeats)
}

// seatBeside puts a creature on the tick at which the user will next be up.
func (c *casting) seatBeside(a *Actor) {
	b, seat := c.w.SeatOf(c.user.ID)
	if b == nil || a.Object() {
		return
	}
	tick := seat.Tick
	if c.onTick {
		tick += c.takes
	}
	b.Seats = append(b.Seats, &Seat{Actor: a.ID, Tick: tick, Join: seat.Join})
}

// name gives a stat block the power's name, with a number if there are several or the name is taken.
func (c *casting) name(a *Actor, several bool) {
	const roomForNumber = 4
	base := strings.TrimSpace(fmt.Sprintf("%.*s", names.MaxLength-roomForNumber, c.Name))
	var taken, groups []string
	for _, o := range c.w.Outlines.Where(func(Outline) bool { return true }) {
		taken = append(taken, o.Name)
		groups = append(groups, o.Group)
	}
	_, nameTaken := names.Find(base, taken)
	_, groupTaken := names.Find(base, groups)
	if a.Name = base; !several && !nameTaken && !groupTaken {
		return
	}
	number := 2
	if !nameTaken {
		a.Group, number = base, 1
	}
	for clash := true; clash; number++ {
		a.Name = fmt.Sprintf("%s %d", base, number)
		_, clash = names.Find(a.Name, slices.Concat(taken, groups))
	}
}

// model is the stat block that an effect summons, or nil if it has nothing to copy.
func (c *casting) model(e *power.Effect) *StatBlock {
	switch e.What {
	case power.ACopy:
		return c.w.likeness(c.user, c.user.Sheet)
	case power.APlainCopy:
		if c.user.Sheet == nil {
			return c.w.likeness(c.user, nil)
		}
		plain := *c.user.Sheet
		plain.Epics = nil
		return c.w.likeness(c.user, &plain)
	case power.TheirFollowers:
		if followers := c.followers(); len(followers) > 0 {
			return followers[0].Block
		}
		return nil
	}
	number := func(f power.Formula) int { return max(c.value(f, c.user), 0) }
	all := func(n int) character.ByType { return character.ByType{B: n, L: n, A: n} }
	b := NewStatBlock()
	b.DV, b.Soaks, b.Hard = number(e.Stats.DV), all(number(e.Stats.Soak)), all(number(e.Stats.Hardness))
	b.Attack.Dice, b.Speed = number(e.Stats.Attack), c.speed(e.Stats, c.user)
	b.Damage = character.Damage{Dice: number(e.Stats.Damage), Type: cmp.Or(DamageType(e.To), character.Bashing)}
	b.Object = e.What == power.AnObject
	if e.Stats.Health != "" {
		b.Health = min(max(e.Stats.Health.Large(c.words(c.user)), 1), MaxHealth)
	}
	return b
}

// likeness is a copy of someone, from a sheet or else from their own stat block. It has no powers.
func (w *World) likeness(of *Actor, sheet *character.Sheet) *StatBlock {
	if sheet == nil {
		b := records.Copy(of.Block)
		b.Powers = nil
		return b
	}
	b, profile := BlockOf(sheet), scion{sheet}
	b.DV = sheet.Dodge(w.Rules.EpicDV).Total()
	if parry, has := profile.Parry(w.Rules.EpicDV, true, nil); has {
		b.ParryDV = new(parry.Total())
	}
	b.Hard, b.Ranged, b.Powers = sheet.Hardness(), !sheet.Arms()[0].Close(), nil
	return &b
}
