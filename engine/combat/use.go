package combat

import (
	"slices"
	"strconv"
	"unicode"

	"scionbot/engine/character"
	"scionbot/engine/power"
)

// Use is one use of a power, and what has come of it.
type Use struct {
	Name string `json:"name"`
	// Mode is a named mode, or what was chosen.
	Mode   string `json:"mode,omitempty"`
	Amount int    `json:"amount"`
	// Speed is that of its action, or 0.
	Speed   int     `json:"speed,omitempty"`
	Touches []Touch `json:"touches,omitempty"`
	// Against names the strike that it answers, if a button did or its target is the attacker.
	Against StrikeRef `json:"against,omitzero"`

	// Played is true once it has worked, with so many Successes.
	Played    bool `json:"played,omitempty"`
	Successes int  `json:"successes,omitempty"`
	// ForGM is true when the bot did not apply it, and Waiting when nothing was open for it to work on.
	ForGM   bool `json:"for_gm,omitempty"`
	Waiting bool `json:"waiting,omitempty"`
	// Overused is the limit past which the GM has used it, if any.
	Overused power.Span `json:"overused,omitempty"`
	// Asked is the amount that was typed, if less than that could act.
	Asked int `json:"asked,omitempty"`
	// Summoned are the stat blocks that it has added.
	Summoned []ActorID `json:"summoned,omitempty"`
	// Paid is its price, until an action takes that over.
	Paid Payments `json:"paid,omitempty"`
}

// StrikeRef names one strike of an action.
type StrikeRef struct {
	Action RollID `json:"action"`
	Strike int    `json:"strike,omitempty"`
}

// Touch is what a power did to one actor.
type Touch struct {
	Target Target `json:"target"`
	// SelfOnly is true when this entry holds only the user's own cost or side effect.
	SelfOnly bool          `json:"aside,omitempty"`
	Immune   bool          `json:"immune,omitempty"`
	Verdict  power.Verdict `json:"verdict,omitempty"`
	// Resist is its roll, if it made one.
	Resist *PoolRoll `json:"resist,omitempty"`
	// Assumed holds the numbers that a stat block lacked.
	Assumed Assumed `json:"assumed,omitzero"`
	// Did lists the effects, each instant one with the amount that it came to.
	Did []Effect `json:"did,omitempty"`
	// Given has an entry for each of the definition's effects, so that a better roll adds only the increase.
	Given []Given `json:"given,omitempty"`
}

// Assumed is the numbers that stood in for those which the GM never gave. One that was not needed is 0.
type Assumed struct {
	Legend int `json:"legend,omitempty"`
	MDV    int `json:"mdv,omitempty"`
}

// Targets lists those at whom the power was aimed.
func (u *Use) Targets() (targets []Target) {
	for _, t := range u.Touches {
		if !t.SelfOnly {
			targets = append(targets, t.Target)
		}
	}
	return targets
}

// Aftermath is the open attacks and rolls that a power has changed.
type Aftermath struct {
	Results []*ActionResult
	Rolled  []Rolled
}

// casting is a Use being played.
type casting struct {
	*Use
	// w is nil for a passive power.
	w    *World
	user *Actor
	def  *power.Definition
	// onTick is true when it happens as an action, and so is no answer to anything that came before.
	onTick bool
	// takes is the Speed of that action.
	takes int
	Aftermath
}

// Playing is a power as it is played in one mode, with the cost and any modifier that were typed for its holder.
// It is never nil.
func Playing(p character.Power, mode string) *power.Definition {
	played := power.Definition{Name: p.Name}
	switch d := p.Definition(); {
	case d == nil:
	case p.Modifier.Stat == "":
		played = *d
	default:
		played.Source, played.Speed, played.Once = d.Source, d.Speed, d.Once
	}
	if p.Modifier.Stat != "" {
		played.Effects = []power.Effect{p.Modifier.Effect()}
	}
	played.Legend, played.Willpower = p.Cost.Legend, p.Cost.Willpower
	return played.In(mode)
}

// casting is nil if there is no use, or its user no longer has the power.
func (w *World) casting(user *Actor, u *Use) *casting {
	if u == nil || user == nil {
		return nil
	}
	p, held := user.held(u.Name)
	if !held {
		return nil
	}
	d := Playing(p, u.Mode)
	if d.Trigger != power.Passive && d.HasInnate() {
		d.Effects = slices.DeleteFunc(slices.Clone(d.Effects), func(e power.Effect) bool { return e.Passive })
	}
	return &casting{Use: u, w: w, user: user, def: d}
}

func (c *casting) targets() (actors []*Actor) {
	for _, t := range c.Targets() {
		if a := c.w.Actors.Get(t.Actor); a != nil {
			actors = append(actors, a)
		}
	}
	return actors
}

// firstTarget is nil if there is none.
func (c *casting) firstTarget() *Actor {
	if targets := c.targets(); len(targets) > 0 {
		return targets[0]
	}
	return nil
}

// value works a formula out for one target, who may be nil.
func (c *casting) value(f power.Formula, target *Actor) int {
	if f == "" {
		return 0
	}
	return f.Value(c.words(target))
}

func (c *casting) words(target *Actor) func(power.Word) int {
	return func(w power.Word) int {
		switch about, theirs := w.Theirs(); {
		case !theirs:
			return c.word(w)
		case target == nil:
			return 0
		case about.Is(power.Legend):
			return target.legendAgainst(c.user)
		default:
			return c.about(target, about)
		}
	}
}

// word gives a word that is about the use or its user.
func (c *casting) word(w power.Word) int {
	switch w.Constant() {
	case power.Amount:
		return c.Amount
	case power.Rolled:
		return c.Successes
	case power.Targets:
		return len(c.Targets())
	case power.ModeValue:
		return c.def.ValueOf(c.Mode)
	case power.Raw, power.Levels:
		return 0
	case power.IsEpic:
		if _, kind := character.Identify(c.Mode); kind == character.KindEpic {
			return 1
		}
		return 0
	}
	// A duration that was typed for a sheet may be longer than a definition's numbers are.
	if w != "" && unicode.IsDigit(rune(w[0])) {
		n, _ := strconv.Atoi(string(w))
		return n
	}
	return c.about(c.user, w)
}

// about gives a word that is about the user or a target.
func (c *casting) about(a *Actor, w power.Word) int {
	switch w.Constant() {
	case power.Banked:
		return a.banked(c.Name)
	case power.Active:
		return a.active(c.Name)
	case power.BestDV:
		return c.bestDV(a)
	case power.Rating:
		return c.chosenRating(a)
	case power.Spare:
		if _, kind := character.Identify(c.Mode); kind == character.KindAbility || kind == character.KindEpic {
			return c.chosenRating(a)
		}
		return c.chosenRating(a) - 1
	case power.Room:
		if a.Sheet == nil {
			return MaxAmount
		}
		return a.Sheet.LimitOf(c.Mode) - c.chosenRating(a)
	}
	return a.word(w)
}

func (c *casting) chosenRating(a *Actor) int {
	if c.def.Choose != power.Followers {
		return a.rating(c.Mode)
	}
	if a.Sheet == nil {
		return 0
	}
	for _, b := range a.Sheet.Birthrights {
		if b.Name == c.Mode {
			return b.Dots
		}
	}
	return 0
}

// bestDV is the DV with which someone met the newest attack on them, or would meet a blade.
func (c *casting) bestDV(a *Actor) int {
	if c.w == nil || a.Guest() {
		return 0
	}
	before, blow := *a, incoming{Attack: true, InReach: true, Type: character.Lethal}
	if threats := c.w.Threats(a); c.def.Trigger.Defends() && len(threats) > 0 {
		blow = threats[len(threats)-1].incoming()
	}
	if c.def.Trigger.Defends() && a.Recent != nil { // The hit that it answers may have wounded already.
		before.Wounds = a.Recent.Before
	}
	return c.w.bestDV(&before, blow).Total()
}

// active adds up the amounts of a power's effects on the actor.
func (a *Actor) active(name string) (total int) {
	for _, e := range a.Effects {
		if e.Power && e.Name == name {
			total += e.Amount
		}
	}
	return total
}

// Reveal shows an unseen actor, masked, if it acts against a player.
func (w *World) Reveal(actor *Actor, targets []Target) {
	if actor == nil || actor.Visibility != Unseen {
		return
	}
	for _, t := range targets {
		if target := w.Actors.Get(t.Actor); target != nil && target.Owner != "" {
			w.Show(actor, Masked)
		}
	}
}
