package sheetfile

import (
	"cmp"
	"slices"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/names"
)

// mostFound bounds each list of belongings. It is more than any sheet holds.
const mostFound = 400

// foundPower is a knack or boon. Its text is a known name, or a line as the sheet's own form writes one.
type foundPower struct {
	text   string
	source phrase
}

// items parts a phrase at the commas, semicolons and cells that are outside brackets.
func (p phrase) items() (items []phrase) {
	start := 0
	for i := range len(p) + 1 {
		if t := p.at(i); i == len(p) || t.depth == 0 && t.is(",;\t") {
			items = append(items, p[start:i].content())
			start = i + 1
		}
	}
	return items
}

// readPowers takes a known power wherever it stands as an item, and not within a sentence.
func (s *scanner) readPowers(p span) {
	listed := p.section == powerSection || p.section == epicSection
	if len(s.powers) >= mostFound {
		return
	}
	if listed {
		s.readUnknownPowers(p.phrase)
	}
	amongKnown := len(p.content()) == 1 || p.at(0).isTrait() ||
		p.has(func(t token) bool { return t.isTrait() && t.claimed || strings.Contains(t.power, " ") })
	for i, t := range p.phrase {
		if t.power == "" || t.claimed {
			continue
		}
		found := foundPower{t.power, p.phrase[i : i+1]}
		if next := p.at(i + 2); p.at(i+1).text == "for" && next.kind == character.KindAbility {
			found = foundPower{t.power + " for " + next.trait, p.phrase[i : i+3]}
		}
		end := i + len(found.source)
		isCommonWord := !strings.ContainsAny(t.power, " -/")
		isDescribed := p.at(end).isCapital() && (!isCommonWord || p.at(i-1).isTrait())
		if p.startsItem(i) && (p.endsItem(end) || isDescribed) && (listed || amongKnown || !isCommonWord) {
			found.source.claim()
			s.powers = append(s.powers, found)
		}
	}
}

// readUnknownPowers takes a name that is one slip from a known one, and any other with its source in brackets.
func (s *scanner) readUnknownPowers(p phrase) {
	for _, item := range p.items() {
		for len(item) > 0 && (item[0].used || !item[0].isWord()) {
			item = item[1:]
		}
		// A few names hold a number, as "Arete +2 dice for Melee" does.
		base, _, _ := strings.Cut(item[:min(len(item), 8)].String(), " for ")
		if known := s.words[names.Letters(base)]; known != nil && known.power != "" && item.has(isValue) {
			item.claim()
			s.powers = append(s.powers, foundPower{item.String(), item})
		}
		name := item.before("(:-")
		if len(name) == 0 || len(name) > 8 || name.has(func(t token) bool { return t.claimed || t.isValue() }) {
			continue
		}
		aside := item[len(name):item.closing(len(name))]
		source := aside.at(1)
		hasSource := source.kind == character.KindEpic || source.kind == character.KindPurview && aside.at(2).isValue()
		isKnown := len(name) == 1 && !name[0].isPlain()
		hasCost := aside.has(func(t token) bool { return t.damage == character.Lethal })
		if meant := misspelt(names.Letters(name.String())); meant != nil && meant.power != "" && !isKnown {
			name.claim()
			s.powers = append(s.powers, foundPower{meant.power, name})
		} else if hasSource && (!isKnown || hasCost) {
			whole := item[:len(name)+len(aside)]
			name.claim()
			s.powers = append(s.powers, foundPower{whole.String(), whole})
		}
	}
}

type foundBirthright struct {
	character.Birthright
	name, source phrase
}

// readBirthrights reads each Birthright that a span rates, and returns the last. Any other row may say which
// Purviews the one above it opens.
func (s *scanner) readBirthrights(p span) (last *foundBirthright) {
	opens := p.before(".").has(func(t token) bool { return t.role == opener })
	for rest := p.phrase; p.section == birthrightSection && len(s.birthrights) < mostFound; {
		b, end := birthrightAt(rest)
		// Among a companion's traits, only dots or a kind mark the next Birthright.
		hasDots := func(t token) bool { return t.shape == dotsShape }
		if b == nil || s.companion && b.Kind == "" && !b.source.has(hasDots) {
			break
		}
		b.Kind = cmp.Or(b.Kind, p.at(0).gift, p.heading.gift)
		b.source.claim()
		s.leaveCompanion()
		s.birthrights = append(s.birthrights, b)
		s.relic = b
		last = b
		if rest = rest[end:]; !rest.at(0).is(",;") && rest.at(0).shape != dotsShape {
			b.open(rest.before("."))
			break
		}
	}
	if last == nil && s.relic != nil && opens && !s.companion {
		s.relic.open(p.before("."))
	}
	return last
}

// open takes the Purviews that a phrase names.
func (b *foundBirthright) open(p phrase) {
	for i, t := range p {
		purview := character.Purview(t.trait)
		switch {
		case t.kind != character.KindPurview || b.Kind != "" && b.Kind != character.Relic:
		case strings.HasPrefix(p.at(i-1).text, "mimic") && p.at(i+1).isRating():
			b.Mimics = map[character.Purview]int{purview: p[i+1].value}
		case (t.isCapital() || t.depth > 0) && !slices.Contains(b.Purviews, purview):
			b.Purviews = append(b.Purviews, purview)
		}
	}
}

// birthrightAt reads a name, a rating and perhaps a kind, in any order, and gives the place after them.
func birthrightAt(p phrase) (b *foundBirthright, end int) {
	const furthest = 40
	b = &foundBirthright{}
	var name phrase
	for ; end < min(len(p), furthest); end++ {
		t, isWhole := p[end], name != nil && b.Dots > 0
		switch {
		case isWhole && t.depth == 0 && !t.is("()") && !p.endsWithKind(end):
			return b.named(name, p[:end]), end
		case p.labelsGift(end):
			b.Kind = t.gift
		case p.ratesGift(end, name == nil):
			b.Dots = cmp.Or(b.Dots, max(t.value, -t.value))
		case !t.isWord() && (name != nil || t.shape != numberShape), t.used, t.role == ratingLabel && p.endsItem(end+1),
			t.field == nameField && p.at(end+1).is(":"):
		case name == nil:
			name = p.giftName(end)
			end += len(name) - 1
		case t.depth == 0 && t.kind != character.KindPurview:
			return nil, 0
		}
	}
	return b.named(name, p[:end]), end
}

// endsWithKind reports a kind that follows its Birthright, as in "Ring 2, Relic", and does not start the next.
func (p phrase) endsWithKind(i int) bool {
	i = p.skip(i, ",\t-")
	i += btoi(p.at(i).role == ratingLabel)
	return p.at(i).gift != "" && (p.at(i+1).isApart() || p.at(i+1).is(",;") || p.at(i-1).role == ratingLabel)
}

// labelsGift reports a word such as Relic that is not part of a name.
func (p phrase) labelsGift(i int) bool {
	return p[i].gift != "" && (!p.at(i+1).isWord() || p.at(i+1).isApart() || p.at(i+1).role == ratingLabel || i == 0)
}

// ratesGift tells a Birthright's dots from a bullet, and from a number in a name or a sentence.
func (p phrase) ratesGift(i int, leads bool) bool {
	t, before, next := p[i], p.at(i-1), p.at(i+1)
	switch {
	case !p.mayRateGift(i):
		return false
	case leads && before.gift == "" && t.depth == 0:
		return t.shape == dotsShape && t.value > 1 || next.role == ratingLabel || p.at(i+2).role == ratingLabel ||
			next.is("-:") && next.spaces > 0
	case t.shape == dotsShape || before.gift != "" || next.isApart():
		return true
	case next.isValue():
		return next.shape == dotsShape && next.value == t.value
	}
	return !next.isWord() || next.isColumn() || next.gift != "" || next.isAmong("pt pts point points")
}

// mayRateGift turns down a bonus, a number too large for dots, and one that belongs to a Purview or a label before it.
func (p phrase) mayRateGift(i int) bool {
	const mostDots = 11
	t, before := p[i], p.at(i-1)
	isBonus := t.damage != "" || t.signed && t.value > 0
	ratesPurview := before.kind == character.KindPurview && t.depth > 0 && !p.at(i-2).is("(")
	isLabelled := before.stat != 0 && before.stat != armorStat
	return t.isValue() && t.value != 0 && t.value <= mostDots && !isBonus && !ratesPurview && !isLabelled
}

// giftName is the run of words that starts at i.
func (p phrase) giftName(i int) phrase {
	name := p[i:min(len(p), i+20)].before("(),;:\t-")
	for n := 1; n < len(name); n++ {
		isRating := name[n].isValue() && p.ratesGift(i+n, false)
		labelsRating := name[n].role == ratingLabel && p.at(p.skip(i+n+1, ":")).isValue()
		if isRating || labelsRating || name[n].isApart() || name[n].raw == "" {
			return name[:n].content()
		}
	}
	return name
}

// named finishes a Birthright. It gives nil for a sentence, a trait, or a relic's own number such as "Uses per day".
func (b *foundBirthright) named(name, source phrase) *foundBirthright {
	const mostWords = 8
	const properties = `per use uses ammo capacity weight charge charges duration spent difficulty length rounds
		shots points number size it this he she they`
	isProperty := func(t token) bool {
		return t.role == opener || t.role == otherLabel || t.isAmong(properties)
	}
	last := name.last()
	// A god, or a boon of one word such as Aegis, may well give a relic its name.
	isLikelyName := last.isPlain() || last.god != "" || last.power != "" && !strings.Contains(last.power, " ")
	isTerm := len(name) == 1 && !isLikelyName
	isEpic := name.at(0).role == epicLabel && last.isTrait()
	if b.Dots == 0 || name == nil || name.count(isWord) > mostWords || name.has(isProperty) || isTerm || isEpic ||
		last.stat != 0 && last.stat != armorStat {
		return nil
	}
	b.Name, b.name, b.source = name.String(), name, source
	for i := range source {
		if &source[i] == &name[len(name)-1] {
			b.open(source[i+1:])
		}
	}
	return b
}
