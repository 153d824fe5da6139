package combat

import (
	"iter"
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/names"
	"scionbot/engine/power"
)

// Prevention is a condition that a power keeps off.
type Prevention struct {
	Power     string    `json:"power"`
	Condition Condition `json:"condition"`
}

func (a *Action) rolling(strike int, aimed bool) rolling {
	if a.Attack == nil {
		return rolling{roll: &a.Rolls[0]}
	}
	r := rolling{attack: a.Attack, strike: &a.Strikes[strike]}
	if a.HasDice() {
		r.roll, r.aimed = &a.Rolls[r.strike.RollIndex], aimed && r.strike.RollIndex == 0
	}
	return r
}

// bearing yields the effects of one kind that bear on a strike: the attacker's, then those that go with this attack.
func (a *Action) bearing(attacker *Actor, do power.Primitive, r rolling) iter.Seq[Effect] {
	return func(yield func(Effect) bool) {
		for e := range attacker.inForce(do) {
			if e.On.Passes(r.holds) && !yield(e) {
				return
			}
		}
		for _, e := range a.Powers {
			if e.Modifier.Stat == do && e.On.Passes(r.holds) && !yield(e) {
				return
			}
		}
	}
}

// attackerSide is the Circumstances that the attacker brings to a strike.
func (a *Action) attackerSide(attacker *Actor, r rolling) (m Circumstances) {
	m.Type, m.Piercing = a.Attack.Rule().damageType(r.strike.Type), r.strike.Piercing
	for e := range a.bearing(attacker, power.Convert, r) {
		if m.Type != e.To {
			m.Type, m.Named = e.To, append(m.Named, e.Name)
		}
	}
	for e := range a.bearing(attacker, power.Pierce, r) {
		m.Piercing, m.Named = true, append(m.Named, e.Name)
	}
	for e := range a.bearing(attacker, power.Easier, r) {
		left := Sum{{Value: a.Attack.Rule().Difficulty}}.Join(m.Eased).Total()
		m.Eased = m.Eased.Plus(e.Name, -min(e.Modifier.Amount, left))
	}
	for e := range a.bearing(attacker, power.Damage, r) {
		m.DamageModifiers = m.DamageModifiers.Plus(e.Name, attacker.Amount(e.Modifier))
	}
	if r.roll != nil {
		m.RollModifiers = a.rollModifiers(attacker, r)
	}
	return m
}

// meetPowers adds what powers do between an attacker and its target.
func (m *Circumstances) meetPowers(action *Action, attacker, target *Actor, r rolling) {
	for e := range target.inForce(power.Attackers) {
		if attacker == nil || !e.Immune.Reached(attacker.Legend(), target.Legend()) {
			m.RollModifiers = m.RollModifiers.plusDice(e.Name, e.Modifier.Amount)
		}
	}
	for e := range action.bearing(attacker, power.Shatter, r) {
		if m.Object && m.Hardness > 0 {
			m.Hardness, m.Named = character.Half(m.Hardness), append(m.Named, e.Name)
		}
	}
	for e := range target.inForce(power.Prevent) {
		m.prevent(e)
	}
	if i := slices.IndexFunc(action.Powers, Effect.resisted); i >= 0 {
		m.Withstand, m.Legend = target.resisting(target.PoolOf(action.Powers[i].Resist).Base), target.Legend()
	}
}

func (e Effect) resisted() bool { return e.Modifier.Stat == power.Condition && e.Resist != "" }

func (m *Circumstances) prevent(e Effect) {
	for _, condition := range e.On.Items() {
		m.Prevented = append(m.Prevented, Prevention{e.Name, Condition(condition)})
	}
}

// prevents names the power that keeps a condition off the target, if one does.
func (m *Circumstances) prevents(c Condition) string {
	if i := slices.IndexFunc(m.Prevented, func(p Prevention) bool { return p.Condition == c }); i >= 0 {
		return m.Prevented[i].Power
	}
	return ""
}

// ward changes Circumstances by one effect of a power that answers the strike, after the earlier ones.
func (w *World) ward(m *Circumstances, action *Action, s *Strike, target *Actor, e Effect, earlier []Effect) {
	amount, fits := e.Modifier.Amount, e.On.Names(m.Type.Name())
	switch do := e.Modifier.Stat; {
	case do == power.Prevent:
		m.prevent(e)
		if m.Helpless == string(Surprised) && e.On.Names(m.Helpless) {
			m.Helpless, m.DV = "", w.bestDV(target, s.incoming(m.Type))
		}
	case !fits:
	case do == power.DV && m.Helpless == "":
		m.DV = m.DV.Plus(e.Name, amount)
	case do == power.Soak:
		m.Soak = m.Soak.Plus(e.Name, amount)
	case do == power.Hardness:
		m.Hardness, m.Named = max(m.Hardness, amount), append(m.Named, e.Name)
	case do == power.Negate:
		m.Negated, m.Named = true, append(m.Named, e.Name)
	case do == power.Convert:
		m.Type, m.Named = e.To, append(m.Named, e.Name)
		m.Soak, m.Hardness = target.Soak(m.Type, m.Piercing), target.Hardness().Of(m.Type)
		m.takeTyped(action.Attack)
		for _, other := range earlier {
			if other.Modifier.Stat == power.Soak || other.Modifier.Stat == power.Hardness {
				w.ward(m, action, s, target, other, nil)
			}
		}
	}
}

// inflictByPowers adds the conditions that come with an attack that wounds, unless the target withstands them.
func (w *World) inflictByPowers(action *Action, s *Strike, o *Outcome) {
	for _, e := range action.Powers {
		if e.Modifier.Stat != power.Condition || o.Levels == 0 {
			continue
		}
		if e.resisted() && s.Circumstances.Legend > 0 {
			o.Withstand = w.read(&s.Withstand, s.Circumstances.Withstand)
			if o.Withstand.Successes >= max(e.Needs.Value(s.words(o)), 1) {
				continue
			}
		}
		for _, condition := range e.On.Items() {
			o.Inflicts = append(o.Inflicts, Condition(names.Fold(condition)))
		}
	}
}

// words gives those of a formula that are known of a strike. Any other counts as 0.
func (s *Strike) words(o *Outcome) func(power.Word) int {
	return func(word power.Word) int {
		switch {
		case word.Is(power.Raw):
			return o.Raw.Total()
		case word.Is(power.TheirLegend):
			return s.Circumstances.Legend
		}
		return 0
	}
}

// inflictFrom sets a condition that a strike brings, for as long as its power says if it comes from one.
func (w *World) inflictFrom(action *Action, target *Actor, c Condition) bool {
	i := slices.IndexFunc(
		action.Powers,
		func(e Effect) bool { return e.Modifier.Stat == power.Condition && e.On.Names(string(c)) },
	)
	if i < 0 {
		return w.Inflict(target, c)
	}
	from := action.Powers[i]
	effect := Effect{
		Name:     from.Name,
		Power:    true,
		Modifier: from.Modifier,
		On:       power.Filter(c),
		By:       action.Actor,
		Lasts:    from.Lasts,
		Turns:    from.Turns,
	}
	target.end(func(e Effect) bool { return e.Name == effect.Name && e.On == effect.On })
	if len(target.Effects) >= mostEffectParts {
		return false
	}
	target.Effects = append(target.Effects, effect)
	w.afterHealthChange(target)
	return true
}

// invited is the Legend that a target earns for a wound that it took only by lowering its DV.
func (s *Strike) invited(o *Outcome) (legend int) {
	lowered := 0
	for _, e := range s.Wards {
		if lowersDV(e) {
			lowered -= e.Modifier.Amount
		}
		if e.Modifier.Stat == power.LegendPoints {
			legend += e.Modifier.Amount
		}
	}
	if o.Levels == 0 || o.Threshold > lowered {
		return 0
	}
	return legend
}
