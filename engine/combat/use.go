package combat

import (
	"cmp"
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/names"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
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
	// Against names the strike that it answers, if a button did.
	Against StrikeRef `json:"against,omitzero"`

	// Played means that it has worked, with so many Successes.
	Played    bool `json:"played,omitempty"`
	Successes int  `json:"successes,omitempty"`
	// ForGM means that the bot did not apply it. Waiting means that nothing was open for it to work on.
	ForGM   bool `json:"for_gm,omitempty"`
	Waiting bool `json:"waiting,omitempty"`
	// Overused is the limit that it has passed, if any.
	Overused power.Span `json:"overused,omitempty"`
	// Paid is its price, until an attack takes that over.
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
	// Aside marks the user, touched only by the price or by an effect that is theirs alone.
	Aside   bool          `json:"aside,omitempty"`
	Immune  bool          `json:"immune,omitempty"`
	Verdict power.Verdict `json:"verdict,omitempty"`
	// Resist is its roll, if it made one.
	Resist *PoolRoll `json:"resist,omitempty"`
	// Did lists the effects, each instant one with the amount that it came to. Owed has the amounts asked for.
	Did  []Effect `json:"did,omitempty"`
	Owed []int    `json:"owed,omitempty"`
}

// Aftermath is the open attacks and rolls that a power has changed.
type Aftermath struct {
	Results []*ActionResult
	Rolled  []Rolled
}

// casting is a Use being played.
type casting struct {
	*Use
	w    *World
	user *Actor
	def  *power.Definition
	// modifier, if set, stands in place of the definition's effects.
	modifier character.Modifier
	// onTick means that it happens as an action, and so is no answer to anything that came before.
	onTick bool
	Aftermath
}

// Playing is a sheet's power as it is played in one mode. It is never nil.
func Playing(p character.Power, mode string) *power.Definition {
	d := p.Definition()
	if d == nil || p.Modifier != (character.Modifier{}) {
		return &power.Definition{Name: p.Name, Legend: p.Cost.Legend, Willpower: p.Cost.Willpower}
	}
	priced := *d
	priced.Legend, priced.Willpower = p.Cost.Legend, p.Cost.Willpower
	return priced.In(mode)
}

// casting is nil if there is no use, or its power has left the sheet.
func (w *World) casting(user *Actor, u *Use) *casting {
	if u == nil || user == nil || user.Sheet == nil {
		return nil
	}
	i := slices.IndexFunc(user.Sheet.Powers, func(p character.Power) bool { return p.Name == u.Name })
	if i < 0 {
		return nil
	}
	p := user.Sheet.Powers[i]
	return &casting{Use: u, w: w, user: user, def: Playing(p, u.Mode), modifier: p.Modifier}
}

// value works a formula out for one target.
func (c *casting) value(f power.Formula, target *Actor) int {
	if f == "" {
		return 0
	}
	rating := func(a *Actor) int {
		if a == nil || a.Sheet == nil {
			return 0
		}
		return a.Sheet.Rating(c.Mode)
	}
	return f.Value(func(word power.Word) int {
		switch {
		case word.Is(power.Amount):
			return c.Amount
		case word.Is(power.Rolled):
			return c.Successes
		case word.Is(power.Wounds):
			return c.user.Wounds.Total()
		case word.Is(power.Banked):
			return c.user.banked(c.Name)
		case word.Is(power.OwnDV) && c.w != nil:
			before := *c.user
			if before.Recent != nil { // the hit that it answers may have wounded already
				before.Wounds = before.Recent.Before
			}
			return c.w.bestDV(&before, incoming{InReach: true, Type: character.Lethal}).Total()
		case word.Is(power.Rating):
			return rating(c.user)
		case word.Is(power.TheirRating):
			return rating(target)
		case word.Is(power.TheirLegend) && target != nil:
			return target.Legend()
		}
		return c.user.Rated().Rating(string(word))
	})
}

// Begin checks a use and takes its price. Extra is spent beyond that, and the waiver stands for the base cost.
func (w *World) Begin(user *Actor, u *Use, waive bool, extra character.Cost) error {
	c := w.casting(user, u)
	if err := c.check(); err != nil {
		return err
	}
	price := c.price()
	if waive {
		if user.Sheet.Points.WaiverSpent {
			return refusal.New(
				"This game's Associated waiver is spent. Leave out waive:; it comes back with the GM's /campaign refresh.",
			)
		}
		user.Sheet.Points.WaiverSpent = true
		price = character.Cost{Legend: price.Legend - c.def.Legend}
	}
	price = character.Cost{Legend: price.Legend + extra.Legend, Willpower: price.Willpower + extra.Willpower}
	u.Speed, u.Paid = c.def.Speed, Payments{{Actor: user.ID, Cost: price, Power: true, Waiver: waive}}
	return user.Sheet.Pay(price)
}

func (c *casting) check() error {
	d := c.def
	if most := c.value(
		d.MostAmount,
		nil,
	); d.MostAmount != "" && c.Amount > max(most, 1) ||
		d.MostAmount.Uses(power.Banked) && most < 1 {
		return refusal.New("The amount for %s is at most %d now (%s).", c.Name, most, d.MostAmount)
	}
	if most := c.value(
		d.MostTargets,
		nil,
	); d.MostTargets != "" && !d.MostTargets.Uses(power.Rolled) &&
		len(c.Touches) > most {
		return refusal.New("%s takes at most %d as its targets, and that is %d.", c.Name, most, len(c.Touches))
	}
	if c.modifier.Stat != "" && c.user.Using(c.Name) {
		return refusal.New("%s is already active. Nothing was spent.", c.Name)
	}
	if threats := c.threats(); c.Against.Action != 0 && d.Trigger.Defends() && len(threats) == 0 {
		return refusal.New("That hit is closed, or %s counts against it already. Nothing was spent.", c.Name)
	}
	if !c.user.Using(c.Name) && len(c.user.EffectNames(false)) >= MaxEffects {
		return refusal.New(
			"%s has %d effects and active powers, which is the limit. End one first.",
			c.user.Name,
			MaxEffects,
		)
	}
	return nil
}

func (c *casting) price() character.Cost {
	price := character.Cost{Legend: c.def.Legend, Willpower: c.def.Willpower}
	if c.def.Each {
		price.Legend *= c.Amount
	}
	for _, t := range c.Touches {
		price.Legend += max(c.value(c.def.Extra, c.w.Actors.Get(t.Target.Actor)), 0)
	}
	return price
}

// RollFor is a power's roll and its difficulty, and false if it has none.
func (w *World) RollFor(user *Actor, u *Use) (roll PoolRoll, difficulty int, rolls bool) {
	c := w.casting(user, u)
	if c.def.Roll == "" {
		return roll, 0, false
	}
	roll = user.PoolOf(c.def.Roll)
	if c.def.NoEpics {
		roll.Base.Auto = nil
	}
	return roll, max(c.value(c.def.Difficulty, nil), 0), true
}

// Play makes a power work. The reading is its roll's, or nil if it has none. A better roll may play it again,
// and then only adds what the first fell short by.
func (w *World) Play(user *Actor, u *Use, reading *Reading, needs int) Aftermath {
	c := w.casting(user, u)
	if c == nil {
		return Aftermath{}
	}
	c.play(reading, needs)
	return c.Aftermath
}

func (c *casting) play(reading *Reading, needs int) {
	if reading != nil && reading.Successes < needs {
		if reading.Botch && !c.Played {
			c.touchAll(power.Botched)
		}
		return
	}
	if reading != nil {
		if c.Played && reading.Successes <= c.Successes {
			return
		}
		c.Successes = reading.Successes
	}
	first := !c.Played
	c.Played = true
	if first {
		c.countUse()
		c.bleed()
	}
	switch d := c.def; {
	case c.aimless() && (d.Automated() || c.modifier.Stat != ""):
		c.leaveToGM()
	case c.modifier != character.Modifier{}:
		c.start(&c.Touches[0], c.user, []Effect{{Name: c.Name, Modifier: c.modifier, Power: true}})
	case d.Trigger == power.Passive:
		c.ForGM = !d.Automated()
	case !d.Automated():
		c.leaveToGM()
	case d.Trigger == power.OnUse:
		c.touchAll(power.Worked)
	case first:
		c.trigger()
	}
}

func (c *casting) aimless() bool {
	return !slices.ContainsFunc(c.Touches, func(t Touch) bool { return !t.Aside })
}

// leaveToGM rolls for any who resist, and marks the power as in use so that it can be ended.
func (c *casting) leaveToGM() {
	c.ForGM = true
	if c.def.Trigger == power.OnUse && !c.def.Automated() {
		c.touchAll(power.Worked)
	}
	_ = c.user.Affect(Effect{Name: c.Name, Power: true}) // Begin has seen to the room
}

// countUse notes a power that is meant for once a scene or a game.
func (c *casting) countUse() {
	if c.def.Once == "" {
		return
	}
	bearers := []*Actor{c.user}
	if c.def.OnceEach {
		bearers = c.targets()
	}
	for _, a := range bearers {
		if a.Spent[names.Fold(c.Name)] != "" {
			c.Overused = c.def.Once
		}
		if a.Spent == nil {
			a.Spent = map[string]power.Span{}
		}
		a.Spent[names.Fold(c.Name)] = c.def.Once
	}
}

func (c *casting) targets() (actors []*Actor) {
	for _, t := range c.Touches {
		if a := c.w.Actors.Get(t.Target.Actor); a != nil && !t.Aside {
			actors = append(actors, a)
		}
	}
	return actors
}

// bleed deals the part of the price that is paid in health.
func (c *casting) bleed() {
	if levels := c.value(c.def.Health, nil); levels > 0 {
		c.w.Wound(c.user, Wound{Type: character.Lethal, Levels: levels})
		price := Effect{Modifier: character.Modifier{Stat: power.Harm, Amount: levels}, To: character.Lethal}
		c.Touches = append(c.Touches, Touch{Target: TargetOf(c.user), Aside: true, Did: []Effect{price}})
	}
}

// touchAll judges each target in turn, and applies the effects that its verdict calls for.
func (c *casting) touchAll(verdict power.Verdict) {
	most, worked := len(c.Touches), false
	if c.def.MostTargets != "" && verdict == power.Worked {
		most = c.value(c.def.MostTargets, nil)
	}
	for i := range c.Touches {
		t := &c.Touches[i]
		target := c.w.Actors.Get(t.Target.Actor)
		if target == nil || t.Aside || i >= most {
			continue
		}
		t.Verdict = verdict
		if verdict == power.Worked {
			c.judge(t, target)
		}
		if !t.Immune {
			worked = worked || t.Verdict == verdict
			c.apply(
				t,
				target,
				func(e power.Effect) bool { return e.When == t.Verdict && (!e.User || target == c.user) },
			)
		}
	}
	own := func(e power.Effect) bool { return e.User && e.When == verdict }
	if worked && slices.ContainsFunc(c.def.Effects, own) && !slices.Contains(c.targets(), c.user) {
		i := slices.IndexFunc(c.Touches, func(t Touch) bool { return t.Aside && t.Owed != nil })
		if i < 0 {
			i, c.Touches = len(c.Touches), append(c.Touches, Touch{Target: TargetOf(c.user), Aside: true})
		}
		c.apply(&c.Touches[i], c.user, own)
	}
}

// judge finds whether a target is immune, and makes its roll if it gets one. A tie resists.
func (c *casting) judge(t *Touch, target *Actor) {
	if target == c.user {
		return
	}
	t.Immune = c.def.Immune.Reached(target.Legend(), c.user.Legend())
	if t.Immune || c.def.Resist == "" || !c.mayResist(target) || target.Guest() {
		return
	}
	if t.Resist == nil {
		t.Resist = &PoolRoll{Base: target.resisting(target.PoolOf(c.def.Resist).Base)}
	}
	needs := max(cmp.Or(c.value(c.def.ResistNeeds, target), c.Successes), 1)
	switch rolled := c.w.read(t.Resist, Pool{}).Successes; {
	case rolled == needs && slices.ContainsFunc(c.def.Effects, func(e power.Effect) bool { return e.When == power.Tied }):
		t.Verdict = power.Tied
	case rolled >= needs:
		t.Verdict = power.Resisted
	}
}

func (c *casting) mayResist(target *Actor) bool {
	return c.def.Resisters == "" || c.def.Resisters.Reached(target.Legend(), c.user.Legend())
}

// Resisting is a target's roll as it fell, or nil.
func (w *World) Resisting(t Touch) *Reading {
	if t.Resist == nil {
		return nil
	}
	roll := *t.Resist
	return w.withBlankDice().read(&roll, Pool{})
}

// Targets lists those at whom the power was aimed.
func (u *Use) Targets() (targets []Target) {
	for _, t := range u.Touches {
		if !t.Aside {
			targets = append(targets, t.Target)
		}
	}
	return targets
}

// Reveal shows an unseen actor, masked, if it acts against a player.
func (w *World) Reveal(actor *Actor, targets []Target) {
	for _, t := range targets {
		if target := w.Actors.Get(
			t.Actor,
		); actor != nil && actor.Visibility == Unseen && target != nil &&
			target.Owner != "" {
			w.Show(actor, Masked)
		}
	}
}
