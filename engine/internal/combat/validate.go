package combat

import (
	"cmp"
	"errors"
	"slices"

	"scionbot/engine/dice"
	"scionbot/engine/internal/character"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/records"
)

// Bounds on what may be typed, and so on what a record may hold.
const (
	MaxNumber = 999
	MaxAmount = 99
	MaxTick   = 999_999
	// maxPool is above any pool that those numbers can add up to.
	maxPool = 10_000
)

// Validate checks that every record is within bounds and refers only to what exists. It
// guards against an untrusted import, and against an undo that a later change relied on.
func (f *Field) Validate() error {
	highest := 0
	if err := f.counter.Check(func(_ int, n *int) error { highest = *n; return records.Bounded(n) }); err != nil {
		return err
	}
	// Bounds come first, for every table: the checks on references read across them.
	if err := cmp.Or(
		bounded(f.Actors, highest, func(a *Actor) ActorID { return a.ID }),
		bounded(f.Battles, highest, func(b *Battle) BattleID { return b.ID }),
		bounded(f.Actions, highest, func(a *Action) RollID { return a.ID }),
		bounded(f.Landed, highest, func(a *Action) RollID { return a.ID }),
		bounded(f.Rolls, highest, func(r *Roll) RollID { return r.ID }),
		bounded(f.Joins, highest, func(r *Roll) RollID { return r.ID }),
	); err != nil {
		return err
	}
	return cmp.Or(
		f.Actors.Check(f.validActor), f.Battles.Check(f.validBattle), f.Actions.Check(f.validPosted),
		f.Landed.Check(f.validLanded), f.Rolls.Check(f.validPlain), f.Joins.Check(f.validJoin),
	)
}

func bounded[ID ~int, T any](t *records.Table[ID, T], highest int, own func(*T) ID) error {
	return t.Check(func(id ID, record *T) error {
		return cmp.Or(need(own(record) == id && id > 0 && int(id) <= highest, "its id is wrong"), records.Bounded(record))
	})
}

func need(holds bool, otherwise string) error {
	if holds {
		return nil
	}
	return errors.New(otherwise)
}

func within(low, high int, numbers ...int) bool {
	return !slices.ContainsFunc(numbers, func(n int) bool { return n < low || n > high })
}

func modest(sums ...Sum) bool {
	return !slices.ContainsFunc(sums, func(sum Sum) bool {
		size := 0
		for _, term := range sum {
			size += max(term.Value, -term.Value)
		}
		return size > maxPool
	})
}

func typedNumbers(b character.ByType) bool { return within(0, MaxNumber, b.B, b.L, b.A) }

func knownType(t character.DamageType) bool {
	return t == character.Bashing || t == character.Lethal || t == character.Aggravated
}

func validDamage(d character.Damage) bool {
	return knownType(d.Type) && within(0, dice.MaxDice, d.Dice) && within(0, dice.MaxAuto, d.Auto)
}

// Check is called by records.Bounded.
func (p Pool) Check() error { return need(modest(p.Dice, p.Auto), "a pool is too large") }

// Check is called by records.Bounded.
func (c Check) Check() error {
	return need(modest(c.Specialties) && within(1, 10, c.Roll.Faces...) && within(1, 10, c.Roll.Discarded...), "a die shows no face of a d10")
}

// Check is called by records.Bounded.
func (c Carried) Check() (err error) {
	for _, roll := range slices.Concat(c.Checks, c.Damage) {
		err = cmp.Or(err, Check{Roll: roll}.Check())
	}
	return err
}

// Check is called by records.Bounded.
func (m Moment) Check() error { return need(modest(m.Force, m.DV, m.Soak), "a defence is too large") }

// Check is called by records.Bounded.
func (s Stunt) Check() error {
	return need(within(0, MaxStuntDice, s.Dice), "a stunt has too many dice")
}

// Check is called by records.Bounded.
func (e Effect) Check() error {
	return need(within(-MaxAmount, MaxAmount, e.Modifier.Amount) && e.Delay >= 0, "an effect is out of range")
}

// Check is called by records.Bounded.
func (a Action) Check() error {
	return need(len(a.Strikes) <= 2 && len(a.Checks) <= 2 && modest(a.MDV), "it is not an action that could be posted")
}

// Check is called by records.Bounded.
func (w Wound) Check() error {
	return need(knownType(w.Type) && within(-4*maxPool, 4*maxPool, w.Levels), "a wound is out of range")
}

// Check is called by records.Bounded.
func (b StatBlock) Check() error {
	return need(within(1, MaxHealth, b.Health) && within(0, MaxNumber, b.DV, b.Speed, b.MDV, b.Attack.Auto, b.Join.Auto, b.Strength.Auto) &&
		within(0, dice.MaxDice, b.Attack.Dice, b.Join.Dice, b.Strength.Dice) && validDamage(b.Damage) &&
		typedNumbers(b.Soaks) && typedNumbers(b.Armor) && typedNumbers(b.Hard), "a stat block has a number out of range")
}

// Check is called by records.Bounded.
func (a Attack) Check() error {
	_, known := a.Maneuver.Move()
	return need(known && within(1, 2, len(a.Blows)) && within(-MaxNumber, MaxNumber, a.Difficulty) && (a.Damage == nil || validDamage(*a.Damage)) &&
		(a.DV == nil || within(0, MaxNumber, *a.DV)), "an attack is not one that could be declared")
}

func (f *Field) validActor(_ ActorID, a *Actor) error {
	if _, err := names.Clean("character", a.Name); err != nil {
		return err
	}
	if a.Sheet != nil {
		if err := a.Sheet.Validate(); err != nil {
			return err
		}
	}
	hitsOpen := a.Recent == nil || typedNumbers(a.Recent.Before) && !slices.ContainsFunc(a.Recent.Wounds, func(w Wound) bool {
		action := f.Landed.Get(w.Action)
		return action != nil && !within(0, len(action.Strikes)-1, w.Strike)
	})
	return cmp.Or(
		need(a.Sheet == nil || a.Block == nil, "it has both a sheet and a stat block"),
		need(slices.Contains([]Visibility{Open, Masked, Unseen}, a.Visibility), "its visibility is unknown"),
		need(typedNumbers(a.Wounds) && len(a.Effects) <= MaxEffects && len(a.Stunts) <= MaxOpen && hitsOpen, "its wounds or effects are out of range"),
		need(a.Holder == 0 || f.Actors.Get(a.Holder) != nil, "its holder is missing"),
	)
}

func (f *Field) validBattle(_ BattleID, b *Battle) error {
	err := need(b.Round >= 1 && b.Tick >= 0 && len(b.Seats) <= MaxSeats, "its round, tick or size is out of range")
	for _, seat := range b.Seats {
		_, first := f.SeatOf(seat.Actor)
		err = cmp.Or(err, need(first == seat && f.Actors.Get(seat.Actor) != nil && seat.Tick >= 0, "a seat's combatant is missing or seated twice"))
	}
	return err
}

func (f *Field) validAction(a *Action) error {
	_, known := a.Kind.Deal()
	shaped := known && (a.Kind == Strikes) == (a.Attack != nil) && (a.Attack != nil) == (len(a.Strikes) > 0) &&
		(a.Kind != Coordinate || a.HasDice()) && (a.Attack == nil || len(a.Strikes) <= len(a.Attack.Blows))
	for _, s := range a.Strikes {
		shaped = shaped && knownType(s.Type) && within(0, max(len(a.Checks)-1, 0), s.Check)
	}
	return need(shaped, "it is not an action that could be posted")
}

func (f *Field) validPosted(_ RollID, a *Action) error {
	b := f.Battles.Get(a.Battle)
	return cmp.Or(f.validAction(a),
		need(!a.Applied && (a.Actor == 0 && a.Attack != nil || f.Actors.Get(a.Actor) != nil), "its actor is missing"),
		need(a.Battle == 0 && a.Attack != nil || b != nil && b.Seat(a.Actor) != nil && a.Round <= b.Round, "its battle, seat or round is missing"))
}

func (f *Field) validLanded(_ RollID, a *Action) error {
	return cmp.Or(f.validAction(a), need(a.Applied && !slices.ContainsFunc(a.Strikes, func(s Strike) bool {
		target := f.Actors.Get(s.Target.Actor)
		return s.Open && (target == nil || target.Recent == nil)
	}), "the target of its open hit is missing"))
}

func (f *Field) validPlain(_ RollID, r *Roll) error {
	return need(r.Battle == 0 && (r.Actor == 0 || f.Actors.Get(r.Actor) != nil), "its roller is missing")
}

func (f *Field) validJoin(id RollID, r *Roll) error {
	b, seat := f.SeatOf(r.Actor)
	return need(b != nil && b.ID == r.Battle && seat.Roll == id, "its seat is missing")
}
