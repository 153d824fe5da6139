package combat

import (
	"slices"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/power"
)

// occasion is a roll that is made or a blow that is met. It decides which effects count.
type occasion interface {
	// holds reports whether a word of a filter is true of it.
	holds(word string) bool
	// opponent is the other party to an attack, or nobody.
	opponent() ActorID
}

func (e Effect) bearsOn(o occasion) bool {
	return (e.Against == 0 || e.Against == o.opponent()) && (e.On == "" || e.On.Passes(o.holds))
}

// rolling is what a roll is for.
type rolling struct {
	// roll is nil when a holder lets go.
	roll *PoolRoll
	// attack and strike are set for an attack.
	attack          *Attack
	strike          *Strike
	aimed, atObject bool
	// later marks any strike of an action but the first.
	later bool
	// resists marks a roll against someone else's attack or power, and struggles one in a clinch.
	resists, struggles bool
	// held is true when the roller is.
	held bool
	// lost is the dice that could be given back to it.
	lost int
}

func (r rolling) opponent() ActorID {
	if r.strike == nil {
		return 0
	}
	return r.strike.Target.Actor
}

func (r rolling) holds(word string) bool {
	switch {
	case word == power.Held:
		return r.held
	case word == power.Grapple:
		return r.struggles || r.attack != nil && r.attack.Rule().Grapples()
	case r.attack != nil && r.attackIs(word):
		return true
	case r.roll == nil:
		return false
	case word == power.Untrained:
		return r.roll.untrained()
	case word == power.Boon:
		return r.roll.Purview != ""
	}
	return strings.EqualFold(word, string(r.roll.Purview)) || r.roll.names(word)
}

func (r rolling) attackIs(word string) bool {
	switch word {
	case power.Aimed:
		return r.aimed
	case power.Object:
		return r.atObject
	case power.Attacks, power.Close, power.Ranged, power.Firearm, power.Unarmed:
		return r.strike.incoming().holds(word)
	}
	words := []string{
		string(r.attack.Maneuver), r.attack.Rule().damageType(r.strike.Type).Name(), power.AsWord(r.strike.Weapon),
	}
	return slices.ContainsFunc(append(words, r.strike.standsFor()...), func(w string) bool {
		return strings.EqualFold(w, word)
	})
}

// standsFor lists the Abilities that a stat block's attack counts as, since it names none.
func (s *Strike) standsFor() []string {
	switch {
	case !s.OfBlock:
		return nil
	case s.Close:
		return []string{string(character.Brawl), string(character.Melee)}
	}
	return []string{string(character.Marksmanship), string(character.Thrown)}
}

// mental reports a roll of Willpower + Integrity + Legend, which is what MDV is made of.
func (r rolling) mental() bool {
	return r.roll != nil && r.roll.names("Willpower") && r.roll.names(string(character.Integrity)) &&
		r.roll.names("Legend")
}

// names reports whether a trait is in the pool.
func (p *PoolRoll) names(trait string) bool {
	isAbility := func(a character.Ability) bool { return strings.EqualFold(string(a), trait) }
	isLabel := func(t character.Term) bool { return strings.EqualFold(t.Label, trait) }
	return slices.ContainsFunc(p.Abilities, isAbility) || slices.ContainsFunc(p.Base.Dice, isLabel)
}

// untrained reports a pool that names an Ability rated 0.
func (p *PoolRoll) untrained() bool {
	return slices.ContainsFunc(p.Abilities, func(a character.Ability) bool {
		rated := func(t character.Term) bool { return t.Label == string(a) && t.Value > 0 }
		return !slices.ContainsFunc(p.Base.Dice, rated)
	})
}

// incoming is a blow as its target meets it. The zero incoming is no blow, on which only unfiltered effects bear.
type incoming struct {
	Type                            character.DamageType
	From                            ActorID
	Attack, Hazard                  bool
	InReach, Unarmed, Firearm, Area bool
	Surprised, Soaked               bool
}

// incoming describes what the strike is, whoever it meets.
func (s *Strike) incoming() incoming {
	return incoming{Attack: true, InReach: s.Close, Unarmed: s.Unarmed, Firearm: s.Firearm, Area: s.Area}
}

// incoming describes one of the action's strikes in some circumstances.
func (a *Action) incoming(s *Strike, m *Circumstances) incoming {
	blow := s.incoming()
	blow.Type, blow.From = m.Type, a.Actor
	blow.Attack, blow.Hazard = a.Hazard == nil, a.Hazard != nil
	blow.Surprised = m.Surprised || m.Helpless == string(Surprised)
	blow.Soaked = m.Soak.Total() > 0
	return blow
}

func (b incoming) opponent() ActorID { return b.From }

func (b incoming) holds(word string) bool {
	switch word {
	case power.Attacks:
		return b.Attack
	case power.Hazards:
		return b.Hazard
	case power.Close:
		return b.InReach
	case power.Ranged:
		return b.Attack && !b.InReach
	case power.Unarmed:
		return b.Unarmed
	case power.Firearm:
		return b.Firearm
	case power.Surprised:
		return b.Surprised
	case power.Soaked:
		return b.Soaked
	}
	return b.Type != "" && word == b.Type.Name()
}
