package sheetfile

import (
	"maps"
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
	v := b.values
	return character.ByType{B: v[character.Bashing], L: v[character.Lethal], A: v[character.Aggravated]}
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
	maps.Copy(b.values, more.values)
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
		isMixed := t.damage == "" && len(b.values) > 0 || t.damage != "" && bare != nil
		if again || isMixed || bare != nil && !p[at-1].is("/") {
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
		order = []character.DamageType{character.Bashing, character.Lethal, character.Aggravated}
		b.guessed = len(bare) > 1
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
	from, armorBefore := 0, len(s.defences.armor)
	for i := 0; i < len(p.phrase) && len(s.defences.armor) < mostFound; i++ {
		t, at := p.phrase[i], p.defenceValue(i)
		b, end := p.byTypeAt(i, at)
		isAside := from > 0 && t.depth > 0
		standsAlone := len(b.values) > 1 && t.damage != "" && (!isAttack || isAside)
		if end == 0 || !t.isWord() && !standsAlone {
			continue
		}
		name := s.nameOr(p.armorName(from, i, at))
		switch d := &s.defences; {
		case t.stat == hardnessStat && len(d.armor) > armorBefore:
			d.armor[len(d.armor)-1].hardness = b
		case t.stat == hardnessStat:
			d.hardness.add(b)
		case isTotalSoak(t, name, p.section):
			d.soak.add(b)
		case t.stat == armorStat || t.signed || isAside || p.section >= birthrightSection || isStockArmor(name):
			b.sources = append(b.sources, name)
			d.armor = append(d.armor, foundArmor{name: name.String(), soak: b})
		default:
			continue
		}
		p.phrase[i:end].claim()
		from, i = end, end-1
	}
}

// armorName finds a name before the label at i, as in "Leather Armor:", or between the label and its numbers.
func (p phrase) armorName(from, i, numbers int) phrase {
	if p[i].stat == armorStat && p[i].raw != "" {
		if name, _ := attackName(p[i+1:numbers], true); name != nil {
			return name
		}
		i++
	}
	name, _ := attackName(p[from:i], true)
	return name
}

// isTotalSoak tells the character's own soak from that of a piece of gear.
func isTotalSoak(label token, name phrase, within section) bool {
	return label.stat == soakStat && (within < birthrightSection || name == nil) ||
		name.at(0).isAmong("total natural base stamina")
}

func isStockArmor(name phrase) bool {
	_, stock := character.StockArmor(name.String())
	return stock
}

// defenceValue gives the place of the numbers after a label. An armour's name may stand between them.
func (p phrase) defenceValue(i int) int {
	const longestName = 10
	if t := p[i]; !t.isDefence() || t.claimed && !t.used {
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
