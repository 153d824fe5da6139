package sheetfile

import (
	"slices"

	"scionbot/engine/character"
)

// header is the labels of a table's columns.
type header struct {
	labels   phrase
	hasCells bool
}

// labelsValues reports a term that says what the values beneath it are.
func labelsValues(t token) bool {
	return t.isTrait() && !t.typo || t.stat != 0 || t.harm != "" || t.isColumn() && t.role != textLabel
}

func isHarm(t token) bool { return t.harm != "" }

func isField(t token) bool { return t.field != 0 && t.heading == noSection }

// isLabels reports a row that is mostly labels, with no values.
func (p phrase) isLabels() bool {
	known := p.count(func(t token) bool {
		return t.depth == 0 && (labelsValues(t) || t.isColumn() || t.field != 0 || t.heading != noSection)
	})
	words, hasCells := p.count(func(t token) bool { return t.isWord() && t.depth == 0 }), p.content().has(isTab)
	// "Name, Kara, God, Thor" is half labels, and no header.
	wanted := (2*words + 2) / 3
	if hasCells && !p.has(isField) && !p.has(isTrait) {
		wanted = (words + 1) / 2
	}
	isList := p.has(func(t token) bool { return t.is(",") || t.is(":") && !hasCells || t.role == joiner })
	return known >= max(wanted, 2) && !isList && !p.has(isValue) &&
		(p.has(labelsValues) || hasCells && p.count(isField) == words)
}

// labelsOf gives no labels for a heading, which ends the table above it.
func labelsOf(r row) header {
	h := header{hasCells: r.content().has(isTab)}
	describesSomeone := r.has(func(t token) bool {
		return t.isTrait() || t.stat == dvStat || t.field > nameField && t.field < idleField
	})
	for i, t := range r.content() {
		namesTable := i == 0 && t.heading == armsSection
		isLabel := labelsValues(t) || isField(t) && describesSomeone && h.hasCells
		if r.isHeader && t.depth == 0 && isLabel && !namesTable {
			h.labels = append(h.labels, t)
		} else if last := len(h.labels) - 1; isHarm(t) && t.depth > 0 && h.labels.last().isDefence() {
			// "Soak (B)" labels its cell twice over. Several such cells side by side make up one soak.
			typed := term{harm: t.harm}
			if !isHarm(h.labels.at(last - 1)) {
				typed.stat = h.labels[last].stat
			}
			h.labels[last].term = &typed
		}
	}
	const mostColumns = 200
	h.labels = h.labels[:min(len(h.labels), mostColumns)]
	return h
}

// label puts the label of its column before each value of a row.
func (h *header) label(p phrase) (labelled phrase) {
	first, second := p.content()[0], p.content().at(1)
	hasOwn := (first.isTrait() && !first.typo || first.stat != 0 && first.stat != armorStat) && !second.isWord()
	isSingle := first.kind == character.KindLegend || first.kind == character.KindWillpower
	if len(h.labels) == 0 || hasOwn && (h.labels.has(isTrait) || isSingle && h.labels.has(isHarm)) ||
		h.hasCells != p.has(isTab) ||
		!h.hasCells && p.has(isColon) {
		return p
	}
	match := h.byOrder
	if h.hasCells {
		match = h.byCell
	}
	labels := match(p)
	for i, t := range p {
		label, given := labels[i]
		if given && isHarm(label) {
			t.damage, label.term = label.harm, &term{stat: label.stat}
			given = label.stat != 0
		}
		if given && (!hasOwn || label.isColumn()) {
			labelled = append(labelled, token{term: label.term, shape: wordShape, text: label.text, line: t.line})
		}
		labelled = append(labelled, t)
	}
	// A sheet has one name, but a table of stat blocks has one in each row.
	if !h.labels.has(func(t token) bool { return t.stat == dvStat }) {
		h.labels = slices.DeleteFunc(h.labels, isField)
	}
	return labelled
}

// byCell matches labels to the places in a row by their cells.
func (h *header) byCell(p phrase) map[int]token {
	labels := map[int]token{}
	for i, t := range p {
		at, found := slices.BinarySearchFunc(h.labels, t.column, func(l token, cell int) int { return l.column - cell })
		if !found || isTab(t) || i > 0 && !isTab(p[i-1]) {
			continue
		}
		label := h.labels[at]
		if t.isValue() || label.field != 0 || label.role == specialtyLabel || label.stat == damageStat {
			labels[i] = label
		}
	}
	return labels
}

// byOrder matches labels to values where only spaces part them. It counts afresh from each trait, and lines up a
// weapon's numbers by its damage.
func (h *header) byOrder(p phrase) map[int]token {
	labels := map[int]token{}
	ofTraits := h.labels[0].isColumn()
	damage := slices.IndexFunc(h.labels, func(t token) bool { return t.stat == damageStat })
	var places []int
	match := func() {
		shift := 0
		if typed := slices.IndexFunc(places, func(i int) bool { return p[i].damage != "" }); min(damage, typed) >= 0 {
			shift = damage - typed
		} else if !ofTraits && len(places) != len(h.labels) {
			return
		}
		for n, i := range places {
			if label := h.labels.at(n + shift); label.isWord() && p[i].isValue() {
				labels[i] = label
			}
		}
	}
	for i, t := range p {
		if ofTraits && t.isTrait() {
			match()
			places = nil
		} else if t.depth == 0 && (t.isValue() || t.is("-") && t.spaces > 0) && !p.at(i-1).is("/") {
			places = append(places, i)
		}
	}
	match()
	return labels
}
