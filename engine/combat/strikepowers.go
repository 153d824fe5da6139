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
	r := rolling{attack: a.Attack, strike: &a.Strikes[strike], later: strike > 0}
	r.atObject = r.strike.Circumstances.Object
	if a.HasDice() {
		r.roll, r.aimed = &a.Rolls[r.strike.RollIndex], aimed && r.strike.RollIndex == 0
	}
	return r
}

// bearing yields the effects of one kind that bear on a strike: the attacker's, then those that go with this attack.
func (a *Action) bearing(attacker *Actor, do power.Primitive, r rolling) iter.Seq[Effect] {
	return func(yield func(Effect) bool) {
		for e := range attacker.bearing(do, r) {
			if !yield(e) {
				return
			}
		}
		for _, e := range a.powersFor(r) {
			if e.Stat == do && e.bearsOn(r) && !yield(e) {
				return
			}
		}
	}
}

// powersFor lists the effects that go with one strike. A power that joins an attack joins its first strike alone.
func (a *Action) powersFor(r rolling) []Effect {
	if !r.later {
		return a.Powers
	}
	joined := func(e Effect) bool { return a.Power == nil || e.Name != a.Power.Name }
	return slices.DeleteFunc(slices.Clone(a.Powers), joined)
}

// attackerSide is the Circumstances that the attacker brings to a strike.
func (a *Action) attackerSide(attacker *Actor, r rolling) (m Circumstances) {
	m.Type, m.Piercing = a.Attack.Rule().damageType(r.strike.Type), r.strike.Piercing
	for e := range a.bearing(attacker, power.Convert, r) {
		if m.Type != e.To {
			m.Type = e.To
			m.Named = append(m.Named, e.Name)
		}
	}
	for e := range a.bearing(attacker, power.Pierce, r) {
		m.Piercing = true
		m.Named = append(m.Named, e.Name)
	}
	for e := range a.bearing(attacker, power.Ignore, r) {
		if !ignoresWounds(e) {
			m.Ignored = append(m.Ignored, e.What)
			m.Named = append(m.Named, e.Name)
		}
	}
	for e := range a.bearing(attacker, power.Knockback, r) {
		m.Negated = true
		m.Knockback = true
		m.Named = append(m.Named, e.Name)
	}
	for e := range a.bearing(attacker, power.Damage, r) {
		m.DamageModifiers = m.DamageModifiers.Plus(e.Name, attacker.Amount(e.Modifier))
	}
	for e := range a.bearing(attacker, power.DamageSuccesses, r) {
		m.DamageSuccesses = m.DamageSuccesses.Plus(e.Name, attacker.Amount(e.Modifier))
	}
	for _, e := range a.powersFor(r) {
		if e.Rider != nil && !slices.Contains(m.Named, e.Name) {
			m.Named = append(m.Named, e.Name)
		}
	}
	m.Eased = a.eased(attacker, r)
	if r.roll != nil {
		m.RollModifiers = a.rollModifiers(attacker, r)
	}
	return m
}

// eased is what powers take off the difficulty of a strike: the typed one first, and then the manoeuvre's.
func (a *Action) eased(attacker *Actor, r rolling) (eased Sum) {
	typed, maneuver := max(a.Attack.Difficulty, 0), a.Attack.Rule().Difficulty
	for e := range a.bearing(attacker, power.Easier, r) {
		offTyped, offManeuver := 0, 0
		if e.What != "" {
			offTyped = min(e.Amount, typed)
		}
		if e.What != power.TypedDifficulty {
			offManeuver = min(e.Amount-offTyped, maneuver)
		}
		typed -= offTyped
		maneuver -= offManeuver
		eased = eased.Plus(e.Name, -offTyped-offManeuver)
	}
	return eased
}

// strip takes off the soak and the Hardness that the attacker's powers ignore.
func (m *Circumstances) strip() {
	for _, what := range m.Ignored {
		switch what {
		case power.NoArmor:
			m.Soak = slices.DeleteFunc(slices.Clone(m.Soak), func(t character.Term) bool {
				return t.Label == armorLabel || t.Label == piercedLabel
			})
		case power.NoSoak:
			m.Soak = m.Soak.Plus("ignored", -m.Soak.Total())
		case power.HalfSoak:
			m.Soak = m.Soak.Plus("halved", character.Half(m.Soak.Total())-m.Soak.Total())
		case power.NoHardness:
			m.Hardness = 0
		case power.HalfHardness:
			m.Hardness = character.Half(m.Hardness)
		}
	}
}

// meetPowers adds what powers do between an attacker and its target.
func (m *Circumstances) meetPowers(action *Action, attacker, target *Actor, r rolling) {
	for e := range target.inForce(power.Attackers) {
		if attacker == nil || !attacker.reaches(e.Immune, target) {
			m.RollModifiers = m.RollModifiers.plusDice(e.Name, e.Amount)
		}
	}
	for e := range action.bearing(attacker, power.Shatter, r) {
		if m.Object && m.Hardness > 0 {
			m.Hardness = character.Half(m.Hardness)
			m.Named = append(m.Named, e.Name)
		}
	}
	for e := range target.inForce(power.Prevent) {
		m.prevent(e)
	}
	if i := slices.IndexFunc(action.Powers, Effect.resisted); i >= 0 {
		m.Withstand, m.Legend = target.resistance(action.Powers[i].Resist, attacker), target.legendAgainst(attacker)
	}
	blow := action.incoming(r.strike, m)
	for e := range target.bearing(power.Blunt, blow) {
		m.Blunted = m.Blunted.Plus(e.Name, -e.Amount)
	}
	if e, negated := target.first(power.Negate, blow); negated {
		m.Negated = true
		m.Named = append(m.Named, e.Name)
	}
}

func (e Effect) resisted() bool { return e.Stat == power.Condition && e.Resist != "" }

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
	switch do := e.Stat; {
	case do == power.Prevent:
		m.prevent(e)
		if m.Helpless == string(Surprised) && e.On.Names(m.Helpless) {
			m.Helpless, m.Surprised, m.DV = "", true, w.bestDV(target, action.incoming(s, m))
		}
	case !e.bearsOn(action.incoming(s, m)):
	case do == power.DV && m.Helpless == "":
		m.DV = m.DV.Plus(e.Name, e.Amount)
	case do == power.Soak:
		m.Soak = m.Soak.Plus(e.Name, e.Amount)
	case do == power.Hardness:
		m.Hardness = max(m.Hardness, e.Amount)
		m.Named = append(m.Named, e.Name)
	case do == power.Blunt:
		m.Blunted = m.Blunted.Plus(e.Name, -e.Amount)
	case do == power.Negate:
		m.Negated = true
		m.Named = append(m.Named, e.Name)
	case do == power.Redirect && e.By != 0:
		m.Redirect = &Redirect{e.Name, e.By, e.Soaked}
		m.Named = append(m.Named, e.Name)
	case do == power.Convert:
		m.Type = e.To
		m.Named = append(m.Named, e.Name)
		m.Soak, m.Hardness = target.soakAgainst(action.incoming(s, m), m.Piercing), target.Hardness().Of(m.Type)
		m.takeTyped(action.Attack)
		m.strip()
		for _, other := range earlier {
			if other.Stat == power.Soak || other.Stat == power.Hardness {
				w.ward(m, action, s, target, other, nil)
			}
		}
	}
}

// inflictByPowers adds the conditions that come with an attack that hits or wounds, unless the target withstands them.
func (w *World) inflictByPowers(action *Action, s *Strike, o *Outcome) {
	for _, e := range action.powersFor(rolling{later: action.indexOf(s) > 0}) {
		if e.Stat != power.Condition || o.Levels == 0 && !e.OnHit {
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
		case word.Is("their " + power.Legend):
			return s.Circumstances.Legend
		}
		return 0
	}
}

// inflictFrom sets a condition that a strike brings, for as long as its power says if it comes from one.
func (w *World) inflictFrom(action *Action, target *Actor, c Condition) bool {
	sets := func(e Effect) bool { return e.Stat == power.Condition && e.On.Names(string(c)) }
	i := slices.IndexFunc(action.Powers, sets)
	if i < 0 {
		return w.Inflict(target, c)
	}
	effect := action.Powers[i]
	effect.On, effect.By, effect.Waits = power.Filter(c), action.Actor, ""
	effect.Resist, effect.Needs, effect.OnHit = "", "", false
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
			lowered -= e.Amount
		}
		if e.Stat == power.LegendPoints {
			legend += e.Amount
		}
	}
	if o.Levels == 0 || o.Threshold > lowered {
		return 0
	}
	return legend
}
