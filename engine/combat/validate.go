package combat

import (
	"cmp"
	"errors"
	"slices"
	"unicode/utf8"

	"scionbot/engine/character"
	"scionbot/engine/dice"
	"scionbot/engine/names"
	"scionbot/engine/portrait"
	"scionbot/engine/power"
)

// Bounds on what may be typed, and so on what a record may hold.
const (
	MaxNumber = 999
	MaxAmount = 99
	MaxTick   = 999_999
	// maxPool is above any pool that those numbers can add up to.
	maxPool = 10_000
)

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

// InBounds is called by records.Bounded.
func (p Pool) InBounds() error { return need(modest(p.Dice, p.Auto), "a pool is too large") }

// InBounds is called by records.Bounded.
func (p PoolRoll) InBounds() error {
	return need(
		modest(p.Specialties) && within(1, 10, p.Roll.Faces...) && within(1, 10, p.Roll.Discarded...),
		"a die shows no face of a d10",
	)
}

// InBounds is called by records.Bounded.
func (c Carried) InBounds() (err error) {
	for _, roll := range slices.Concat(c.Rolls, c.Damage) {
		err = cmp.Or(err, PoolRoll{Roll: roll}.InBounds())
	}
	return err
}

// InBounds is called by records.Bounded.
func (m Circumstances) InBounds() error {
	damage := modest(m.DamageModifiers, m.DamageSuccesses, m.Blunted)
	return need(damage && modest(m.DV, m.Soak, m.Eased), "a defence is too large")
}

// InBounds is called by records.Bounded.
func (s Stunt) InBounds() error {
	return need(within(0, MaxStuntDice, s.Dice), "a stunt has too many dice")
}

// InBounds is called by records.Bounded.
func (e Effect) InBounds() error {
	numbers := within(-MaxAmount, MaxAmount, e.Amount) && e.Delay >= 0 && e.BuyOff >= 0
	typed := knownType(e.To) || e.To == "" && e.Stat != power.Convert && e.Stat != power.Rewound
	rides := (e.Stat == power.Rider) == (e.Rider != nil) && (e.Rider == nil || e.Rider.Effect.Rider == nil)
	armed := e.Weapon == nil || validDamage(e.Weapon.Damage) && within(-MaxAmount, MaxAmount, e.Weapon.Accuracy)
	return need(numbers && typed && rides && armed, "an effect is out of range")
}

// InBounds is called by records.Bounded.
func (a Action) InBounds() error {
	sizes := len(a.Strikes) <= MaxSeats && len(a.Rolls) <= 2 && within(-MaxAmount, MaxAmount, a.Slowness)
	return need(sizes && modest(a.MDV), "it is not an action that could be posted")
}

// InBounds is called by records.Bounded.
func (w Wound) InBounds() error {
	return need(knownType(w.Type) && within(-4*maxPool, 4*maxPool, w.Levels), "a wound is out of range")
}

// InBounds is called by records.Bounded.
func (b StatBlock) InBounds() error {
	health := within(1, MaxHealth, b.Health) && within(0, MaxAmount, b.Penalties...)
	numbers := within(0, MaxNumber, b.DV, b.Speed, b.Attack.Auto, b.Join.Auto, b.Strength.Auto) &&
		within(0, MaxNumber, *cmp.Or(b.MDV, new(0))) && within(0, character.MaxLegend, b.Legend)
	pools := within(0, dice.MaxDice, b.Attack.Dice, b.Join.Dice, b.Strength.Dice)
	attacks := len(b.Weapons) <= MaxBlockWeapons && validDamage(b.Damage)
	soaks := typedNumbers(b.Soaks) && typedNumbers(b.Armor) && typedNumbers(b.Hard)
	return need(health && numbers && pools && attacks && soaks, "a stat block has a number out of range")
}

// InBounds is called by records.Bounded.
func (a Attack) InBounds() error {
	_, known := a.Maneuver.Rule()
	typed := (a.Damage == nil || validDamage(*a.Damage)) && (a.DV == nil || within(0, MaxNumber, *a.DV))
	numbers := within(1, MaxSeats, len(a.Blows)) && within(-MaxNumber, MaxNumber, a.Difficulty)
	return need(known && typed && numbers, "an attack is not one that could be declared")
}

func (w *World) validActor(a *Actor) error {
	if _, err := portrait.Read(cmp.Or(a.Portrait, portrait.None)); err != nil {
		return err
	}
	if _, err := names.Clean("character", a.Name); err != nil {
		return err
	}
	if a.Sheet != nil {
		if err := a.Sheet.Validate(); err != nil {
			return err
		}
	}
	for _, p := range a.OwnPowers() {
		if err := cmp.Or(p.Check(), ValidPower(p.Own)); err != nil {
			return err
		}
	}
	hitsOpen := a.Recent == nil ||
		typedNumbers(a.Recent.Before) && !slices.ContainsFunc(a.Recent.Wounds, func(wound Wound) bool {
			action := w.Landed.Get(wound.Action)
			return action != nil && !within(0, len(action.Strikes)-1, wound.Strike)
		})
	return cmp.Or(
		need(a.LegendSpent >= 0, "its Legend points are out of range"),
		need(a.Sheet == nil || a.Block == nil, "it has both a sheet and a stat block"),
		need(slices.Contains([]Visibility{Open, Masked, Unseen}, a.Visibility), "its visibility is unknown"),
		need(
			typedNumbers(a.Wounds) && len(a.Effects) <= mostEffectParts && len(a.Stunts) <= MaxOpen && hitsOpen,
			"its wounds or effects are out of range",
		),
		need(a.Holder == 0 || w.Actors.Get(a.Holder) != nil, "its holder is missing"),
	)
}

func (w *World) validBattle(b *Battle) error {
	err := need(b.Round >= 1 && b.Tick >= 0 && len(b.Seats) <= MaxSeats, "its round, tick or size is out of range")
	_, unreadable := portrait.Read(cmp.Or(b.Map, portrait.None))
	err = cmp.Or(err, unreadable, need(utf8.RuneCountInString(b.Terrain) <= MaxTerrain, "its terrain is too long"))
	for _, seat := range b.Seats {
		_, unfit := names.Clean("place", cmp.Or(seat.Place, "none"))
		err = cmp.Or(err, unfit)
		_, first := w.SeatOf(seat.Actor)
		seated := first == seat && w.Actors.Get(seat.Actor) != nil && seat.Tick >= 0
		err = cmp.Or(err, need(seated, "a seat's combatant is missing or seated twice"))
	}
	return err
}

func (w *World) validAction(a *Action) error {
	_, known := a.Kind.Rule()
	shaped := known && (a.Kind == Strikes) == (a.Attack != nil) && (a.Attack != nil) == (len(a.Strikes) > 0) &&
		(a.Kind != Coordinate || a.HasDice()) && (a.Attack == nil || len(a.Strikes) <= len(a.Attack.Blows))
	for _, s := range a.Strikes {
		shaped = shaped && knownType(s.Type) && knownType(s.Circumstances.Type) &&
			within(0, max(len(a.Rolls)-1, 0), s.RollIndex)
	}
	return need(shaped, "it is not an action that could be posted")
}

func (w *World) validPosted(a *Action) error {
	b := w.Battles.Get(a.Battle)
	return cmp.Or(
		w.validAction(a),
		need(!a.Applied && (a.Actor == 0 && a.Attack != nil || w.Actors.Get(a.Actor) != nil), "its actor is missing"),
		need(
			a.Battle == 0 && a.Attack != nil || b != nil && b.Seat(a.Actor) != nil && a.Round <= b.Round,
			"its battle, seat or round is missing",
		),
	)
}

func (w *World) validLanded(a *Action) error {
	return cmp.Or(w.validAction(a), need(a.Applied && !slices.ContainsFunc(a.Strikes, func(s Strike) bool {
		target := w.Actors.Get(s.Target.Actor)
		return s.Open && (target == nil || target.Recent == nil)
	}), "the target of its open hit is missing"))
}

func (w *World) validPlain(r *Roll) error {
	return need(r.Battle == 0 && (r.Actor == 0 || w.Actors.Get(r.Actor) != nil), "its roller is missing")
}

func (w *World) validJoin(r *Roll) error {
	b, seat := w.SeatOf(r.Actor)
	return need(b != nil && b.ID == r.Battle && seat.Roll == r.ID, "its seat is missing")
}

// InBounds is called by records.Bounded.
func (u Use) InBounds() error {
	return need(within(1, MaxAmount, u.Amount) && within(0, MaxNumber, u.Speed), "a power's use is out of range")
}

// Vocabulary is the words of the game that a power's definition may use.
var Vocabulary = power.Vocabulary{
	IsTrait: character.IsTrait,
	IsManeuver: func(word string) bool {
		_, known := Maneuver(word).Rule()
		return known
	},
}

// ValidPower checks a definition, if there is one.
func ValidPower(d *power.Definition) error {
	if d == nil {
		return nil
	}
	if mistake := d.Check(Vocabulary); mistake != nil {
		return mistake
	}
	return character.CheckDefinition(d)
}

// InBounds is called by records.Bounded.
func (g Given) InBounds() error {
	amounts := need(within(-maxPool, maxPool, g.Owed, g.Took), "an effect is out of range")
	return cmp.Or(amounts, PoolRoll{Roll: g.Dice}.InBounds())
}
