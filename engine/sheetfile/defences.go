package sheetfile

import (
	"slices"

	"scionbot/engine/character"
)

// defences is the soak, armour and hardness that were printed.
type defences struct {
	soak, hardness byType
	armor          []foundArmor
}

type foundArmor struct {
	name           string
	soak, hardness byType
}

// byType is a number for each damage type that was given.
type byType struct {
	values  map[character.DamageType]int
	sources []phrase
	// guessed means that the numbers had no types, and were put in order by size.
	guessed bool
}

func (b byType) total() character.ByType {
	return character.ByType{B: b.values[character.Bashing], L: b.values[character.Lethal], A: b.values[character.Aggravated]}
}

func (b byType) use() {
	for _, source := range b.sources {
		source.use()
	}
}

// add takes in the types that a later line gives, unless it gives any again.
func (b *byType) add(more byType) {
	if b.values == nil {
		*b = more
		return
	}
	for kind := range more.values {
		if _, given := b.values[kind]; given {
			return
		}
	}
	for kind, value := range more.values {
		b.values[kind] = value
	}
	b.sources = append(b.sources, more.sources...)
}

// byTypeAt reads 5B/3L/1A in any order, 5/3/1 or 3, and gives the place after it. The lead may give the order,
// as in "Soak (A/L/B)".
func (p phrase) byTypeAt(lead, i int) (b byType, end int) {
	b.values = map[character.DamageType]int{}
	var bare []int
	for at := i; p.at(at).shape == numberShape && !p[at].claimed && len(b.values)+len(bare) < 3; {
		t := p[at]
		_, again := b.values[t.damage]
		if again || t.damage == "" && (len(b.values) > 0 || at > i && !p[at-1].is("/")) || t.damage != "" && bare != nil {
			break
		}
		if t.damage == "" {
			bare = append(bare, t.value)
		} else {
			b.values[t.damage] = t.value
		}
		end = at + 1
		at = p.skip(end, "/,;\t")
	}
	var order []character.DamageType
	for _, t := range p[lead:i] {
		if t.harm != "" {
			order = append(order, t.harm)
		}
	}
	if len(order) != len(bare) {
		// Tables write it either way round, and bashing is never the least.
		order, b.guessed = []character.DamageType{character.Bashing, character.Lethal, character.Aggravated}, len(bare) > 1
		if len(bare) == 1 {
			bare = slices.Repeat(bare, len(order))
		} else if b.guessed && bare[0] < bare[len(bare)-1] {
			slices.Reverse(bare)
		}
	}
	for n, value := range bare {
		b.values[order[n]] = value
	}
	b.sources = []phrase{p[lead:max(end, i)]}
	return b, end
}

// readDefences reads soak, armour and hardness. Among gear, or in the brackets after a soak, they need no label.
func (s *scanner) readDefences(p span) {
	isAttack := p.has(func(t token) bool { return t.stat == accuracyStat || t.stat == damageStat })
	isGear := p.section >= birthrightSection
	from, worn := 0, false
	for i := 0; i < len(p.phrase) && p.section != proseSection && len(s.defences.armor) < mostFound; i++ {
		t, at := p.phrase[i], p.defenceValue(i)
		b, end := p.byTypeAt(i, at)
		isLabelled, isAside := t.isWord(), from > 0 && t.depth > 0
		if end == 0 || !isLabelled && (len(b.values) < 2 || t.damage == "" || isAttack && !isAside) {
			continue
		}
		name, start := attackName(p.phrase[from:i+btoi(t.stat == armorStat && t.raw != "")], true)
		if between, _ := attackName(p.phrase[i+btoi(isLabelled):at], true); t.stat == armorStat && between != nil {
			name = between
		}
		switch d := &s.defences; {
		case t.stat == hardnessStat && worn:
			d.armor[len(d.armor)-1].hardness = b
		case t.stat == hardnessStat:
			d.hardness.add(b)
		case t.stat == soakStat && (!isGear || s.nameOr(name) == nil), slices.Contains(naturalSoaks, p.at(from+start).text):
			d.soak.add(b)
		case t.stat == armorStat || isAside || isGear || p.at(0).stat == armorStat || isArmor(name.String()):
			b.sources = append(b.sources, s.nameOr(name))
			d.armor, worn = append(d.armor, foundArmor{name: s.nameOr(name).String(), soak: b}), true
		default:
			continue
		}
		p.phrase[i:end].claim()
		from, i = end, end-1
	}
}

// naturalSoaks start the rows of a table of soak that are no armour.
var naturalSoaks = []string{"total", "totalsoak", "natural", "naturalsoak", "base", "stamina"}

func isArmor(name string) bool {
	_, stock := character.StockArmor(name)
	return stock
}

// defenceValue gives the place of the numbers after a label. An armour's name may stand between them.
func (p phrase) defenceValue(i int) int {
	const longestName = 10
	if t := p[i]; t.stat < soakStat || t.stat > hardnessStat || t.claimed && !t.used {
		return i
	}
	at := i + 1
	for p.at(at).is(leaders+"(/)+") || p.at(at).harm != "" {
		at++
	}
	for named := at; p[i].stat == armorStat && named < min(len(p), at+longestName) && !p.at(at).isValue(); named++ {
		if p[named].damage != "" {
			return named
		} else if p[named].stat != 0 && p[named].stat != armorStat {
			break
		}
	}
	return at
}
