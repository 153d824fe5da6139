package engine

import (
	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
)

// Told is a result cut for those who will read it.
type Told[T any] struct {
	// Result holds nothing that its readers may not know.
	Result T
	// Private means that its readers are the caller and the GM. Otherwise they are everyone.
	Private bool
	// ForGM is the same result in full, if Result leaves anything out.
	ForGM *T
}

// lens is the one way from records to results. It holds back what its audience may not see.
type lens struct {
	*Campaign
	gm       bool
	withheld bool
}

// tell builds a result for its readers, and again for the GM if anything was held back.
func tell[T any](c *Campaign, private bool, build func(*lens) T) Told[T] {
	readers := &lens{Campaign: c, gm: private && c.IsGM()}
	told := Told[T]{Result: build(readers), Private: private}
	if readers.withheld {
		told.ForGM = new(build(&lens{Campaign: c, gm: true}))
	}
	return told
}

// hides reports whether something that is secret must be left out.
func (l *lens) hides(secret bool) bool {
	l.withheld = l.withheld || secret && !l.gm
	return secret && !l.gm
}

func unseen(a *combat.Actor) bool { return a != nil && a.Visibility == combat.Unseen }

// masked reports an actor whose numbers are secret.
func masked(a *combat.Actor) bool { return a != nil && a.Visibility != combat.Open }

// veiled reports an actor whose ratings are secret, even if its totals are not.
func veiled(a *combat.Actor) bool { return masked(a) || a != nil && a.Sheet != nil && a.Owner == "" }

// name is what the audience calls a target.
func (l *lens) name(t combat.Target) string {
	switch a := l.field.Actors.Get(t.Actor); {
	case a == nil:
		return t.Name
	case l.hides(unseen(a)):
		return "something unseen"
	default:
		return a.Name
	}
}

func (l *lens) rollerName(r combat.Roller) string {
	return l.name(combat.Target{Actor: r.Actor, Name: r.Name})
}

// working is a sum's reasons, unless they would give away the actor's ratings.
func (l *lens) working(a *combat.Actor, sum Sum) Sum {
	if l.hides(veiled(a)) {
		return nil
	}
	return sum
}

// Thrown is the dice of a roll, and the reasons for its pool.
type Thrown struct {
	Dice  int   `json:"dice"`
	Faces []int `json:"faces"`
	Auto  int   `json:"auto"`
	// DiceFrom and AutoFrom are the working, where it is no secret.
	DiceFrom Sum `json:"dice_from,omitempty"`
	AutoFrom Sum `json:"auto_from,omitempty"`
	// Aside is rolled but out of the pool; Discarded lost a reroll.
	Aside     []int `json:"aside,omitempty"`
	Discarded []int `json:"discarded,omitempty"`
}

// Tally is what a roll came to. Thrown is nil for a masked roller.
type Tally struct {
	*Thrown
	Successes int  `json:"successes"`
	Botch     bool `json:"botch"`
	Rerolled  bool `json:"rerolled,omitempty"`
	Deed      bool `json:"deed,omitempty"`
}

func (l *lens) tally(roller *combat.Actor, r *combat.Reading) *Tally {
	if r == nil {
		return nil
	}
	t := &Tally{Successes: r.Successes, Botch: r.Botch, Rerolled: r.Rerolled, Deed: r.Deed}
	if !l.hides(masked(roller)) {
		t.Thrown = &Thrown{
			Dice: r.Pool.Dice.Total(), Faces: append([]int{}, r.Faces...), Auto: r.Pool.Auto.Total(),
			DiceFrom: l.working(roller, r.Pool.Dice), AutoFrom: l.working(roller, r.Pool.Auto),
			Aside: r.Aside, Discarded: r.Discarded,
		}
	}
	return t
}

// Health is how hurt someone is. Boxes and Penalty are 0 where the track is secret.
type Health struct {
	Wounds  ByType          `json:"damage"`
	State   character.State `json:"state"`
	Boxes   int             `json:"boxes,omitempty"`
	Penalty int             `json:"wound_penalty,omitempty"`
}

// Down reports someone who takes no actions.
func (h Health) Down() bool { return h.State != character.Standing }

func (l *lens) health(a *combat.Actor, h combat.Health) *Health {
	if a.Guest() || l.hides(unseen(a)) {
		return nil
	}
	if l.hides(veiled(a)) {
		return &Health{Wounds: h.Wounds, State: h.State}
	}
	return &Health{h.Wounds, h.State, h.Boxes, h.Penalty}
}

// Purse is what a character has left to spend.
type Purse struct {
	Legend          int  `json:"legend"`
	LegendPoints    int  `json:"legend_points"`
	Willpower       int  `json:"willpower"`
	WillpowerPoints int  `json:"willpower_points"`
	StuntPoints     int  `json:"stunt_points"`
	DeedReady       bool `json:"deed_ready"`
	WaiverReady     bool `json:"waiver_ready"`
	LegendPool      int  `json:"legend_pool"`
}

// purse is nil for anyone whose points are not kept, or not the audience's business.
func (l *lens) purse(a *combat.Actor) *Purse {
	if a == nil || a.Sheet == nil || veiled(a) && !l.gm {
		return nil
	}
	s := a.Sheet
	return &Purse{
		s.Legend, s.Points.Legend, s.Willpower(), s.Points.Willpower, s.Points.Stunts,
		!s.Points.DeedSpent, !s.Points.WaiverSpent, s.LegendPool(),
	}
}

// each maps a list. The result is never nil, so that JSON shows an empty list.
func each[T, U any](list []T, f func(T) U) []U {
	mapped := make([]U, len(list))
	for i, item := range list {
		mapped[i] = f(item)
	}
	return mapped
}

func texts[T ~string](list []T) []string { return each(list, func(t T) string { return string(t) }) }
